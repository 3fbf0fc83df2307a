package songdoc

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/song"
)

// Step is what happens to a voice on one step of a track: nothing new, the end of its note, or a
// note as the file has it but for its length, such as "~C4@50". A note lasts until the next Step
// that is not Empty.
type Step string

// The steps that are no note, and the note of a drum.
const (
	Empty Step = ""
	Off   Step = "."
	Hit   Step = "x"
	// held is how a file says that a note goes on. At the start of a track it is from the pattern before.
	held Step = "-"
)

// Note returns the plain note of a pitch.
func Note(pitch int) Step { return Step(song.PitchName(pitch)) }

// IsNote reports whether the step starts a note, or slides to one.
func (s Step) IsNote() bool { return s != Empty && s != Off && s != held }

// Event returns what a note plays, for one step.
func (s Step) Event() song.Event {
	event, _ := song.ParseEvent(string(s)) // a Step is made of a word that has been checked
	return event
}

var (
	lengthMark   = regexp.MustCompile(`\*\d+`)
	volumeMark   = regexp.MustCompile(`@\d+`)
	arpeggioMark = regexp.MustCompile(`\+\d+`)
	pitchName    = regexp.MustCompile(`[A-G][#b]?\d`)
)

// Transposed returns the step some semitones higher. Only a note with a pitch changes, and only within range.
func (s Step) Transposed(semitones int) Step {
	pitch := int(s.Event().Pitch) + semitones
	if semitones == 0 || pitch < song.LowestPitch || pitch > song.HighestPitch {
		return s
	}
	return Step(pitchName.ReplaceAllString(string(s), song.PitchName(pitch)))
}

// Louder returns a note with some percent more volume, within range.
func (s Step) Louder(percent int) Step {
	if !s.IsNote() {
		return s
	}
	volume := max(int(s.Event().Volume*100+0.5)+percent, 0)
	plain := volumeMark.ReplaceAllString(string(s), "")
	if volume >= 100 {
		return Step(plain)
	}
	return Step(plain + "@" + strconv.Itoa(volume))
}

// SlideToggled returns a note that is slid to in place of one that is struck, and the other way round.
func (s Step) SlideToggled() Step {
	struck, slides := strings.CutPrefix(string(s), "~")
	switch {
	case slides:
		return Step(struck)
	case pitchName.MatchString(struck):
		return "~" + s
	}
	return s
}

// NextChord returns a note with the next of the usual arpeggios: major, minor, seventh, octave, and none.
func (s Step) NextChord() Step {
	if !s.IsNote() {
		return s
	}
	chords := []string{"", "+4+7", "+3+7", "+4+7+10", "+12"}
	chord := strings.Join(arpeggioMark.FindAllString(string(s), -1), "")
	next := (slices.Index(chords, chord) + 1) % len(chords)
	return Step(arpeggioMark.ReplaceAllString(string(s), "") + chords[next])
}

// ParseSteps reads notes as a track has them, such as "C4*2 . E4 |", and gives no more than most steps.
func ParseSteps(text string, most int) ([]Step, error) {
	var spelt []Step
	for word := range strings.FieldsSeq(text) {
		if word == barLine {
			continue
		}
		_, err := song.ParseEvent(word)
		if err != nil {
			return nil, err
		}
		if len(spelt) < most {
			spelt = append(spelt, spellWord(word)...)
		}
	}
	return unspell(spelt[:min(len(spelt), most)]), nil
}

// A file has a track spelt out: each step is a note, held or Off, so that every silent step is Off.

const barLine = "|"

// spellWord returns the steps that a word of a track takes, spelt out.
func spellWord(word string) []Step {
	if word == barLine {
		return nil
	}
	event, _ := song.ParseEvent(word)
	first, others := Step(lengthMark.ReplaceAllString(word, "")), held
	if first == Off {
		others = Off
	}
	return append([]Step{first}, slices.Repeat([]Step{others}, event.Steps-1)...)
}

// spell returns a track spelt out.
func spell(steps []Step) []Step {
	spelt := slices.Clone(steps)
	for i, step := range spelt {
		switch {
		case step != Empty:
		case i > 0 && spelt[i-1] == Off:
			spelt[i] = Off
		default:
			spelt[i] = held
		}
	}
	return spelt
}

// unspell is the reverse of spell.
func unspell(spelt []Step) []Step {
	steps := make([]Step, len(spelt))
	isSilent := false
	for i, step := range spelt {
		if step == held || step == Off && isSilent {
			continue
		}
		steps[i] = step
		isSilent = step == Off
	}
	return steps
}

// continues reports whether a step that is spelt out can be a part of the word of the one before it.
func continues(before, step Step) bool { return step == held || step == Off && before == Off }

// wordsOf returns the fewest words for steps that are spelt out.
func wordsOf(spelt []Step) []string {
	var words []string
	for len(spelt) > 0 {
		length := 1
		for length < len(spelt) && continues(spelt[length-1], spelt[length]) {
			length++
		}
		word := string(spelt[0])
		if length > 1 {
			word += "*" + strconv.Itoa(length)
		}
		words = append(words, word)
		spelt = spelt[length:]
	}
	return words
}
