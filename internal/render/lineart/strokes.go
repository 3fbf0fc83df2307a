package lineart

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// directions is the number of ways that a stroke can run, in half a turn. 0 is level.
const directions = 12

// point is a place on a stroke.
type point struct {
	x, y      float32 // in font pixels
	direction int
	strength  float32 // about the difference in colour across it, from 0 to 1
	length    float32 // of the stroke that it stands for, in font pixels
}

// stroke is a run of points along a line or an edge.
type stroke struct {
	points []point
	// strength is that of its points, or less if it is so short that it may be only texture.
	strength float32
	length   float32
}

// direction returns the way that a stroke runs, which is at right angles to that.
func direction(across float64) int {
	return int(math.Round(across/math.Pi*directions)+directions/2+directions) % directions
}

func root(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// faintest is the strength below which nothing is taken for a point.
const faintest = 0.035

// findStrokes returns the lines and the edges of a sheet, the strongest first.
//
// The change is blurred before its crests are taken. The two sides of a line that is narrower than
// a cell then make one crest, along its middle, so a drawing's lines are not doubled.
func findStrokes(s *sheet) []stroke {
	changes := changesOf(s)
	blur(changes, s.size)
	strengths := make([]float32, len(changes))
	for i, c := range changes {
		strengths[i] = root(c.greatest())
	}
	crests := make([]point, len(changes))
	for i, strength := range strengths {
		if strength >= faintest {
			crests[i] = crestAt(image.Pt(i%s.size.X, i/s.size.X), changes[i], strengths, s.size)
		}
	}
	var strokes []stroke
	for i := range crests {
		if crests[i].strength > 0 {
			strokes = append(strokes, takeStroke(crests, s.size, i))
		}
	}
	slices.SortStableFunc(strokes, func(a, b stroke) int { return cmp.Compare(b.strength, a.strength) })
	return strokes
}

// crestAt returns the point at a sample if that is stronger than those to each side, or else the zero point.
func crestAt(at image.Point, c change, strengths []float32, size image.Point) point {
	step := image.Pt(1, 0)
	if c.yy > c.xx {
		step = image.Pt(0, 1)
	}
	strengthAt := func(p image.Point) float32 {
		if !p.In(image.Rectangle{Max: size}) {
			return 0
		}
		return strengths[p.Y*size.X+p.X]
	}
	before, own, after := strengthAt(at.Sub(step)), strengthAt(at), strengthAt(at.Add(step))
	// An even slope of colour has crests of noise, which hardly stand above what is a little way off.
	const leastRise = 1.15
	far := smaller(strengthAt(at.Sub(step.Mul(3))), strengthAt(at.Add(step.Mul(3))))
	if own <= before || own < after || own < leastRise*far {
		return point{}
	}
	shift := (after - before) / (2*own - before - after) / 2 // to the top of a parabola through the three
	return point{
		x:         (float32(at.X) + 0.5 + shift*float32(step.X)) * sampleSide,
		y:         (float32(at.Y) + 0.5 + shift*float32(step.Y)) * sampleSide,
		direction: direction(c.across()),
		strength:  own,
		length:    sampleSide * root((c.xx+c.yy)/larger(c.xx, c.yy)),
	}
}

// takeStroke removes from crests the point at an index, and all that are joined to it. A point that
// is much stronger or weaker than the first starts a stroke of its own.
func takeStroke(crests []point, size image.Point, first int) stroke {
	const alike = 2.2
	const telling = 3 * grid.CellWidth // the length at which a stroke has half of its strength
	var s stroke
	var sum float32
	start := crests[first].strength
	for pending := []int{first}; len(pending) > 0; {
		i := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		p := crests[i]
		if p.strength*alike < start || p.strength > start*alike {
			continue
		}
		crests[i].strength = 0
		s.points = append(s.points, p)
		s.length += p.length
		sum += p.strength
		x, y := i%size.X, i/size.X
		for ny := max(y-1, 0); ny <= min(y+1, size.Y-1); ny++ {
			for nx := max(x-1, 0); nx <= min(x+1, size.X-1); nx++ {
				pending = append(pending, ny*size.X+nx)
			}
		}
	}
	s.strength = sum / float32(len(s.points)) * root(s.length/(s.length+telling))
	return s
}

// leastStrengthFor returns the strength of the weakest stroke to draw. It is higher in a busy picture,
// whose lines would otherwise fill every cell, but never so high that a bold line is lost. It is lower
// in a soft picture, which would otherwise have no lines.
func leastStrengthFor(strokes []stroke, cells grid.Point, detail int) float32 {
	more := float32(math.Pow(1.35, float64(detail-DefaultDetail)))
	least, most := 0.07/more, 0.2/more
	if len(strokes) > 0 {
		least = smaller(least, 0.6*strokes[0].strength/more)
	}
	room := 3 * more * float32(cells.X*cells.Y) // in font pixels of line
	for _, s := range strokes {
		room -= s.length
		if room < 0 {
			return clamp(s.strength, least, most)
		}
	}
	return least
}

// pointsOf returns the points of the strokes that are strong enough.
func pointsOf(strokes []stroke, leastStrength float32) []point {
	var points []point
	for _, s := range strokes {
		if s.strength >= leastStrength {
			points = append(points, s.points...)
		}
	}
	return points
}
