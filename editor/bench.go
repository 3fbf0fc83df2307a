package editor

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
)

// bench is the workbench that both editors are built on: the cursor, the tools, the
// selection, commands and dialogs. Its subject supplies what is drawn on.
type bench struct {
	*Editor
	subject
	file     *file
	followed *pack.Pack // the last build whose file has been compared with it
	commands []command
	dialogs  []dialog // the topmost last
	done     bool

	exitKey input.Key     // leaves as Ctrl+Q does, having opened the editor; or 0
	trail   map[int]trace // by the version of the history

	cursor    grid.Point
	overrun   grid.Point // past the sheet's edge, where typed spaces and Enter have led
	column    int        // where typing started, and Enter comes back to
	selection grid.Rect
	pivot     grid.Point // the corner of the selection that Shift and the arrows leave in place
	dragged   grid.Point // where the middle button last was, on the screen

	tool      *tool
	pen       canvas.Pen
	style     canvas.Style
	symmetric bool // what is drawn is reflected in the middle of the sheet
	gesture   *gesture
	hidePanel bool

	message string    // shown until the next key or click
	alarm   bool      // the message is a problem
	ticks   int       // that previews have run for
	idle    int       // ticks since the last event
	arrange grid.Rect // the viewport that the cursor was last brought into
}

// subject is what a bench edits.
type subject interface {
	// sheet returns what the tools draw on now.
	sheet() sheet
	history() *canvas.History
	// source returns the text that saving would write, and restore replaces all by a file
	// of the given name, or by such a text if that is "".
	source() []byte
	restore(name string, text []byte) error
	// prepare calls write with the file to save to and its bytes, unless the user backs out.
	prepare(write func(f *file, data []byte))
	// refuses says why the sheet cannot take a glyph, or any if that is 0, or returns "".
	refuses(glyph rune) string
	// inks returns the swatches, starting with those that the work already has.
	inks() []grid.Cell
	// sample returns the cell that the eyedropper finds at the cursor.
	sample() grid.Cell
	// bookmark returns what brings the cursor back to where it is now.
	bookmark() func()

	// reach returns the cells that the cursor can be in.
	reach() grid.Rect
	// origin returns where the sheet's cell (0, 0) is on the screen, and pan moves that.
	origin() grid.Point
	pan(by grid.Point)

	// marks returns the things that the Things tool works on, back to front, and addMark offers a new one.
	marks() []mark
	addMark()
	// seekMark is markAt, but may change the sheet to reach one.
	seekMark() (mark, bool)
	// lift returns what else goes with the cells of an area when they are copied or moved, or nil.
	lift(area grid.Rect) *cargo
	// implied returns what is copied or moved when nothing is selected, or says why there is none.
	implied() (clip, bool)

	// hint says how to use the tool.
	hint() string
	// drawPen and drawPanel fill the side panel under the tools, and drawBar the row under the viewport.
	drawPen(c *chrome, at grid.Point)
	drawPanel(c *chrome, area grid.Rect)
	drawBar(c *chrome, y int)
}

type sheet interface {
	canvas.Surface
	Apply(canvas.Patch) error
}

// dialog lies over the bench and takes its input until it closes.
type dialog interface {
	Handle(e input.Event, view grid.Point) (closed bool)
	Draw(g grid.Grid)
}

// init puts a subject on the bench, and takes up its first ink.
func (b *bench) init(s subject, f *file) {
	b.subject, b.file, b.tool = s, f, &tools()[0]
	b.pen.Cell = grid.Cell{Glyph: '#', FG: stockColors[0]}
	b.setInk(s.inks()[0])
	b.trail = map[int]trace{}
}

// restTicks without input stop the previews, so that an idle editor sends nothing.
const restTicks = 10 * grid.TickRate

// Tick implements halfcell.Game.
func (b *bench) Tick(h *halfcell.Host, in input.State) error {
	h.CaptureKeys(true)
	b.follow()
	b.fit()
	if b.idle++; b.idle < restTicks {
		b.ticks++
	}
	for _, e := range in.Events {
		if b.idle = 0; e.Kind != input.MouseMove && e.Kind != input.MouseUp {
			b.message = ""
		}
		b.handleTraced(e)
	}
	b.keepRecoveryCopy()
	if b.done {
		return halfcell.Quit
	}
	return nil
}

// fit brings the cursor into view if the viewport has changed.
func (b *bench) fit() {
	if b.arrange != b.viewport() {
		b.arrange = b.viewport()
		b.moveTo(b.cursor)
	}
}

// trace brings the cursor to where it was before an edit, and after it.
type trace struct{ before, after func() }

// handleTraced is handle, and notes where any edit was made so that undoing it can show that.
func (b *bench) handleTraced(e input.Event) {
	before := b.bookmark()
	b.handle(e)
	if _, known := b.trail[b.history().Version()]; !known {
		b.trail[b.history().Version()] = trace{before, b.bookmark()}
	}
}

func (b *bench) handle(e input.Event) {
	if top := len(b.dialogs) - 1; top >= 0 {
		// What it does may open another, which goes over it.
		if b.dialogs[top].Handle(e, b.view) {
			b.dialogs = append(b.dialogs[:top], b.dialogs[top+1:]...)
			b.moveTo(b.cursor)
		}
		return
	}
	switch e.Kind {
	case input.KeyPress:
		b.handleKey(e)
	case input.Paste:
		b.pasteText(e.Text)
	default:
		b.handleMouse(e)
	}
}

func (b *bench) open(d dialog) { b.dialogs = append(b.dialogs, d) }

func (b *bench) say(key string, pairs ...string) { b.message, b.alarm = b.text(key, pairs...), false }

// report shows err, if there is one, and reports whether there was none.
func (b *bench) report(err error) bool {
	if err != nil {
		b.message, b.alarm = b.describe(err).Error(), true
	}
	return err == nil
}

var arrows = map[input.Key]grid.Point{input.KeyLeft: {X: -1}, input.KeyRight: {X: 1}, input.KeyUp: {Y: -1}, input.KeyDown: {Y: 1}}

func (b *bench) handleKey(e input.Event) {
	glyph, typed := e.Typed()
	step, isArrow := arrows[e.Base]
	switch {
	case isArrow:
		b.step(step, e.Mod)
	case e.Is(input.KeyHome, 0):
		b.place(grid.Pt(max(b.sheet().Bounds().Min.X, 0), b.cursor.Y))
	case e.Is(input.KeyEnd, 0):
		b.place(grid.Pt(b.sheet().Bounds().Max.X-1, b.cursor.Y))
	case e.Is(input.KeyEsc, 0) && b.gesture != nil:
		b.gesture = nil
		b.moveTo(b.cursor)
	case e.Is(input.KeyEsc, 0) && !b.selection.Empty():
		b.selection = grid.Rect{}
	case e.Is(input.KeyEsc, 0):
		if !e.Repeat {
			b.openCommands()
		}
	case b.exitKey != 0 && e.Is(b.exitKey, 0) && !e.Repeat:
		b.run("leave")
	case b.tool.name == "type" && typed && b.gesture != nil && b.gesture.floats && glyph != ' ':
		b.finish()
		b.typeKey(e)
	case b.tool.name == "type" && b.gesture == nil && (typed || e.Is(input.KeyEnter, 0) || e.Is(input.KeyBackspace, 0)):
		b.typeKey(e)
	case e.Is(input.KeyEnter, 0), e.Is(' ', 0):
		b.pressKey(e.Base == ' ')
	case typed:
		b.setGlyph(glyph)
	default:
		b.runKey(e)
	}
}

// step moves the cursor by an arrow: further with Ctrl or Alt, and selecting with Shift.
func (b *bench) step(by grid.Point, mod input.Mod) {
	if mod&(input.Ctrl|input.Alt) != 0 {
		by = grid.Pt(10*by.X, 5*by.Y)
	}
	selecting := mod&input.Shift != 0 && b.gesture == nil
	if selecting && b.selection != canvas.Span(b.pivot, b.cursor).Intersect(b.sheet().Bounds()) {
		b.pivot = b.cursor
	}
	if b.place(b.cursor.Add(by)); selecting {
		b.selection = canvas.Span(b.pivot, b.cursor).Intersect(b.sheet().Bounds())
	} else if b.tool.name == "type" && b.gesture == nil {
		b.selection = grid.Rect{} // as in a text editor
	}
}

// place is moveTo for a move that the user makes, which starts a new column of typing.
func (b *bench) place(p grid.Point) {
	b.moveTo(p)
	b.column, b.overrun = b.cursor.X, grid.Pt(min(b.overrun.X, b.cursor.X), min(b.overrun.Y, b.cursor.Y))
}

func clampTo(p grid.Point, r grid.Rect) grid.Point {
	return grid.Pt(max(min(p.X, r.Max.X-1), r.Min.X), max(min(p.Y, r.Max.Y-1), r.Min.Y))
}

// moveTo moves the cursor, and scrolls to keep it in sight.
func (b *bench) moveTo(p grid.Point) {
	b.cursor = clampTo(p, b.reach())
	const margin = 1
	at := b.cursor.Add(b.origin())
	b.scroll(clampTo(at, b.viewport().Inset(margin)).Sub(at))
}

// scroll moves the picture, and takes the cursor along if it would go out of sight.
func (b *bench) scroll(by grid.Point) {
	b.pan(by)
	b.cursor = clampTo(clampTo(b.cursor, b.viewport().Sub(b.origin())), b.reach())
	if b.gesture != nil {
		b.gesture.extend(b.cursor)
	}
}

func (b *bench) handleMouse(e input.Event) {
	cell, inside := e.At.Sub(b.origin()), e.At.In(b.viewport())
	switch held := b.gesture != nil && b.gesture.byMouse; {
	case e.Kind == input.Wheel && e.Mod != 0:
		b.scroll(grid.Pt(-6*e.Scroll, 0))
	case e.Kind == input.Wheel:
		b.scroll(grid.Pt(0, -2*e.Scroll))
	case e.Button == input.MiddleButton:
		if e.Kind == input.MouseMove {
			b.scroll(e.At.Sub(b.dragged))
		}
		b.dragged = e.At
	case held && e.Kind != input.MouseDown:
		if b.point(cell, inside); e.Kind == input.MouseUp {
			b.finish()
		}
	case e.Kind == input.MouseMove && b.gesture != nil && b.gesture.floats && inside:
		b.point(cell, true)
	case e.Kind != input.MouseDown:
	case !inside:
		b.click(e)
	case e.Button == input.RightButton && b.gesture != nil:
		b.gesture = nil
	case e.Button == input.RightButton:
		b.point(cell, true)
		b.pick()
	case b.gesture != nil:
		b.point(cell, true)
		b.finish()
	default:
		b.point(cell, true)
		if b.begin(); b.gesture != nil {
			b.gesture.byMouse = true
		}
	}
}

// point puts the cursor under the mouse. The picture holds still unless that is past its edge.
func (b *bench) point(cell grid.Point, inside bool) {
	if !inside {
		b.place(clampTo(cell, b.viewport().Inset(-1).Sub(b.origin())))
		return
	}
	b.cursor = clampTo(cell, b.reach())
	b.column = b.cursor.X
	b.scroll(grid.Point{})
}
