package song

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
// Milliseconds, with a voice for each of its layers.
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
			effect := &Sound{at: name.At, score: Score{Kind: Effect, StepLength: Millisecond, Order: []Entry{{Pattern: &Pattern{}}}}}
			if effects = append(effects, effect); !st.Failed() {
				clashes = append(clashes, b.declare(strings.ToLower(name.Text), effect))
			}
			readLayer(st, effect)
		},
		"and": func(st *syntax.OldStatement) {
			if len(effects) == 0 {
				st.Fail("this belongs after an \"effect\" line")
			} else if last := effects[len(effects)-1]; len(last.score.Voices) == maxLayers {
				st.Fail("the effect is past the limit of %d layers", maxLayers)
			} else {
				readLayer(st, last)
			}
		},
	})
	err := scanner.Err()
	for _, effect := range effects {
		if err != nil {
			effect.score.Order = nil
			continue
		}
		p := effect.score.Order[0].Pattern
		for i := range effect.score.Voices {
			if t := &p.Tracks[i]; t.Steps < p.Steps {
				t.add(Event{Kind: Rest, Steps: p.Steps - t.Steps})
			}
		}
	}
	return errors.Join(append(clashes, err)...)
}

// readLayer reads "TIME NOTE... WAVE [OPTIONS]". The notes share the time.
func readLayer(st *syntax.OldStatement, effect *Sound) {
	length := int(readDuration(st, "the effect's length").Milliseconds())
	var notes Track
	for first := true; first || st.More() && !isWord(st.Peek()); first = false {
		e := readEvent(st)
		if notes.add(e); len(notes.Events) > maxEffectNotes {
			st.Fail("past the limit of %d notes in an effect", maxEffectNotes)
		} else if e.Kind == Hit {
			st.Fail("x is for songs; write a note such as C4")
		}
	}
	if notes.Steps > length {
		st.Fail("%dms is too short for these notes", length)
	}
	p := effect.score.Order[0].Pattern
	t, share := &p.Tracks[len(effect.score.Voices)], 0
	for _, e := range notes.Events {
		share += e.Steps
		e.Steps = length*share/notes.Steps - t.Steps
		t.add(e)
	}
	p.Steps = max(p.Steps, t.Steps)
	effect.score.Voices = append(effect.score.Voices, readVoice(st, nil))
}

// isWord tells a wave, even a misspelt one, from a note.
func isWord(word string) bool { return len(word) > 1 && !strings.ContainsAny(word, "0123456789") }
