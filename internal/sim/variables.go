package sim

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

type variable = duhasm.Variable[*World]

// findVariable resolves a $name. A pack's own names come first, so that a new
// built-in name never breaks a pack.
func findVariable(scope *compiled.Scope, name string) (variable, error) {
	rules := scope.Rules
	counter, isCounter := rules.Counters.Find(name)
	if isCounter {
		return variable{
			Get: func(w *World) int64 { return w.counters.values[counter] },
			Set: func(w *World, value int64) { w.counters.set(counter, value, &w.messages) },
		}, nil
	}
	actions := rules.Bindings.Names()
	action := slices.Index(actions, name)
	if action >= 0 {
		rules.Heeded |= input.SetOf(input.Action(action))
		return truth(func(w *World, _ *Actor) bool { return w.space.Buttons.Held.Has(input.Action(action)) }), nil
	}
	shared, isShared := compiled.SharedVariable[*World](&rules.Shared, name)
	if isShared {
		return shared, nil
	}
	builtin := allBuiltinVariables()
	noteGestureRead(name, rules)
	if found, ok := builtin[name]; ok {
		return found, nil
	}
	return variable{}, scope.UnknownVariable(name, func() []string { return syntax.Names(builtin) })
}

// allBuiltinVariables returns the built-in $variables of every part of the simulation. The map
// must not be changed.
var allBuiltinVariables = sync.OnceValue(func() map[string]variable {
	builtin := builtinVariables()
	maps.Copy(builtin, gestureVariables())
	return builtin
})

// builtinVariables returns the $variables that every pack has. In each function, a is the actor
// whose script is running. docs/scripts.md lists them.
func builtinVariables() map[string]variable {
	return map[string]variable{
		// Those that can be set.
		"vx":      settable(func(_ *World, a *Actor) int { return roundOutwards(a.Vel.X) }, setVX),
		"vy":      settable(func(_ *World, a *Actor) int { return roundOutwards(a.Vel.Y) }, setVY),
		"facing":  settable(func(_ *World, a *Actor) int8 { return a.Facing }, setFacing),
		"blink":   settable(func(_ *World, a *Actor) int32 { return a.blink }, setBlink),
		"target":  settable(func(w *World, a *Actor) ID { return w.actors.targetOf(a).ID() }, setTarget),
		"gravity": settable(func(w *World, _ *Actor) int { return (w.space.Gravity * 100).Round() }, setGravity),
		"yaw":     meshAngle(0),
		"pitch":   meshAngle(1),
		"roll":    meshAngle(2),

		// Where the actor is.
		"x":            number(func(_ *World, a *Actor) int { return a.Pos.X.Floor() }),
		"y":            number(func(_ *World, a *Actor) int { return a.Pos.Y.Floor() }),
		"col":          number(func(_ *World, a *Actor) int { return a.Cell().X }),
		"row":          number(func(_ *World, a *Actor) int { return a.Cell().Y }),
		"level":        number(func(w *World, _ *Actor) int64 { return compiled.NameValue(w.level.Name) }),
		"grounded":     truth(func(_ *World, a *Actor) bool { return a.Grounded() }),
		"oneway":       truth(func(_ *World, a *Actor) bool { return a.Grounded() && a.Floor.Shape == level.OneWay }),
		"wet":          truth(func(_ *World, a *Actor) bool { return a.InWater() }),
		"ladder":       truth(func(w *World, a *Actor) bool { return w.space.OnLadder(&a.Body) }),
		"ladder_below": truth(func(w *World, a *Actor) bool { return w.space.LadderAt(a.Pos.X, a.Pos.Y) }),
		"depth":        number(func(w *World, a *Actor) int { return w.space.DepthInWater(&a.Body).Floor() }),
		"damage":       number(func(w *World, a *Actor) int { return w.space.Damage(&a.Body) }),

		// Where its target is.
		"dx":       number(func(w *World, a *Actor) int { return (w.actors.targetOf(a).Pos.X - a.Pos.X).Round() }),
		"dy":       number(func(w *World, a *Actor) int { return (w.actors.targetOf(a).Pos.Y - a.Pos.Y).Round() }),
		"distance": number(func(w *World, a *Actor) int { return a.distanceTo(w.actors.targetOf(a)).Round() }),

		// Time and input.
		"air":   number(func(_ *World, a *Actor) int32 { return a.AirTicks }),
		"time":  number(func(_ *World, a *Actor) int32 { return a.stateTicks }),
		"frame": number(func(_ *World, a *Actor) int { return a.frameIndex() }),
		"tick":  number(func(w *World, _ *Actor) int64 { return w.tick }),
		"steer": number(func(w *World, _ *Actor) int { return w.space.Steering.Direction() }),

		// Sight.
		"seen":   truth(func(w *World, a *Actor) bool { return w.seesActor(a) }),
		"sight":  settable(func(w *World, _ *Actor) int32 { return w.sight.radius }, setSight),
		"width":  number(func(w *World, _ *Actor) int { return w.space.Size.X }),
		"height": number(func(w *World, _ *Actor) int { return w.space.Size.Y }),

		// Steps and turns.
		"stepped": truth(func(_ *World, a *Actor) bool { return a.gait.stepped }),
		"pace":    settable(func(_ *World, a *Actor) int32 { return a.pace() }, setPace),
		"turn":    number(func(w *World, _ *Actor) int64 { return w.Turn() }),

		// In the scripts of a menu.
		"choice": number(func(w *World, _ *Actor) int64 { return w.scripts.choice }),

		// The view, for drawings.
		"view_w":   viewVariable(func(size, _ grid.Point) int { return size.X }),
		"view_h":   viewVariable(func(size, _ grid.Point) int { return size.Y }),
		"camera_x": viewVariable(func(_, camera grid.Point) int { return camera.X }),
		"camera_y": viewVariable(func(_, camera grid.Point) int { return camera.Y }),

		// Actors.
		"self":    number(func(_ *World, a *Actor) ID { return a.ID() }),
		"kind":    number(func(_ *World, a *Actor) int64 { return a.kind.NameValue }),
		"state":   number(func(_ *World, a *Actor) int64 { return a.state.NameValue }),
		"hero":    number(func(w *World, _ *Actor) ID { return w.Hero().ID() }),
		"other":   number(func(_ *World, a *Actor) ID { return a.other }),
		"new":     number(func(_ *World, a *Actor) ID { return a.spawned }),
		"holding": number(func(_ *World, a *Actor) ID { return a.Holding }),
		"holder":  number(func(_ *World, a *Actor) ID { return a.Holder }),
		"carrier": number(func(_ *World, a *Actor) ID { return a.Carrier }),
	}
}

// integer is the types that the value of a $variable can be kept in.
type integer interface{ ~int | ~int8 | ~int32 | ~int64 }

// number returns a $variable that can only be read.
func number[N integer](get func(w *World, self *Actor) N) variable {
	return variable{Get: func(w *World) int64 { return int64(get(w, w.scripts.self)) }}
}

// truth returns a $variable that is 1 or 0, and can only be read.
func truth(get func(w *World, self *Actor) bool) variable {
	return variable{Get: func(w *World) int64 {
		if get(w, w.scripts.self) {
			return 1
		}
		return 0
	}}
}

// settable returns a $variable that can be read and set.
func settable[N integer](get func(w *World, self *Actor) N, set func(w *World, self *Actor, value int64)) variable {
	v := number(get)
	v.Set = func(w *World, value int64) { set(w, w.scripts.self, value) }
	return v
}

// roundOutwards rounds away from zero, so that a script can tell any movement from none.
func roundOutwards(f grid.Fixed) int {
	if f < 0 {
		return f.Floor()
	}
	return f.Ceil()
}

func setVX(_ *World, self *Actor, speed int64) { self.Vel.X = asSpeed(speed) }

func setVY(_ *World, self *Actor, speed int64) {
	self.Vel.Y = asSpeed(speed)
	self.Jump = motion.Jump{}
}

func setFacing(_ *World, self *Actor, direction int64) { self.Face(cmp.Compare(direction, 0)) }

func setBlink(_ *World, self *Actor, ticks int64) {
	const longest = 1 << 30
	self.blink = int32(min(max(ticks, 0), longest))
}

func setTarget(_ *World, self *Actor, id int64) { self.target = ID(id) }

// strongestGravity is the most that $gravity can be.
const strongestGravity = 1000

func setGravity(w *World, _ *Actor, percent int64) {
	w.space.Gravity = grid.Int(int(min(max(percent, 0), strongestGravity))) / 100
}

// meshAngle returns the $variable for one of the obj.Angles by which an actor's mesh is turned.
func meshAngle(axis int) variable {
	const fullTurn = 360
	get := func(_ *World, self *Actor) int { return self.angles[axis].Round() }
	set := func(_ *World, self *Actor, degrees int64) {
		withinTurn := (degrees%fullTurn + fullTurn) % fullTurn
		self.angles[axis] = grid.Int(int(withinTurn))
	}
	return settable(get, set)
}
