package spriteview

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/images"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/sprites"
	"github.com/halfcell/halfcell/ui"
)

// OpenSprite returns the editor for one of the pack's sprites.
func OpenSprite(desk workbench.Desk, name string) *SpriteEditor {
	s := desk.Studio()
	key := s.Pack().SpriteFiles()[name]
	var previous []byte
	if path.Ext(key) == nativeExt {
		previous = s.Pack().Files[key].Data
	}
	return newEditor(desk, s.Pack().Compiled.Sprite(name), files.PackTarget(s.Work, key), previous)
}

// OpenBlank returns the editor for a new sprite of a size.
func OpenBlank(desk workbench.Desk, size grid.Point, target *files.Target) *SpriteEditor {
	return newEditor(desk, sprites.FromGrid(grid.New(size.X, size.Y)), target, nil)
}

// OpenFile returns the editor for a file that is in no pack: a sprite, or another program's art.
// A .sprite or .txt file that does not exist is a new sprite.
func OpenFile(desk workbench.Desk, name string) (*SpriteEditor, error) {
	if images.IsPicture(name) {
		return openPicture(desk, name)
	}
	ext := files.Ext(name)
	savesInPlace := ext == nativeExt || ext == plainExt
	data, err := store.ReadFile(desk.Studio().Home.Store, name)
	if errors.Is(err, fs.ErrNotExist) && savesInPlace {
		ed := OpenBlank(desk, grid.Pt(20, 8), files.NewTarget(name))
		ed.document.leaveUnsized()
		return ed, nil
	}
	if err != nil {
		return nil, err
	}
	var warnings dialog.Warnings
	sprite, err := convert.Read(name, data, convert.Options{Warn: warnings.Add})
	if err != nil {
		return nil, err
	}

	target := files.ExistingTarget(name, data)
	if !savesInPlace {
		target = files.NewTarget(files.WithExt(name, nativeExt)) // an import leaves its source alone
	}
	var previous []byte
	if ext == nativeExt {
		previous = data
	}
	ed := newEditor(desk, sprite, target, previous)
	if !savesInPlace {
		ed.Status.Say("imported", "file", target.Name())
	}
	warnings.Show(ed.Dialogs, ed.Status)
	return ed, nil
}

// AskNew asks, over a bench, for the name and the size of a new sprite. It passes those to create,
// as the arguments for OpenBlank.
func AskNew(b *workbench.Bench, create func(size grid.Point, target *files.Target)) {
	s := b.Studio
	rows := []popup.Row{dialog.NameRow(s, ""), dialog.Remembered("sprite_size", dialog.SizeRow(s, grid.Pt(12, 6)))}
	b.Dialogs.Ask(s.Text("do.new_sprite"), rows, func(rows []popup.Row) error {
		size, err := dialog.ReadSize(rows[1].Value(), art.SpriteTable)
		if err != nil {
			return err
		}
		target, err := newTarget(s, rows[0].Value(), b.File.Target())
		if err != nil {
			return err
		}
		create(size, target)
		return nil
	})
}

// newTarget returns the file for a new sprite: in the pack, or else beside the file that is open.
func newTarget(s *studio.Studio, name string, open *files.Target) (*files.Target, error) {
	if s.Work != nil {
		err := files.CheckNewName(s, name, s.Pack().SpriteFiles())
		if err != nil {
			return nil, err
		}
		return files.PackTarget(s.Work, "sprites/"+name+nativeExt), nil
	}
	beside := filepath.Join(filepath.Dir(open.Path), files.WithExt(name, nativeExt))
	_, err := s.Home.Store.Stat(beside)
	if err == nil || name == "" {
		return nil, s.Problem("name_taken", "name", name)
	}
	return files.NewTarget(beside), nil
}

// switchTo leaves an editor for another, which open makes once the work is safe.
func switchTo(ed *SpriteEditor, open func() (workbench.Screen, error)) {
	ed.File.Leave(func() {
		next, err := open()
		if err != nil {
			ed.Status.Report(err)
			return
		}
		if sprite, ok := next.(*SpriteEditor); ok {
			sprite.ExitKey = ed.ExitKey
		}
		ed.Desk.Replace(ed, next)
	})
}

// switchToNew asks for a new sprite, and leaves the editor for that.
func switchToNew(ed *SpriteEditor) {
	AskNew(ed.Bench, func(size grid.Point, target *files.Target) {
		switchTo(ed, func() (workbench.Screen, error) { return OpenBlank(ed.Desk, size, target), nil })
	})
}

// openAnother offers the pack's sprites and any other file, and leaves the editor for the chosen one.
func openAnother(ed *SpriteEditor) {
	s := ed.Studio
	openFile := func(name string) {
		open := func() (workbench.Screen, error) { return ed.Desk.ScreenFor(name) }
		// The file is tried first, so that a bad one does not cost the work that is open.
		_, err := open()
		if err != nil {
			ed.Status.Report(err)
			return
		}
		switchTo(ed, open)
	}
	chooseFile := func() { browse(ed.Bench, s.Text("do.open"), openFile) }
	if s.Work == nil {
		chooseFile()
		return
	}
	openSprite := func(name string) {
		switchTo(ed, func() (workbench.Screen, error) { return OpenSprite(ed.Desk, name), nil })
	}
	items := []ui.Item{{Label: "+ " + s.Text("a_file"), Do: chooseFile}}
	items = append(items, dialog.SpriteItems(s.Pack(), openSprite)...)
	ed.Dialogs.Open(dialog.NewGallery(s, s.Text("do.open"), items))
}

// browse lets the user choose a file of art.
func browse(b *workbench.Bench, title string, choose func(name string)) {
	b.Browse(title, append(convert.Readable(), images.Extensions()...), choose)
}
