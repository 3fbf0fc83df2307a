package dialog

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/lookup"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/ui"
)

// StatementForm shows a statement of a sprite or a level as a form, with a row for each field.
type StatementForm struct {
	Draft   draft.Draft
	Without []string // the names of fields that get no row
	// Accept takes the edited statement. If it fails the form stays open.
	Accept  func(draft.Draft) error
	Buttons []ui.Item
}

// AskStatement opens a statement's form.
func (s *Stack) AskStatement(form StatementForm) {
	original := form.Draft
	var rows []popup.Row
	var fields []int // for each row, the index of its field
	for i, field := range original.Fields {
		if !slices.Contains(form.Without, field.Name) {
			rows = append(rows, fieldRow(s.studio, original, i))
			fields = append(fields, i)
		}
	}
	accept := func(rows []popup.Row) error {
		edited := original
		edited.Values = slices.Clone(original.Values)
		for row, i := range fields {
			field := original.Fields[i]
			edited.Values[i] = fieldValue(&rows[row])
			if edited.Values[i] == "" && !field.Option {
				return s.studio.Problem("needs_value", "field", field.Name)
			}
		}
		return form.Accept(edited)
	}
	title := original.Kind + ": " + s.studio.TextOr("kind."+original.Kind, original.Rule.Help)
	s.Ask(title, rows, accept, form.Buttons...)
}

// fieldRow returns the row for field i of a statement.
func fieldRow(s *studio.Studio, line draft.Draft, i int) popup.Row {
	field, value := line.Fields[i], line.Values[i]
	hint := field.Hint
	row := popup.SwitchRow(field.Name, value != "")
	if hint != "" {
		choices := lookup.Choices(s.Pack(), hint, line)
		if field.Option && len(choices) > 0 {
			choices = append([]string{""}, choices...) // which leaves the option out
		}
		row = popup.TextRow(field.Name, value, hint, choices...)
	}
	row.Help = s.TextOr("about."+field.Name, field.Help)
	if hint == lookup.PlaceLabel {
		// A door's position has the same name as the place that it leads to.
		row.Label += " place"
		row.Help = s.Text("about.place")
	}
	return row
}

// fieldValue returns what a row from fieldRow holds, as a statement's value.
func fieldValue(row *popup.Row) string {
	switch {
	case !row.Closed:
		return row.Value()
	case row.IsOn():
		return draft.On
	}
	return ""
}

// Corner writes the position of a cell's top-left corner, as a statement's value.
func Corner(cell grid.Point) string { return fmt.Sprintf("%d %d", cell.X, cell.Y) }

// Middle writes the position of the middle of a cell.
func Middle(cell grid.Point) string {
	return fmt.Sprintf("%g %g", float64(cell.X)+0.5, float64(cell.Y)+0.5)
}

// Feet writes the position of the middle of a cell's bottom edge, where an actor in it stands.
func Feet(cell grid.Point) string { return fmt.Sprintf("%g %d", float64(cell.X)+0.5, cell.Y+1) }
