package spriteview

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/render/spriteexport"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/sprites"
)

// askImport puts a file's art in place of the sprite, as a step that can be undone.
func askImport(ed *SpriteEditor) {
	takeIn(ed, "do.import", func(file convert.File) (*sprites.Sprite, error) { return file.Sprite, nil })
}

// askMerge adds a file's animations to the sprite, as a step that can be undone.
func askMerge(ed *SpriteEditor) {
	takeIn(ed, "do.merge", func(file convert.File) (*sprites.Sprite, error) {
		target := ed.File.Target()
		own := convert.File{Name: cmp.Or(target.Path, target.Key), Sprite: ed.doc.Sprite}
		return convert.Merge([]convert.File{own, file})
	})
}

// takeIn lets the user choose a file of art, and replaces the sprite by what combine makes of that.
func takeIn(ed *SpriteEditor, titleKey string, combine func(convert.File) (*sprites.Sprite, error)) {
	replace := func(name string) error {
		data, err := store.ReadFile(ed.Studio.Home.Store, name)
		if err != nil {
			return err
		}
		var warning firstWarning
		read, err := convert.Read(name, data, convert.Options{Warn: warning.take})
		if err != nil {
			return err
		}
		combined, err := combine(convert.File{Name: name, Sprite: read})
		if err != nil {
			return err
		}
		ed.Status.Report(warning.err)
		return ed.doc.Replace(combined)
	}
	browse(ed.Bench, ed.Studio.Text(titleKey), func(name string) {
		ed.camera.recentre()
		ed.Status.Report(replace(name))
	})
}

// losses says what the format of a file cannot hold of a sprite, or returns "".
func losses(s *studio.Studio, name string, sprite *sprites.Sprite) string {
	var words []string
	for _, loss := range spriteexport.Losses(name, sprite) {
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

// askExport asks for a file, and for the format to use if its name has no extension.
func askExport(b *workbench.Bench, doc *spritedoc.Doc) {
	s, formats := b.Studio, spriteexport.Writable()
	rows := []popup.Row{
		popup.TextRow(s.Text("field.file"), suggestedPath(b.File.Target(), ""), ""),
		popup.ChoiceRow(s.Text("field.format"), slices.Index(formats, ".png"), formats...),
	}
	b.Dialogs.Ask(s.Text("do.export"), rows, func(rows []popup.Row) error {
		name := rows[0].Value()
		switch {
		case name == "":
			return s.Problem("needs_value", "field", rows[0].Label)
		case files.Ext(name) == "":
			name += rows[1].Value()
		case !slices.Contains(formats, files.Ext(name)):
			return s.Problem("formats", "formats", strings.Join(formats, " "))
		}
		return export(b, doc, name)
	})
}

// export writes a file, or asks first if it exists.
func export(b *workbench.Bench, doc *spritedoc.Doc, name string) error {
	s := b.Studio
	lost := losses(s, name, doc.Sprite)
	write := func() error {
		sprite := exported(doc, name)
		err := s.Home.Store.Replace(name, func(w io.Writer) error { return spriteexport.Write(w, name, sprite) })
		if err != nil {
			return err
		}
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
