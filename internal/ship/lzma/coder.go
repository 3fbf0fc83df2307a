package lzma

import "math"

// chance is how likely a bit is to be 0, less one half, in parts of certain. So its zero value is even.
type chance int16

const (
	chanceBits = 11
	certain    = 1 << chanceBits
	even       = certain / 2
	learnShift = 5 // a chance moves by a 32nd of what is left towards each bit that it sees
)

// price is a size in sixteenths of a bit.
type price int32

const bitPrice = 16

// prices holds what a bit costs, by its likelihood in parts of certain.
var prices = func() (table [certain]price) {
	for parts := 1; parts < certain; parts++ {
		table[parts] = price(math.Round(-bitPrice * math.Log2(float64(parts)/certain)))
	}
	return table
}()

// coder is a range coder. Its zero value writes and learns nothing, and only adds up prices, so
// that one description of the format serves both to plan and to write.
type coder struct {
	total price

	out   []byte
	low   uint64 // the start of the range; its 33rd bit is a carry into out
	width uint32
}

func newRangeCoder(header []byte) *coder {
	return &coder{out: append(header, 0), width: math.MaxUint32}
}

// take returns the price of what has been coded since the last call.
func (c *coder) take() price {
	total := c.total
	c.total = 0
	return total
}

func (c *coder) bit(p *chance, isOne bool) {
	zeros := int32(*p) + even
	switch {
	case c.out != nil:
		c.writeBit(p, isOne)
	case isOne:
		c.total += prices[certain-zeros]
	default:
		c.total += prices[zeros]
	}
}

func (c *coder) writeBit(p *chance, isOne bool) {
	zeros := *p + even
	split := c.width >> chanceBits * uint32(zeros)
	if isOne {
		c.narrow(split, c.width-split)
		*p -= zeros >> learnShift
	} else {
		c.narrow(0, split)
		*p += (certain - zeros) >> learnShift
	}
}

// plainBits codes the low bits of a value, the highest first, with even chances.
func (c *coder) plainBits(value uint32, count int) {
	if c.out == nil {
		c.total += price(count) * bitPrice
		return
	}
	for i := count - 1; i >= 0; i-- {
		half := c.width / 2
		c.narrow(half*(value>>i&1), half)
	}
}

// tree codes the low bits of a value, the highest first. Each has a chance for each run of bits before it.
func (c *coder) tree(chances []chance, value uint32, count int) {
	node := uint32(1)
	for i := count - 1; i >= 0; i-- {
		bit := value >> i & 1
		c.bit(&chances[node], bit == 1)
		node = node<<1 | bit
	}
}

// reverseTree is tree with the lowest bit first.
func (c *coder) reverseTree(chances []chance, value uint32, count int) {
	node := uint32(1)
	for i := range count {
		bit := value >> i & 1
		c.bit(&chances[node], bit == 1)
		node = node<<1 | bit
	}
}

// narrow takes a part of the range, and writes the byte that is then settled, if there is one.
func (c *coder) narrow(skipped, width uint32) {
	const leastWidth = 1 << 24
	c.low += uint64(skipped)
	c.width = width
	if width < leastWidth {
		c.width <<= 8
		c.shiftOut()
	}
}

func (c *coder) shiftOut() {
	isCarrying := c.low > math.MaxUint32
	for i := len(c.out) - 1; isCarrying; i-- {
		c.out[i]++
		isCarrying = c.out[i] == 0
	}
	c.out = append(c.out, byte(c.low>>24))
	c.low = uint64(uint32(c.low) << 8)
}

func (c *coder) finish() []byte {
	for range 4 {
		c.shiftOut()
	}
	return c.out
}
