// Package audio plays the sounds that package song reads, and mixes them in stereo. It
// touches no device: package device plays a Mixer.
package audio

import (
	"context"
	"slices"
	"sync"

	"github.com/halfcell/halfcell/internal/format/song"
)

// Rate is the number of frames in a second.
const Rate = song.Rate

// How long the changes of level take, in samples.
const (
	crossFadeTime = Rate                   // from one song to the next
	duckTime      = 80 * song.Millisecond  // the music's fall when a jingle starts
	recoveryTime  = 600 * song.Millisecond // its rise when the jingle ends
	volumeTime    = 50 * song.Millisecond  // a change of volume
)

const (
	musicLevel = 0.7  // leaves effects room to be heard
	ducked     = 0.15 // the music's share of its level under a jingle
	// The most that sound at once. Past these the oldest gives way.
	maxSongs, maxSounds = 3, 12
)

// Mixer sums music, jingles and effects. It is safe for use from several goroutines, and
// synthesises only in Read.
type Mixer struct {
	mu     sync.Mutex
	music  *song.Sound // the song that was last asked for
	songs  []*layer    // the music, and the songs that are fading out
	sounds []*layer    // jingles and effects

	standIns map[*song.Sound]*song.Sound // what is played in place of a sound that is being edited

	musicVolume, effectsVolume, duck ramp

	scratch block // what one layer has just made

	wake chan struct{}
}

// NewMixer returns a silent mixer at full volume.
func NewMixer() *Mixer {
	full := ramp{now: 1, target: 1, step: 1 / volumeTime}
	return &Mixer{musicVolume: full, effectsVolume: full, duck: full, wake: make(chan struct{}, 1)}
}

// Audible reports whether Read has anything but silence to give.
func (m *Mixer) Audible() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.audible()
}

func (m *Mixer) audible() bool {
	return len(m.sounds) > 0 || len(m.songs) > 0 && !m.musicVolume.silent()
}

// Woken returns a channel that is signalled after each change that leaves something to hear.
// Only one goroutine may use it and Await.
func (m *Mixer) Woken() <-chan struct{} { return m.wake }

// Await waits until there is something to hear, and reports false if ctx ends first.
func (m *Mixer) Await(ctx context.Context) bool {
	for !m.Audible() && ctx.Err() == nil {
		select {
		case <-m.wake:
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}

// changed tidies up after a change, and wakes the device if there is something to hear.
func (m *Mixer) changed() {
	m.prune()
	if !m.audible() {
		return
	}
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// prune drops the layers that will not be heard again.
func (m *Mixer) prune() {
	m.songs = slices.DeleteFunc(m.songs, (*layer).gone)
	m.sounds = slices.DeleteFunc(m.sounds, func(l *layer) bool { return l.gone() || m.volumeOf(l).silent() })
}

func (m *Mixer) volumeOf(l *layer) *ramp {
	if l.isEffect() {
		return &m.effectsVolume
	}
	return &m.musicVolume
}

// SetVolume sets the volumes of music, jingles included, and of effects, each from 0 to 1.
// The amplitude is the square, so that equal steps sound about equal.
func (m *Mixer) SetVolume(music, effects float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.musicVolume.target = unit(music) * unit(music)
	m.effectsVolume.target = unit(effects) * unit(effects)
	// While nothing is being heard, the volumes can jump without a click.
	begun := slices.ContainsFunc(m.songs, (*layer).hasBegun) || slices.ContainsFunc(m.sounds, (*layer).hasBegun)
	if !m.audible() || !begun {
		m.musicVolume.now = m.musicVolume.target
		m.effectsVolume.now = m.effectsVolume.target
	}
	m.changed()
}

// unit limits x to the range from 0 to 1, and takes NaN for 0.
func unit(x float64) float64 {
	if x > 0 {
		return min(x, 1)
	}
	return 0
}

// SetMusic cross-fades to a song, or with nil to silence. The song that is playing carries on.
func (m *Mixer) SetMusic(music *song.Sound) {
	m.mu.Lock()
	defer m.mu.Unlock()
	music = m.standInFor(music)
	same := song.Same(music, m.music)
	m.music = music
	if same {
		return
	}
	for _, l := range m.songs {
		l.leave(crossFadeTime)
		if m.musicVolume.silent() {
			l.fade.now = 0
		}
	}
	m.prune()
	if music != nil {
		m.fadeIn(music)
	}
	m.changed()
}

// fadeIn starts a song, or brings it back if it is still fading out.
func (m *Mixer) fadeIn(music *song.Sound) {
	for _, l := range m.songs {
		if song.Same(l.sound, music) {
			l.fade.head(1, crossFadeTime)
			return
		}
	}
	var fade ramp
	fade.head(1, crossFadeTime)
	if len(m.songs) == 0 {
		fade.now = 1 // out of silence, the first note is heard whole
	}
	makeRoom(m.songs, maxSongs)
	m.songs = append(m.songs, newLayer(music, song.Loops(music), musicLevel, fade))
}

// Play is PlayPanned in the middle.
func (m *Mixer) Play(sound *song.Sound, volume float64) { m.PlayPanned(sound, volume, 0) }

// PlayPanned plays a sound once, at a volume from 0 to 1, and a pan from -1 at the left to 1 at the
// right. An effect that is sounding starts again, unless that would make it quieter. A song ducks
// the music, and takes over from another.
func (m *Mixer) PlayPanned(sound *song.Sound, volume, pan float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer m.changed()
	volume = unit(volume)
	if sound == nil || volume == 0 {
		return
	}
	sound = m.standInFor(sound)
	isEffect := song.ScoreOf(sound).Kind == song.Effect
	for _, l := range m.sounds {
		if l.sound == sound && l.volume > volume && !l.leaving() && !l.Ended() {
			return
		}
		if l.sound == sound || !l.isEffect() && !isEffect {
			l.leave(cutTime)
		}
	}
	m.prune()
	makeRoom(m.sounds, maxSounds)
	added := newLayer(sound, false, volume, ramp{now: 1, target: 1})
	added.setPan(pan)
	m.sounds = append(m.sounds, added)
}

// Read fills out with the next frames of the mix. It allocates nothing.
func (m *Mixer) Read(out []Frame) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for part := range slices.Chunk(out, blockSize) {
		m.mix(part)
		m.prune()
	}
}

// mix fills out, which is no longer than blockSize.
func (m *Mixer) mix(out []Frame) {
	var music, jingles, effects block
	if !m.musicVolume.silent() {
		for _, l := range m.songs {
			l.add(&music, &m.scratch, len(out))
		}
	}
	m.duck.head(1, recoveryTime)
	for _, l := range m.sounds {
		if l.isEffect() {
			l.add(&effects, &m.scratch, len(out))
			continue
		}
		l.add(&jingles, &m.scratch, len(out))
		if !l.Ended() {
			m.duck.head(ducked, duckTime)
		}
	}
	for i := range out {
		duck := m.duck.next()
		musicVolume := m.musicVolume.next()
		effectsVolume := m.effectsVolume.next()
		left := (music.left[i]*duck+jingles.left[i])*musicVolume + effects.left[i]*effectsVolume
		right := (music.right[i]*duck+jingles.right[i])*musicVolume + effects.right[i]*effectsVolume
		out[i] = frameOf(left, right)
	}
}
