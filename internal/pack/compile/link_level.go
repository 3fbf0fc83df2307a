package compile

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// staticBucket is the size, as a power of two, of the buckets that scenery is found by.
const staticBucket = 5

func (c *compiler) linkStage(s *compiled.Level) {
	var code script
	if s.Source.NonASCII.Line > 0 && !c.parts.Unicode {
		c.note(s.Source.NonASCII.OldErrorf("%s", NotASCII))
	}
	c.textKey(s.Source.Title)
	c.linkMusic(s)
	numbers := []uint8{0}
	for _, name := range s.Source.Materials {
		numbers = append(numbers, uint8(resolve(c, &c.Rules.Materials, "material", name)))
	}
	s.Source.Tiles.Renumber(numbers)
	c.linkScenery(s, &code)

	s.LightIndex.Reset(s.Source.Size, staticBucket)
	for i, l := range s.Source.Lights {
		l.Seed = uint32(i)
		s.Lights = append(s.Lights, compiled.Light{Light: l.Light, Guard: code.guard(l.Guard)})
		s.LightIndex.Add(l.Reach())
	}
	for i := range s.Source.Actors {
		c.linkPlacement(s, &s.Source.Actors[i])
	}
	for i := range s.Source.Zones {
		c.linkZone(s, &s.Source.Zones[i], &code)
	}
	for i := range s.Source.Waters {
		w := compiled.Water{Source: &s.Source.Waters[i], Counter: -1}
		if w.Source.Material.Text != "" {
			w.Material = resolve(c, &c.Rules.Materials, "material", w.Source.Material)
		}
		if w.Source.Rises.Text != "" {
			w.Counter = resolve(c, &c.Rules.Counters, "counter", w.Source.Rises)
		}
		s.Waters = append(s.Waters, w)
	}
	c.warnOfMisplaced(s)
	s.Script = c.compileScript(&code, nil)
}

// NotASCII is the problem with art that a pack's character set does not allow.
const NotASCII = `art is ASCII only, unless pack.toml says charset = "unicode"`

func (c *compiler) linkPlacement(s *compiled.Level, a *level.Actor) {
	i, err := c.Kinds.Lookup("actor", a.Kind.Text)
	if err != nil {
		c.noteAt(a.Kind.At, err)
		return
	}
	k := c.Kinds.Items[i]
	p := compiled.Placement{Source: a, Kind: int32(i), Swap: k.Swap, Name: c.symbol(a.Name.Text)}
	if a.Swap.Text != "" {
		p.Swap = int32(resolve(c, &c.Rules.Swaps, "palette swap", a.Swap))
	}
	if a.Name.Text != "" {
		p.Memory = s.Name + "/" + a.Name.Text
	} else if k.Keep {
		p.Memory = fmt.Sprintf("%s/%s %v,%v", s.Name, k.Name, a.At.X, a.At.Y)
	}
	for _, v := range a.Values {
		index, ok := k.Vars[c.symbol(v.Name.Text)]
		if !ok && k.Script != nil {
			c.noteAt(v.Name.At, compiled.Unknown("VAR in that behaviour called", v.Name.Text, k.Script.Vars()))
		}
		p.Vars = append(p.Vars, index)
	}
	s.Placements = append(s.Placements, p)
}

func (c *compiler) linkZone(s *compiled.Level, from *level.Zone, code *script) {
	z := compiled.Zone{Source: from, Hint: c.textKey(from.Hint), Guard: code.guard(from.Guard), Action: code.action(from.Action)}
	if z.Hint == "" {
		z.Hint = [...]string{level.Trigger: "move.use", level.Door: "move.enter", level.Checkpoint: "move.use", level.Console: "move.login"}[z.Source.Kind]
	}
	if z.Source.Once {
		z.Memory = s.Name + "/" + z.Source.Name.Text
	}
	if z.Source.Kind == level.Door {
		var err error
		if z.To, err = c.LevelTable.Lookup("level", z.Source.ToLevel.Text); err != nil {
			c.noteAt(z.Source.ToLevel.At, err)
		} else {
			c.checkPlace(z.To, z.Source.ToPlace)
			c.symbol(z.Source.ToPlace.Text)
		}
	}
	if z.Source.Program.Text != "" {
		c.Findings.Programs = append(c.Findings.Programs, z.Source.Program)
	}
	for _, name := range slices.Concat(z.Source.Senses, z.Source.Signals) {
		resolve(c, &c.Rules.Counters, "counter", name)
	}
	s.Zones = append(s.Zones, z)
}

func (c *compiler) checkPlace(index int, place syntax.Name) {
	c.noteAt(place.At, lacksPlace(c.LevelTable.Items[index], place.Text))
}

// lacksPlace returns an error if the level could be read and has no such place.
func lacksPlace(s *compiled.Level, name string) error {
	if s.Source == nil {
		return nil
	}
	if _, ok := s.Source.Place(name); !ok && name == level.Start {
		return fmt.Errorf("level %s has no %q; add a line such as \"start 5 20\" to %s", s.Name, name, syntax.Printable(s.Source.File))
	} else if !ok {
		return compiled.Unknown("place in level "+s.Name+" called", name, s.Source.PlaceNames())
	}
	return nil
}
