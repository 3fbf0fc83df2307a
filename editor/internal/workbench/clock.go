package workbench

import "github.com/halfcell/halfcell/grid"

// RestTicks is how long previews run without any input. They then stop, so that an idle editor
// sends nothing to the display.
const RestTicks = 10 * grid.TickRate

// Clock is the time that previews run on.
type Clock struct {
	ticks int
	idle  int // ticks since the last event
}

func (c *Clock) tick() {
	c.idle++
	if c.Running() {
		c.ticks++
	}
}

// Ticks returns how long the previews have run.
func (c *Clock) Ticks() int { return c.ticks }

// Running reports whether the previews are moving.
func (c *Clock) Running() bool { return c.idle < RestTicks }

// Wake keeps the previews running, as any input does.
func (c *Clock) Wake() { c.idle = 0 }

// Rewind starts the previews from their beginning.
func (c *Clock) Rewind() { c.ticks = 0 }
