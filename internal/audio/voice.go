package audio

import (
	"strconv"
	"strings"
	"time"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

type wave uint8

const (
	pulseWave wave = iota
	triangleWave
	noiseWave
)

// voice is how notes sound. Times are in samples, pitches in semitones and levels from 0 to 1.
type voice struct {
	wave         wave
	duty, volume float64
	pitch        float64 // of a hit

	attack, decay, sustain, release float64

	vibrato, vibratoRate, vibratoDelay float64 // the rate is in cycles a sample
	sweep, sweepTime                   float64
	glide, arpeggio                    float64

	lowpass, highpass float64 // hertz; 0 is none
	echo              float64
}

const millisecond = Rate / 1000.0

// readVoice reads a wave and its options, and any of the extra ones.
func readVoice(st *syntax.OldStatement, extra syntax.Options) voice {
	v := voice{
		wave: wave(st.Choice("a wave", "pulse", "triangle", "noise")), duty: 0.5, volume: 0.5,
		attack: 2 * millisecond, decay: millisecond, sustain: 1, release: 20 * millisecond,
		glide: 60 * millisecond, arpeggio: 40 * millisecond,
	}
	options := syntax.Options{
		"duty":    func() { v.duty = readPercent(st, "the duty", 5, 95) },
		"volume":  func() { v.volume = readPercent(st, "the volume", 0, 100) },
		"attack":  func() { v.attack = readTime(st, "the attack") },
		"release": func() { v.release = readTime(st, "the release") },
		"decay": func() {
			if v.decay, v.sustain = readTime(st, "the decay"), 0; st.AtNumber() {
				v.sustain = readPercent(st, "the level after the decay", 0, 100)
			}
		},
		"vibrato": func() {
			v.vibrato = st.Fixed("the vibrato's depth in semitones", 0, 24).Float()
			if v.vibratoRate = st.Fixed("the vibrato's rate in hertz", 0, 100).Float() / Rate; st.AtNumber() {
				v.vibratoDelay = readTime(st, "the vibrato's delay")
			}
		},
		"sweep": func() {
			v.sweep, v.sweepTime = st.Fixed("the sweep in semitones", -96, 96).Float(), readTime(st, "the sweep's time")
		},
		"glide":    func() { v.glide = readTime(st, "the glide") },
		"arpeggio": func() { v.arpeggio = readTime(st, "the time of an arpeggio's note") },
		"lowpass":  func() { v.lowpass = float64(st.Int("the cutoff in hertz", 20, 20000)) },
		"highpass": func() { v.highpass = float64(st.Int("the cutoff in hertz", 20, 20000)) },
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
func readEvent(st *syntax.OldStatement) event {
	word := st.Word("a note")
	e := event{kind: strike, steps: 1, volume: 1}
	marks, sliding := strings.CutPrefix(word, "~")
	var isNote bool
	switch e.pitch, marks, isNote = cutPitch(marks); {
	case isNote && sliding:
		e.kind = slide
	case isNote:
	case !sliding && word != "" && strings.Contains(".-x", word[:1]):
		e.kind, marks = [...]eventKind{rest, hold, hit}[strings.Index(".-x", word[:1])], word[1:]
	default:
		st.Fail("%s is not a note; write one such as C4, F#3 or Bb5 (octaves 0 to 8), - to hold or . to rest", syntax.Quote(word))
	}
	for marks != "" && !st.Failed() {
		mark, after := marks[0], strings.TrimLeft(marks[1:], "0123456789")
		n, err := strconv.Atoi(marks[1 : len(marks)-len(after)])
		sounds := e.kind != rest && e.kind != hold
		switch marks = after; {
		case err == nil && mark == '*' && n >= 1 && n <= maxSteps:
			e.steps = n
		case err == nil && mark == '@' && n <= 100 && sounds:
			e.volume = float64(n) / 100
		case err == nil && mark == '+' && n <= 48 && sounds && len(e.arpeggio) < maxArpeggio:
			if e.arpeggio == nil {
				e.arpeggio = []int8{0}
			}
			e.arpeggio = append(e.arpeggio, int8(n))
		default:
			st.Fail("%s has a bad mark; a note can take *STEPS (1 to %d), @VOLUME (0 to 100) and up to %d of +SEMITONES (0 to 48)",
				syntax.Quote(word), maxSteps, maxArpeggio-1)
		}
	}
	return e
}
