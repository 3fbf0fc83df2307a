package spriteview

import (
	"cmp"

	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/stencil"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/sprites"
)

// addStencils gives an editor the commands for lettering, pictures and tracing.
func addStencils(ed *SpriteEditor) {
	replace := func(sprite *sprites.Sprite) error {
		ed.camera.recentre()
		return ed.doc.Replace(sprite)
	}
	addAnim := func(file string, sprite *sprites.Sprite) error {
		target := ed.File.Target()
		own := convert.File{Name: cmp.Or(target.Path, target.Key), Sprite: ed.doc.Sprite}
		merged, err := convert.Merge([]convert.File{own, {Name: file, Sprite: sprite}})
		if err != nil {
			return err
		}
		return replace(merged)
	}
	frame := func() (grid.Grid, int) { return ed.doc.Pose().Frame.Art, ed.doc.Frame }
	ed.pictures = &stencil.Pictures{Bench: ed.Bench, Replace: replace, AddAnim: addAnim}
	ed.picture.tracing = &stencil.Tracing{Bench: ed.Bench, Frame: frame}
	ed.Commands.Add(stencil.Commands(ed.pictures)...)
	ed.Commands.Add(ed.picture.tracing.Commands()...)
}

// openPicture returns the editor for a new sprite beside a picture, with that picture's preview open.
func openPicture(desk workbench.Desk, name string) (*SpriteEditor, error) {
	ed := OpenBlank(desk, grid.Pt(20, 8), files.NewTarget(files.WithExt(name, nativeExt)))
	err := ed.pictures.Open(name, stencil.AsSprite)
	if err != nil {
		return nil, err
	}
	return ed, nil
}
