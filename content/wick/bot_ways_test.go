package wick_test

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

type direction struct {
	action string
	by     grid.Point
}

var directions = []direction{
	{"left", grid.Pt(-1, 0)}, {"right", grid.Pt(1, 0)}, {"up", grid.Pt(0, -1)}, {"down", grid.Pt(0, 1)},
	{"up_left", grid.Pt(-1, -1)}, {"up_right", grid.Pt(1, -1)},
	{"down_left", grid.Pt(-1, 1)}, {"down_right", grid.Pt(1, 1)},
}

func stepsBetween(a, b grid.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

func (v *view) stepsTo(at grid.Point) int { return stepsBetween(v.hero, at) }

// canStep reports whether the cell beside another is known to be free.
func (v *view) canStep(from, to grid.Point) bool {
	if !v.cell(to).isOpen || slices.Contains(v.fires, to) {
		return false
	}
	hasRoom := v.cell(grid.Pt(from.X, to.Y)).isOpen || v.cell(grid.Pt(to.X, from.Y)).isOpen
	return hasRoom && !slices.ContainsFunc(v.foes, func(f foe) bool { return f.at == to })
}

// wayTo returns the cells of the shortest known way to a goal, without the hero's own. It is empty
// if the hero is there, or knows no way.
func (v *view) wayTo(isGoal func(grid.Point) bool) []grid.Point {
	cameFrom := make([]grid.Point, len(v.cells)) // zero is a corner of the floor, where no way goes
	index := func(at grid.Point) int { return at.Y*v.size.X + at.X }
	cameFrom[index(v.hero)] = v.hero
	for queue := []grid.Point{v.hero}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if isGoal(at) {
			var way []grid.Point
			for ; at != v.hero; at = cameFrom[index(at)] {
				way = append(way, at)
			}
			slices.Reverse(way)
			return way
		}
		for _, d := range directions {
			next := at.Add(d.by)
			if v.canStep(at, next) && cameFrom[index(next)] == (grid.Point{}) {
				cameFrom[index(next)] = at
				queue = append(queue, next)
			}
		}
	}
	return nil
}

func (v *view) wayBeside(goal grid.Point) []grid.Point {
	return v.wayTo(func(at grid.Point) bool { return stepsBetween(at, goal) <= 1 })
}

// neighbour returns a cell beside another that was last seen as a tile. For "" that is never.
func (v *view) neighbour(at grid.Point, tile string) (found grid.Point, exists bool) {
	for _, d := range directions {
		if v.cell(at.Add(d.by)).tile == tile {
			return at.Add(d.by), true
		}
	}
	return grid.Point{}, false
}

func (v *view) wayBesideTile(tile string) []grid.Point {
	return v.wayTo(func(at grid.Point) bool {
		_, exists := v.neighbour(at, tile)
		return exists
	})
}

// step presses the key for a cell beside the hero, to walk there or to strike.
func (b *bot) step(to grid.Point) bool {
	index := slices.IndexFunc(directions, func(d direction) bool { return b.hero.Add(d.by) == to })
	b.press(directions[index].action)
	return true
}

// walk takes the first step of a way, or waits if a blow is about to fall there.
func (b *bot) walk(way []grid.Point) bool {
	if len(way) == 0 {
		return false
	}
	if slices.Contains(b.redCells, way[0]) && !b.isBumper {
		b.press("wait")
		return true
	}
	return b.step(way[0])
}

// travel clicks on the end of a way. If the hero will not set out, it takes a step by hand.
func (b *bot) travel(way []grid.Point) bool {
	b.click(way[len(way)-1])
	return b.look().turn > b.turn || b.walk(way)
}
