// Package keeper looks after a player's things in a page: it opens each game's store, tells the player
// of what the browser will not keep, hands out their files, and takes in those that they drop.
// It needs no browser. Package app connects it to one, and docs/web-data.md describes what the player gets.
package keeper

import (
	"errors"
	"path/filepath"
	"slices"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/webstore"
)

// Config connects a Keeper to its page. The functions must not call the Keeper.
type Config struct {
	Own        *pack.Pack // the page's game
	Extensions sim.Extensions
	Art        []string // the extensions of the files that the editors can open; nil if there are no editors

	Storage  webstore.Storage
	Toast    func(text string)
	Download func(name string, data []byte)
	// Restart asks that the game be closed, and Open called again. It must not wait for that.
	Restart func()
}

// Keeper is not safe for use from several goroutines.
type Keeper struct {
	config   Config
	catalog  func() *i18n.Catalog // nil until a game has begun
	own      *game
	current  *game
	games    map[string]*game // all that have been played, by scope: some may have files that are only in memory
	errands  []func()         // to be done while no game is open
	isSafe   bool             // the game has failed, and is played with no mods
	messages []message        // for when the player's language is known
}

// game is a pack, and the store that only it sees.
type game struct {
	base       *pack.Pack
	files      *webstore.Store
	downloaded []byte // the data file that the player was last given
}

func (g *game) home() store.Home { return g.files.Home() }

// message is the key of a string, and the names and values of its placeholders.
type message struct {
	key   string
	pairs []string
}

// New returns a Keeper that has read what the browser has of the page's game.
func New(config Config) *Keeper {
	k := &Keeper{config: config, games: map[string]*game{}}
	k.own = k.gameIn(config.Own.ID, config.Own)
	k.current = k.own
	return k
}

// gameIn returns the game that is kept in a scope of the browser's storage.
func (k *Keeper) gameIn(scope string, base *pack.Pack) *game {
	if k.games[scope] != nil {
		return k.games[scope]
	}
	files, err := webstore.Open(webstore.Config{
		Storage:  k.config.Storage,
		Scope:    scope,
		Download: k.config.Download,
		Unkept:   k.warnOfUnkept,
	})
	if err != nil {
		k.say("refused")
	}
	k.games[scope] = &game{base: base, files: files}
	return k.games[scope]
}

func (k *Keeper) warnOfUnkept(file string, why error) {
	switch {
	case errors.Is(why, webstore.ErrFull):
		k.say("full")
	case errors.Is(why, webstore.ErrNewer):
		k.say("newer", "file", file)
	case filepath.Dir(file) != ".": // the player heard at the start, and a setting or a lesson is no cause to repeat it
		k.say("refused")
	}
}

// say shows the string that has "keep." and a key.
func (k *Keeper) say(key string, pairs ...string) {
	if k.catalog == nil {
		k.messages = append(k.messages, message{key, pairs})
		return
	}
	k.config.Toast(k.text(key, pairs...))
}

func (k *Keeper) text(key string, pairs ...string) string {
	catalog := i18n.Engine()
	if k.catalog != nil {
		catalog = catalog.In(k.catalog().Language().Tag) // a pack's own strings cannot stand in for these
	}
	return catalog.Format("keep."+key, pairs...)
}

// Speak says where to find the player's language, and shows the notices that have waited for it.
func (k *Keeper) Speak(catalog func() *i18n.Catalog) {
	k.catalog = catalog
	for _, waiting := range k.messages {
		k.say(waiting.key, waiting.pairs...)
	}
	k.messages = nil
}

// later has something done when the game has closed, and so has saved all that it is going to.
func (k *Keeper) later(errand func()) {
	k.errands = append(k.errands, errand)
	k.config.Restart()
}

// Open returns the game that is to be played now, with its mods. The last one must have been closed.
func (k *Keeper) Open() *workspace.Workspace {
	for _, errand := range k.errands {
		errand()
	}
	k.isSafe = k.isSafe && len(k.errands) == 0
	k.errands = nil
	g := k.current
	if k.isSafe {
		return workspace.Over(g.base, store.NewHome(g.files, ""))
	}
	isBroken := func(mod string) bool {
		_, err := pack.OpenIn(g.files, mod)
		k.refuse(filepath.Base(mod), err)
		return err != nil
	}
	return workspace.Over(g.base, g.home(), slices.DeleteFunc(g.mods(), isBroken)...)
}

// Home returns the player's folder for the game that Open has returned.
func (k *Keeper) Home() store.Home { return k.current.home() }

// PlaysOwn reports whether the game is the page's own, and not a pack that has been dropped on it.
func (k *Keeper) PlaysOwn() bool { return k.current == k.own }

// FallBack is told that the game has ended, and of its failure if it has failed. It reports whether
// Open has something else to play at once: the page's own game after a dropped pack, or the game without
// its mods. Those last across a reload, so one that stopped the game would otherwise stop it for good.
func (k *Keeper) FallBack(failure error) bool {
	g := k.current
	ownMod, _ := store.FilesIn(g.files, g.home().ModDir(g.base.ID)) // memory can be listed
	switch {
	case !k.PlaysOwn():
		k.refuse(g.base.Name, failure)
		k.current = k.own
		return true
	case failure != nil && !k.isSafe && len(ownMod)+len(g.mods()) > 0:
		k.say("safe", "error", store.Headline(failure).Error())
		k.isSafe = true
		return true
	}
	return false
}

// CatchUp takes in what other tabs have stored, and reports whether the game's files have changed.
func (k *Keeper) CatchUp() bool {
	hasChanged := false
	for _, g := range k.games {
		changed, _ := g.files.CatchUp() // the player has been told of a refusal
		hasChanged = hasChanged || changed && g == k.current
	}
	return hasChanged
}
