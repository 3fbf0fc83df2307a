package halfcell

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/palettes"
)

// Host is a running game's handle on the engine. Use it only inside Game.Tick.
type Host struct {
	options  Options
	view     grid.Point
	ticks    int
	bindings input.Bindings
	latch    bool
	captured bool
}

func newHost(options Options) *Host {
	return &Host{options: options, bindings: input.DefaultBindings()}
}

// Size returns the size of the view, in cells.
func (h *Host) Size() grid.Point { return h.view }

// Mode returns the colour mode.
func (h *Host) Mode() palettes.Mode { return h.options.Mode }

// SetMode switches the colour mode of the whole screen.
func (h *Host) SetMode(mode palettes.Mode) { h.options.Mode = mode }

// Bind sets which keys do which actions. A game starts with input.DefaultBindings.
func (h *Host) Bind(bindings input.Bindings) { h.bindings = bindings }

// SetLatch chooses how Left and Right are guessed in a terminal that reports no key
// releases. Latched, one press runs until Down or the opposite key.
func (h *Host) SetLatch(on bool) { h.latch = on }

// CaptureKeys makes Ctrl+C and Ctrl+Z ordinary key presses, as an editor needs, in place
// of quitting and suspending.
func (h *Host) CaptureKeys(on bool) { h.captured = on }
