// Package player plays a pack, in the sense that a record player plays a record. A Player is the
// halfcell.Game that shows a pack's title screen, levels, head-up display, menus and consoles.
//
// Package play is the public door to this one: a play.Game is a Player with fewer methods.
package player

import (
	"errors"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/palettes"
)

// Options says how a pack is played. The zero value starts at the title, in English, and
// stores nothing.
type Options struct {
	// Level is the level to start in, with no title screen.
	Level string
	// SkipTitle starts in the first level.
	SkipTitle bool
	Seed      uint64
	// Language is a tag such as "ru". If the pack has none like it, English is used.
	Language string
	// Home is the folder for settings, saves and the console disk. If it is "" nothing is stored.
	Home string
	// Store holds that folder. Nil is the disk.
	Store store.Store

	// NoSaves leaves the saved progress in Home alone, and keeps none.
	NoSaves bool

	// Replay, if set, plays in place of the player, from its own level and seed, until it ends.
	Replay *input.Replay
	// Record, if set, is filled with the first run of the game, from the start of its level.
	Record *input.Replay

	// Reload, if set, is asked on every tick for the pack. When it returns another, the game
	// carries on in that with the hero where it is. Its error shows for as long as it is returned.
	Reload func() (*pack.Pack, error)
	// Workspace, if set, is where the pack has come from, and its Poll stands in for Reload.
	// The caller closes it.
	Workspace *workspace.Workspace
	// Notice is shown for a few seconds at the start.
	Notice string

	// Tools are what the player can open over the game, such as editors.
	Tools []Tool
}

// Player is a pack being played. Call Close when it has ended.
type Player struct {
	options  Options
	home     store.Home
	pack     *pack.Pack
	catalog  *i18n.Catalog
	host     *halfcell.Host // nil until the first tick
	modes    []palettes.Mode
	disk     *console.Disk
	prefs    preferences
	saves    saves
	sound    sound
	bindings input.Bindings

	run     *run            // the game in progress, or nil on the title screen
	title   *viewpoint      // what shows behind the title screen, or nil
	screens []halfcell.Game // over those, the topmost last; each ends by returning halfcell.Quit
	stale   input.Actions   // held since a screen closed, and ignored until they are let go
	inTool  bool
	quit    bool
	failure error // ends the game
	unkept  error // what became of the work of consoles that closed with it unsaved

	ownsWorkspace bool  // it opened the workspace itself, and so closes it
	reloadErr     error // the last that Options.Reload returned
	problem       note  // the same, as it shows
}

// New prepares a pack to be played.
func New(pack *pack.Pack, options Options) (*Player, error) {
	if r := options.Replay; r != nil {
		options.Seed, options.SkipTitle = r.Seed, true
		if r.Level != "" {
			options.Level = r.Level
		}
	}
	g := &Player{options: options, pack: pack, catalog: pack.Catalog.In(options.Language), modes: palettes.Builtin()}
	g.home = store.NewHome(options.Store, options.Home)
	g.prefs.load(g.home)
	if options.Workspace != nil {
		g.options.Reload = options.Workspace.Poll
		g.offerSkippedNotice()
	}
	if g.disk = console.MemoryDisk(); options.Home != "" && options.Replay == nil && options.Record == nil {
		g.disk = console.OpenDisk(g.home.DiskDir(pack.ID))
	}
	g.bind()
	if options.Level == "" && !options.SkipTitle {
		g.loadSave()
		g.showTitle()
		return g, nil
	}
	var save []byte
	if options.Replay != nil && options.Replay.Start != "" {
		save = []byte(options.Replay.Start)
	}
	return g, g.begin(options.Level, save, false)
}

// begin starts a run, from a save if one is given. If it counts, its progress is saved.
// Only the first run is recorded or replayed.
func (g *Player) begin(level string, save []byte, counts bool) error {
	w, err := sim.New(g.pack.Game, level, g.options.Seed)
	if save != nil {
		w, err = sim.Resume(g.pack.Game, save, g.options.Seed)
	}
	if err != nil {
		return err
	}
	g.run, g.title, g.screens = newRun(g, w), nil, nil
	g.run.replay, g.run.record, g.run.counts = g.options.Replay, g.options.Record, counts
	if r := g.run.record; r != nil {
		*r = input.Replay{Seed: g.options.Seed, Level: w.LevelName(), Language: g.catalog.Language().Tag, Content: g.pack.Hash(), Engine: engineVersion}
		if save != nil {
			r.Level, r.Start = "", string(w.Save())
		}
	}
	g.options.Replay, g.options.Record = nil, nil
	return nil
}

// Tick implements halfcell.Game.
func (g *Player) Tick(h *halfcell.Host, in input.State) error {
	if g.host == nil {
		g.attach(h)
	}
	if g.saves.notice != "" {
		h.Notify(g.saves.notice)
		g.saves.notice = ""
	}
	g.reload()
	if g.title != nil && !g.inTool {
		g.title.step(input.Buttons{}, h.Size())
	}
	var err error
	if len(g.screens) > 0 {
		g.stale = in.Held
		err = g.tickScreen(in)
	} else {
		g.stale &= in.Held
		in.Held &^= g.stale & input.SetOf(input.Jump, input.Fire, input.Use)
		err = g.tickRun(in)
	}
	g.playSound(in)
	if err = errors.Join(err, g.failure); err == nil && g.quit {
		return halfcell.Quit
	}
	return err
}

func (g *Player) attach(h *halfcell.Host) {
	g.host = h
	h.Bind(g.bindings)
	h.SetCatalog(g.catalog)
	h.SetLatch(g.prefs.Latch)
	g.setVolume()
	if g.modeIndex() < 0 {
		g.modes = append(g.modes, h.Mode()) // from a palette file
	}
	if g.options.Notice != "" {
		h.Notify(g.options.Notice)
	}
	if g.prefs.problem != nil {
		g.notifyUnsaved(g.prefs.problem)
	}
	if g.run != nil && g.run.replay != nil && (g.run.otherContent() || g.run.otherEngine()) {
		h.Notify(g.catalog.Text("play.replay_differs"))
	}
}

func (g *Player) tickScreen(in input.State) error {
	top := len(g.screens) - 1
	screen := g.screens[top]
	err := screen.Tick(g.host, in)
	if err != halfcell.Quit {
		return err
	}
	g.host.CaptureKeys(false)
	g.remove(screen)
	if g.inTool {
		g.inTool = false
		g.host.Bind(g.bindings)
	}
	return closeScreen(screen)
}

func (g *Player) open(screen halfcell.Game) { g.screens = append(g.screens, screen) }

func (g *Player) remove(screen halfcell.Game) {
	for i, s := range g.screens {
		if s == screen {
			g.screens = append(g.screens[:i], g.screens[i+1:]...)
			return
		}
	}
}

func closeScreen(screen halfcell.Game) error {
	if closer, ok := screen.(interface{ Close() error }); ok {
		return closer.Close()
	}
	return nil
}

// tickRun gives the player's keys to the engine's menus, or else to the game.
func (g *Player) tickRun(in input.State) error {
	if !g.run.takesKeys() {
		for _, e := range in.Events {
			if e.Is(input.KeyEsc, 0) && !e.Repeat {
				g.open(newPauseMenu(g))
			} else if g.run.replay != nil && g.isModeKey(e) {
				g.nextMode(1)
			} else {
				g.shortcut(e)
			}
			if len(g.screens) > 0 {
				return nil
			}
		}
	}
	g.host.CaptureKeys(g.run.takesKeys() && g.run.console != nil)
	return g.run.tick(in)
}

// shortcut acts on the keys that open help and the tools.
func (g *Player) shortcut(e input.Event) {
	if e.Repeat {
		return
	}
	if e.Is(input.KeyF1, 0) {
		g.open(newHelp(g))
	}
	for _, tool := range g.options.Tools {
		if e.Is(tool.Key, 0) && (g.run != nil || tool.OnTitle) {
			g.openTool(tool)
		}
	}
}

// Draw implements halfcell.Game.
func (g *Player) Draw(s *halfcell.Scene) {
	if len(g.screens) == 0 {
		g.run.draw(s)
	} else {
		g.screens[len(g.screens)-1].Draw(s)
	}
	if g.problem.text != "" && !g.inTool {
		ui.Message(s.UI, 1, g.catalog.Text("play.kept_last"), g.problem.lines, ui.Alarm)
	}
}

// Close keeps the progress and what is still open, such as the unsaved text of an editor.
// Show its error to the player: it says where work has gone that could not be put in its place.
func (g *Player) Close() error {
	var errs []error
	for _, screen := range g.screens {
		errs = append(errs, closeScreen(screen))
	}
	g.screens = nil
	g.endRun()
	if g.ownsWorkspace {
		errs = append(errs, g.options.Workspace.Close())
	}
	return errors.Join(append(errs, g.unkept, g.closeSave())...)
}

func (g *Player) endRun() {
	if g.run != nil {
		g.run.endTape()
		g.run.closeConsoles()
		g.saveProgress()
	}
}

// Pack returns the pack that is being played.
func (g *Player) Pack() *pack.Pack { return g.pack }

// Catalog returns the pack's strings, in the player's language.
func (g *Player) Catalog() *i18n.Catalog { return g.catalog }

// World returns the world of the run in progress, or nil on the title screen.
func (g *Player) World() *sim.World {
	if g.run == nil {
		return nil
	}
	return g.run.world
}

// Status implements halfcell.Reporter.
func (g *Player) Status() halfcell.Status {
	w := g.World()
	if w == nil {
		return halfcell.Status{}
	}
	status := halfcell.Status{Level: w.LevelName(), Counters: map[string]int{}, Hero: w.Hero().Pos, State: w.StateName(w.Hero())}
	for _, name := range w.Game().Counters() {
		value, _ := w.Counter(name)
		status.Counters[name] = int(value)
	}
	return status
}
