package crowd

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/player/ghosts"
)

const (
	// sortEvery is how old a room's list may be.
	sortEvery = 250 * time.Millisecond
	// mostSearched bounds a search, which is otherwise slow when a throng stands in one column.
	mostSearched = 256
)

// room is the members who are in one place.
type room struct {
	address address

	mu       sync.Mutex
	members  map[*Member]struct{}
	byColumn []position // of those that could be seen when it was sorted
	nextSort time.Duration
}

// position is where a member was.
type position struct {
	member *Member
	cell   grid.Point
}

// neighbour is a member, and its distance from another.
type neighbour struct {
	member   *Member
	distance int
}

func (r *room) add(m *Member) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.members[m] = struct{}{}
}

// remove returns the number of members that are left.
func (r *room) remove(m *Member) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.members, m)
	return len(r.members)
}

func (r *room) sort(now time.Duration) {
	r.nextSort = now + sortEvery
	clear(r.byColumn)
	r.byColumn = r.byColumn[:0]
	for m := range r.members {
		pose, isThere := m.poseIn(r, now)
		if isThere {
			r.byColumn = append(r.byColumn, position{member: m, cell: pose.At.Cell()})
		}
	}
	// Ties go by age, so that those who stand together keep seeing the same few.
	slices.SortFunc(r.byColumn, func(a, b position) int {
		return cmp.Or(cmp.Compare(a.cell.X, b.cell.X), cmp.Compare(a.member.id, b.member.id))
	})
}

// nearest fills an empty list with the members who are nearest to one, nearest first.
func (r *room) nearest(list []neighbour, self *Member, now time.Duration) []neighbour {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now >= r.nextSort {
		r.sort(now)
	}
	from := self.last.pose.At.Cell()
	all := r.byColumn
	right, _ := slices.BinarySearchFunc(all, from.X, func(p position, x int) int { return cmp.Compare(p.cell.X, x) })
	left := right - 1
	for range min(len(all), mostSearched) {
		var next position
		if left < 0 || right < len(all) && all[right].cell.X-from.X <= from.X-all[left].cell.X {
			next = all[right]
			right++
		} else {
			next = all[left]
			left--
		}
		columnsAway := distance(from, grid.Pt(next.cell.X, from.Y))
		if len(list) == ghosts.Most && columnsAway >= list[len(list)-1].distance {
			break // all the rest are further still
		}
		if next.member != self {
			list = insert(list, neighbour{member: next.member, distance: distance(from, next.cell)})
		}
	}
	return list
}

// insert puts a neighbour in its place in a list, and drops the furthest if that makes too many.
func insert(list []neighbour, n neighbour) []neighbour {
	at := len(list)
	for at > 0 && list[at-1].distance > n.distance {
		at--
	}
	list = slices.Insert(list, at, n)
	return list[:min(len(list), ghosts.Most)]
}

// distance returns the square of the distance between two cells. A row counts as two columns.
func distance(a, b grid.Point) int {
	across, down := a.X-b.X, (a.Y-b.Y)*2
	return across*across + down*down
}
