package compile

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// link completes a behaviour once its whole file has been read.
func (r *behaviourReader) link(file syntax.Span) {
	k := r.kind
	if len(k.States.Items) == 0 {
		only := &section{}
		r.sections.Add("default", only)
		k.States.Add("default", &only.State)
	}
	for _, target := range r.targets {
		target.transition.To = int32(resolve(r.compiler, &k.States, "state", target.name))
	}
	// A section can only be like earlier ones, so those are complete by its turn.
	for _, s := range r.sections.Items {
		for _, other := range s.like {
			inherit(&s.State, &other.State)
		}
	}
	k.Immovable = true
	for _, s := range k.States.Items {
		inherit(s, &r.everywhere)
		k.Immovable = k.Immovable && s.Controller == nil
		for _, t := range s.Transitions {
			s.Listens |= 1 << t.Event
		}
	}

	if r.spriteName.Text != "" {
		k.Sprite = r.findSprite(r.spriteName)
	} else {
		k.Sprite = r.Sprite(k.Name)
	}
	if k.Script = r.compileScript(&r.script, r); k.Script != nil {
		if len(k.Script.Vars()) > compiled.MaxVars {
			r.note(file.OldErrorf("past the limit of %d VARs in one behaviour", compiled.MaxVars))
		}
		k.Vars = map[compiled.Symbol]int{}
		for i, name := range k.Script.Vars() {
			k.Vars[r.symbol(name)] = i
		}
	}
	r.linkSprite()
}

// inherit adds what s takes from another section: all its boxes, entry actions and
// transitions, after its own, and its animations and controller if s has none.
func inherit(s, other *compiled.State) {
	if s.Anims == nil {
		s.Anims = other.Anims
	}
	if s.Controller == nil {
		s.Controller = other.Controller
	}
	s.Enter = appendNew(s.Enter, other.Enter)
	s.Boxes = appendNew(s.Boxes, other.Boxes)
	s.Transitions = appendNew(s.Transitions, other.Transitions)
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
	if k.Size == (grid.Vec{}) {
		k.Size = grid.At(1, 1)
		if k.Sprite != nil {
			k.Size = grid.At(min(k.Sprite.Size.X, maxBody.X), min(k.Sprite.Size.Y, maxBody.Y))
		}
	}
	if k.Sprite == nil {
		_, isUnread := r.Sprites[k.Name]
		if needs := slices.Concat(r.animNames[1:], r.boxNames); len(needs) > 0 && r.spriteName.Text == "" && !isUnread {
			r.note(needs[0].At.OldErrorf("this needs a sprite, and none is called %s; add a line \"sprite NAME\"", syntax.Quote(k.Name)))
		}
		return
	}
	for _, name := range r.animNames {
		r.checkAnim(k.Sprite, name)
		set := compiled.AnimSet{Plain: k.Sprite.Pose(name.Text, 0).Anim}
		for _, c := range k.Costumes {
			set.Costumed = append(set.Costumed, k.Sprite.Anim(set.Plain.Name+"."+c.Name))
		}
		k.Anims = append(k.Anims, set)
	}
	k.Emits = r.Emitting[k.Sprite]
	var boxes []string
	k.Sprite.EachRig(func(rig *sprites.Rig) {
		for _, box := range rig.Boxes {
			boxes = append(boxes, box.Name)
		}
	})
	for _, name := range r.boxNames {
		if !slices.Contains(boxes, name.Text) {
			r.noteAt(name.At, compiled.Unknown("box in the sprite called", name.Text, boxes))
		}
	}
}
