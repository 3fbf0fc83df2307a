package sim

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// link completes a behaviour once its whole file has been read.
func (r *behaviourReader) link(file syntax.Span) {
	k := r.kind
	if len(k.states.items) == 0 {
		only := &section{}
		r.sections.add("default", only)
		k.states.add("default", &only.state)
	}
	for _, target := range r.targets {
		target.transition.to = int32(resolve(r.compiler, &k.states, "state", target.name))
	}
	// A section can only be like earlier ones, so those are complete by its turn.
	for _, s := range r.sections.items {
		for _, other := range s.like {
			s.inherit(&other.state)
		}
	}
	for _, s := range k.states.items {
		s.inherit(&r.everywhere)
		for _, t := range s.transitions {
			s.listens |= 1 << t.event
		}
	}

	if r.spriteName.Text != "" {
		k.sprite = r.findSprite(r.spriteName)
	} else {
		k.sprite = r.Sprite(k.name)
	}
	if k.unit = r.compileScript(&r.script, r); k.unit != nil {
		if len(k.unit.Vars()) > maxVars {
			r.note(file.OldErrorf("past the limit of %d VARs in one behaviour", maxVars))
		}
		k.vars = map[symbol]int{}
		for i, name := range k.unit.Vars() {
			k.vars[r.symbol(name)] = i
		}
	}
	r.linkSprite()
}

// inherit adds what s takes from another section: all its boxes, entry actions and
// transitions, after its own, and its animations and controller if s has none.
func (s *state) inherit(other *state) {
	if s.anims == nil {
		s.anims = other.anims
	}
	if s.controller == nil {
		s.controller = other.controller
	}
	s.enter = appendNew(s.enter, other.enter)
	s.boxes = appendNew(s.boxes, other.boxes)
	s.transitions = appendNew(s.transitions, other.transitions)
}

func appendNew[T comparable](list, more []T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// linkSprite finds the animations and boxes that the behaviour names.
func (r *behaviourReader) linkSprite() {
	k := r.kind
	if k.body == (grid.Vec{}) {
		k.body = grid.At(1, 1)
		if k.sprite != nil {
			k.body = grid.At(min(k.sprite.Size.X, maxBody.X), min(k.sprite.Size.Y, maxBody.Y))
		}
	}
	if k.sprite == nil {
		_, isUnread := r.sprites[k.name]
		if needs := slices.Concat(r.animNames[1:], r.boxNames); len(needs) > 0 && r.spriteName.Text == "" && !isUnread {
			r.note(needs[0].At.OldErrorf("this needs a sprite, and none is called %s; add a line \"sprite NAME\"", syntax.Quote(k.name)))
		}
		return
	}
	for _, name := range r.animNames {
		r.checkAnim(k.sprite, name)
		set := animSet{plain: k.sprite.Pose(name.Text, 0).Anim}
		for _, c := range k.costumes {
			set.costumed = append(set.costumed, k.sprite.Anim(set.plain.Name+"."+c.name))
		}
		k.anims = append(k.anims, set)
	}
	k.emits = r.emitting[k.sprite]
	var boxes []string
	k.sprite.EachRig(func(rig *sprites.Rig) {
		for _, box := range rig.Boxes {
			boxes = append(boxes, box.Name)
		}
	})
	for _, name := range r.boxNames {
		if !slices.Contains(boxes, name.Text) {
			r.noteAt(name.At, unknown("box in the sprite called", name.Text, boxes))
		}
	}
}
