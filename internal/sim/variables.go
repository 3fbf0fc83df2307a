package sim

import (
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

type variable = duhasm.Variable[*World]

// findVariable resolves a $name. A pack's own counters and actions come first, so that a new
// built-in name never breaks a pack.
func findVariable(rules *compiled.Rules, name string) (variable, error) {
	if i, ok := rules.Counters.Find(name); ok {
		return variable{
			Get: func(w *World) int64 { return w.counters[i] },
			Set: func(w *World, v int64) { w.setCounter(i, v) },
		}, nil
	}
	if i := slices.Index(rules.Bindings.Names(), name); i >= 0 {
		return truth(func(w *World, _ *Actor) bool { return w.in.Held.Has(input.Action(i)) }), nil
	}
	builtin := builtinVariables()
	if v, ok := builtin[name]; ok {
		return v, nil
	}
	return variable{}, compiled.Unknown("counter or variable", name, slices.Concat(rules.Counters.Names, rules.Bindings.Names(), syntax.Names(builtin)))
}

func number[N ~int | ~int8 | ~int32 | ~int64](get func(*World, *Actor) N) variable {
	return variable{Get: func(w *World) int64 { return int64(get(w, w.self)) }}
}

func truth(get func(*World, *Actor) bool) variable {
	return number(func(w *World, a *Actor) int {
		if get(w, a) {
			return 1
		}
		return 0
	})
}

func settable(v variable, set func(w *World, a *Actor, value int64)) variable {
	v.Set = func(w *World, value int64) { set(w, w.self, value) }
	return v
}

// cells turns a script's number into a length or a speed no larger than limit.
func cells(n, limit int64) grid.Fixed { return grid.Int(int(min(max(n, -limit), limit))) }

// whole rounds away from zero, so that a script can tell any movement from none.
func whole(f grid.Fixed) int {
	if f < 0 {
		return f.Floor()
	}
	return f.Ceil()
}

// builtinVariables returns the $variables that every game has. docs/actors.md lists them.
func builtinVariables() map[string]variable {
	return map[string]variable{
		"x": number(func(_ *World, a *Actor) int { return a.Pos.X.Floor() }),
		"y": number(func(_ *World, a *Actor) int { return a.Pos.Y.Floor() }),
		"vx": settable(number(func(_ *World, a *Actor) int { return whole(a.Vel.X) }),
			func(_ *World, a *Actor, v int64) { a.Vel.X = cells(v, maxSpeed) }),
		"vy": settable(number(func(_ *World, a *Actor) int { return whole(a.Vel.Y) }),
			func(_ *World, a *Actor, v int64) { a.Vel.Y, a.jump = cells(v, maxSpeed), jumpState{} }),
		"facing": settable(number(func(_ *World, a *Actor) int8 { return a.Facing }),
			func(_ *World, a *Actor, v int64) { a.face(int(min(max(v, -1), 1))) }),
		"blink": settable(number(func(_ *World, a *Actor) int32 { return a.blink }),
			func(_ *World, a *Actor, v int64) { a.blink = int32(min(max(v, 0), 1<<30)) }),
		"target": settable(number(func(w *World, a *Actor) ID { return w.targetOf(a).id }),
			func(_ *World, a *Actor, v int64) { a.target = ID(v) }),
		"gravity": settable(number(func(w *World, _ *Actor) int { return (w.gravity * 100).Round() }),
			func(w *World, _ *Actor, v int64) { w.gravity = grid.Int(int(min(max(v, 0), 1000))) / 100 }),

		"yaw": angle(0), "pitch": angle(1), "roll": angle(2),

		"grounded":     truth(func(_ *World, a *Actor) bool { return a.grounded }),
		"oneway":       truth(func(_ *World, a *Actor) bool { return a.grounded && a.floor.Shape == level.OneWay }),
		"wet":          truth(func(_ *World, a *Actor) bool { return a.water >= 0 }),
		"ladder":       truth(func(w *World, a *Actor) bool { return w.ladderAt(a.Pos.X, a.Pos.Y-1) }),
		"ladder_below": truth(func(w *World, a *Actor) bool { return w.ladderAt(a.Pos.X, a.Pos.Y) }),
		"depth":        number(func(w *World, a *Actor) int { return w.depthInWater(a).Floor() }),
		"damage":       number((*World).damageTo),
		"air":          number(func(_ *World, a *Actor) int32 { return a.airTicks }),
		"time":         number(func(_ *World, a *Actor) int32 { return a.stateTicks }),
		"frame":        number((*World).frameOf),
		"tick":         number(func(w *World, _ *Actor) int64 { return w.tick }),
		"steer":        number(func(w *World, _ *Actor) int8 { return w.steering.direction }),
		"dx":           number(func(w *World, a *Actor) int { return (w.targetOf(a).Pos.X - a.Pos.X).Round() }),
		"dy":           number(func(w *World, a *Actor) int { return (w.targetOf(a).Pos.Y - a.Pos.Y).Round() }),
		"distance":     number(func(w *World, a *Actor) int { return distance(w.targetOf(a).Pos.Sub(a.Pos)).Round() }),

		"self":    number(func(_ *World, a *Actor) ID { return a.id }),
		"hero":    number(func(w *World, _ *Actor) ID { return w.Hero().id }),
		"other":   number(func(_ *World, a *Actor) ID { return a.other }),
		"new":     number(func(_ *World, a *Actor) ID { return a.spawned }),
		"holding": number(func(_ *World, a *Actor) ID { return a.holding }),
		"holder":  number(func(_ *World, a *Actor) ID { return a.holder }),
		"carrier": number(func(_ *World, a *Actor) ID { return a.carrier }),
	}
}
