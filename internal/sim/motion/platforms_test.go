package motion_test

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

func (r *rig) addLift(x, y float64, values params) *motion.Body {
	lift := r.add(motion.Physique{Size: grid.At(5, 1), Platform: true}, x, y)
	r.move(lift, "path", values)
	return lift
}

func TestLiftCarriesItsRiderThereAndBack(t *testing.T) {
	r := newRig(t, openRoom()...)
	lift := r.addLift(5, 10, params{"speed": 20, "dx": 20, "dy": -5, "pause": 5})
	rider := r.add(small(), 6, 8.9)
	r.move(rider, "fall", nil)
	r.until(rider, motion.Landed)
	offset := rider.Pos.Sub(lift.Pos)
	equal(t, "height over the lift", offset.Y, grid.Int(-1))
	for _, end := range []grid.Vec{at(25, 5), at(5, 10)} {
		r.until(lift, motion.Arrived)
		equal(t, "the lift", lift.Pos, end)
		equal(t, "the rider", rider.Pos, end.Add(offset))
		equal(t, "the rider's carrier", rider.Carrier, lift.ID())
	}
}

func TestRisingLiftCatchesFeetThatItPasses(t *testing.T) {
	r := newRig(t, openRoom()...)
	lift := r.addLift(5, 11, params{"speed": 300, "dy": -9})
	faller := r.add(small(), 5, 6)
	r.move(faller, "fall", nil)
	r.until(faller, motion.Landed)
	equal(t, "carrier", faller.Carrier, lift.ID())
	equal(t, "feet", faller.Pos.Y, lift.Box().Min.Y)
}

func TestRetiredPlatformCarriesNothing(t *testing.T) {
	r := newRig(t, openRoom()...)
	shelf := r.add(motion.Physique{Size: grid.At(5, 1), Platform: true}, 5, 6)
	rider := r.add(small(), 5, 4)
	r.move(rider, "fall", nil)
	r.until(rider, motion.Landed)
	shelf.Retire()
	r.until(rider, motion.Landed)
	equal(t, "row", rider.Pos.Y, grid.Int(12))
}
