package popup

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Form asks for several values at once.
type Form struct {
	Title, Footer string
	Rows          []Row
	// Accept is called on Enter. The form stays open, and shows the error, if it fails.
	Accept func(rows []Row) error
	// Buttons are along the bottom, after the rows. Each closes the form.
	Buttons []ui.Item
	// OK is the label of the button that accepts.
	OK string

	focus   int      // counts through the rows, then OK, then the Buttons
	edited  int      // the row that the keys last changed
	problem []string // the lines of Accept's last error
}

const (
	formWidth    = 68
	arrowsColumn = formWidth - 6 // of "< >" in a row that has choices, counted inside the border
	buttonMargin = 5             // the columns that a button takes beside its label
)

func (f *Form) bounds(view grid.Point) grid.Rect {
	const borderAndButtons = 4
	height := len(f.Rows) + f.helpRows() + len(f.problem) + borderAndButtons
	return ui.Centred(grid.Pt(formWidth, height), view)
}

// helpRows returns the rows that are kept for help, with a blank one above.
func (f *Form) helpRows() int {
	if slices.ContainsFunc(f.Rows, func(r Row) bool { return r.Help != "" }) {
		return 2
	}
	return 0
}

func (f *Form) buttons() []ui.Item { return append([]ui.Item{{Label: f.OK}}, f.Buttons...) }

// Handle acts on an event, and reports whether the form has closed.
func (f *Form) Handle(e input.Event, view grid.Point) (closed bool) {
	stops := len(f.Rows) + len(f.buttons())
	onButton := f.focus >= len(f.Rows)
	switch {
	case e.Is(input.KeyEsc, 0) && !e.Repeat:
		return true
	case e.Is(input.KeyEnter, 0) && !e.Repeat:
		return f.press()
	case e.Is(input.KeyUp, 0), e.Is(input.KeyTab, input.Shift), onButton && e.Is(input.KeyLeft, 0):
		f.focusOn(uikit.Cycle(f.focus, -1, stops))
	case e.Is(input.KeyDown, 0), e.Is(input.KeyTab, 0), onButton && e.Is(input.KeyRight, 0):
		f.focusOn(uikit.Cycle(f.focus, 1, stops))
	case e.Kind == input.MouseDown:
		return f.click(e, f.bounds(view))
	case !onButton:
		f.editRow(e)
	}
	return false
}

// focusOn moves the focus. A row that gets it is selected, so that typing replaces its text.
func (f *Form) focusOn(stop int) {
	f.focus = stop
	if stop < len(f.Rows) {
		f.Rows[stop].SetText(f.Rows[stop].Text())
	}
}

func (f *Form) editRow(e input.Event) {
	row := &f.Rows[f.focus]
	before := row.Text()
	row.Edit(e, f.valueArea(f.focus))
	if row.Text() != before {
		f.edited = f.focus
	}
}

func (f *Form) click(e input.Event, panel grid.Rect) (closed bool) {
	at := e.At.Sub(panel.Inset(1).Min)
	switch {
	case !e.At.In(panel): // a stray click must not cost what has been typed
	case at.Y >= 0 && at.Y < len(f.Rows):
		f.clickRow(at, e.Button)
	case e.At.Y == panel.Max.Y-2:
		return f.clickButton(at.X)
	}
	return false
}

// clickRow gives a row the focus. If it has that already, the click places the caret or, in a row
// with choices, goes to another. A row that cannot be typed in goes to another at once.
func (f *Form) clickRow(at grid.Point, button input.Button) {
	row := &f.Rows[at.Y]
	hadFocus := f.focus == at.Y
	steps := len(row.Choices) > 0 && (row.Closed || hadFocus)
	backwards := button == input.RightButton || at.X == arrowsColumn
	value := f.valueArea(at.Y)
	switch {
	case steps && backwards:
		row.step(-1)
	case steps:
		row.step(1)
	case hadFocus && at.In(value):
		row.Handle(input.Event{Kind: input.MouseDown, At: at, Button: button}, value)
		return
	}
	f.focusOn(at.Y)
}

// valueArea returns where a row's value is, inside the border.
func (f *Form) valueArea(y int) grid.Rect {
	const pointerAndGap = 5
	left := 0
	for _, row := range f.Rows {
		left = max(left, uikit.Width(row.Label)+pointerAndGap)
	}
	return grid.Area(left, y, arrowsColumn-1-left, 1)
}

// clickButton presses the button at a column, if there is one.
func (f *Form) clickButton(x int) (closed bool) {
	end := 1
	for i, button := range f.buttons() {
		end += uikit.Width(button.Label) + buttonMargin
		if x < end {
			f.focus = len(f.Rows) + i
			return f.press()
		}
	}
	return false
}

// press acts on the button that has the focus. On a row that is OK.
func (f *Form) press() (closed bool) {
	button := f.focus - len(f.Rows) - 1
	if button >= 0 {
		f.Buttons[button].Do()
		return true
	}
	err := f.Accept(f.Rows)
	if err != nil {
		f.refuse(err)
	}
	return err == nil
}

// refuse shows why the values will not do, and selects a row so that another can be typed in its
// place: the one with the focus or, from the OK button, the one that was last changed.
func (f *Form) refuse(err error) {
	const mostLines = 3
	lines := i18n.Wrap(err.Error(), formWidth-4)
	f.problem = lines[:min(len(lines), mostLines)]
	if f.focus >= len(f.Rows) {
		f.focus = f.edited
	}
	f.focusOn(f.focus)
}

// Draw draws the form in the middle of the view.
func (f *Form) Draw(s *halfcell.Scene) {
	panel := f.bounds(s.Size())
	ui.Panel{Title: f.Title, Footer: f.Footer}.Draw(s, panel)
	inside := s.UI.View(panel.Inset(1))
	for y := range f.Rows {
		f.drawRow(s, panel.Inset(1), y)
	}
	if f.focus < len(f.Rows) {
		inside.Print(2, len(f.Rows)+1, f.Rows[f.focus].Help, uikit.Text, uikit.Paper)
	}
	for y, line := range f.problem {
		inside.Print(1, len(f.Rows)+f.helpRows()+y, line, uikit.Alarm, uikit.Paper)
	}
	x, y := 1, panel.Dy()-3
	for i, button := range f.buttons() {
		if f.focus == len(f.Rows)+i {
			x = 1 + inside.Print(x, y, "[>"+button.Label+" ]", uikit.Paper, uikit.Accent)
		} else {
			x = 1 + inside.Print(x, y, "[ "+button.Label+" ]", uikit.Text, uikit.Paper)
		}
	}
}

// drawRow draws a label and a value, and then arrows if there are choices, or a swatch if the value is a colour.
func (f *Form) drawRow(s *halfcell.Scene, area grid.Rect, y int) {
	inside := s.UI.View(area)
	row := &f.Rows[y]
	color := uikit.Faint
	if y == f.focus {
		color = uikit.Accent
		inside.Print(0, y, ">", color, uikit.Paper)
	}
	inside.Print(2, y, row.Label, color, uikit.Paper)
	field := row.Field
	field.Inactive = row.Closed || y != f.focus
	field.Draw(s, f.valueArea(y).Add(area.Min))
	if len(row.Choices) > 0 {
		inside.Print(arrowsColumn, y, "< >", color, uikit.Paper)
		return
	}
	swatch, err := grid.ParseColor(row.Value())
	if err == nil {
		inside.Print(arrowsColumn, y, "###", swatch, swatch)
	}
}
