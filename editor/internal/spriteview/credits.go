package spriteview

import (
	"reflect"

	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/internal/format/credits"
	"github.com/halfcell/halfcell/internal/ui/popup"
)

// askCredits asks who made the sprite. Credit lines that are none of its fields are kept.
func askCredits(b *workbench.Bench, doc *spritedoc.Doc) {
	s, old := b.Studio, credits.Parse(doc.Sprite.Credits)
	rows := []popup.Row{
		popup.TextRow(s.Text("field.author"), old.Author, ""),
		popup.TextRow(s.Text("field.group"), old.Group, ""),
		popup.TextRow(s.Text("field.title"), old.Title, ""),
		popup.TextRow(s.Text("field.licence"), old.Licence, "CC0-1.0, CC-BY-4.0"),
	}
	b.Dialogs.Ask(s.Text("do.credits"), rows, func(rows []popup.Row) error {
		edited := old
		for i, field := range [...]*string{&edited.Author, &edited.Group, &edited.Title, &edited.Licence} {
			*field = rows[i].Text()
		}
		if reflect.DeepEqual(edited, old) {
			return nil // and the lines keep their author's order and spelling
		}
		return doc.SetCredits(edited.Lines())
	})
}
