package raster

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// corners are the values at a cell's top left, top right, bottom left and bottom right. Each is a
// grid.Color, or for a dithered mark a Cover in the lowest byte, under the dots' red, green and blue.
type corners [4]uint32

// areEqual reports whether a smooth background has one colour all over.
func (c *corners) areEqual() bool {
	return ((c[0]^c[1])|(c[0]^c[2])|(c[0]^c[3]))&evenChannels == 0
}

// surfaces finds what the backgrounds of a picture blend into. Its methods reuse its memory.
type surfaces struct {
	corners []corners // by mark, for those that have a Surface

	// The marks that have a Surface are in a chain for each cell, nearest first. A link is a mark's
	// index plus one, and 0 ends the chain.
	first  []int32 // by cell, with a border
	next   []int32 // by mark
	stride int
}

// border is how many cells round the view have a chain. A mark that shows is less than one outside.
const border = 2

// blend gives each corner of each surface's mark the mean of the marks that meet there.
func (s *surfaces) blend(p *picture.Picture) {
	if !s.chain(p) {
		return
	}
	s.corners = resize(s.corners, len(p.Marks))
	var last *picture.Mark
	var left, middle, right column
	for i := range p.Marks {
		m := &p.Marks[i]
		if m.Surface == grid.None || !isNear(m, p.Size) {
			continue
		}
		// Most marks carry on a row of one surface, and so have two columns in common with the last.
		if last != nil && carriesOn(m, last) {
			left, middle = middle, right
		} else {
			left, middle = s.columnAt(p.Marks, m, -1), s.columnAt(p.Marks, m, 0)
		}
		right = s.columnAt(p.Marks, m, 1)
		last = m

		own, result := sampleOf(m), &s.corners[i]
		upper, lower := middle.above+own, own+middle.below
		result[0] = (left.above + left.level + upper).mean()
		result[1] = (upper + right.above + right.level).mean()
		result[2] = (left.level + left.below + lower).mean()
		result[3] = (lower + right.level + right.below).mean()
		if m.Dithered {
			colorDots(result, [4]sample{own, right.level, middle.below, right.below})
		}
	}
}

// carriesOn reports whether m is just right of last, and blends with whatever that does.
func carriesOn(m, last *picture.Mark) bool {
	return m.X == last.X+cellWidth && m.Y == last.Y && m.Surface == last.Surface && m.Dithered == last.Dithered
}

// of returns the corners of a mark of the picture that was blended last, or nil if it does not blend.
func (s *surfaces) of(p *picture.Picture, mark int) *corners {
	m := &p.Marks[mark]
	if m.Surface == grid.None || !isNear(m, p.Size) {
		return nil
	}
	return &s.corners[mark]
}

// isNear reports whether some pixel of a mark's background is in a view.
func isNear(m *picture.Mark, view grid.Point) bool {
	return m.X > -cellWidth && m.Y > -cellHeight && int(m.X) < view.X*cellWidth && int(m.Y) < view.Y*cellHeight
}

// chain links the marks that have a Surface, and reports whether there are any.
func (s *surfaces) chain(p *picture.Picture) (found bool) {
	s.stride = p.Size.X + 2*border
	for i := range p.Marks {
		m := &p.Marks[i]
		if m.Surface == grid.None || !isNear(m, p.Size) {
			continue
		}
		if !found {
			found = true
			s.first = resize(s.first, s.stride*(p.Size.Y+2*border))
			clear(s.first)
			s.next = resize(s.next, len(p.Marks))
		}
		cell := s.cellOf(m)
		s.next[i] = s.first[cell]
		s.first[cell] = int32(i + 1)
	}
	return found
}

func (s *surfaces) cellOf(m *picture.Mark) int {
	const shiftX, shiftY = 3, 4 // these divide by a cell's size, and round down even below zero
	return (int(m.Y>>shiftY)+border)*s.stride + int(m.X>>shiftX) + border
}

// sample is the value of a mark, in lanes, with a count of 1 above them. It is 0 where there is no mark.
// So a sum of up to four samples knows how many it has.
type sample lanes

const countShift = 60

func sampleOf(m *picture.Mark) sample { return sample(spread(valueOf(m))) | 1<<countShift }

// mean returns the mean value of a sum of samples, rounded up.
func (sum sample) mean() uint32 {
	values := lanes(sum) % (1 << countShift)
	return ((values*shareOfOne[sum>>countShift] + 255*everyLane) >> 8).packed()
}

// column is the samples in a mark's row, and in the rows above and below it.
type column struct{ above, level, below sample }

// columnAt returns the marks that m blends with, in the column that is some cells to its right.
func (s *surfaces) columnAt(marks []picture.Mark, m *picture.Mark, cells int) column {
	cell, x := s.cellOf(m)+cells, m.X+int32(cells*cellWidth)
	var found [3]sample
	for i := range found {
		y := m.Y + int32((i-1)*cellHeight)
		for link := s.first[cell+(i-1)*s.stride]; link != 0; link = s.next[link-1] {
			other := &marks[link-1]
			isBeside := other.X == x && other.Y == y && other.Dithered == m.Dithered
			if isBeside && (other.Surface == m.Surface || areAlike(other.Surface, m.Surface)) {
				found[i] = sampleOf(other)
				break
			}
		}
	}
	return column{found[0], found[1], found[2]}
}

// colorDots gives each corner of a dithered mark an entry of the palette in place of a mean. It is that of
// the corner's owner, the mark whose top left corner it is, or the mark's own if the owner has no dots.
func colorDots(result *corners, owners [4]sample) {
	const coverBits = 0xff
	for corner, owner := range owners {
		dots := lanes(owner).packed()
		if dots&coverBits == 0 {
			dots = lanes(owners[0]).packed()
		}
		result[corner] = dots&^coverBits | result[corner]&coverBits
	}
}

// shareOfOne is 1/n, in 256ths.
var shareOfOne = [...]lanes{1: 256, 2: 128, 3: 85, 4: 64}

func valueOf(m *picture.Mark) uint32 {
	if m.Dithered {
		return uint32(m.BG)<<8 | uint32(m.Cover)
	}
	return uint32(m.BG)
}

// areAlike reports whether two unlit colours are of one surface, as the varied tiles of a floor are.
func areAlike(a, b grid.Color) bool {
	ar, ag, ab := a.RGB()
	br, bg, bb := b.RGB()
	gap := max(max(ar, br)-min(ar, br), max(ag, bg)-min(ag, bg), max(ab, bb)-min(ab, bb))
	return gap <= max(ar, ag, ab, br, bg, bb)/5*2
}

// lanes holds the four bytes of a value with sixteen bits for each, so that one sum works on them all.
type lanes uint64

const everyLane lanes = 0x0001000100010001

func spread(value uint32) lanes { return (lanes(value) | lanes(value)<<24) & (0xff * everyLane) }

// packed is the reverse of spread. It takes the low byte of each lane.
func (l lanes) packed() uint32 {
	l &= 0xff * everyLane
	return uint32(l | l>>24)
}
