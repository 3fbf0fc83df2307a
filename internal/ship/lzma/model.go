package lzma

import "math/bits"

// model holds the chances of every bit of the format, and says which bits each thing is made of.
type model struct {
	isCopy, isRepeat, isLong [states]chance
	isOlder                  [recentDistances - 1][states]chance // than the recent distance of each rank

	literals [1 << contextBits][3 << 8]chance

	matchLengths, repeatLengths lengthModel

	slots [lengthClasses][1 << slotBits]chance
	near  [firstFarSlot][1 << 5]chance // the bits that follow each near slot
	align [1 << alignBits]chance       // the lowest bits of a far distance
}

// A distance is coded as a slot, which gives its size and top two bits, and then its other bits.
const (
	slotBits      = 6
	firstFarSlot  = 14
	alignBits     = 4
	lengthClasses = 4 // the shortest matches each have slots of their own
)

// literal codes data[at]. After a copy, the byte that would have come next guides it for as long
// as the bits of the two agree.
func (m *model) literal(c *coder, data []byte, at int, past *history) {
	c.bit(&m.isCopy[past.state], false)
	var previous byte
	if at > 0 {
		previous = data[at-1]
	}
	chances := &m.literals[previous>>(8-contextBits)]
	if past.state < firstCopyState {
		c.tree(chances[:], uint32(data[at]), 8)
		return
	}
	guide := data[at-int(past.recent[0])]
	node, agrees := 1, true
	for i := 7; i >= 0; i-- {
		bit, guideBit := int(data[at]>>i&1), int(guide>>i&1)
		index := node
		if agrees {
			index += (1 + guideBit) << 8
		}
		c.bit(&chances[index], bit == 1)
		node = node<<1 | bit
		agrees = agrees && bit == guideBit
	}
}

// startMatch says that a length and a new distance follow.
func (m *model) startMatch(c *coder, state uint8) {
	c.bit(&m.isCopy[state], true)
	c.bit(&m.isRepeat[state], false)
}

// startRepeat names a recent distance. A length follows unless it is of one byte, which only rank 0 can be.
func (m *model) startRepeat(c *coder, state uint8, rank int, isOneByte bool) {
	c.bit(&m.isCopy[state], true)
	c.bit(&m.isRepeat[state], true)
	for than := range min(rank+1, len(m.isOlder)) {
		c.bit(&m.isOlder[than][state], rank > than)
	}
	if rank == 0 {
		c.bit(&m.isLong[state], !isOneByte)
	}
}

func lengthClass(length int32) int32 { return min(length-shortestMatch, lengthClasses-1) }

// splitDistance returns a distance's slot, and the bits that the slot leaves open.
func splitDistance(distance int32) (slot, rest uint32, restBits int) {
	value := uint32(distance - 1)
	restBits = max(bits.Len32(value)-2, 0)
	return uint32(2*restBits) + value>>restBits, value & (1<<restBits - 1), restBits
}

func (m *model) distance(c *coder, s step) {
	slot, _, _ := splitDistance(s.distance)
	c.tree(m.slots[lengthClass(s.length)][:], slot, slotBits)
	m.afterSlot(c, s.distance)
}

// afterSlot codes the bits of a distance that its slot leaves open.
func (m *model) afterSlot(c *coder, distance int32) {
	slot, rest, restBits := splitDistance(distance)
	if slot < firstFarSlot {
		c.reverseTree(m.near[slot][:], rest, restBits)
		return
	}
	c.plainBits(rest>>alignBits, restBits-alignBits)
	c.reverseTree(m.align[:], rest, alignBits)
}

// lengthModel codes a length as one of 8 short ones, of 8 middling ones, or of 256 long ones.
type lengthModel struct {
	isPastShort, isPastMiddling chance
	short, middling             [8]chance
	long                        [256]chance
}

func (m *lengthModel) code(c *coder, length int32) {
	value := uint32(length - shortestMatch)
	c.bit(&m.isPastShort, value >= 8)
	if value < 8 {
		c.tree(m.short[:], value, 3)
		return
	}
	c.bit(&m.isPastMiddling, value >= 16)
	if value < 16 {
		c.tree(m.middling[:], value-8, 3)
		return
	}
	c.tree(m.long[:], value-16, 8)
}
