package modplay

import "github.com/halfcell/halfcell/internal/format/module"

// quickRamp is how many frames a sudden change of level takes. At once would click.
const quickRamp = 32

// fractionBits is how many bits of a place in a sample are below the point.
const fractionBits = 32

// voice plays a sample at a steady speed. The zero value is a silent one.
type voice struct {
	sample      *module.Sample // nil when there is no more of it
	queued      *module.Sample // if it is set, its loop takes over when the sample or its loop ends
	place, step int64          // in the sample's values, with fractionBits
	left, right gain
	rampLeft    int // frames until the gains are at their targets
}

type gain struct{ now, target float64 }

// head sends the gains towards new levels, over some frames. To or from silence it is always quick.
func (v *voice) head(left, right float64, frames int) {
	if left == v.left.target && right == v.right.target {
		return
	}
	if left+right == 0 || v.left.now+v.right.now == 0 {
		frames = quickRamp
	}
	v.left.target = left
	v.right.target = right
	v.rampLeft = frames
}

func (v *voice) fadeOut() { v.head(0, 0, quickRamp) }

// add adds the voice's next samples to each side.
func (v *voice) add(left, right []float64) {
	for i := 0; i < len(left) && v.sample != nil; i++ {
		if v.rampLeft > 0 {
			v.ramp()
		} else if v.left.now == 0 && v.right.now == 0 {
			v.move(v.step * int64(len(left)-i))
			return
		}
		value := v.value()
		left[i] += value * v.left.now
		right[i] += value * v.right.now
		v.move(v.step)
	}
}

func (v *voice) ramp() {
	v.rampLeft--
	remaining := float64(v.rampLeft) / float64(v.rampLeft+1)
	v.left.now = v.left.target + (v.left.now-v.left.target)*remaining
	v.right.now = v.right.target + (v.right.now-v.right.target)*remaining
}

func (v *voice) move(distance int64) {
	v.place += distance
	if int(v.place>>fractionBits) >= len(v.sample.Values) {
		v.passEnd()
	}
}

// passEnd takes the place round the loop, or ends a sample that has none.
func (v *voice) passEnd() {
	beyond := v.place - int64(len(v.sample.Values))<<fractionBits
	if v.queued != nil {
		v.sample, v.queued = v.queued, nil
	}
	loop := int64(v.sample.LoopLength) << fractionBits
	if loop == 0 {
		v.sample = nil
		return
	}
	v.place = int64(len(v.sample.Values))<<fractionBits - loop + beyond%loop
}

// value returns the level at the voice's place, on a Catmull-Rom spline through the four values around it.
func (v *voice) value() float64 {
	values, i := v.sample.Values, int(v.place>>fractionBits)
	var a, b, c, d float64
	if i >= 1 && i+2 < len(values) {
		a, b, c, d = float64(values[i-1]), float64(values[i]), float64(values[i+1]), float64(values[i+2])
	} else {
		a, b, c, d = v.valueAt(max(i-1, 0)), v.valueAt(i), v.valueAt(i+1), v.valueAt(i+2)
	}
	t := float64(uint32(v.place)) / (1 << fractionBits)
	return (b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))) / (1 << 15)
}

// valueAt returns a value that may be past the sample's end, where its loop starts again or there is silence.
func (v *voice) valueAt(i int) float64 {
	values, loop := v.sample.Values, v.sample.LoopLength
	switch {
	case i < len(values):
		return float64(values[i])
	case loop == 0:
		return 0
	}
	return float64(values[len(values)-loop+(i-len(values))%loop])
}
