package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// animate moves an actor's animations on by a tick, once it has settled on a state.
func (w *World) animate(a *Actor) {
	if !a.entered {
		w.chooseAnim(a) // it was spawned on this tick, and begins on the next
		return
	}
	k := w.kindOf(a)
	a.age++
	if k.Rope > 0 {
		w.dangle(a)
	}
	if k.Sprite == nil {
		return
	}
	a.animTicks++
	w.chooseAnim(a)
	if a.overlay != 0 {
		if a.overlayTicks++; animOf(k, a, a.overlay).Ended(int(a.overlayTicks)) {
			a.overlay = 0
		}
	}
	if k.Emits {
		w.emitFromActor(a)
	}
}

// plays returns how many times an animation has played through after the given ticks.
func plays(anim *sprites.Anim, ticks int) int {
	n := int(grid.Elapsed(max(ticks, 0)) / max(anim.Duration(), 1))
	if anim.Once {
		return min(n, 1)
	}
	return n
}

// ending reports whether an actor's animation has just shown the last tick of its last frame,
// and whether it is one that then stays there.
func ending(k *compiled.Kind, a *Actor) (now, held bool) {
	if k.Sprite == nil {
		return false, false
	}
	anim := animOf(k, a, a.anim)
	n := plays(anim, int(a.animTicks)+1)
	return n > plays(anim, int(a.animTicks)), anim.Once && n > 0
}

// chooseAnim picks the costumes and the animation whose guards hold.
func (w *World) chooseAnim(a *Actor) {
	k := w.kindOf(a)
	a.costumes = 0
	for i, c := range k.Costumes {
		if w.test(a, c.Guard) {
			a.costumes |= 1 << i
		}
	}
	for _, rule := range w.stateOf(a).Anims {
		if w.test(a, rule.Guard) {
			if rule.Anim != a.anim {
				a.anim, a.animTicks = rule.Anim, 0
			}
			return
		}
	}
}

// animOf returns an animation in the first of the actor's costumes that has it.
func animOf(k *compiled.Kind, a *Actor, index int32) *sprites.Anim {
	set := &k.Anims[index]
	for i, variant := range set.Costumed {
		if variant != nil && a.costumes&(1<<i) != 0 {
			return variant
		}
	}
	return set.Plain
}

// shown returns the animation that an actor with a sprite shows, and the ticks since it began.
func shown(k *compiled.Kind, a *Actor) (*sprites.Anim, int) {
	if a.overlay != 0 {
		return animOf(k, a, a.overlay), int(a.overlayTicks)
	}
	return animOf(k, a, a.anim), int(a.animTicks)
}

// pose returns what an actor with a sprite shows.
func pose(k *compiled.Kind, a *Actor) sprites.Pose {
	anim, ticks := shown(k, a)
	return sprites.Pose{Sprite: k.Sprite, Anim: anim, Frame: anim.Frame(ticks)}
}

func (w *World) frameOf(a *Actor) int {
	k := w.kindOf(a)
	if k.Sprite == nil {
		return 0
	}
	return animOf(k, a, a.anim).Index(int(a.animTicks))
}

func mirrored(k *compiled.Kind, a *Actor) bool { return a.Facing < 0 && !k.Upright }

// locate turns a position in an actor's sprite into one in the level.
func locate(k *compiled.Kind, a *Actor, in grid.Vec) grid.Vec {
	offset := in.Sub(k.Sprite.Anchor)
	if mirrored(k, a) {
		offset.X = -offset.X
	}
	return a.Pos.Add(offset)
}

// pointOf returns where a named point of an actor's sprite is, or else the top of its body.
func (w *World) pointOf(a *Actor, name string) grid.Vec {
	k := w.kindOf(a)
	if k.Sprite != nil {
		if at, ok := pose(k, a).Point(name); ok {
			return locate(k, a, at)
		}
	}
	return grid.Vec{X: a.Pos.X, Y: a.Pos.Y - k.Size.Y}
}
