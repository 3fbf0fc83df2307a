// Package assets gives a game written in Go its sprites, sounds, strings and actions by name.
// They come from a folder that is laid out as a pack is, and that needs no level or hero.
// Under package launch they follow the player's language, keys and mods, and reload as they are edited.
//
// No method but Err returns an error. A name that the assets lack gives a stand-in, and Err then
// says what was wrong. Under packages launch and play, that error ends the game.
//
// docs/go-shell.md describes the folder.
package assets

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/binding"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/guest/kit"
	"github.com/halfcell/halfcell/sprites"
)

// Assets are those of one game. They are for that game's goroutine, in Tick and in Draw.
type Assets kit.Handle

func (a *Assets) kit() *kit.Kit { return kit.Of((*kit.Handle)(a)) }

// Load reads assets for a program that runs its game by itself, without package launch or play.
// They are in English, and never change. The error lists every problem, as "file:line:col: problem".
func Load(files fs.FS) (*Assets, error) {
	loaded, err := kit.Load(files)
	if err != nil {
		return nil, err
	}
	return (*Assets)(kit.New(loaded).Handle()), nil
}

// Err returns an error about the first name that was asked for and could not be given, or nil.
func (a *Assets) Err() error { return a.kit().Fault }

// Seed returns the number that all of this game's randomness should follow from. It is that of
// --seed, the replay or the save. It is fresh if pack.toml says fresh_seed, or there is no pack.toml.
func (a *Assets) Seed() uint64 { return a.kit().Seed }

// Sprite returns the sprite in sprites/NAME.sprite or sprites/NAME.txt. The game may keep it: when
// the file is edited, the sprite changes in place between two ticks. The game must not change it.
func (a *Assets) Sprite(name string) *sprites.Sprite { return a.kit().Sprite(name) }

// Sound returns a song or an effect of the sound folder, for Host.Play and Host.SetMusic.
func (a *Assets) Sound(name string) *halfcell.Sound {
	loaded := a.kit().Pack
	found := loaded.GoSound(strings.ToLower(name))
	if found == nil {
		a.kit().Unknown("sound", name, syntax.Names(loaded.Sounds))
		return nil
	}
	fault := song.FaultOf(found)
	if fault != nil && a.kit().Fault == nil {
		a.kit().Fault = fault
	}
	return found
}

// Action returns an action of game.rules, or a standard one such as "jump".
func (a *Assets) Action(name string) input.Action {
	bindings := a.kit().Bindings
	index := slices.IndexFunc(bindings, func(b input.Binding) bool { return strings.EqualFold(b.Name, name) })
	if index < 0 {
		a.kit().Unknown("action", name, bindings.Names())
		return input.MaxActions // which no set has
	}
	return input.Action(index)
}

// KeyName returns what is printed on the player's first key for an action, or "" if it has none.
func (a *Assets) KeyName(action input.Action) string {
	k := a.kit()
	if int(action) >= len(k.Bindings) {
		return ""
	}
	return binding.FirstLabel(k.Catalog, k.Bindings[action])
}

// Text returns a string of the text folder in the player's language, or else the key itself.
// The arguments take the places of {1}, {2} and so on.
func (a *Assets) Text(key string, args ...string) string {
	var pairs []string
	for i, arg := range args {
		pairs = append(pairs, strconv.Itoa(i+1), arg)
	}
	return a.kit().Catalog.Format(key, pairs...)
}

// Catalog returns all the strings in the player's language, for plurals and named placeholders.
// Ask again on each use, since the player can change the language.
func (a *Assets) Catalog() *i18n.Catalog { return a.kit().Catalog }
