package ansi

import "math/bits"

// plan is what one frame has to paint: strokes, each on the list of its pen.
type plan struct {
	tolerance tolerance
	pens      []pen
	strokes   []stroke
	recent    [1 << penHashBits]int32 // by rough colour, a pen that may serve
}

// pen is the inks for some strokes.
type pen struct {
	inks        cell
	set         cell  // the bits of inks that count: a pen for spaces has no glyph ink
	first, last int32 // strokes, or noStroke
}

// stroke is the cells of row y from x up to end.
type stroke struct{ y, x, end, next int32 }

const (
	noStroke    = -1
	penHashBits = 11
	maxBridge   = 3 // printing this many cells again takes no more bytes than stepping over them
)

func (p *plan) reserve(cells int) {
	p.pens, p.strokes = make([]pen, 0, cells+1), make([]stroke, 0, cells)
}

// begin empties the plan, but for pen 0, which serves no cell.
func (p *plan) begin(t tolerance) {
	p.tolerance, p.pens, p.strokes = t, append(p.pens[:0], pen{first: noStroke}), p.strokes[:0]
	clear(p.recent[:])
}

func (p *pen) serves(c cell, t tolerance) bool {
	seen := c.seenInks()
	return t.misfit(p.inks&seen, c&seen)|seen&^p.set == 0
}

// draw returns what the screen shows once p has printed the glyph of c.
func (p *pen) draw(c cell) cell { return c&^inkBits | p.inks&c.seenInks() }

// addRow plans strokes over the stale cells of row y, and records their outcome in shown.
func (p *plan) addRow(y int, want, shown []cell, stale columns) {
	pen := &p.pens[len(p.pens)-1]
	end := -1 - maxBridge // of the stroke in hand; at first too far off to continue
	for i, set := range stale {
		for ; set != 0; set &= set - 1 {
			x := i*64 + bits.TrailingZeros64(set)
			c := want[x]
			if c == tail { // it comes with the wide glyph just planned
				shown[x] = tail
			} else {
				if !pen.serves(c, p.tolerance) {
					pen = p.penFor(c)
					p.startStroke(pen, x, y)
				} else if x > end && (x-end > maxBridge || !p.bridge(pen, want[end:x], shown[end:x])) {
					p.startStroke(pen, x, y)
				}
				shown[x] = pen.draw(c)
			}
			end = x + 1
			p.strokes[len(p.strokes)-1].end = int32(end)
		}
	}
}

// bridge reports whether pen can print a gap between stale cells, and if so updates shown.
func (p *plan) bridge(pen *pen, want, shown []cell) bool {
	for _, c := range want {
		if c.beyondASCII() || !pen.serves(c, p.tolerance) {
			return false
		}
	}
	for x, c := range want {
		shown[x] = pen.draw(c)
	}
	return true
}

func (p *plan) startStroke(pen *pen, x, y int) {
	i := int32(len(p.strokes))
	p.strokes = append(p.strokes, stroke{y: int32(y), x: int32(x), next: noStroke})
	if pen.first == noStroke {
		pen.first = i
	} else {
		p.strokes[pen.last].next = i
	}
	pen.last = i
}

// penFor returns a pen that serves c: one of this frame's if it is quickly found, or a new one.
func (p *plan) penFor(c cell) *pen {
	rough := inkBits &^ p.tolerance.low
	slot := &p.recent[(c & rough).hash(penHashBits)]
	if !p.pens[*slot].serves(c, p.tolerance) {
		*slot = int32(len(p.pens))
		p.pens = append(p.pens, pen{inks: c & inkBits, set: c.seenInks(), first: noStroke})
	}
	return &p.pens[*slot]
}
