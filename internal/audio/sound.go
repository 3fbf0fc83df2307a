// Package audio is the tracker: it reads songs and effects, synthesises and mixes them, and
// plays them on the sound device. docs/sound.md describes the files.
package audio

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"golang.org/x/text/unicode/norm"
)

// Rate is the number of samples in a second. All sound is mono.
const Rate = 44100

// Kind says what a Sound is for.
type Kind uint8

// The kinds of Sound.
const (
	Effect Kind = iota
	Jingle      // a song that plays once
	Music       // a song that loops
)

// Sound is a song or an effect. It never changes, so any number of mixers can share one.
type Sound struct {
	kind   Kind
	at     syntax.Span
	text   string  // of a song's file, by which it is known again after a reload
	step   float64 // samples
	voices []voice
	order  []entry
	loop   int // the entry that follows the last

	echoSteps int
	feedback  float64
}

// entry is a place in a song's order.
type entry struct {
	*pattern
	transpose float64 // semitones
}

// pattern has a track for each voice that plays in it. A shorter track repeats.
type pattern struct {
	steps  int
	tracks [maxVoices]track
}

type track struct {
	steps  int
	events []event
}

func (t *track) add(e event) {
	t.steps += e.steps
	t.events = append(t.events, e)
}

type eventKind uint8

const (
	rest   eventKind = iota
	hold             // what is sounding carries on
	strike           // a new note
	slide            // what is sounding moves to a new pitch
	hit              // a new note at the voice's own pitch, which is never transposed
)

type event struct {
	kind     eventKind
	steps    int
	pitch    float64 // semitones; 69 is A4
	volume   float64
	arpeggio []int8 // semitones over the pitch, starting with 0; nil for a plain note
}

// steps returns the length of a sound's order.
func (s *Sound) steps() (steps int) {
	for _, e := range s.order {
		steps += e.steps
	}
	return steps
}

// Silence is the name that stands for no music. No sound can take it.
const Silence = "none"

// maxFileSize is in bytes.
const maxFileSize = 1 << 20

func tooLarge(file string) error {
	return syntax.Span{File: file}.OldErrorf("larger than the limit of %d MiB for a sound file", maxFileSize>>20)
}

// Bank holds sounds by their names, which are in lower case.
type Bank map[string]*Sound

// Add reads a .song, which takes the file's name, or an .effects file. The error lists every
// problem, each as "file:line:col: problem". A sound that has one still takes its name, as
// a silent one, so that those who refer to it are not blamed too.
func (b Bank) Add(file string, data []byte) error {
	name := strings.ToLower(norm.NFC.String(filepath.Base(file)))
	switch filepath.Ext(name) {
	case ".song":
		song, err := ParseSong(file, data)
		return errors.Join(err, b.declare(strings.TrimSuffix(name, ".song"), song))
	case ".effects":
		return b.addEffects(file, data)
	}
	return syntax.Span{File: file}.OldErrorf("a sound file's name ends in .song or .effects")
}

func (b Bank) declare(name string, s *Sound) error {
	if other := b[name]; other != nil {
		return s.at.OldErrorf("the name %s is already that of %v", syntax.Quote(name), other.at)
	} else if name == Silence {
		return s.at.OldErrorf("the name %q stands for silence", Silence)
	}
	b[name] = s
	return nil
}

// Names returns the names of the sounds of the given kinds, sorted.
func (b Bank) Names(kinds ...Kind) []string {
	return slices.DeleteFunc(syntax.Names(b), func(name string) bool { return !slices.Contains(kinds, b[name].kind) })
}

// Find returns the sound with a name, in any case, if it is of one of the given kinds.
func (b Bank) Find(name string, kinds ...Kind) (*Sound, error) {
	s := b[strings.ToLower(name)]
	if s == nil {
		what := [...]string{Effect: "sound effect", Jingle: "jingle", Music: "song"}[kinds[0]]
		return nil, errors.New("no " + what + " " + syntax.Quote(name) + syntax.Hint(name, b.Names(kinds...)))
	}
	if !slices.Contains(kinds, s.kind) {
		what := [...]string{Effect: "an effect", Jingle: "a jingle", Music: "a song that loops"}
		return nil, errors.New(syntax.Quote(name) + " is " + what[s.kind] + ", not " + what[kinds[0]])
	}
	return s, nil
}

// Loops reports whether s is a song that loops. It is no method, since game authors see a Sound's.
func Loops(s *Sound) bool { return s.kind == Music }
