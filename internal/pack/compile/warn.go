package compile

import (
	"fmt"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file finds what is allowed, and yet is nearly always a mistake.

// warn notes a warning about a name, and returns it for more to be said. The format has one %s,
// for the name in quotes.
func (c *compiler) warn(code syntax.Code, name syntax.Name, format string) *syntax.Diagnostic {
	warning := name.At.Warnf(code, format, syntax.Quote(name.Text)).About(name.Text)
	c.Findings.Warnings = append(c.Findings.Warnings, warning)
	return warning
}

func (r *behaviourReader) warnOfUnreachedStates() {
	states := r.kind.States
	reached := []int32{0}
	isReached := make([]bool, len(states.Items))
	isReached[0] = true
	for i := 0; i < len(reached); i++ {
		for _, t := range states.Items[reached[i]].Transitions {
			if t.To >= 0 && !isReached[t.To] {
				isReached[t.To] = true
				reached = append(reached, t.To)
			}
		}
	}
	for i, s := range states.Items {
		if !isReached[i] {
			r.warn(syntax.Unused, syntax.Name{Text: states.Names[i], At: s.At}, "state %s is never reached")
		}
	}
}

// side says whether a box hits the others of its group, or takes their hits.
type side int

const (
	hitting side = iota
	taking
)

func (s side) other() side { return 1 - s }

// statement returns the word that declares a box of the side.
func (s side) statement() string { return [...]string{hitting: "hits", taking: "takes"}[s] }

// event returns the word for the event that a box of the side raises.
func (s side) event() string { return [...]string{hitting: "hit", taking: "hurt"}[s] }

// groupUses holds, for each side, the first place that names each group, by its name in lower case.
type groupUses [2]map[string]syntax.Span

func (u *groupUses) add(s side, group syntax.Name) {
	if u[s] == nil {
		u[s] = map[string]syntax.Span{}
	}
	key := strings.ToLower(group.Text)
	if !u.has(s, key) {
		u[s][key] = group.At
	}
}

func (u *groupUses) has(s side, group string) bool {
	_, ok := u[s][group]
	return ok
}

// dictionary returns the names of the groups of a side.
func (u *groupUses) dictionary(s side) *syntax.Dictionary {
	return syntax.NewDictionary(func() []string { return syntax.Names(u[s]) })
}

// warnOfMissingBoxes finds the transitions that wait for a box that the actor lacks.
func (r *behaviourReader) warnOfMissingBoxes() {
	for _, s := range []side{hitting, taking} {
		own := r.boxes.dictionary(s)
		for _, group := range syntax.Names(r.awaited[s]) {
			if r.boxes.has(s, group) {
				continue
			}
			name := syntax.Name{Text: group, At: r.awaited[s][group]}
			format := "this never happens, as the actor has no box that " + s.statement() + " %s"
			warning := r.warn(syntax.Unused, name, format)
			if r.boxes.has(s.other(), group) {
				warning.Advise("its %s box raises %q", s.other().statement(), s.other().event())
			} else {
				warning.SuggestFrom(group, own)
			}
		}
	}
}

// warnOfUnmetGroups finds the groups that have boxes on one side only.
func (c *compiler) warnOfUnmetGroups() {
	for _, s := range []side{hitting, taking} {
		others := c.groups.dictionary(s.other())
		for _, group := range syntax.Names(c.groups[s]) {
			if c.groups.has(s.other(), group) {
				continue
			}
			name := syntax.Name{Text: group, At: c.groups[s][group]}
			warning := c.warn(syntax.Unused, name, "no actor "+s.other().statement()+" %s")
			warning.SuggestFrom(group, others)
		}
	}
}

// warnIfShapeless finds a hero, or an actor with boxes, that has no sprite and was given no
// size: its sprite probably has another name. It must come before sizeBody.
func (r *behaviourReader) warnIfShapeless(file syntax.Span) {
	kind := r.kind
	_, hasOwnSprite := r.Sprites[kind.Name]
	isSeen := hasOwnSprite || r.spriteName.Text != "" || kind.Mesh != nil || kind.Rope != 0 || r.draws
	needsSize := r.usesBody || strings.EqualFold(kind.Name, r.parts.Hero.Text)
	if needsSize && !isSeen && kind.Size == (grid.Vec{}) {
		name := syntax.Name{Text: kind.Name, At: file}
		warning := r.warn(syntax.Suspicious, name, "this actor cannot be seen, as no sprite is called %s")
		warning.Advise(`add "sprite NAME", or a "body" if that is meant`)
	}
}

// warnOfMisplaced finds places inside walls, and places and actors outside the level.
func (c *compiler) warnOfMisplaced(l *level.Level) {
	outside := fmt.Sprintf("%%s is outside the level, which is %dx%d", l.Size.X, l.Size.Y)
	isTrigger := map[string]bool{} // a trigger is a place too, but the hero is seldom sent to one
	for _, zone := range l.Zones {
		isTrigger[zone.Name.Text] = zone.Kind == level.Trigger
	}
	for _, place := range l.Places {
		justAboveFeet := place.At.Y - 1
		switch {
		case isTrigger[place.Name.Text]:
		case isOutside(l, place.At):
			c.warn(syntax.Suspicious, place.Name, outside)
		case l.Generator != nil || l.IsRoom: // the walls are yet to be carved, or the hero never comes
		case l.Tiles.Solid(place.At.X.Floor(), justAboveFeet.Floor()):
			c.warn(syntax.Suspicious, place.Name, "%s is inside a wall")
		}
	}
	for _, actor := range l.Actors {
		if isOutside(l, actor.At) {
			c.warn(syntax.Suspicious, actor.Kind, outside)
		}
	}
}

// warnOfTooManyActors finds the first of a level's actors for which the world has no room.
func (c *compiler) warnOfTooManyActors(l *level.Level) {
	const room = compiled.MaxActors - 1 // beside the hero
	if len(l.Actors) <= room {
		return
	}
	format := fmt.Sprintf("this %%s is past the limit of %d live actors, the hero included", compiled.MaxActors)
	warning := c.warn(syntax.OverLimit, l.Actors[room].Kind, format)
	warning.Advise("the level places %d, and those from here on never appear", len(l.Actors))
}

// isOutside reports whether a position is beside or under a level. Its top is open.
func isOutside(l *level.Level, at grid.Vec) bool {
	return at.X < 0 || at.X > grid.Int(l.Size.X) || at.Y > grid.Int(l.Size.Y)
}
