package songdoc

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// source is a file's statements as lists of words, which can be changed one by one.
type source struct {
	table *syntax.Table
	lines []*line
	tail  string // the comments after the last line
}

// line is a statement, with all that stands round its words.
type line struct {
	kind  string // the word of its rule, which is trackKind for a line of notes
	above string // blank lines and comments
	words []word
	end   string // any comment, and the end of the line
}

// trackKind is the kind of a line that starts with a voice's name.
const trackKind = ""

// word is a word of a line, and the space before it.
type word struct{ gap, text string }

// readSource takes apart a text that has no problems.
func readSource(table *syntax.Table, text string) *source {
	tree := table.Parse("", text)
	s := &source{table: table, tail: tree.Tail}
	for _, st := range tree.Statements {
		written := strings.TrimSuffix(st.Text, st.Trailer())
		l := &line{kind: st.Rule.Word, above: st.Above, end: st.Raw[len(written):]}
		for text := range strings.FieldsSeq(written) {
			gap := len(written) - len(strings.TrimLeftFunc(written, unicode.IsSpace))
			l.words = append(l.words, word{written[:gap], text})
			written = written[gap+len(text):]
		}
		s.lines = append(s.lines, l)
	}
	return s
}

// String returns the text. A line that has lost its words leaves its comments behind.
func (s *source) String() string {
	var text strings.Builder
	for i, l := range s.lines {
		whole := l.above + l.written() + l.end
		if len(l.words) == 0 {
			whole = l.above + strings.TrimLeftFunc(l.end, unicode.IsSpace)
		}
		text.WriteString(whole)
		if whole != "" && !strings.HasSuffix(whole, "\n") && i < len(s.lines)-1 {
			text.WriteString("\n")
		}
	}
	return text.String() + s.tail
}

// spaced returns words with a space before each.
func spaced(texts ...string) []word {
	var words []word
	for _, text := range texts {
		words = append(words, word{" ", text})
	}
	return words
}

func newLine(kind, first string, rest ...string) *line {
	return &line{kind: kind, words: append([]word{{"", first}}, spaced(rest...)...), end: "\n"}
}

// newStatement returns a line that starts with the word of its rule.
func newStatement(kind string, rest ...string) *line { return newLine(kind, kind, rest...) }

// written returns the line without its comments and its end.
func (l *line) written() string {
	var text strings.Builder
	for _, w := range l.words {
		text.WriteString(w.gap + w.text)
	}
	return text.String()
}

// texts returns the line's words from an index on.
func (l *line) texts(from int) []string {
	var texts []string
	for _, w := range l.words[from:] {
		texts = append(texts, w.text)
	}
	return texts
}

// name returns the word after the first.
func (l *line) name() string { return l.words[1].text }

// replace puts texts in place of the words from start up to end. They keep those words' spacing.
func (l *line) replace(start, end int, texts ...string) {
	words := spaced(texts...)
	for i := range min(len(words), end-start) {
		words[i].gap = l.words[start+i].gap
	}
	l.words = slices.Replace(l.words, start, end, words...)
}

// remove takes the statement away, and leaves its comments.
func (l *line) remove() {
	l.kind = "removed"
	l.words = nil
}

// of returns the lines of some kinds, in order.
func (s *source) of(kinds ...string) []*line {
	return slices.DeleteFunc(slices.Clone(s.lines), func(l *line) bool { return !slices.Contains(kinds, l.kind) })
}

// names returns the name that each line of a kind declares.
func (s *source) names(kind string) []string {
	var names []string
	for _, l := range s.of(kind) {
		names = append(names, l.name())
	}
	return names
}

// insertAfter puts lines after another, or at the start if that is nil.
func (s *source) insertAfter(before *line, added ...*line) {
	s.lines = slices.Insert(s.lines, slices.Index(s.lines, before)+1, added...)
}

// last returns the last line of some kinds, or nil.
func (s *source) last(kinds ...string) *line {
	found := s.of(kinds...)
	if len(found) == 0 {
		return nil
	}
	return found[len(found)-1]
}

// setting returns the words after those of a statement such as "tempo", or else its default.
func (s *source) setting(kind string) []string {
	l := s.last(kind)
	if l == nil {
		return strings.Fields(s.table.Rule(kind).Fields[0].Default)
	}
	return l.texts(1)
}

// setSetting changes or adds a statement such as "tempo". With no words it is removed.
func (s *source) setSetting(kind string, words []string) {
	switch {
	case slices.Equal(s.setting(kind), words):
	case len(words) == 0:
		s.setFlag(kind, false)
	default:
		s.setFlag(kind, true)
		l := s.last(kind)
		l.replace(1, len(l.words), words...)
	}
}

// setFlag adds a statement of one word among the first lines, or removes it.
func (s *source) setFlag(kind string, on bool) {
	if on && s.last(kind) == nil {
		s.insertAfter(s.leadingSetting(), newStatement(kind))
	}
	if !on {
		for _, l := range s.of(kind) {
			l.remove()
		}
	}
}

// leadingSetting returns the last of the lines about time that a file starts with, or nil.
func (s *source) leadingSetting() (last *line) {
	for _, l := range s.lines {
		if !slices.Contains([]string{"halfcell", "tempo", "steps", "beats"}, l.kind) {
			break
		}
		last = l
	}
	return last
}

// count returns a setting that is a whole number.
func (s *source) count(kind string) int {
	return s.table.Rule(kind).Fields[0].Read(strings.Join(s.setting(kind), " ")).Int()
}

// barSteps returns the number of steps in a bar.
func (s *source) barSteps() int { return max(s.count("steps")*s.count("beats"), 1) }

// FreeName returns a name that is not taken, in any case: stem itself, or stem with a number at its end.
func FreeName(stem string, taken []string) string {
	name := stem
	stem = strings.TrimRight(stem, "0123456789")
	isName := func(other string) bool { return strings.EqualFold(other, name) }
	for number := 2; slices.ContainsFunc(taken, isName); number++ {
		name = stem + strconv.Itoa(number)
	}
	return name
}
