// Package play makes a halfcell.Game out of a pack: its title screen, levels, head-up
// display, menus and consoles.
package play

import (
	"errors"
	"fmt"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/world"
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

	// Replay, if set, plays in place of the player, from its own level and seed, until it ends.
	Replay *input.Replay
	// Record, if set, is filled with the first run of the game, from the start of its level.
	Record *input.Replay

	// Tools are what the player can open over the game, such as editors.
	Tools []Tool
}

// Tool is a screen that takes over from the paused game.
type Tool struct {
	Key   input.Key // opens it; the Esc menu does too
	Title string    // the catalogue key of its name
	// Open returns the tool, which runs until its Tick returns halfcell.Quit. If it has a
	// method Close() error, that is called then, or when the game closes.
	Open func(*Game) halfcell.Game
}

// Game is a pack being played. Call Close when it has ended.
type Game struct {
	options  Options
	pack     *content.Pack
	catalog  *i18n.Catalog
	host     *halfcell.Host // nil until the first tick
	modes    []palettes.Mode
	disk     *console.Disk
	prefs    preferences
	saves    saves
	sound    sound
	bindings input.Bindings

	run     *run            // the game in progress, or nil on the title screen
	title   *stage          // what shows behind the title screen, or nil
	screens []halfcell.Game // over those, the topmost last; each ends by returning halfcell.Quit
	stale   input.Actions   // held since a screen closed, and ignored until they are let go
	quit    bool
	failure error // ends the game
}

// New prepares a pack to be played.
func New(pack *content.Pack, options Options) (*Game, error) {
	if r := options.Replay; r != nil {
		options.Seed, options.SkipTitle = r.Seed, true
		if r.Level != "" {
			options.Level = r.Level
		}
	}
	g := &Game{options: options, pack: pack, catalog: pack.Catalog.In(options.Language), modes: palettes.Builtin()}
	g.prefs.load(home.Dir(options.Home))
	if g.disk = console.MemoryDisk(); options.Home != "" && options.Replay == nil && options.Record == nil {
		g.disk = console.OpenDisk(home.Dir(options.Home).Disk(pack.ID))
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
func (g *Game) begin(level string, save []byte, counts bool) error {
	w, err := world.New(g.pack.Game, level, g.options.Seed)
	if save != nil {
		w, err = world.Resume(g.pack.Game, save, g.options.Seed)
	}
	if err != nil {
		return err
	}
	g.run, g.title, g.screens = newRun(g, w), nil, nil
	g.run.replay, g.run.record, g.run.counts = g.options.Replay, g.options.Record, counts
	if r := g.run.record; r != nil {
		*r = input.Replay{Seed: g.options.Seed, Level: w.LevelName(), Language: g.catalog.Language().Tag, Content: g.pack.Hash()}
		if save != nil {
			r.Level, r.Start = "", string(w.Save())
		}
	}
	g.options.Replay, g.options.Record = nil, nil
	return nil
}

// Tick implements halfcell.Game.
func (g *Game) Tick(h *halfcell.Host, in input.State) error {
	if g.host == nil {
		g.attach(h)
	}
	if g.saves.notice != "" {
		h.Notify(g.saves.notice)
		g.saves.notice = ""
	}
	if g.title != nil {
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
	g.playSound()
	if err = errors.Join(err, g.failure); err == nil && g.quit {
		return halfcell.Quit
	}
	return err
}

func (g *Game) attach(h *halfcell.Host) {
	g.host = h
	h.Bind(g.bindings)
	h.SetCatalog(g.catalog)
	h.SetLatch(g.prefs.Latch)
	g.setVolume()
	if g.modeIndex() < 0 {
		g.modes = append(g.modes, h.Mode()) // from a palette file
	}
	if g.prefs.problem != nil {
		g.notifyUnsaved(g.prefs.problem)
	}
	if g.run != nil && g.run.replay != nil && g.run.otherContent() {
		h.Notify(g.catalog.Text("play.replay_differs"))
	}
}

func (g *Game) tickScreen(in input.State) error {
	top := len(g.screens) - 1
	screen := g.screens[top]
	err := screen.Tick(g.host, in)
	if err != halfcell.Quit {
		return err
	}
	g.host.CaptureKeys(false)
	g.remove(screen)
	return closeScreen(screen)
}

func (g *Game) open(screen halfcell.Game) { g.screens = append(g.screens, screen) }

func (g *Game) remove(screen halfcell.Game) {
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
func (g *Game) tickRun(in input.State) error {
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
func (g *Game) shortcut(e input.Event) {
	if e.Repeat {
		return
	}
	if e.Is(input.KeyF1, 0) {
		g.open(newHelp(g))
	}
	for _, tool := range g.options.Tools {
		if e.Is(tool.Key, 0) && g.run != nil {
			g.openTool(tool)
		}
	}
}

func (g *Game) openTool(tool Tool) { g.screens = []halfcell.Game{tool.Open(g)} }

// Draw implements halfcell.Game.
func (g *Game) Draw(s *halfcell.Scene) {
	if len(g.screens) == 0 {
		g.run.draw(s)
		return
	}
	g.screens[len(g.screens)-1].Draw(s)
}

// drawBehind draws what a menu lies over.
func (g *Game) drawBehind(s *halfcell.Scene) {
	if g.run != nil {
		g.run.stage.draw(s)
		g.run.hud.draw(s.UI)
	} else if g.title != nil {
		g.title.draw(s)
	}
}

// Close keeps what is still open, such as the unsaved text of an editor.
func (g *Game) Close() error {
	var errs []error
	for _, screen := range g.screens {
		errs = append(errs, closeScreen(screen))
	}
	g.screens = nil
	return errors.Join(append(errs, g.endRun())...)
}

func (g *Game) endRun() error {
	if g.run == nil {
		return nil
	}
	err := g.run.close()
	if err != nil {
		err = fmt.Errorf("a console could not save its work: %w", err)
	}
	return errors.Join(err, g.writeSave())
}

// Pack returns the pack that is being played.
func (g *Game) Pack() *content.Pack { return g.pack }

// Catalog returns the pack's strings, in the player's language.
func (g *Game) Catalog() *i18n.Catalog { return g.catalog }

// World returns the world of the run in progress, or nil on the title screen.
func (g *Game) World() *world.World {
	if g.run == nil {
		return nil
	}
	return g.run.world
}

// SetPack carries on with a new build of the pack, with the hero where it is. It ends a
// recording or a replay.
func (g *Game) SetPack(pack *content.Pack) {
	sameRules := pack.SameRules(g.pack)
	g.pack, g.catalog = pack, pack.Catalog.In(g.catalog.Language().Tag)
	g.bind()
	if g.run == nil {
		g.title = g.newTitleStage()
		return
	}
	g.run.endTape()
	g.run.lookUp = pack.LookUp
	g.run.talk, g.run.menu = nil, nil // they are the old build's
	g.run.world.Reload(pack.Game, sameRules)
	g.run.faultsShown, g.run.history = 0, history{}
}

// Status implements halfcell.Reporter.
func (g *Game) Status() halfcell.Status {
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
