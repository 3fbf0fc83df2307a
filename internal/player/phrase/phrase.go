// Package phrase puts what a pack's scripts say into the player's language. The world holds only
// keys and numbers, so all that it has ever said changes with the language.
package phrase

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/sim"
)

// Book translates, and remembers what it has made, so that a steady frame allocates nothing.
// The zero Book has only the engine's strings, and shows the key of any other.
type Book struct {
	catalog *i18n.Catalog
	made    map[request]*translation
}

// request is all that a translation depends on, but for the language and the counters.
type request struct {
	words sim.Words
	times int // for which a message of the log was given; 0 for other words
}

type translation struct {
	text     string
	counters []counter // that it names, as they were when it was made
	lines    []string  // text, wrapped to width
	width    int
}

type counter struct {
	name  string
	value int64
}

const (
	// MaxBytes is where a translation is cut off.
	MaxBytes = 4096
	// maxMade is the number of translations at which a book starts afresh.
	maxMade = 1024
)

// SetCatalog sets the strings, and so the language.
func (b *Book) SetCatalog(catalog *i18n.Catalog) {
	if catalog != b.catalog {
		b.catalog = catalog
		b.made = nil
	}
}

// Text returns the string for some words, filled with their arguments and the world's counters.
func (b *Book) Text(w *sim.World, words sim.Words) string {
	return b.find(w, request{words: words}).text
}

// Lines is Text, wrapped to a width. The lines must not be changed.
func (b *Book) Lines(w *sim.World, words sim.Words, width int) []string {
	return b.find(w, request{words: words}).wrapped(width)
}

// Message is Lines for a message of the log. It starts with a capital, and counts its repeats.
func (b *Book) Message(w *sim.World, line *sim.LogLine, width int) []string {
	return b.find(w, request{words: line.Words, times: line.Times}).wrapped(width)
}

// Item returns what a float shows: a number's digits, or the string for a name or a text.
func (b *Book) Item(w *sim.World, item sim.Arg) string {
	if item.Kind == sim.NumberArg {
		return b.Text(w, sim.Just(item))
	}
	return b.Text(w, sim.Words{Key: item.Text})
}

func (b *Book) find(w *sim.World, r request) *translation {
	t := b.made[r]
	if t != nil && t.isCurrent(w) {
		return t
	}
	if b.catalog == nil {
		b.catalog = i18n.Engine()
	}
	if b.made == nil || len(b.made) == maxMade {
		b.made = map[request]*translation{}
	}
	t = translate(b.catalog, w, r)
	b.made[r] = t
	return t
}

func translate(catalog *i18n.Catalog, w *sim.World, r request) *translation {
	f := filler{catalog: catalog, world: w, args: r.words.Args[:]}
	t := &translation{text: f.fill(r.words.Key)}
	t.counters = f.counters
	if r.times > 0 {
		t.text = capitalised(t.text)
	}
	if r.times > 1 {
		t.text += " x" + strconv.Itoa(r.times)
	}
	return t
}

func (t *translation) isCurrent(w *sim.World) bool {
	for _, c := range t.counters {
		value, _ := w.Counter(c.name)
		if value != c.value {
			return false
		}
	}
	return true
}

func (t *translation) wrapped(width int) []string {
	if t.lines == nil || t.width != width {
		t.lines = i18n.Wrap(t.text, width)
		t.width = width
	}
	return t.lines
}

// capitalised makes a capital of the first letter, even after an opening mark such as « or ¡.
func capitalised(text string) string {
	i := strings.IndexFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	if i < 0 {
		return text
	}
	first, size := utf8.DecodeRuneInString(text[i:])
	return text[:i] + string(unicode.ToTitle(first)) + text[i+size:]
}

// filler fills the placeholders of one string.
type filler struct {
	catalog  *i18n.Catalog
	world    *sim.World
	args     []sim.Arg
	counters []counter // that it has read
}

// count returns the first argument that is a plain number, which picks the plural forms.
func (f *filler) count() (n int64, exists bool) {
	i := slices.IndexFunc(f.args, func(arg sim.Arg) bool { return arg.Kind == sim.NumberArg })
	if i < 0 {
		return 1, false
	}
	return f.args[i].Number, true
}

// form returns the form of a string that suits the count, or that suits one thing if there is none.
func (f *filler) form(key string) string {
	n, _ := f.count()
	return f.unfilled(key, int(min(max(n, -math.MaxInt32), math.MaxInt32)))
}

// unfilled returns the form of a string that suits a count, with all its placeholders as they are.
func (f *filler) unfilled(key string, count int) string {
	return f.catalog.Plural(key, count, "count", "{count}")
}

func (f *filler) fill(key string) string {
	rest := cut(f.form(key), MaxBytes)
	var filled strings.Builder
	for rest != "" {
		before, name, after := cutPlaceholder(rest)
		value, isKnown := f.value(name)
		if !isKnown {
			value = rest[len(before) : len(rest)-len(after)]
		}
		filled.WriteString(cut(before, MaxBytes-filled.Len()))
		filled.WriteString(cut(value, MaxBytes-filled.Len()))
		rest = after
	}
	return filled.String()
}

// cutPlaceholder splits text round its first pair of braces. If it has none, all of it is before.
func cutPlaceholder(text string) (before, name, after string) {
	end := strings.IndexByte(text, '}')
	if end < 0 {
		return text, "", ""
	}
	start := strings.LastIndexByte(text[:end], '{')
	if start < 0 {
		return text[:end+1], "", text[end+1:]
	}
	return text[:start], text[start+1 : end], text[end+1:]
}

// cut returns as many whole characters of text as fit in some bytes.
func cut(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	for bytes > 0 && !utf8.RuneStart(text[bytes]) {
		bytes--
	}
	return text[:bytes]
}

// value returns what stands for the placeholder with a name, if anything does.
func (f *filler) value(name string) (value string, isKnown bool) {
	place, variant, _ := strings.Cut(name, ":")
	if len(place) == 1 && place[0] >= '1' && int(place[0]-'1') < len(f.args) {
		arg := f.args[place[0]-'1']
		return f.argument(arg, variant), arg.Kind != sim.NoArg
	}
	n, isCounter := f.world.Counter(name)
	if isCounter {
		f.counters = append(f.counters, counter{name: name, value: n})
		return strconv.FormatInt(n, 10), true
	}
	n, hasCount := f.count()
	return strconv.FormatInt(n, 10), hasCount && name == "count"
}

// argument returns an argument as it shows in a variant, such as the "the" of {1:the}.
func (f *filler) argument(arg sim.Arg, variant string) string {
	switch arg.Kind {
	case sim.NumberArg:
		return strconv.FormatInt(arg.Number, 10)
	case sim.TextArg:
		return arg.Text
	}
	key := arg.Text
	if variant != "" && f.catalog.Has(key+"_"+variant) {
		key += "_" + variant
	}
	if variant == "count" {
		return f.form(key)
	}
	return f.unfilled(key, 1)
}
