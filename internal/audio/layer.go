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
	*sequencer
	sound  *song.Sound
	volume float64
	fade   ramp
}

func newLayer(sound *song.Sound, loops bool, volume float64, fade ramp) *layer {
	return &layer{sequencer: newSequencer(song.ScoreOf(sound), loops), sound: sound, volume: volume, fade: fade}
}

func (l *layer) isEffect() bool { return l.score.Kind == song.Effect }
func (l *layer) leaving() bool  { return l.fade.target == 0 }
func (l *layer) gone() bool     { return l.done() || l.fade.silent() }

// leave fades the layer out over the given samples, unless it is already fading faster. A layer
// that has not begun is never heard.
func (l *layer) leave(samples float64) {
	if !l.begun() {
		l.fade.now = 0
	}
	if !l.leaving() || l.fade.step < 1/samples {
		l.fade.head(0, samples)
	}
}

// add adds the layer's next samples to out.
func (l *layer) add(out []float64) {
	var block [blockSize]float64
	l.render(block[:len(out)])
	for i := range out {
		gain := l.fade.next()
		if gain < 1 {
			gain = math.Sin(gain * math.Pi / 2) // so that two songs that cross keep the same power
		}
		out[i] += block[i] * gain * l.volume
	}
}

// makeRoom cuts the oldest layers short, so that with one more there are no more than most.
func makeRoom(layers []*layer, most int) {
	excess := max(len(layers)+1-most, 0)
	for _, l := range layers[:excess] {
		l.leave(cutTime)
	}
}
