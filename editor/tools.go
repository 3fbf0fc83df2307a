package editor

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/sprites"
)

// tool is a way of using the cursor. Its name is a key under editor.tool and editor.hint.
type tool struct {
	name string
	key  input.Key // with Alt
	// begin acts at the cursor, and returns the gesture that goes on from there, if any.
	begin func(b *bench) *gesture
	// dabs says that Space is a whole click, and not only its start.
	dabs bool
}

func tools() []tool {
	return []tool{
		{name: "type", key: 't', begin: beginSelect},
		{name: "brush", key: 'b', dabs: true, begin: freehand(func(b *bench, c grid.Cell) grid.Cell { return b.pen.On(c, b.pen.Glyph) })},
		{name: "eraser", key: 'e', dabs: true, begin: freehand(func(*bench, grid.Cell) grid.Cell { return grid.Cell{} })},
		{name: "opaque", key: 'o', dabs: true, begin: freehand(func(b *bench, c grid.Cell) grid.Cell { return b.pen.On(c, ' ') })},
		{name: "line", key: 'l', begin: shape(canvas.Style.Line, true)},
		{name: "box", key: 'r', begin: shape(canvas.Style.Box, true)},
		{name: "ellipse", key: 'c', begin: shape(canvas.Style.Ellipse, true)},
		{name: "block", key: 'k', begin: shape(canvas.Style.Block, false)},
		{name: "fill", key: 'f', begin: fill},
		{name: "pick", key: 'i', begin: func(b *bench) *gesture { b.pick(); return nil }},
		{name: "select", key: 's', begin: beginSelect},
		{name: "things", key: 'h', begin: beginMark},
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
	from, at grid.Point
	patch    canvas.Patch // what it would draw, which shows meanwhile
	frame    grid.Rect    // what it is moving, if anything
	byMouse  bool
	floats   bool // it follows the mouse with no button held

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
		g.from, g.at = b.cursor, b.cursor
		g.move(g, b.cursor)
	}
}

func (b *bench) finish() {
	g := b.gesture
	if b.gesture = nil; g.end != nil {
		g.end()
	} else {
		b.applyStroke(g.patch)
	}
}

// reflected returns a patch with its reflection, if drawing is symmetric.
func (b *bench) reflected(patch canvas.Patch) canvas.Patch {
	if b.symmetric {
		return patch.Symmetric(b.sheet().Bounds())
	}
	return patch
}

// pending returns the cells that the gesture would change if it ended now.
func (b *bench) pending() canvas.Patch {
	if b.gesture == nil {
		return nil
	} else if b.gesture.floats {
		return b.gesture.patch
	}
	return b.reflected(b.gesture.patch)
}

// applyStroke draws what a tool has made, within the sheet. Erasing over a thing says why it stays.
func (b *bench) applyStroke(patch canvas.Patch) {
	erases := patch.Bounds().Empty()
	patch = b.reflected(patch).Settle(b.sheet(), b.sheet().Bounds())
	if erases && len(patch) == 0 {
		if _, onMark := b.markAt(); onMark && b.sample().Glyph != 0 {
			b.say("is_thing")
		}
	}
	b.apply(patch)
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
			for p := range canvas.Plain.Line(g.at, to) {
				g.patch[p] = paint(b, b.sheet().At(p))
			}
		}}
	}
}

func shape(outline func(style canvas.Style, a, b grid.Point) canvas.Stroke, fits bool) func(*bench) *gesture {
	return func(b *bench) *gesture {
		return &gesture{move: func(g *gesture, to grid.Point) {
			g.patch = b.pen.Draw(b.sheet(), outline(b.style, g.from, to), fits && b.style != canvas.Plain)
		}}
	}
}

// nextStyle goes on to the next style of shapes whose glyphs the sheet can take.
func (b *bench) nextStyle() {
	refused := func(glyph rune) bool { return b.refuses(glyph) != "" }
	for b.style = (b.style + 1) % (canvas.Plain + 1); b.style != canvas.Plain && strings.ContainsFunc(b.style.Sample(), refused); {
		b.style++
	}
	b.say("style", "style", b.styleSample())
}

func (b *bench) styleSample() string {
	return strings.ReplaceAll(b.style.Sample(), "#", string(b.pen.Glyph))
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
		b.applyStroke(b.pen.Draw(b.sheet(), stroke, false))
	} else {
		b.report(b.errTooMany())
	}
	return nil
}

// pick takes the glyph and the ink under the cursor into the pen.
func (b *bench) pick() {
	if c := b.sample(); c.Glyph > 0 {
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
		if patch, next := b.pen.Type(b.sheet(), b.cursor, string(glyph)); b.apply(b.reflected(patch)) {
			b.typeTo(next)
		}
	case e.Base == input.KeyEnter:
		b.typeTo(grid.Pt(b.column, b.cursor.Y+1))
	case b.cursor.X > b.reach().Min.X:
		b.moveTo(b.cursor.Sub(grid.Pt(1, 0)))
		b.applyStroke(canvas.Patch{b.cursor: {}})
	}
}

// typeTo is moveTo for typing, which can go on past the edge of a sheet that grows.
func (b *bench) typeTo(p grid.Point) {
	b.overrun = p
	b.moveTo(p)
}

func (b *bench) typeOpaqueSpace() {
	if b.apply(b.reflected(canvas.Patch{b.cursor: b.pen.On(b.sheet().At(b.cursor), ' ')})) {
		b.moveTo(b.cursor.Add(grid.Pt(1, 0)))
	}
}

// pasteText types what the terminal pasted, as one step. Where only ASCII can be drawn, other
// glyphs become their look-alikes.
func (b *bench) pasteText(text string) {
	if b.gesture != nil && b.gesture.floats {
		b.finish()
	}
	b.gesture = nil
	patch, _ := b.pen.Type(b.sheet(), b.cursor, text)
	if len(patch) > canvas.MaxPatch {
		b.report(b.errTooMany())
		return
	}
	if b.refuses('█') != "" {
		if count := toLookAlikes(patch); count > 0 {
			b.say("look_alikes", "count", strconv.Itoa(count))
		}
	}
	if area := patch.Bounds(); b.apply(patch) {
		b.selection = area.Intersect(b.sheet().Bounds())
	}
}

// toLookAlikes maps a patch's glyphs to ASCII, and returns how many were not.
func toLookAlikes(patch canvas.Patch) int {
	places, row := slices.Collect(maps.Keys(patch)), grid.New(max(len(patch), 1), 1)
	for x, p := range places {
		row.Set(x, 0, patch[p])
	}
	s := sprites.FromGrid(row)
	count := convert.ToASCII(s)
	for x, p := range places {
		patch[p] = s.Anims[0].Frames[0].Art.At(x, 0)
	}
	return count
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
	m, ok := b.seekMark()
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
