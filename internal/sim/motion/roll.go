package motion

import "github.com/halfcell/halfcell/grid"

// roll finds the solid bodies in an area, and those that a solid one can push.
//
// It lasts from tick to tick, so a body that stands still costs it nothing, and it stays empty in a
// space with no solids. Each body is filed under the square that its position is in. The level is laid
// over the squares again and again, so its size costs nothing either. Searches find bodies in no
// set order, and no result may depend on that order.
type roll struct {
	filled bool // bodies are filed as they move
	stale  bool // any body may have moved unseen

	firsts  []int32         // by list, the number of its first entry
	lengths []int32         // by list
	entries []entry         // a body's number is its slot plus 1, and 0 is no entry
	reach   [sorts]grid.Vec // the largest size of the bodies of each sort
}

// entry is a body's place in the list of its sort and its square.
type entry struct {
	body           *Body
	id             ID       // of the body, when it was last filed
	at             grid.Vec // its position then
	list           int32    // or unlisted
	previous, next int32
}

// sort is a class of the bodies in a roll.
type sort int32

const (
	solidSort sort = iota
	looseSort      // not solid, and can be pushed
	sorts
)

const (
	squareShift = 3  // the side of a square in cells, as a power of two
	rollSide    = 64 // in squares: a power of two
	unlisted    = -1

	// maxInList is the most bodies in a list that searches look at. They find nothing in a longer
	// one, or else a heap of bodies would take time by the square of its size.
	maxInList = 256
)

func squareOf(coordinate grid.Fixed) int { return coordinate.Floor() >> squareShift }

func listOf(of sort, x, y int) int32 {
	return int32(of)*rollSide*rollSide + int32(y&(rollSide-1)*rollSide+x&(rollSide-1))
}

// ForgetBodies is for when the Host has replaced all its bodies.
func (s *Space) ForgetBodies() {
	s.effort = effort{}
	r := &s.roll
	if r.filled {
		clear(r.firsts)
		clear(r.lengths)
		*r = roll{firsts: r.firsts, lengths: r.lengths, entries: r.entries[:0]}
	}
}

// DoubtBodies is for when any body may have been moved by other means than this package's.
func (s *Space) DoubtBodies() { s.roll.stale = true }

// FileBodies begins a tick. From then on a clone has the same bodies in each list as its original.
func (s *Space) FileBodies() {
	if s.HasSolids {
		s.roll.fillIfStale(s.Host)
	}
}

// Unfile is for a body that has been retired.
func (s *Space) Unfile(b *Body) { s.refile(b) }

// refile notes where a body is.
func (s *Space) refile(b *Body) {
	if s.roll.filled {
		s.roll.fileIfMoved(b)
	}
}

// fileIfMoved stands apart from refile so that refile can be inlined.
func (r *roll) fileIfMoved(b *Body) {
	number := int(b.slot) + 1
	isKnown := number < len(r.entries) && r.entries[number].at == b.Pos && r.entries[number].id == b.id
	if !isKnown {
		r.file(b)
	}
}

// fillIfStale files every body of a host, unless they are filed as they move.
func (r *roll) fillIfStale(host Host) {
	if r.filled && !r.stale {
		return
	}
	if r.firsts == nil {
		r.lengths = make([]int32, sorts*rollSide*rollSide)
		r.firsts = make([]int32, sorts*rollSide*rollSide)
	}
	r.filled = true
	r.stale = false
	for slot := range host.Slots() {
		r.file(host.BodyIn(slot))
	}
}

// file puts a body in the list that it now belongs in.
func (r *roll) file(b *Body) {
	number := b.slot + 1
	for len(r.entries) <= int(number) {
		r.entries = append(r.entries, entry{list: unlisted})
	}
	list := r.admit(b)
	e := &r.entries[number]
	e.id = b.id
	e.at = b.Pos
	if list == e.list {
		return
	}
	if e.list != unlisted {
		r.unlink(e)
	}
	e.body = b
	e.list = list
	e.previous = 0
	if list != unlisted {
		e.next = r.firsts[list]
		r.entries[e.next].previous = number
		r.firsts[list] = number
		r.lengths[list]++
	}
}

// admit returns the list that a body belongs in, and widens searches enough to find it.
func (r *roll) admit(b *Body) int32 {
	if b.id == 0 {
		return unlisted
	}
	p := b.Physique
	of := looseSort
	if p.Solid {
		of = solidSort
	} else if p.Ghost || p.Immovable {
		return unlisted
	}
	r.reach[of] = grid.Vec{X: max(r.reach[of].X, p.Size.X), Y: max(r.reach[of].Y, p.Size.Y)}
	return listOf(of, squareOf(b.Pos.X), squareOf(b.Pos.Y))
}

func (r *roll) unlink(e *entry) {
	if e.previous == 0 {
		r.firsts[e.list] = e.next
	} else {
		r.entries[e.previous].next = e.next
	}
	r.entries[e.next].previous = e.previous
	r.lengths[e.list]--
}

// eachIn visits the live bodies of a sort that overlap an area. visit must not move any.
func (s *Space) eachIn(area Box, of sort, visit func(*Body)) {
	r := &s.roll
	r.fillIfStale(s.Host)
	reach := r.reach[of]
	left := squareOf(area.Min.X - reach.X/2 - 1)
	right := min(squareOf(area.Max.X+reach.X/2), left+rollSide-1)
	top := squareOf(area.Min.Y)
	bottom := min(squareOf(area.Max.Y+reach.Y), top+rollSide-1)
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			list := listOf(of, x, y)
			if r.lengths[list] > maxInList {
				continue
			}
			for number := r.firsts[list]; number != 0; number = r.entries[number].next {
				b := r.entries[number].body
				if b.Box().overlaps(area) {
					visit(b)
				}
			}
		}
	}
}
