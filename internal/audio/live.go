package audio

import (
	"slices"

	"github.com/halfcell/halfcell/internal/format/song"
)

// This file lets an editor change what a Mixer is playing, and follow it.

// Place is a step of a song: the index of an entry of its order, and a step of that pattern.
type Place struct{ Entry, Step int }

// StartMusic cuts off the music, and plays a score from a place. Nil only cuts the music off.
func (m *Mixer) StartMusic(music *song.Sound, from Place) {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer m.changed()
	for _, l := range m.songs {
		l.leave(cutTime)
	}
	m.music = music
	if music == nil {
		return
	}
	started := newLayer(music, song.Loops(music), musicLevel, ramp{now: 1, target: 1})
	if score, ok := started.source.(*sequencer); ok {
		score.startAt(from)
	}
	m.songs = append(m.songs, started)
}

// ReviseMusic puts another version of a score in place of the music, which carries on from where
// it is. It does nothing if no score is playing.
func (m *Mixer) ReviseMusic(revised *song.Sound) {
	m.mu.Lock()
	defer m.mu.Unlock()
	l, playing := m.playingScore()
	if playing == nil {
		return
	}
	m.music = revised
	l.sound = revised
	playing.revise(song.ScoreOf(revised), song.Loops(revised))
}

// Progress is how far the music has got.
type Progress struct {
	Music *song.Sound // nil unless a score is playing and has not ended
	Place
	IsHeard bool // a device is taking it. Otherwise the Place does not move
}

// Progress returns how far the music has got.
func (m *Mixer) Progress() Progress {
	m.mu.Lock()
	defer m.mu.Unlock()
	l, playing := m.playingScore()
	if playing == nil {
		return Progress{}
	}
	return Progress{Music: l.sound, Place: playing.now, IsHeard: l.begun}
}

// playingScore returns the music's layer and its sequencer, or nils if the music is no score or has ended.
func (m *Mixer) playingScore() (*layer, *sequencer) {
	for _, l := range m.songs {
		playing, isScore := l.source.(*sequencer)
		if isScore && !l.leaving() && !playing.ended {
			return l, playing
		}
	}
	return nil, nil
}

// IsTurnedDown reports whether the volume of the music or that of the effects is zero.
func (m *Mixer) IsTurnedDown() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.musicVolume.target == 0 || m.effectsVolume.target == 0
}

// Audition plays an effect in place of any that are sounding.
func (m *Mixer) Audition(effect *song.Sound) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, l := range m.sounds {
		l.leave(cutTime)
	}
	m.sounds = append(m.sounds, newLayer(effect, false, 1, ramp{now: 1, target: 1}))
	m.changed()
}

// SetStandIns has each key of a map played as its value from now on. The caller must not change the map.
func (m *Mixer) SetStandIns(standIns map[*song.Sound]*song.Sound) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.standIns = standIns
}

func (m *Mixer) standInFor(sound *song.Sound) *song.Sound {
	if standIn, ok := m.standIns[sound]; ok {
		return standIn
	}
	return sound
}

// startAt makes a place the first step. A note that would be held there is struck.
func (s *sequencer) startAt(from Place) {
	s.now = from
	s.seek(from, func(c *channel, voice *song.Voice, event song.Event) {
		if voice.Sustain > 0 {
			c.take(voice, event)
		}
	})
}

// revise carries on in another score, at the step after the one that is sounding.
func (s *sequencer) revise(score *song.Score, loops bool) {
	old := s.score
	stepsToNext := float64(s.samplesToNextStep()) / old.StepLength
	next := s.now
	if s.steps > 0 {
		next.Step++
	}
	s.score = score
	s.loops = loops
	s.ended = len(score.Order) == 0
	if score.StepLength != old.StepLength {
		s.origin = float64(s.samples) + (stepsToNext-float64(s.steps))*score.StepLength
	}
	s.stretchEcho()
	s.revoice(len(score.Voices) < len(old.Voices))
	s.seek(next, func(c *channel, voice *song.Voice, event song.Event) {
		if event.Kind == song.Rest {
			c.note.end(voice.Release)
		}
	})
}

// seek makes a place the next step. One past the end of its pattern is the start of the next.
// It calls within for each channel that is then in the middle of an event.
func (s *sequencer) seek(to Place, within func(*channel, *song.Voice, song.Event)) {
	order := s.score.Order
	if to.Entry < len(order) && to.Step >= order[to.Entry].Steps {
		to = Place{Entry: to.Entry + 1}
	}
	if to.Entry >= len(order) {
		to = Place{Entry: len(order)}
	}
	s.entry, s.step = to.Entry, to.Step
	for i := range s.channels {
		c := &s.channels[i]
		c.event, c.wait = 0, 0
		var event song.Event
		for c.wait < to.Step {
			event = c.nextEvent(order[to.Entry].Tracks[i].Events, order[to.Entry].Steps)
			c.wait += event.Steps
		}
		c.wait -= to.Step
		if c.wait > 0 {
			event.Pitch += order[to.Entry].Transpose
			within(c, &s.score.Voices[i], event)
		}
	}
}

// revoice gives the sounding notes the voices of the score. If one has been deleted, it is not
// known which, so they are all cut off.
func (s *sequencer) revoice(hasLostOne bool) {
	count := len(s.score.Voices)
	s.channels = append(s.channels, make([]channel, max(count-len(s.channels), 0))...)[:count]
	for i := range s.channels {
		c, voice := &s.channels[i], &s.score.Voices[i]
		switch {
		case c.note.voice == nil:
		case hasLostOne:
			c.note.end(cutTime)
		case voice.Volume == 0 && c.note.voice.Volume > 0:
			c.cut = c.note // the note goes on in silence, in case the voice comes back
			c.cut.end(cutTime)
			c.note.revoice(voice)
		default:
			c.note.revoice(voice)
		}
	}
}

// revoice changes a note's voice. Its loudness moves to the new volume gradually.
func (n *note) revoice(v *song.Voice) {
	const mostGain = 2 // a greater fall would take too long
	if v.Volume > 0 && v.Volume != n.voice.Volume {
		n.gain = min(n.gain*n.voice.Volume/v.Volume, mostGain)
	}
	n.low.share = newFilter(v.Lowpass).share
	n.high.share = newFilter(v.Highpass).share
	n.voice = v
}

// stretchEcho fits what is in the echo to the score's delay.
func (s *sequencer) stretchEcho() {
	old, length := s.echo, echoLength(s.score)
	if length == len(old) {
		return
	}
	s.echo = make([]float64, length)
	if len(old) == 0 {
		return
	}
	soonestFirst := slices.Concat(old[s.samples%len(old):], old[:s.samples%len(old)])
	for i := range length {
		from := int(float64(i) / float64(length) * float64(len(old)))
		s.echo[(s.samples+i)%length] = soonestFirst[from]
	}
}
