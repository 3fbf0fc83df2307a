package ui

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
)

// Row is one value of a form.
type Row struct {
	Label, Hint string
	Help        string // shown under the rows while this one has the focus
	Field
	// Choices are what Left and Right go through. Typing works too, unless the row is Closed.
	Choices []string
	Closed  bool
}

// TextRow returns a row that holds text, and offers choices if there are any.
func TextRow(label, text, hint string, choices ...string) Row {
	r := Row{Label: label, Hint: hint, Choices: choices}
	r.Set(text)
	return r
}

// ChoiceRow returns a row that holds one of the choices.
func ChoiceRow(label string, chosen int, choices ...string) Row {
	r := TextRow(label, choices[chosen], "", choices...)
	r.Closed = true
	return r
}

// SwitchRow returns a row whose Index is 1 when it is on.
func SwitchRow(label string, on bool) Row {
	if on {
		return ChoiceRow(label, 1, "[ ]", "[x]")
	}
	return ChoiceRow(label, 0, "[ ]", "[x]")
}

// Index returns the number of the choice that the row holds, or -1.
func (r *Row) Index() int { return slices.Index(r.Choices, r.String()) }

// Value returns the text, without spaces round it.
func (r *Row) Value() string { return strings.TrimSpace(r.String()) }

func (r *Row) step(by int) {
	r.Set(r.Choices[(max(r.Index(), -max(by, 0))+by+len(r.Choices))%len(r.Choices)])
}

// Form asks for several values at once.
type Form struct {
	Title, Footer string
	Rows          []Row
	// Accept is called on Enter. The form stays open, and shows the error, if it fails.
	Accept func(rows []Row) error
	// Buttons are along the bottom, after the rows. Each closes the form.
	Buttons []Item
	// OK is the label of the button that accepts.
	OK string

	focus   int // a row, then OK, then a button
	problem []string
}

const formWidth = 68

func (f *Form) bounds(view grid.Point) grid.Rect {
	return Centred(grid.Pt(formWidth, len(f.Rows)+f.helpRows()+len(f.problem)+4), view)
}

// helpRows returns the rows that are kept for help, with a blank one above.
func (f *Form) helpRows() int {
	if slices.ContainsFunc(f.Rows, func(r Row) bool { return r.Help != "" }) {
		return 2
	}
	return 0
}

func (f *Form) buttons() []Item { return append([]Item{{Label: f.OK}}, f.Buttons...) }

// Handle acts on an event, and reports whether the form has closed.
func (f *Form) Handle(e input.Event, view grid.Point) (closed bool) {
	stops := len(f.Rows) + len(f.buttons())
	switch {
	case e.Is(input.KeyEsc, 0) && !e.Repeat:
		return true
	case e.Is(input.KeyEnter, 0) && !e.Repeat:
		return f.press()
	case e.Is(input.KeyUp, 0), e.Is(input.KeyTab, input.Shift), f.focus >= len(f.Rows) && e.Is(input.KeyLeft, 0):
		f.focus = (f.focus + stops - 1) % stops
	case e.Is(input.KeyDown, 0), e.Is(input.KeyTab, 0), f.focus >= len(f.Rows) && e.Is(input.KeyRight, 0):
		f.focus = (f.focus + 1) % stops
	case e.Kind == input.MouseDown:
		return f.click(e, f.bounds(view))
	case f.focus < len(f.Rows):
		f.Rows[f.focus].handle(e)
	}
	return false
}

func (r *Row) handle(e input.Event) {
	switch offers := len(r.Choices) > 0; {
	case offers && e.Is(input.KeyLeft, 0):
		r.step(-1)
	case offers && e.Is(input.KeyRight, 0), r.Closed && e.Is(' ', 0):
		r.step(1)
	case !r.Closed:
		r.Handle(e)
	}
}

func (f *Form) click(e input.Event, r grid.Rect) (closed bool) {
	at := e.At.Sub(r.Min).Sub(grid.Pt(2, 1))
	switch {
	case !e.At.In(r): // a stray click must not cost what has been typed
	case at.Y >= 0 && at.Y < len(f.Rows):
		if row := &f.Rows[at.Y]; len(row.Choices) > 0 && (row.Closed || f.focus == at.Y) {
			if e.Button == input.RightButton || e.At.X == r.Min.X+formWidth-5 {
				row.step(-1)
			} else {
				row.step(1)
			}
		}
		f.focus = at.Y
	case e.At.Y == r.Max.Y-2:
		for i, button := range f.buttons() {
			if at.X -= Width(button.Label) + buttonMargin; at.X < 0 {
				f.focus = len(f.Rows) + i
				return f.press()
			}
		}
	}
	return false
}

// buttonMargin is the columns that a button takes beside its label.
const buttonMargin = 5

func (f *Form) press() (closed bool) {
	if i := f.focus - len(f.Rows) - 1; i >= 0 {
		f.Buttons[i].Do()
		return true
	}
	err := f.Accept(f.Rows)
	if err != nil {
		const mostLines = 3
		f.problem = i18n.Wrap(err.Error(), formWidth-4)
		f.problem = f.problem[:min(len(f.problem), mostLines)]
	}
	return err == nil
}

// Draw draws the form on the interface grid.
func (f *Form) Draw(g grid.Grid) {
	r := f.bounds(g.Size())
	inside := Panel(g, r, f.Title)
	Label(g.View(r), r.Dy()-1, f.Footer, Faint)
	left := 0
	for _, row := range f.Rows {
		left = max(left, Width(row.Label)+5)
	}
	for y := range f.Rows {
		row, color := &f.Rows[y], Faint
		if y == f.focus {
			color = Accent
			inside.Print(0, y, ">", color, Paper)
		}
		inside.Print(2, y, row.Label, color, Paper)
		value := inside.View(grid.Area(left, y, formWidth-left-7, 1))
		if row.Closed {
			value.Print(0, 0, row.String(), Text, Paper)
		} else {
			row.Draw(value, y == f.focus, row.Hint)
		}
		if len(row.Choices) > 0 {
			inside.Print(formWidth-6, y, "< >", color, Paper)
		} else if swatch, err := grid.ParseColor(row.Value()); err == nil {
			inside.Print(formWidth-6, y, "###", swatch, swatch)
		}
	}
	if f.focus < len(f.Rows) {
		inside.Print(2, len(f.Rows)+1, f.Rows[f.focus].Help, Text, Paper)
	}
	for y, line := range f.problem {
		inside.Print(1, len(f.Rows)+f.helpRows()+y, line, Alarm, Paper)
	}
	x := 1
	for i, button := range f.buttons() {
		if f.focus == len(f.Rows)+i {
			x = 1 + inside.Print(x, r.Dy()-3, "[>"+button.Label+" ]", Paper, Accent)
		} else {
			x = 1 + inside.Print(x, r.Dy()-3, "[ "+button.Label+" ]", Text, Paper)
		}
	}
}
