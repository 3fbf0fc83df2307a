package sim

import (
	"slices"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// savedActor is the stored form of an actor.
type savedActor struct {
	ID        ID               `json:"id"`
	Kind      string           `json:"kind"`
	State     string           `json:"state"`
	Placement string           `json:"placement,omitempty"`
	Vars      map[string]int64 `json:"vars,omitempty"`
	savedBody
	savedLooks

	Turn       int64    `json:"turn,omitzero"`
	Age        int32    `json:"age,omitzero"`
	StateTicks int32    `json:"stateTicks,omitzero"`
	Spent      []string `json:"spent,omitempty"`
	IsNew      bool     `json:"new,omitzero"` // it has yet to enter its first state
	Emitted    bool     `json:"emitted,omitzero"`
	Bed        [2]int16 `json:"bed,omitzero"` // the chunk that it sleeps in, if it is not among those awake

	Other   ID                `json:"other,omitzero"`
	Target  ID                `json:"target,omitzero"`
	Spawned ID                `json:"spawned,omitzero"`
	Touches []savedTouch      `json:"touches,omitempty"`
	History []savedTransition `json:"history,omitempty"`

	Energy  int32 `json:"energy,omitzero"`
	Haste   int32 `json:"haste,omitzero"`
	Stepped bool  `json:"stepped,omitzero"`
	Shine   shine `json:"shine,omitzero"`
}

type savedTouch struct {
	Group string `json:"group"`
	Other ID     `json:"other"`
}

type savedTransition struct {
	Tick  int64  `json:"tick"`
	From  string `json:"from"`
	Cause string `json:"cause"`
}

// savedBody is the stored form of a motion.Body.
type savedBody struct {
	At        [2]float64    `json:"at"`
	Left      bool          `json:"left,omitzero"`
	Misplaced bool          `json:"misplaced,omitzero"` // so that no edit of the pack is blamed for that
	Home      [2]float64    `json:"home"`
	Vel       [2]float64    `json:"vel,omitzero"`
	Moved     [2]float64    `json:"moved,omitzero"`
	Drift     float64       `json:"drift,omitzero"`
	Raised    motion.Events `json:"raised,omitzero"`

	Grounded bool      `json:"grounded,omitzero"`
	AirTicks int32     `json:"airTicks,omitzero"`
	Floor    savedCell `json:"floor,omitzero"`
	Pool     int32     `json:"pool,omitzero"` // 1 for the level's first water

	Holder  ID    `json:"holder,omitzero"`
	Carrier ID    `json:"carrier,omitzero"`
	Holding ID    `json:"holding,omitzero"`
	Pull    int32 `json:"pull,omitzero"`

	Jump       [2]float64 `json:"jump,omitzero"` // its launch and its brake
	Sustain    int32      `json:"sustain,omitzero"`
	Waypoint   int32      `json:"waypoint,omitzero"`
	Returning  bool       `json:"returning,omitzero"`
	Waiting    int32      `json:"waiting,omitzero"`
	RopeLength float64    `json:"ropeLength,omitzero"`
	RopeTip    [2]float64 `json:"ropeTip,omitzero"`
	RopeTipVel [2]float64 `json:"ropeTipVel,omitzero"`
}

// savedLooks is the stored form of what an actor shows.
type savedLooks struct {
	Anim         string     `json:"anim,omitempty"`
	AnimTicks    int32      `json:"animTicks,omitzero"`
	Overlays     []string   `json:"overlays,omitempty"` // the one that plays, and those that wait
	OverlayTicks int32      `json:"overlayTicks,omitzero"`
	Costumes     []string   `json:"costumes,omitempty"`
	Swap         string     `json:"swap,omitempty"` // "" for its behaviour's
	Blink        int32      `json:"blink,omitzero"`
	Angles       [3]float64 `json:"angles,omitzero"`
}

func (l *labeller) saveActor(w *World, a *Actor) savedActor {
	saved := savedActor{
		ID: a.ID(), Kind: a.kind.Name, State: a.stateName(), Placement: l.placements.name(a.placement),
		Vars: a.varsByName(), savedBody: saveBody(w, a), savedLooks: l.saveLooks(a),
		Turn: a.turn, Age: a.age, StateTicks: a.stateTicks, Spent: l.actionNames(a.spent),
		IsNew: !a.entered, Emitted: a.emitted, Other: a.other, Target: a.target, Spawned: a.spawned,
		Energy: a.gait.energy, Haste: a.gait.haste, Stepped: a.gait.stepped, Shine: a.shine,
	}
	if !w.sleep.isAwake[a.Slot()] {
		chunk := w.sleep.beds[a.Slot()].chunk
		saved.Bed = [2]int16{int16(chunk.X), int16(chunk.Y)}
	}
	for _, t := range a.touches {
		if t.group != 0 {
			saved.Touches = append(saved.Touches, savedTouch{Group: l.pack.Symbols.Names[t.group], Other: t.other})
		}
	}
	for _, change := range a.history {
		if change.transition != 0 {
			from := a.kind.States.Names[change.from]
			cause := l.of(a.kind).transitions.name(change.transition - 1)
			saved.History = append(saved.History, savedTransition{Tick: change.tick, From: from, Cause: cause})
		}
	}
	return saved
}

// restoreActor fills in a new actor. One whose state is gone starts again in its first.
func (l *labeller) restoreActor(w *World, a *Actor, saved *savedActor) {
	restoreBody(w, a, &saved.savedBody)
	a.restoreVars(w, saved.Vars)
	l.restoreLooks(a, &saved.savedLooks)
	state, hasState := a.kind.States.Find(saved.State)
	a.state = a.kind.States.Items[state]
	a.entered = hasState && !saved.IsNew
	placement, isPlaced := l.placements.indexes[saved.Placement]
	if isPlaced {
		a.placement = placement
	}
	a.turn = min(saved.Turn, w.tick)
	a.age = max(saved.Age, 0)
	a.stateTicks = max(saved.StateTicks, 0)
	a.spent = l.actionSet(saved.Spent)
	a.emitted = saved.Emitted
	w.setShine(a, saved.Shine.limited())
	a.other, a.target, a.spawned = saved.Other, saved.Target, saved.Spawned
	a.gait = gait{
		energy:  min(max(saved.Energy, -maxOwed*turnCost), maxRounds*actEnergy),
		haste:   min(max(saved.Haste, -compiled.MaxPace), compiled.MaxPace),
		stepped: saved.Stepped,
	}

	touches := a.touches[:0]
	for _, t := range saved.Touches {
		group := compiled.Symbol(indexOr0(&l.pack.Symbols, t.Group))
		if group != 0 && len(touches) < len(a.touches) {
			touches = append(touches, touch{group: group, other: t.Other})
		}
	}
	a.touched = len(touches) > 0
	history := a.history[:0]
	for _, change := range saved.History {
		from, hasFrom := a.kind.States.Find(change.From)
		transition, hasCause := l.of(a.kind).transitions.indexes[change.Cause]
		if hasFrom && hasCause && len(history) < len(a.history) {
			history = append(history, stateChange{tick: change.Tick, from: int32(from), transition: transition + 1})
		}
	}
}

// restoreVars gives an actor its saved VARs, and their first values to any that are new.
func (a *Actor) restoreVars(w *World, saved map[string]int64) {
	isNew := func(name string) bool {
		_, isSaved := saved[name]
		return !isSaved
	}
	if slices.ContainsFunc(a.kind.Script.Vars(), isNew) {
		w.scripts.initVars(a)
	}
	a.setVarsByName(saved)
}

func saveBody(w *World, a *Actor) savedBody {
	saved := savedBody{
		At: saveVec(a.Pos), Left: a.Facing < 0, Misplaced: a.isMisplaced(w), Home: saveVec(a.Home),
		Vel: saveVec(a.Vel), Moved: saveVec(a.Moved), Drift: a.Drift.Float(), Raised: a.Raised(),
		Grounded: a.Grounded(), AirTicks: a.AirTicks, Pool: a.Pool + 1,
		Holder: a.Holder, Carrier: a.Carrier, Holding: a.Holding, Pull: a.Pull,
		Jump: [2]float64{a.Jump.Launch.Float(), a.Jump.Brake.Float()}, Sustain: a.Jump.Sustain,
		Waypoint: a.Route.Waypoint, Returning: a.Route.Direction < 0, Waiting: a.Route.Waiting,
		RopeLength: a.RopeLength.Float(), RopeTip: saveVec(a.RopeTip), RopeTipVel: saveVec(a.RopeTipVel),
	}
	if a.Floor != (level.Tile{}) {
		saved.Floor = saveCell(w.pack, a.Floor)
	}
	return saved
}

func restoreBody(w *World, a *Actor, saved *savedBody) {
	w.space.Restore(&a.Body, readVec(saved.At), saved.Grounded, saved.Raised)
	a.Home = readVec(saved.Home)
	a.Vel = readVec(saved.Vel)
	a.Moved = readVec(saved.Moved)
	a.Drift = readCoordinate(saved.Drift)
	a.AirTicks = max(saved.AirTicks, 0)
	a.Floor = level.Tile{ // it can be a blend of two tiles, which readTile would refuse
		Shape:    level.Shape(max(slices.Index(level.ShapeNames(), saved.Floor.Shape), 0)),
		Material: uint8(indexOr0(&w.pack.Rules.Materials, saved.Floor.Material)),
		Run:      saved.Floor.Slope[0],
		Part:     saved.Floor.Slope[1],
	}
	if saved.Pool > 0 && int(saved.Pool) <= len(w.space.Pools) {
		a.Pool = saved.Pool - 1
	}
	a.Holder, a.Carrier, a.Holding = saved.Holder, saved.Carrier, saved.Holding
	a.Pull = max(saved.Pull, 0)
	a.Jump.Launch = readCoordinate(saved.Jump[0])
	a.Jump.Brake = readCoordinate(saved.Jump[1])
	a.Jump.Sustain = saved.Sustain
	a.Route = motion.Route{Waypoint: saved.Waypoint, Direction: 1, Waiting: saved.Waiting}
	if saved.Returning {
		a.Route.Direction = -1
	}
	a.RopeLength = readCoordinate(saved.RopeLength)
	a.RopeTip = readVec(saved.RopeTip)
	a.RopeTipVel = readVec(saved.RopeTipVel)
}

func (l *labeller) saveLooks(a *Actor) savedLooks {
	own := l.of(a.kind)
	saved := savedLooks{
		Anim: own.anims.name(a.anim), AnimTicks: a.animTicks, OverlayTicks: a.overlayTicks,
		Costumes: own.costumes.namesIn(uint64(a.costumes)), Blink: a.blink,
	}
	for _, anim := range slices.Insert(a.queued[:], 0, a.overlay) {
		if anim != 0 {
			saved.Overlays = append(saved.Overlays, own.anims.name(anim))
		}
	}
	if a.swap != a.kind.Swap {
		saved.Swap = l.pack.Rules.Swaps.Names[a.swap]
	}
	for axis, angle := range a.angles {
		saved.Angles[axis] = angle.Float()
	}
	return saved
}

func (l *labeller) restoreLooks(a *Actor, saved *savedLooks) {
	own := l.of(a.kind)
	a.anim = own.anims.indexes[saved.Anim]
	a.animTicks = max(saved.AnimTicks, notBegun)
	for _, name := range saved.Overlays {
		anim := own.anims.indexes[name]
		if anim != 0 {
			a.queueOverlay(anim)
		}
	}
	a.overlayTicks = max(saved.OverlayTicks, notBegun)
	a.costumes = uint16(own.costumes.setOf(saved.Costumes))
	swap, hasSwap := l.pack.Rules.Swaps.Find(saved.Swap)
	if hasSwap {
		a.swap = int32(swap)
	}
	a.blink = max(saved.Blink, 0)
	for axis, angle := range saved.Angles {
		a.angles[axis] = readCoordinate(angle)
	}
}
