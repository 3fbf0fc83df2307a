package audio

import (
	"math"

	"github.com/halfcell/halfcell/internal/format/song"
)

// ramp is a level that moves towards its target by a step in each sample.
type ramp struct{ now, target, step float64 }

// next moves the level on by a sample, and returns it.
func (r *ramp) next() float64 {
	r.now = approach(r.now, r.target, r.step)
	return r.now
}

// head sends the level towards a target, at the speed that would go from 0 to 1 in the given samples.
func (r *ramp) head(target, samples float64) {
	r.target = target
	r.step = 1 / samples
}

func (r *ramp) silent() bool { return r.now == 0 && r.target == 0 }

// layer is a sound in the mix.
type layer struct {
	source
	sound       *song.Sound
	volume      float64
	left, right float64 // the gain of each side, which is 1 for a sound in the middle
	fade        ramp
	begun       bool // some of it has been heard
}

func newLayer(sound *song.Sound, loops bool, volume float64, fade ramp) *layer {
	return &layer{source: newSource(sound, loops), sound: sound, volume: volume, left: 1, right: 1, fade: fade}
}

func (l *layer) isEffect() bool { return song.ScoreOf(l.sound).Kind == song.Effect }
func (l *layer) hasBegun() bool { return l.begun }
func (l *layer) leaving() bool  { return l.fade.target == 0 }
func (l *layer) gone() bool     { return l.Done() || l.fade.silent() }

// setPan puts the layer between -1, at the left, and 1. Its power is the same wherever it is.
func (l *layer) setPan(pan float64) {
	pan = unit(pan) - unit(-pan)
	l.left = math.Sqrt(1 - pan)
	l.right = math.Sqrt(1 + pan)
}

// leave fades the layer out over the given samples, unless it is already fading faster. A layer
// that has not begun is never heard.
func (l *layer) leave(samples float64) {
	if !l.begun {
		l.fade.now = 0
	}
	if !l.leaving() || l.fade.step < 1/samples {
		l.fade.head(0, samples)
	}
}

// add adds the layer's next count frames to out, having made them in scratch.
func (l *layer) add(out, scratch *block, count int) {
	l.Fill(scratch.left[:count], scratch.right[:count])
	l.begun = true
	for i := range count {
		gain := l.fade.next()
		if gain < 1 {
			gain = math.Sin(gain * math.Pi / 2) // so that two songs that cross keep the same power
		}
		out.left[i] += scratch.left[i] * gain * l.volume * l.left
		out.right[i] += scratch.right[i] * gain * l.volume * l.right
	}
}

// makeRoom cuts the oldest layers short, so that with one more there are no more than most.
func makeRoom(layers []*layer, most int) {
	excess := max(len(layers)+1-most, 0)
	for _, l := range layers[:excess] {
		l.leave(cutTime)
	}
}
