package player

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim"
)

// run is one play of the game from the start of a level: the world, and the consoles and
// pack menus that act on it. It is the part that a replay records; the engine's own menus
// pause it.
type run struct {
	game *Player
	viewpoint
	hud     hud
	notes   notes
	history history
	buttons input.Buttons
	ticks   int
	respawn bool // the pause menu asked for it
	counts  bool // its progress is saved

	talk        *talkBox
	menu        *packMenu
	console     *console.Session // that the hero is logged in to
	consoleZone *level.Zone      // where it stands
	consoles    map[string]*console.Session

	replay, record *input.Replay
	faultsShown    int
}

// engineVersion goes up with each release that gives another state hash for the same pack and
// input. The hashes of a replay from any other are passed over.
const engineVersion = 1

// hashEvery is the number of ticks between the state hashes of a recording.
const hashEvery = grid.TickRate

// respawnKey takes the hero back to the checkpoint. The menu sends it too, so that a
// recording holds it.
var respawnKey = input.Press('r', input.Ctrl)

func newRun(g *Player, w *sim.World) *run {
	r := &run{game: g, viewpoint: viewpoint{world: w, lookUp: g.pack.LookUp, prefs: &g.prefs}, consoles: map[string]*console.Session{}}
	r.hud.run = r
	r.announceLevel()
	return r
}

// takesKeys reports whether the player is typing into a console or choosing from a pack's menu.
func (r *run) takesKeys() bool { return r.replay == nil && (r.console != nil || r.menu != nil) }

func (r *run) tick(in input.State) error {
	if r.replay != nil && r.ticks >= r.replay.Ticks() && (in.Held != 0 || len(in.Events) > 0) {
		r.replay = nil // the player takes over
	}
	if r.replay != nil {
		in = r.replay.State(r.ticks)
	} else {
		in = r.relevant(in)
		r.explainKeys(in)
	}
	r.buttons.Inferred = in.Inferred
	r.buttons = r.buttons.Next(in.Held)
	in.Buttons = r.buttons

	switch {
	case r.console != nil:
		if r.console.Tick(in) {
			r.console = nil
		}
	case r.menu != nil:
		r.tickMenu(in)
	case r.talk != nil:
		r.tickTalk(in)
	default:
		r.tickWorld(in)
	}
	r.notes.tick()
	r.ticks++
	return r.keepTape(in)
}

// relevant leaves out of the player's input what the run has no use for, or what a recording
// could not hold.
func (r *run) relevant(in input.State) input.State {
	if r.console == nil {
		in.Down = nil
	}
	if r.respawn {
		in.Events, r.respawn = []input.Event{respawnKey}, false
	}
	if r.record != nil {
		in.Events = slices.DeleteFunc(slices.Clone(in.Events), func(e input.Event) bool {
			return e.Kind > input.Paste || !r.takesKeys() && r.talk == nil && !r.game.isModeKey(e) && !e.Is(respawnKey.Base, respawnKey.Mod)
		})
	}
	return in
}

func (r *run) tickWorld(in input.State) {
	for _, e := range in.Events {
		if r.game.isModeKey(e) {
			r.game.nextMode(1)
		} else if e.Is(respawnKey.Base, respawnKey.Mod) && !e.Repeat {
			r.world.Destroy(r.world.Hero())
			r.history.disturbed = true
		}
	}
	if len(r.game.options.Tools) > 0 {
		r.history.add(r.world, in.Buttons)
	}
	before := r.world.LevelName()
	r.step(in.Buttons, r.game.host.Size())
	if r.world.LevelName() != before {
		r.announceLevel()
	}
	r.takeCues()
}

func (r *run) announceLevel() {
	if key := r.world.Level().Title.Text; key != "" {
		r.notes.show(r.hud.text(key))
	}
}

// takeCues does what the world has asked for, and reports the scripts that have failed.
func (r *run) takeCues() {
	for _, cue := range append(make([]sim.Cue, 0, 8), r.world.Cues()...) { // a talk makes cues of its own
		r.takeCue(cue)
	}
	for faults := r.world.Faults(); r.faultsShown < len(faults); r.faultsShown++ {
		r.notes.alarm(faults[r.faultsShown].Error())
	}
}

func (r *run) takeCue(cue sim.Cue) {
	switch cue.Kind {
	case sim.Saved:
		r.game.saveProgress()
	case sim.Note:
		r.notes.show(r.hud.text(cue.Name))
	case sim.Sound:
		r.game.sound.cues = append(r.game.sound.cues, cue)
	case sim.Talk:
		r.startTalk(cue.Name)
	case sim.OpenMenu:
		r.menu = newPackMenu(r, cue.Name)
	case sim.OpenConsole:
		r.logIn(cue.Zone)
	case sim.Finish:
		r.game.screens = []halfcell.Game{newEnding(r.game, r.hud.text(cue.Name))}
	}
}

// keepTape records the tick that has just run, or checks it against the replay.
func (r *run) keepTape(in input.State) error {
	tick := r.ticks - 1
	if r.record != nil {
		var hash uint64
		if r.ticks%hashEvery == 0 {
			hash = r.world.Hash()
		}
		r.record.Record(tick, in, hash)
	}
	if r.replay == nil {
		return nil
	}
	if want := r.replay.StepAt(tick).Hash; want != 0 && !r.otherEngine() && want != r.world.Hash() {
		if r.otherContent() {
			return fmt.Errorf("the replay differs from its recording at tick %d; it was recorded with another version of the pack", tick)
		}
		return fmt.Errorf("the replay differs from its recording at tick %d", tick)
	}
	if r.ticks == r.replay.Ticks() {
		r.game.host.Notify(r.game.catalog.Text("play.replay_over"))
	}
	return nil
}

func (r *run) otherEngine() bool { return max(r.replay.Engine, 1) != engineVersion }

func (r *run) otherContent() bool {
	return r.replay.Content != "" && r.replay.Content != r.game.pack.Hash()
}

// endTape stops recording and replaying, because the world is about to leave the tape.
func (r *run) endTape() {
	if r.record != nil && r.record.Ticks() < r.ticks {
		last := r.record.StepAt(r.ticks - 1)
		last.Hash = r.world.Hash()
		r.record.Steps = append(r.record.Steps, last)
	}
	r.record, r.replay = nil, nil
}

// explainKeys tells a new player, once, how keys work in a terminal that reports no releases.
func (r *run) explainKeys(in input.State) {
	if prefs := &r.game.prefs; in.Inferred != 0 && !prefs.KeysShown {
		r.notes.advise(r.game.catalog.Text("play.no_releases"))
		r.game.rememberKeysShown()
	} else if in.Inferred == 0 {
		r.notes.advice = note{} // a slow terminal has only now said that it reports them
	}
}

func (r *run) draw(s *halfcell.Scene) {
	r.viewpoint.draw(s)
	switch {
	case r.console != nil:
		s.Fade = max(s.Fade, behindConsole)
		r.console.Draw(s.UI)
	case r.menu != nil:
		r.hud.draw(s.UI)
		r.menu.Draw(s.UI)
	case r.talk != nil:
		r.hud.draw(s.UI)
		r.talk.draw(s.UI)
	default:
		r.hud.draw(s.UI)
		r.notes.draw(s.UI)
	}
}
