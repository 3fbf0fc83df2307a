package ui

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/input"
)

// Row is one value of a form.
type Row struct {
	Field
	Label string
	Hint  string // shown while the row is empty
	Help  string // shown under the rows while this one has the focus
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

// SwitchRow returns a row that is on or off.
func SwitchRow(label string, on bool) Row {
	r := ChoiceRow(label, 0, Check(false), Check(true))
	r.Set(Check(on))
	return r
}

// Index returns the number of the choice that the row holds, or -1.
func (r *Row) Index() int { return slices.Index(r.Choices, r.String()) }

// IsOn reports whether a SwitchRow is on.
func (r *Row) IsOn() bool { return r.String() == Check(true) }

// Value returns the text, without spaces round it.
func (r *Row) Value() string { return strings.TrimSpace(r.String()) }

// step takes the next choice if by is 1, and the one before if it is -1.
func (r *Row) step(by int) { r.Set(r.Choices[Cycle(r.Index(), by, len(r.Choices))]) }

func (r *Row) handle(e input.Event) {
	hasChoices := len(r.Choices) > 0
	switch {
	case hasChoices && e.Is(input.KeyLeft, 0):
		r.step(-1)
	case hasChoices && e.Is(input.KeyRight, 0), r.Closed && e.Is(' ', 0):
		r.step(1)
	case !r.Closed:
		r.Handle(e)
	}
}
