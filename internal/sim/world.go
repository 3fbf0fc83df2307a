// Package sim runs a compiled pack: its actors and their behaviours, counters, doors and emitters.
// It does no I/O and draws nothing. Package motion, beneath it, moves the actors' bodies.
//
// A World is one play of a pack, and Play shows the order in which its parts act. The simulation
// uses fixed point and a seeded generator, so the same pack, seed and input give the same state on
// every machine. That state can be cloned, hashed and saved.
//
// docs/actors.md describes behaviours, and docs/rules.md the rules file.
package sim

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
	"github.com/halfcell/halfcell/random"
)

// World is one play of a pack. It is not safe for use from several goroutines, and is copied with
// Clone or CopyFrom, never by assignment.
//
// The public type world.World is made from this one, and would show any field that was exported
// and any method of a field that was embedded. So there are neither.
type World struct {
	// These belong to the pack, and are shared with other worlds.
	pack  *compiled.Pack
	level *compiled.Level // the one that the hero is in

	// These decide what happens next. They are cloned and hashed.
	seed     uint64 // that the game began with, from which levels are generated; random stands for it in the hash
	tick     int64
	random   rand.PCG
	gestures gestures
	space    motion.Space
	actors   roster
	sleep    sleep
	counters counters
	arrays   arrays
	messages messages
	travel   travel
	zones    zones
	visitors []visitor // for each of the level's Visitors
	memory   memory
	time     gameTime
	sight    sight

	// These are cloned but not hashed: they only show, or they follow from the above.
	packs        uint64 // how many builds of its pack the world has used
	surroundings surroundings
	particles    particles
	flourishes   flourishes
	log          messageLog

	// These hold nothing that a later tick depends on.
	scripts  scripts
	drawing  drawing
	contacts contacts
	searches searches
	acting   acting
	cues     cues
	logged   scriptlog.Outbox
	regions  knownRegions
	inView   []int32 // memory for the results of searches for scenery and lights

	isNewGame bool // the rules' "on start" has yet to run. It is false once New has returned
	unveiled  bool // see Unveil

	views      views
	navigation *navigation // nil until a script looks for a way
}

// New starts a game in the named level, or in the pack's first if levelName is "". The hero stands
// at the level's start, or at its first place if it has none.
func New(pack *compiled.Pack, levelName string, seed uint64) (*World, error) {
	return NewWatched(pack, levelName, seed, nil)
}

// NewWatched is New with a call of Watch before any script has run.
func NewWatched(pack *compiled.Pack, levelName string, seed uint64, watcher probe.Watcher) (*World, error) {
	first, err := pack.LevelTable.Lookup("level", cmp.Or(levelName, pack.Start()))
	if err != nil {
		return nil, err
	}
	err = pack.Level(first).Problem
	if err != nil {
		return nil, err
	}
	w := newWorld(pack, seed)
	w.travel.checkpoint = entranceOf(pack, first)
	w.Watch(watcher)
	w.isNewGame = true
	w.enter(w.travel.checkpoint, true)
	w.cues.holdOver()
	return w, nil
}

// cosmeticStream is the stream of a seed's random numbers for what only shows. It is not that of
// random.New, so that a change to a spark cannot change the game.
const cosmeticStream = 2

// newWorld returns a world that has yet to enter a level.
func newWorld(pack *compiled.Pack, seed uint64) *World {
	w := &World{counters: newCounters(&pack.Rules.Counters), memory: newMemory()}
	w.connectParts()
	w.usePack(pack)
	w.seed = seed
	w.arrays.reset(&pack.Rules.Shared)
	w.random = rand.PCG(random.New(seed))
	w.particles.random.Seed(seed, cosmeticStream)
	return w
}

// connectParts gives the world to the two parts that call back into it.
func (w *World) connectParts() {
	w.space.Host = motionHost{w}
	w.scripts.world = w
	dialect.Of(&w.scripts.runner).Arrays = &w.arrays.contents
}

// usePack points the world at a pack and its rules. It leaves the level and the actors alone.
func (w *World) usePack(pack *compiled.Pack) {
	w.pack = pack
	w.packs++
	w.counters.declared = &pack.Rules.Counters
	w.scripts.runner.Budget = pack.Rules.Budget
	w.space.ForgetBodies()
	w.space.HasSolids = slices.ContainsFunc(pack.Kinds.Items, func(kind *compiled.Kind) bool { return kind.Solid })
	w.space.Materials = nil // clones share the old list
	for _, material := range pack.Rules.Materials.Items {
		w.space.Materials = append(w.space.Materials, motion.Material(material))
	}
}

// Pack returns the pack that the world is a play of.
func (w *World) Pack() *compiled.Pack { return w.pack }

// Ticks returns the number of ticks that have run.
func (w *World) Ticks() int { return int(w.tick) }

// Buttons returns the player's input on this tick.
func (w *World) Buttons() input.Buttons { return w.space.Buttons }

// Steering returns the share of full speed, from -1 to 1, at which the player wants to go right.
// It allows for terminals that report no key releases.
func (w *World) Steering() grid.Fixed { return w.space.Steering.Share() }

// Play advances the world by a sixtieth of a second.
func (w *World) Play(in Input) {
	w.tick++
	w.scripts.renewRation()
	w.space.Buttons = in.Buttons
	w.gestures = gesturesOf(in, &w.pack.Rules)
	w.cues.clear()
	w.searches.cells.forget() // between ticks a Go program can move actors unseen
	w.space.FileBodies()
	if w.travel.fade.leaving {
		runGameTimers(w)
		w.fadeOut() // all else stands still
		return
	}
	w.travel.fadeIn()
	w.space.Steering.Update(in.Buttons, w.Hero().AirTicks > 0)
	w.messages.deliver(w)
	runGameTimers(w)
	runLevelTimers(w)
	w.sleep.update(w)
	raiseWater(w)
	w.searches.inTick = true

	w.passTime() // any that is left over comes before the hero's next move
	w.giveTurns()
	w.contacts.resolve(w)
	w.zones.visit(w)
	w.passTime()
	openMenus(w)

	for _, a := range w.sleep.awake {
		if a.hadTurn(w.tick) && !a.faulty {
			a.animate(w)
		}
	}
	updateVisitors(w)
	emitFromScenery(w)
	w.particles.advance()
	w.surroundings.ambient.advance()
	w.surroundings.backdrop.advance()
	w.memorise()
	w.space.ClearPlatforms() // a clone has none listed, and must act the same
	w.searches.inTick = false
	w.searches.forget()
}

// giveTurns lets each actor that is awake act and move. Platforms go first, so that whoever lands
// on one meets it where it is now. An actor that is woken on the way waits for the next tick.
func (w *World) giveTurns() {
	awake := w.sleep.awake
	listPlatforms(&w.space, awake)
	for _, platform := range w.space.Platforms() {
		w.actors.owner(&platform.Core).takeTurn(w)
	}
	w.space.AfterPlatformsMove()
	w.searches.forget()
	for _, platform := range w.space.Platforms() {
		w.actors.owner(&platform.Core).handleLateLanding(w)
	}
	for _, a := range awake {
		a.takeTurn(w)
	}
}

// listPlatforms lets bodies stand on those of the actors that are platforms. One that is solid
// needs no listing.
func listPlatforms(space *motion.Space, actors []*Actor) {
	for _, a := range actors {
		if a.kind.Platform && !a.kind.Solid {
			space.AddPlatform(&a.Body)
		}
	}
	space.BeforePlatformsMove()
}
