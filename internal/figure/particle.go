package figure

import (
	"math/rand/v2"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// Particle is a copy of a sprite that an emitter has thrown out. It touches nothing.
type Particle struct {
	sprite    *sprites.Sprite
	pos, vel  grid.Vec // of its middle
	gravity   grid.Fixed
	age, life int32 // in ticks
}

// Particle returns a new copy of a sprite from one of the source's emitters.
func (s Source) Particle(emitter *sprites.Emitter, sprite *sprites.Sprite, random *rand.PCG) Particle {
	at, vel := s.Aim(emitter, random)
	return Particle{sprite: sprite, pos: at, vel: vel, gravity: emitter.Gravity, life: int32(lifeOf(emitter, sprite))}
}

// lifeOf returns the ticks for which an emitter's copies of a sprite last.
func lifeOf(emitter *sprites.Emitter, sprite *sprites.Sprite) int {
	life := grid.Ticks(emitter.Life)
	if life == 0 {
		life = grid.Ticks(sprite.Anims[0].Duration())
	}
	return max(life, 1)
}

// Advance moves the particle on by a tick.
func (p *Particle) Advance() {
	p.vel.Y = gridkit.LimitSpeed(p.vel.Y + p.gravity/grid.TickRate)
	p.pos = p.pos.Add(gridkit.PerTick(p.vel))
	p.age++
}

// IsOver reports whether the particle has lived its life.
func (p *Particle) IsOver() bool { return p.age >= p.life }

// Figure returns how the particle is to be drawn on a layer.
func (p *Particle) Figure(layer layers.Layer) Figure {
	corner := p.pos.Sub(HalfOf(p.sprite.Size))
	pose := p.sprite.Pose("", int(p.age))
	return Figure{Layer: layer, Spot: layers.Spot{At: corner}, Pose: pose, Ticks: int(p.age)}
}

// MayShow reports whether the particle, its parts or its lights may reach into an area of its layer.
func (p *Particle) MayShow(area grid.Rect) bool {
	corner := p.pos.Sub(HalfOf(p.sprite.Size)).Cell()
	if area.Overlaps(grid.Rect{Min: corner, Max: corner.Add(p.sprite.Size)}) {
		return true
	}
	anim := &p.sprite.Anims[0]
	return reachesOut(&p.sprite.Rig) || reachesOut(&anim.Rig) || reachesOut(&anim.Frame(int(p.age)).Rig)
}

func reachesOut(rig *sprites.Rig) bool { return len(rig.Lights) > 0 || len(rig.Parts) > 0 }

// HalfOf returns the way from the corner of something of a size to its middle.
func HalfOf(size grid.Point) grid.Vec {
	return grid.Vec{X: grid.Int(size.X) / 2, Y: grid.Int(size.Y) / 2}
}
