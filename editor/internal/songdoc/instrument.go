package songdoc

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/internal/format/song"
	"golang.org/x/text/unicode/norm"
)

// Instrument is a line that has a wave and its options: a voice of a song, or a layer of an effect.
type Instrument struct {
	Name  string // of the voice or the effect
	Layer int    // from 0, in its effect
}

func (s *source) instruments() []*line { return s.of("voice", "effect", "and") }

// Instruments returns them in the order of the file. Methods take an index in this, which the caller
// must not change.
func (d *Doc) Instruments() []Instrument { return d.instruments }

func (s *source) nameInstruments() []Instrument {
	var all []Instrument
	for i, l := range s.instruments() {
		if l.kind == "and" {
			all = append(all, Instrument{all[i-1].Name, all[i-1].Layer + 1})
		} else {
			all = append(all, Instrument{Name: l.name()})
		}
	}
	return all
}

// Effect returns the whole effect that an instrument is a layer of.
func (d *Doc) Effect(instrument int) *song.Sound {
	return d.sounds[strings.ToLower(norm.NFC.String(d.Instruments()[instrument].Name))]
}

// Voice returns how an instrument sounds.
func (d *Doc) Voice(instrument int) song.Voice {
	if d.IsSong() {
		return song.ScoreOf(d.Song()).Voices[instrument]
	}
	return song.ScoreOf(d.Effect(instrument)).Voices[d.Instruments()[instrument].Layer]
}

// layersOf returns the indexes from first up to end of the layers of an instrument's effect. A voice has one.
func (d *Doc) layersOf(instrument int) (first, end int) {
	all := d.Instruments()
	first = instrument - all[instrument].Layer
	end = instrument + 1
	for end < len(all) && all[end].Layer > 0 {
		end++
	}
	return first, end
}

// Rename renames a voice with all its tracks, or the effect that an instrument is a layer of.
func (d *Doc) Rename(instrument int, name string) error {
	err := checkWords(name)
	if err != nil {
		return err
	}
	first, _ := d.layersOf(instrument)
	return d.edit(func(s *source) {
		declaration := s.instruments()[first]
		for _, l := range s.of(trackKind) {
			if l.words[0].text == declaration.name() {
				l.words[0].text = name
			}
		}
		declaration.words[1].text = name
	})
}

// AddVoice adds a voice after the others: a copy of an instrument, or a plain one if that is below 0.
func (d *Doc) AddVoice(name string, model int) error {
	err := checkWords(name)
	if err != nil {
		return err
	}
	return d.edit(func(s *source) {
		added := newStatement("voice", name, "pulse", "decay", "300ms", "50")
		if model >= 0 {
			added.replace(2, len(added.words), s.instruments()[model].texts(2)...)
		}
		s.insertAfter(s.last("voice"), added)
	})
}

// Layer is the words of a layer of an effect, from its length on.
type Layer []string

// Layers returns those of the effect that an instrument is a layer of.
func (d *Doc) Layers(instrument int) []Layer {
	first, end := d.layersOf(instrument)
	var layers []Layer
	for _, l := range d.source.instruments()[first:end] {
		layers = append(layers, l.texts(l.layerStart()))
	}
	return layers
}

// layerStart returns the index of the word that is the length of an "effect" or an "and" line.
func (l *line) layerStart() int {
	if l.kind == "effect" {
		return 2
	}
	return 1
}

// AddEffect adds an effect of one or more layers at the end of the file.
func (d *Doc) AddEffect(name string, layers []Layer) error {
	err := checkWords(name)
	if err != nil {
		return err
	}
	return d.edit(func(s *source) {
		first := newStatement("effect", name)
		s.lines = append(s.lines, first)
		s.setLayers([]*line{first}, layers)
	})
}

// SetLayers replaces all those of the effect that an instrument is a layer of, with one or more.
func (d *Doc) SetLayers(instrument int, layers []Layer) error {
	first, end := d.layersOf(instrument)
	return d.edit(func(s *source) { s.setLayers(s.instruments()[first:end], layers) })
}

func (s *source) setLayers(lines []*line, layers []Layer) {
	for len(lines) < len(layers) {
		added := newStatement("and")
		s.insertAfter(lines[len(lines)-1], added)
		lines = append(slices.Clip(lines), added)
	}
	for i, l := range lines {
		if i < len(layers) {
			l.replace(l.layerStart(), len(l.words), layers[i]...)
		} else {
			l.remove()
		}
	}
}

// Delete deletes a voice with its tracks, or a layer. An effect goes with its last layer.
func (d *Doc) Delete(instrument int) error {
	if d.IsSong() {
		return d.deleteVoice(instrument)
	}
	return d.edit(func(s *source) {
		lines := s.instruments()
		gone := lines[instrument]
		_, end := d.layersOf(instrument)
		if gone.kind == "effect" && instrument+1 < end {
			lines[instrument+1].replace(0, 1, gone.kind, gone.name())
		}
		gone.remove()
	})
}

// deleteVoice leaves each pattern as long as it was.
func (d *Doc) deleteVoice(voice int) error {
	if len(d.Instruments()) == 1 {
		return canvas.ErrLast
	}
	return d.edit(func(s *source) {
		for _, pattern := range s.patterns() {
			for _, l := range pattern.Tracks[voice].lines {
				l.remove()
			}
		}
		s.instruments()[voice].remove()
		for i, pattern := range d.patterns {
			s.keepLength(i, pattern.Steps, -1)
		}
	})
}
