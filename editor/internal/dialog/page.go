package dialog

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Page is text that any key or click closes.
type Page struct {
	Title string
	Lines []string
}

// Handle implements Dialog.
func (p *Page) Handle(e input.Event, _ grid.Point) (closed bool) {
	return e.Kind == input.KeyPress && !e.Repeat || e.Kind == input.MouseDown
}

// Draw implements Dialog.
func (p *Page) Draw(s *halfcell.Scene) {
	top := max((s.Size().Y-len(p.Lines))/2-1, 0)
	popup.Message(s, top, p.Title, p.Lines, uikit.Text)
}
