package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// ropeColumns returns the length of the physique's rope as Distance measures it.
func (p *Physique) ropeColumns() grid.Fixed { return 2 * p.Rope }

// tether returns where something at offset from a pivot is after a tick at vel, on a rope of the
// given length in columns.
func tether(offset, vel grid.Vec, length grid.Fixed) grid.Vec {
	next := offset.Add(gridkit.PerTick(vel))
	if Distance(next) > length {
		return ScaleTo(next, length)
	}
	return next
}

// Dangle swings a body's rope for a tick, unless something hangs from it or it has come to rest.
func (s *Space) Dangle(b *Body) {
	const (
		drag       = 24 // a tick takes one part in this many of the sideways speed
		restOffset = grid.One / 8
		restSpeed  = grid.One / 2
	)
	atRest := b.RopeTip.X == 0 && b.RopeTipVel.X == 0
	if b.Holding != 0 || atRest {
		return
	}
	vel := b.RopeTipVel
	vel.X -= vel.X / drag
	vel.Y += s.gravityPerTick(b)
	next := tether(b.RopeTip, vel, b.Physique.ropeColumns())
	b.RopeTipVel = perSecond(next.Sub(b.RopeTip))
	b.RopeTip = next
	if b.RopeTip.X.Abs() < restOffset && b.RopeTipVel.X.Abs() < restSpeed {
		b.RopeTip = grid.Vec{Y: b.Physique.Rope}
		b.RopeTipVel = grid.Vec{}
	}
}
