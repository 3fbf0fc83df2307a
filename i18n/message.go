package i18n

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// message is one string of one language.
type message struct {
	text    string            // with plural forms, the general one
	forms   map[string]string // by the names in pluralForms; nil for a plain string
	plurals pluralRule
	pos     syntax.Span
}

// form returns the text that suits a count.
func (m *message) form(count int) string {
	if len(m.forms) > 1 {
		if text, ok := m.forms[m.plurals.formFor(count)]; ok {
			return text
		}
	}
	return m.text
}

// cutPlaceholder splits text around its first {name}. If it has none, name is "".
func cutPlaceholder(text string) (before, name, after string) {
	const nameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-."
	for i := range len(text) {
		if text[i] != '{' {
			continue
		}
		rest := strings.TrimLeft(text[i+1:], nameCharacters)
		name = text[i+1 : len(text)-len(rest)]
		isArgument := len(name) == 1 && name[0] >= '1' && name[0] <= '9'
		if isArgument && strings.HasPrefix(rest, ":") { // each language has its own variants, as in {1:the}
			rest = strings.TrimLeft(rest[1:], nameCharacters)
		}
		if name != "" && strings.HasPrefix(rest, "}") {
			return text[:i], name, rest[1:]
		}
	}
	return text, "", ""
}

// fill replaces the placeholders in text. Names and their values alternate in pairs.
func fill(text string, pairs []string) string {
	if len(pairs)%2 != 0 {
		panic("i18n: a placeholder's name without a value")
	}
	var filled strings.Builder
	for {
		before, name, after := cutPlaceholder(text)
		filled.WriteString(before)
		if name == "" {
			return filled.String()
		}
		value := text[len(before) : len(text)-len(after)] // the placeholder itself, unless it is given
		for pair := range slices.Chunk(pairs, 2) {
			if pair[0] == name {
				value = pair[1]
				break
			}
		}
		filled.WriteString(value)
		text = after
	}
}

// allForms returns all of m's forms, with a line end between them.
func (m *message) allForms() string {
	text := m.text
	for _, form := range m.forms {
		text += "\n" + form
	}
	return text
}

// placeholders returns the names in any of m's forms, sorted.
func (m *message) placeholders() (names []string) {
	text := m.allForms()
	for text != "" {
		_, name, after := cutPlaceholder(text)
		if name != "" {
			names = append(names, name)
		}
		text = after
	}
	slices.Sort(names)
	return slices.Compact(names)
}
