package songview

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/audio"
)

// Key opens the tracker in a game, and goes back to the game.
const Key = input.KeyF6

// action returns a command whose label is one of the tracker's own strings.
func action(group command.Group, name string, key command.Chord, do func()) command.Command {
	c := command.Action(group, name, key, do)
	c.Title = "tracker.do." + name
	return c
}

// toggle returns an action that is a switch.
func toggle(group command.Group, name string, key command.Chord, do func(), isOn func() bool) command.Command {
	c := action(group, name, key, do)
	c.IsOn = isOn
	return c
}

// commands returns all that the tracker can do with its kind of file.
func commands(t *Tracker) []command.Command {
	const file, edit, view = command.File, command.Edit, command.View
	ctrl, plain, rare := command.Ctrl, command.Plain, command.Rare
	all := []command.Command{
		command.Action(file, "save", ctrl('s'), func() { t.File.Save(func() {}) }),
		command.Action(file, "open", ctrl('o'), t.openAnother),
		action(file, "new_file", rare('n'), t.askNewFile),
		command.Action(file, "save_as", rare('s'), document{t}.saveAs),
		command.Action(file, "leave", ctrl('q'), func() { t.File.Leave(func() { t.done = true }) }),

		command.Action(edit, "undo", ctrl('z'), t.undo),
		command.Action(edit, "redo", ctrl('y'), t.redo),
		action(edit, "type", plain(input.KeyEnter), t.onInstrument(t.pressEnter)),
		command.Action(edit, "erase", plain(input.KeyDelete), t.onInstrument(t.pressDelete)),

		action(view, "next_pane", plain(input.KeyTab), func() { t.nextPane(1) }),
		action(view, "previous_pane", command.Shift(input.KeyTab), func() { t.nextPane(-1) }),
		action(view, "next", plain(input.KeyPageDown), func() { t.moveInList(1) }),
		action(view, "previous", plain(input.KeyPageUp), func() { t.moveInList(-1) }),
		action(view, "lower_keys", plain('['), func() { t.piano.shiftOctave(-1) }),
		action(view, "higher_keys", plain(']'), func() { t.piano.shiftOctave(1) }),
		command.Action(view, "help", plain(input.KeyF1), t.openHelp).AtEnd(),
	}
	if t.game != nil {
		inGame := action(command.Play, "in_game", plain(input.KeyF4), func() { t.wantsGame = true })
		all = append(all, inGame.AtEnd())
	}
	if t.doc.IsSong() {
		return slices.Concat(all, noteCommands(t), songCommands(t), playCommands(t), soundCommands(t))
	}
	return slices.Concat(all, effectCommands(t), soundCommands(t))
}

// onInstrument returns a command's function that does nothing but say so in a file with no effects.
func (t *Tracker) onInstrument(do func()) func() {
	return func() {
		if t.hasInstruments() {
			do()
		} else {
			t.Status.Say("tracker.no_effects")
		}
	}
}

// onNotes returns a command's function that does nothing but say so outside the grid.
func (t *Tracker) onNotes(do func()) func() {
	return func() {
		if t.at.pane == notesPane {
			do()
		} else {
			t.Status.Say("tracker.not_on_notes")
		}
	}
}

// onNotesOrOrder returns a command's function that has a meaning in the grid, and another in the order.
func (t *Tracker) onNotesOrOrder(onNotes, onOrder func()) func() {
	return func() {
		if t.at.pane == listPane {
			onOrder()
		} else {
			t.onNotes(onNotes)()
		}
	}
}

func (t *Tracker) pressEnter() {
	switch {
	case t.at.pane == notesPane:
		t.notes.askStep()
	case t.at.pane == knobsPane:
		t.rack.askValue()
	case t.doc.IsSong():
		t.order.offerPatterns()
	default:
		t.rack.askName()
	}
}

func (t *Tracker) pressDelete() {
	switch {
	case t.at.pane == notesPane:
		t.notes.erase()
	case t.at.pane == knobsPane:
		t.rack.reset()
	case t.doc.IsSong():
		t.order.remove()
	default:
		t.rack.delete()
	}
}

func noteCommands(t *Tracker) []command.Command {
	const edit, group, volumeStep = command.Edit, command.Notes, 10
	ctrl, alt, plain := command.Ctrl, command.Alt, command.Plain
	n, on := t.notes, t.onNotes
	transpose := func(semitones int) func() {
		return t.onNotesOrOrder(func() { n.transpose(semitones) }, func() { t.order.transpose(semitones) })
	}
	writes := command.Switch(group, "write", ctrl('e'), &t.piano.writes)
	writes.Title = "tracker.do.write"
	return []command.Command{
		command.Action(edit, "select_all", ctrl('a'), on(n.selectAll)),
		command.Action(edit, "copy", ctrl('c'), on(n.copy)),
		command.Action(edit, "cut", ctrl('x'), on(n.cut)),
		command.Action(edit, "paste", ctrl('v'), on(n.paste)),
		action(edit, "insert", plain(input.KeyInsert), t.onNotesOrOrder(n.pushDown, t.order.repeat)),
		action(edit, "pull_up", plain(input.KeyBackspace), t.onNotesOrOrder(n.pullUp, t.order.remove)),

		action(group, "note_off", plain('1'), on(func() { n.enter(songdoc.Off) })),
		action(group, "hit", plain('a'), on(func() { n.enter(songdoc.Hit) })),
		action(group, "slide", plain('\\'), on(func() { n.change(songdoc.Step.SlideToggled) })),
		action(group, "chord", plain('\''), on(func() { n.change(songdoc.Step.NextChord) })),
		action(group, "semitone_down", plain('-'), transpose(-1)),
		action(group, "semitone_up", plain('='), transpose(1)),
		action(group, "octave_down", alt('-'), transpose(-12)),
		action(group, "octave_up", alt('='), transpose(12)),
		action(group, "softer", ctrl('d'), on(func() { n.louden(-volumeStep) })),
		action(group, "louder", ctrl('f'), on(func() { n.louden(volumeStep) })),
		action(group, "track_length", ctrl('t'), on(n.askTrackLength)),
		action(group, "advance", alt('a'), t.piano.nextAdvance),
		writes,
	}
}

func songCommands(t *Tracker) []command.Command {
	const group, tempoStep = command.Song, 2
	ctrl, alt := command.Ctrl, command.Alt
	o := t.order
	return []command.Command{
		action(group, "new_pattern", ctrl('n'), func() { o.addPattern(false) }),
		action(group, "copy_pattern", alt('c'), func() { o.addPattern(true) }),
		action(group, "choose_pattern", ctrl('p'), o.offerPatterns),
		action(group, "edit_pattern", ctrl('r'), o.askPattern),
		action(group, "earlier", alt(','), func() { o.swap(-1) }),
		action(group, "later", alt('.'), func() { o.swap(1) }),
		action(group, "loop_point", ctrl('l'), o.toggleLoopPoint),
		action(group, "delete_unplayed", command.Rare('d'), o.deleteUnplayed),
		action(group, "settings", ctrl('u'), o.askSettings),
		action(group, "slower", alt('9'), func() { o.nudgeTempo(-tempoStep) }),
		action(group, "faster", alt('0'), func() { o.nudgeTempo(tempoStep) }),
		action(command.Sound, "new_voice", alt('n'), t.rack.addVoice),
	}
}

func playCommands(t *Tracker) []command.Command {
	const group = command.Play
	plain := command.Plain
	tr := &t.transport
	voice := func() string { return t.rack.instrument().Name }
	play := func(from audio.Place) {
		t.notes.anchor = nil
		tr.play(from)
		tr.follows = t.at.pane != listPane
	}
	playOrStop := func() {
		if tr.isPlaying {
			tr.stop()
		} else {
			play(audio.Place{Entry: t.at.entry, Step: t.at.step})
		}
	}
	follow := func() {
		t.notes.anchor = nil
		tr.follows = !tr.follows
	}
	return []command.Command{
		action(group, "play", plain(' '), playOrStop),
		action(group, "play_song", plain(input.KeyF5), func() { play(audio.Place{}) }),
		action(group, "play_pattern", plain(input.KeyF7), func() { play(audio.Place{Entry: t.at.entry}) }),
		toggle(group, "loop_pattern", plain(input.KeyF8), tr.toggleLoop, func() bool { return tr.loopsPattern }),
		toggle(group, "follow", command.Alt('f'), follow, func() bool { return tr.follows }),
		toggle(group, "mute", plain(input.KeyF2), func() { tr.toggleMute(voice()) },
			func() bool { return tr.muted[voice()] }),
		toggle(group, "solo", plain(input.KeyF3), func() { tr.toggleSolo(voice()) },
			func() bool { return tr.solo == voice() }),
	}
}

func effectCommands(t *Tracker) []command.Command {
	const group = command.Sound
	ctrl, alt := command.Ctrl, command.Alt
	r, on := t.rack, t.onInstrument
	pan := func() { t.Status.Report(t.doc.SetPans(!t.doc.Pans())) }
	play := action(command.Play, "play", command.Plain(' '), on(r.playChange))
	play.Title = "tracker.do.play_effect"
	return []command.Command{
		play,
		action(group, "new_effect", ctrl('n'), r.offerRecipes),
		action(group, "reroll", ctrl('g'), on(r.reroll)),
		action(group, "new_layer", alt('n'), on(r.addLayer)),
		action(group, "find", ctrl('f'), on(r.find)),
		toggle(group, "pan", alt('p'), pan, t.doc.Pans).AtEnd(),
	}
}

// soundCommands returns those that voices and effects both have.
func soundCommands(t *Tracker) []command.Command {
	const group = command.Sound
	alt := command.Alt
	r, on := t.rack, t.onInstrument
	return []command.Command{
		action(group, "mutate", command.Ctrl('w'), on(r.mutate)),
		action(group, "duplicate", alt('d'), on(r.duplicate)),
		action(group, "rename", alt('r'), on(r.askName)),
		action(group, "delete", alt('x'), on(r.delete)),
	}
}
