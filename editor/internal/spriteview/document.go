package spriteview

import (
	"bytes"
	"path/filepath"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/render/spriteexport"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/sprites"
)

// The extensions of the two formats that a sprite is saved in. Others are imported and exported.
const nativeExt, plainExt = ".sprite", ".txt"

// document changes the sprite as a whole, and turns it into a file and back. It implements files.Document.
type document struct {
	bench  *workbench.Bench
	doc    *spritedoc.Doc
	camera *camera

	previous []byte // the .sprite text that it was read from, whose comments are kept; or nil
	unsized  bool   // it is new, and its size is one that nobody chose
}

func (d *document) Source() []byte { return sprites.Format(d.doc.Sprite, d.previous) }

func (d *document) Restore(name string, data []byte) error {
	if name == "" {
		name = files.WithExt(d.bench.File.Target().Name(), nativeExt)
	}
	sprite, err := convert.Read(name, data, convert.Options{})
	if err != nil {
		return err
	}
	if files.Ext(name) == nativeExt {
		d.previous = data
	}
	d.camera.recentre()
	return d.doc.Replace(sprite)
}

// Prepare keeps plain text plain for as long as that can hold the sprite.
func (d *document) Prepare(write func(to *files.Target, data []byte)) {
	if d.unsized {
		d.trim() // an empty margin would become part of an actor's body
	}
	s, target := d.bench.Studio, d.bench.File.Target()
	lost := losses(s, spriteexport.Options{}, target.Path, d.doc.Sprite)
	switch {
	case target.Path == "":
		d.askWhere(write)
	case files.Ext(target.Path) == nativeExt:
		write(target, d.Source())
	case lost == "":
		var plain bytes.Buffer
		err := spriteexport.Write(&plain, target.Path, d.doc.Sprite)
		if err != nil {
			d.bench.Status.Report(err)
			return
		}
		write(target, plain.Bytes())
	default:
		native := target.Converted(nativeExt)
		text := lost + "\n" + s.Text("ask.native", "file", native.Name())
		d.bench.Dialogs.Open(dialog.NewQuestion(target.Name(), text,
			dialog.Answer(s, "save", func() { write(native, d.Source()) }),
			dialog.Answer(s, "stay", nil)))
	}
}

func (d *document) saveAs() {
	d.askWhere(func(to *files.Target, data []byte) { d.bench.File.SaveTo(to, data, func() {}) })
}

// askWhere asks for the name of a .sprite file, and passes that and its contents to write.
func (d *document) askWhere(write func(to *files.Target, data []byte)) {
	s, file := d.bench.Studio, d.bench.File
	rows := []popup.Row{popup.TextRow(s.Text("field.file"), suggestedPath(file.Target(), nativeExt), "NAME.sprite")}
	d.bench.Dialogs.Ask(s.Text("do.save_as"), rows, func(rows []popup.Row) error {
		name := rows[0].Value()
		if name != "" && files.Ext(name) == "" {
			name += nativeExt
		}
		if files.Ext(name) != nativeExt {
			return s.Problem("use_export")
		}
		target := file.Target()
		if name != target.Path {
			target = files.NewTarget(name)
		}
		write(target, d.Source())
		return nil
	})
}

// leaveUnsized has the first save trim the sprite, unless the user has given it a size by then.
func (d *document) leaveUnsized() { d.unsized = true }

func (d *document) askResize() {
	s, old := d.bench.Studio, d.doc.Sprite.Size
	rows := append([]popup.Row{dialog.SizeRow(s, old)}, dialog.SideRows(s)...)
	d.bench.Dialogs.Ask(s.Text("do.resize"), rows, func(rows []popup.Row) error {
		size, err := dialog.ReadSize(rows[0].Value(), art.SpriteTable)
		if err != nil {
			return err
		}
		d.unsized = false
		d.camera.recentre()
		return d.doc.Resize(size, dialog.ShiftFor(rows[1:], size.Sub(old)))
	})
}

// trim takes the empty edges away. The cursor stays on its glyph.
func (d *document) trim() {
	moved, err := d.doc.Trim()
	if err != nil {
		d.bench.Status.Report(err)
		return
	}
	d.unsized = false
	d.camera.recentre()
	d.bench.Selection.Clear()
	d.bench.Cursor.MoveTo(d.bench.Cursor.At().Add(moved))
}

// suggestedPath returns the name of the open file with another extension, in its Folder.
func suggestedPath(open *files.Target, ext string) string {
	return files.WithExt(filepath.Join(open.Folder(), open.Name()), ext)
}
