package index

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/pelletier/go-toml/v2/unstable"
)

// This file reads the manifest and the catalogues.

// entry is a key of a TOML document: a table, or else a value.
type entry struct {
	key      string      // in full, with dots
	written  syntax.Name // the part of that which its own line has, with any quotes
	isHeader bool        // it is in square brackets
	children []*entry

	value    syntax.Name // a string with its quotes; it may have several lines
	lastLine int
	text     string // the name of the string that the value is, or is a plural form of
}

// tomlReader finds the entries of a document.
type tomlReader struct {
	parser unstable.Parser
	text   string
	start  int // the offset in text of what the parser has

	// The place that was last asked for. The next is never before it.
	offset int
	at     syntax.Span
}

// mostTOMLMistakes bounds the work on a file that is not TOML at all.
const mostTOMLMistakes = 40

// entriesOf returns the entries at the top of a document. After a mistake it goes on at the next line.
func (r *reader) entriesOf(text string) []*entry {
	t := tomlReader{text: text, at: syntax.Span{File: r.Path, Line: 1, Col: 1}}
	top := &entry{}
	table := top
	for range mostTOMLMistakes {
		t.parser.Reset([]byte(text[t.start:]))
		for t.parser.NextExpression() {
			node := t.parser.Expression()
			if node.Kind == unstable.KeyValue {
				t.addEntry(table, node)
				continue
			}
			table = t.addEntry(top, node)
			table.isHeader = true
		}
		if t.parser.Error() == nil {
			break
		}
		r.add(UnreadClass, t.skipFaultyLine())
	}
	return top.children
}

// skipFaultyLine moves past the first line with anything on it after those that have been read, and returns it.
func (t *tomlReader) skipFaultyLine() syntax.Name {
	start := t.start
	if t.offset > start {
		line, _, _ := strings.Cut(t.text[t.offset:], "\n")
		start = t.offset + len(line)
	}
	rest := strings.TrimLeft(t.text[start:], " \t\n")
	line, _, _ := strings.Cut(rest, "\n")
	start = len(t.text) - len(rest)
	t.start = start + len(line)
	return t.piece(start, t.start)
}

// piece returns the text between two offsets.
func (t *tomlReader) piece(start, end int) syntax.Name {
	t.moveTo(start)
	piece := syntax.Name{Text: t.text[start:end], At: t.at}
	t.moveTo(end)
	piece.At.EndCol = t.at.Col
	return piece
}

func (t *tomlReader) moveTo(offset int) {
	t.at = advance(t.at, t.text[t.offset:offset])
	t.offset = offset
}

// advance returns the place after a text that starts at another.
func advance(at syntax.Span, text string) syntax.Span {
	lineStart := strings.LastIndexByte(text, '\n') + 1
	if lineStart > 0 {
		at.Line += strings.Count(text, "\n")
		at.Col = 1
	}
	at.Col += utf8.RuneCountInString(text[lineStart:])
	return at
}

func (t *tomlReader) bounds(node *unstable.Node) (start, end int) {
	start = t.start + int(node.Raw.Offset)
	return start, start + int(node.Raw.Length)
}

// addEntry adds a header, or a key with its value, to a table.
func (t *tomlReader) addEntry(table *entry, node *unstable.Node) *entry {
	e := &entry{key: table.key}
	start, end := len(t.text), 0
	for parts := node.Key(); parts.Next(); {
		partStart, partEnd := t.bounds(parts.Node())
		start, end = min(start, partStart), partEnd
		e.key = joinKey(e.key, string(parts.Node().Data))
	}
	e.written = t.piece(start, end)
	table.children = append(table.children, e)
	if node.Kind == unstable.KeyValue {
		t.readValue(e, node.Value())
		_, end = t.bounds(node)
		t.moveTo(max(end, t.offset))
	}
	e.lastLine = t.at.Line
	return e
}

func (t *tomlReader) readValue(e *entry, value *unstable.Node) {
	switch value.Kind {
	case unstable.String:
		e.value = t.piece(t.bounds(value))
	case unstable.InlineTable:
		for children := value.Children(); children.Next(); {
			t.addEntry(e, children.Node())
		}
	}
}

func joinKey(table, key string) string {
	if table == "" {
		return key
	}
	return table + "." + key
}

// manifestKinds holds what the values of a manifest refer to, by their keys.
var manifestKinds = map[string]Kind{"hero": Actor, "start": Level, "title_level": Level, "program": Program}

func (r *reader) readManifest(text string) {
	entries := r.entriesOf(text)
	for _, e := range entries {
		r.add(OptionClass, e.written)
		kind := manifestKinds[strings.ToLower(e.key)]
		if kind == "" || e.value.Text == "" || e.lastLine > e.value.At.Line {
			continue
		}
		w := r.refer(unquoted(e.value), kind)
		w.Sign = `"`
		dropExtension(w)
		if kind == Actor && w.Text != "" {
			r.subject = w
		}
	}
	if r.subject == nil && len(entries) > 0 {
		r.subject = r.imply("hero", entries[0].written.At, Actor)
		r.subject.spelling = `hero = "%s"`
	}
}

func (r *reader) readCatalogue(text string) {
	r.entries = r.entriesOf(text)
	isPlural := pluralsAmong(r.entries)
	for _, e := range r.entries {
		r.readEntry(e, isPlural)
	}
}

// readEntry adds the words of an entry of a catalogue, and of those in it.
func (r *reader) readEntry(e *entry, isPlural map[string]bool) {
	table, _ := cutLastKey(e.key)
	name := e.key
	if e.value.Text != "" {
		if isPlural[table] {
			name = table
		}
		e.text = name
		r.readString(e.value)
	}
	isBareForm := name == table && !strings.Contains(e.written.Text, ".")
	if isBareForm || e.text == "" && !isPlural[e.key] {
		r.add(OptionClass, e.written)
	} else {
		w := r.refer(e.written, Text)
		w.name, w.End = name, e.lastLine
		r.define(w)
	}
	for _, child := range e.children {
		r.readEntry(child, isPlural)
	}
}

func cutLastKey(key string) (table, last string) {
	dot := strings.LastIndexByte(key, '.')
	return key[:max(dot, 0)], key[dot+1:]
}

// values returns the entries in some tables, however deep, that are strings.
func values(entries ...*entry) []*entry {
	var all []*entry
	for _, e := range entries {
		if e.value.Text != "" {
			all = append(all, e)
		}
		all = append(all, values(e.children...)...)
	}
	return all
}

var pluralForms = []string{"zero", "one", "two", "few", "many", "other"}

// pluralsAmong returns the keys of the tables that hold the plural forms of one string.
func pluralsAmong(entries []*entry) map[string]bool {
	isPlural, isMixed := map[string]bool{}, map[string]bool{"": true}
	for _, e := range values(entries...) {
		table, form := cutLastKey(e.key)
		isMixed[table] = isMixed[table] || !slices.Contains(pluralForms, form)
		isPlural[table] = (isPlural[table] || form == "other" || form == "many") && !isMixed[table]
	}
	return isPlural
}

// counterInText matches the name of a counter in a string: in a placeholder, or in a line that the string
// tells the player to type at a console.
var counterInText = regexp.MustCompile(`\{([A-Za-z_]\w*)\}|\b(?:SIGNAL|SENSE \w+) \\?"(\w+)\\?"`)

var variantInText = regexp.MustCompile(`\{[1-9]:([A-Za-z0-9]+)\}`)

// readString reads the names in a string of a catalogue.
func (r *reader) readString(value syntax.Name) {
	for _, match := range variantInText.FindAllStringSubmatch(value.Text, -1) {
		r.variants = append(r.variants, match[1])
	}
	at, offset := value.At, 0
	for _, match := range counterInText.FindAllStringSubmatchIndex(value.Text, -1) {
		start, end := max(match[2], match[4]), max(match[3], match[5]) // the group that did not match is at -1
		at, offset = advance(at, value.Text[offset:start]), start
		at.EndCol = at.Col + end - start
		r.refer(syntax.Name{Text: value.Text[start:end], At: at}, Counter)
	}
}
