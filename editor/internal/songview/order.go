package songview

import (
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// order is the pane that lists the patterns which a song plays.
type order struct{ *Tracker }

// choose puts the cursor at the start of an entry, or of the nearest that there is.
func (o *order) choose(entry int) {
	o.leavePlayhead()
	o.at.entry = max(min(entry, len(o.doc.Order().Entries)-1), 0)
	o.at.step = 0
}

// set changes the order, and goes to one of its entries.
func (o *order) set(to songdoc.Order, entry int) {
	err := o.doc.SetOrder(to)
	o.Status.Report(err)
	if err == nil {
		o.choose(entry)
	}
}

// repeat plays the cursor's entry once more.
func (o *order) repeat() {
	now := o.doc.Order()
	o.set(now.Inserted(o.at.entry+1, now.Entries[o.at.entry]), o.at.entry+1)
}

func (o *order) remove() {
	now := o.doc.Order()
	if len(now.Entries) == 1 {
		o.Status.Report(canvas.ErrLast)
		return
	}
	o.set(now.Without(o.at.entry), o.at.entry)
}

// swap moves the cursor's entry a place later if by is 1, or earlier if it is -1.
func (o *order) swap(by int) {
	now := o.doc.Order()
	from, to := o.at.entry, o.at.entry+by
	if to >= 0 && to < len(now.Entries) {
		now.Entries[from], now.Entries[to] = now.Entries[to], now.Entries[from]
		o.set(now, to)
	}
}

func (o *order) transpose(semitones int) {
	now := o.doc.Order()
	now.Entries[o.at.entry].Transpose += semitones
	o.set(now, o.at.entry)
}

// toggleLoopPoint has the song come back to the cursor's entry, or to its start again.
func (o *order) toggleLoopPoint() {
	now := o.doc.Order()
	if now.Loop == o.at.entry {
		now.Loop = songdoc.NoLoop
	} else {
		now.Loop = o.at.entry
	}
	o.set(now, o.at.entry)
}

func (o *order) addPattern(isCopy bool) {
	err := o.doc.AddPattern(o.at.entry, isCopy)
	o.Status.Report(err)
	if err == nil {
		o.choose(o.at.entry + 1)
		o.focus(notesPane)
	}
}

// offerPatterns lists every pattern, with how often it is played, for the cursor's entry to play.
func (o *order) offerPatterns() {
	now := o.doc.Order()
	plays := map[string]int{}
	for _, entry := range now.Entries {
		plays[entry.Pattern]++
	}
	var items []ui.Item
	for _, pattern := range o.doc.Patterns() {
		use := func() {
			now.Entries[o.at.entry].Pattern = pattern.Name
			o.set(now, o.at.entry)
		}
		times := "x" + strconv.Itoa(plays[pattern.Name])
		items = append(items, ui.Item{Label: syntax.Printable(pattern.Name), Value: times, Do: use})
	}
	list := dialog.NewList(o.studio, o.text("do.choose_pattern"), items)
	list.Selected = o.patternIndex()
	o.Dialogs.Open(list)
}

func (o *order) deleteUnplayed() {
	count, err := o.doc.DeleteUnplayed()
	o.Status.Say("tracker.deleted_patterns", "count", strconv.Itoa(count))
	o.Status.Report(err)
}

// askPattern asks for the name and the length of the cursor's pattern.
func (o *order) askPattern() {
	const mostBars = 16
	var lengths []string
	for bars := 1; bars <= mostBars; bars++ {
		lengths = append(lengths, strconv.Itoa(bars*o.doc.BarSteps()))
	}
	length := popup.TextRow(o.text("field.length"), strconv.Itoa(o.pattern().Steps), "", lengths...)
	length.Help = o.text("about.steps_in_bar", "count", strconv.Itoa(o.doc.BarSteps()))
	rows := []popup.Row{dialog.NameRow(o.studio, o.pattern().Name), length}
	o.Dialogs.Ask(o.text("do.edit_pattern"), rows, func(rows []popup.Row) error {
		field := syntax.Arg("steps", syntax.Int("N", "the number of steps", 1, song.MaxSteps))
		read, err := dialog.ReadWords(rows[1].Value(), field)
		if err != nil {
			return err
		}
		return o.doc.EditPattern(o.patternIndex(), rows[0].Value(), read.Get(field.Name).Int())
	})
}

// askSettings asks for the song's time and its echo.
func (o *order) askSettings() {
	now := o.doc.Settings()
	row := func(name, value, hint string, choices ...string) popup.Row {
		row := popup.TextRow(o.text("field."+name), value, hint, choices...)
		row.Help = o.text("about." + name)
		return row
	}
	rows := []popup.Row{
		row("tempo", now.Tempo, "120"),
		row("steps", now.Steps, "4", "1", "2", "3", "4", "6", "8", "12"),
		row("beats", now.Beats, "4", "2", "3", "4", "5", "6", "7"),
		row("song_echo", now.Echo, "3 30"),
		popup.SwitchRow(o.studio.Text("field.once"), now.Once),
	}
	o.Dialogs.Ask(o.text("do.settings"), rows, func(rows []popup.Row) error {
		return o.doc.SetSettings(songdoc.Settings{
			Tempo: rows[0].Value(),
			Steps: rows[1].Value(),
			Beats: rows[2].Value(),
			Echo:  rows[3].Value(),
			Once:  rows[4].IsOn(),
		})
	})
}

// nudgeTempo makes the song some beats a minute faster.
func (o *order) nudgeTempo(by float64) {
	settings := o.doc.Settings()
	tempo, _ := strconv.ParseFloat(settings.Tempo, 64) // the file's parser has read it
	settings.Tempo = strconv.FormatFloat(tempo+by, 'g', 7, 64)
	o.Status.Report(o.doc.SetSettings(settings))
}

// rows returns the order as the list shows it.
func (o *order) rows() []listRow {
	now := o.doc.Order()
	var rows []listRow
	for i, entry := range now.Entries {
		row := listRow{label: entry.String(), color: uikit.Text}
		if i == now.Loop {
			row.label = "|: " + row.label // the sign of a repeat in a score
		}
		row.isSounding = o.transport.isPlaying && o.transport.at.Entry == i
		row.press = func() {
			o.focus(listPane)
			o.choose(i)
		}
		rows = append(rows, row)
	}
	return rows
}
