package audio

import (
	"math"
	"slices"
	"sync"
)

// Times of the mix, in samples.
const (
	crossFadeTime = Rate
	duckTime      = 80 * millisecond
	recoveryTime  = 600 * millisecond
	volumeTime    = 50 * millisecond
)

const (
	musicLevel = 0.7  // leaves effects room to be heard
	ducked     = 0.15 // the music's share of its level under a jingle
	// The most that sound at once. Past these the oldest gives way.
	maxSongs, maxSounds = 3, 12
)

// Mixer sums music, jingles and effects. It is safe for use from several goroutines, and
// does no work but in Read.
type Mixer struct {
	mu     sync.Mutex
	music  *Sound   // that was last asked for
	songs  []*layer // the music, and those that are fading out
	sounds []*layer // jingles and effects

	musicVolume, effectsVolume, duck ramp

	wake chan struct{} // signalled when there may be something to hear
}

// ramp is a level that moves to its target by a step in each sample.
type ramp struct{ now, target, step float64 }

func (r *ramp) next() float64 {
	r.now = approach(r.now, r.target, r.step)
	return r.now
}

func (r *ramp) silent() bool { return r.now == 0 && r.target == 0 }

// layer is a sound in the mix.
type layer struct {
	*player
	volume float64
	fade   ramp
}

func (l *layer) leaving() bool { return l.fade.target == 0 }
func (l *layer) gone() bool    { return l.done() || l.fade.silent() }

// leave fades the layer out, unless it is already going faster. If it has not begun it never does.
func (l *layer) leave(samples float64) {
	if l.now == 0 {
		l.fade.now = 0
	}
	if !l.leaving() || l.fade.step < 1/samples {
		l.fade.target, l.fade.step = 0, 1/samples
	}
}

// add adds the layer's next samples to out.
func (l *layer) add(out []float64) {
	var block [blockSize]float64
	l.render(block[:len(out)])
	for i := range out {
		gain := l.fade.next()
		if gain < 1 {
			gain = math.Sin(gain * math.Pi / 2) // two songs that cross keep the same power
		}
		out[i] += block[i] * gain * l.volume
	}
}

// NewMixer returns a silent mixer at full volume.
func NewMixer() *Mixer {
	full := ramp{now: 1, target: 1, step: 1 / volumeTime}
	return &Mixer{musicVolume: full, effectsVolume: full, duck: full, wake: make(chan struct{}, 1)}
}

// changed tidies up after a change, wakes the device if need be, and unlocks.
func (m *Mixer) changed() {
	defer m.mu.Unlock()
	if m.prune(); m.audible() {
		select {
		case m.wake <- struct{}{}:
		default:
		}
	}
}

func (m *Mixer) prune() {
	m.songs = slices.DeleteFunc(m.songs, (*layer).gone)
	m.sounds = slices.DeleteFunc(m.sounds, func(l *layer) bool { return l.gone() || m.volumeOf(l.sound).silent() })
}

func (m *Mixer) volumeOf(s *Sound) *ramp {
	if s.kind == Effect {
		return &m.effectsVolume
	}
	return &m.musicVolume
}

func (m *Mixer) audible() bool {
	return len(m.sounds) > 0 || len(m.songs) > 0 && !m.musicVolume.silent()
}

// Audible reports whether Read has anything but silence to give.
func (m *Mixer) Audible() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.audible()
}

// SetVolume sets the volumes of music, jingles included, and of effects, each from 0 to 1.
// The amplitude is the square, so that equal steps sound about equal.
func (m *Mixer) SetVolume(music, effects float64) {
	m.mu.Lock()
	defer m.changed()
	m.musicVolume.target, m.effectsVolume.target = unit(music)*unit(music), unit(effects)*unit(effects)
	if !m.audible() || !slices.ContainsFunc(slices.Concat(m.songs, m.sounds), func(l *layer) bool { return l.now > 0 }) {
		m.musicVolume.now, m.effectsVolume.now = m.musicVolume.target, m.effectsVolume.target
	}
}

// unit limits x to the range from 0 to 1, and takes NaN for 0.
func unit(x float64) float64 {
	if x > 0 {
		return min(x, 1)
	}
	return 0
}

// sameSong reports whether a and b are one song, or two readings of the same text.
func sameSong(a, b *Sound) bool {
	return a == b || a != nil && b != nil && a.text != "" && a.text == b.text
}

// SetMusic cross-fades to a song, or with nil to silence. The song that is playing carries on.
func (m *Mixer) SetMusic(s *Sound) {
	m.mu.Lock()
	same := sameSong(s, m.music)
	if m.music = s; same {
		m.mu.Unlock()
		return
	}
	defer m.changed()
	for _, l := range m.songs {
		if l.leave(crossFadeTime); m.musicVolume.silent() {
			l.fade.now = 0
		}
	}
	if m.prune(); s == nil {
		return
	}
	fade := ramp{target: 1, step: 1.0 / crossFadeTime}
	if i := slices.IndexFunc(m.songs, func(l *layer) bool { return sameSong(l.sound, s) }); i >= 0 {
		fade.now = m.songs[i].fade.now
		m.songs[i].fade = fade
		return
	}
	if len(m.songs) == 0 {
		fade.now = 1 // out of silence, the first note is heard whole
	}
	m.songs = append(makeRoom(m.songs, maxSongs), &layer{player: newPlayer(s, s.kind == Music), volume: musicLevel, fade: fade})
}

// makeRoom cuts the oldest layers short, so that with one more there are no more than most.
func makeRoom(layers []*layer, most int) []*layer {
	for _, l := range layers[:max(len(layers)+1-most, 0)] {
		l.leave(cutTime)
	}
	return layers
}

// Play plays a sound once, at a volume from 0 to 1. An effect that is sounding starts again,
// unless that would make it quieter. A song ducks the music, and takes over from another.
func (m *Mixer) Play(s *Sound, volume float64) {
	m.mu.Lock()
	defer m.changed()
	if volume = unit(volume); s == nil || volume == 0 {
		return
	}
	for _, l := range m.sounds {
		if l.sound == s && l.volume > volume && !l.leaving() && !l.ended {
			return
		}
		if l.sound == s || l.sound.kind != Effect && s.kind != Effect {
			l.leave(cutTime)
		}
	}
	m.prune()
	m.sounds = append(makeRoom(m.sounds, maxSounds), &layer{player: newPlayer(s, false), volume: volume, fade: ramp{now: 1, target: 1}})
}

// Read fills out with the next samples of the mix.
func (m *Mixer) Read(out []int16) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for block := range slices.Chunk(out, blockSize) {
		m.mix(block)
		m.prune()
	}
}

func (m *Mixer) mix(out []int16) {
	var music, jingles, effects [blockSize]float64
	if !m.musicVolume.silent() {
		for _, l := range m.songs {
			l.add(music[:len(out)])
		}
	}
	m.duck.target, m.duck.step = 1, 1/recoveryTime
	for _, l := range m.sounds {
		if l.sound.kind == Effect {
			l.add(effects[:len(out)])
		} else if l.add(jingles[:len(out)]); !l.ended {
			m.duck.target, m.duck.step = ducked, 1/duckTime
		}
	}
	for i := range out {
		out[i] = quantise((music[i]*m.duck.next()+jingles[i])*m.musicVolume.next() + effects[i]*m.effectsVolume.next())
	}
}

// quantise returns a 16-bit sample. Past the knee it bends towards full scale, and never clips.
func quantise(x float64) int16 {
	const knee = 0.75
	if size := math.Abs(x); size > knee {
		x = math.Copysign(knee+(1-knee)*math.Tanh((size-knee)/(1-knee)), x)
	}
	return int16(math.Round(x * math.MaxInt16))
}
