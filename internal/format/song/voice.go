package song

import (
	"strconv"
	"strings"
	"time"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// readVoice reads a wave and its options, and any of the extra ones.
func readVoice(st *syntax.OldStatement, extra syntax.Options) Voice {
	v := Voice{
		Wave: Wave(st.Choice("a wave", "pulse", "triangle", "noise")), Duty: 0.5, Volume: 0.5,
		Attack: 2 * Millisecond, Decay: Millisecond, Sustain: 1, Release: 20 * Millisecond,
		Glide: 60 * Millisecond, Arpeggio: 40 * Millisecond,
	}
	options := syntax.Options{
		"duty":    func() { v.Duty = readPercent(st, "the duty", 5, 95) },
		"volume":  func() { v.Volume = readPercent(st, "the volume", 0, 100) },
		"attack":  func() { v.Attack = readTime(st, "the attack") },
		"release": func() { v.Release = readTime(st, "the release") },
		"decay": func() {
			if v.Decay, v.Sustain = readTime(st, "the decay"), 0; st.AtNumber() {
				v.Sustain = readPercent(st, "the level after the decay", 0, 100)
			}
		},
		"vibrato": func() {
			v.Vibrato = st.Fixed("the vibrato's depth in semitones", 0, 24).Float()
			if v.VibratoRate = st.Fixed("the vibrato's rate in hertz", 0, 100).Float() / Rate; st.AtNumber() {
				v.VibratoDelay = readTime(st, "the vibrato's delay")
			}
		},
		"sweep": func() {
			v.Sweep, v.SweepTime = st.Fixed("the sweep in semitones", -96, 96).Float(), readTime(st, "the sweep's time")
		},
		"glide":    func() { v.Glide = readTime(st, "the glide") },
		"arpeggio": func() { v.Arpeggio = readTime(st, "the time of an arpeggio's note") },
		"lowpass":  func() { v.Lowpass = float64(st.Int("the cutoff in hertz", 20, 20000)) },
		"highpass": func() { v.Highpass = float64(st.Int("the cutoff in hertz", 20, 20000)) },
	}
	for name, read := range extra {
		options[name] = read
	}
	st.Options(options)
	return v
}

func readPercent(st *syntax.OldStatement, what string, low, high int) float64 {
	return float64(st.Int(what, low, high)) / 100
}

// maxTime bounds every time in a voice or an effect.
const maxTime = 10 * time.Second

func readDuration(st *syntax.OldStatement, what string) time.Duration {
	d := st.Duration(what)
	if d > maxTime {
		st.Fail("%s is past the limit of %v", what, maxTime)
	}
	return min(d, maxTime)
}

func readTime(st *syntax.OldStatement, what string) float64 {
	return readDuration(st, what).Seconds() * Rate
}

// cutPitch takes a note such as C4, F#3 or Bb5 from the front of a word.
func cutPitch(word string) (pitch float64, after string, ok bool) {
	if word == "" || word[0] < 'A' || word[0] > 'G' {
		return 0, word, false
	}
	pitch, after = [...]float64{9, 11, 0, 2, 4, 5, 7}[word[0]-'A'], word[1:]
	if rest, sharp := strings.CutPrefix(after, "#"); sharp {
		pitch, after = pitch+1, rest
	} else if rest, flat := strings.CutPrefix(after, "b"); flat {
		pitch, after = pitch-1, rest
	}
	if after == "" || after[0] < '0' || after[0] > '8' {
		return 0, word, false
	}
	return pitch + 12*float64(after[0]-'0'+1), after[1:], true
}

// maxArpeggio is the most notes in an arpeggio.
const maxArpeggio = 8

// readEvent reads a word of a track: a note, x, - or ., and its marks.
func readEvent(st *syntax.OldStatement) Event {
	word := st.Word("a note")
	e := Event{Kind: Strike, Steps: 1, Volume: 1}
	marks, sliding := strings.CutPrefix(word, "~")
	var isNote bool
	switch e.Pitch, marks, isNote = cutPitch(marks); {
	case isNote && sliding:
		e.Kind = Slide
	case isNote:
	case !sliding && word != "" && strings.Contains(".-x", word[:1]):
		e.Kind, marks = [...]EventKind{Rest, Hold, Hit}[strings.Index(".-x", word[:1])], word[1:]
	default:
		st.Fail("%s is not a note; write one such as C4, F#3 or Bb5 (octaves 0 to 8), - to hold or . to rest", syntax.Quote(word))
	}
	for marks != "" && !st.Failed() {
		mark, after := marks[0], strings.TrimLeft(marks[1:], "0123456789")
		n, err := strconv.Atoi(marks[1 : len(marks)-len(after)])
		sounds := e.Kind != Rest && e.Kind != Hold
		switch marks = after; {
		case err == nil && mark == '*' && n >= 1 && n <= maxSteps:
			e.Steps = n
		case err == nil && mark == '@' && n <= 100 && sounds:
			e.Volume = float64(n) / 100
		case err == nil && mark == '+' && n <= 48 && sounds && len(e.Arpeggio) < maxArpeggio:
			if e.Arpeggio == nil {
				e.Arpeggio = []int8{0}
			}
			e.Arpeggio = append(e.Arpeggio, int8(n))
		default:
			st.Fail("%s has a bad mark; a note can take *STEPS (1 to %d), @VOLUME (0 to 100) and up to %d of +SEMITONES (0 to 48)",
				syntax.Quote(word), maxSteps, maxArpeggio-1)
		}
	}
	return e
}
