package i18n

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"golang.org/x/text/language"
)

// nameKey is the key of the string that names a language.
const nameKey = "language.name"

// Language is one of a catalogue's languages.
type Language struct {
	Tag  string // such as "ru" or "pt-BR"
	Name string // in the language itself: its string "language.name", or else the engine's name for it, or its tag
}

// Language returns the language that c is read in.
func (c *Catalog) Language() Language { return c.current.language() }

// Languages returns the languages that c can be read in, English first. Where a game has its own
// variety of one of the engine's languages, such as fr-CA, and no file for plain fr, the variety
// is listed in place of the engine's.
func (c *Catalog) Languages() []Language {
	languages := make([]Language, len(c.offered))
	for i, t := range c.offered {
		languages[i] = t.language()
	}
	return languages
}

func (t *translation) language() Language {
	name := t.added[nameKey]
	if name != nil {
		return Language{Tag: t.tag.String(), Name: name.text}
	}
	return Language{Tag: t.tag.String(), Name: cmp.Or(t.engine.name, t.inheritedName, t.tag.String())}
}

// In returns c in the language nearest to lang, a tag or a locale such as "ru_RU.UTF-8",
// or in English if it has none like it.
func (c *Catalog) In(lang string) *Catalog { return c.reading(cmp.Or(c.find(lang), c.english())) }

// Choose returns c in the language that the user asked for by name, or an error if it has none
// like it. If asked is "" the locale decides, read through getenv (such as os.Getenv), and
// English stands in for a language that c lacks. If getenv gives the environment of a Windows
// program, and that names no locale, the user's display languages decide.
func (c *Catalog) Choose(asked string, getenv func(name string) string) (*Catalog, error) {
	if asked == "" {
		preferred := c.find(locales(getenv)...)
		return c.reading(cmp.Or(preferred, c.english())), nil
	}
	t := c.find(asked)
	if t != nil {
		return c.reading(t), nil
	}
	var tags []string
	for _, t := range c.offered {
		tags = append(tags, t.tag.String())
	}
	return nil, fmt.Errorf("no language %q; choose from %s", asked, syntax.Printable(strings.Join(tags, ", ")))
}

// english returns the translation for a reader whose own language c lacks.
func (c *Catalog) english() *translation { return c.offered[0] }

// find returns the translation for a reader of the given languages, best first, or nil. Each is a
// tag, a locale or a language's own name. A language that c has only in another script is the last resort.
func (c *Catalog) find(names ...string) *translation {
	var inOtherScript *translation
	for _, name := range names {
		wanted := c.tagOf(name)
		t := nearest(wanted, c.offered)
		if t != nil && t.writing == writingOf(wanted) {
			return t
		}
		inOtherScript = cmp.Or(inOtherScript, t)
	}
	return inOtherScript
}

// tagOf returns the tag that a language's own name, a tag or a locale stands for, or language.Und.
func (c *Catalog) tagOf(name string) language.Tag {
	for _, t := range c.translations {
		if name != "" && strings.EqualFold(name, t.language().Name) {
			return t.tag
		}
	}
	return parseLocale(name)
}
