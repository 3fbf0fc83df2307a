package compile

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file finds what is allowed, and yet is nearly always a mistake.

func (c *compiler) warn(at syntax.Span, format string, args ...any) {
	c.Findings.Warnings = append(c.Findings.Warnings, at.OldErrorf(format, args...))
}

func (r *behaviourReader) warnOfUnreachedStates() {
	states := r.kind.States
	reached := []int32{0}
	for i := 0; i < len(reached); i++ {
		for _, t := range states.Items[reached[i]].Transitions {
			if t.To >= 0 && !slices.Contains(reached, t.To) {
				reached = append(reached, t.To)
			}
		}
	}
	for i, s := range states.Items {
		if !slices.Contains(reached, int32(i)) {
			r.warn(s.At, "state %s is never reached", syntax.Quote(states.Names[i]))
		}
	}
}

// side is that of a box in its group.
type side int

const (
	hitting side = iota
	taking
)

var (
	sideBoxes  = [...]string{hitting: "hits", taking: "takes"}
	sideEvents = [...]string{hitting: "hit", taking: "hurt"}
)

// groupUses holds, for each side, the first place that names each group, by its name in lower case.
type groupUses [2]map[string]syntax.Span

func (u *groupUses) add(s side, group syntax.Name) {
	if u[s] == nil {
		u[s] = map[string]syntax.Span{}
	}
	if key := strings.ToLower(group.Text); !u.has(s, key) {
		u[s][key] = group.At
	}
}

func (u *groupUses) has(s side, group string) bool {
	_, ok := u[s][group]
	return ok
}

// warnOfMissingBoxes finds the transitions that wait for a box that the actor lacks.
func (r *behaviourReader) warnOfMissingBoxes() {
	for _, s := range []side{hitting, taking} {
		own := syntax.Names(r.boxes[s])
		for _, group := range syntax.Names(r.awaited[s]) {
			if r.boxes.has(s, group) {
				continue
			}
			hint := r.groupHint(group, own)
			if r.boxes.has(1-s, group) {
				hint = "; its " + sideBoxes[1-s] + " box raises \"" + sideEvents[1-s] + "\""
			}
			r.warn(r.awaited[s][group], "this never happens, as the actor has no box that %s %s%s", sideBoxes[s], syntax.Quote(group), hint)
		}
	}
}

// groupHint is syntax.Hint at a bounded cost, since every load of a pack works out its warnings.
func (c *compiler) groupHint(group string, known []string) string {
	const most = 200 // warnings, and names compared for each
	if len(c.Findings.Warnings) >= most {
		return ""
	}
	return syntax.Hint(group, known[:min(len(known), most)])
}

// warnOfUnmetGroups finds the groups that have boxes on one side only.
func (c *compiler) warnOfUnmetGroups() {
	for _, s := range []side{hitting, taking} {
		others := syntax.Names(c.groups[1-s])
		for _, group := range syntax.Names(c.groups[s]) {
			if !c.groups.has(1-s, group) {
				c.warn(c.groups[s][group], "no actor %s %s%s", sideBoxes[1-s], syntax.Quote(group), c.groupHint(group, others))
			}
		}
	}
}

// warnIfShapeless finds a hero, or an actor with boxes, that has no sprite and was given no
// size: its sprite probably has another name. It must come before linkSprite gives it a body.
func (r *behaviourReader) warnIfShapeless(file syntax.Span) {
	k := r.kind
	_, hasSprite := r.Sprites[k.Name]
	matters := r.usesBody || strings.EqualFold(k.Name, r.parts.Hero.Text)
	if matters && !hasSprite && r.spriteName.Text == "" && k.Mesh == nil && k.Rope == 0 && k.Size == (grid.Vec{}) {
		r.warn(file, "this actor cannot be seen, as no sprite is called %s; add \"sprite NAME\", or a \"body\" if that is meant", syntax.Quote(k.Name))
	}
}

// warnOfMisplaced finds places inside walls, and places and actors beside or under the level.
// Its top is open.
func (c *compiler) warnOfMisplaced(s *compiled.Level) {
	isOutside := func(name syntax.Name, at grid.Vec) bool {
		outside := at.X < 0 || at.X > grid.Int(s.Source.Size.X) || at.Y > grid.Int(s.Source.Size.Y)
		if outside {
			c.warn(name.At, "%s is outside the level, which is %dx%d", syntax.Quote(name.Text), s.Source.Size.X, s.Source.Size.Y)
		}
		return outside
	}
	triggers := map[string]bool{}
	for _, z := range s.Source.Zones {
		triggers[z.Name.Text] = z.Kind == level.Trigger
	}
	for _, p := range s.Source.Places {
		if !triggers[p.Name.Text] && !isOutside(p.Name, p.At) && s.Source.Tiles.Solid(p.At.X.Floor(), (p.At.Y-1).Floor()) {
			c.warn(p.Name.At, "%s is inside a wall", syntax.Quote(p.Name.Text))
		}
	}
	for _, a := range s.Source.Actors {
		isOutside(a.Kind, a.At)
	}
}
