package nightshift_test

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// A route is a list of legs, each of which adds to a replay.
type leg func(*pilot)

func route(legs ...leg) leg {
	return func(p *pilot) {
		for _, leg := range legs {
			leg(p)
		}
	}
}

// aside is a part of a route that only a greedy pilot takes.
func aside(legs ...leg) leg {
	return func(p *pilot) {
		if p.greedy {
			route(legs...)(p)
		}
	}
}

// ifGreedy is one leg for a greedy pilot, who comes later, and another for the rest.
func ifGreedy(greedy, direct leg) leg {
	return func(p *pilot) {
		if p.greedy {
			greedy(p)
		} else {
			direct(p)
		}
	}
}

// hold holds actions for some ticks, and then lets go.
func hold(ticks int, actions ...input.Action) leg {
	return func(p *pilot) {
		for range ticks {
			p.step(input.SetOf(actions...))
		}
		p.step(0)
	}
}

// use presses use, and waits for a door's fade.
func use(p *pilot) { route(hold(1, input.Use), hold(40))(p) }

// press types a key, slowly enough for any program.
func press(key input.Key, mod input.Mod) leg {
	return func(p *pilot) {
		hold(14)(p)
		p.step(0, input.Press(key, mod))
	}
}

// typing types text, in which < > ^ and _ stand for the arrows.
func typing(text string) leg {
	arrows := map[rune]input.Key{'<': input.KeyLeft, '>': input.KeyRight, '^': input.KeyUp, '_': input.KeyDown}
	return func(p *pilot) {
		for _, r := range text {
			if key, ok := arrows[r]; ok {
				press(key, 0)(p)
			} else {
				press(input.Key(r), 0)(p)
			}
		}
	}
}

// logIn uses a console, and steps away from it.
func logIn(legs ...leg) leg {
	return route(use, route(legs...), hold(60), press(input.KeyEsc, 0), hold(20))
}

// listen reads a talk to its end, if one has begun.
func listen(p *pilot) {
	for w := p.game.World(); counter(w, "finished") == 0; {
		before := w.Ticks()
		hold(50)(p)
		if w.Ticks() > before+50 {
			return
		}
		hold(1, input.Fire)(p)
	}
}

// ticksApart overestimates the time between two cells, which makes the search bold.
func ticksApart(a, b grid.Point) int {
	gap := a.Sub(b)
	return 4*max(gap.X, -gap.X) + 10*max(gap.Y, -gap.Y)
}

// pickups returns the sparks and seeds on the way to a cell, nearest first.
func pickups(w *sim.World, to grid.Point) (found []sim.ID) {
	from := w.Hero().Pos.Cell()
	way := grid.Rect{Min: grid.Pt(min(from.X, to.X)-2, min(from.Y, to.Y)-8), Max: grid.Pt(max(from.X, to.X)+3, max(from.Y, to.Y)+1)}
	for a := range w.Actors() {
		if w.StateName(a) == "waiting" && a.Pos.Cell().In(way) {
			found = append(found, a.ID())
		}
	}
	slices.SortFunc(found, func(a, b sim.ID) int {
		return ticksApart(w.Actor(a).Pos.Cell(), from) - ticksApart(w.Actor(b).Pos.Cell(), from)
	})
	return found
}

// reach goes to a cell, where the hero must be in one of some states.
func reach(x, y int, states ...string) leg {
	return func(p *pilot) {
		to := grid.Pt(x, y)
		lowest := max(y, p.game.World().Hero().Pos.Y.Floor()) + 4 // it is seldom worth going lower
		var wanted []sim.ID
		if p.greedy {
			wanted = pickups(p.game.World(), to)
		}
		p.seek(fmt.Sprint(to), func(w *sim.World, _ int) (left int, done bool) {
			const perPickup, fallen = 200, 10_000
			hero := w.Hero()
			at, gap := hero.Pos.Cell(), hero.Pos.Cell().Sub(to)
			for _, id := range wanted {
				a := w.Actor(id)
				if a != nil && w.StateName(a) == "waiting" {
					left, at = left+perPickup+ticksApart(at, a.Pos.Cell()), a.Pos.Cell()
				}
			}
			if hero.Pos.Y.Floor() > lowest {
				left += fallen
			}
			there := max(gap.X, -gap.X) <= 2 && (gap.Y == 0 || !hero.Grounded() && max(gap.Y, -gap.Y) <= 1)
			return left + ticksApart(at, to), left == 0 && there && slices.Contains(states, w.StateName(hero))
		})
	}
}

// walk stands on each of some cells in turn, given as x and y.
func walk(cells ...int) leg {
	return func(p *pilot) {
		for i := 0; i < len(cells); i += 2 {
			reach(cells[i], cells[i+1], "run")(p)
		}
	}
}

func swim(x, y int) leg { return reach(x, y, "swim") }
func soar(x, y int) leg { return reach(x, y, "glide") }

// rest stops on a cell.
func rest(x, y int) leg {
	return func(p *pilot) {
		walk(x, y)(p)
		p.seek("a stop", func(w *sim.World, _ int) (int, bool) {
			off := ticksApart(w.Hero().Pos.Cell(), grid.Pt(x, y))
			return off, off <= 12 && w.Hero().Vel == grid.Vec{} && w.Buttons().Held == 0
		})
	}
}

// endure keeps out of harm's way until something is so.
func endure(what string, done func(*sim.World) bool) leg {
	return func(p *pilot) {
		p.seek(what, func(w *sim.World, ticks int) (int, bool) { return -2 * ticks, done(w) })
	}
}

// ride waits for the lift that calls at one cell, and takes it to another.
func ride(x, y, toX, toY int) leg {
	liftAt := func(x, y int) func(*sim.World) bool {
		return func(w *sim.World) bool {
			for a := range w.Actors() {
				if ticksApart(a.Pos.Cell(), grid.Pt(x, y)) <= 10 && w.Inspect(a).Kind == "lift" {
					return true
				}
			}
			return false
		}
	}
	aboard := func(w *sim.World) bool { return liftAt(toX, toY)(w) && w.Hero().Pos.Y.Floor() < toY+1 }
	// The pilot may have to dodge while it waits, but must be back in time to board.
	await := func(p *pilot) {
		stop := p.game.World().Hero().Pos.Cell()
		endure("a lift's leaving", liftAt(toX, toY))(p)
		p.seek("a lift", func(w *sim.World, ticks int) (int, bool) {
			off := ticksApart(w.Hero().Pos.Cell(), stop)
			return off - 2*ticks, off <= 20 && liftAt(x, y)(w)
		})
	}
	return route(await, walk(x, y-1), endure("a lift's other end", aboard))
}

// catchLift gets on to the lift that runs up a column, wherever it is, and takes it to a row. It is
// for a place where the flood leaves no time to wait.
func catchLift(x, toY int) leg {
	return func(p *pilot) {
		p.seek("a passing lift", func(w *sim.World, _ int) (int, bool) {
			at := w.Hero().Pos.Cell()
			return ticksApart(at, grid.Pt(x, at.Y)), w.Hero().Carrier != 0
		})
		endure("a lift's top", func(w *sim.World) bool { return w.Hero().Carrier != 0 && w.Hero().Pos.Y.Floor() < toY })(p)
	}
}

// fist returns the Foreman's fist that is in a state, or nil.
func fist(w *sim.World, state string) *sim.Actor {
	for _, name := range []string{"left_fist", "right_fist"} {
		a := w.Named(name)
		if w.StateName(a) == state {
			return a
		}
	}
	return nil
}

// pressTheButton lets the Foreman miss, rides his fist up, and lands on his hat.
func pressTheButton(p *pilot) {
	fuses := counter(p.game.World(), "fuses")
	endure("a miss", func(w *sim.World) bool { return fist(w, "landed") != nil })(p)
	top := fist(p.game.World(), "landed").Pos.Cell().Sub(grid.Pt(0, 4))
	rest(top.X, top.Y)(p)
	endure("the ride", func(w *sim.World) bool { return w.Hero().Grounded() && w.Hero().Pos.Y.Floor() <= 13 })(p)
	p.seek("the button", func(w *sim.World, _ int) (int, bool) {
		return ticksApart(w.Hero().Pos.Cell(), grid.Pt(50, 9)), counter(w, "fuses") < fuses
	})
}
