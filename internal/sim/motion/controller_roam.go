package motion

import (
	"cmp"

	"github.com/halfcell/halfcell/grid"
)

// roam moves over ground that is seen from above. It goes as the player steers, or else it keeps its
// velocity, and slows down if it is given an acceleration.
type roam struct {
	speed grid.Fixed // columns a second
	accel grid.Fixed // columns a second squared, or 0 for the default
	steer bool
}

func newRoam(speed grid.Fixed) Controller { return &roam{speed: speed} }

func (c *roam) Params() []Param {
	return []Param{
		{Name: "speed", Number: &c.speed},
		{Name: "accel", Number: &c.accel},
		{Name: "steer", Flag: &c.steer},
	}
}

func (*roam) Start(*Space, *Body) {}

func (c *roam) Step(s *Space, b *Body) {
	if !c.steer {
		b.veerTowards(grid.Vec{}, c.accel.Abs()/grid.TickRate)
		s.cross(b)
		return
	}
	s.effort.steers = true
	share := min(cmp.Or(s.Buttons.Inferred, fullPercent), fullPercent)
	heading := grid.Vec{X: 2 * grid.Int(s.Buttons.Horizontal()), Y: grid.Int(s.Buttons.Vertical())}
	wanted := ScaleTo(heading, c.speed/fullPercent*grid.Fixed(share))
	b.Face(s.Buttons.Horizontal())
	b.veerTowards(wanted, accelPerTick(c.accel, c.speed, runUpTicks))
	s.crossRoundCorners(b, wanted, max(b.Physique.Size.X, 2*b.Physique.Size.Y)/2)
}

// IsEightWay reports whether a controller takes all four directions alike from the player.
func IsEightWay(c Controller) bool {
	roaming, isRoam := c.(*roam)
	return isRoam && roaming.steer
}
