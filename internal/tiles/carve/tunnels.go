package carve

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Tunnels returns the solid cells to dig so that the regions become one, by the shortest tunnels
// that will do. It digs only where canDig allows, and never the ground's rim. If that is not
// enough it joins what it can. A cell may be listed twice.
//
// Every region grows into the rock at once. Where two meet there could be a tunnel, and the
// shortest of those that join something new are dug. That is Kruskal's method.
func (r *Regions) Tunnels(canDig func(grid.Point) bool) []grid.Point {
	if r.Count() < 2 {
		return nil
	}
	s := r.survey(canDig)
	joined := newGroups(r.Count() + 1)
	var dug []grid.Point
	for _, m := range s.meetings() {
		if joined.merge(s.owner[m.a], s.owner[m.b]) {
			dug = s.appendWayHome(dug, m.a)
			dug = s.appendWayHome(dug, m.b)
		}
	}
	return dug
}

// survey holds, for each cell by its index, the way through the rock to the nearest region.
type survey struct {
	width int32
	owner []int32 // that region, or 0 if no tunnel can come here
	depth []int32 // how many solid cells the way has, this one included
	back  []int32 // the next cell of the way
}

func (s *survey) cell(index int32) grid.Point { return grid.Pt(int(index%s.width), int(index/s.width)) }

func (r *Regions) survey(canDig func(grid.Point) bool) *survey {
	s := &survey{
		width: int32(r.bounds.Dx()),
		owner: slices.Clone(r.numbers),
		depth: make([]int32, len(r.numbers)),
		back:  make([]int32, len(r.numbers)),
	}
	queue := make([]int32, 0, len(r.numbers))
	for i, number := range r.numbers {
		if number != 0 {
			queue = append(queue, int32(i))
		}
	}
	inside := r.bounds.Inset(1)
	for head := 0; head < len(queue); head++ {
		from := queue[head]
		for _, step := range [...]grid.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			cell := s.cell(from).Add(step)
			to := int32(cell.Y)*s.width + int32(cell.X)
			if !cell.In(inside) || s.owner[to] != 0 || !canDig(cell) {
				continue
			}
			s.owner[to] = s.owner[from]
			s.depth[to] = s.depth[from] + 1
			s.back[to] = from
			queue = append(queue, to)
		}
	}
	return s
}

// meeting is two cells, side by side or one above the other, whose nearest regions differ.
type meeting struct{ a, b int32 }

// meetings returns them all, those with the shortest tunnels first.
func (s *survey) meetings() []meeting {
	var all []meeting
	meet := func(a, b int32) {
		if s.owner[a] != 0 && s.owner[b] != 0 && s.owner[a] != s.owner[b] {
			all = append(all, meeting{a, b})
		}
	}
	for i := range int32(len(s.owner)) {
		if i%s.width > 0 {
			meet(i-1, i)
		}
		if i >= s.width {
			meet(i-s.width, i)
		}
	}
	length := func(m meeting) int { return int(s.depth[m.a] + s.depth[m.b]) }
	slices.SortStableFunc(all, func(m, n meeting) int { return length(m) - length(n) })
	return all
}

// appendWayHome appends the solid cells from one to its nearest region.
func (s *survey) appendWayHome(cells []grid.Point, from int32) []grid.Point {
	for ; s.depth[from] > 0; from = s.back[from] {
		cells = append(cells, s.cell(from))
	}
	return cells
}

// groups says which numbers have been merged. Each leads to another of its group, or to itself if
// it is the group's leader.
type groups []int32

func newGroups(count int) groups {
	g := make(groups, count)
	for i := range g {
		g[i] = int32(i)
	}
	return g
}

func (g groups) leader(n int32) int32 {
	for g[n] != n {
		g[n] = g[g[n]] // so that the next search is shorter
		n = g[n]
	}
	return n
}

// merge makes one group of those of two numbers, and reports whether they were apart.
func (g groups) merge(a, b int32) bool {
	a, b = g.leader(a), g.leader(b)
	g[a] = b
	return a != b
}
