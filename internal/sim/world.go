// Package sim runs a compiled pack: tiles, actors and their behaviours, counters, doors and
// emitters. It does no I/O and draws nothing.
package sim

import (
	"math/rand/v2"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/pack/spatial"
)

// World is one play of a game. It is not safe for use from several goroutines.
type World struct {
	pack *compiled.Pack
	core
	actors   []*Actor // by slot; the hero is first
	free     []int32  // slots to reuse
	freed    []int32  // slots emptied on this tick
	counters []int64
	surfaces []grid.Fixed // the row of each water's surface
	inside   []bool       // for each zone, whether the hero has set it off and not yet left
	queue    []message
	memory   map[string]memo          // of named actors and once-only zones
	changed  map[string]*levelChanges // by level

	// What touches nothing. It is cloned, but not hashed.
	particles []particle
	cosmetic  rand.PCG
	ambient   grid.Color
	music     string // that a script chose, or "" for the level's own

	// What can be worked out from the above.
	tiles      level.Tiles
	ownsTiles  bool // they are a copy, which can be written
	named      map[compiled.Symbol]ID
	population []int32 // by kind
	sleep

	scratch
	cues   []Cue
	faults []*duhasm.Error
}

// core is the part of the state that has a fixed size.
type core struct {
	tick       int64
	arrived    int64 // the tick on which the level was entered
	serial     int64 // actors made so far
	level      int32
	gravity    grid.Fixed
	checkpoint destination
	travel     travel
	in         input.Buttons
	steering   steering
	random     rand.PCG
}

// scratch is memory that is reused from tick to tick, and holds nothing between them.
type scratch struct {
	runner        duhasm.Runner[*World]
	self          *Actor
	delivering    bool
	platforms     []*Actor
	platformIndex spatial.Index
	takers        []activeBox
	hitters       []activeBox
	takerIndex    spatial.Index
	contacts      []contact
	found, seen   []int32 // the results of searches, by the simulation and for drawing
}

// New starts a game in the named level, or in its first if level is "". The hero stands at
// the level's start, or at its first place if it has none.
func New(g *compiled.Pack, level string, seed uint64) (*World, error) {
	start := g.FirstLevel
	if level != "" {
		var err error
		if start, err = g.LevelTable.Lookup("level", level); err != nil {
			return nil, err
		}
	}
	w := newWorld(g, seed)
	w.checkpoint = destination{level: int32(start), at: g.LevelTable.Items[start].Entrance()}
	w.enter(w.checkpoint, true)
	return w, nil
}

func newWorld(g *compiled.Pack, seed uint64) *World {
	w := &World{pack: g, memory: map[string]memo{}, changed: map[string]*levelChanges{}}
	w.random.Seed(seed, 1)
	w.cosmetic.Seed(seed, 2)
	w.steering.forget()
	for _, c := range g.Rules.Counters.Items {
		w.counters = append(w.counters, c.Start)
	}
	return w
}

// Pack returns the pack that the world is a play of.
func (w *World) Pack() *compiled.Pack { return w.pack }

// Ticks returns the number of ticks that have run.
func (w *World) Ticks() int { return int(w.tick) }

func (w *World) stage() *compiled.Level { return w.pack.LevelTable.Items[w.level] }

// Tick advances the world by a sixtieth of a second.
func (w *World) Tick(in input.Buttons) {
	w.tick++
	w.in, w.cues = in, w.cues[:0]
	if w.travelling() {
		return
	}
	w.steering.update(in, w.Hero())
	w.deliver()
	w.sortSleepers()
	w.raiseWater()

	// Platforms go first, so that whoever lands on one meets it where it is now.
	awake := w.awake
	w.listPlatforms()
	for _, a := range w.platforms {
		w.advance(a)
	}
	w.indexPlatforms(1)
	for _, a := range awake {
		w.advance(a)
	}
	w.meet()
	w.visitZones()
	w.openMenus()
	for _, a := range w.awake {
		if a.id != 0 && a.turn == w.tick && !a.faulty {
			w.animate(a)
		}
	}
	w.emitFromScenery()
	w.ageParticles()
	w.easeAmbient()
	w.platforms = w.platforms[:0] // a clone has none listed, and must act the same
}

// CueKind says what a Cue asks for.
type CueKind uint8

// The kinds of Cue.
const (
	Entered     CueKind = iota // the hero is in a new level, or has respawned
	Saved                      // a new checkpoint was reached
	Note                       // show the string Name for a while
	Finish                     // end the game with the string Name
	OpenMenu                   // open the menu Name
	OpenConsole                // log in to the console in Zone
	Talk                       // start the talk Name
	Shake                      // shake the view for Ticks
	Sound                      // play the effect or jingle Name at Volume
)

// Cue is a request to whoever shows the world. Ignoring one never changes the simulation.
type Cue struct {
	Kind   CueKind
	Name   string
	Ticks  int
	Volume float64 // from 0 to 1
	Zone   *level.Zone
}

// Cues returns the requests of the last tick. They are valid until the next.
func (w *World) Cues() []Cue { return w.cues }

func (w *World) cue(c Cue) {
	const most = 64 // a tick; more than anyone could take in
	if len(w.cues) < most || len(w.cues)-w.soundsCued() < most {
		w.cues = append(w.cues, c)
	}
}
