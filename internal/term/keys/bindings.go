package keys

import (
	"slices"
	"unicode"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/binding"
	"github.com/halfcell/halfcell/internal/controls/keycaps"
)

// stroke is the press of a key, with the names that it goes by.
type stroke struct {
	place     input.Key
	character input.Key     // the capital or shifted symbol that it is, or 0
	actions   input.Actions // those that it does
}

// strokeOf looks a press up in the bindings. It does the actions of the most exact of its names
// that is bound, so that '>' and '.' can differ, while Shift does not stop 'd' from running.
func strokeOf(r Report, bindings input.Bindings) stroke {
	typed := rune(r.Event.Key)
	shift := r.Event.Mod&input.Shift != 0
	if r.Form != Plain && !shift { // such a terminal tells of Shift, so a capital comes from Caps Lock
		typed = unicode.ToLower(typed)
	}
	s := stroke{place: r.Place, character: input.Key(keycaps.Character(typed, rune(r.Place), shift))}
	names := []input.Key{s.character, s.place}
	switch {
	case typed > unicode.MaxASCII: // no US key types it, so a binding that names it means this key
		names = []input.Key{input.Key(typed), s.character, input.Key(unicode.ToLower(typed)), s.place}
	case !unicode.IsLetter(typed): // the layout may have moved it, or put it under AltGr
		names = append(names, input.Key(typed))
	}
	for _, name := range names {
		if name != 0 && s.actions == 0 {
			s.actions = binding.Actions(name, bindings)
		}
	}
	return s
}

// appendDown appends the keys of strokes as State.Down lists them: the places in order, and then
// the characters.
func appendDown(down []input.Key, strokes []stroke) []input.Key {
	for _, s := range strokes {
		down = append(down, s.place)
	}
	slices.Sort(down)
	down = slices.Compact(down)
	for _, s := range strokes {
		if s.character != 0 && !slices.Contains(down, s.character) {
			down = append(down, s.character)
		}
	}
	return down
}
