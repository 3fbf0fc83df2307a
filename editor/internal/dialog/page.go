package dialog

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui"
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
func (p *Page) Draw(g grid.Grid) {
	top := max((g.Size().Y-len(p.Lines))/2-1, 0)
	ui.Message(g, top, p.Title, p.Lines, ui.Text)
}
