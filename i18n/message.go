package i18n

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

// message is one string of one language.
type message struct {
	text      string            // with plural forms, the general one
	forms     map[string]string // by the names in pluralForms; nil for a plain string
	plurals   pluralRule
	pos       syntax.Span
	engineKey bool // the engine has a string under the same key
}

func (m *message) form(count int) string {
	if len(m.forms) > 1 {
		if text, ok := m.forms[m.plurals.formFor(count)]; ok {
			return text
		}
	}
	return m.text
}

// pluralForms are the categories of the Unicode CLDR.
var pluralForms = []string{"zero", "one", "two", "few", "many", "other"}

// pluralRule knows which form a language uses for each count.
type pluralRule struct{ localizer *goi18n.Localizer }

// newPluralRule gives go-i18n one message, whose every form is its own name. Strings from
// packs never pass through it, and so never meet a template.
func newPluralRule(tag language.Tag) pluralRule {
	bundle := goi18n.NewBundle(tag)
	names := &goi18n.Message{ID: "form", Zero: "zero", One: "one", Two: "two", Few: "few", Many: "many", Other: "other"}
	if bundle.AddMessages(tag, names) != nil { // a language that the CLDR does not know
		return newPluralRule(language.English)
	}
	return pluralRule{goi18n.NewLocalizer(bundle)}
}

func (r pluralRule) formFor(count int) string {
	form, err := r.localizer.Localize(&goi18n.LocalizeConfig{
		MessageID: "form", PluralCount: count, TemplateParser: template.IdentityParser{},
	})
	if err != nil {
		return "other"
	}
	return form
}

// cutPlaceholder splits text around its first {name}. If it has none, name is "".
func cutPlaceholder(text string) (before, name, after string) {
	const nameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-."
	for i := range len(text) {
		if text[i] != '{' {
			continue
		}
		rest := strings.TrimLeft(text[i+1:], nameCharacters)
		if name = text[i+1 : len(text)-len(rest)]; name != "" && strings.HasPrefix(rest, "}") {
			return text[:i], name, rest[1:]
		}
	}
	return text, "", ""
}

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
		value := text[len(before) : len(text)-len(after)]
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

// placeholders returns the names in any of m's forms, sorted.
func (m *message) placeholders() (names []string) {
	text := m.text
	for _, form := range m.forms {
		text += "\n" + form
	}
	for text != "" {
		var name string
		if _, name, text = cutPlaceholder(text); name != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
