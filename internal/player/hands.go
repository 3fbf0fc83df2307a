package player

import (
	"math"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
)

// This file makes the input of a run's tick, from the player's hands or from a replay. What comes
// out is what a recording holds, and depends on no view.

// isInLevel reports whether the world has the keys, and no console, menu or talk.
func (r *run) isInLevel() bool { return r.console == nil && r.menu == nil && r.talk == nil }

// liveInput returns the input of a tick that the player plays.
func (r *run) liveInput(in input.State) input.State {
	r.mouse.follow(in.Events)
	r.taps.addKeys(in)
	if r.isInLevel() {
		r.click(in.Events)
	}
	in.Held |= r.mouse.held()
	in = r.relevant(in)
	in.Held, in.Inferred = r.steer(in.Buttons)

	next := r.nextTap()
	in.Taps = r.tapsToRecord(next)
	in.Pointer = r.pointer(next)
	return in
}

// tapEscape turns an Esc among some events into a tap, if the pack asks for that and the hero waits for
// it. It reports whether it did.
func (r *run) tapEscape(events []input.Event) bool {
	escape := r.world.Pack().Rules.Escape
	isLive := r.replay == nil && r.isInLevel()
	if !isLive || !slices.ContainsFunc(events, isPauseKey) || !r.world.AwaitsTap(escape) {
		return false
	}
	r.taps.add(tap{actions: escape})
	return true
}

// replayedInput returns the input of a tick of the replay.
func (r *run) replayedInput() input.State {
	in := r.replay.State(r.ticks)
	r.taps.addKeys(in)
	in.Taps = r.tapsToRecord(r.nextTap())
	return in
}

// nextTap returns the tap of this tick. What was meant for a menu, a talk or a console does not
// wait for it to close.
func (r *run) nextTap() tap {
	if !r.isInLevel() {
		r.taps.clear()
	}
	return r.taps.next()
}

// tapsToRecord returns State.Taps for a tick with the given tap. They are nil in a pack that has no use for them.
func (r *run) tapsToRecord(t tap) []input.Actions {
	if !r.world.Pack().Rules.ReadsTaps {
		return nil
	}
	return r.taps.list(t)
}

// worldInput returns what a world is given of a tick's input, which has one tap at most.
func worldInput(in input.State) sim.Input {
	given := sim.Input{Buttons: in.Buttons, Pointer: in.Pointer}
	if len(in.Taps) > 0 {
		given.Tapped = in.Taps[0]
	}
	return given
}

// cellUnder returns the cell of the level that shows in a cell of the view, and whether the level is
// there to be seen.
func (v *viewpoint) cellUnder(at grid.Point, host *halfcell.Host) (cell grid.Point, inside bool) {
	view := host.Size()
	v.placeCamera(view)
	cell = at.Add(shownCorner(v.camera, host))
	return cell, at.In(v.world.Window(view)) && cell.In(grid.Rect{Max: v.world.Level().Size})
}

// shownCorner returns the cell at the top-left corner of a camera's view. A pixel display can stand
// between two cells, and then the one that shows more counts.
func shownCorner(camera layers.Camera, host *halfcell.Host) grid.Point {
	if host.Showing() == halfcell.TextDisplay {
		return camera.Cell()
	}
	pixel := camera.Pixel()
	return grid.Pt(nearestCell(pixel.X, grid.CellWidth), nearestCell(pixel.Y, grid.CellHeight))
}

// nearestCell returns the cell whose edge is nearest to a pixel, on an axis with that many pixels to a cell.
func nearestCell(pixel, perCell int) int {
	return int(math.Floor(float64(pixel)/float64(perCell) + 0.5))
}
