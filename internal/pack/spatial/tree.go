package spatial

import (
	"math"
	"math/bits"
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Box is a rectangle that includes all its edges, so that it can also be a line or a point.
type Box struct{ Min, Max grid.Vec }

// Touches reports whether two boxes have a point in common.
func (b Box) Touches(other Box) bool {
	return b.Min.X <= other.Max.X && other.Min.X <= b.Max.X && b.Min.Y <= other.Max.Y && other.Min.Y <= b.Max.Y
}

// Everywhere returns the box that holds every point.
func Everywhere() Box {
	return Box{Min: grid.Vec{X: math.MinInt32, Y: math.MinInt32}, Max: grid.Vec{X: math.MaxInt32, Y: math.MaxInt32}}
}

// Nearest returns the point of the box that is nearest to another.
func (b Box) Nearest(to grid.Vec) grid.Vec {
	return grid.Vec{X: min(max(to.X, b.Min.X), b.Max.X), Y: min(max(to.Y, b.Min.Y), b.Max.Y)}
}

// Union returns the smallest box that holds two others.
func (b Box) Union(other Box) Box {
	return Box{
		Min: grid.Vec{X: min(b.Min.X, other.Min.X), Y: min(b.Min.Y, other.Min.Y)},
		Max: grid.Vec{X: max(b.Max.X, other.Max.X), Y: max(b.Max.Y, other.Max.Y)},
	}
}

// Tree searches numbered boxes. It costs more than an Index where they are spread out, but stays
// quick however closely they crowd, and a box can be moved. No result depends on the shape that
// the tree has taken.
//
// The zero Tree is empty, and keeps its memory across Build.
type Tree struct {
	// nodes[1] is the root, and the children of nodes[i] are nodes[2i] and nodes[2i+1]. The second
	// half are the leaves.
	nodes        []node
	leafOf       []int32  // by a box's number, its index in nodes
	order, spare []uint64 // memory for Build
}

// node is the bounds of some boxes, and the lowest of their numbers.
type node struct {
	bounds Box
	first  int32
}

// None is the number of no box.
const None = math.MaxInt32

// Never is the cost of a box that is not to be chosen.
const Never = grid.Fixed(math.MaxInt32)

// maxDepth is the most levels that a tree can have.
const maxDepth = 32

// Build fills the tree with the boxes that are numbered from 0 to count-1.
func (t *Tree) Build(count int, box func(number int32) Box) {
	t.nodes = t.nodes[:0]
	if count == 0 {
		return
	}
	// Each box is sorted as one word: its number, under as much of its zOrder as there is room for.
	numberMask := uint64(1)<<bits.Len(uint(count)) - 1
	t.order = t.order[:0]
	for number := range int32(count) {
		t.order = append(t.order, zOrder(box(number).Min)&^numberMask|uint64(number))
	}
	t.sortOrder(numberMask)

	leaves := 1 << bits.Len(uint(count-1))
	t.nodes = slices.Grow(t.nodes, 2*leaves)[:2*leaves]
	t.leafOf = slices.Grow(t.leafOf[:0], count)[:count]
	for i, key := range t.order {
		number := int32(key & numberMask)
		t.leafOf[number] = int32(leaves + i)
		t.nodes[leaves+i] = node{bounds: box(number), first: number}
	}
	for i := leaves + count; i < len(t.nodes); i++ {
		t.nodes[i] = node{first: None}
	}
	for i := leaves - 1; i > 0; i-- {
		t.nodes[i] = join(&t.nodes[2*i], &t.nodes[2*i+1])
	}
}

// sortOrder sorts the words of Build, which are in the order of their numbers. Many are sorted a
// byte at a time, in a time that grows only as their count does.
func (t *Tree) sortOrder(numberMask uint64) {
	const few = 128
	if len(t.order) <= few {
		slices.Sort(t.order)
		return
	}
	var differing uint64
	for _, word := range t.order {
		differing |= word ^ t.order[0]
	}
	differing &^= numberMask
	t.spare = slices.Grow(t.spare[:0], len(t.order))[:len(t.order)]
	for differing != 0 {
		shift := bits.TrailingZeros64(differing)
		differing &^= math.MaxUint8 << shift
		var places [math.MaxUint8 + 1]int32
		for _, word := range t.order {
			places[uint8(word>>shift)]++
		}
		var next int32
		for digit, count := range places {
			places[digit] = next
			next += count
		}
		for _, word := range t.order {
			digit := uint8(word >> shift)
			t.spare[places[digit]] = word
			places[digit]++
		}
		t.order, t.spare = t.spare, t.order
	}
}

// zOrder returns a number that is close for points that are close: the bits of x and y by turns.
func zOrder(at grid.Vec) uint64 { return spread(at.X) | spread(at.Y)<<1 }

// spread returns the bits of a coordinate, each with a zero bit above it.
func spread(coordinate grid.Fixed) uint64 {
	n := uint64(int64(coordinate) - math.MinInt32)
	n = (n | n<<16) & 0x0000ffff0000ffff
	n = (n | n<<8) & 0x00ff00ff00ff00ff
	n = (n | n<<4) & 0x0f0f0f0f0f0f0f0f
	n = (n | n<<2) & 0x3333333333333333
	return (n | n<<1) & 0x5555555555555555
}

// join returns the parent of two nodes. The unused leaves are last, so a is used if b is.
func join(a, b *node) node {
	if b.first == None {
		return *a
	}
	return node{bounds: a.bounds.Union(b.bounds), first: min(a.first, b.first)}
}

// Move replaces the box that has a number.
func (t *Tree) Move(number int32, to Box) {
	i := t.leafOf[number]
	changed := node{bounds: to, first: number}
	for t.nodes[i] != changed {
		t.nodes[i] = changed
		if i == 1 {
			return
		}
		i /= 2
		changed = join(&t.nodes[2*i], &t.nodes[2*i+1])
	}
}

// Find returns the numbers of the boxes that touch an area, in rising order and in the memory of found.
func (t *Tree) Find(area Box, found []int32) []int32 {
	found = found[:0]
	if len(t.nodes) > 0 {
		found = t.collect(1, area, found)
	}
	slices.Sort(found)
	return found
}

func (t *Tree) collect(i int, area Box, found []int32) []int32 {
	n := &t.nodes[i]
	switch {
	case n.first == None || !n.bounds.Touches(area):
		return found
	case 2*i >= len(t.nodes):
		return append(found, n.first)
	}
	found = t.collect(2*i, area, found)
	return t.collect(2*i+1, area, found)
}

// Cheapest returns the number of the box that has the least cost under a limit, or None. Of
// several it returns the lowest. Only boxes that touch the area count.
//
// least is given the bounds of some boxes, and must return no more than the cost of any of them.
// The nearer that it comes, the quicker the search.
func (t *Tree) Cheapest(area Box, limit grid.Fixed, least func(Box) grid.Fixed, cost func(int32) grid.Fixed) int32 {
	if len(t.nodes) == 0 || !t.nodes[1].bounds.Touches(area) {
		return None
	}
	type branch struct {
		index int
		rank  rank // that nothing in it can beat
	}
	best := rankOf(limit, 0)
	winner := int32(None)
	var waiting [maxDepth + 1]branch
	waiting[0] = branch{index: 1, rank: math.MinInt64}
	for count := 1; count > 0; {
		count--
		next := waiting[count]
		if next.rank >= best {
			continue
		}
		if 2*next.index >= len(t.nodes) {
			number := t.nodes[next.index].first
			exact := rankOf(cost(number), number)
			if exact < best {
				best = exact
				winner = number
			}
			continue
		}
		before := count
		for child := 2 * next.index; child <= 2*next.index+1; child++ {
			n := &t.nodes[child]
			if n.first != None && n.bounds.Touches(area) {
				waiting[count] = branch{index: child, rank: rankOf(least(n.bounds), n.first)}
				count++
			}
		}
		// The more promising child is searched first.
		if count == before+2 && waiting[before].rank < waiting[before+1].rank {
			waiting[before], waiting[before+1] = waiting[before+1], waiting[before]
		}
	}
	return winner
}

// rank orders boxes by their cost, and then by their number.
type rank int64

func rankOf(cost grid.Fixed, number int32) rank { return rank(cost)<<32 | rank(number) }
