package palettes

import (
	"math"
	"math/bits"
	"sync/atomic"

	"github.com/halfcell/halfcell/grid"
	"github.com/lucasb-eyer/go-colorful"
)

// ramp is a monochrome screen: its colour for every value of 30R + 59G + 11B.
type ramp [100*255 + 1]grid.Color

func (t *ramp) fill(dim, bright grid.Color) {
	for i := range t {
		t[i] = onRamp(dim, bright, float64(i)/float64(len(t)-1))
	}
}

// onRamp returns a monochrome screen's colour for a brightness v from 0 to 1.
func onRamp(dim, bright grid.Color, v float64) grid.Color {
	dimR, dimG, dimB := dim.RGB()
	brightR, brightG, brightB := bright.RGB()
	mix := func(dim, bright uint8) uint8 {
		return uint8(math.Sqrt(v)*(float64(dim)*(1-v)+float64(bright)*v) + 0.5)
	}
	return grid.RGB(mix(dimR, brightR), mix(dimG, brightG), mix(dimB, brightB))
}

func (t *ramp) match(c grid.Color) grid.Color {
	r, g, b := channels(c)
	return t[30*r+59*g+11*b]
}

// nearest finds, among at most 16 entries, the earliest at the least squared distance in sRGB.
// It cuts the colour cube into boxes and knows which entries can win in each. Most boxes have
// one, and in the others the few are compared, so the result is exact.
type nearest struct {
	entries    []grid.Color
	candidates [boxes][boxes][boxes]uint16 // a bit for each entry
}

const (
	boxSide = 16
	boxes   = 256 / boxSide
)

func (n *nearest) fill() {
	for r := range boxes {
		for g := range boxes {
			for b := range boxes {
				n.candidates[r][g][b] = n.candidatesIn(r*boxSide, g*boxSide, b*boxSide)
			}
		}
	}
}

// candidatesIn returns the entries that, somewhere in the box that starts at (r, g, b), are as
// near as the one that wins at its centre.
func (n *nearest) candidatesIn(r, g, b int) (set uint16) {
	const half = boxSide / 2
	all := uint16(1<<len(n.entries) - 1)
	winR, winG, winB := channels(n.among(all, r+half, g+half, b+half))
	// gain is the most by which the rival is nearer than the winner along one side of the box.
	// A difference of squared distances is linear in each channel, so it peaks at an end.
	gain := func(start, winner, rival int) int {
		at := func(v int) int { return (v-winner)*(v-winner) - (v-rival)*(v-rival) }
		return max(at(start), at(start+boxSide-1))
	}
	for i, rival := range n.entries {
		rivalR, rivalG, rivalB := channels(rival)
		if gain(r, winR, rivalR)+gain(g, winG, rivalG)+gain(b, winB, rivalB) >= 0 {
			set |= 1 << i
		}
	}
	return set
}

func (n *nearest) match(c grid.Color) grid.Color {
	r, g, b := channels(c)
	set := n.candidates[r/boxSide][g/boxSide][b/boxSide]
	hasOneCandidate := set&(set-1) == 0
	if hasOneCandidate {
		return n.entries[bits.TrailingZeros16(set)]
	}
	return n.among(set, r, g, b)
}

// among returns the nearest of a set of entries.
func (n *nearest) among(set uint16, r, g, b int) (best grid.Color) {
	least := math.MaxInt
	for ; set != 0; set &= set - 1 { // drops the lowest bit
		entry := n.entries[bits.TrailingZeros16(set)]
		er, eg, eb := channels(entry)
		d := (r-er)*(r-er) + (g-eg)*(g-eg) + (b-eb)*(b-eb)
		if d < least {
			best = entry
			least = d
		}
	}
	return best
}

// matchNormalised returns the first entry for black. It brings any other colour to full
// brightness, so that its largest channel is 255, and returns the nearest of the other entries.
func (n *nearest) matchNormalised(c grid.Color) grid.Color {
	r, g, b := channels(c)
	largest := max(r, g, b)
	best := n.entries[0]
	least := math.MaxInt
	if largest == 0 {
		return best
	}
	for _, entry := range n.entries[1:] {
		er, eg, eb := channels(entry)
		// This is the squared distance times largest, less the term that all entries share.
		// It is in whole numbers, so that rounding cannot decide a tie.
		d := largest*(er*er+eg*eg+eb*eb) - 2*255*(r*er+g*eg+b*eb)
		if d < least {
			best = entry
			least = d
		}
	}
	return best
}

// perceptual finds the earliest entry at the least distance in CIE L*a*b*. That is slow, so it
// remembers its answers.
type perceptual struct {
	entries []grid.Color
	labs    [][3]float64
	answers [1 << answerBits]atomic.Uint64 // a colour in the high half, its match in the low
}

// answerBits is the size of the hash by which a colour finds its remembered answer.
const answerBits = 16

func newPerceptual(entries []grid.Color) *perceptual {
	p := &perceptual{entries: entries}
	for _, entry := range entries {
		p.labs = append(p.labs, lab(entry))
	}
	return p
}

func (p *perceptual) match(c grid.Color) grid.Color {
	const scatter = 0x9E3779B1 // 2^32 over the golden ratio, which spreads neighbouring colours
	slot := &p.answers[uint32(c)*scatter>>(32-answerBits)]
	answer := slot.Load()
	if grid.Color(answer>>32) == c {
		return grid.Color(answer)
	}
	want := lab(c)
	best := grid.None
	least := math.Inf(1)
	for i, have := range p.labs {
		dl, da, db := want[0]-have[0], want[1]-have[1], want[2]-have[2]
		d := dl*dl + da*da + db*db
		if d < least {
			best = p.entries[i]
			least = d
		}
	}
	slot.Store(uint64(c)<<32 | uint64(best))
	return best
}

func lab(c grid.Color) [3]float64 {
	red, green, blue := c.RGB()
	l, a, b := colorful.Color{R: float64(red) / 255, G: float64(green) / 255, B: float64(blue) / 255}.Lab()
	return [3]float64{l, a, b}
}
