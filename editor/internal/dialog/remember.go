package dialog

import (
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/internal/ui/popup"
)

// Remembered returns a row that Stack.Ask starts with the value that it had when its form was last
// accepted. The key tells it from the rows of every other form.
func Remembered(key string, row popup.Row) popup.Row {
	row.Key = key
	return row
}

// recall gives the remembered rows their values. A choice is kept as its number, which suits every language.
func recall(s *studio.Studio, rows []popup.Row) {
	for i := range rows {
		row := &rows[i]
		value := s.Choice(row.Key)
		index, err := strconv.Atoi(value)
		switch {
		case row.Key == "" || value == "":
		case !row.Closed:
			row.SetText(value)
		case err == nil && index >= 0 && index < len(row.Choices):
			row.SetText(row.Choices[index])
		}
	}
}

func remember(s *studio.Studio, rows []popup.Row) {
	choices := map[string]string{}
	for _, row := range rows {
		choices[row.Key] = row.Value()
		if row.Closed {
			choices[row.Key] = strconv.Itoa(row.Index())
		}
	}
	delete(choices, "")
	s.Choose(choices)
}
