package audio

import "math"

const (
	// fullScale is the amplitude of a voice at volume 100, so that several fit in the mix.
	fullScale = 0.35
	// controlPeriod is the number of samples for which a pitch holds.
	controlPeriod = 32
	// cutTime is how long a sound takes to give way to another, in samples. At once would click.
	cutTime = 4 * millisecond
	// noiseClock is the number of random values in each cycle of a noise note.
	noiseClock = 16
)

// note is a sounding note. The zero value is a silent one.
type note struct {
	voice    *voice // nil once it has died away
	volume   float64
	arpeggio []int8
	age      int // samples

	pitch, slideFrom float64
	slideStart       int

	level, gain float64 // the envelope, and the volume as it eases to a slide's
	fall        float64 // of the level in each sample after the release; 0 before it

	phase, advance float64 // in cycles
	noise          uint32
	low, high      filter
}

// filter is a low-pass of one pole.
type filter struct{ share, value float64 }

func newFilter(hertz float64) filter { return filter{share: 1 - math.Exp(-2*math.Pi*hertz/Rate)} }

func (f *filter) pass(x float64) float64 {
	f.value += f.share * (x - f.value)
	return f.value
}

func newNote(v *voice, e event) note {
	return note{
		voice: v, volume: e.volume, gain: e.volume, arpeggio: e.arpeggio, pitch: e.pitch, slideFrom: e.pitch,
		noise: 0x9e3779b9, low: newFilter(v.lowpass), high: newFilter(v.highpass),
	}
}

func (n *note) held() bool { return n.voice != nil && n.fall == 0 }

// end fades the note out over the given number of samples, unless it is already going faster.
func (n *note) end(samples float64) {
	if n.level == 0 {
		n.voice = nil
	}
	n.fall = max(n.fall, n.level/samples)
}

func (n *note) slideTo(e event) {
	n.slideFrom, n.slideStart = n.slidingPitch(), n.age
	n.pitch, n.volume, n.arpeggio = e.pitch, e.volume, e.arpeggio
}

func (n *note) slidingPitch() float64 {
	return n.slideFrom + (n.pitch-n.slideFrom)*min(float64(n.age-n.slideStart)/n.voice.glide, 1)
}

// tune works out the pitch for now.
func (n *note) tune() {
	v, age, pitch := n.voice, float64(n.age), n.slidingPitch()
	if n.arpeggio != nil {
		pitch += float64(n.arpeggio[int(age/v.arpeggio)%len(n.arpeggio)])
	}
	if v.sweep != 0 {
		pitch += v.sweep * min(age/v.sweepTime, 1)
	}
	if v.vibrato != 0 && age > v.vibratoDelay {
		pitch += v.vibrato * math.Sin(2*math.Pi*v.vibratoRate*(age-v.vibratoDelay))
	}
	if n.advance = 440 * math.Exp2((pitch-69)/12) / Rate; v.wave == noiseWave {
		n.advance = min(n.advance*noiseClock, 1)
	} else {
		n.advance = min(n.advance, 0.45) // under half the rate
	}
}

// envelope moves the level on by a sample.
func (n *note) envelope() {
	switch v, age := n.voice, float64(n.age); {
	case n.fall > 0:
		n.level = max(n.level-n.fall, 0)
	case age < v.attack:
		n.level = min((age+1)/v.attack, 1)
	default:
		left := max(1-(age-v.attack)/v.decay, 0)
		n.level = v.sustain + (1-v.sustain)*left*left
	}
}

// oscillate returns the next sample of the wave, whose mean is 0.
func (n *note) oscillate() float64 {
	if n.phase += n.advance; n.phase >= 1 {
		n.phase--
		n.noise ^= n.noise << 13 // xorshift
		n.noise ^= n.noise >> 17
		n.noise ^= n.noise << 5
	}
	switch n.voice.wave {
	case triangleWave:
		return 4*math.Abs(wrap(n.phase+0.75)-0.5) - 1
	case noiseWave:
		return float64(int32(n.noise)) / (1 << 31)
	}
	duty := n.voice.duty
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
		if v.lowpass > 0 {
			x = n.low.pass(x)
		}
		if v.highpass > 0 {
			x -= n.high.pass(x)
		}
		n.envelope()
		n.gain = approach(n.gain, n.volume, 1/v.glide)
		x *= n.level * n.gain * v.volume * fullScale
		dry[i] += x
		wet[i] += x * v.echo
		if n.age++; n.level == 0 {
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
