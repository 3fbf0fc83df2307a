package motion

import "github.com/halfcell/halfcell/grid"

// Place puts a body at a position, or at the nearest one that is clear of tiles.
func (s *Space) Place(b *Body, at grid.Vec) {
	b.Pos = s.clearPlace(b.Physique, at)
	b.Drift = 0
	s.FindFooting(b)
	s.track(b)
}

// clearPlace returns where Place would put a body.
func (s *Space) clearPlace(p *Physique, at grid.Vec) grid.Vec {
	at = grid.Vec{X: withinMargin(at.X, s.Size.X), Y: withinMargin(at.Y, s.Size.Y)}
	if p.Immovable || s.isOpen(p, at) {
		return at
	}
	return s.nearestClear(p, at)
}

// FindFooting notes what a body stands on where it is, if anything.
func (s *Space) FindFooting(b *Body) { s.moveDown(b, 0) }

// nearestClear returns a position near at where a body is outside the ground. It tries inside the
// level's side walls, then on top of ground that is at most a row higher, then whole cells all
// round, and last straight up, where the sky is always open.
func (s *Space) nearestClear(p *Physique, at grid.Vec) grid.Vec {
	half := p.Size.X / 2
	at.X = max(min(at.X, grid.Int(s.Size.X)-p.Size.X+half), half)
	top, blocked := s.obstacleTo(p, nil, at)
	if !blocked {
		return at
	}

	onTop := grid.Vec{X: at.X, Y: top}
	if at.Y-top <= grid.One && s.isOpen(p, onTop) {
		return onTop
	}

	aligned := grid.Vec{X: grid.Int((at.X - half).Round()) + half, Y: grid.Int(at.Y.Round())}
	nearby, found := s.clearCellNear(p, aligned)
	if found {
		return nearby
	}

	at.Y = aligned.Y
	for at.Y > 0 && !s.isOpen(p, at) {
		at.Y -= grid.One
	}
	return at
}

// clearCellNear searches ever larger diamonds round a position, each from its top to its bottom.
func (s *Space) clearCellNear(p *Physique, middle grid.Vec) (at grid.Vec, found bool) {
	const diamonds = 12
	for radius := range diamonds {
		for dy := -radius; dy <= radius; dy++ {
			dx := radius - max(dy, -dy)
			for _, offset := range [...]grid.Vec{grid.At(-dx, dy), grid.At(dx, dy)} {
				at = middle.Add(offset)
				if s.isOpen(p, at) {
					return at, true
				}
			}
		}
	}
	return grid.Vec{}, false
}
