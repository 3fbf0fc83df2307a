package player

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/player/ghosts"
	"github.com/halfcell/halfcell/internal/sim"
)

// run is one play of the game from the start of a level: the world, and the consoles, talks and
// pack menus that act on it. It is the part that a replay records; the engine's own menus pause it.
type run struct {
	player *Player
	viewpoint
	tape
	seed    uint64 // of the world and the consoles
	hud     hud
	notes   notes
	coach   coach
	history history
	exact   exactSaves
	buttons input.Buttons
	taps    tapQueue
	mouse   clicks
	runOn   sim.RunOn
	troupe  ghosts.Troupe

	speeches []int // in a run that is watched, the ticks that its next speeches take to type

	wantsRespawn       bool // the pause menu has asked for it
	savesProgress      bool
	hasEnded           bool // a script has run FINISH
	wasSpoilt          bool // by a fault, and the player has been told
	faultsShown        int  // how many of the world's faults the player has seen
	drawingFaultsShown int  // the same for its drawings

	// While one of these is open it has the keys, and the world stands still.
	talk    *talkBox
	menu    *packMenu
	console *console.Session

	consoleZone *level.Zone                 // where the open console stands, or nil if the pack started in it
	consoles    map[string]*console.Session // all that have been used, by "level/zone"
}

// respawnKey takes the hero back to the checkpoint. The menu sends it too, so that a
// recording holds it.
var respawnKey = input.Press('r', input.Ctrl)

// hasCheckpoints reports whether the player can take the hero back to one.
func (p *Player) hasCheckpoints() bool { return !p.savesExactly() && p.pack.HasFirstLevel() }

func isRespawnKey(e input.Event) bool { return e.Is(respawnKey.Base, respawnKey.Mod) }

func newRun(p *Player, w *sim.World, seed uint64) *run {
	r := &run{
		player:    p,
		seed:      seed,
		viewpoint: viewpoint{world: w, lookUp: p.pack.LookUp, settings: &p.settings},
		consoles:  map[string]*console.Session{},
	}
	r.hud.run = r
	r.coach.run = r
	r.announceLevel()
	return r
}

// takesKeys reports whether the player is typing into a console or choosing from a pack's menu.
func (r *run) takesKeys() bool { return r.replay == nil && (r.console != nil || r.menu != nil) }

// play implements content. It gives the player's keys to the engine's menus, or else to the game.
func (r *run) play(in input.State) error {
	p := r.player
	if !r.takesKeys() {
		p.takeShellKeys(in.Events, r.tapEscape(in.Events))
	} else if r.console != nil {
		p.takeDebuggerKey(in.Events)
	}
	if len(p.screens) > 0 {
		r.runOn = sim.RunOn{}
		return nil
	}
	p.host.CaptureKeys(r.takesKeys() && r.console != nil)
	return r.tick(in)
}

// showNote implements content.
func (r *run) showNote(text string) { r.notes.show(text) }

// end implements content.
func (r *run) end() {
	r.endTape()
	r.takeLog()
	r.closeConsoles()
	r.player.saveProgress()
}

func (r *run) tick(in input.State) error {
	if r.player.debugging != nil {
		r.player.debugging.beforeTick(r)
		defer r.player.debugging.view.CountTick()
	}
	r.player.log.forgetAfter(r.world.Ticks())
	r.handOverIfDone(in)
	if r.replay != nil {
		in = r.replayedInput()
	} else {
		in = r.liveInput(in)
	}
	r.buttons.Inferred = in.Inferred
	r.buttons = r.buttons.Next(in.Held)
	in.Buttons = r.buttons

	wasAtConsole := r.console != nil
	switch {
	case r.console != nil:
		r.tickConsole(in)
	case r.menu != nil:
		in.Events = r.tickMenu(in)
	case r.talk != nil:
		in.Events = r.tickTalk(in)
	default:
		r.tickWorld(in)
	}
	r.takeLog()
	r.notes.tick()
	r.ticks++
	if r.player.ranking.counts() {
		r.recordRankedTick(in, wasAtConsole)
	} else {
		r.recordTick(in)
	}
	r.finishIfDue()
	return r.checkReplay(r.player)
}

// relevant leaves out of the player's input what the run has no use for, or what a recording
// could not hold.
func (r *run) relevant(in input.State) input.State {
	if r.console == nil {
		in.Down = nil
	}
	if r.wantsRespawn {
		r.wantsRespawn = false
		in.Events = []input.Event{respawnKey}
	}
	if r.record != nil {
		in.Events = slices.DeleteFunc(slices.Clone(in.Events), func(e input.Event) bool { return !r.isRecorded(e) })
	}
	return in
}

func (r *run) tickWorld(in input.State) {
	for _, e := range in.Events {
		if r.player.isModeKey(e) {
			r.player.nextMode(1)
		} else if isRespawnKey(e) && !e.Repeat && r.player.hasCheckpoints() {
			r.world.Destroy(r.world.Hero())
			r.history.disturbed = true
		}
	}
	if len(r.player.options.Tools) > 0 { // only a tool can rewind
		r.history.add(r.world, worldInput(in))
	}
	before := r.world.LevelName()
	r.coach.beforeTick()
	r.step(worldInput(in), r.player.host.Size())
	r.coach.afterTick(in.Buttons)
	if r.world.LevelName() != before {
		r.announceLevel()
	}
	r.takeCues()
}

func (r *run) announceLevel() {
	title := r.world.Level().Title.Text
	if title != "" {
		r.notes.show(r.hud.text(title))
	}
}

// takeCues does what the world has asked for, and reports the scripts that have failed.
func (r *run) takeCues() {
	// The cues are copied, because starting a talk makes new ones. A few fit without allocating.
	const usualCues = 8
	cues := append(make([]sim.Cue, 0, usualCues), r.world.Cues()...)
	for _, cue := range cues {
		r.takeCue(cue)
	}
	if !r.player.isRendering() {
		r.reportFaults()
	}
}

func (r *run) reportFaults() {
	faults := r.world.Faults()
	for r.faultsShown < len(faults) {
		r.notes.alarm(r.player.explain(faults[r.faultsShown]))
		r.faultsShown++
	}
	r.reportDrawingFaults()
}

func (r *run) takeCue(cue sim.Cue) {
	r.noteForExactSave(cue)
	switch cue.Kind {
	case sim.Saved:
		r.player.saveProgress()
	case sim.Note:
		r.notes.show(r.cueText(cue))
	case sim.Sound:
		r.player.sound.cues = append(r.player.sound.cues, cue)
	case sim.Talk:
		r.startTalk(cue.Name)
	case sim.OpenMenu:
		r.openMenu(cue.Name)
	case sim.CloseMenu:
		r.menu = nil
	case sim.OpenConsole:
		r.logIn(cue.Zone)
	case sim.Finish:
		r.hasEnded = true
		r.player.ranking.isFinishing = true
		r.player.screens = []halfcell.Game{newEnding(r.player, r.cueText(cue))}
	}
}

func (r *run) draw(s *halfcell.Scene) {
	r.player.Prepare(&r.painter)
	r.painter.Ghosts = r.ghostsInView()
	r.viewpoint.draw(s)
	r.painter.Ghosts = nil // the same painter draws what is behind menus and tools
	if r.console != nil {
		s.Fade = max(s.Fade, behindConsole)
		r.console.Draw(s.UI)
		return
	}
	r.painter.Screen(s, r.world)
	r.hud.draw(s.UI)
	switch {
	case r.menu != nil:
		r.menu.draw(s)
		if r.menu.source.Scripted { // its scripts can fail, or say why a choice did nothing
			r.notes.draw(s)
		}
	case r.talk != nil:
		r.talk.draw(s)
	default:
		r.notes.draw(s)
		r.coach.draw(s)
	}
}
