package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// motionHost is a world as a motion.Host.
type motionHost struct{ world *World }

func (h motionHost) actor(b *motion.Body) *Actor { return h.world.actors.owner(&b.Core) }

func (h motionHost) Body(id ID) *motion.Body {
	a := h.world.actors.find(id)
	if a == nil {
		return nil
	}
	return &a.Body
}

func (h motionHost) Slots() int32 { return int32(len(h.world.actors.slots)) }

func (h motionHost) BodyIn(slot int32) *motion.Body { return &h.world.actors.slots[slot].Body }

func (h motionHost) Pushed(b *motion.Body) {
	a := h.actor(b)
	h.world.sleep.wake(a)
	h.world.searches.moved(a)
}

func (h motionHost) Met(b, other *motion.Body) { h.actor(b).other = other.ID() }

func (h motionHost) Target(b *motion.Body) *motion.Body {
	return &h.world.actors.targetOf(h.actor(b)).Body
}

func (h motionHost) Path(b *motion.Body) []grid.Vec {
	placement := h.actor(b).placement
	if placement < 0 {
		return nil
	}
	return h.world.level.Placements[placement].Source.Path
}

func (h motionHost) Point(b *motion.Body, name string) grid.Vec { return h.actor(b).point(name) }

func (h motionHost) BeginAnimation(b *motion.Body) {
	a := h.actor(b)
	before := a.anim
	a.chooseAnim(&h.world.scripts)
	if a.anim != before {
		a.animTicks = notBegun
	}
}

func (h motionHost) AnimationStep(b *motion.Body) grid.Vec { return h.actor(b).animStep() }
