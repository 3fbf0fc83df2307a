// Package binding reads and writes the keys of actions, as a pack's rules and the player's
// settings name them, and lists the keys that the engine keeps for itself.
package binding

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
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
	return parseName(name)
}

// longNames holds the keys that have a second name beside the one that package input knows.
var longNames = map[string]input.Key{"pageup": input.KeyPageUp, "pagedown": input.KeyPageDown}

// parseName is input.ParseKey with the names that only bindings have.
func parseName(name string) (input.Key, error) {
	key, isLong := longNames[strings.ToLower(name)]
	if isLong {
		return key, nil
	}
	for key, candidate := range mouseNames {
		if strings.EqualFold(name, candidate) {
			return key, nil
		}
	}
	key, err := input.ParseKey(name)
	if err != nil {
		problem := syntax.DiagnosticOf(err)
		return 0, problem.Offer(name, slices.Concat(problem.Choices, slices.Sorted(maps.Values(mouseNames))))
	}
	return key, nil
}

// Actions returns the actions that are bound to a key.
func Actions(key input.Key, bindings input.Bindings) input.Actions {
	var actions input.Actions
	for a, binding := range bindings {
		if slices.Contains(binding.Keys, key) {
			actions |= input.SetOf(input.Action(a))
		}
	}
	return actions
}

// Name returns the name of a key as ParseKey reads it, whatever the others.
func Name(key input.Key) string {
	if IsMouse(key) {
		return mouseNames[key]
	}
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
