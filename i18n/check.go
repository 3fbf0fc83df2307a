package i18n

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Check compares each language with English, and returns what falls short, each with its
// file: a missing string, a key that English lacks, a placeholder missing or unknown, or a
// missing plural form. None of these stops the catalogue from working. A game is not asked
// to translate its strings into a language that it has no file for.
func (c *Catalog) Check() []error {
	english := c.translations[0]
	englishKeys := slices.Sorted(maps.Keys(english.messages))
	var problems []error
	for _, t := range c.translations {
		problems = append(problems, c.missing(t, englishKeys)...)
		forms := t.plurals.wholeNumberForms()
		for _, key := range slices.Sorted(maps.Keys(t.messages)) {
			m, original := t.messages[key], english.messages[key]
			if original == nil {
				problems = append(problems, m.pos.OldErrorf("English has no string %q%s", key, hint(key, englishKeys, len(problems))))
				continue
			}
			if m.engineKey { // the engine supplies the values, whatever a game's English says
				original = engine().translations[0].messages[key]
			}
			if original != nil {
				problems = append(problems, m.compare(key, original, forms)...)
			}
		}
	}
	return problems
}

// hint suggests a key for the first few problems only, since each search reads every key.
func hint(key string, known []string, problemsSoFar int) string {
	if problemsSoFar > 1000 {
		return ""
	}
	return syntax.Hint(key, known)
}

// toolKey matches the engine's strings that only a game's maker reads.
var toolKey = regexp.MustCompile(`^(editor|inspector|doctor)\.`)

// missing reports each of a game's strings that t lacks, and the engine's all in one.
func (c *Catalog) missing(t *translation, englishKeys []string) (problems []error) {
	lineage := c.lineage(t.tag)
	var engineKeys []string
	for _, key := range englishKeys {
		switch original := c.translations[0].messages[key]; {
		case slices.ContainsFunc(lineage, func(t *translation) bool { return t.messages[key] != nil }):
		case original.engineKey && !(t.extended && toolKey.MatchString(key)):
			engineKeys = append(engineKeys, key)
		case !original.engineKey && t.extended:
			problems = append(problems, original.pos.OldErrorf("%q has no translation in %s", key, t.file))
		}
	}
	if n := len(engineKeys); n > 0 {
		const shown = 5
		problems = append(problems, syntax.Span{File: t.file, Line: 1}.OldErrorf("%s lacks %d of the engine's own strings, such as %s; they are in its folder i18n/engine",
			t.tag, n, strings.Join(engineKeys[:min(n, shown)], ", ")))
	}
	return problems
}

// compare returns how m falls short of the original, in a language that uses the given forms.
func (m *message) compare(key string, original *message, forms []string) (problems []error) {
	have, want := m.placeholders(), original.placeholders()
	for _, name := range want {
		if _, found := slices.BinarySearch(have, name); !found {
			problems = append(problems, m.pos.OldErrorf("%q lacks the placeholder {%s}", key, name))
		}
	}
	for _, name := range have {
		if _, found := slices.BinarySearch(want, name); !found && (name != "count" || original.forms == nil) {
			problems = append(problems, m.pos.OldErrorf("%q has the unknown placeholder {%s}", key, name))
		}
	}
	for _, form := range forms {
		// One wording for every count is a translator's fair choice; some of the forms is a slip.
		if _, ok := m.forms[form]; !ok && len(m.forms) > 1 {
			problems = append(problems, m.pos.OldErrorf("%q lacks the plural form %q", key, form))
		}
	}
	return problems
}

// wholeNumberForms returns the forms that everyday counts take.
func (r pluralRule) wholeNumberForms() (forms []string) {
	for count := range 125 {
		if form := r.formFor(count); !slices.Contains(forms, form) {
			forms = append(forms, form)
		}
	}
	return forms
}
