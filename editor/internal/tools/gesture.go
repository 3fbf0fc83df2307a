package tools

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/cursor"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// gesture is one use of a tool, from a press of the mouse to its release, or between two
// presses of Enter.
type gesture struct {
	from, at grid.Point
	inHalves bool         // its rows, and those of its edit, are half cells
	edit     canvas.Edit  // what it draws, unless it has an end of its own
	patch    canvas.Patch // what it would do to this sheet, which shows meanwhile
	isStale  bool         // the edit has changed since the patch was made of it
	frame    grid.Rect    // the outline of what it is moving, if anything
	floats   bool         // it carries a clip, and follows the mouse with no button held

	// move brings the edit, or the patch and the frame, up to date. The gesture's at is still the cell before.
	move func(g *gesture, to grid.Point)
	// end completes the gesture. If it is nil, the edit is made as a stroke.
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
	g.from = gs.position()
	g.at = g.from
	gs.Redraw()
}

// position returns where the cursor is, as the gesture counts.
func (gs *Gestures) position() grid.Point {
	if gs.current.inHalves {
		return gs.cursor.Half()
	}
	return gs.cursor.At()
}

// extend takes the gesture on to where the cursor has moved.
func (gs *Gestures) extend() {
	if gs.Active() && gs.position() != gs.current.at {
		gs.Redraw()
	}
}

// Redraw works the gesture out again, after the cursor or the pen has changed.
func (gs *Gestures) Redraw() {
	g, to := gs.current, gs.position()
	g.move(g, to)
	g.at = to
	g.isStale = g.edit != nil
}

// whole returns a gesture's edit in whole cells, with its reflection.
func (gs *Gestures) whole(g *gesture) canvas.Edit {
	edit := gs.painter.Reflected(g.edit)
	if g.inHalves {
		return canvas.InHalves(edit)
	}
	return edit
}

// Finish completes the gesture, which must be Active.
func (gs *Gestures) Finish() {
	g := gs.current
	gs.current = nil
	if g.end != nil {
		g.end()
	} else {
		gs.painter.Stroke(gs.whole(g))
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
func (gs *Gestures) Span() grid.Rect { return gridkit.Span(gs.current.from, gs.current.at) }

// Frame returns the outline of what the gesture is moving, or an empty rectangle.
func (gs *Gestures) Frame() grid.Rect {
	if !gs.Active() {
		return grid.Rect{}
	}
	return gs.current.frame
}

// Pending returns the cells that would change if the gesture ended here. They are worked out only when they are
// to show, since a gradient can have a million, and the mouse can move many times in a tick.
func (gs *Gestures) Pending() canvas.Patch {
	if !gs.Active() {
		return nil
	}
	g := gs.current
	if g.isStale {
		g.patch = gs.whole(g)(gs.painter.easel.Sheet())
		g.isStale = false
	}
	return g.patch
}
