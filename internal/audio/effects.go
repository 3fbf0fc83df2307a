package audio

import (
	"errors"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The limits on effects.
const (
	maxEffects     = 1024 // in a file
	maxLayers      = 4
	maxEffectNotes = 32 // in a layer
)

// addEffects reads an .effects file. An effect is a song of one pattern, whose steps are
// milliseconds, with a voice for each of its layers.
func (b Bank) addEffects(file string, data []byte) error {
	if len(data) > maxFileSize {
		return tooLarge(file)
	}
	var effects []*Sound
	var clashes []error
	scanner := syntax.NewScanner(file, syntax.Decode(data), "effects", formatVersion)
	scanner.Dispatch(syntax.Handlers{
		"effect": func(st *syntax.OldStatement) {
			name := st.Name("the effect's name")
			if len(effects) == maxEffects {
				st.Fail("past the limit of %d effects in a file", maxEffects)
				scanner.Stop()
			}
			effect := &Sound{kind: Effect, at: name.At, step: millisecond, order: []entry{{pattern: &pattern{}}}}
			if effects = append(effects, effect); !st.Failed() {
				clashes = append(clashes, b.declare(strings.ToLower(name.Text), effect))
			}
			readLayer(st, effect)
		},
		"and": func(st *syntax.OldStatement) {
			if len(effects) == 0 {
				st.Fail("this belongs after an \"effect\" line")
			} else if last := effects[len(effects)-1]; len(last.voices) == maxLayers {
				st.Fail("the effect is past the limit of %d layers", maxLayers)
			} else {
				readLayer(st, last)
			}
		},
	})
	err := scanner.Err()
	for _, effect := range effects {
		if err != nil {
			effect.order = nil
			continue
		}
		p := effect.order[0].pattern
		for i := range effect.voices {
			if t := &p.tracks[i]; t.steps < p.steps {
				t.add(event{kind: rest, steps: p.steps - t.steps})
			}
		}
	}
	return errors.Join(append(clashes, err)...)
}

// readLayer reads "TIME NOTE... WAVE [OPTIONS]". The notes share the time.
func readLayer(st *syntax.OldStatement, effect *Sound) {
	length := int(readDuration(st, "the effect's length").Milliseconds())
	var notes track
	for first := true; first || st.More() && !isWord(st.Peek()); first = false {
		e := readEvent(st)
		if notes.add(e); len(notes.events) > maxEffectNotes {
			st.Fail("past the limit of %d notes in an effect", maxEffectNotes)
		} else if e.kind == hit {
			st.Fail("x is for songs; write a note such as C4")
		}
	}
	if notes.steps > length {
		st.Fail("%dms is too short for these notes", length)
	}
	p := effect.order[0].pattern
	t, share := &p.tracks[len(effect.voices)], 0
	for _, e := range notes.events {
		share += e.steps
		e.steps = length*share/notes.steps - t.steps
		t.add(e)
	}
	p.steps = max(p.steps, t.steps)
	effect.voices = append(effect.voices, readVoice(st, nil))
}

// isWord tells a wave, even a misspelt one, from a note.
func isWord(word string) bool { return len(word) > 1 && !strings.ContainsAny(word, "0123456789") }
