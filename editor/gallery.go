package editor

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui"
)

// gallery is a list, beside which shows the sprite that has the chosen item's name.
type gallery struct {
	*ui.Finder
	editor *Editor
}

func (e *Editor) gallery(title string, items []ui.Item) *gallery {
	list := e.finder(title, items)
	list.Corner = grid.Pt(0, 1)
	return &gallery{list, e}
}

func (l *gallery) Draw(g grid.Grid) {
	if l.Finder.Draw(g); l.Selected < 0 {
		return
	}
	sprite := l.editor.work.Pack().Game.Sprite(l.Items[l.Selected].Label)
	if sprite == nil {
		return
	}
	left := l.Bounds(g.Size()).Max.X
	room := g.Size().Sub(grid.Pt(left, 2))
	r := ui.Centred(grid.Pt(min(max(sprite.Size.X, 10)+4, room.X), min(sprite.Size.Y+2, room.Y)), room).Add(grid.Pt(left, 1))
	inside := ui.Panel(g, r, sizeWord(sprite.Size))
	inside.Draw(max(inside.Size().X-sprite.Size.X, 0)/2, 0, sprite.Anims[0].Frames[0].Art)
}
