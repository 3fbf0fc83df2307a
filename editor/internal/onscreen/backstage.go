package onscreen

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// Backstage draws a scene off the screen.
type Backstage struct {
	draw     still
	headless *halfcell.Headless // nil until the first picture
}

// NewBackstage returns a Backstage whose scene is made by draw.
func NewBackstage(draw func(*halfcell.Scene)) *Backstage { return &Backstage{draw: draw} }

// Screen draws the scene at a size, and returns its cells. They are valid until the next call.
func (b *Backstage) Screen(size grid.Point) grid.Grid {
	if b.headless == nil {
		b.headless = halfcell.NewHeadless(b.draw, size, halfcell.Options{})
	}
	b.headless.Resize(size)
	return b.headless.Screen()
}

// still is a halfcell.Game that only draws.
type still func(*halfcell.Scene)

func (still) Tick(*halfcell.Host, input.State) error { return nil }
func (draw still) Draw(s *halfcell.Scene)            { draw(s) }
