// Package player plays a pack, in the sense that a record player plays a record. A Player is the
// halfcell.Game that shows a pack's title screen, levels, head-up display, menus and consoles.
//
// Package play is the public door to this one: a play.Game is a Player with fewer methods.
//
// A Player is a shell that shows either the title screen or its content. That is a run, which is one
// play of a pack and holds the simulation's World, or a guest, which is one play of a game written in
// Go. Over any of these lies a stack of screens: the engine's menus, help and tools.
package player

import (
	"cmp"
	"errors"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/palettes"
)

// Player is a pack being played. Call Close when it has ended. It changes nothing in its pack,
// so any number of Players can share one.
//
// A play.Game has the same underlying type. So a Player is one pointer, which can be compared
// and copied, and its state has no methods and no exported fields for a Game to inherit.
type Player struct{ *state }

type state struct {
	options  Options
	home     store.Home
	pack     *pack.Pack
	catalog  *i18n.Catalog
	host     *halfcell.Host // nil until the first tick
	modes    []palettes.Mode
	disk     *console.Disk
	settings settings
	saves    saves
	ranking  ranking
	sound    sound
	log      scriptLog
	bindings input.Bindings
	learnt   []string // the names of the lessons that the player has no more need of

	run     *run            // the pack's game in progress, or nil
	guest   *guest          // the Go game in progress, or nil
	title   *viewpoint      // what shows behind the title screen, or nil
	screens []halfcell.Game // over those, the topmost last; each ends by returning halfcell.Quit
	stale   input.Actions   // held since a screen closed, and ignored until they are let go
	inTool  bool
	tool    Tool // the one that was last opened
	asides  []aside

	debugging *debugging // nil while the debugger is off

	quit     bool
	nextGame string
	failure  error // ends the game
	leftOver error // for Close: what became of unsaved work in consoles, and the errors of guests' own Close

	ownsWorkspace bool  // it opened the workspace itself, and so closes it
	reloadErr     error // the last that Options.Reload returned
	reloadNote    note  // the same, as it shows
}

// New prepares a pack to be played.
func New(loaded *pack.Pack, options Options) (*Player, error) {
	err := checkGuest(loaded, options)
	if err != nil {
		return nil, err
	}
	var save []byte
	if options.Replay != nil {
		options.SkipTitle = true
		options.Seed = options.Replay.Seed
		options.Level = cmp.Or(options.Replay.Level, options.Level)
		if options.Replay.Start != "" {
			save = []byte(options.Replay.Start)
		}
	}
	p := &Player{&state{
		options: options,
		home:    store.NewHome(options.Store, options.Home),
		pack:    loaded,
		catalog: loaded.Catalog.In(options.Language),
		modes:   palettes.Builtin(),
		ranking: newRanking(options.Boards),
	}}
	if options.Workspace != nil {
		p.follow(options.Workspace)
	}
	p.loadSettings()
	p.loadLessons()
	p.disk = p.openDisk()
	p.bind()
	if options.Level == "" && !options.SkipTitle {
		p.loadSave()
		p.showTitle()
		if loaded.SkipTitle {
			p.startSavedRun(p.saves.progress)
		}
		return p, nil
	}
	err = p.startRun(options.Level, save)
	return p, err
}

// startRun starts a run in a level, or from a save if one is given. Only the first run is
// recorded or replayed.
func (p *Player) startRun(level string, save []byte) error {
	if p.hostsGuests() {
		return p.startGuest(save)
	}
	seed := p.seedFor(save)
	if p.debugging != nil {
		p.debugging.beforeRun()
	}
	var w *sim.World
	var err error
	if save == nil {
		w, err = sim.NewWatched(p.pack.Compiled, level, seed, p.watcher())
	} else {
		w, err = sim.Resume(p.pack.Compiled, save, seed)
	}
	if err != nil {
		return err
	}
	p.run = newRun(p, w, seed)
	p.log.kept = nil
	p.run.coach.isNewGame = save == nil && p.options.Replay == nil && w.LevelName() == p.pack.Compiled.Start()
	isAtStart := save == nil && w.LevelName() == p.pack.Compiled.Start()
	if p.pack.IsOnlyAProgram() || p.pack.Program != "" && isAtStart {
		p.run.startProgram()
	}
	p.title = nil
	p.screens = nil
	p.run.startTape(p, seed, p.run.stateHash)
	p.run.recordStart(save != nil)
	return nil
}

// Tick implements halfcell.Game.
func (p *Player) Tick(h *halfcell.Host, in input.State) error {
	if p.debugging != nil {
		return p.tickDebugger(h, in)
	}
	return p.tick(h, in)
}

func (p *Player) tick(h *halfcell.Host, in input.State) error {
	if p.host == nil {
		p.meetHost(h)
	}
	if p.guest != nil {
		p.guest.stampLog()
	}
	if p.saves.notice != "" {
		h.Notify(p.saves.notice)
		p.saves.notice = ""
	}
	p.reload()
	if p.title != nil && !p.inTool {
		p.title.step(sim.Input{}, h.Size())
	}
	var err error
	if len(p.screens) > 0 {
		p.stale = in.Held
		p.discardLog()
		if p.run != nil {
			p.run.mouse.follow(in.Events)
		} else if p.guest != nil {
			p.guest.hands.mouse.follow(in.Events)
		}
		err = p.tickScreen(in)
	} else {
		p.stale &= in.Held
		in.Held &^= p.stale & p.menuActions()
		err = p.playing().play(in)
	}
	if p.guest == nil { // a game that is written in Go chooses for itself
		h.SetEightWay(p.isSteered() && p.heroRoams())
	}
	p.saveIfDue()
	p.showHero()
	if p.isReplaying() && len(p.screens) == 0 {
		hatch.OfHost(h).StaysAwake = true
	}
	p.showRankingNotice()
	p.tickAsides()
	p.playSound(in)
	if errors.Is(err, halfcell.Quit) { // from a guest
		p.quit = true
		err = nil
	}
	err = errors.Join(err, p.failure)
	if err == nil && p.quit {
		return halfcell.Quit
	}
	return err
}

// meetHost gives the host the player's settings, and the notices that have waited for one.
func (p *Player) meetHost(h *halfcell.Host) {
	p.host = h
	h.Bind(p.bindings)
	h.SetCatalog(p.catalog)
	h.SetLatch(p.settings.Latch)
	p.setVolume()
	if p.modeIndex() < 0 {
		p.modes = append(p.modes, h.Mode()) // from a palette file
	}
	if p.options.Notice != "" {
		h.Notify(p.options.Notice)
	}
	if p.settings.problem != nil {
		p.notifySettingsProblem()
	}
	if p.isReplaying() && p.playing().replayDiffers(p) {
		h.Notify(p.catalog.Text("play.replay_differs"))
	}
}

// Draw implements halfcell.Game.
func (p *Player) Draw(s *halfcell.Scene) {
	if p.debugging != nil {
		p.debugging.view.Draw(s)
	} else {
		p.draw(s)
	}
}

func (p *Player) draw(s *halfcell.Scene) {
	if len(p.screens) == 0 {
		p.playing().draw(s)
	} else {
		p.topScreen().Draw(s)
	}
	p.drawWayBack(s)
	if p.reloadNote.text != "" && !p.inTool {
		popup.Message(s, noteRow, p.catalog.Text("play.kept_last"), p.reloadNote.lines, uikit.Alarm)
	}
}

// Close keeps the progress and what is still open, such as the unsaved text of an editor.
// Show its error to the player: it says where work has gone that could not be put in its place.
func (p *Player) Close() error {
	errs := []error{p.closeDebugger()}
	for _, screen := range p.everyScreen() {
		errs = append(errs, closeScreen(screen))
	}
	p.screens = nil
	p.asides = nil
	p.endRun()
	errs = append(errs, p.leftOver, p.closeSave())
	if p.ownsWorkspace {
		errs = append(errs, p.options.Workspace.Close())
	}
	return errors.Join(errs...)
}

// endRun keeps all that the run in progress would otherwise lose.
func (p *Player) endRun() {
	if p.isPlaying() {
		p.playing().end()
		p.endRanking()
	}
}

// Pack returns the pack that is being played.
func (p *Player) Pack() *pack.Pack { return p.pack }

// Catalog returns the pack's strings, in the player's language.
func (p *Player) Catalog() *i18n.Catalog { return p.catalog }

// World returns the world of the run in progress, or nil on the title screen.
func (p *Player) World() *sim.World {
	if p.run == nil {
		return nil
	}
	return p.run.world
}

// HasEnded reports whether the run in progress has come to an ending, even if the player has stayed on.
func (p *Player) HasEnded() bool { return p.run != nil && p.run.hasEnded }

// Status implements halfcell.Reporter.
func (p *Player) Status() halfcell.Status {
	if p.guest != nil {
		return p.guest.status()
	}
	w := p.wholeWorld()
	if w == nil {
		return halfcell.Status{}
	}
	counters := map[string]int{}
	for _, name := range w.Pack().Counters() {
		value, _ := w.Counter(name)
		counters[name] = int(value)
	}
	return halfcell.Status{Level: w.LevelName(), Counters: counters, Hero: w.Hero().Pos, State: w.StateName(w.Hero())}
}
