package motion

import "github.com/halfcell/halfcell/grid"

// climb goes up and down a ladder as the player steers, and sideways at half the speed.
type climb struct {
	speed grid.Fixed // rows a second
}

func newClimb(speed grid.Fixed) Controller { return &climb{speed: speed / 2} }

func (c *climb) Params() []Param { return []Param{{Name: "speed", Number: &c.speed}} }

// OnLadder reports whether a body's feet are in a ladder, and not just on top of one.
func (s *Space) OnLadder(b *Body) bool { return s.LadderAt(b.Pos.X, b.ankles()) }

// ankles returns the lowest y that is inside the body's box.
func (b *Body) ankles() grid.Fixed { return b.Pos.Y - 1 }

func (*climb) Start(s *Space, b *Body) {
	if !s.OnLadder(b) {
		s.Sink(b) // from the top of the ladder into it
	}
	b.leaveGround()
}

func (c *climb) Step(s *Space, b *Body) {
	if !s.OnLadder(b) {
		b.Vel = grid.Vec{}
		b.Raise(Ledge)
		return
	}
	b.AirTicks = 0
	b.Face(s.Steering.Direction())
	b.Vel.X = c.speed.Mul(s.Steering.Share()) / 2
	b.Vel.Y = c.speed * grid.Fixed(s.Buttons.Vertical())
	if b.Vel.X == 0 && b.Vel.Y != 0 {
		toMiddle := grid.Vec{X: s.ladderMiddle(b.Pos.X, b.ankles()) - b.Pos.X}
		b.Vel.X = clamp(perSecond(toMiddle).X, c.speed.Abs())
	}

	rungTop := grid.Int(b.ankles().Floor())
	s.Slide(b)
	pastTheTop := b.Pos.Y <= rungTop && !s.LadderAt(b.Pos.X, rungTop-1)
	if pastTheTop {
		s.moveDown(b, rungTop-b.Pos.Y)
		b.Vel = grid.Vec{}
	}
}

// ladderMiddle returns the x of the middle of the ladder at a position. On a ladder that is too
// wide to draw a climber to its middle, it returns x.
func (s *Space) ladderMiddle(x, y grid.Fixed) grid.Fixed {
	const widest = 4 * grid.One
	left := grid.Int(x.Floor())
	right := left + grid.One
	for right-left <= widest && s.LadderAt(left-1, y) {
		left -= grid.One
	}
	for right-left <= widest && s.LadderAt(right, y) {
		right += grid.One
	}
	if right-left > widest {
		return x
	}
	return left + (right-left)/2
}
