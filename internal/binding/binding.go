// Package binding reads and writes the keys of actions, as a pack's rules and the player's
// settings name them, and lists the keys that the engine keeps for itself.
package binding

import (
	"slices"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/input"
)

// ParseKey reads a character such as x or >, a name such as Tab, or a capital such as Shift+g.
// Its error is a *syntax.Diagnostic with no place.
//
// A letter alone means its key in either case, since keys have capitals printed on them. But a
// capital is itself if its small letter is among others, the names of the keys that are bound beside it.
func ParseKey(name string, others []string) (input.Key, error) {
	small := strings.ToLower(name)
	afterShift, hasShift := strings.CutPrefix(small, strings.ToLower(input.Shift.String()))
	letters := []rune(afterShift)
	if hasShift && len(letters) == 1 && unicode.IsLower(letters[0]) {
		return input.Key(unicode.ToUpper(letters[0])), nil
	}
	if len([]rune(name)) == 1 && !slices.Contains(others, small) {
		return input.ParseKey(small)
	}
	return input.ParseKey(name)
}

// Name returns the name of a key as ParseKey reads it, whatever the others.
func Name(key input.Key) string {
	if unicode.IsUpper(rune(key)) {
		return input.Shift.String() + string(unicode.ToLower(rune(key)))
	}
	return key.String()
}

// engineKeys holds what each of the engine's own keys does while a pack is played.
var engineKeys = map[input.Key]string{
	input.KeyEsc: "opens the menu",
	input.KeyF1:  "opens the help",
	input.KeyF2:  "opens the sprite editor",
	input.KeyF3:  "opens the inspector",
	input.KeyF4:  "opens the level editor",
	input.KeyF9:  "takes a screenshot",
	input.KeyF10: "saves a GIF",
}

// EngineUse returns what the engine does with a key, in words that follow the key's name, if the
// key is one of its own.
func EngineUse(key input.Key) (use string, isOwn bool) {
	use, isOwn = engineKeys[key]
	return use, isOwn
}
