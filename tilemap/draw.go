package tilemap

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/tiles/terrain"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// picture is the memory that Draw works in.
type picture struct {
	veil    terrain.Veil
	tiles   terrain.Painter
	figures figure.Painter
}

// Draw draws the tiles that are in view on layers.Playfield(0), adds their lights, and makes the
// opaque ones the scene's Walls. Call it at most once for a frame.
//
// Once Look has been called, what is out of sight shows dim, as it was last seen, or not at all. All
// the art that is drawn after the map then shows only where it is in sight. Draw before it whatever
// must always show.
func (m *Map) Draw(scene *halfcell.Scene) {
	p := &m.picture
	s := &m.sight
	p.veil.Raise()
	if s.isOn {
		eye := terrain.Eye{Field: &s.field, Seen: &s.seen, Chart: &s.chart, Memory: level.DefaultMemory}
		p.veil.Lower(eye, uikit.ContrastOf(scene))
	}
	p.figures = figure.Painter{Scene: scene, Calm: scene.Calm, Shown: p.figures.Shown[:0]}
	p.veil.ShadeAsGround(scene)
	p.tiles.Draw(scene, &p.figures, m.ground(), &p.veil, scene.Ticks())
	p.veil.ShadeAsPassing(scene)
	p.figures.Scene = nil
	noteSprites(scene, p.figures.Shown)
	if s.isOn {
		hatch.OfScene(scene).InSight = &s.seen
	}
}

// noteSprites lets the player pick the sprites of tiles, to edit them.
func noteSprites(scene *halfcell.Scene, shown []figure.Figure) {
	noted := hatch.OfScene(scene)
	if !noted.NotesFrames {
		return
	}
	for _, f := range shown {
		noted.Frames = append(noted.Frames, hatch.DrawnFrame{Layer: f.Layer, Frame: f.Pose.Frame, Spot: f.Spot})
	}
}
