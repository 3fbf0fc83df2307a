package songdoc

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file reads and writes the values of knobs in an instrument's line.

// Values returns an instrument's value for each of the Knobs, in the file's words. One that is left
// out is its default, or "".
func (d *Doc) Values(instrument int) []string {
	st := d.table().Statement(d.source.instruments()[instrument].written())
	var values []string
	for _, k := range d.Knobs() {
		values = append(values, k.valueIn(st))
	}
	return values
}

func (k Knob) valueIn(st *syntax.Statement) string {
	if k.Name == NotesKnob {
		return st.Get(k.field).String()
	}
	return st.Get(k.field).From(k.word).Word()
}

// Set gives one of an instrument's Knobs a value. Doing that again and again is one step of the history.
func (d *Doc) Set(instrument int, k Knob, value string) error {
	err := checkWords(strings.Fields(value)...)
	if err != nil {
		return err
	}
	text := d.rewritten(func(s *source) { s.set(s.instruments()[instrument], k, value) })
	if text == d.text {
		return nil
	}
	_, err = d.parse(text)
	if err != nil {
		return err
	}
	if d.turning == (turning{instrument, k.Name, d.History.Version()}) {
		d.History.Undo()
	}
	before := d.History.Version()
	err = d.commit(text)
	d.turning = turning{}
	if d.History.Version() != before {
		d.turning = turning{instrument, k.Name, d.History.Version()}
	}
	return err
}

// EndTurn has the next Set start a step of its own.
func (d *Doc) EndTurn() { d.turning = turning{} }

// set writes a knob's value into a line. An option that has no value, or its default, is left out.
func (s *source) set(l *line, k Knob, value string) {
	st := s.table.Statement(l.written())
	field := st.Field(k.field)
	if k.valueIn(st) == value {
		return
	}
	words := strings.Fields(value)
	if k.start != nil {
		words = k.among(strings.Fields(st.Get(k.field).String()), words)
	}
	isOption := field.Role == syntax.OptionRole
	switch {
	case isOption && (len(words) == 0 || value == field.Default):
		words = nil
	case isOption:
		words = slices.Insert(words, 0, field.Keyword)
	}
	l.replaceField(st, k.field, words)
	if k.Name == "echo" && words != nil {
		s.addEcho()
	}
}

// among returns the words of an option of several values, with the knob's own replaced.
func (k Knob) among(option, own []string) []string {
	if len(own) == 0 && k.word < len(k.start) {
		return nil // the option cannot do without it
	}
	if len(option) == 0 {
		option = k.start
	}
	return slices.Concat(option[:k.word], own, option[min(k.word+1, len(option)):])
}

// replaceField puts words in place of a field of the line, whose statement is st, or else at its end.
func (l *line) replaceField(st *syntax.Statement, name string, words []string) {
	end := len(l.words)
	for _, value := range slices.Backward(st.Values) {
		start := end - value.Len()
		if value.Field.Keyword != "" {
			start--
		}
		if value.Field.Name == name {
			l.replace(start, end, words...)
			words = nil // if the option is there twice, the earlier one goes
		}
		end = start
	}
	l.replace(len(l.words), len(l.words), words...)
}

// Mutate turns some knobs a little at random: those of a voice, or of every layer of an effect. It
// leaves alone the wave, the volume, and whatever the line does not have.
func (d *Doc) Mutate(instrument int, random *rand.Rand) error {
	const tries = 20 // a try can change nothing, or make an effect too short for its notes
	first, end := d.layersOf(instrument)
	before := d.text
	var err error
	for i := 0; i < tries && d.text == before; i++ {
		err = d.edit(func(s *source) {
			semitones := random.IntN(5) - 2 // the same for every layer, which so stay in tune
			for _, l := range s.instruments()[first:end] {
				s.mutate(l, d.Knobs(), semitones, random)
			}
		})
	}
	return err
}

func (s *source) mutate(l *line, knobs []Knob, semitones int, random *rand.Rand) {
	for _, k := range knobs {
		st := s.table.Statement(l.written())
		value := k.valueIn(st)
		by := random.IntN(3) - 1
		if k.Name == NotesKnob {
			by = semitones
		}
		isFixed := k.Name == WaveKnob || k.Name == "volume" || k.Name == "echo"
		if isFixed || !st.Has(k.field) || value == "" || by == 0 {
			continue
		}
		turned := k.At(k.Turned(value, by), value)
		if turned != "" {
			s.set(l, k, turned)
		}
	}
}
