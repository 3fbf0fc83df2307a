package dialog

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/wording"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Shown is what the rows of a Preview make.
type Shown struct {
	// Art returns the art as it is just now.
	Art   func() grid.Grid
	Paper grid.Color // what it lies on; None is black
	Note  string     // said in place of the row's help, unless it is ""
}

// Preview fills the screen with art, above the rows that it is made from. The art follows each key.
type Preview struct {
	Title, Footer string
	Language      string // the tag of that in which problems are shown
	Rows          []popup.Row
	// HasLongRow gives the first row a line of its own.
	HasLongRow bool
	// Make returns the art for the rows, or says why they will not do.
	Make func(rows []popup.Row) (Shown, error)
	// Accept is called on Enter, after Make has succeeded. The dialog stays open if it fails.
	Accept func() error
	// Browse, unless it is nil, is called on Ctrl+O.
	Browse func()

	focus   int
	shown   Shown // the last that could be made
	problem error
	isFresh bool       // shown and problem are those of the rows as they are
	scroll  grid.Point // the cell of the art that is at the top left, if it does not all fit
}

// The rows stand in columns, and under them is a line of help and one of keys.
const previewColumns, previewNotes = 3, 2

// Refresh has the art made again, after something has changed the rows.
func (p *Preview) Refresh() { p.isFresh = false }

func (p *Preview) update() {
	if p.isFresh {
		return
	}
	p.isFresh = true
	shown, err := p.Make(p.Rows)
	p.problem = err
	if err == nil {
		p.shown = shown
	}
}

// slot returns the place of a row among the columns, in reading order.
func (p *Preview) slot(row int) int {
	if p.HasLongRow && row > 0 {
		return row + previewColumns - 1
	}
	return row
}

// window returns the part of the screen that shows the art.
func (p *Preview) window(view grid.Point) grid.Rect {
	lines := p.slot(len(p.Rows)-1)/previewColumns + 1
	return grid.Area(0, 1, view.X, max(view.Y-1-lines-previewNotes, 0))
}

// areas returns where a row is, and where its value is.
func (p *Preview) areas(row int, view grid.Point) (whole, value grid.Rect) {
	const pointerAndGap, arrows = 3, 3
	slot, width := p.slot(row), view.X/previewColumns
	whole = grid.Area(slot%previewColumns*width, p.window(view).Max.Y+slot/previewColumns, width, 1)
	if p.HasLongRow && row == 0 {
		whole.Max.X = view.X
	}
	value = whole
	for other := range p.Rows {
		if p.slot(other)%previewColumns == slot%previewColumns {
			value.Min.X = max(value.Min.X, whole.Min.X+uikit.Width(p.Rows[other].Label)+pointerAndGap)
		}
	}
	value.Max.X = max(value.Max.X-arrows, value.Min.X)
	return whole, value
}

// Handle implements Dialog.
func (p *Preview) Handle(e input.Event, view grid.Point) (closed bool) {
	arrow := uikit.Arrow(e.Base)
	switch {
	case e.Is(input.KeyEsc, 0) && !e.Repeat:
		return true
	case e.Is(input.KeyEnter, 0) && !e.Repeat:
		return p.accept()
	case e.Is('o', input.Ctrl) && p.Browse != nil:
		p.Browse()
	case e.Is(input.KeyUp, 0), e.Is(input.KeyTab, input.Shift):
		p.focusOn(uikit.Cycle(p.focus, -1, len(p.Rows)))
	case e.Is(input.KeyDown, 0), e.Is(input.KeyTab, 0):
		p.focusOn(uikit.Cycle(p.focus, 1, len(p.Rows)))
	case e.Is(input.KeyPageDown, 0):
		p.scroll.Y += p.window(view).Dy() / 2
	case e.Is(input.KeyPageUp, 0):
		p.scroll.Y -= p.window(view).Dy() / 2
	case arrow != grid.Point{} && e.Is(e.Base, input.Shift):
		p.scroll = p.scroll.Add(grid.Pt(8*arrow.X, 4*arrow.Y))
	case e.Kind == input.MouseDown:
		p.click(e, view)
	default:
		p.edit(e, view)
	}
	return false
}

func (p *Preview) accept() (closed bool) {
	p.update()
	if p.problem == nil {
		p.problem = p.Accept()
	}
	return p.problem == nil
}

// focusOn moves the focus. A row that gets it is selected, so that typing replaces its text.
func (p *Preview) focusOn(row int) {
	p.focus = row
	p.Rows[row].SetText(p.Rows[row].Text())
}

func (p *Preview) edit(e input.Event, view grid.Point) {
	row := &p.Rows[p.focus]
	before := row.Text()
	_, value := p.areas(p.focus, view)
	row.Edit(e, value)
	if row.Text() != before {
		p.Refresh()
	}
}

// click gives a row the focus. If it has that already, it goes to the next choice, or with the right
// button or the left arrow to the one before.
func (p *Preview) click(e input.Event, view grid.Point) {
	for row := range p.Rows {
		whole, value := p.areas(row, view)
		key := input.KeyRight
		if e.Button == input.RightButton || e.At.X == value.Max.X {
			key = input.KeyLeft
		}
		switch {
		case !e.At.In(whole):
		case row != p.focus:
			p.focusOn(row)
		case len(p.Rows[row].Choices) > 0:
			p.edit(input.Event{Kind: input.KeyPress, Key: key, Base: key}, view)
		default:
			p.edit(e, view)
		}
	}
}

// Draw implements Dialog. It makes the art, so that several keys between two frames cost no more than one.
func (p *Preview) Draw(s *halfcell.Scene) {
	p.update()
	view := s.Size()
	chrome.Clear(s.UI, s.UI.Bounds(), uikit.Paper)
	chrome.Clear(s.UI, grid.Area(0, 0, view.X, 1), chrome.BarColor)
	s.UI.Print(1, 0, p.Title, uikit.Accent, chrome.BarColor)
	chrome.Clear(s.UI, p.window(view), chrome.DeskColor)
	if p.shown.Art != nil {
		p.drawArt(s.UI, p.shown.Art())
	}
	for row := range p.Rows {
		p.drawRow(s, row)
	}
	s.UI.Print(1, view.Y-1, p.Footer, uikit.Faint, uikit.Paper)
	switch {
	case p.problem != nil:
		s.UI.Print(1, view.Y-2, wording.Translate(p.problem.Error(), p.Language), uikit.Alarm, uikit.Paper)
	case p.shown.Note != "":
		s.UI.Print(1, view.Y-2, p.shown.Note, uikit.Accent, uikit.Paper)
	default:
		s.UI.Print(1, view.Y-2, p.Rows[p.focus].Help, uikit.Text, uikit.Paper)
	}
}

// drawArt draws the art in the middle of the window, or as it is scrolled, and its size in the top bar.
func (p *Preview) drawArt(screen, art grid.Grid) {
	size := " " + gridkit.FormatSize(art.Size()) + " "
	screen.Print(screen.Size().X-len(size), 0, size, uikit.Text, chrome.BarColor)
	window := screen.View(p.window(screen.Size()))
	spare := window.Size().Sub(art.Size())
	p.scroll = grid.Pt(max(min(p.scroll.X, -spare.X), 0), max(min(p.scroll.Y, -spare.Y), 0))
	corner := grid.Pt(max(spare.X, 0), max(spare.Y, 0)).Div(2).Sub(p.scroll)
	chrome.Clear(window, art.Bounds().Add(corner), p.shown.Paper.Or(grid.Black))
	window.Draw(corner.X, corner.Y, art)
}

func (p *Preview) drawRow(s *halfcell.Scene, index int) {
	row := &p.Rows[index]
	whole, value := p.areas(index, s.Size())
	color := uikit.Faint
	if index == p.focus {
		color = uikit.Accent
		s.UI.Print(whole.Min.X, whole.Min.Y, ">", color, uikit.Paper)
	}
	s.UI.Print(whole.Min.X+2, whole.Min.Y, row.Label, color, uikit.Paper)
	field := row.Field
	field.Inactive = row.Closed || index != p.focus
	field.Draw(s, value)
	if len(row.Choices) > 0 && index == p.focus {
		s.UI.Print(value.Max.X, value.Min.Y, "<>", color, uikit.Paper)
	}
}
