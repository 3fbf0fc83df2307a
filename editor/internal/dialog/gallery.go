package dialog

import (
	"path"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/ui"
)

// Gallery is a list, beside which shows the pack's sprite that has the selected item's name.
type Gallery struct {
	*popup.Finder
	studio *studio.Studio
}

// NewGallery returns a gallery at the left of the screen. The studio must have a pack.
func NewGallery(s *studio.Studio, title string, items []ui.Item) *Gallery {
	list := NewList(s, title, items)
	list.Corner = grid.Pt(0, 1)
	return &Gallery{list, s}
}

// SpriteItems returns an item for each of a pack's sprites, which passes its name to open.
func SpriteItems(p *pack.Pack, open func(name string)) []ui.Item {
	var items []ui.Item
	keys := p.SpriteFiles()
	for _, name := range syntax.Names(keys) {
		folder := strings.TrimPrefix(path.Dir(keys[name]), "sprites")
		folder = strings.TrimPrefix(folder, "/")
		items = append(items, ui.Item{Label: name, Value: folder, Do: func() { open(name) }})
	}
	return items
}

// Draw implements Dialog.
func (l *Gallery) Draw(s *halfcell.Scene) {
	l.Finder.Draw(s)
	if l.Selected < 0 {
		return
	}
	sprite := l.studio.Pack().Compiled.Sprite(l.Items[l.Selected].Label)
	if sprite == nil {
		return
	}
	const leastWidth = 10 // which has room for the title
	left := l.Bounds(s.Size()).Max.X
	room := s.Size().Sub(grid.Pt(left, 2))
	width := min(max(sprite.Size.X, leastWidth)+4, room.X)
	height := min(sprite.Size.Y+2, room.Y)
	panel := ui.Centred(grid.Pt(width, height), room).Add(grid.Pt(left, 1))
	ui.Panel{Title: gridkit.FormatSize(sprite.Size)}.Draw(s, panel)
	inside := s.UI.View(panel.Inset(1))
	indent := max(inside.Size().X-sprite.Size.X, 0) / 2
	inside.Draw(indent, 0, sprite.Anims[0].Frames[0].Art)
}
