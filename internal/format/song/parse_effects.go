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

// effectsReader builds the sounds of an .effects file. An effect is a score of one pattern, whose
// steps are milliseconds, with a voice for each of its layers.
type effectsReader struct {
	*syntax.Reader
	bank    Bank
	effects []*Sound
	pans    bool
	clashes []error // of names; these do not silence the file's other effects
}

// addEffects reads an .effects file.
func (b Bank) addEffects(file string, data []byte) error {
	if len(data) > maxFileSize {
		return tooLarge(file)
	}
	r := &effectsReader{Reader: EffectsTable.NewReader(file, syntax.Decode(data)), bank: b}
	r.Read(syntax.Meanings{"effect": r.effect, "and": r.and, "pan": func(*syntax.Statement) { r.pans = true }})
	for _, effect := range r.effects {
		effect.pans = r.pans
		if r.Failed() {
			effect.score.Order = nil
		} else {
			padLayers(&effect.score)
		}
	}
	return errors.Join(append(r.clashes, r.Err())...)
}

func (r *effectsReader) effect(st *syntax.Statement) {
	name := st.Get("name")
	if len(r.effects) == maxEffects {
		name.Fail(syntax.OverLimit, "past the limit of %d effects in a file", maxEffects)
		r.Stop()
		return
	}
	score := Score{Kind: Effect, StepLength: Millisecond, Order: []Entry{{Pattern: &Pattern{}}}}
	effect := &Sound{score: score, at: name.Span()}
	r.effects = append(r.effects, effect)
	if name.Valid() {
		clash := r.bank.declare(strings.ToLower(name.Name().Text), effect)
		r.clashes = append(r.clashes, clash)
	}
	addLayer(&effect.score, st)
}

func (r *effectsReader) and(st *syntax.Statement) {
	if len(r.effects) == 0 {
		st.Fail(syntax.Misplaced, `this belongs after an "effect" line`)
		return
	}
	score := &r.effects[len(r.effects)-1].score
	if len(score.Voices) == maxLayers {
		st.Fail(syntax.OverLimit, "the effect is past the limit of %d layers", maxLayers)
		return
	}
	addLayer(score, st)
}

// addLayer adds the voice and the track that the layerFields of a statement describe.
func addLayer(score *Score, st *syntax.Statement) {
	track := layerTrack(st)
	pattern := score.Order[0].Pattern
	pattern.Tracks[len(score.Voices)] = track
	pattern.Steps = max(pattern.Steps, track.Steps)
	score.Voices = append(score.Voices, readVoice(st))
}

// layerTrack returns a layer's notes, stretched to share its length.
func layerTrack(st *syntax.Statement) Track {
	notes := st.Get("notes")
	if notes.Len() > maxEffectNotes {
		notes.From(maxEffectNotes).Fail(syntax.OverLimit, "past the limit of %d notes in an effect", maxEffectNotes)
	}
	if st.Failed() {
		return Track{}
	}
	var written Track
	for _, word := range notes.Tokens {
		event, _ := parseEvent(word.Text) // the table has checked it
		written.add(event)
	}
	length := int(st.Get("length").Duration().Milliseconds())
	if written.Steps > length {
		notes.From(notes.Len()-1).Fail(syntax.BadValue, "%dms is too short for these notes", length)
		return Track{}
	}
	// Each note's end is worked out from the start, so that rounding does not add up.
	var stretched Track
	writtenEnd := 0
	for _, event := range written.Events {
		writtenEnd += event.Steps
		event.Steps = length*writtenEnd/written.Steps - stretched.Steps
		stretched.add(event)
	}
	return stretched
}

// padLayers ends each short layer of an effect with a rest, since a short track would repeat.
func padLayers(score *Score) {
	pattern := score.Order[0].Pattern
	for i := range score.Voices {
		track := &pattern.Tracks[i]
		if track.Steps < pattern.Steps {
			track.add(Event{Kind: Rest, Steps: pattern.Steps - track.Steps})
		}
	}
}
