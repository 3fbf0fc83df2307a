package figure

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
)

// toLitCopy returns the way from a cell of a layer to the one copy of it whose lights shine. Where
// the layer drifts and repeats, that is the copy nearest the middle of what is visible, or the light
// would drift away for good. Otherwise it is the cell itself.
func toLitCopy(layer *layers.Layer, cell grid.Point, visible grid.Rect) grid.Point {
	toMiddle := visible.Min.Add(visible.Size().Div(2)).Sub(cell)
	var way grid.Point
	if layer.Drift.X != 0 {
		way.X = nearestMultiple(toMiddle.X, layer.Repeat.X)
	}
	if layer.Drift.Y != 0 {
		way.Y = nearestMultiple(toMiddle.Y, layer.Repeat.Y)
	}
	return way
}

// nearestMultiple returns the multiple of period that is nearest to n.
func nearestMultiple(n, period int) int {
	if period == 0 {
		return 0
	}
	if n < 0 {
		return -nearestMultiple(-n, period)
	}
	return (n + period/2) / period * period
}
