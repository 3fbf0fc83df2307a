package ansi

import "math/bits"

// plan is what one frame has to paint: strokes, each on the list of its pen.
type plan struct {
	tolerance tolerance
	pens      []pen
	strokes   []stroke
	recent    [1 << penHashBits]int32 // by a hash of rough colours, the index of a pen that may serve
}

// pen is the inks for some strokes.
type pen struct {
	inks        cell
	set         cell  // the bits of inks that count: a pen for spaces has no glyph ink
	first, last int32 // the ends of its list, as indices into plan.strokes, or noStroke
}

// stroke is the cells of row y from x up to end.
type stroke struct {
	y, x, end int32
	next      int32 // the index of its pen's next stroke, or noStroke
}

const (
	noStroke    = -1
	penHashBits = 11
	maxBridge   = 3 // printing this many cells again takes no more bytes than stepping over them
)

func (p *plan) reserve(cells int) {
	p.pens = make([]pen, 0, cells+1)
	p.strokes = make([]stroke, 0, cells)
}

// begin empties the plan, but for pen 0, which serves no cell.
func (p *plan) begin(t tolerance) {
	p.tolerance = t
	p.pens = append(p.pens[:0], pen{first: noStroke})
	p.strokes = p.strokes[:0]
	clear(p.recent[:])
}

// serves reports whether the pen has every ink that shows in c, each within the tolerance.
func (p *pen) serves(c cell, t tolerance) bool {
	seen := c.seenInks()
	return t.misfit(p.inks&seen, c&seen)|seen&^p.set == 0
}

// draw returns what the screen shows once p has printed the glyph of c.
func (p *pen) draw(c cell) cell { return c&^inkBits | p.inks&c.seenInks() }

// addRow plans strokes over the stale cells of row y, and records their outcome in shown.
func (p *plan) addRow(y int, want, shown []cell, stale columns) {
	pen := &p.pens[len(p.pens)-1]
	end := -1 - maxBridge // of the latest stroke; at first too far off to be continued
	for i, set := range stale {
		for ; set != 0; set &= set - 1 {
			x := i*wordBits + bits.TrailingZeros64(set)
			c := want[x]
			switch {
			case c == tail: // it is printed with the wide glyph just planned
				shown[x] = tail
			case !pen.serves(c, p.tolerance):
				pen = p.penFor(c)
				p.startStroke(pen, x, y)
				shown[x] = pen.draw(c)
			case x <= end: // the latest stroke goes on
				shown[x] = pen.draw(c)
			default:
				bridged := x-end <= maxBridge && p.bridge(pen, want[end:x], shown[end:x])
				if !bridged {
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

// startStroke adds a stroke to the plan, and to the end of the pen's list.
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
	rough := inkBits & p.tolerance.high
	slot := &p.recent[(c & rough).hash(penHashBits)]
	if !p.pens[*slot].serves(c, p.tolerance) {
		*slot = int32(len(p.pens))
		p.pens = append(p.pens, pen{inks: c & inkBits, set: c.seenInks(), first: noStroke})
	}
	return &p.pens[*slot]
}
