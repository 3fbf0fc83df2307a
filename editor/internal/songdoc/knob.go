package songdoc

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Knob is one value of an instrument, which a slider moves through its Stops.
type Knob struct {
	Name string
	// Stops are values as a file has them, from the slider's left end. "" leaves the value out.
	Stops []string

	field string   // of the statement
	word  int      // the value's index among the words of that field
	start []string // the words of an option that the knob has to add
}

// The knobs that are no number.
const WaveKnob, NotesKnob, NoteKnob = "wave", "notes", "note"

// Knobs returns those that each of the file's instruments has.
func (d *Doc) Knobs() []Knob {
	if d.IsSong() {
		return voiceKnobs
	}
	return layerKnobs
}

var voiceKnobs, layerKnobs = makeKnobs()

func makeKnobs() (voice, layer []Knob) {
	const off = ""
	times := strings.Fields(`1ms 2ms 4ms 6ms 10ms 15ms 20ms 25ms 30ms 40ms 50ms 60ms 70ms 80ms 100ms 120ms 140ms 170ms
		200ms 250ms 300ms 350ms 400ms 500ms 600ms 700ms 850ms 1s 1200ms 1500ms 2s 2500ms 3s 4s 6s 10s`)
	hertz := strings.Fields(`20 50 100 150 200 300 400 500 600 800 1000 1200 1500 1800 2100 2500 3000 3500 4000
		5000 6000 7000 8000 10000 12000 16000`)
	depths := strings.Fields("0.05 0.1 0.15 0.2 0.3 0.4 0.5 0.75 1 1.5 2 3 4 5 7 9 12 18 24")
	rates := strings.Fields("1 2 3 4 5 6 7 8 10 12 15 18 21 25 30 40 50 60 70 85 100")
	falls := slices.Concat(numbers(-48, -28, 4), numbers(-24, -1, 1))
	rises := slices.Concat(numbers(1, 24, 1), numbers(28, 48, 4))
	sweeps := slices.Concat(falls, []string{off}, rises)
	percent := numbers(0, 100, 2)
	offOr := func(stops []string) []string { return append([]string{off}, stops...) }
	single := func(name string, stops []string) Knob { return Knob{Name: name, Stops: stops, field: name} }
	decay, vibrato, sweep := []string{"300ms"}, []string{"0.2", "6"}, []string{"-12", "100ms"}
	var pitches []string
	for pitch := song.LowestPitch; pitch <= song.HighestPitch; pitch++ {
		pitches = append(pitches, song.PitchName(pitch))
	}

	wave := single(WaveKnob, []string{"pulse", "triangle", "noise"})
	shared := []Knob{
		single("volume", percent),
		single("duty", numbers(5, 95, 5)),
		single("attack", times),
		{Name: "decay", Stops: append(slices.Clip(times), off), field: "decay", start: decay},
		{Name: "sustain", Stops: offOr(percent[1:]), field: "decay", word: 1, start: decay},
		single("release", times),
		{Name: "sweep", Stops: sweeps, field: "sweep", start: sweep},
		{Name: "sweep_time", Stops: times, field: "sweep", word: 1, start: sweep},
		{Name: "vibrato", Stops: offOr(depths), field: "vibrato", start: vibrato},
		{Name: "vibrato_rate", Stops: rates, field: "vibrato", word: 1, start: vibrato},
		{Name: "vibrato_delay", Stops: offOr(times), field: "vibrato", word: 2, start: vibrato},
		single("glide", times),
		single("arpeggio", times),
		single("lowpass", append(slices.Clip(hertz), off)),
		single("highpass", offOr(hertz)),
	}
	voice = slices.Concat([]Knob{wave}, shared, []Knob{single(NoteKnob, pitches), single("echo", percent)})
	layer = slices.Concat([]Knob{wave, single(NotesKnob, pitches), single("length", times)}, shared)
	return voice, layer
}

// numbers returns the whole numbers from first to last, some way apart.
func numbers(first, last, apart int) []string {
	var words []string
	for n := first; n <= last; n += apart {
		words = append(words, strconv.Itoa(n))
	}
	return words
}

// size returns a value as a number that grows along the slider. It is not for "".
func (k Knob) size(value string) float64 {
	switch {
	case k.Name == WaveKnob:
		return float64(slices.Index(k.Stops, value))
	case k.Name == NotesKnob || k.Name == NoteKnob:
		return Step(pitchName.FindString(value)).Event().Pitch
	}
	number, err := strconv.ParseFloat(value, 64)
	if err != nil {
		time := syntax.Arg("time", syntax.Duration("a time"))
		return time.Read(value).Duration().Seconds()
	}
	return number
}

// Stop returns the index of the stop that is nearest a value.
func (k Knob) Stop(value string) int {
	// A value that is left out is at its own stop, or else where it would be if its option were added.
	if value == "" || value == "0" && !slices.Contains(k.Stops, "0") {
		off := slices.Index(k.Stops, "")
		if off >= 0 || value != "" || k.word >= len(k.start) {
			return max(off, 0)
		}
		value = k.start[k.word]
	}
	size := k.size(value)
	nearest, least := 0, math.Inf(1)
	for i, stop := range k.Stops {
		distance := math.Abs(k.size(stop) - size)
		if stop != "" && distance < least {
			nearest, least = i, distance
		}
	}
	return nearest
}

// Turned returns the stop that is some way to the right of a value, or to its left.
// From between two stops, the first step is to one of those.
func (k Knob) Turned(value string, by int) int {
	from := k.Stop(value)
	if value != "" && k.Stops[from] != "" {
		ahead := k.size(k.Stops[from]) - k.size(value)
		if ahead > 0 && by > 0 {
			by--
		} else if ahead < 0 && by < 0 {
			by++
		}
	}
	return min(max(from+by, 0), len(k.Stops)-1)
}

// At returns the value that a stop gives a knob. The notes of a layer move together, so that the
// first is at the stop.
func (k Knob) At(stop int, value string) string {
	if k.Name != NotesKnob || !pitchName.MatchString(value) {
		return k.Stops[stop]
	}
	semitones := stop - k.Stop(value)
	notes := strings.Fields(value)
	for i, note := range notes {
		notes[i] = string(Step(note).Transposed(semitones))
	}
	return strings.Join(notes, " ")
}
