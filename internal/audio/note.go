package audio

import (
	"math"

	"github.com/halfcell/halfcell/internal/format/song"
)

const (
	// fullScale is the amplitude of a voice at volume 100, so that several fit in the mix.
	fullScale = 0.35
	// controlPeriod is the number of samples for which a pitch holds.
	controlPeriod = 32
	// cutTime is how long a sound takes to give way to another, in samples. At once would click.
	cutTime = 4 * song.Millisecond
	// noiseClock is the number of random values in each cycle of a noise note.
	noiseClock = 16
	// noiseSeed starts every noise note, so that a sound is the same each time.
	noiseSeed = 0x9e3779b9
	// maxAdvance is the most cycles in one sample. It keeps a note under half the rate.
	maxAdvance = 0.45
)

// note is a sounding note. The zero value is a silent one.
type note struct {
	voice    *song.Voice // nil once it has died away
	volume   float64
	arpeggio []int8
	age      int // samples

	pitch      float64 // semitones; during a slide, where the slide ends
	slideFrom  float64 // the pitch at which the last slide began
	slideStart int     // the age at which it began

	level float64 // the envelope, from 0 to 1
	gain  float64 // follows volume gradually, so that a slide to another volume does not click
	fall  float64 // what the level loses in each sample after the release; 0 before the release

	phase     float64 // the place in the wave's cycle, from 0 up to 1
	advance   float64 // what each sample adds to the phase
	noise     uint32  // the state of the random generator
	low, high filter
}

// filter is a low-pass filter with one pole. Each sample moves its value by a share of the difference.
type filter struct{ share, value float64 }

func newFilter(hertz float64) filter {
	return filter{share: 1 - math.Exp(-2*math.Pi*hertz/Rate)}
}

func (f *filter) pass(x float64) float64 {
	f.value += f.share * (x - f.value)
	return f.value
}

func newNote(v *song.Voice, e song.Event) note {
	return note{
		voice:     v,
		volume:    e.Volume,
		gain:      e.Volume,
		arpeggio:  e.Arpeggio,
		pitch:     e.Pitch,
		slideFrom: e.Pitch,
		noise:     noiseSeed,
		low:       newFilter(v.Lowpass),
		high:      newFilter(v.Highpass),
	}
}

// held reports whether the note is sounding and has not been released.
func (n *note) held() bool { return n.voice != nil && n.fall == 0 }

// end fades the note out over the given number of samples, unless it is already going faster.
func (n *note) end(samples float64) {
	if n.level == 0 {
		n.voice = nil
	}
	n.fall = max(n.fall, n.level/samples)
}

func (n *note) slideTo(e song.Event) {
	n.slideFrom = n.slidingPitch()
	n.slideStart = n.age
	n.pitch = e.Pitch
	n.volume = e.Volume
	n.arpeggio = e.Arpeggio
}

func (n *note) slidingPitch() float64 {
	progress := min(float64(n.age-n.slideStart)/n.voice.Glide, 1)
	return n.slideFrom + (n.pitch-n.slideFrom)*progress
}

// tune sets advance from the pitch that the note has at its present age.
func (n *note) tune() {
	v := n.voice
	age := float64(n.age)
	pitch := n.slidingPitch()
	if n.arpeggio != nil {
		pitch += float64(n.arpeggio[int(age/v.Arpeggio)%len(n.arpeggio)])
	}
	if v.Sweep != 0 {
		pitch += v.Sweep * min(age/v.SweepTime, 1)
	}
	if v.Vibrato != 0 && age > v.VibratoDelay {
		pitch += v.Vibrato * math.Sin(2*math.Pi*v.VibratoRate*(age-v.VibratoDelay))
	}
	hertz := 440 * math.Exp2((pitch-song.PitchOfA4)/12)
	n.advance = hertz / Rate
	if v.Wave == song.Noise {
		n.advance = min(n.advance*noiseClock, 1)
	} else {
		n.advance = min(n.advance, maxAdvance)
	}
}

// envelope moves the level on by a sample.
func (n *note) envelope() {
	v := n.voice
	age := float64(n.age)
	switch {
	case n.fall > 0:
		n.level = max(n.level-n.fall, 0)
	case age < v.Attack:
		n.level = min((age+1)/v.Attack, 1)
	default:
		left := max(1-(age-v.Attack)/v.Decay, 0)
		n.level = v.Sustain + (1-v.Sustain)*left*left
	}
}

// oscillate returns the next sample of the wave, whose mean is 0.
func (n *note) oscillate() float64 {
	n.phase += n.advance
	if n.phase >= 1 {
		n.phase--
		n.noise ^= n.noise << 13 // xorshift
		n.noise ^= n.noise >> 17
		n.noise ^= n.noise << 5
	}
	switch n.voice.Wave {
	case song.Triangle:
		return 4*math.Abs(wrap(n.phase+0.75)-0.5) - 1
	case song.Noise:
		return float64(int32(n.noise)) / (1 << 31)
	}
	duty := n.voice.Duty
	x := -duty
	if n.phase < duty {
		x++
	}
	return x + smoothEdge(n.phase, n.advance) - smoothEdge(wrap(n.phase+1-duty), n.advance)
}

// wrap takes a phase from 0 up to 2 into one cycle.
func wrap(phase float64) float64 {
	if phase >= 1 {
		return phase - 1
	}
	return phase
}

// smoothEdge is what to add near a step up by 1 at phase 0, to keep most of its harmonics
// above half the rate from folding back as wrong notes (a polynomial band-limited step).
func smoothEdge(phase, advance float64) float64 {
	switch {
	case phase < advance:
		t := 1 - phase/advance
		return -t * t / 2
	case phase > 1-advance:
		t := 1 - (1-phase)/advance
		return t * t / 2
	}
	return 0
}

// add adds the note's next samples to dry, and its share for the echo to wet.
func (n *note) add(dry, wet []float64) {
	for i := 0; i < len(dry) && n.voice != nil; i++ {
		v := n.voice
		if n.age%controlPeriod == 0 {
			n.tune()
		}
		x := n.oscillate()
		if v.Lowpass > 0 {
			x = n.low.pass(x)
		}
		if v.Highpass > 0 {
			x -= n.high.pass(x)
		}
		n.envelope()
		n.gain = approach(n.gain, n.volume, 1/v.Glide)
		x *= n.level * n.gain * v.Volume * fullScale
		dry[i] += x
		wet[i] += x * v.Echo
		n.age++
		if n.level == 0 {
			n.voice = nil
		}
	}
}

// approach returns a value moved towards a target by no more than step.
func approach(value, target, step float64) float64 {
	switch {
	case value < target-step:
		return value + step
	case value > target+step:
		return value - step
	}
	return target
}
