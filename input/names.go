package input

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// keyNames holds the keys that are not written as the character they type. '#' and ':' are
// among them because files give those two a meaning.
var keyNames = map[Key]string{
	' ': "Space", '#': "Hash", ':': "Colon", KeyBackspace: "Backspace", KeyTab: "Tab", KeyEnter: "Enter", KeyEsc: "Esc",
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
	if glyph := string(rune(k)); grid.GlyphWidth(rune(k)) > 0 && strings.TrimSpace(glyph) != "" {
		return glyph
	}
	return fmt.Sprintf("U+%04X", uint32(k))
}

// ParseKey reads a single character, or a key's name in any case.
func ParseKey(name string) (Key, error) {
	if glyphs := []rune(name); len(glyphs) == 1 {
		return Key(glyphs[0]), nil
	}
	var code uint32
	if _, err := fmt.Sscanf(name+"\n", "U+%X\n", &code); err == nil {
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
	return 0, fmt.Errorf("no key %s%s", syntax.Quote(name), syntax.Choices(name, known))
}

var modOrder = [...]Mod{Ctrl, Alt, Shift}

// String returns the modifiers as they go before a key's name: "Ctrl+Shift+".
func (m Mod) String() string {
	var prefix string
	for i, name := range [...]string{"Ctrl+", "Alt+", "Shift+"} {
		if m&modOrder[i] != 0 {
			prefix += name
		}
	}
	return prefix
}
