package songview

import (
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// rack is the page of the instruments: a song's voices or the layers of effects, and their knobs.
type rack struct {
	*Tracker
	lastNote   songdoc.Step // that was played on a voice, or Empty
	isDragging bool         // the slider of the cursor's knob
	scroll     uikit.Scroll
	scope      scope

	lastRecipe   songdoc.Recipe // that was chosen
	inventedName string         // of the effect that it made, or ""
}

func (r *rack) instrument() songdoc.Instrument { return r.doc.Instruments()[r.at.instrument] }
func (r *rack) knob() songdoc.Knob             { return r.doc.Knobs()[r.at.knob] }
func (r *rack) value() string                  { return r.doc.Values(r.at.instrument)[r.at.knob] }

// choose goes to an instrument, or to the nearest that there is, and plays it.
func (r *rack) choose(instrument int) {
	r.at.instrument = instrument
	r.lastNote = songdoc.Empty
	r.doc.EndTurn()
	r.settle()
	r.playChange()
}

// move goes through the knobs with Up and Down, and turns one with Left and Right.
func (r *rack) move(by grid.Point, isFar bool) {
	const farStops = 5
	if by.X == 0 || !r.hasInstruments() {
		r.at.knob += by.Y
		r.doc.EndTurn()
		return
	}
	if isFar {
		by.X *= farStops
	}
	r.turnTo(r.knob().Turned(r.value(), by.X))
}

func (r *rack) turnTo(stop int) { r.Status.Report(r.set(r.knob().At(stop, r.value()))) }

// set gives the cursor's knob a value, and plays the result if that is a change.
func (r *rack) set(value string) error {
	before := r.doc.History.Version()
	err := r.doc.Set(r.at.instrument, r.knob(), value)
	if r.doc.History.Version() != before {
		r.playChange()
	}
	return err
}

// reset takes the cursor's knob back to what it is if the file does not give it.
func (r *rack) reset() { r.Status.Report(r.set("")) }

// askValue lets the user type any value for the cursor's knob.
func (r *rack) askValue() {
	name := r.knob().Name
	row := popup.TextRow(r.text("knob."+name), r.value(), "")
	row.Help = r.text("about." + name)
	accept := func(rows []popup.Row) error { return r.set(rows[0].Value()) }
	r.Dialogs.Ask(r.text("do.type"), []popup.Row{row}, accept)
}

// playKey acts on a piano key. It tunes the cursor's knob if that is a note, and otherwise plays a
// voice at that pitch, or an effect from there.
func (r *rack) playKey(pitch int) {
	if !r.hasInstruments() {
		return
	}
	knob := r.knob()
	switch {
	case r.at.pane == knobsPane && (knob.Name == songdoc.NoteKnob || knob.Name == songdoc.NotesKnob):
		r.turnTo(knob.Stop(song.PitchName(pitch)))
	case r.doc.IsSong():
		r.lastNote = songdoc.Note(pitch)
		r.playNote(r.lastNote)
	default:
		r.transport.mixer.Audition(transposedTo(r.doc.Effect(r.at.instrument), pitch))
	}
}

// transposedTo returns an effect with its first note at a pitch.
func transposedTo(effect *song.Sound, pitch int) *song.Sound {
	score := *song.ScoreOf(effect)
	entry := score.Order[0]
	entry.Transpose = float64(pitch) - firstNote(entry.Tracks[0]).Pitch
	score.Order = []song.Entry{entry}
	return song.FromScore(score)
}

// firstNote returns the first event of a track that sounds, or a plain A4.
func firstNote(track song.Track) song.Event {
	for _, event := range track.Events {
		if event.Kind != song.Rest && event.Kind != song.Hold {
			return event
		}
	}
	return song.Event{Kind: song.Strike, Pitch: song.PitchOfA4, Volume: 1}
}

// playNote plays a step on the cursor's voice, if it is a note, as the cursor's entry would play it.
func (r *rack) playNote(step songdoc.Step) {
	if step.IsNote() {
		note := step.Event()
		note.Pitch += float64(r.doc.Order().Entries[r.at.entry].Transpose)
		r.transport.mixer.Audition(sampleOf(r.doc.Voice(r.at.instrument), note))
	}
}

// typicalNote returns the note by which to judge the cursor's instrument: the one that was last
// played on it, or else the first that it has.
func (r *rack) typicalNote() song.Event {
	switch {
	case !r.doc.IsSong():
		return firstNote(song.ScoreOf(r.doc.Effect(r.at.instrument)).Order[0].Tracks[r.instrument().Layer])
	case r.knob().Name == songdoc.NoteKnob:
		return songdoc.Hit.Event()
	case r.lastNote != songdoc.Empty:
		return r.lastNote.Event()
	}
	for _, pattern := range r.doc.Patterns() {
		steps := pattern.Tracks[r.at.instrument].Steps
		first := slices.IndexFunc(steps, songdoc.Step.IsNote)
		if first >= 0 {
			return steps[first].Event()
		}
	}
	return songdoc.Hit.Event()
}

// sample returns the cursor's effect, or a note of the cursor's voice.
func (r *rack) sample() *song.Sound {
	if r.doc.IsSong() {
		return sampleOf(r.doc.Voice(r.at.instrument), r.typicalNote())
	}
	return r.doc.Effect(r.at.instrument)
}

// playChange plays the cursor's instrument, unless it can be heard in the song.
func (r *rack) playChange() {
	if r.hasInstruments() && !r.transport.isPlaying {
		r.transport.mixer.Audition(r.sample())
	}
}

// rows returns the instruments as the list shows them.
func (r *rack) rows() []listRow {
	var rows []listRow
	for i, instrument := range r.doc.Instruments() {
		row := listRow{label: instrument.Name, color: uikit.Text}
		switch {
		case instrument.Layer > 0:
			row.label, row.color = " + "+r.text("layer", "number", strconv.Itoa(instrument.Layer+1)), uikit.Faint
		case r.transport.isSilenced(instrument.Name):
			row.label, row.color = "("+row.label+")", uikit.Dim
		case r.doc.IsSong():
			row.color = voiceColor(i)
		}
		row.press = func() { r.choose(i) }
		rows = append(rows, row)
	}
	return rows
}
