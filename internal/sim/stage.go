package sim

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/sim/spatial"
	"github.com/halfcell/halfcell/lighting"
)

// stage is a level, linked to the rest of the game.
type stage struct {
	*level.Level
	name  string
	unit  *unit
	music string

	scenery    []sceneryLayer
	emitters   []*Scenery // on the playfield, in the order of emitterIndex
	distant    []*Scenery // emitters on other layers, which are never far away
	lights     []guardedLight
	placements []placement
	zones      []zone
	waters     []water

	emitterIndex, lightIndex spatial.Index
}

type guardedLight struct {
	lighting.Light
	guard duhasm.Entry
}

// placement is an actor that a level starts with.
type placement struct {
	*level.Actor
	kind, swap int32
	name       symbol
	memory     string // its key in the world's memory, or "" if it is not remembered
	values     []int  // the variable that each of Values sets
}

type zone struct {
	*level.Zone
	to            int // a door's level
	hint          string
	memory        string
	guard, action duhasm.Entry
}

type water struct {
	*level.Water
	material int
	counter  int // -1 if the surface stays
}

// staticBucket is the size, as a power of two, of the buckets that scenery is found by.
const staticBucket = 5

func (c *compiler) linkStage(s *stage) {
	var code script
	if s.NonASCII.Line > 0 && !c.parts.Unicode {
		c.note(s.NonASCII.OldErrorf("%s", NotASCII))
	}
	c.textKey(s.Title)
	c.linkMusic(s)
	numbers := []uint8{0}
	for _, name := range s.Materials {
		numbers = append(numbers, uint8(resolve(c, &c.materials, "material", name)))
	}
	s.Tiles.Renumber(numbers)
	c.linkScenery(s, &code)

	s.lightIndex.Reset(s.Size, staticBucket)
	for i, l := range s.Lights {
		l.Seed = uint32(i)
		s.lights = append(s.lights, guardedLight{l.Light, code.guard(l.Guard)})
		s.lightIndex.Add(l.Reach())
	}
	for i := range s.Actors {
		c.linkPlacement(s, &s.Actors[i])
	}
	for i := range s.Zones {
		c.linkZone(s, &s.Zones[i], &code)
	}
	for i := range s.Waters {
		w := water{Water: &s.Waters[i], counter: -1}
		if w.Material.Text != "" {
			w.material = resolve(c, &c.materials, "material", w.Material)
		}
		if w.Rises.Text != "" {
			w.counter = resolve(c, &c.counters, "counter", w.Rises)
		}
		s.waters = append(s.waters, w)
	}
	c.warnOfMisplaced(s)
	s.unit = c.compileScript(&code, nil)
}

// NotASCII is the problem with art that a pack's character set does not allow.
const NotASCII = `art is ASCII only, unless pack.toml says charset = "unicode"`

func (c *compiler) linkPlacement(s *stage, a *level.Actor) {
	i, err := c.kinds.lookup("actor", a.Kind.Text)
	if err != nil {
		c.noteAt(a.Kind.At, err)
		return
	}
	k := c.kinds.items[i]
	p := placement{Actor: a, kind: int32(i), swap: k.swap, name: c.symbol(a.Name.Text)}
	if a.Swap.Text != "" {
		p.swap = int32(resolve(c, &c.swaps, "palette swap", a.Swap))
	}
	if a.Name.Text != "" {
		p.memory = s.name + "/" + a.Name.Text
	} else if k.keep {
		p.memory = fmt.Sprintf("%s/%s %v,%v", s.name, k.name, a.At.X, a.At.Y)
	}
	for _, v := range a.Values {
		index, ok := k.vars[c.symbol(v.Name.Text)]
		if !ok && k.unit != nil {
			c.noteAt(v.Name.At, unknown("VAR in that behaviour called", v.Name.Text, k.unit.Vars()))
		}
		p.values = append(p.values, index)
	}
	s.placements = append(s.placements, p)
}

func (c *compiler) linkZone(s *stage, from *level.Zone, code *script) {
	z := zone{Zone: from, hint: c.textKey(from.Hint), guard: code.guard(from.Guard), action: code.action(from.Action)}
	if z.hint == "" {
		z.hint = [...]string{level.Trigger: "move.use", level.Door: "move.enter", level.Checkpoint: "move.use", level.Console: "move.login"}[z.Kind]
	}
	if z.Once {
		z.memory = s.name + "/" + z.Name.Text
	}
	if z.Kind == level.Door {
		var err error
		if z.to, err = c.stages.lookup("level", z.ToLevel.Text); err != nil {
			c.noteAt(z.ToLevel.At, err)
		} else {
			c.checkPlace(z.to, z.ToPlace)
			c.symbol(z.ToPlace.Text)
		}
	}
	if z.Program.Text != "" {
		c.programs = append(c.programs, z.Program)
	}
	for _, name := range slices.Concat(z.Senses, z.Signals) {
		resolve(c, &c.counters, "counter", name)
	}
	s.zones = append(s.zones, z)
}

func (c *compiler) checkPlace(stage int, place syntax.Name) {
	c.noteAt(place.At, c.stages.items[stage].lacksPlace(place.Text))
}

// lacksPlace returns an error if the level could be read and has no such place.
func (s *stage) lacksPlace(name string) error {
	if s.Level == nil {
		return nil
	}
	if _, ok := s.Place(name); !ok && name == level.Start {
		return fmt.Errorf("level %s has no %q; add a line such as \"start 5 20\" to %s", s.name, name, syntax.Printable(s.File))
	} else if !ok {
		return unknown("place in level "+s.name+" called", name, s.PlaceNames())
	}
	return nil
}
