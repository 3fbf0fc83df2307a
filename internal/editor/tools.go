package editor

import (
	"errors"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/canvas"
)

// tool is a way of using the cursor. Its name is a key under editor.tool and editor.hint.
type tool struct {
	name string
	// begin acts at the cursor, and returns the gesture that goes on from there, if any.
	begin func(b *bench) *gesture
	// dabs says that Space is a whole click, and not only its start.
	dabs bool
}

func tools() []tool {
	return []tool{
		{name: "type", begin: beginSelect},
		{name: "brush", dabs: true, begin: freehand(func(b *bench, c grid.Cell) grid.Cell { return b.pen.On(c, b.pen.Glyph) })},
		{name: "eraser", dabs: true, begin: freehand(func(*bench, grid.Cell) grid.Cell { return grid.Cell{} })},
		{name: "opaque", dabs: true, begin: freehand(func(b *bench, c grid.Cell) grid.Cell { return b.pen.On(c, ' ') })},
		{name: "line", begin: shape(canvas.Line, true)},
		{name: "box", begin: shape(canvas.Box, true)},
		{name: "ellipse", begin: shape(canvas.Ellipse, true)},
		{name: "block", begin: shape(canvas.Block, false)},
		{name: "fill", begin: fill},
		{name: "pick", begin: func(b *bench) *gesture { b.pick(); return nil }},
		{name: "select", begin: beginSelect},
		{name: "things", begin: beginMark},
	}
}

func (b *bench) useTool(name string) {
	all := tools()
	b.tool, b.gesture = &all[slices.IndexFunc(all, func(t tool) bool { return t.name == name })], nil
}

func (b *bench) nextTool(step int) {
	all := tools()
	i := slices.IndexFunc(all, func(t tool) bool { return t.name == b.tool.name })
	b.useTool(all[(i+step+len(all))%len(all)].name)
}

// gesture is a use of a tool, from a press to its release. By keyboard those are two presses of Enter.
type gesture struct {
	at      grid.Point
	patch   canvas.Patch // what it would draw, which shows meanwhile
	frame   grid.Rect    // what it is moving, if anything
	byMouse bool
	floats  bool // it follows the mouse with no button held

	move func(g *gesture, to grid.Point)
	end  func() // nil applies the patch
}

func (g *gesture) extend(to grid.Point) {
	if to != g.at {
		g.move(g, to)
		g.at = to
	}
}

func (b *bench) begin() { b.start(b.tool.begin(b)) }

func (b *bench) start(g *gesture) {
	if b.gesture = g; g != nil {
		g.at = b.cursor
		g.move(g, b.cursor)
	}
}

func (b *bench) finish() {
	g := b.gesture
	if b.gesture = nil; g.end != nil {
		g.end()
	} else {
		b.apply(g.patch.Settle(b.sheet(), b.sheet().Bounds()))
	}
}

func (b *bench) pressKey(isSpace bool) {
	if b.gesture != nil {
		b.finish()
	} else if b.begin(); b.gesture != nil && isSpace && b.tool.dabs {
		b.finish()
	}
}

// draw changes the sheet, unless it refuses.
func (b *bench) draw(patch canvas.Patch) error {
	if reason := b.refuses(0); reason != "" {
		return errors.New(reason)
	}
	return b.sheet().Apply(patch)
}

func (b *bench) apply(patch canvas.Patch) bool { return b.report(b.draw(patch)) }

func freehand(paint func(b *bench, under grid.Cell) grid.Cell) func(*bench) *gesture {
	return func(b *bench) *gesture {
		return &gesture{patch: canvas.Patch{}, move: func(g *gesture, to grid.Point) {
			for p := range canvas.Line(g.at, to) {
				g.patch[p] = paint(b, b.sheet().At(p))
			}
		}}
	}
}

func shape(outline func(a, b grid.Point) canvas.Stroke, fits bool) func(*bench) *gesture {
	return func(b *bench) *gesture {
		from := b.cursor
		return &gesture{move: func(g *gesture, to grid.Point) {
			g.patch = b.pen.Draw(b.sheet(), outline(from, to), fits && !b.ownGlyph)
		}}
	}
}

// area returns the selection, or else the whole sheet.
func (b *bench) area() grid.Rect {
	if area := b.selection.Intersect(b.sheet().Bounds()); !area.Empty() {
		return area
	}
	return b.sheet().Bounds()
}

func (b *bench) errTooMany() error {
	return errors.New(b.text("too_many", "count", strconv.Itoa(canvas.MaxPatch)))
}

func fill(b *bench) *gesture {
	if stroke, ok := canvas.Flood(b.sheet(), b.cursor, b.area()); ok {
		b.apply(b.pen.Draw(b.sheet(), stroke, false))
	} else {
		b.report(b.errTooMany())
	}
	return nil
}

// pick takes the glyph and the ink under the cursor into the pen.
func (b *bench) pick() {
	if c := b.sheet().At(b.cursor); c.Glyph > 0 {
		b.setInk(c)
		b.setGlyph(c.Glyph)
	}
}

func (b *bench) setInk(c grid.Cell) { b.pen.FG, b.pen.BG, b.pen.Glow = c.FG, c.BG, c.Glow }

func (b *bench) setGlyph(glyph rune) {
	if reason := b.refuses(glyph); reason != "" {
		b.report(errors.New(reason))
	} else if grid.GlyphWidth(glyph) == 1 {
		b.pen.Glyph = glyph
	}
}

func (b *bench) typeKey(e input.Event) {
	b.selection = grid.Rect{}
	switch glyph, typed := e.Typed(); {
	case typed && b.refuses(glyph) != "":
		b.report(errors.New(b.refuses(glyph)))
	case typed:
		if patch, next := b.pen.Type(b.sheet(), b.cursor, string(glyph)); b.apply(patch) {
			b.moveTo(next)
		}
	case e.Base == input.KeyEnter:
		b.moveTo(grid.Pt(b.column, b.cursor.Y+1))
	default:
		b.moveTo(b.cursor.Sub(grid.Pt(1, 0)))
		b.apply(canvas.Patch{b.cursor: {}})
	}
}

func (b *bench) typeOpaqueSpace() {
	if b.apply(canvas.Patch{b.cursor: b.pen.On(b.sheet().At(b.cursor), ' ')}) {
		b.moveTo(b.cursor.Add(grid.Pt(1, 0)))
	}
}

// pasteText types what the terminal pasted, as one step.
func (b *bench) pasteText(text string) {
	b.gesture = nil
	patch, _ := b.pen.Type(b.sheet(), b.cursor, text)
	if len(patch) > canvas.MaxPatch {
		b.report(b.errTooMany())
	} else if area := patch.Bounds(); b.apply(patch) {
		b.selection = area.Intersect(b.sheet().Bounds())
	}
}

// mark is something that stands on the sheet without being its cells: a box, a light, an actor.
type mark struct {
	area   grid.Rect
	sign   rune // shows it, if it has no picture of its own
	label  string
	move   func(by grid.Point) error
	edit   func()
	remove func() error
}

// markAt returns the smallest mark at the cursor, and of equals the nearest.
func (b *bench) markAt() (found mark, ok bool) {
	cells := func(m mark) int { return m.area.Dx() * m.area.Dy() }
	for _, m := range b.marks() {
		if b.cursor.In(m.area) && (!ok || cells(m) <= cells(found)) {
			found, ok = m, true
		}
	}
	return found, ok
}

// beginMark drags the mark at the cursor. Letting go where it was opens its properties.
func beginMark(b *bench) *gesture {
	m, ok := b.markAt()
	if !ok {
		b.addMark()
		return nil
	}
	from := b.cursor
	return &gesture{
		move: func(g *gesture, to grid.Point) { g.frame = m.area.Add(to.Sub(from)) },
		end: func() {
			if b.cursor == from {
				m.edit()
			} else {
				b.report(m.move(b.cursor.Sub(from)))
			}
		},
	}
}
