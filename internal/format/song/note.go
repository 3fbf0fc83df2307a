package song

import (
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The limits on a note's marks.
const (
	maxArpeggio = 8  // notes, with the first
	maxInterval = 48 // semitones over the first note of an arpeggio
)

// parseEvent reads a word of a track, such as "~C4*2@50": a note, or x, - or ., and then any marks.
// The diagnostic has no place.
func parseEvent(word string) (Event, *syntax.Diagnostic) {
	event := Event{Steps: 1, Volume: 1}
	note, slides := strings.CutPrefix(word, "~")
	pitch, marks, isNote := cutPitch(note)
	event.Pitch = pitch
	switch {
	case isNote && slides:
		event.Kind = Slide
	case isNote:
		event.Kind = Strike
	case strings.HasPrefix(word, "."):
		event.Kind = Rest
	case strings.HasPrefix(word, "-"):
		event.Kind = Hold
	case strings.HasPrefix(word, "x"):
		event.Kind = Hit
	default:
		problem := syntax.Invalid("%s is not a note", syntax.Quote(word))
		return event, problem.Advise("write one such as C4, F#3 or Bb5 (octaves 0 to 8), - to hold or . to rest")
	}
	if !isNote {
		marks = word[1:]
	}
	for marks != "" {
		after := strings.TrimLeft(marks[1:], "0123456789")
		digits := marks[1 : len(marks)-len(after)]
		applied := event.applyMark(marks[0], digits)
		if !applied {
			const advice = "a note can take *STEPS (1 to %d), @VOLUME (0 to 100) and up to %d of +SEMITONES (0 to %d)"
			problem := syntax.Invalid("%s has a bad mark", syntax.Quote(word))
			return event, problem.Advise(advice, maxSteps, maxArpeggio-1, maxInterval)
		}
		marks = after
	}
	return event, nil
}

// applyMark changes the event by a mark and its number, and reports whether it can take them.
func (e *Event) applyMark(mark byte, digits string) bool {
	n, err := strconv.Atoi(digits)
	if err != nil {
		return false
	}
	sounds := e.Kind != Rest && e.Kind != Hold
	switch {
	case mark == '*' && n >= 1 && n <= maxSteps:
		e.Steps = n
	case mark == '@' && n <= 100 && sounds:
		e.Volume = float64(n) / 100
	case mark == '+' && n <= maxInterval && sounds && len(e.Arpeggio) < maxArpeggio:
		if e.Arpeggio == nil {
			e.Arpeggio = []int8{0}
		}
		e.Arpeggio = append(e.Arpeggio, int8(n))
	default:
		return false
	}
	return true
}

// cutPitch takes a note such as C4, F#3 or Bb5 from the front of a word. If there is none, after
// is the whole word.
func cutPitch(word string) (pitch float64, after string, ok bool) {
	if word == "" || word[0] < 'A' || word[0] > 'G' {
		return 0, word, false
	}
	aboveC := [...]float64{9, 11, 0, 2, 4, 5, 7} // semitones, for A to G
	pitch = aboveC[word[0]-'A']
	after = word[1:]
	switch {
	case strings.HasPrefix(after, "#"):
		pitch++
		after = after[1:]
	case strings.HasPrefix(after, "b"):
		pitch--
		after = after[1:]
	}
	if after == "" || after[0] < '0' || after[0] > '8' {
		return 0, word, false
	}
	octave := float64(after[0] - '0')
	return pitch + 12*(octave+1), after[1:], true // C0 is pitch 12
}

// checkPitch refuses a word that is not a note alone.
func checkPitch(word string) *syntax.Diagnostic {
	_, after, _ := cutPitch(word)
	if after != "" {
		return syntax.Invalid("%s is not a note such as C4", syntax.Quote(word))
	}
	return nil
}

// checkEffectNote refuses a word that an effect cannot play.
func checkEffectNote(word string) *syntax.Diagnostic {
	event, problem := parseEvent(word)
	if problem == nil && event.Kind == Hit {
		return syntax.Invalid("x is for songs").Advise("write a note such as C4")
	}
	return problem
}
