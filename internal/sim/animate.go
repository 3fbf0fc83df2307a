package sim

import (
	"github.com/halfcell/halfcell/grid"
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
	if k.rope > 0 {
		w.dangle(a)
	}
	if k.sprite == nil {
		return
	}
	a.animTicks++
	w.chooseAnim(a)
	if a.overlay != 0 {
		if a.overlayTicks++; k.animOf(a, a.overlay).Ended(int(a.overlayTicks)) {
			a.overlay = 0
		}
	}
	if k.emits {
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
func (k *kind) ending(a *Actor) (now, held bool) {
	if k.sprite == nil {
		return false, false
	}
	anim := k.animOf(a, a.anim)
	n := plays(anim, int(a.animTicks)+1)
	return n > plays(anim, int(a.animTicks)), anim.Once && n > 0
}

// chooseAnim picks the costumes and the animation whose guards hold.
func (w *World) chooseAnim(a *Actor) {
	k := w.kindOf(a)
	a.costumes = 0
	for i, c := range k.costumes {
		if w.test(a, c.guard) {
			a.costumes |= 1 << i
		}
	}
	for _, rule := range w.stateOf(a).anims {
		if w.test(a, rule.guard) {
			if rule.anim != a.anim {
				a.anim, a.animTicks = rule.anim, 0
			}
			return
		}
	}
}

// animOf returns an animation in the first of the actor's costumes that has it.
func (k *kind) animOf(a *Actor, index int32) *sprites.Anim {
	set := &k.anims[index]
	for i, variant := range set.costumed {
		if variant != nil && a.costumes&(1<<i) != 0 {
			return variant
		}
	}
	return set.plain
}

// shown returns the animation that an actor with a sprite shows, and the ticks since it began.
func (k *kind) shown(a *Actor) (*sprites.Anim, int) {
	if a.overlay != 0 {
		return k.animOf(a, a.overlay), int(a.overlayTicks)
	}
	return k.animOf(a, a.anim), int(a.animTicks)
}

// pose returns what an actor with a sprite shows.
func (k *kind) pose(a *Actor) sprites.Pose {
	anim, ticks := k.shown(a)
	return sprites.Pose{Sprite: k.sprite, Anim: anim, Frame: anim.Frame(ticks)}
}

func (w *World) frameOf(a *Actor) int {
	k := w.kindOf(a)
	if k.sprite == nil {
		return 0
	}
	return k.animOf(a, a.anim).Index(int(a.animTicks))
}

func (k *kind) mirrored(a *Actor) bool { return a.Facing < 0 && !k.upright }

// locate turns a position in an actor's sprite into one in the level.
func (k *kind) locate(a *Actor, in grid.Vec) grid.Vec {
	offset := in.Sub(k.sprite.Anchor)
	if k.mirrored(a) {
		offset.X = -offset.X
	}
	return a.Pos.Add(offset)
}

// pointOf returns where a named point of an actor's sprite is, or else the top of its body.
func (w *World) pointOf(a *Actor, name string) grid.Vec {
	k := w.kindOf(a)
	if k.sprite != nil {
		if at, ok := k.pose(a).Point(name); ok {
			return k.locate(a, at)
		}
	}
	return grid.Vec{X: a.Pos.X, Y: a.Pos.Y - k.body.Y}
}
