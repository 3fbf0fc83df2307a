package compile

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// staticBucket is the size, as a power of two, of the buckets that scenery is found by.
const staticBucket = 5

// NotASCII returns the error for art that a pack's character set does not allow.
func NotASCII(at syntax.Span) *syntax.Diagnostic {
	return at.Errorf(syntax.BadGlyph, `art is ASCII only, unless pack.toml says charset = "unicode"`)
}

// linkLevel finds all that a level refers to, and compiles its script.
func (c *compiler) linkLevel(l *compiled.Level) {
	source := l.Source
	c.textKey(source.Title)
	c.linkMusic(l)
	c.alignKeyed(source)

	var code script
	for _, declaration := range source.Declarations {
		code.source.Declare(fragment(declaration))
	}
	outline := c.outlines[l]
	if outline != nil {
		c.putOffScenery(l, outline, &code)
	} else {
		c.linkPicture(l, &code)
	}
	for i := range source.Actors {
		c.linkPlacement(l, &source.Actors[i], &code)
	}
	for i := range source.Zones {
		c.linkZone(l, &source.Zones[i], &code)
	}
	for i := range source.Waters {
		c.linkWater(l, &source.Waters[i])
	}
	linkRoutines(l, &code)
	for _, drawing := range source.Drawings {
		l.Drawings = append(l.Drawings, c.addDraw(&code, drawing))
	}
	c.linkGenerator(l, &code)
	if outline == nil {
		c.warnOfMisplaced(source)
	}
	c.warnOfTooManyActors(source)
	l.Script = c.compileScript(&code, nil)
}

// linkPicture links a level's scenery: its ground, its layers and its lights.
func (c *compiler) linkPicture(l *compiled.Level, code *script) {
	if l.Source.NonASCII.Line > 0 && !c.parts.Unicode {
		c.note(NotASCII(l.Source.NonASCII))
	}
	c.linkMaterials(l.Source)
	c.linkScenery(l, code)
	linkLights(l, code)
}

func linkLights(l *compiled.Level, code *script) {
	l.LightIndex.Reset(l.Source.Size, staticBucket)
	for i, light := range l.Source.Lights {
		light.Seed = uint32(i) // so that no two flicker together
		l.Lights = append(l.Lights, compiled.Light{Light: light.Light, Guard: code.add(asGuard, light.Guard)})
		l.LightIndex.Add(light.Reach())
	}
}

func (c *compiler) linkPlacement(l *compiled.Level, actor *level.Actor, code *script) {
	index, found := find(c, &c.Kinds, "actor", actor.Kind)
	if !found {
		return
	}
	kind := c.Kinds.Items[index]
	placement := compiled.Placement{Source: actor, Kind: kind.Index, Swap: kind.Swap}
	placement.Name = c.symbol(actor.Name.Text)
	if actor.Swap.Text != "" {
		placement.Swap = c.findSwap(actor.Swap)
	}
	if actor.Name.Text != "" {
		placement.Memory = l.Name + "/" + actor.Name.Text
	} else if kind.Keep {
		placement.Memory = fmt.Sprintf("%s/%s %v,%v", l.Name, kind.Name, actor.At.X, actor.At.Y)
	}
	for _, value := range actor.Values {
		variable, declared := c.findVar(kind, value.Name.Text)
		if !declared && kind.Script != nil {
			c.note(value.Name.NotIn("VAR in that behaviour called", c.known.vars.Of(kind, kind.Script.Vars)))
		}
		placement.Vars = append(placement.Vars, variable)
	}
	placement.Guard = code.add(asGuard, actor.Guard)
	if placement.Guard != 0 {
		l.Visitors = append(l.Visitors, len(l.Placements))
	}
	l.Placements = append(l.Placements, placement)
}

// zoneHints holds the engine's catalogue key for using each kind of zone.
var zoneHints = [...]string{
	level.Trigger:    "move.use",
	level.Door:       "move.enter",
	level.Checkpoint: "move.use",
	level.Console:    "move.login",
}

func (c *compiler) linkZone(l *compiled.Level, source *level.Zone, code *script) {
	zone := compiled.Zone{Source: source}
	zone.Hint = cmp.Or(c.textKey(source.Hint), zoneHints[source.Kind])
	zone.Guard = code.add(asGuard, source.Guard)
	zone.Action = code.add(asAction, source.Action)
	if source.Once {
		zone.Memory = l.Name + "/" + source.Name.Text
	}
	if source.Kind == level.Door {
		zone.To = c.linkDoor(source)
	}
	if source.Program.Text != "" {
		c.Findings.Programs = append(c.Findings.Programs, source.Program)
	}
	for _, name := range slices.Concat(source.Senses, source.Signals) {
		c.findCounter(name)
	}
	l.Zones = append(l.Zones, zone)
}

// linkDoor returns the index of the level that a door leads to.
func (c *compiler) linkDoor(door *level.Zone) int {
	index, found := find(c, &c.LevelTable, "level", door.ToLevel)
	if found {
		c.note(c.checkPlace(c.LevelTable.Items[index], door.ToPlace))
		c.symbol(door.ToPlace.Text)
	}
	return index
}

func (c *compiler) linkWater(l *compiled.Level, source *level.Water) {
	water := compiled.Water{Source: source, Counter: -1}
	if source.Material.Text != "" {
		water.Material = c.findMaterial(source.Material)
	}
	if source.Rises.Text != "" {
		water.Counter = c.findCounter(source.Rises)
	}
	l.Waters = append(l.Waters, water)
}

// checkPlace returns an error if the level could be read and has no such place.
func (c *compiler) checkPlace(l *compiled.Level, place syntax.Name) error {
	if l.Source == nil {
		return nil
	}
	c.placesSought[l] = append(c.placesSought[l], place)
	_, exists := l.Source.Place(place.Text)
	if exists {
		return nil
	}
	if place.Text != level.Start {
		return place.NotIn("place in level "+l.Name+" called", c.known.places.Of(l, l.Source.PlaceNames))
	}
	problem := place.At.Errorf(syntax.UnknownName, "level %s has no %q", l.Name, place.Text).About(place.Text)
	return problem.Advise(`add a line such as "start 5 20" to %s`, syntax.Printable(l.Source.File))
}
