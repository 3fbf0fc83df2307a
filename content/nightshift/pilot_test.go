package nightshift_test

import (
	"container/heap"
	"os"
	"slices"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
)

// pilot plays the game from its title, and records what its fingers do.
type pilot struct {
	*testing.T
	game     *player.Player
	run      *halfcell.Headless
	terminal terminal
	runOn    sim.RunOn // in step with the game's own, for the search to start from
	tape     input.Replay
	ticks    int
	greedy   bool // it picks up whatever lies along its way
}

func newPilot(t *testing.T, term terminal) *pilot {
	p := &pilot{T: t, terminal: term}
	p.game, p.run = start(t, player.Options{})
	err := p.run.Step(input.State{Events: []input.Event{input.Press(input.KeyEnter, 0)}})
	if err != nil || p.game.World() == nil {
		t.Fatalf("Enter on the title screen did not start the game: %v", err)
	}
	return p
}

func (p *pilot) step(down input.Actions, typed ...input.Event) {
	p.tape.Record(p.ticks, input.State{Buttons: input.Buttons{Held: down}, Events: typed}, 0)
	p.ticks++
	in, w := p.terminal.tick(down, typed), p.game.World()
	before := w.Ticks()
	p.runOn.Steer(w, in.Buttons)
	err := p.run.Step(in)
	if err != nil {
		p.Fatal(err)
	}
	if *remake && w.StateName(w.Hero()) == "hurt" { // or the rest of the search would be wasted
		p.Fatalf("the hero is hurt at %v:\n%s", w.Hero().Pos, p.run.Screen())
	}
	if w.Ticks() == before { // a talk or a menu has the keys
		p.runOn = sim.RunOn{}
	}
}

func (p *pilot) write(file string) {
	p.step(input.SetOf(input.Down)) // a line on the last tick, to mark the end
	err := os.WriteFile(file, p.tape.Format(input.DefaultBindings().Names()), 0o666)
	if err != nil {
		p.Fatal(err)
	}
}

func counter(w *sim.World, name string) int {
	value, _ := w.Counter(name)
	return int(value)
}

// strideTicks is how long the search holds each choice.
const strideTicks = 6

// goal says how far a state is from what is wanted, in ticks or so, and whether it is there.
type goal func(w *sim.World, ticks int) (left int, done bool)

// attempt is a state that the search has reached.
type attempt struct {
	world    *sim.World
	terminal terminal
	runOn    sim.RunOn
	down     input.Actions
	before   *attempt
	ticks    int
	effort   int // in ticks: it runs where it can, and stands where it need not move
	rank     int
}

type frontier []*attempt

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].rank < f[j].rank }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(a any)        { *f = append(*f, a.(*attempt)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// choices returns what the fingers may do next.
func choices(w *sim.World) []input.Actions {
	left, right, jump := input.SetOf(input.Left), input.SetOf(input.Right), input.SetOf(input.Jump)
	up, down := input.SetOf(input.Up), input.SetOf(input.Down)
	all := []input.Actions{0, right, left, right | jump, left | jump, jump}
	hero := w.Hero()
	switch {
	case w.StateName(hero) == "swim":
		return append(all, down, down|right, down|left)
	case w.StateName(hero) == "glide":
		return []input.Actions{0, right, left, jump}
	case w.StateName(hero) == "climb" || hero.Grounded():
		return append(all, up, down)
	}
	return all
}

// tickAsPlayed runs a tick with what the player makes of the terminal's buttons.
func tickAsPlayed(w *sim.World, runOn *sim.RunOn, in input.Buttons) {
	held, inferred := runOn.Steer(w, in)
	buttons := w.Buttons().Next(held)
	buttons.Inferred = inferred
	w.Tick(buttons)
}

// isSafe reports whether the hero can let go of the keys for a moment and not be hurt.
func isSafe(w *sim.World) bool {
	w = w.Clone()
	for range 3 * strideTicks {
		w.Tick(w.Buttons().Next(0))
		if w.StateName(w.Hero()) == "hurt" {
			return false
		}
	}
	return true
}

// seek searches the simulation for a way to a goal without being hurt, and takes it.
func (p *pilot) seek(what string, wanted goal) {
	var strides []input.Actions
	for a := p.search(what, wanted); a.before != nil; a = a.before {
		strides = append(strides, a.down)
	}
	for _, down := range slices.Backward(strides) {
		for range strideTicks {
			p.step(down)
		}
	}
}

func (p *pilot) search(what string, wanted goal) *attempt {
	const mostAttempts = 25_000
	type place struct {
		cell, speed grid.Point
		state       string
		down        input.Actions
		left        int
		second      int // so that waiting for a lift is not the same as never having waited
	}
	seen, here := map[place]bool{}, p.game.World()
	open := &frontier{{world: here.Clone(), terminal: p.terminal, runOn: p.runOn}}
	for open.Len() > 0 && len(seen) < mostAttempts {
		from := heap.Pop(open).(*attempt)
		for _, down := range choices(from.world) {
			next := &attempt{world: from.world.Clone(), terminal: from.terminal.fork(), down: down, before: from, ticks: from.ticks + strideTicks, effort: from.effort}
			next.runOn = from.runOn
			w := next.world
			for range strideTicks {
				tickAsPlayed(w, &next.runOn, next.terminal.tick(down, nil).Buttons)
			}
			if counter(w, "health") < counter(from.world, "health") || w.StateName(w.Hero()) == "hurt" {
				continue
			}
			left, done := wanted(w, next.ticks)
			if done && !down.Has(input.Jump) && !next.runOn.IsRunning(w) && isSafe(w) {
				return next
			}
			at := place{w.Hero().Pos.Cell(), w.Hero().Vel.Cell().Div(8), w.StateName(w.Hero()), down, left, next.ticks / grid.TickRate}
			if down == 0 && w.Hero().Grounded() {
				at.second = -next.ticks
			}
			if seen[at] {
				continue
			}
			pressed := down &^ from.down
			if pressed.Has(input.Jump) {
				next.effort += 2 * strideTicks
			} else if pressed != 0 {
				next.effort++
			}
			seen[at], next.rank = true, next.ticks+next.effort+left
			heap.Push(open, next)
		}
		from.world, from.terminal = nil, nil
	}
	p.Fatalf("in %s there is no way from %v to %s; %d states were tried:\n%s", here.LevelName(), here.Hero().Pos, what, len(seen), p.run.Screen())
	return nil
}
