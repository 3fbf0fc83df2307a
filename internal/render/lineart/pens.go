package lineart

import (
	"math"
	"sync"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// lineGlyphs are those that lines are drawn with, and how reluctantly: the commonest in line art
// win when another fits only a little better.
var lineGlyphs = []struct {
	glyphs     string
	reluctance float32
}{
	{`|/\_-`, 0.3},
	{"().'", 0.7},
	{",`", 1.0},
	{`<>^"`, 2.2},
	{`oV+X`, 3.2},
	{`LJTY7[]=`, 4.0},
}

// anyDirection is the direction of a dot, which can be a part of a line that runs any way.
const anyDirection = -1

// pen is a glyph as the line down the middle of its ink.
type pen struct {
	glyph      rune
	reluctance float32
	spine      []point
}

// The font pixels beyond its cell within which a glyph can stand for a stroke.
const reachX, reachY = 6, 6

// The size of a cell with that reach round it.
const spanX, spanY = grid.CellWidth + 2*reachX, grid.CellHeight + 2*reachY

// penSet is the pens, and how far each is from every point that it can reach.
type penSet struct {
	pens []pen
	// gaps holds the least gap to the spine of each pen, by row, column, direction and pen.
	gaps []float32
}

var linePens = sync.OnceValue(func() *penSet {
	set := &penSet{}
	for _, group := range lineGlyphs {
		for _, glyph := range group.glyphs {
			set.pens = append(set.pens, pen{glyph, group.reluctance, spineOf(glyph)})
		}
	}
	set.gaps = make([]float32, spanY*spanX*directions*len(set.pens))
	for i := range set.gaps {
		set.gaps[i] = 1
	}
	for index, pen := range set.pens {
		for _, p := range pen.spine {
			set.lowerGaps(index, p)
		}
	}
	return set
})

// lowerGaps takes one point of a pen's spine into the table.
func (set *penSet) lowerGaps(pen int, p point) {
	for y := -reachY; y < grid.CellHeight+reachY; y++ {
		for x := -reachX; x < grid.CellWidth+reachX; x++ {
			dx, dy := float32(x)+0.5-p.x, float32(y)+0.5-p.y
			for direction := 0; isWithinReach(dx, dy) && direction < directions; direction++ {
				least := &set.gapsAt(x, y, direction)[pen]
				*least = smaller(*least, gap(dx, dy, p.direction, direction))
			}
		}
	}
}

// gapsAt returns the gap to each pen from a pixel, which counts from the corner of the pen's cell.
func (set *penSet) gapsAt(x, y, direction int) []float32 {
	place := ((y+reachY)*spanX+x+reachX)*directions + direction
	return set.gaps[place*len(set.pens):][:len(set.pens)]
}

// The distances, in font pixels, at which a point of a glyph is no use for a point of a stroke. A line may be
// drawn well to one side of its place, but it must not stop short.
const uselessAcross, uselessAlong = 9, 4.5

func isWithinReach(dx, dy float32) bool { return dx*dx+dy*dy < uselessAcross*uselessAcross }

// headings has a unit vector for each direction.
var headings = func() (all [directions]struct{ x, y float32 }) {
	for i := range all {
		sine, cosine := math.Sincos(math.Pi * float64(i) / directions)
		all[i].x, all[i].y = float32(cosine), float32(sine)
	}
	return all
}()

// gap says how badly a point of a glyph stands for a point of a stroke, given how far apart they are
// and their directions: 0 if they are the same, and 1 or more if one is no use for the other.
func gap(dx, dy float32, ofGlyph, ofStroke int) float32 {
	heading := headings[ofStroke]
	along := (dx*heading.x + dy*heading.y) * (1 / uselessAlong)
	across := (dx*heading.y - dy*heading.x) * (1.0 / uselessAcross)
	return along*along + across*across + turnGap(ofGlyph, ofStroke)
}

var turnGaps = [directions/2 + 1]float32{0, 0.04, 0.2, 0.55, 0.9, 1, 1}

func turnGap(ofGlyph, ofStroke int) float32 {
	if ofGlyph == anyDirection {
		return 0.2
	}
	turn := max(ofGlyph-ofStroke, ofStroke-ofGlyph)
	return turnGaps[min(turn, directions-turn)]
}

// inkOf returns the middle of each pixel that a glyph inks.
func inkOf(glyph rune) []point {
	var ink []point
	for y, row := range raster.Pixels(glyph) {
		for x := range grid.CellWidth {
			if row<<x&0x80 != 0 {
				ink = append(ink, point{x: float32(x) + 0.5, y: float32(y) + 0.5})
			}
		}
	}
	return ink
}

// spineOf returns points along the middle of a glyph's ink, about two pixels apart.
func spineOf(glyph rune) []point {
	const stem = 2       // the pixels of ink in each pixel of a stroke's length
	const mostOfDot = 13 // pixels
	ink := inkOf(glyph)
	var spine []point
	for _, pixel := range ink {
		p, _ := spreadNear(ink, pixel, 1.5)
		_, spread := spreadNear(ink, p, 3.2)
		// Ink is spread along a stroke, where a picture changes across it.
		p.direction = direction(spread.across() + math.Pi/2)
		if len(ink) <= mostOfDot {
			p.direction = anyDirection
		}
		isNew := true
		for _, q := range spine {
			isNew = isNew && math.Hypot(float64(p.x-q.x), float64(p.y-q.y)) >= 1.5
		}
		if isNew {
			spine = append(spine, p)
		}
	}
	for i := range spine {
		spine[i].length = float32(len(ink)) / stem / float32(len(spine))
	}
	return spine
}

// spreadNear returns the middle of the ink within a radius of a point, and how the ink is spread round that.
func spreadNear(ink []point, at point, radius float32) (middle point, spread change) {
	var near []point
	for _, p := range ink {
		if (p.x-at.x)*(p.x-at.x)+(p.y-at.y)*(p.y-at.y) <= radius*radius {
			near = append(near, p)
		}
	}
	for _, p := range near {
		middle.x += p.x / float32(len(near))
		middle.y += p.y / float32(len(near))
	}
	for _, p := range near {
		dx, dy := p.x-middle.x, p.y-middle.y
		spread = spread.plus(change{dx * dx, dx * dy, dy * dy})
	}
	return middle, spread
}
