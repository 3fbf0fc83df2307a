package spriteview

import (
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/render/spriteexport"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/sprites"
)

// losses says what the format of a file cannot hold of a sprite, or returns "".
func losses(s *studio.Studio, options spriteexport.Options, name string, sprite *sprites.Sprite) string {
	var words []string
	for _, loss := range options.Losses(name, sprite) {
		words = append(words, s.Text("loss."+string(loss)))
	}
	if len(words) == 0 {
		return ""
	}
	return s.Text("cannot_hold", "format", files.Ext(name), "what", strings.Join(words, ", "))
}

// exported returns the sprite. Where the format of a file cannot hold it all, it returns the
// animation or the frame that is being edited.
func exported(doc *spritedoc.Doc, name string) *sprites.Sprite {
	sprite := *doc.Sprite
	if slices.Contains(spriteexport.Losses(name, &sprite), convert.Animations) {
		sprite.Anims = []sprites.Anim{*doc.Pose().Anim}
	}
	if slices.Contains(spriteexport.Losses(name, &sprite), convert.Frames) {
		sprite.Anims = []sprites.Anim{*doc.Pose().Anim}
		sprite.Anims[0].Frames = []sprites.Frame{*doc.Pose().Frame}
	}
	return &sprite
}

// The rows of the form for exporting.
const (
	fileRow = iota
	formatRow
	scaleRow
	transparentRow
	dosRow
)

// lastExport is the key under which the studio remembers the file that was last exported.
const lastExport = "export"

func exportRows(b *workbench.Bench) []popup.Row {
	s, formats := b.Studio, spriteexport.Writable()
	suggested := suggestedPath(b.File.Target(), "")
	last := s.LastPath(lastExport)
	if last != "" {
		suggested = filepath.Join(filepath.Dir(last), filepath.Base(suggested))
	}
	setting := func(name string, row popup.Row) popup.Row {
		row.Help = s.Text("export.about_" + name)
		return dialog.Remembered("export_"+name, row)
	}
	format := popup.ChoiceRow(s.Text("field.format"), slices.Index(formats, ".png"), formats...)
	return []popup.Row{
		fileRow:        popup.TextRow(s.Text("field.file"), suggested, ""),
		formatRow:      setting("format", format),
		scaleRow:       setting("scale", popup.TextRow(s.Text("export.scale"), "1", "", "1", "2", "3", "4", "6", "8")),
		transparentRow: setting("transparent", popup.SwitchRow(s.Text("export.transparent"), false)),
		dosRow:         setting("dos", popup.SwitchRow(s.Text("export.dos"), false)),
	}
}

// askExport asks for a file, for the format to use if its name has no extension, and for that format's settings.
func askExport(b *workbench.Bench, doc *spritedoc.Doc) {
	s, formats := b.Studio, spriteexport.Writable()
	b.Dialogs.Ask(s.Text("do.export"), exportRows(b), func(rows []popup.Row) error {
		name := rows[fileRow].Value()
		scale, _ := strconv.Atoi(rows[scaleRow].Value()) // what is no number is 0
		switch {
		case name == "":
			return s.Problem("needs_value", "field", rows[fileRow].Label)
		case scale < 1 || scale > spriteexport.MaxScale:
			return s.Problem("export.bad_scale", "count", strconv.Itoa(spriteexport.MaxScale))
		case files.Ext(name) == "":
			name += rows[formatRow].Value()
		case !slices.Contains(formats, files.Ext(name)):
			return s.Problem("formats", "formats", strings.Join(formats, " "))
		}
		rows[formatRow].SetText(files.Ext(name)) // so that a format that was typed is remembered too
		options := spriteexport.Options{Scale: scale, Transparent: rows[transparentRow].IsOn()}
		options.DOS = rows[dosRow].IsOn()
		return export(b, doc, options, name)
	})
}

// export writes a file, or asks first if it exists.
func export(b *workbench.Bench, doc *spritedoc.Doc, options spriteexport.Options, name string) error {
	s := b.Studio
	lost := losses(s, options, name, doc.Sprite)
	write := func() error {
		sprite := exported(doc, name)
		err := s.Home.Store.Replace(name, func(w io.Writer) error { return options.Write(w, name, sprite) })
		if err != nil {
			return err
		}
		s.ChoosePath(lastExport, name)
		b.Status.Say("exported", "file", name, "lost", lost)
		return nil
	}
	_, err := s.Home.Store.Stat(name)
	if err != nil {
		return write()
	}
	text := strings.TrimSpace(lost + "\n" + s.Text("ask.exists", "file", name))
	b.Dialogs.Open(dialog.NewQuestion(filepath.Base(name), text,
		dialog.Answer(s, "stay", nil),
		dialog.Answer(s, "replace", func() { b.Status.Report(write()) })))
	return nil
}
