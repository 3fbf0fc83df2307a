package player

import (
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
)

// This file records and replays a guest. Nothing says what such a game heeds, so its tape holds all
// that it is given: the mouse's own events, the size of the view and the language too.

// ActionNames returns the names of a pack's actions in a replay. A game written in Go can bind
// more actions than its rules have, and those go by their numbers.
func ActionNames(loaded *pack.Pack) []string {
	names := loaded.Compiled.Bindings().Names()
	for loaded.Go && len(names) < input.MaxActions {
		names = append(names, strconv.Itoa(len(names)))
	}
	return names
}

// throughTape returns the input of a tick: the replay's if there is one, and otherwise the player's.
func (g *guest) throughTape(in input.State) input.State {
	if g.replay != nil {
		in = g.replayedInput()
	}
	g.buttons.Inferred = in.Inferred
	g.buttons = g.buttons.Next(in.Held)
	in.Buttons = g.buttons
	return in
}

func (g *guest) replayedInput() input.State {
	language := g.replay.StepAt(g.ticks).Language
	if language != "" {
		g.player.setLanguage(language)
	}
	in := g.replay.State(g.ticks)
	in.Events = slices.Clone(in.Events) // the game may change them
	if in.Taps == nil {
		in.Taps = g.hands.taps.list(tap{actions: in.Pressed})
	}
	return in
}

// recordInput adds the tick that is about to run to the recording, if there is one.
func (g *guest) recordInput(in input.State) {
	if g.record == nil {
		return
	}
	view := g.player.host.Size()
	if g.replay != nil && g.replay.StepAt(g.ticks).View.X > 0 {
		view = g.replay.StepAt(g.ticks).View
	}
	language := g.player.catalog.Language().Tag
	g.record.Record(g.ticks, in, 0)
	if len(in.Events) > 0 {
		g.recordedStep(g.ticks).Events = slices.Clone(in.Events)
	}
	if view != g.record.StepAt(g.ticks).View {
		g.recordedStep(g.ticks).View = view
	}
	if language != g.language {
		g.recordedStep(g.ticks).Language = language
		g.language = language
	}
}

// recordHash adds the game's hash to the tick that has just run, if one is due and the game has any.
func (g *guest) recordHash() {
	if g.record == nil || g.ticks%g.hashEvery != 0 {
		return
	}
	hash := g.hash()
	if hash != 0 {
		g.recordedStep(g.ticks - 1).Hash = hash
	}
}
