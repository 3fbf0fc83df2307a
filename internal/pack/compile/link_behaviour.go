package compile

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/actor"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// link completes a behaviour once its whole file has been read.
func (r *behaviourReader) link() {
	r.linkStates()
	r.kind.NameValue = compiled.NameValue(r.kind.Name)
	if r.spriteName.Text != "" {
		r.kind.Sprite = r.findSprite(r.spriteName)
	} else {
		r.kind.Sprite = r.readSprite(r.kind.Name)
	}
	r.linkScript() // before the animations, since a script can name more of them
	r.sizeBody()
	if r.kind.Sprite == nil {
		r.checkNoSpriteIsNeeded()
		return
	}
	r.kind.Emits = r.Emitting[r.kind.Sprite]
	r.kind.Reach = reachOfKind(r.kind)
	r.linkAnims()
	r.checkBoxes()
}

// reachOfKind returns the Reach of a kind that has a sprite.
func reachOfKind(kind *compiled.Kind) grid.Point {
	showsMore := kind.Mesh != nil || kind.Rope > 0
	kind.Sprite.EachRig(func(rig *sprites.Rig) { showsMore = showsMore || len(rig.Parts) > 0 })
	if showsMore {
		return grid.Point{}
	}
	const rounding = 3 // of the anchor, the position, and the place of an actor that is held
	reach := reachOf(&compiled.Scenery{Sprite: kind.Sprite}).Sub(kind.Sprite.Anchor.Cell())
	return grid.Pt(max(-reach.Min.X, reach.Max.X)+rounding, max(-reach.Min.Y, reach.Max.Y)+rounding)
}

func (r *behaviourReader) linkStates() {
	kind := r.kind
	if len(kind.States.Items) == 0 {
		only := &section{}
		r.sections.Add("default", only)
		kind.States.Add("default", &only.State)
	}
	for _, target := range r.targets {
		index, _ := find(r.compiler, &kind.States, "state", target.name)
		target.transition.To = int32(index)
	}
	// A section can only be like earlier ones, so those are complete by its turn.
	for _, s := range r.sections.Items {
		for _, other := range s.like {
			inherit(&s.State, &other.State)
		}
	}
	kind.Immovable = true
	for i, s := range kind.States.Items {
		s.NameValue = compiled.NameValue(kind.States.Names[i])
		inherit(s, &r.everywhere)
		r.linkDrawings(s)
		if s.Controller != nil {
			kind.Immovable = false
		}
		for _, t := range s.Transitions {
			s.Listens |= 1 << t.Event
		}
	}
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
	s.Drawings = appendNew(slices.Clone(other.Drawings), s.Drawings) // its own are in front
	s.Enter = appendNew(s.Enter, other.Enter)
	s.Boxes = appendNew(s.Boxes, other.Boxes)
	s.Transitions = appendNew(s.Transitions, other.Transitions)
}

// appendNew appends the items of more, which all differ, that list does not have.
func appendNew[T comparable](list, more []T) []T {
	had := list
	for _, item := range more {
		if !slices.Contains(had, item) {
			list = append(list, item)
		}
	}
	return list
}

func (r *behaviourReader) linkScript() {
	kind := r.kind
	kind.Script = r.compileScript(&r.script, r)
	if kind.Script == nil {
		return
	}
	r.checkVars(kind.Script.Vars())
	kind.Vars = map[compiled.Symbol]int{}
	for i, name := range kind.Script.Vars() {
		kind.Vars[r.symbol(name)] = i
	}
}

// checkVars blames the first of the behaviour's own VARs that is past the limit. If those past it
// are all a library's, it blames the last USE.
func (r *behaviourReader) checkVars(names []string) {
	if len(names) <= compiled.MaxVars {
		return
	}
	ownWithinLimit := 0
	for _, name := range names[:compiled.MaxVars] {
		isOfLibrary := strings.Contains(name, ":")
		if !isOfLibrary {
			ownWithinLimit++
		}
	}
	at := r.lastUse
	if ownWithinLimit < len(r.varsAt) {
		at = r.varsAt[ownWithinLimit]
	}
	problem := at.Errorf(syntax.OverLimit, "past the limit of %d VARs in one behaviour", compiled.MaxVars)
	if len(names) > len(r.varsAt) {
		problem.Advise("it has %d, of which its libraries declare %d", len(names), len(names)-len(r.varsAt))
	}
	r.note(problem)
}

// sizeBody gives a behaviour that has no "body" the size of its sprite, or else of one cell.
func (r *behaviourReader) sizeBody() {
	kind := r.kind
	switch {
	case kind.Size != (grid.Vec{}):
	case kind.Sprite != nil:
		size := kind.Sprite.Size
		kind.Size = grid.At(min(size.X, actor.MaxBody.X), min(size.Y, actor.MaxBody.Y))
	default:
		kind.Size = grid.At(1, 1)
	}
}

// checkNoSpriteIsNeeded checks that a behaviour with no sprite names no animation or box.
func (r *behaviourReader) checkNoSpriteIsNeeded() {
	name := r.kind.Name
	_, isUnreadable := r.Sprites[name]
	isReported := isUnreadable || r.spriteName.Text != ""
	needs := slices.Concat(r.animNames[1:], r.boxNames)
	if len(needs) == 0 || isReported {
		return
	}
	problem := needs[0].At.Errorf(syntax.UnknownName, "this needs a sprite, and none is called %s", syntax.Quote(name))
	r.note(problem.About(name).Advise(`add a line "sprite NAME"`))
}

func (r *behaviourReader) linkAnims() {
	kind := r.kind
	for _, name := range r.animNames {
		r.checkAnim(kind.Sprite, name)
		set := compiled.AnimSet{Plain: kind.Sprite.Pose(name.Text, 0).Anim}
		for _, costume := range kind.Costumes {
			set.Costumed = append(set.Costumed, kind.Sprite.Anim(set.Plain.Name+"."+costume.Name))
		}
		kind.Anims = append(kind.Anims, set)
	}
}

// checkBoxes checks that the sprite has each box that the behaviour names.
func (r *behaviourReader) checkBoxes() {
	known := map[string]bool{}
	r.kind.Sprite.EachRig(func(rig *sprites.Rig) {
		for _, box := range rig.Boxes {
			known[box.Name] = true
		}
	})
	dictionary := syntax.NewDictionary(func() []string { return syntax.Names(known) })
	for _, name := range r.boxNames {
		if !known[name.Text] {
			r.note(name.NotIn("box in the sprite called", dictionary))
		}
	}
}
