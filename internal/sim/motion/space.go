// Package motion moves bodies through a level: against tiles and slopes, on platforms, against solid
// bodies, in water and on ropes. It knows nothing of scripts, states or packs.
//
// A Body is a box that stands on its position, and a Space is the level that it moves in.
// A Controller is a way of moving, such as walking or swimming. On each tick it sets a body's
// velocity and calls Space.Slide, which moves the body as far as the tiles allow.
//
// Three rules hold throughout. A body rests on the highest ground under any part of it. It only
// ever steps to a position that is clear, by half a cell at most, so that nothing ends up inside
// a wall or passes through one. And it lands on a platform by their motion relative to each other.
//
// Positions are in cells, with y growing downwards, and speeds are in cells a second. All is in
// fixed point, so that every machine gets the same result.
package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
)

// Space is the level that bodies move in, and the player's input that steers them.
type Space struct {
	Size      grid.Point
	Tiles     level.Tiles
	Materials []Material // by the number that a tile or a pool holds; the first is plain ground
	Pools     []Pool
	Gravity   grid.Fixed // times each body's own
	HasSolids bool       // some body may be solid

	Buttons  input.Buttons // on this tick
	Steering Steering

	Host Host

	platforms platforms
	roll      roll
	effort    effort
	swept     []*Body // a stack of the lists that sweeps are working through
	trial     Body    // memory for copyOf
}

// Material is how ground or water treats a body, whatever its shape.
type Material struct {
	Friction grid.Fixed // times a body's acceleration
	Push     grid.Fixed // columns a second
	Slide    grid.Fixed // columns a second down a slope, or 0 if it grips
	Damage   int
}

// Host is the owner of the bodies. It tells controllers what a body alone does not.
type Host interface {
	// Body returns the live body with an ID, or nil.
	Body(id ID) *Body
	// Slots returns the number of slots, and BodyIn the body in one, which may have been retired.
	Slots() int32
	BodyIn(slot int32) *Body
	// Pushed says that another body has moved b, or has crushed it.
	Pushed(b *Body)
	// Met says which body has crushed b, or has pushed b if that is solid.
	Met(b, other *Body)
	// Target returns the body that b chases. It is never nil.
	Target(b *Body) *Body
	// Path returns the points after its home that b is to travel through, if it was given any.
	Path(b *Body) []grid.Vec
	// Point returns the position of a named point of b's sprite, or else the top of its box.
	Point(b *Body, name string) grid.Vec
	// BeginAnimation settles which animation b shows, ahead of the first call of AnimationStep.
	BeginAnimation(b *Body)
	// AnimationStep returns how far b's animation moves it on this tick, forwards and down.
	AnimationStep(b *Body) grid.Vec
}

const (
	// margin is how far outside the level a body can go on any side, in cells.
	margin = 500
	// lostDepth is how many rows under the level a body's head must be for it to be lost.
	lostDepth = 8
)

// IsLost reports whether a body has fallen out of the level, or gone as far beside it as it can.
func (s *Space) IsLost(b *Body) bool {
	below := b.head() > grid.Int(s.Size.Y+lostDepth)
	return below || b.Pos.X <= -margin*grid.One || b.Pos.X >= grid.Int(s.Size.X+margin)
}

// withinMargin returns the nearest coordinate that a body can have, in a level of the given extent.
func withinMargin(coordinate grid.Fixed, extent int) grid.Fixed {
	return min(max(coordinate, -margin*grid.One), grid.Int(extent+margin))
}

// FinishMove notes what came of a body's move, which began at from: how far it went, whether it
// has landed or begun to fall, and which water it is in. It raises the events of those changes.
func (s *Space) FinishMove(b *Body, from grid.Vec, wasGrounded bool) {
	b.Moved = b.Pos.Sub(from)
	b.rode = grid.Vec{}
	if b.grounded {
		b.AirTicks = 0
	}
	if b.grounded && !wasGrounded {
		b.Raise(Landed)
	}
	if wasGrounded && !b.grounded {
		b.Raise(Fell)
	}
	s.checkWater(b)
	s.track(b)
}

// Damage returns the greatest damage among the floor under a body, its water, and the open tiles
// that it is in.
func (s *Space) Damage(b *Body) int {
	damage := s.Materials[b.Floor.Material].Damage
	if b.InWater() {
		water := s.Materials[s.Pools[b.Pool].Material]
		damage = max(damage, water.Damage)
	}
	// Only the middle column counts, so that a near miss is a miss.
	column := b.Pos.X.Floor()
	for row := b.head().Floor(); row < b.Pos.Y.Ceil(); row++ {
		tile := s.Tiles.At(column, row)
		if tile.Shape == level.Empty {
			damage = max(damage, s.Materials[tile.Material].Damage)
		}
	}
	return damage
}

// LadderAt reports whether a position is in a ladder's tile.
func (s *Space) LadderAt(x, y grid.Fixed) bool {
	return s.Tiles.At(x.Floor(), y.Floor()).Shape == level.Ladder
}

// copyOf returns a copy of a body, to try a move with. It is good until the next call.
func (s *Space) copyOf(b *Body) *Body {
	s.trial = *b
	return &s.trial
}

// CopyFrom makes s a copy of another space as it is between ticks, but for its Host. The two then
// share their Tiles and Materials.
func (s *Space) CopyFrom(from *Space) {
	*s = Space{
		Size:      from.Size,
		Tiles:     from.Tiles,
		Materials: from.Materials,
		Pools:     append(s.Pools[:0], from.Pools...),
		Gravity:   from.Gravity,
		HasSolids: from.HasSolids,
		Buttons:   from.Buttons,
		Steering:  from.Steering,
		Host:      s.Host,
	}
}
