package spriteview

import (
	"slices"
	"strconv"
	"time"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// stepFrame goes to the next frame if step is 1, and to the one before if it is -1.
func stepFrame(doc *spritedoc.Doc, step int) {
	doc.GoToFrame(doc.Anim, uikit.Cycle(doc.Frame, step, len(doc.Pose().Anim.Frames)))
}

// goToAnim goes to the start of an animation, and so does the preview.
func goToAnim(b *workbench.Bench, doc *spritedoc.Doc, anim int) {
	doc.GoToFrame(anim, 0)
	b.Clock.Rewind()
}

func listAnims(b *workbench.Bench, doc *spritedoc.Doc) {
	var items []ui.Item
	for i, anim := range doc.Sprite.Anims {
		choose := func() { goToAnim(b, doc, i) }
		items = append(items, ui.Item{Label: anim.Name, Value: strconv.Itoa(len(anim.Frames)), Do: choose})
	}
	items = append(items, b.Commands.Items("new_anim", "edit_anim", "delete_anim")...)
	list := dialog.NewList(b.Studio, b.Studio.Text("do.animations"), items)
	list.Selected = doc.Anim
	b.Dialogs.Open(list)
}

func askNewAnim(b *workbench.Bench, doc *spritedoc.Doc) {
	s := b.Studio
	rows := []popup.Row{dialog.NameRow(s, ""), popup.SwitchRow(s.Text("field.copy_all"), false)}
	b.Dialogs.Ask(s.Text("do.new_anim"), rows, func(rows []popup.Row) error {
		return doc.AddAnim(rows[0].Value(), rows[1].IsOn())
	})
}

func askAnim(b *workbench.Bench, doc *spritedoc.Doc) {
	s, anim := b.Studio, doc.Pose().Anim
	rows := []popup.Row{dialog.NameRow(s, anim.Name), popup.SwitchRow(s.Text("field.once"), anim.Once)}
	b.Dialogs.Ask(s.Text("do.edit_anim"), rows, func(rows []popup.Row) error {
		return doc.SetAnim(rows[0].Value(), rows[1].IsOn())
	})
}

// askTiming asks how long the frame lasts, and how far it moves its actor.
func askTiming(b *workbench.Bench, doc *spritedoc.Doc) {
	s, frame := b.Studio, doc.Pose().Frame
	moveField := frameField("move")
	moveRow := popup.TextRow(moveField.Name, art.FormatVec(frame.Move), moveField.Labels())
	moveRow.Help = s.Text("about.move")
	rows := []popup.Row{
		popup.TextRow(s.Text("field.duration"), art.FormatDuration(frame.Duration), "400ms, 1.5s, 6t"),
		popup.SwitchRow(s.Text("field.every_frame"), false),
		moveRow,
	}
	b.Dialogs.Ask(s.Text("do.timing"), rows, func(rows []popup.Row) error {
		duration, move, err := readTiming(rows[0].Value(), rows[2].Value())
		if err != nil {
			return err
		}
		return doc.SetTiming(duration, move, rows[1].IsOn())
	})
}

// frameField returns a field of a sprite's "frame" statement.
func frameField(name string) syntax.Field {
	fields := art.SpriteTable.Rule("frame").Fields
	return fields[slices.IndexFunc(fields, func(f syntax.Field) bool { return f.Name == name })]
}

// readTiming reads a frame's length, in which a bare number is milliseconds, and its move, which may be "".
func readTiming(lengthText, moveText string) (time.Duration, grid.Vec, error) {
	_, err := strconv.Atoi(lengthText)
	if err == nil {
		lengthText += "ms"
	}
	length := syntax.Arg("length", frameField("length").Types...)
	move := syntax.Arg("move", frameField("move").Types...).OnlyIf(syntax.AnyWord)
	read, err := dialog.ReadWords(lengthText+" "+moveText, length, move)
	if err != nil {
		return 0, grid.Vec{}, err
	}
	return read.Get(length.Name).Duration(), read.Get(move.Name).Vec(), nil
}
