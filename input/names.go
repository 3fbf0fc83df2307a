package input

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// keyNames holds the keys that are not written as the character they type. '#' and ':' are
// among them because files give those two a meaning.
var keyNames = map[Key]string{
	' ': "Space", '#': "Hash", ':': "Colon",
	KeyBackspace: "Backspace", KeyTab: "Tab", KeyEnter: "Enter", KeyEsc: "Esc",
	KeyUp: "Up", KeyDown: "Down", KeyLeft: "Left", KeyRight: "Right", KeyHome: "Home", KeyEnd: "End",
	KeyPageUp: "PgUp", KeyPageDown: "PgDn", KeyDelete: "Delete", KeyInsert: "Insert",
	KeyF1: "F1", KeyF2: "F2", KeyF3: "F3", KeyF4: "F4", KeyF5: "F5", KeyF6: "F6",
	KeyF7: "F7", KeyF8: "F8", KeyF9: "F9", KeyF10: "F10", KeyF11: "F11", KeyF12: "F12",
}

// String returns the key's name, as ParseKey reads it: "x", "Space", "F2".
func (k Key) String() string {
	if name, ok := keyNames[k]; ok {
		return name
	}
	if grid.GlyphWidth(rune(k)) > 0 && !unicode.IsSpace(rune(k)) {
		return string(rune(k))
	}
	return fmt.Sprintf("U+%04X", uint32(k))
}

// ParseKey reads a single character, a code point such as U+00A0, or a key's name in any case.
func ParseKey(name string) (Key, error) {
	glyphs := []rune(name)
	if len(glyphs) == 1 {
		return Key(glyphs[0]), nil
	}
	var code uint32
	_, err := fmt.Sscanf(name+"\n", "U+%X\n", &code)
	if err == nil {
		return Key(code), nil
	}
	var known []string
	for key, candidate := range keyNames {
		if strings.EqualFold(name, candidate) {
			return key, nil
		}
		known = append(known, candidate)
	}
	slices.Sort(known)
	return 0, syntax.Span{}.Errorf(syntax.UnknownName, "no key %s", syntax.Quote(name)).Offer(name, known)
}

// modPrefixes holds how each modifier is written, in the order in which they are written.
var modPrefixes = [...]struct {
	mod    Mod
	prefix string
}{{Ctrl, "Ctrl+"}, {Alt, "Alt+"}, {Shift, "Shift+"}}

// String returns the modifiers as they go before a key's name: "Ctrl+Shift+".
func (m Mod) String() string {
	var text string
	for _, written := range modPrefixes {
		if m&written.mod != 0 {
			text += written.prefix
		}
	}
	return text
}

// cutMod reads the modifiers that a name such as "Ctrl+s" starts with.
func cutMod(name string) (mod Mod, rest string) {
	for _, written := range modPrefixes {
		var found bool
		name, found = strings.CutPrefix(name, written.prefix)
		if found {
			mod |= written.mod
		}
	}
	return mod, name
}
