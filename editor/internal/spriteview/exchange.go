package spriteview

import (
	"cmp"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/stencil"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/images"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/sprites"
)

// askImport puts a file's art in place of the sprite, as a step that can be undone.
func askImport(ed *SpriteEditor) {
	whole := func(file convert.File) (*sprites.Sprite, error) { return file.Sprite, nil }
	takeIn(ed, "do.import", stencil.AsSprite, whole)
}

// askMerge adds a file's animations to the sprite, as a step that can be undone.
func askMerge(ed *SpriteEditor) {
	takeIn(ed, "do.merge", stencil.AsAnim, func(file convert.File) (*sprites.Sprite, error) {
		target := ed.File.Target()
		own := convert.File{Name: cmp.Or(target.Path, target.Key), Sprite: ed.doc.Sprite}
		return convert.Merge([]convert.File{own, file})
	})
}

// takeIn lets the user choose a file of art, and replaces the sprite by what combine makes of that.
// A picture goes to its preview, for the same use.
func takeIn(ed *SpriteEditor, titleKey string, use stencil.Use, combine func(convert.File) (*sprites.Sprite, error)) {
	replace := func(name string) error {
		if images.IsPicture(name) {
			return ed.pictures.Open(name, use)
		}
		data, err := store.ReadFile(ed.Studio.Home.Store, name)
		if err != nil {
			return err
		}
		var warnings dialog.Warnings
		read, err := convert.Read(name, data, convert.Options{Warn: warnings.Add})
		if err != nil {
			return err
		}
		combined, err := combine(convert.File{Name: name, Sprite: read})
		if err != nil {
			return err
		}
		warnings.Show(ed.Dialogs, ed.Status)
		return ed.doc.Replace(combined)
	}
	browse(ed.Bench, ed.Studio.Text(titleKey), func(name string) {
		ed.camera.recentre()
		ed.Status.Report(replace(name))
	})
}
