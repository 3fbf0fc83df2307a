package i18n

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Check compares each language with English, and returns what falls short, each with its
// file: a missing string, a key that English lacks, a placeholder missing or unknown, a
// missing plural form, or text that is not UTF-8. None of these stops the catalogue from working.
// A game is not asked to translate its strings into a language that it has no file for.
func (c *Catalog) Check() []error {
	english := c.originals()
	englishKeys := slices.Sorted(maps.Keys(english))
	known := syntax.NewDictionary(func() []string { return englishKeys })
	problems := slices.Clone(c.misencoded)
	for _, t := range c.translations {
		problems = append(problems, c.missing(t, english, englishKeys)...)
		forms := t.plurals.wholeNumberForms()
		messages := merged(t)
		ownVariants := variantsOf(messages)
		for _, key := range slices.Sorted(maps.Keys(messages)) {
			m := messages[key]
			original := english[key]
			if original == nil && ownVariants.include(key, english) {
				continue
			}
			if original == nil {
				problem := m.pos.Warnf(syntax.UnknownName, "English has no string %q", key)
				problems = append(problems, problem.SuggestFrom(key, known))
				continue
			}
			if t.builtIn()[key] != nil { // the engine supplies the values, whatever a game's English says
				original = engine().messages[key]
			}
			if original != nil {
				problems = append(problems, m.compare(key, original, forms)...)
			}
		}
	}
	return problems
}

// originals returns the English strings, which a game may have written as a variety such as en-GB.
func (c *Catalog) originals() map[string]*message {
	return merged(append(c.lineage(c.english().tag), c.translations[0])...)
}

// toolKey matches the engine's strings that only a game's maker reads.
var toolKey = regexp.MustCompile(`^(editor|inspector|doctor)\.`)

// missing reports the strings that t lacks: a problem for each of the game's, and one for all of
// the engine's together.
func (c *Catalog) missing(t *translation, english map[string]*message, englishKeys []string) (problems []error) {
	lineage := c.lineage(t.tag)
	englishVariants, ownVariants := variantsOf(english), variantsOf(merged(t))
	var engineKeys []string
	for _, key := range englishKeys {
		isTranslated := slices.ContainsFunc(lineage, func(t *translation) bool { return t.has(key) })
		isExcused := t.extended && toolKey.MatchString(key) // a game need not translate the engine's tools
		isEngines := engine().Has(key)
		switch {
		case isTranslated:
		case englishVariants.include(key, english) && !ownVariants.include(key, english):
		case isEngines && !isExcused:
			engineKeys = append(engineKeys, key)
		case !isEngines && t.extended:
			problem := english[key].pos.Warnf(syntax.Missing, "%q has no translation in %s", key, t.file)
			problems = append(problems, problem.About(key))
		}
	}
	if len(engineKeys) > 0 {
		problems = append(problems, t.lacksEngineStrings(engineKeys))
	}
	return problems
}

func (t *translation) lacksEngineStrings(keys []string) *syntax.Diagnostic {
	const maxExamples = 5
	examples := strings.Join(keys[:min(len(keys), maxExamples)], ", ")
	at := syntax.Span{File: t.file, Line: 1}
	const problem = "%s lacks %d of the engine's own strings, such as %s"
	return at.Warnf(syntax.Missing, problem, t.tag, len(keys), examples).Advise("they are in its folder i18n/engine")
}

// compare returns how m falls short of the original, in a language that uses the given forms.
func (m *message) compare(key string, original *message, forms []string) (problems []error) {
	warn := func(code syntax.Code, format, part string) {
		problems = append(problems, m.pos.Warnf(code, format, key, part).About(key))
	}
	have := m.placeholders()
	want := original.placeholders()
	for _, name := range want {
		_, found := slices.BinarySearch(have, name)
		if !found {
			warn(syntax.Missing, "%q lacks the placeholder {%s}", name)
		}
	}
	for _, name := range have {
		_, found := slices.BinarySearch(want, name)
		isCount := name == "count" && original.forms != nil // every plural string is given one
		if !found && !isCount {
			warn(syntax.Unexpected, "%q has the unknown placeholder {%s}", name)
		}
	}
	for _, form := range forms {
		// A translator may give one wording for every count. Giving several forms but not all is a slip.
		if _, ok := m.forms[form]; !ok && len(m.forms) > 1 {
			warn(syntax.Missing, "%q lacks the plural form %q", form)
		}
	}
	return problems
}
