package ways

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/halfcell/halfcell/grid"
)

// board is a ground from a picture: # is a wall, a digit a cost, o another walker, @ the goal and m the walker.
type board struct {
	*Ground
	rows         []string
	goal, walker grid.Point
}

func newBoard(picture string, diagonals bool) *board {
	b := &board{rows: strings.Fields(picture)}
	b.Ground = NewGround(grid.Pt(len(b.rows[0]), len(b.rows)), diagonals)
	for y, row := range b.rows {
		for x, key := range row {
			cell := grid.Pt(x, y)
			b.Set(cell, 1)
			switch {
			case key == '#':
				b.Set(cell, Blocked)
			case key == '@':
				b.goal = cell
			case key == 'm':
				b.walker = cell
			case key >= '1' && key <= '9':
				b.Set(cell, uint8(key-'0'))
			}
		}
	}
	return b
}

func (b *board) IsTaken(cell grid.Point) bool { return cell == b.goal || b.rows[cell.Y][cell.X] == 'o' }

// walk takes steps until there is none, and returns the picture with * on each cell that was entered.
func (b *board) walk(t *testing.T, step func(from grid.Point) grid.Point) string {
	rows := slices.Clone(b.rows)
	for at := b.walker; step(at) != (grid.Point{}); {
		at = at.Add(step(at))
		if rows[at.Y][at.X] == '*' {
			t.Fatalf("came to %v twice:\n%s", at, strings.Join(rows, "\n"))
		}
		rows[at.Y] = rows[at.Y][:at.X] + "*" + rows[at.Y][at.X+1:]
	}
	return strings.Join(rows, " ")
}

func TestTowards(t *testing.T) {
	for _, c := range []struct {
		name        string
		diagonals   bool
		board, want string
	}{
		{"straight", true, "...... m....@ ......", "...... m***** ......"},
		{"round a wall", true, "m#@ .#. ...", "m#* *#* .*."},
		{"not between two walls", true, "m# #@", "m# #@"},
		{"round deep water", true, "m9@ ...", "m9* .*."},
		{"through shallow water", false, "m2@ ...", "m** ..."},
		{"round a walker", true, "..... m.o.@ #####", "..*.. m*o** #####"},
		{"round a row of walkers", false, "...... ..o... m.o..@ ..o... ######", ".****. .*o.** m*o..* ..o... ######"},
		{"up to a queue", true, "m..oo@", "m**oo@"},
		{"to the last free side", true, ".oo. mo@. .oo. ....", ".oo. mo*. *oo* .**."},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := newBoard(c.board, c.diagonals)
			var s Search
			s.Start(b.Ground, b.goal)
			got := b.walk(t, func(from grid.Point) grid.Point { return s.Towards(from, b.goal, b) })
			if got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestAway(t *testing.T) {
	for _, c := range []struct{ name, board, want string }{
		{"to the end of a passage", "@m...", "@m***"},
		{"not into another", "@m.o.", "@m*o."},
		{"past the threat, not into the corner", "" +
			"m.....######################## ..@...######################## ......######################## " +
			"......######################## ..............................", "" +
			"m.....######################## *.@...######################## *.....######################## " +
			".*....######################## ..****************************"},
		{"no further than is safe", "@" + strings.Repeat(".", 37) + "m....", "@" + strings.Repeat(".", 37) + "m**.."},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := newBoard(c.board, true)
			var atlas Atlas
			atlas.Reset(b.Ground)
			got := b.walk(t, func(from grid.Point) grid.Point { return atlas.From(b.goal).Away(from, b) })
			if got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func randomBoard(rng *rand.Rand, size grid.Point, keys string) *board {
	var picture strings.Builder
	for range size.Y {
		for range size.X {
			picture.WriteByte(keys[rng.IntN(len(keys))])
		}
		picture.WriteByte(' ')
	}
	return newBoard(picture.String(), size.X%4 == 0)
}

func (b *board) anyCell(rng *rand.Rand) grid.Point {
	return grid.Pt(rng.IntN(b.size.X), rng.IntN(b.size.Y))
}

// backwards describes a ground to gruid, for a search that goes from the goal to the walker.
type backwards struct {
	*Ground
	list []gruid.Point
}

func (b *backwards) Cost(from, _ gruid.Point) int {
	return int(max(b.costs[b.placeOf(grid.Point(from))], 1))
}

func (b *backwards) isOpen(cell grid.Point) bool {
	return b.has(cell) && b.costs[b.placeOf(cell)] != Blocked
}

func (b *backwards) Neighbors(p gruid.Point) []gruid.Point {
	b.list = b.list[:0]
	for _, way := range directions[:b.allowed] {
		to := grid.Point(p).Add(way)
		hasRoom := b.isOpen(grid.Pt(to.X, p.Y)) || b.isOpen(grid.Pt(p.X, to.Y))
		if b.isOpen(to) && hasRoom {
			b.list = append(b.list, gruid.Point(to))
		}
	}
	return b.list
}

func TestDistancesAndPathsAgreeWithDijkstra(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var s Search
	for range 200 {
		b := randomBoard(rng, grid.Pt(20+2*rng.IntN(2), 12), "......###29")
		s.Start(b.Ground, b.anyCell(rng))
		s.asFarAs(anyDistance) // so that the ground has exits that the changes must drop
		for _, cost := range []uint8{Blocked, Blocked, Blocked, 1, 1, 255} {
			b.Set(b.anyCell(rng), cost)
		}
		goals := []grid.Point{b.anyCell(rng), b.anyCell(rng)}
		if goals[0] == goals[1] {
			continue
		}
		const far = 1 << 20
		slow := paths.NewPathRange(gruid.NewRange(0, 0, b.size.X, b.size.Y))
		slow.DijkstraMap(&backwards{Ground: b.Ground}, []gruid.Point{gruid.Point(goals[0]), gruid.Point(goals[1])}, far)
		s.Start(b.Ground, goals...)
		for range 30 {
			from := b.anyCell(rng)
			want := slow.DijkstraMapAt(gruid.Point(from))
			if want > far {
				want = NoWay
			}
			cost := 0
			for _, cell := range s.AppendPath(nil, from, goals[0]) {
				cost += int(s.costOf(b.placeOf(cell)))
			}
			if s.Distance(from) != want || cost != max(want, 0) {
				t.Fatalf("from %v: distance %d and a path of %d, want %d", from, s.Distance(from), cost, want)
			}
		}
	}
}

func TestNoAnswerDependsOnEarlierQuestions(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var used Atlas
	for range 10 {
		b := randomBoard(rng, grid.Pt(60+2*rng.IntN(2), 8), "........##oo3")
		used.Reset(b.Ground)
		for range 300 {
			from := b.anyCell(rng)
			b.goal = grid.Pt(rng.IntN(mostPages+8), 4)
			var fresh Atlas
			fresh.Reset(b.Ground)
			got := [...]grid.Point{used.To(b.goal).Towards(from, b.goal, b), used.From(b.goal).Away(from, b)}
			want := [...]grid.Point{fresh.To(b.goal).Towards(from, b.goal, b), fresh.From(b.goal).Away(from, b)}
			if got != want {
				t.Fatalf("from %v to %v: a used atlas gives %v, and a fresh one %v", from, b.goal, got, want)
			}
		}
	}
}

func TestNoWalkerGoesToAndFroAmongOthersWhoStandStill(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		b := randomBoard(rng, grid.Pt(20+2*rng.IntN(2), 10), "..........##ooo3")
		b.goal, b.walker = b.anyCell(rng), b.anyCell(rng)
		var atlas Atlas
		atlas.Reset(b.Ground)
		b.walk(t, func(from grid.Point) grid.Point { return atlas.To(b.goal).Towards(from, b.goal, b) })
		b.walk(t, func(from grid.Point) grid.Point { return atlas.From(b.goal).Away(from, b) })
	}
}

// BenchmarkWholeMap compares a Search with gruid's map of distances, on the same 200x200 cells.
func BenchmarkWholeMap(b *testing.B) {
	ground := randomBoard(rand.New(rand.NewPCG(1, 1)), grid.Pt(200, 200), "........##3").Ground
	goal := grid.Pt(100, 100)
	b.Run("Search", func(b *testing.B) {
		var s Search
		for b.Loop() {
			s.Start(ground, goal)
			s.asFarAs(anyDistance)
		}
	})
	b.Run("gruid", func(b *testing.B) {
		slow := paths.NewPathRange(gruid.NewRange(0, 0, 200, 200))
		described := &backwards{Ground: ground}
		for b.Loop() {
			slow.DijkstraMap(described, []gruid.Point{gruid.Point(goal)}, anyDistance-1)
		}
	})
}
