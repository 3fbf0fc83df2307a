package tools

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/cursor"
	"github.com/halfcell/halfcell/grid"
)

// gesture is one use of a tool, from a press of the mouse to its release, or between two
// presses of Enter.
type gesture struct {
	from, at grid.Point
	patch    canvas.Patch // what it would draw, which shows meanwhile
	frame    grid.Rect    // the outline of what it is moving, if anything
	floats   bool         // it carries a clip, and follows the mouse with no button held

	// move brings the patch or the frame up to date. The gesture's at is still the cell before.
	move func(g *gesture, to grid.Point)
	// end completes the gesture. If it is nil, the patch is applied as a stroke.
	end func()
}

// Gestures holds the gesture that is under way, if there is one.
type Gestures struct {
	cursor  *cursor.Cursor
	painter *Painter

	current *gesture
	held    bool // the gesture ends when the mouse's button is let go
}

// start makes g the gesture, from the cursor. It may be nil.
func (gs *Gestures) start(g *gesture) {
	gs.current = g
	gs.held = false
	if g == nil {
		return
	}
	g.from = gs.cursor.At()
	g.at = g.from
	g.move(g, g.at)
}

// extend takes the gesture on to the cell that the cursor has moved to.
func (gs *Gestures) extend(to grid.Point) {
	g := gs.current
	if g != nil && to != g.at {
		g.move(g, to)
		g.at = to
	}
}

// Redraw works the gesture out again, after the pen has changed.
func (gs *Gestures) Redraw() { gs.current.move(gs.current, gs.cursor.At()) }

// Finish completes the gesture, which must be Active.
func (gs *Gestures) Finish() {
	g := gs.current
	gs.current = nil
	if g.end != nil {
		g.end()
	} else {
		gs.painter.Stroke(g.patch)
	}
}

// Drop gives up any gesture.
func (gs *Gestures) Drop() { gs.current = nil }

// Hold says that the gesture was begun with the mouse, whose button is still down.
func (gs *Gestures) Hold() { gs.held = true }

// Active reports whether a gesture is under way.
func (gs *Gestures) Active() bool { return gs.current != nil }

// IsHeld reports whether the gesture ends when the mouse's button is let go.
func (gs *Gestures) IsHeld() bool { return gs.Active() && gs.held }

// IsFloating reports whether the gesture carries something that is being pasted or moved.
func (gs *Gestures) IsFloating() bool { return gs.Active() && gs.current.floats }

// IsStroke reports whether the gesture draws, rather than selects or moves.
func (gs *Gestures) IsStroke() bool { return gs.Active() && gs.current.end == nil }

// Span returns the rectangle from the first cell of the gesture, which must be Active, to its last.
func (gs *Gestures) Span() grid.Rect { return canvas.Span(gs.current.from, gs.current.at) }

// Frame returns the outline of what the gesture is moving, or an empty rectangle.
func (gs *Gestures) Frame() grid.Rect {
	if !gs.Active() {
		return grid.Rect{}
	}
	return gs.current.frame
}

// Pending returns the cells that would change if the gesture ended here.
func (gs *Gestures) Pending() canvas.Patch {
	switch {
	case !gs.Active():
		return nil
	case gs.current.floats:
		return gs.current.patch
	}
	return gs.painter.Reflected(gs.current.patch)
}
