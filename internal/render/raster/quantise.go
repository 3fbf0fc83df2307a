package raster

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// exactColors is the number of colours up to which no two of a picture share a register.
const exactColors = 16

// exactUIColors is the number of colours up to which a picture's interface has each one exactly.
const exactUIColors = 32

// hintTolerance is the squared distance past which a nearer register is always looked for.
const hintTolerance = 0.2

// Quantiser fits the colours of a run of pictures into a table of registers, for sixel and GIF.
//
// A colour keeps its register, and the register its value, for as long as the colour stays
// on screen, so nothing shimmers. A new colour shares a register that is near enough, or
// else takes the one that has been idle longest. "Near enough" widens as the registers fill,
// which keeps some free for a hue that has yet to appear.
type Quantiser struct {
	limit             int
	fixed             map[grid.Color]uint8 // the first registers, which never change
	registers         []register
	frame             int                     // how many pictures have been fitted
	busy              int                     // how many registers the latest one holds
	current, previous map[grid.Color]uint8    // the register of each colour of the latest picture, and the one before
	fresh             []grid.Color            // scratch: the colours that the last picture did not have
	hints             [32][32][32]uint8       // the register last chosen, by the top bits of each channel
	recent            [1 << recentBits]answer // of Index, for the latest picture
}

// recentBits is the size of the hash by which a colour finds its answer.
const recentBits = 12

type answer struct {
	color grid.Color
	index uint8
}

type register struct {
	color    grid.Color
	tone     tone
	lastUsed int // a frame number
	filled   int // the frame in which it took its colour
}

// NewQuantiser returns a quantiser with limit registers, from 2 to 256. If the colours of
// palette fit, they are always exact.
func NewQuantiser(limit int, palette []grid.Color) *Quantiser {
	q := &Quantiser{
		limit:    min(max(limit, 2), 256),
		fixed:    map[grid.Color]uint8{},
		current:  map[grid.Color]uint8{},
		previous: map[grid.Color]uint8{},
	}
	if len(palette) > q.limit {
		return q
	}
	for _, c := range palette {
		if _, repeated := q.fixed[c]; !repeated {
			q.fixed[c] = uint8(len(q.registers))
			q.registers = append(q.registers, register{color: c, tone: toneOf(c)})
		}
	}
	return q
}

// Fit gives a register to every colour of p.
func (q *Quantiser) Fit(p *picture.Picture) {
	q.frame++
	q.busy = 0
	q.fresh = q.fresh[:0]
	q.previous, q.current = q.current, q.previous
	clear(q.current)
	clear(q.recent[:])
	q.keep(p.Back.Or(grid.Black))
	q.keepMarks(p.Marks, true)
	// The interface's new colours are queued first, and get exact registers. A slightly wrong
	// colour shows in flat text, though it does not in lit scenery.
	exact := len(q.fresh)
	if len(q.current) > exactUIColors {
		exact = 0
	}
	q.keepMarks(p.Marks, false)
	for _, c := range q.fresh[:exact] {
		q.hold(c, q.search(c, 0))
	}
	for _, c := range q.fresh[exact:] {
		q.hold(c, q.place(c))
	}
}

// keepMarks keeps the colours of the interface's marks, or of the others. A figure's flat background
// goes with the interface's.
func (q *Quantiser) keepMarks(marks []picture.Mark, ui bool) {
	for i := range marks {
		m := &marks[i]
		isFlat := m.UI || m.Shape != picture.Cell
		if isFlat == ui && m.BG != grid.None {
			q.keep(m.BG)
		}
		if m.UI == ui && m.Glyph > ' ' {
			q.keep(m.FG.Or(grid.White))
		}
	}
}

// Index returns the register of a colour of the picture that was fitted last. A colour that lies
// between those of its marks, in a smooth background, gets its register here.
func (q *Quantiser) Index(c grid.Color) uint8 {
	const scatter = 0x9e3779b1 // 2^32 over the golden ratio, which spreads neighbouring colours
	recent := &q.recent[uint32(c)*scatter>>(32-recentBits)]
	if recent.color != c {
		recent.color, recent.index = c, q.lookUp(c)
	}
	return recent.index
}

// lookUp is Index without its memory.
func (q *Quantiser) lookUp(c grid.Color) uint8 {
	index, has := q.current[c]
	if has {
		return index
	}
	index, has = q.previous[c]
	if !has || q.registers[index].filled == q.frame {
		index = q.place(c)
	}
	q.hold(c, index)
	return index
}

// Len returns the number of registers that have a colour.
func (q *Quantiser) Len() int { return len(q.registers) }

// Color returns the colour in a register.
func (q *Quantiser) Color(index uint8) grid.Color { return q.registers[index].color }

// keep lets c hold the register that it has, or else queues it for one.
func (q *Quantiser) keep(c grid.Color) {
	if _, seen := q.current[c]; seen {
		return
	}
	index, has := q.previous[c]
	if !has {
		index, has = q.fixed[c]
	}
	if has {
		q.hold(c, index)
		return
	}
	q.current[c] = 0 // marks it as seen, until Fit gives it a register
	q.fresh = append(q.fresh, c)
}

// hold gives a register to c, and marks the register as in use.
func (q *Quantiser) hold(c grid.Color, index uint8) {
	q.current[c] = index
	r := &q.registers[index]
	if r.lastUsed != q.frame {
		r.lastUsed = q.frame
		q.busy++
	}
}

// place chooses the register for a new colour. It first tries the one that a like colour got,
// since a moving light makes many new colours, each close to an old one.
func (q *Quantiser) place(c grid.Color) uint8 {
	r, g, b := c.RGB()
	hint := &q.hints[r>>3][g>>3][b>>3]
	if int(*hint) < len(q.registers) {
		distance := toneOf(c).distance(q.registers[*hint].tone)
		if distance <= min(q.tolerance(), hintTolerance) {
			return *hint
		}
	}
	*hint = q.search(c, q.tolerance())
	return *hint
}

// search returns the nearest register to c, unless that is past the tolerance and a vacant one can take c.
func (q *Quantiser) search(c grid.Color, tolerance float32) uint8 {
	want := toneOf(c)
	nearest, least := 0, float32(math.MaxFloat32)
	for i := range q.registers {
		d := want.distance(q.registers[i].tone)
		if d < least {
			nearest, least = i, d
		}
	}
	if least <= tolerance {
		return uint8(nearest)
	}
	index, ok := q.vacancy()
	if !ok {
		return uint8(nearest)
	}
	q.registers[index] = register{color: c, tone: want, filled: q.frame}
	return uint8(index)
}

// tolerance returns the squared distance within which a colour shares a register.
func (q *Quantiser) tolerance() float32 {
	if len(q.current) <= min(exactColors, q.limit) {
		return 0
	}
	// With 256 registers, about 2/255 a channel in the mid-tones at first, and 4 when half are busy.
	crowding := float32(q.limit) / float32(q.limit-q.busy+1)
	return 8 / float32(q.limit) * crowding * crowding
}

// vacancy returns a new register, or the one that has been idle longest.
func (q *Quantiser) vacancy() (index int, ok bool) {
	if len(q.registers) < q.limit {
		q.registers = append(q.registers, register{})
		return len(q.registers) - 1, true
	}
	oldest := q.frame
	for i := len(q.fixed); i < len(q.registers); i++ {
		if q.registers[i].lastUsed < oldest {
			index, oldest = i, q.registers[i].lastUsed
		}
	}
	return index, oldest < q.frame
}

// tone is a colour as the square roots of its channels. That spreads the dark colours out,
// so that a dim glyph does not merge with the black around it.
type tone struct{ r, g, b float32 }

func toneOf(c grid.Color) tone {
	r, g, b := c.RGB()
	root := func(channel uint8) float32 { return float32(math.Sqrt(float64(channel))) }
	return tone{root(r), root(g), root(b)}
}

func (t tone) distance(u tone) float32 {
	r, g, b := t.r-u.r, t.g-u.g, t.b-u.b
	// The conversions forbid fused multiply-adds, so every machine writes the same file.
	return float32(r*r) + float32(g*g) + float32(b*b)
}
