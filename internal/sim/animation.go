package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// notBegun is the time of an animation that will show its first tick at the end of this one.
const notBegun = -1

// animate moves an actor's animations and its rope on by a tick, once it has settled on a state.
func (a *Actor) animate(w *World) {
	if !a.entered {
		a.chooseAnim(&w.scripts) // it was spawned on this tick, and begins on the next
		return
	}
	a.age++
	if a.kind.Rope > 0 {
		w.space.Dangle(&a.Body)
	}
	if a.kind.Sprite == nil {
		return
	}
	a.animTicks++
	a.chooseAnim(&w.scripts)
	if a.overlay != 0 {
		a.advanceOverlay()
	}
	if a.kind.Emits {
		a.emit(w)
	}
}

// chooseAnim picks the costumes whose guards hold, and the first animation whose guard does.
func (a *Actor) chooseAnim(scripts *scripts) {
	a.costumes = 0
	for i, costume := range a.kind.Costumes {
		worn := scripts.test(a, costume.Guard)
		if worn {
			a.costumes |= 1 << i
		}
	}
	for _, rule := range a.state.Anims {
		applies := scripts.test(a, rule.Guard)
		if !applies {
			continue
		}
		if rule.Anim != a.anim {
			a.anim = rule.Anim
			a.animTicks = 0
		}
		return
	}
}

// inCostume returns one of the kind's animations, in the first costume that the actor wears and
// that has a variant of it.
func (a *Actor) inCostume(index int32) *sprites.Anim {
	set := &a.kind.Anims[index]
	for i, variant := range set.Costumed {
		if variant != nil && a.costumes&(1<<i) != 0 {
			return variant
		}
	}
	return set.Plain
}

// timesPlayed returns how many times an animation has played through after the given ticks.
func timesPlayed(anim *sprites.Anim, ticks int) int {
	times := int(grid.Elapsed(max(ticks, 0)) / max(anim.Duration(), 1))
	if anim.Once {
		return min(times, 1)
	}
	return times
}

// animEnd reports whether an actor's animation has just shown the last tick of its last frame, and
// whether it is one that plays once and has reached that tick or passed it.
func (a *Actor) animEnd() (endsNow, hasStopped bool) {
	if a.kind.Sprite == nil {
		return false, false
	}
	anim := a.inCostume(a.anim)
	soFar := timesPlayed(anim, int(a.animTicks))
	byNextTick := timesPlayed(anim, int(a.animTicks)+1)
	return byNextTick > soFar, anim.Once && byNextTick > 0
}

// animStep returns how far the frames that begin on this tick move the actor, forwards and down.
func (a *Actor) animStep() grid.Vec {
	if a.kind.Sprite == nil {
		return grid.Vec{}
	}
	anim := a.inCostume(a.anim)
	ticks := int(a.animTicks) + 1 // the time that will show at the end of this tick
	var step grid.Vec
	// In a state that an event led to, the first frame has shown for a tick before the first step.
	if ticks == 0 || ticks == 1 && a.stateTicks == 0 {
		step = anim.Frames[0].Move
	}
	frameChanges := anim.Index(ticks) != anim.Index(ticks-1)
	if frameChanges || !anim.Once && timesPlayed(anim, ticks) > timesPlayed(anim, ticks-1) {
		step = step.Add(anim.Frame(ticks).Move)
	}
	return step
}

// shown returns the animation that an actor with a sprite shows, and the ticks since it began.
func (a *Actor) shown() (*sprites.Anim, int) {
	if a.overlay != 0 {
		return a.inCostume(a.overlay), int(a.overlayTicks)
	}
	return a.inCostume(a.anim), int(a.animTicks)
}

// pose returns what an actor with a sprite shows.
func (a *Actor) pose() sprites.Pose {
	anim, ticks := a.shown()
	return sprites.Pose{Sprite: a.kind.Sprite, Anim: anim, Frame: anim.Frame(ticks)}
}

// frameIndex returns the frame that the animation of the actor's state is on, or 0 without a sprite.
func (a *Actor) frameIndex() int {
	if a.kind.Sprite == nil {
		return 0
	}
	return a.inCostume(a.anim).Index(int(a.animTicks))
}

func (a *Actor) isMirrored() bool { return a.Facing < 0 && !a.kind.Upright }

// locate turns a position in an actor's sprite into one in the level.
func (a *Actor) locate(inSprite grid.Vec) grid.Vec {
	offset := inSprite.Sub(a.kind.Sprite.Anchor)
	if a.isMirrored() {
		offset.X = -offset.X
	}
	return a.Pos.Add(offset)
}

// point returns where a named point of an actor's sprite is, or else the top of its body.
func (a *Actor) point(name string) grid.Vec {
	if a.kind.Sprite != nil {
		at, ok := a.pose().Point(name)
		if ok {
			return a.locate(at)
		}
	}
	return grid.Vec{X: a.Pos.X, Y: a.Pos.Y - a.kind.Size.Y}
}
