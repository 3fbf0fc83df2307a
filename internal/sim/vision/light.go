package vision

import (
	"cmp"
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
	"github.com/halfcell/halfcell/lighting"
)

// Lamps is the steady light on a part of a map: the formula of package lighting with no flicker,
// and with shadows wherever IsClear does not hold.
type Lamps struct {
	Ambient grid.Color
	Lights  []lighting.Light
}

// At returns the light at the middle of a cell.
func (l *Lamps) At(m tileset.Map, cell grid.Point) grid.Color {
	sum := amountOf(l.Ambient)
	for i := range l.Lights {
		sum.add(m, &l.Lights[i], cell)
	}
	return sum.color()
}

// Brightness returns the strongest channel of a colour.
func Brightness(c grid.Color) int {
	r, g, b := c.RGB()
	return int(max(r, g, b))
}

// amount is red, green and blue light, in which 255*one leaves a channel as it is.
type amount [3]int64

// one is 1 in the fixed point of this file, which is that of grid.Fixed with more room.
const one = int64(grid.One)

func amountOf(c grid.Color) amount {
	r, g, b := c.RGB()
	return amount{int64(r) * one, int64(g) * one, int64(b) * one}
}

// color returns the amount with each channel rounded down, and at most 255.
func (a *amount) color() grid.Color {
	channel := func(i int) uint8 { return uint8(min(a[i]/one, math.MaxUint8)) }
	return grid.RGB(channel(0), channel(1), channel(2))
}

// reaches reports whether the Brightness of the amount's colour is at least some number up to 255.
func (a *amount) reaches(brightness int) bool { return max(a[0], a[1], a[2]) >= int64(brightness)*one }

// add adds what a light gives to a cell.
func (a *amount) add(m tileset.Map, l *lighting.Light, cell grid.Point) {
	weight := weightAt(l, cell)
	if weight == 0 || l.Shadows && !IsClear(m, cellOf(l), cell) {
		return
	}
	r, g, b := l.Color.RGB()
	a[0] += int64(r) * weight
	a[1] += int64(g) * weight
	a[2] += int64(b) * weight
}

func cellOf(l *lighting.Light) grid.Point { return grid.Pt(l.Pos.X.Floor(), l.Pos.Y.Floor()) }

func squaredRadius(l *lighting.Light) int64 { return int64(l.Radius) * int64(l.Radius) }

// wayFrom returns the way from a light to the middle of a cell, in columns.
func wayFrom(l *lighting.Light, cell grid.Point) (dx, dy int64) {
	return int64(cell.X)*one + one/2 - int64(l.Pos.X), 2 * (int64(cell.Y)*one + one/2 - int64(l.Pos.Y))
}

// weightAt returns what a light's colour is multiplied by at a cell, unless that is in shadow.
func weightAt(l *lighting.Light, cell grid.Point) int64 {
	dx, dy := wayFrom(l, cell)
	squared := dx*dx + dy*dy
	reach := squaredRadius(l)
	if squared >= reach {
		return 0
	}
	left := one - squared/max(reach/one, 1)
	weight := left * left / one * int64(cmp.Or(l.Power, grid.One)) / one
	if l.Spread > 0 && l.Spread < 360 && squared > 0 {
		weight = weight * coneShare(l, dx, dy) / one
	}
	return weight
}

// coneShare returns the part of a light that goes in some direction. It is all inside two thirds of
// the spread, and fades linearly in the cosine to none at the edge.
func coneShare(l *lighting.Light, dx, dy int64) int64 {
	const sixths = 6 // of a degree, in a degree
	// A square root is rounded exactly, so it is the same on every machine.
	distance := int64(math.Sqrt(float64(dx*dx + dy*dy)))
	towards := (dx*cosine(sixths*l.Direction) + dy*cosine(sixths*(l.Direction-90))) / distance
	edge := cosine(sixths * l.Spread / 2)
	full := cosine(sixths * l.Spread / 3)
	return min(max((towards-edge)*one/max(full-edge, 1), 0), one)
}

// cosine returns the cosine of an angle in sixths of a degree. Machines can differ in the last bits
// of math.Cos, but no such cosine is near enough to half way for that to change how it rounds.
func cosine(sixths int) int64 { return int64(math.Round(exactCosine(sixths))) }

func exactCosine(sixths int) float64 {
	const halfTurn = 6 * 180
	return math.Cos(float64(sixths%(2*halfTurn))*math.Pi/halfTurn) * float64(one)
}
