// Package play makes a halfcell.Game out of a pack, with its title screen, levels, menus and
// consoles. Use it to test a pack, or to run one inside a program of your own, such as a server.
// Package launch makes a whole executable of one.
//
// New starts one game. A program that runs many calls Load once, and Pack.NewGame for each.
// Wrap is New for a game that is written in Go.
//
// A game has no editors until it is given to editor.Attach.
//
// A pack is any fs.FS: an embed.FS, an os.Root's, or a zip.Reader. docs/packs.md has its layout.
package play

import (
	"io/fs"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/check"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim/extend"
	"github.com/halfcell/halfcell/world"
)

// Options says how a pack is played. The zero value starts at the title, in English, and
// stores nothing.
type Options struct {
	// Extensions are the program's own controllers and DUHASM instructions. Only New reads
	// them; a Pack has those that it was loaded with.
	Extensions world.Extensions
	// Level is a level to start in, with no title screen. Progress is then not saved.
	Level string
	// SkipTitle starts a new game with no title screen. As with Level, progress is not saved.
	SkipTitle bool
	// Seed starts the simulation's random numbers.
	Seed uint64
	// AllowFreshSeed obeys fresh_seed in pack.toml. If the pack has that, each new game draws a seed
	// of its own in place of Seed, and a saved game is continued with the one that it had.
	AllowFreshSeed bool
	// Language is a tag such as "ru". If the pack has none like it, English is used.
	Language string
	// Home is the folder for settings, saves and the console disk. If it is "" nothing is stored.
	Home string
	// Replay, if set, is the text of a replay. It plays in place of the player until it ends,
	// from its own level and seed.
	Replay []byte
}

// Pack is a pack that has been checked and compiled. It never changes, so any number of games
// can share it, on any goroutines.
type Pack struct {
	loaded  *pack.Pack
	newGame *player.NewGame // nil unless the game is written in Go; a pointer keeps a Pack comparable
}

// Load checks and compiles a pack. The error lists every problem that stops that, a line each, as
// "file:line:col: problem". Games on several goroutines may call the extensions concurrently.
func Load(fsys fs.FS, extensions world.Extensions) (*Pack, error) {
	files, err := pack.Read(fsys, "")
	if err != nil {
		return nil, err
	}
	loaded, err := pack.Load(files, extend.Sim(extensions))
	if err != nil {
		return nil, err
	}
	return &Pack{loaded: loaded}, nil
}

// NewGame prepares the pack to be played.
func (p *Pack) NewGame(o Options) (*Game, error) {
	options := player.Options{Level: o.Level, SkipTitle: o.SkipTitle, Seed: o.Seed, Language: o.Language, Home: o.Home}
	if p.newGame != nil {
		options.NewGame = *p.newGame
	}
	if o.AllowFreshSeed {
		options.DrawSeed = player.RandomSeed
	}
	if o.Replay != nil {
		replay, err := input.ParseReplay("replay", o.Replay, player.ActionNames(p.loaded))
		if err != nil {
			return nil, err
		}
		options.Replay = replay
	}
	game, err := player.New(p.loaded, options)
	if err != nil {
		return nil, err
	}
	return (*Game)(game), nil
}

// Game is a pack being played. It is for one goroutine at a time. Call Close when it has ended.
type Game player.Player

func (g *Game) player() *player.Player { return (*player.Player)(g) }

// New is Load followed by NewGame, for a program that plays a pack once.
func New(fsys fs.FS, o Options) (*Game, error) {
	loaded, err := Load(fsys, o.Extensions)
	if err != nil {
		return nil, err
	}
	return loaded.NewGame(o)
}

// Check returns the problems that "halfcell check" would report: all that New refuses, and what
// only looks like a mistake, such as a state that is never reached.
func Check(fsys fs.FS, extensions world.Extensions) []error {
	problems := check.Pack(fsys, "", extend.Sim(extensions)).Problems
	return problems
}

// Tick implements halfcell.Game.
func (g *Game) Tick(h *halfcell.Host, in input.State) error { return g.player().Tick(h, in) }

// Draw implements halfcell.Game.
func (g *Game) Draw(s *halfcell.Scene) { g.player().Draw(s) }

// Status implements halfcell.Reporter.
func (g *Game) Status() halfcell.Status { return g.player().Status() }

// MaxView returns the pack's limit on the view, for halfcell.Options.
func (g *Game) MaxView() grid.Point { return g.player().Pack().MaxView }

// World returns the world of the game in progress, or nil on the title screen and in a game written in Go.
func (g *Game) World() *world.World { return (*world.World)(g.player().World()) }

// Close saves the progress, and the unsaved text of any console.
func (g *Game) Close() error { return g.player().Close() }
