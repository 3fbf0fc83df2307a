// Package song reads .song and .effects files into plain values: sounds, their voices and their
// notes. It names the recordings and modules of packages wav and module as sounds too.
// Package audio turns those into samples. docs/sound.md describes the files.
package song

import "github.com/halfcell/halfcell/internal/format/syntax"

// Rate is the number of samples in a second. Every time in a Score is a number of samples.
const Rate = 44100

// Millisecond is a thousandth of a second, in samples.
const Millisecond = Rate / 1000.0

// Kind says what a Sound is for.
type Kind uint8

// The kinds of Sound.
const (
	Effect Kind = iota
	Jingle      // a song that plays once
	Music       // a song that loops
)

// Sound is a song or an effect. It never changes, so any number of mixers can share one.
//
// Games know this type as halfcell.Sound, so any exported field or method would be public. The
// engine reads a Sound through the functions of this package.
type Sound struct {
	score Score
	at    syntax.Span // where it is declared
	text  string      // the whole file, if the sound is a song
	pans  bool
	media *Media // nil for a sound that is written as text; otherwise the score has only its Kind

	late func() *Sound // if set, it reads the song, and the score has only its Kind
}

// ScoreOf returns what s plays. The caller must not change it.
func ScoreOf(s *Sound) *Score {
	if s.late != nil {
		return &s.late().score
	}
	return &s.score
}

// Loops reports whether s is a song that loops.
func Loops(s *Sound) bool { return s.score.Kind == Music }

// Pans reports whether s, which may be nil, is to be heard from the side on which an actor makes it.
func Pans(s *Sound) bool { return s != nil && s.pans }

// Same reports whether a and b are one sound, or two readings of the same song or media file, as they are
// before and after a reload. Either may be nil.
func Same(a, b *Sound) bool {
	if a == b {
		return true
	}
	if a == nil || b == nil {
		return false
	}
	if a.media != nil && b.media != nil {
		return a.media.digest == b.media.digest
	}
	return a.text != "" && a.text == b.text
}

// Score is the voices of a sound, and the notes that they play.
type Score struct {
	Kind       Kind
	StepLength float64 // samples
	Voices     []Voice
	Order      []Entry // empty if the sound is silent
	Loop       int     // the index in Order of the entry that follows the last one

	EchoSteps int     // the echo's delay; 0 if there is no echo
	Feedback  float64 // the share of the echo that goes round again
}

// Steps returns the length of the score, played once.
func (s *Score) Steps() int {
	steps := 0
	for _, entry := range s.Order {
		steps += entry.Steps
	}
	return steps
}

// Entry is one playing of a pattern.
type Entry struct {
	*Pattern
	Transpose float64 // semitones
}

// Pattern has a track for each voice, at that voice's index. A track that is shorter than the
// pattern repeats, and an empty one rests.
type Pattern struct {
	Steps  int
	Tracks [maxVoices]Track
}

// Track is what one voice plays in one pattern.
type Track struct {
	Steps  int
	Events []Event
}

func (t *Track) add(event Event) {
	t.Steps += event.Steps
	t.Events = append(t.Events, event)
}

// EventKind says what an Event does to its voice.
type EventKind uint8

// The kinds of Event.
const (
	Rest   EventKind = iota // the note that is sounding ends
	Hold                    // the note that is sounding carries on
	Strike                  // a new note starts
	Slide                   // the note that is sounding moves to a new pitch
	Hit                     // a new note starts at the voice's own pitch, which is never transposed
)

// PitchOfA4 is the pitch of the note at 440 Hz. Pitches count semitones.
const PitchOfA4 = 69

// Event is one word of a track.
type Event struct {
	Kind     EventKind
	Steps    int
	Pitch    float64
	Volume   float64 // from 0 to 1
	Arpeggio []int8  // semitones over the pitch, starting with 0; nil for a plain note
}

// Wave is the shape of a voice's signal.
type Wave uint8

// The waves.
const (
	Pulse Wave = iota
	Triangle
	Noise
)

// Voice is how notes sound. Times are in samples, pitches in semitones and levels from 0 to 1.
type Voice struct {
	Wave   Wave
	Duty   float64 // the share of a pulse's cycle that is high
	Volume float64
	Pitch  float64 // what a Hit plays

	Attack  float64 // the time to rise to the full level
	Decay   float64 // the time to fall from there to Sustain
	Sustain float64 // the level for the rest of the note
	Release float64 // the time to fall silent after the note's end

	Vibrato      float64 // the depth, in semitones
	VibratoRate  float64 // cycles in each sample
	VibratoDelay float64 // the time before the vibrato starts
	Sweep        float64 // the semitones by which each note moves
	SweepTime    float64
	Glide        float64 // the time that a Slide takes
	Arpeggio     float64 // the time of each note in an arpeggio

	Lowpass, Highpass float64 // cutoffs in hertz; 0 is no filter
	Echo              float64 // the share that goes to the echo
}
