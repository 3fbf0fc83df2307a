package halfcell

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/render/compositor"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/sprites"
	"github.com/halfcell/halfcell/styles"
)

type sceneHatch = hatch.To[hatch.Scene]

// Scene is what Game.Draw describes one frame on. It refers to the art that it is given
// until the frame has been shown, and starts each frame empty.
type Scene struct {
	// UI is interface text, the size of the view. It lies over everything, takes no light
	// and no fade, and stays readable in every colour mode.
	UI grid.Grid

	Backdrop grid.Color     // the background where no art has one; None is black
	Ambient  grid.Color     // the light everywhere; None is white
	Walls    lighting.Walls // what casts shadows, if anything does
	Fade     grid.Fixed     // from 0, the full picture, to 1, darkness
	Window   grid.Rect      // the cells of the view in which art shows; all of them if it is empty

	// Styles is how each role of art shows. Package launch sets it from the game's rules.
	Styles styles.Sheet
	// Library is where DrawSprite finds parts and particles. Package launch sets it to the game's assets.
	Library sprites.Library
	// Calm says that the player has asked for no flicker. Lights are then steady, and tiles do not shimmer.
	// A game should then neither flash nor shake the view.
	Calm bool

	mode palettes.Mode
	sceneHatch
	camera layers.Camera
	tick   int
	stack  compositor.Stack
	lights []lighting.Light
	tints  []tint
	spare  []grid.Grid // memory for mirrored and recoloured art
	used   int         // how many of spare this frame has taken

	uiMemory grid.Grid
	figures  figure.Painter
	spray    figure.Spray
}

// reset empties the scene for a new frame, and keeps its memory.
func (s *Scene) reset(view grid.Point, tick int) {
	s.UI = gridkit.Reuse(&s.uiMemory, view)
	s.UI.Fill(grid.Cell{})
	s.Backdrop = grid.None
	s.Ambient = grid.None
	s.Walls = nil
	s.Fade = 0
	s.Window = grid.Rect{}
	s.lights = s.lights[:0]
	s.tints = s.tints[:0]
	s.used = 0
	hatch.OfScene(s).Frames = hatch.OfScene(s).Frames[:0]
	s.Styles = styles.Sheet{}
	s.Library = nil
	s.Calm = false
	s.figures = figure.Painter{Shown: s.figures.Shown[:0]}
	s.spray = figure.Spray{}
	s.Begin(layers.Camera{}, tick)
}

// Size returns the size of the view, in cells.
func (s *Scene) Size() grid.Point { return s.UI.Size() }

// Mode returns the colour mode in which the frame will be shown.
func (s *Scene) Mode() palettes.Mode { return s.mode }

// Begin sets the camera, and the tick by which layers drift and lights flicker. Call it
// before drawing art. Without it the camera is at (0, 0) and the tick is the engine's.
func (s *Scene) Begin(camera layers.Camera, tick int) {
	s.camera = camera
	hatch.OfScene(&s.sceneHatch).Camera = camera
	hatch.OfScene(&s.sceneHatch).InSight = nil
	hatch.OfScene(&s.sceneHatch).Stack = &s.stack
	s.tick = tick
	s.stack.Reset(s.Size(), camera, tick)
}

// Ticks returns the tick that Begin was given, or else the engine's.
func (s *Scene) Ticks() int { return s.tick }

// Visible returns the cells of a layer that may be in view, for skipping what is not.
func (s *Scene) Visible(l layers.Layer) grid.Rect { return s.stack.Visible(&l) }

// Draw puts art on a layer, with its top-left corner at the given position.
func (s *Scene) Draw(l layers.Layer, art grid.Grid, at grid.Vec) {
	s.stack.Add(&l, compositor.Piece{Art: &art, Spot: &layers.Spot{At: at}})
}

// DrawFrame puts a sprite's frame on a layer, with its top-left corner at the given spot.
// DrawSprite draws its lights, parts and particles too.
func (s *Scene) DrawFrame(l layers.Layer, f *sprites.Frame, at layers.Spot, look sprites.Look) {
	noted := hatch.OfScene(s)
	if noted.NotesFrames {
		noted.Note(hatch.DrawnFrame{Layer: l, Frame: f, Spot: at, Look: look})
	}
	piece := compositor.Piece{Spot: &at, Art: &f.Art}
	if !look.Plain() {
		changed := s.inLook(f.Art, look)
		piece.Art = &changed
	}
	if len(f.Variants) > 0 {
		within := at.At.Sub(at.Carrier)
		if look.Mirror {
			within.X = -within.X
		}
		snapped := s.inLook(f.Snapped(within), look)
		if !snapped.Bounds().Empty() {
			piece.Snapped = &snapped
		}
	}
	s.stack.Add(&l, piece)
}

// inLook returns art in a look, in memory that lasts for this frame.
func (s *Scene) inLook(art grid.Grid, look sprites.Look) grid.Grid {
	if look.Plain() {
		return art
	}
	if s.used == len(s.spare) {
		s.spare = append(s.spare, grid.Grid{})
	}
	spare := &s.spare[s.used]
	s.used++
	changed := gridkit.Reuse(spare, art.Size())
	look.Copy(changed, art)
	return changed
}

// Light adds a light, at a position in the level.
func (s *Scene) Light(l lighting.Light) {
	if s.Calm {
		l.Flicker = 0
	}
	s.lights = append(s.lights, l)
}

// Lights returns the lights that have been added so far. They must not be changed.
func (s *Scene) Lights() []lighting.Light { return s.lights }
