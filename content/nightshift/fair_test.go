package nightshift_test

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// leap is a jump of the main path, from the ground, a ladder or a cable.
type leap struct {
	before   *sim.World      // earliest ticks before the press
	held     []input.Actions // from then until the landing
	from, to grid.Vec
	ends     string // the hero's state on landing
	glides   bool
}

// A press is tried this many ticks either side of the replay's.
const earliest, latest = 12, 12

func inAir(state string) bool {
	return slices.Contains([]string{"jump", "fall", "glide", "bounce", "sprung"}, state)
}

func mainPathLeaps(t *testing.T) (leaps []leap) {
	var held []input.Actions
	var pressed []int // indexes into held
	flying, was := false, ""
	playBack(t, "direct", &modernTerminal{}, func(w *sim.World) {
		state := w.StateName(w.Hero())
		held = append(held, w.Buttons().Held)
		if state == "jump" && !inAir(was) && was != "swim" && w.Buttons().Pressed.Has(input.Jump) {
			leaps, pressed, flying = append(leaps, leap{from: w.Hero().Pos}), append(pressed, len(held)-1), true
		} else if flying && !inAir(state) {
			l := &leaps[len(leaps)-1]
			l.to, l.ends, l.held, flying = w.Hero().Pos, state, held[pressed[len(pressed)-1]-earliest:], false
		}
		was = state
		if flying && state == "glide" {
			leaps[len(leaps)-1].glides = true
		}
	})
	tick := 0
	playBack(t, "direct", &modernTerminal{}, func(w *sim.World) {
		tick++
		if slices.Contains(pressed, tick+earliest) {
			leaps[slices.Index(pressed, tick+earliest)].before = w.Clone()
		}
	})
	return leaps
}

// lands reports whether pressing jump some ticks late, and then doing as hands says, gets the
// hero unhurt to where the leap ended.
func (l leap) lands(late int, hands func(w *sim.World, sincePress int) input.Actions) bool {
	const grace = 120 // ticks more than the replay took
	w, jump := l.before.Clone(), input.SetOf(input.Jump)
	for tick := range len(l.held) + late + grace {
		held := l.held[min(tick, earliest)]
		since := tick - earliest - late
		if since >= 0 {
			held = hands(w, since)
		} else if since == -1 || tick >= earliest {
			held &^= jump
		}
		w.Tick(w.Buttons().Next(held))
		state, gap := w.StateName(w.Hero()), w.Hero().Pos.Sub(l.to).Cell()
		if state == "hurt" {
			return false
		}
		rows := map[bool]int{false: 1, true: 4}[l.ends == "swing"]
		if tick > earliest+late+2 && state == l.ends && max(gap.X, -gap.X) <= 6 && max(gap.Y, -gap.Y) <= rows {
			return true
		}
	}
	return false
}

// window returns the most ticks in a row on which the press works, for a player who then either
// does what the replay did or holds jump and steers for the landing.
func (l leap) window() (most int) {
	const apexTicks = 24
	asRecorded := func(_ *sim.World, since int) input.Actions { return l.held[min(earliest+since, len(l.held)-1)] }
	steering := func(w *sim.World, since int) (held input.Actions) {
		gap := l.to.X - w.Hero().Pos.X
		if gap > grid.One {
			held = input.SetOf(input.Right)
		} else if gap < -grid.One {
			held = input.SetOf(input.Left)
		}
		hero := w.Hero()
		if w.StateName(hero) == "glide" && hero.Vel.Y < 0 && hero.Pos.Y > l.to.Y-grid.Int(5) {
			return 0 // a fan is lifting it
		}
		if l.glides && since == apexTicks {
			return held // to press again
		}
		return held | input.SetOf(input.Jump)
	}
	run := 0
	for late := 1 - earliest; late <= latest && most < strideTicks; late++ {
		run++
		if !l.lands(late, asRecorded) && !l.lands(late, steering) {
			run = 0
		}
		most = max(most, run)
	}
	return most
}

func TestEveryJumpOfTheMainPathWorksAcrossSixTicks(t *testing.T) {
	leaps := mainPathLeaps(t)
	if len(leaps) < 50 {
		t.Fatalf("only %d jumps were found", len(leaps))
	}
	for _, l := range leaps {
		ticks := l.window()
		if ticks < 6 {
			t.Errorf("%s: the jump from %v to %v works on %d ticks", l.before.LevelName(), l.from, l.to, ticks)
		}
	}
}

// TestHazardsGiveHalfASecondOfWarning watches the run that goes everywhere. Scrubbers and
// coolant are left out: they are always harmful, and always in sight.
func TestHazardsGiveHalfASecondOfWarning(t *testing.T) {
	warnings := map[string]string{ // the harmful state that follows each
		"drone priming": "watering", "moth stirring": "hunt", "weevil crouch": "leap", "snapper gape": "bite",
		"riveter heat": "wait", "vent sputter": "blow", "fist tremble": "slam", "fist poise": "sweep",
		"shock kindle": "run", "nut loose": "drop",
	}
	last, seen := map[sim.ID]sim.Report{}, map[string]bool{}
	playBack(t, "everything", &modernTerminal{}, func(w *sim.World) {
		if w.Fade() > 0 {
			clear(last)
		}
		for a := range w.Actors() {
			before, known := last[a.ID()]
			if known && before.State == w.StateName(a) {
				continue
			}
			now := w.Inspect(a)
			now.StateTicks = w.Ticks() - now.StateTicks // from here on, the tick at which the state began
			last[a.ID()] = now
			warning := before.Kind + " " + before.State
			if warnings[warning] == now.State {
				seen[warning] = true
				if now.StateTicks-before.StateTicks < grid.TickRate/2 {
					t.Fatalf("%s lasted %d ticks", warning, now.StateTicks-before.StateTicks)
				}
			} else if known && now.Kind != "scrubber" && now.Kind != "rivet" && harms(now) && !harms(before) {
				t.Fatalf("a %s went from %s to %s with no warning", now.Kind, before.State, now.State)
			}
		}
	})
	for warning := range warnings {
		if !seen[warning] {
			t.Errorf("the run never saw %q", warning)
		}
	}
}

func harms(r sim.Report) bool {
	return slices.ContainsFunc(r.Boxes, func(b sim.GroupBox) bool { return b.Hits && b.Group == "harm" })
}

// TestTheForemanFightsOnAfterADefeat dies, and resumes a save, in every second of the fight.
func TestTheForemanFightsOnAfterADefeat(t *testing.T) {
	tried := 0
	playBack(t, "direct", &modernTerminal{}, func(w *sim.World) {
		if counter(w, "fight") == 0 || counter(w, "fuses") == 0 || w.Ticks()%grid.TickRate != 0 {
			return
		}
		died := w.Clone()
		died.Destroy(died.Hero())
		resumed, err := sim.Resume(w.Pack(), w.Save(), 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, again := range []*sim.World{died, resumed} {
			const atTheDoor, toTheMiddle = 4 * grid.TickRate, grid.TickRate
			for tick := 0; tick < atTheDoor || fist(again, "landed") == nil; tick++ {
				var held input.Actions
				if tick > atTheDoor && tick < atTheDoor+toTheMiddle {
					held = input.SetOf(input.Right)
				}
				again.Tick(again.Buttons().Next(held))
				hurt := again.StateName(again.Hero()) == "hurt"
				if hurt && tick < atTheDoor || tick > 15*grid.TickRate {
					t.Fatalf("%d ticks after a defeat on tick %d, the hero is hurt at the door (%v) or no fist has come down", tick, w.Ticks(), hurt)
				}
			}
		}
		tried++
	})
	if tried < 30 {
		t.Errorf("the fight lasted only %d seconds", tried)
	}
}
