package lineart

import (
	"image"
	"math"
	"slices"
)

// change is how much a picture changes at a place, and which way: its structure tensor.
type change struct{ xx, xy, yy float32 }

func (c change) plus(d change) change   { return change{c.xx + d.xx, c.xy + d.xy, c.yy + d.yy} }
func (c change) times(k float32) change { return change{c.xx * k, c.xy * k, c.yy * k} }

// greatest returns the square of the change in the direction that has most.
func (c change) greatest() float32 {
	half := (c.xx - c.yy) / 2
	return (c.xx+c.yy)/2 + root(half*half+c.xy*c.xy)
}

// across returns the angle of that direction, in radians.
func (c change) across() float64 { return math.Atan2(float64(2*c.xy), float64(c.xx-c.yy)) / 2 }

// rgba is a sample's colour and its alpha, weighted so that all four count alike.
type rgba struct {
	colour
	alpha float32
}

func (c rgba) plus(d rgba) rgba   { return rgba{c.colour.plus(d.colour), c.alpha + d.alpha} }
func (c rgba) minus(d rgba) rgba  { return rgba{c.colour.minus(d.colour), c.alpha - d.alpha} }
func (c rgba) dot(d rgba) float32 { return c.colour.dot(d.colour) + c.alpha*d.alpha }

// margin is the samples beyond a sheet that its changes depend on.
const margin = 2

// widened returns the samples of a sheet with a margin all round. Beyond a transparent picture there is
// nothing, so a shape that touches its side has an edge there. Any other picture goes on as it was.
func widened(s *sheet) []rgba {
	w, h := s.size.X, s.size.Y
	isCutOut := slices.ContainsFunc(s.samples, func(p sample) bool { return p.alpha < 0.5 })
	wide := make([]rgba, 0, (w+2*margin)*(h+2*margin))
	for y := -margin; y < h+margin; y++ {
		for x := -margin; x < w+margin; x++ {
			nearestX, nearestY := min(max(x, 0), w-1), min(max(y, 0), h-1)
			p := &s.samples[nearestY*w+nearestX]
			keenness := 0.7 / root(0.3+p.seen.peak()) // an eye tells dark colours apart more easily than light ones
			c := rgba{p.seen.times(keenness), 0.8 * p.alpha}
			if isCutOut && (x != nearestX || y != nearestY) {
				c = rgba{}
			}
			wide = append(wide, c)
		}
	}
	return wide
}

// changesOf returns the change at each sample. It counts the bend of the picture as well as its slope:
// an edge has most slope at its middle, and a line most bend.
func changesOf(s *sheet) []change {
	const bendWeight = 0.25
	wide, row := widened(s), s.size.X+2*margin
	changes := make([]change, 0, len(s.samples))
	for y := range s.size.Y {
		for x := range s.size.X {
			i := (y+margin)*row + x + margin
			dx, dy := wide[i+1].minus(wide[i-1]), wide[i+row].minus(wide[i-row])
			twice := wide[i].plus(wide[i])
			dxx := wide[i+2].plus(wide[i-2]).minus(twice)
			dyy := wide[i+2*row].plus(wide[i-2*row]).minus(twice)
			dxy := wide[i+row+1].plus(wide[i-row-1]).minus(wide[i+row-1]).minus(wide[i-row+1])
			slope := change{dx.dot(dx), dx.dot(dy), dy.dot(dy)}
			bend := change{dxx.dot(dxx) + dxy.dot(dxy), dxy.dot(dxx.plus(dyy)), dyy.dot(dyy) + dxy.dot(dxy)}
			changes = append(changes, slope.plus(bend.times(bendWeight)))
		}
	}
	return changes
}

// blur spreads each change over its neighbours, by about one and a half samples.
func blur(changes []change, size image.Point) {
	line := make([]change, max(size.X, size.Y)+2*blurReach)
	for y := range size.Y {
		blurLine(changes[y*size.X:], size.X, 1, line)
	}
	for x := range size.X {
		blurLine(changes[x:], size.Y, size.X, line)
	}
}

const blurReach = 3

// blurLine blurs count changes that are step apart, by way of a copy in scratch.
func blurLine(changes []change, count, step int, scratch []change) {
	for i := range count + 2*blurReach {
		scratch[i] = changes[min(max(i-blurReach, 0), count-1)*step]
	}
	for i := range count {
		c := scratch[i:][:2*blurReach+1]
		near, middle, far := c[2].plus(c[4]), c[1].plus(c[5]), c[0].plus(c[6])
		changes[i*step] = c[3].times(0.26).plus(near.times(0.21)).plus(middle.times(0.115)).plus(far.times(0.045))
	}
}
