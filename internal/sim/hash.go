package sim

import (
	"encoding/binary"
	"hash/fnv"
	"io"
	"math/rand/v2"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// Hash returns a digest of everything that can affect a later tick. It is never 0.
//
// A replay stores the hash that it ends with. So the values that are hashed, their sizes and their
// order are a file format: to change one is to make every stored replay fail its check.
func (w *World) Hash() uint64 {
	h := fnv.New64a()
	put(h, w.hashedFields())
	for _, a := range w.actors.slots {
		if a.isAlive() {
			a.hash(h)
		}
	}
	put(h, w.actors.free)
	put(h, w.actors.freed)
	put(h, w.counters.values)
	for _, pool := range w.space.Pools {
		put(h, pool.Box.Min.Y)
	}
	put(h, w.zones.inside)
	put(h, w.visitors)
	put(h, w.messages.queue)
	w.gestures.hash(h)
	w.memory.hash(h)
	w.arrays.hash(h)
	w.time.hash(h)
	w.hashSight(h)
	return max(h.Sum64(), 1)
}

// put writes plain data in the same bytes on every machine. It panics on a type that has no fixed
// size, such as int, so that no such field can slip into the state.
func put[T any](to io.Writer, data T) {
	err := binary.Write(to, binary.LittleEndian, data)
	if err != nil {
		panic(err)
	}
}

// hashedWorld is the part of a world's state that has a fixed size, in the order of the hash.
type hashedWorld struct {
	tick, arrived, serial int64
	level                 int32
	gravity               grid.Fixed
	checkpoint            destination
	fade                  fade
	buttons               input.Buttons
	steering              motion.Steering
	random                rand.PCG
}

func (w *World) hashedFields() *hashedWorld {
	return &hashedWorld{
		tick:       w.tick,
		arrived:    w.travel.arrived,
		serial:     w.actors.serial,
		level:      w.travel.level,
		gravity:    w.space.Gravity,
		checkpoint: w.travel.checkpoint,
		fade:       w.travel.fade,
		buttons:    w.space.Buttons,
		steering:   w.space.Steering,
		random:     w.random,
	}
}

// hash writes an actor's state. What only some packs ask for is written only while it is in use,
// so that it leaves the hashes of the others alone.
func (a *Actor) hash(h io.Writer) {
	put(h, a.hashedFields())
	if len(a.vars) > firstVars {
		put(h, a.vars[firstVars:])
	}
	if a.queued != (overlayQueue{}) {
		put(h, a.queued)
	}
	if a.Drift != 0 {
		put(h, a.Drift)
	}
	if a.gait != (gait{}) {
		put(h, a.gait)
	}
	if a.shine != (shine{}) {
		put(h, a.shine)
	}
}

// firstVars is how many VARs are hashed for every actor, with 0 for those that it lacks.
const firstVars = 16

// hashedActor is the state of an actor, in the order of the hash.
type hashedActor struct {
	pos, moved                                  grid.Vec
	id                                          ID
	turn                                        int64
	holder, carrier                             ID
	kind, state                                 int32
	costumes                                    uint16
	facing                                      int8
	entered, faulty, emitted, grounded, touched bool

	vel                                    grid.Vec
	age, stateTicks, airTicks              int32
	raised                                 motion.Events
	spent                                  input.Actions
	anim, animTicks, overlay, overlayTicks int32
	blink, pool                            int32
	floor                                  level.Tile
	holding                                ID

	jump            motion.Jump
	route           motion.Route
	home            grid.Vec
	placement, pull int32
	ropeLength      grid.Fixed
	swap            int32

	vars                   [firstVars]int64
	other, target, spawned ID
	ropeTip, ropeTipVel    grid.Vec
	angles                 obj.Angles
	touches                [4]touch
	history                [4]stateChange
}

func (a *Actor) hashedFields() *hashedActor {
	var vars [firstVars]int64
	copy(vars[:], a.vars)
	return &hashedActor{
		pos: a.Pos, moved: a.Moved, id: a.ID(), turn: a.turn, holder: a.Holder, carrier: a.Carrier,
		kind: a.kind.Index, state: a.state.Index, costumes: a.costumes, facing: a.Facing,
		entered: a.entered, faulty: a.faulty, emitted: a.emitted, grounded: a.Grounded(), touched: a.touched,

		vel: a.Vel, age: a.age, stateTicks: a.stateTicks, airTicks: a.AirTicks, raised: a.Raised(), spent: a.spent,
		anim: a.anim, animTicks: a.animTicks, overlay: a.overlay, overlayTicks: a.overlayTicks,
		blink: a.blink, pool: a.Pool, floor: a.Floor, holding: a.Holding,

		jump: a.Jump, route: a.Route, home: a.Home, placement: a.placement, pull: a.Pull,
		ropeLength: a.RopeLength, swap: a.swap,

		vars: vars, other: a.other, target: a.target, spawned: a.spawned,
		ropeTip: a.RopeTip, ropeTipVel: a.RopeTipVel, angles: a.angles, touches: a.touches, history: a.history,
	}
}

func (m *memory) hash(h io.Writer) {
	for _, key := range syntax.Names(m.things) {
		memo := m.things[key]
		put(h, []byte(key+"\n"+memo.State+"\n"+memo.Swap))
		put(h, [...]bool{memo.Gone, memo.Turned})
		put(h, memo.Moved)
		put(h, memo.Clocks)
		if memo.Shine != (shine{}) {
			put(h, memo.Shine)
		}
		for _, name := range syntax.Names(memo.Vars) {
			put(h, memo.Vars[name])
		}
	}
	for _, name := range syntax.Names(m.levels) {
		put(h, []byte(name))
		put(h, m.levels[name].Ambient)
		if m.levels[name].Backdrop != grid.None {
			put(h, m.levels[name].Backdrop)
		}
		put(h, m.levels[name].Tiles)
		if m.levels[name].Ground != 0 {
			put(h, m.levels[name].Ground)
		}
	}
}
