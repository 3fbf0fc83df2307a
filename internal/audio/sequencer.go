package audio

import (
	"math"

	"github.com/halfcell/halfcell/internal/format/song"
)

// blockSize is the most samples that are made at a time.
const blockSize = 256

// faint is the share of its first level at which an echo is too quiet to hear.
const faint = 0.0001

// sequencer steps through one score, and starts and ends its notes. The notes and the echo carry
// on across the loop point as they do between any two patterns, so a loop has no seam.
type sequencer struct {
	score *song.Score
	loops bool
	ended bool // the last step is over, though notes may still be dying away

	entry, step    int // the next step: the index of its entry in the order, and its own in that pattern
	steps, samples int // how many have been begun since the start
	channels       []channel

	now    Place   // the step that was last begun
	origin float64 // the sample at which the first step would have begun, had the tempo always been as it is

	echo     []float64          // a ring as long as the echo's delay
	echoLeft int                // samples until the echo is faint, if no more goes into it
	wet      [blockSize]float64 // what this block adds to the echo
}

// channel is a voice's place in its track, and what it is sounding.
type channel struct {
	event int  // the index of the next event
	wait  int  // the steps until that event
	note  note // the newest note
	cut   note // the note before it, which fades out quickly
}

func newSequencer(score *song.Score, loops bool) *sequencer {
	return &sequencer{
		score:    score,
		loops:    loops,
		ended:    len(score.Order) == 0,
		channels: make([]channel, len(score.Voices)),
		echo:     make([]float64, echoLength(score)),
	}
}

// echoLength returns the delay of a score's echo, in samples.
func echoLength(score *song.Score) int {
	return int(math.Round(float64(score.EchoSteps) * score.StepLength))
}

// Fill implements source. A score is the same on both sides.
func (s *sequencer) Fill(left, right []float64) {
	s.render(left)
	copy(right, left)
}

// Ended implements source.
func (s *sequencer) Ended() bool { return s.ended }

// Done implements source.
func (s *sequencer) Done() bool { return s.ended && s.echoLeft <= 0 && !s.sounding() }

func (s *sequencer) sounding() bool {
	for i := range s.channels {
		c := &s.channels[i]
		if c.note.voice != nil || c.cut.voice != nil {
			return true
		}
	}
	return false
}

// render fills out, which is no longer than blockSize, with the next samples.
func (s *sequencer) render(out []float64) {
	clear(out)
	for len(out) > 0 {
		count := len(out)
		if !s.ended {
			count = min(count, s.samplesToNextStep())
		}
		if count <= 0 {
			s.takeStep()
			continue
		}
		s.synthesise(out[:count])
		s.samples += count
		out = out[count:]
	}
}

// samplesToNextStep works out the step's time from the start, so that rounding does not add up.
func (s *sequencer) samplesToNextStep() int {
	return int(math.Round(s.origin+float64(s.steps)*s.score.StepLength)) - s.samples
}

// synthesise adds the sounding notes and their echo to out. No step starts inside it.
func (s *sequencer) synthesise(out []float64) {
	wet := s.wet[:len(out)]
	clear(wet)
	s.echoLeft -= len(out)
	if len(s.echo) > 0 && s.sounding() {
		rounds := int(math.Log(faint) / math.Log(max(s.score.Feedback, faint)))
		s.echoLeft = len(s.echo) * (2 + rounds)
	}
	for i := range s.channels {
		s.channels[i].note.add(out, wet)
		s.channels[i].cut.add(out, wet)
	}
	if len(s.echo) == 0 {
		return
	}
	at := s.samples % len(s.echo)
	for i := range out {
		out[i] += s.echo[at]
		s.echo[at] = s.echo[at]*s.score.Feedback + wet[i]
		at++
		if at == len(s.echo) {
			at = 0
		}
	}
}

// takeStep gives each channel the event that is due, if it has one.
func (s *sequencer) takeStep() {
	if s.entry == len(s.score.Order) {
		if !s.loops {
			s.end()
			return
		}
		s.entry = s.score.Loop
	}
	s.now = Place{s.entry, s.step}
	entry := s.score.Order[s.entry]
	for i := range s.channels {
		c := &s.channels[i]
		if c.wait == 0 {
			event := c.nextEvent(entry.Tracks[i].Events, entry.Steps)
			event.Pitch += entry.Transpose
			c.wait = event.Steps
			c.take(&s.score.Voices[i], event)
		}
		c.wait--
	}
	s.steps++
	s.step++
	if s.step == entry.Steps {
		s.entry++
		s.step = 0
	}
}

// end releases every note.
func (s *sequencer) end() {
	s.ended = true
	for i := range s.channels {
		s.channels[i].note.end(s.score.Voices[i].Release)
	}
}

// nextEvent goes round a track's events. An empty track is one rest as long as the pattern.
func (c *channel) nextEvent(events []song.Event, patternSteps int) song.Event {
	if len(events) == 0 {
		return song.Event{Kind: song.Rest, Steps: patternSteps}
	}
	event := events[c.event]
	c.event = (c.event + 1) % len(events)
	return event
}

// take does what an event says. A slide with no note to move starts a new note.
func (c *channel) take(voice *song.Voice, event song.Event) {
	switch {
	case event.Kind == song.Hold:
	case event.Kind == song.Rest:
		c.note.end(voice.Release)
	case event.Kind == song.Slide && c.note.held():
		c.note.slideTo(event)
	default:
		if event.Kind == song.Hit {
			event.Pitch = voice.Pitch
		}
		c.cut = c.note
		c.cut.end(cutTime)
		c.note = newNote(voice, event)
	}
}
