// Package kit holds the assets of a game written in Go, as they stand while it is played. The shell
// keeps a Kit up to date, and the game reads it through package assets.
package kit

import (
	"io/fs"
	"strings"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/sprites"
	"github.com/halfcell/halfcell/tilemap"
)

// Kit is the assets of one game.
type Kit struct {
	Pack     *pack.Pack // change it with SetPack
	Catalog  *i18n.Catalog
	Bindings input.Bindings // with the keys that the player has chosen
	Seed     uint64

	// Fault is about the first name that the game has asked for and the pack lacks.
	Fault error

	lent   map[string]*sprites.Sprite // copies that the game may be holding, by name
	tiles  tilemap.Kinds              // nil until the game has asked for them
	levels map[string]*Scenery        // that the game may be holding, by name
}

// Handle is the underlying type of assets.Assets, which so shows nothing of a Kit.
type Handle struct{ kit *Kit }

// Handle returns what is converted to an *assets.Assets.
func (k *Kit) Handle() *Handle { return &Handle{kit: k} }

// Of returns the Kit behind a handle.
func Of(h *Handle) *Kit { return h.kit }

// New returns the assets in a pack, in English and with the pack's own keys.
func New(loaded *pack.Pack) *Kit {
	return &Kit{
		Pack:     loaded,
		Catalog:  loaded.Catalog,
		Bindings: loaded.Compiled.Bindings(),
		lent:     map[string]*sprites.Sprite{},
	}
}

// Load reads and compiles a game's assets. Those with no manifest get one.
func Load(fsys fs.FS) (*pack.Pack, error) {
	files, err := pack.Read(pack.WithManifest(fsys, pack.GoManifest("game")), "")
	if err != nil {
		return nil, err
	}
	return pack.Load(files, sim.Extensions{})
}

// SetPack takes a new build of the pack. The sprites, tiles and levels that have been lent change in
// place, and one that is gone stays as it was.
func (k *Kit) SetPack(build *pack.Pack) {
	k.Pack = build
	k.refreshTiles()
	for name, lent := range k.levels {
		lent.follow(build.Compiled, name)
	}
	for name, lent := range k.lent {
		rebuilt := build.Compiled.Sprite(name)
		if rebuilt != nil {
			*lent = *rebuilt
		}
	}
}

// Sprite lends the sprite with a name. It is a copy, since other games may share the pack.
func (k *Kit) Sprite(name string) *sprites.Sprite {
	name = strings.ToLower(name)
	lent := k.lent[name]
	if lent != nil {
		return lent
	}
	found := k.Pack.Compiled.Sprite(name)
	if found == nil {
		k.Unknown("sprite", name, syntax.Names(k.Pack.Compiled.Sprites))
		found = sprites.FromText("?")
	}
	k.lent[name] = new(*found)
	return k.lent[name]
}

// Unknown notes that the game has asked for a name that is not among the known ones.
func (k *Kit) Unknown(what, name string, known []string) {
	if k.Fault == nil {
		problem := syntax.Name{Text: name}.Unknown(what, known)
		problem.Problem = "the game's assets have " + problem.Problem
		k.Fault = problem
	}
}
