package nightshift_test

import (
	"container/heap"
	"flag"
	"os"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

var remake = flag.Bool("remake", false, "search for the routes again, and write their replays")

// A route is a list of legs, each of which adds to a replay.
type leg func(*pilot)

// pilot plays the game, and records what it does.
type pilot struct {
	*testing.T
	game *play.Game
	run  *halfcell.Headless
	tape *input.Replay
	// inferred is Buttons.Inferred: 100 plays as in a terminal with no key releases.
	inferred uint8
}

func (p *pilot) step(held input.Actions, events ...input.Event) {
	if err := p.run.Step(input.State{Buttons: input.Buttons{Held: held, Inferred: p.inferred}, Events: events}); err != nil {
		p.Fatal(err)
	}
}

// hold is a leg that holds actions for some ticks, and then lets go.
func hold(ticks int, actions ...input.Action) leg {
	return func(p *pilot) {
		for range ticks {
			p.step(input.SetOf(actions...))
		}
		p.step(0)
	}
}

// keys is a leg that types, slowly enough for any program.
func keys(typed ...input.Key) leg {
	return func(p *pilot) {
		for _, key := range typed {
			hold(30)(p)
			p.step(0, input.Press(key, 0))
		}
	}
}

// strideTicks is how long the search holds each choice. No route so needs a press to be
// timed more finely than a tenth of a second.
const strideTicks = 6

// attempt is a state that the search has reached.
type attempt struct {
	world  *world.World
	held   input.Actions
	before *attempt
	ticks  int
	cost   int
}

type frontier []*attempt

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].cost < f[j].cost }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(a any)        { *f = append(*f, a.(*attempt)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// stand is a leg that searches the simulation for a way to stand on a cell unhurt.
func stand(x, y int) leg {
	return func(p *pilot) {
		var strides []input.Actions
		for a := p.search(grid.Pt(x, y)); a.before != nil; a = a.before {
			strides = append([]input.Actions{a.held}, strides...)
		}
		for _, held := range strides {
			for range strideTicks {
				p.step(held)
			}
		}
	}
}

func (p *pilot) search(goal grid.Point) *attempt {
	const mostAttempts = 40_000
	left, right, jump := input.SetOf(input.Left), input.SetOf(input.Right), input.SetOf(input.Jump)
	type place struct {
		cell, speed grid.Point
		state       string
		jumping     bool
		second      int // so that waiting for a lift is not the same as never having waited
	}
	seen := map[place]bool{}
	health, _ := p.game.World().Counter("health")
	open := &frontier{{world: p.game.World().Clone()}}
	for open.Len() > 0 && len(seen) < mostAttempts {
		from := heap.Pop(open).(*attempt)
		for _, held := range []input.Actions{right, right | jump, left, left | jump, 0, jump, input.SetOf(input.Up)} {
			w, buttons := from.world.Clone(), input.Buttons{Held: from.held, Inferred: p.inferred}
			for range strideTicks {
				buttons = buttons.Next(held)
				w.Tick(buttons)
			}
			hero, next := w.Hero(), &attempt{world: w, held: held, before: from, ticks: from.ticks + strideTicks}
			gap := hero.Pos.Cell().Sub(goal)
			at := place{hero.Pos.Cell(), hero.Vel.Cell().Div(8), w.StateName(hero), held&jump != 0, next.ticks / (2 * grid.TickRate)}
			if now, _ := w.Counter("health"); now < health || seen[at] {
				continue
			}
			if hero.Grounded() && gap.Y == 0 && max(gap.X, -gap.X) <= 2 && held&jump == 0 {
				return next
			}
			if seen[at], next.cost = true, next.ticks+4*max(gap.X, -gap.X)+10*max(gap.Y, -gap.Y); held&jump != 0 {
				next.cost += strideTicks // it runs where it can
			}
			heap.Push(open, next)
		}
		from.world = nil
	}
	p.Fatalf("no way from %v to %v", p.game.World().Hero().Pos, goal)
	return nil
}

// record plays a route and writes its replay.
func record(t *testing.T, file string, inferred uint8, route []leg) {
	p := &pilot{T: t, tape: &input.Replay{}, inferred: inferred}
	p.game, p.run = start(t, play.Options{SkipTitle: true, Record: p.tape})
	for _, leg := range route {
		leg(p)
	}
	if err := p.game.Close(); err != nil {
		t.Fatal(err)
	}
	// Without hashes the replay outlives a change that leaves its route alone.
	steps := p.tape.Steps
	p.tape.Content = ""
	for i := range steps {
		steps[i].Hash = 0
	}
	steps[len(steps)-1].Held |= input.SetOf(input.Down) // a line on the last tick, to mark the end
	if err := os.WriteFile(file, p.tape.Format(input.DefaultBindings().Names()), 0o666); err != nil {
		t.Fatal(err)
	}
}
