package lzma

import (
	"encoding/binary"
	"math/bits"
)

// matcher finds earlier copies of the bytes at each position. The positions that start with the same
// three bytes form a binary tree, sorted by the bytes that follow, with the latest at its root.
type matcher struct {
	data     []byte
	roots    []link    // by the hash of three bytes
	children [][2]link // of each position: the trees of those that sort before it, and after it
	found    []step
}

// link is a position plus one, or 0 for none.
type link int32

const (
	hashBits   = 20
	goodLength = 64 // a match this long is taken without weighing any other
	deepest    = 32 // the most positions that one search compares
)

func newMatcher(data []byte) *matcher {
	return &matcher{data: data, roots: make([]link, 1<<hashBits), children: make([][2]link, len(data))}
}

// add makes a position the root of its tree, and returns the matches that it met on the way, each
// longer than the one before and at most goodLength. They are valid until the next call.
func (m *matcher) add(at int) []step {
	const goldenRatio = 0x9e3779b1 // of 2 to the 32nd, which spreads the bits
	m.found = m.found[:0]
	if at+4 > len(m.data) {
		return nil
	}
	here := m.data[at:min(at+goodLength, len(m.data))]
	root := &m.roots[binary.LittleEndian.Uint32(here)<<8*goldenRatio>>(32-hashBits)]
	next := *root
	*root = link(at + 1)

	// The old tree is split in two. These are where each side's next position is to hang, and how
	// many bytes all that is yet to come is known to share with here, by that side.
	before, after := &m.children[at][0], &m.children[at][1]
	var sharedBefore, sharedAfter int
	longest := shortestMatch - 1
	for depth := 0; next != 0 && depth < deepest; depth++ {
		other := int(next - 1)
		length := min(sharedBefore, sharedAfter)
		length += sharedLength(here[length:], m.data[other+length:])
		if length > longest {
			longest = length
			m.found = append(m.found, step{length: int32(length), distance: int32(at - other)})
		}
		children := &m.children[other]
		switch {
		case length == len(here): // the new position takes the place of the old
			*before, *after = children[0], children[1]
			return m.found
		case m.data[other+length] < here[length]:
			*before = next
			before, next, sharedBefore = &children[1], children[1], length
		default:
			*after = next
			after, next, sharedAfter = &children[0], children[0], length
		}
	}
	*before, *after = 0, 0
	return m.found
}

// lengthAt returns how long a copy from a distance back can be.
func (m *matcher) lengthAt(at int, distance int32) int32 {
	from := at - int(distance)
	if from < 0 || m.data[from] != m.data[at] {
		return 0
	}
	return int32(sharedLength(m.data[at:min(at+longestMatch, len(m.data))], m.data[from:]))
}

// sharedLength returns how many bytes at the start of a are those of b, which is no shorter.
func sharedLength(a, b []byte) int {
	length := 0
	for ; length+8 <= len(a); length += 8 {
		difference := binary.LittleEndian.Uint64(a[length:]) ^ binary.LittleEndian.Uint64(b[length:])
		if difference != 0 {
			return length + bits.TrailingZeros64(difference)/8
		}
	}
	for length < len(a) && a[length] == b[length] {
		length++
	}
	return length
}
