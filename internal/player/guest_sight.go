package player

import (
	"cmp"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/mouse"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// This file draws a guest, and learns from its frames what the player sees where.

// guestSight is what the last frame of a guest showed.
type guestSight struct {
	camera  layers.Camera
	window  grid.Rect    // the cells of the view that show art; all of them if it is empty
	figures []sim.Figure // of the last frame under a screen

	owners   map[*sprites.Frame]frameOwner
	ownersOf *pack.Pack
}

// frameOwner is the sprite that a frame belongs to, and when the frame shows.
type frameOwner struct {
	pose  sprites.Pose
	ticks int
}

// draw implements content.
func (g *guest) draw(s *halfcell.Scene) {
	g.drawGame(s)
	g.notes.draw(s)
}

func (g *guest) drawGame(s *halfcell.Scene) {
	if g.game == nil {
		return
	}
	g.lend()
	s.Begin(layers.Camera{}, g.ticks) // so that a pause stops what goes by the scene's tick, and a replay repeats it
	s.Library = g.player.pack.Compiled
	s.Styles = g.player.pack.Compiled.Rules.Styles.Sheet(s.Mode())
	s.Calm = g.player.settings.Calm
	g.isBusy = true
	g.game.Draw(s)
	g.isBusy = false
	g.sight.camera = hatch.OfScene(s).Camera
	g.sight.window = s.Window
}

// drawPaused draws the game under a screen, and returns the sprites of its assets that it has drawn.
func (g *guest) drawPaused(s *halfcell.Scene) []sim.Figure {
	scene := hatch.OfScene(s)
	scene.NotesFrames = true
	g.drawGame(s)
	scene.NotesFrames = false

	sight := &g.sight
	sight.findOwners(g.player.pack)
	sight.figures = sight.figures[:0]
	for _, drawn := range scene.Frames {
		owner, isOwned := sight.owners[drawn.Frame]
		if isOwned {
			figure := sim.Figure{Pose: owner.pose, Ticks: owner.ticks}
			figure.Layer, figure.Spot, figure.Look = drawn.Layer, drawn.Spot, drawn.Look
			sight.figures = append(sight.figures, figure)
		}
	}
	return sight.figures
}

// findOwners lists the frames of a pack's sprites, unless it has done so.
func (s *guestSight) findOwners(loaded *pack.Pack) {
	if s.ownersOf == loaded {
		return
	}
	s.ownersOf = loaded
	s.owners = map[*sprites.Frame]frameOwner{}
	for name := range loaded.Compiled.Sprites {
		sprite := loaded.Compiled.Sprite(name)
		for i := range sprite.Anims {
			s.addOwner(sprite, &sprite.Anims[i])
		}
	}
}

func (s *guestSight) addOwner(sprite *sprites.Sprite, anim *sprites.Anim) {
	var start time.Duration
	for i := range anim.Frames {
		frame := &anim.Frames[i]
		firstTick := (start*grid.TickRate + time.Second - 1) / time.Second
		pose := sprites.Pose{Sprite: sprite, Anim: anim, Frame: frame}
		s.owners[frame] = frameOwner{pose: pose, ticks: int(firstTick)}
		start += frame.Duration
	}
}

// pointer returns the mouse in the cells that the camera looks at.
func (s *guestSight) pointer(tracker *mouse.Tracker, host *halfcell.Host) input.Pointer {
	if !tracker.IsSeen() {
		return input.Pointer{}
	}
	window := cmp.Or(s.window, grid.Rect{Max: host.Size()})
	pointer := tracker.Pointer(window)
	pointer.At = pointer.At.Add(window.Min).Add(shownCorner(s.camera, host))
	return pointer
}
