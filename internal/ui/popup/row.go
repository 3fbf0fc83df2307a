package popup

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Row is one value of a form.
type Row struct {
	ui.Field
	Label string
	Help  string // shown under the rows while this one has the focus
	// Choices are what Left and Right go through. Typing works too, unless the row is Closed.
	Choices []string
	Closed  bool
	Key     string // under which the form's owner remembers the value, or ""
}

// TextRow returns a row that holds text, and offers choices if there are any.
func TextRow(label, text, hint string, choices ...string) Row {
	r := Row{Field: ui.Field{Hint: hint}, Label: label, Choices: choices}
	r.SetText(text)
	return r
}

// ChoiceRow returns a row that holds one of the choices.
func ChoiceRow(label string, chosen int, choices ...string) Row {
	r := TextRow(label, choices[chosen], "", choices...)
	r.Closed = true
	return r
}

// SwitchRow returns a row that is on or off.
func SwitchRow(label string, on bool) Row {
	r := ChoiceRow(label, 0, uikit.Check(false), uikit.Check(true))
	r.SetText(uikit.Check(on))
	return r
}

// Index returns the number of the choice that the row holds, or -1.
func (r *Row) Index() int { return slices.Index(r.Choices, r.Text()) }

// IsOn reports whether a SwitchRow is on.
func (r *Row) IsOn() bool { return r.Text() == uikit.Check(true) }

// Value returns the text, without spaces round it.
func (r *Row) Value() string { return strings.TrimSpace(r.Text()) }

// step takes the next choice if by is 1, and the one before if it is -1.
func (r *Row) step(by int) { r.SetText(r.Choices[uikit.Cycle(r.Index(), by, len(r.Choices))]) }

// Edit acts on an event, for a row whose value is shown in an area.
func (r *Row) Edit(e input.Event, area grid.Rect) {
	hasChoices := len(r.Choices) > 0
	switch {
	case hasChoices && e.Is(input.KeyLeft, 0):
		r.step(-1)
	case hasChoices && e.Is(input.KeyRight, 0), r.Closed && e.Is(' ', 0):
		r.step(1)
	case !r.Closed:
		r.Handle(e, area)
	}
}
