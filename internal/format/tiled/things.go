package tiled

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// This file converts the objects that become statements: actors, doors, lights and the like.

// The points of a box, in shares of its size.
var (
	feet   = tmx.Pair{X: 0.5, Y: 1}
	middle = tmx.Pair{X: 0.5, Y: 0.5}
)

// usualRadius is that of a light with no size and no property for it, in columns.
const usualRadius = 20

// ruleOf returns the statement that a class names, if it is one that stands somewhere, or nil.
func ruleOf(class string) *syntax.Rule {
	rule := level.Table.Rule(strings.ToLower(class))
	if !rule.Is(level.Thing) {
		return nil
	}
	return rule
}

func hasField(rule *syntax.Rule, name string) bool {
	return slices.ContainsFunc(rule.Fields, func(field syntax.Field) bool { return field.Name == name })
}

// readThing converts an object whose class is a statement, or else the name of a behaviour.
func (c *converter) readThing(l *sceneryLayer, o *tmx.Object, b box) {
	d := draft{from: o.At, rule: ruleOf(o.Class), properties: o.Properties}
	d.fixed, d.usual = map[string]string{}, map[string]string{}
	if d.rule == nil {
		d.rule = level.Table.Rule("actor")
		d.fixed["actor"] = nameOf(o.Class)
	}
	if d.rule.Word == level.Start && c.names[level.Start] {
		c.notes.add(o.At.Warnf(syntax.Duplicate, "a level has one start, so the others are left out"))
		return
	}
	if d.rule.Word == "trigger" && c.find(syntax.ActionField, o.Properties) == nil {
		const problem = `object %d is a trigger with no property "action", and is left out`
		c.notes.add(o.At.Warnf(syntax.Missing, problem, o.ID))
		return
	}
	c.notes.expect(o.Properties, ofRule(d.rule))
	c.place(d, o, b)
	c.name(d, o)
	c.orient(d, o)
	switch d.rule.Word {
	case level.Start:
		c.names[level.Start] = true
		l.hasStart = true
	case "actor":
		c.setVariables(d)
		l.hasActors = true
	}
	if o.Tile != nil { // its look in Tiled only stands for the thing
		c.find(glyphProperty, o.Properties)
		c.find(colorProperty, o.Tile.Properties)
	}
	if d.rule.Is(level.OnLayer) {
		l.pieces = append(l.pieces, piece{statement: c.compose(d)})
		return
	}
	if l.Parallax != unmoving {
		const problem = "the objects of the layer %s that are not scenery have no parallax"
		c.notes.add(l.At.Warnf(syntax.Unused, problem, l.quotedName()))
	}
	c.things = append(c.things, c.compose(d))
}

// place fills the fields that say where a thing is, and how large.
func (c *converter) place(d draft, o *tmx.Object, b box) {
	area := c.frame.area(b.corner, b.size)
	at := func(share tmx.Pair) string { return formatPair(c.frame.position(b.corner.Add(b.size.Mul(share)))) }
	switch d.rule.Word {
	case "actor", "place", level.Start:
		d.fixed["at"] = at(feet)
	case "light", "emit":
		d.fixed["at"] = at(middle)
	default:
		d.fixed["at"] = formatPair(pairOf(area.Min))
	}
	if hasField(d.rule, "size") {
		d.fixed["size"] = gridkit.FormatSize(area.Size())
		c.noteOutline(o)
	}
	d.usual["colour"] = grid.White.String()
	d.usual["width"] = strconv.Itoa(area.Dx())
	d.usual["radius"] = strconv.Itoa(usualRadius)
	if o.Tile == nil && b.size.X > 0 {
		d.usual["radius"] = formatNumber(max(c.frame.length(b.size).X/2, 1))
	}
}

// name gives a thing its object's name, made unique, or makes one up if the statement needs one.
func (c *converter) name(d draft, o *tmx.Object) {
	name := cmp.Or(c.wordOf(c.findName(d)), nameOf(o.Name))
	first := &d.rule.Fields[0]
	isNeeded := first.Name == "name"
	switch {
	case !hasField(d.rule, "name"):
		c.nameSubject(d, first, name)
		return
	case !isNeeded && d.fixed["actor"] == "" && c.find("actor", d.properties) == nil:
		c.nameSubject(d, first, name)
		return
	case !isNeeded && name == "":
		return
	}
	isTaken := func(name string) bool {
		return c.names[strings.ToLower(name)] || strings.EqualFold(name, level.Start)
	}
	unique := name
	for n := cmp.Or(o.ID, c.placed); unique == "" || isTaken(unique); n += MaxThings {
		unique = cmp.Or(name, d.rule.Word) + strconv.Itoa(n)
	}
	if name != "" && unique != name {
		const problem = "the name %s is taken, so later objects have a number added to it"
		c.notes.add(o.At.Warnf(syntax.Duplicate, problem, syntax.Quote(name)))
	}
	c.names[strings.ToLower(unique)] = true
	d.fixed["name"] = unique
}

// findName returns the property "name" if the statement has a use for it, or nil.
func (c *converter) findName(d draft) *tmx.Property {
	if !hasField(d.rule, "name") {
		return nil
	}
	return c.find("name", d.properties)
}

// nameSubject lets an object's name say what it places, such as the sprite of a stamp.
func (c *converter) nameSubject(d draft, first *syntax.Field, name string) {
	if first.Types[0].Kind == syntax.WordKind && name != "" {
		d.usual[first.Name] = name
	}
}

// orient turns a thing whose tile is flipped.
func (c *converter) orient(d draft, o *tmx.Object) {
	lost := o.Flips
	if o.Flips&tmx.Horizontal != 0 && (hasField(d.rule, "left") || hasField(d.rule, "mirror")) {
		d.usual["left"], d.usual["mirror"] = "", ""
		lost &^= tmx.Horizontal
	}
	if lost != 0 {
		c.notes.add(o.At.Warnf(syntax.Unused, "the flip of a %q is left out", d.rule.Word))
	}
}

// setVariables makes a starting value of each of an actor's other properties that is a whole number or a bool.
func (c *converter) setVariables(d draft) {
	var settings []string
	written := c.find("set", d.properties)
	if written != nil {
		settings = append(settings, strings.TrimSpace(written.Value))
	}
	for i, p := range d.properties {
		isField := slices.ContainsFunc(d.rule.Fields, func(f syntax.Field) bool { return isNamed(p, propertyOf(&f)) })
		isOverridden := slices.ContainsFunc(d.properties[:i], func(q *tmx.Property) bool { return isNamed(q, p.Name) })
		if isField || isOverridden || p.Type != "int" && p.Type != "bool" || c.find(p.Name, d.properties) == nil {
			continue
		}
		value := strings.NewReplacer("true", "1", "false", "0").Replace(p.Value)
		settings = append(settings, nameOf(p.Name)+" "+oneLine(value))
	}
	if len(settings) > 0 {
		d.fixed["set"] = strings.Join(settings, "\n")
	}
}

// supplyStart gives the hero a way in if nothing else does: on the first solid ground from the left
// that has room above it, or else in the middle.
func (c *converter) supplyStart() {
	if c.names[level.Start] {
		return
	}
	for _, given := range slices.Concat(c.settings, c.extras) {
		for _, rule := range level.Table.Skim("", given.text) {
			if rule != nil && slices.Contains([]string{level.Start, "room", "generate"}, rule.Word) {
				return
			}
		}
	}
	at := formatPair(pairOf(c.ground.firstFoothold()).Add(tmx.Pair{X: 0.5}))
	note := c.source.At.Warnf(syntax.Missing, "the map has no start, so the hero enters at %s", at)
	c.notes.add(note.Advise(`add a point with the class "start"`))
	c.things = slices.Insert(c.things, 0, c.newStatement(c.source.At, level.Start+" "+at))
}

// firstFoothold returns a solid cell with room for a hero above it, or else the middle one.
func (g *ground) firstFoothold() grid.Point {
	const reach, height = 2, 3 // the room, in columns to each side and in rows
	for x := reach; x < g.size.X-reach; x++ {
		freeRows := 0
		for y := range g.size.Y {
			if freeRows >= height && g.row(y)[x] == level.ShapeKeys[level.Solid] {
				return grid.Pt(x, y)
			}
			freeRows++
			if strings.TrimSpace(string(g.row(y)[x-reach:x+reach+1])) != "" {
				freeRows = 0
			}
		}
	}
	return g.size.Div(2)
}
