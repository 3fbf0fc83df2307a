// Command probe is a game that shows what input it gets. T opens a text field, and P panics.
package main

import (
	"fmt"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/launch"
	"github.com/halfcell/halfcell/ui"
)

var fieldArea = grid.Area(0, 5, 60, 1)

type probe struct {
	pointer  input.Pointer
	scrolled int
	isTyping bool
	field    ui.Field
	shortcut input.Key // the last key that came with Ctrl
}

func (p *probe) Tick(h *halfcell.Host, in input.State) error {
	p.pointer = in.Pointer
	p.scrolled += in.Pointer.Scroll
	for _, e := range in.Events {
		switch {
		case e.Mod == input.Ctrl:
			p.shortcut = e.Base
		case p.isTyping:
			p.isTyping = !e.Is(input.KeyEsc, 0)
			p.field.Handle(e, fieldArea)
			h.KeepKeys()
		case e.Is('t', 0):
			p.isTyping = true
		case e.Is('p', 0):
			panic("the probe was asked to <b>fail</b>")
		}
	}
	return nil
}

func (p *probe) Draw(s *halfcell.Scene) {
	const form = "mouse %v buttons %d scrolled %d shortcut %c text [%s]"
	line := fmt.Sprintf(form, p.pointer.At, p.pointer.Buttons, p.scrolled, max(p.shortcut, '-'), p.field.Text())
	s.UI.Print(0, 3, line, grid.White, grid.Black)
	if p.isTyping {
		p.field.Draw(s, fieldArea)
	}
}

func main() {
	newGame := func(*halfcell.Host, *assets.Assets) (halfcell.Game, error) { return &probe{}, nil }
	launch.MainGame(nil, newGame, launch.Options{})
}
