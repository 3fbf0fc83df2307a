package i18n

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"golang.org/x/text/language"
)

// Language is one of a catalogue's languages.
type Language struct {
	Tag  string // such as "ru" or "pt-BR"
	Name string // in the language itself: its string "language.name", or else its tag
}

// Language returns the language that c is read in.
func (c *Catalog) Language() Language { return c.current.language() }

// Languages returns the languages that c has strings in, English first.
func (c *Catalog) Languages() []Language {
	languages := make([]Language, len(c.translations))
	for i, t := range c.translations {
		languages[i] = t.language()
	}
	return languages
}

func (t *translation) language() Language {
	name := t.messages["language.name"]
	if name != nil {
		return Language{Tag: t.tag.String(), Name: name.text}
	}
	return Language{Tag: t.tag.String(), Name: t.tag.String()}
}

// In returns c in the language nearest to lang, a tag or a locale such as "ru_RU.UTF-8",
// or in English if it has none like it.
func (c *Catalog) In(lang string) *Catalog {
	return c.reading(cmp.Or(c.find(lang), c.translations[0]))
}

// Choose returns c in the language that the user asked for by name, or an error if it has none
// like it. If asked is "" the locale decides, read through getenv (such as os.Getenv), and
// English stands in for a language that c lacks.
func (c *Catalog) Choose(asked string, getenv func(name string) string) (*Catalog, error) {
	if asked == "" {
		for _, locale := range locales(getenv) {
			t := c.find(locale)
			if t != nil {
				return c.reading(t), nil
			}
		}
		return c.reading(c.translations[0]), nil
	}
	t := c.find(asked)
	if t != nil {
		return c.reading(t), nil
	}
	var tags []string
	for _, t := range c.translations {
		tags = append(tags, t.tag.String())
	}
	return nil, fmt.Errorf("no language %q; choose from %s", asked, syntax.Printable(strings.Join(tags, ", ")))
}

// locales returns the user's preferences as gettext reads them: the list in LANGUAGE, unless
// the locale is C, and then the locale.
func locales(getenv func(string) string) []string {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	name, _, _ := strings.Cut(locale, ".")
	if name == "C" || name == "POSIX" {
		return nil
	}
	return append(strings.Split(getenv("LANGUAGE"), ":"), locale)
}

// find returns the translation for a tag, a locale or a language's own name, or nil.
func (c *Catalog) find(name string) *translation {
	for _, t := range c.translations {
		if name != "" && strings.EqualFold(name, t.language().Name) {
			return t
		}
	}
	end := strings.IndexAny(name, ".@")
	if end >= 0 { // a locale's encoding and modifier
		name = name[:end]
	}
	tag, err := language.Parse(name)
	if err != nil || tag == language.Und {
		return nil
	}
	lineage := c.lineage(tag)
	if len(lineage) > 0 {
		return lineage[0]
	}
	base, _ := tag.Base()
	for _, t := range c.translations {
		other, _ := t.tag.Base()
		if other == base {
			return t
		}
	}
	return nil
}

// lineage returns the translations for tag and its more general forms, such as pt-BR and pt.
func (c *Catalog) lineage(tag language.Tag) (found []*translation) {
	for ; tag != language.Und; tag = tag.Parent() {
		i := slices.IndexFunc(c.translations, func(t *translation) bool { return t.tag == tag })
		if i >= 0 {
			found = append(found, c.translations[i])
		}
	}
	return found
}
