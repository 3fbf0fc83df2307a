// Package stencil has the commands that make art for the user: lettering from a font, line art from a
// picture, and a picture to trace. docs/pictures.md describes them.
package stencil

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/internal/format/images"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui/popup"
)

// Commands returns the commands that both editors have.
func Commands(pictures *Pictures) []command.Command {
	b := pictures.Bench
	letters := &lettering{bench: b}
	return []command.Command{
		command.Action(command.Draw, "lettering", command.Alt('7'), onArt(b, letters.open)),
		command.Action(command.File, "picture", command.Alt('8'), onArt(b, pictures.browse)),
	}
}

// onArt returns a command that is refused unless the sheet can take art.
func onArt(b *workbench.Bench, do func()) func() {
	return func() {
		err := cmp.Or(b.Work.Easel.Locked(), b.Work.Easel.Refuses('x'))
		b.Status.Report(err)
		if err == nil {
			do()
		}
	}
}

// browse lets the user choose a file, and reports what use makes of it.
func browse(b *workbench.Bench, titleKey string, extensions []string, use func(name string) error) {
	b.Browse(b.Studio.Text(titleKey), extensions, func(name string) { b.Status.Report(use(name)) })
}

func readPicture(s *studio.Studio, name string) (*images.Picture, error) {
	data, err := store.ReadFile(s.Home.Store, name)
	if err != nil {
		return nil, err
	}
	return images.Read(name, data)
}

// newPreview returns a dialog with the usual line of keys.
func newPreview(s *studio.Studio, title string, rows []popup.Row) *dialog.Preview {
	language := s.Catalog.Language().Tag
	return &dialog.Preview{Title: title, Footer: s.Text("stencil.keys"), Language: language, Rows: rows}
}

// choiceRow returns a row whose label and help are under "stencil." and key, as are its choices.
func choiceRow(s *studio.Studio, key string, choiceKeys ...string) popup.Row {
	var choices []string
	for _, choice := range choiceKeys {
		choices = append(choices, s.Text("stencil.choice."+choice))
	}
	return helped(s, key, popup.ChoiceRow("", 0, choices...))
}

// numberRow is choiceRow for a whole number, which can be typed or stepped through.
func numberRow(s *studio.Studio, key string, value, least, most int) popup.Row {
	var choices []string
	for n := least; n <= most; n++ {
		choices = append(choices, strconv.Itoa(n))
	}
	return helped(s, key, popup.TextRow("", strconv.Itoa(min(max(value, least), most)), "", choices...))
}

func helped(s *studio.Studio, key string, row popup.Row) popup.Row {
	row.Label = s.Text("stencil.row." + key)
	row.Help = s.Text("stencil.help." + key)
	return row
}

// checkChoices says which row, if any, has been typed in and holds none of its numbers.
func checkChoices(s *studio.Studio, rows []popup.Row) error {
	for _, row := range rows {
		if len(row.Choices) > 0 && row.Index() < 0 {
			least, most := row.Choices[0], row.Choices[len(row.Choices)-1]
			return s.Problem("stencil.range", "row", row.Label, "least", least, "most", most)
		}
	}
	return nil
}

// numberIn returns the value of a numberRow that checkChoices has passed.
func numberIn(row popup.Row) int {
	number, _ := strconv.Atoi(row.Text())
	return number
}

// recall gives rows the values that they had the last time, where those are still among their choices.
func recall(rows, last []popup.Row) {
	for i := range last {
		if len(rows[i].Choices) == 0 || slices.Contains(rows[i].Choices, last[i].Text()) {
			rows[i].SetText(last[i].Text())
		}
	}
}
