package studio

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/palettes"
)

// Display is the screen that the editors are shown on. The zero value is 80x24 and has no host.
type Display struct {
	host      *halfcell.Host // nil until the first tick
	size      grid.Point
	firstMode palettes.Mode // the colour mode that the editors were opened in
}

// Update notes the host and its size. Call it on every tick.
func (d *Display) Update(h *halfcell.Host) {
	if d.host == nil {
		d.host = h
		d.firstMode = h.Mode()
	}
	d.size = h.Size()
}

// Host returns the host, which is nil before the first Update.
func (d *Display) Host() *halfcell.Host { return d.host }

// Size returns the size of the screen, in cells.
func (d *Display) Size() grid.Point { return cmp.Or(d.size, grid.Pt(80, 24)) }

// Resize notes a size that the screen has taken between two ticks.
func (d *Display) Resize(size grid.Point) { d.size = size }

// ModeName returns the name of the colour mode that the screen is in.
func (d *Display) ModeName() string { return d.host.Mode().Name() }

// Modes returns the built-in colour modes, and then that of any palette file that the editors were opened in.
func (d *Display) Modes() []palettes.Mode {
	modes := palettes.Builtin()
	if slices.Contains(modes, d.firstMode) {
		return modes
	}
	return append(slices.Clip(modes), d.firstMode)
}

// NextMode shows the whole screen in the next colour mode.
func (d *Display) NextMode() {
	modes := d.Modes()
	next := slices.Index(modes, d.host.Mode()) + 1
	d.host.SetMode(modes[next%len(modes)])
}

// RestoreMode goes back to the colour mode that the editors were opened in.
func (d *Display) RestoreMode() { d.host.SetMode(d.firstMode) }
