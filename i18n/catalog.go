// Package i18n holds the text that players read, in their language: the engine's own strings
// and those of a game, with plurals, placeholders and wrapping by display width.
//
// A catalogue file is TOML, named for its language (ru.toml, or menu.ru.toml):
//
//	format = 1
//
//	[hud]
//	hello = "Hello, {name}!"
//	lamps = { one = "{count} lamp", other = "{count} lamps" }
//
// Its keys here are "hud.hello" and "hud.lamps".
package i18n

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"golang.org/x/text/language"
)

// File is a catalogue file. Its name gives its language, and stands in errors.
type File struct {
	Name string
	Data []byte
}

// Catalog is a set of translations, read in one language. It never changes, so it is safe
// to share: In and Choose return the same set in another language.
type Catalog struct {
	translations []*translation // plain English first, the rest in order of their tags
	offered      []*translation // those that can be current
	current      *translation
	messages     map[string]*message // those of current, and fallbacks for what it lacks
	misencoded   []error             // a problem for each file that is not UTF-8
}

// New returns the engine's strings with those of files over them, in English. A later file
// overrides an earlier one key by key. The error names the faults in each bad file.
func New(files ...File) (*Catalog, error) {
	byTag := make(map[language.Tag]*translation)
	for tag := range engineLanguages() {
		byTag[tag] = newTranslation(tag)
	}
	var errs, misencoded []error
	for _, file := range files {
		tag, messages, err := parse(file)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		if byTag[tag] == nil {
			byTag[tag] = newTranslation(tag)
		}
		encoding := syntax.EncodingProblem(file.Name, file.Data, "#")
		if encoding != nil {
			misencoded = append(misencoded, encoding)
		}
		byTag[tag].add(file.Name, messages)
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	english := byTag[language.English]
	delete(byTag, language.English)
	others := slices.SortedFunc(maps.Values(byTag), func(a, b *translation) int {
		return strings.Compare(a.tag.String(), b.tag.String())
	})
	c := Catalog{translations: append([]*translation{english}, others...), misencoded: misencoded}
	c.offered = offer(c.translations)
	return c.reading(c.english()), nil
}

// translation is the strings of one language.
type translation struct {
	tag      language.Tag
	writing  writing
	plurals  pluralRule
	engine   engineLanguage      // zero if the engine lacks the language
	added    map[string]*message // by files besides the engine's
	file     string              // the last one added
	extended bool                // some file besides the engine's is in this language

	inheritedName string // the name of the engine's language that this one is offered in place of, or ""
}

func newTranslation(tag language.Tag) *translation {
	own := engineLanguages()[tag]
	return &translation{tag: tag, writing: writingOf(tag), plurals: newPluralRule(tag), engine: own, file: own.lastFile}
}

// add lays the strings of a file over those that t has. It keeps the map.
func (t *translation) add(file string, messages map[string]*message) {
	t.file = file
	t.extended = true
	for _, m := range messages {
		m.plurals = t.plurals
	}
	if t.added == nil {
		t.added = messages
		return
	}
	maps.Copy(t.added, messages)
}

// builtIn returns the engine's own strings in the language, which may be none.
func (t *translation) builtIn() map[string]*message {
	if t.engine.messages == nil {
		return nil
	}
	return t.engine.messages()
}

// has reports whether the language itself has a string.
func (t *translation) has(key string) bool { return t.added[key] != nil || t.builtIn()[key] != nil }

// merged returns the strings of some translations, each from the first that has it.
func merged(bestFirst ...*translation) map[string]*message {
	best := bestFirst[0]
	messages := make(map[string]*message, len(best.builtIn())+len(best.added))
	for i, t := range slices.Backward(bestFirst) {
		isRepeat := slices.Index(bestFirst, t) < i
		if !isRepeat {
			maps.Copy(messages, t.builtIn())
			maps.Copy(messages, t.added)
		}
	}
	return messages
}

// reading returns c in the language of t. What t lacks comes from its relatives,
// then from English, and last from any language that has it.
func (c *Catalog) reading(t *translation) *Catalog {
	if t == c.current {
		return c
	}
	messages := merged(slices.Concat(c.relatives(t), c.relatives(c.english()))...)
	for _, other := range c.translations {
		for key, m := range other.added { // the engine has no string that its English lacks
			if messages[key] == nil {
				messages[key] = m
			}
		}
	}
	read := *c
	read.current = t
	read.messages = messages
	return &read
}

// Keys returns every key that some language has, sorted.
func (c *Catalog) Keys() []string { return slices.Sorted(maps.Keys(c.messages)) }

// Has reports whether some language has key.
func (c *Catalog) Has(key string) bool { return c.messages[key] != nil }

// Text returns the string for key, in English if the language lacks it, or key itself if every
// language does. It never allocates.
func (c *Catalog) Text(key string) string {
	m := c.messages[key]
	if m != nil {
		return m.text
	}
	return key
}

// Format is Text with each {name} replaced. The names and their values alternate in pairs:
//
//	c.Format("hud.hello", "name", "Ada")
//
// A placeholder without a value stays as it is, and a value is never searched for more.
func (c *Catalog) Format(key string, pairs ...string) string { return fill(c.Text(key), pairs) }

// Plural is Format with the form of the string that suits count, which also fills {count}.
func (c *Catalog) Plural(key string, count int, pairs ...string) string {
	m := c.messages[key]
	if m == nil {
		return key
	}
	return fill(m.form(count), slices.Concat(pairs, []string{"count", strconv.Itoa(count)}))
}
