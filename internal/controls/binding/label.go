package binding

import (
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
)

// Label returns what is printed on a key.
func Label(catalog *i18n.Catalog, key input.Key) string {
	name := key.String()
	if IsMouse(key) {
		name = Name(key)
	}
	translated := "key." + strings.ToLower(name)
	switch {
	case catalog.Has(translated):
		return catalog.Text(translated)
	case unicode.IsUpper(rune(key)):
		return input.Shift.String() + name
	case key > ' ' && unicode.IsPrint(rune(key)):
		return strings.ToUpper(string(rune(key)))
	}
	return name
}

// FirstLabel returns the Label of the first key of an action, or "" if it has none.
func FirstLabel(catalog *i18n.Catalog, action input.Binding) string {
	if len(action.Keys) == 0 {
		return ""
	}
	return Label(catalog, action.Keys[0])
}
