// Package lag lets a thing that steps from cell to cell glide on the pixel displays. A layers.Spot, a
// layers.Camera and a lighting.Light each embed a Door, which adds no name to the public API.
package lag

import "github.com/halfcell/halfcell/grid"

// Door holds a lag.
type Door struct{ by grid.Vec }

func (d *Door) open() *grid.Vec { return &d.by }

// Of returns what is added to the position of a spot, a camera or a light on the pixel displays alone.
// The caller may change it.
func Of(owner interface{ open() *grid.Vec }) *grid.Vec { return owner.open() }
