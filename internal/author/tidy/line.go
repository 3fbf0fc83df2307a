package tidy

import (
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/grid"
)

const (
	indentWidth = 2 // of each depth
	tabWidth    = 4 // as in syntax.Line.Indent
)

// lineKind is what a line holds.
type lineKind uint8

const (
	blankLine   lineKind = iota
	codeLine             // words, and perhaps a comment after them
	commentLine          // only a comment
	carriedLine          // only a comment, which goes on from the one at the end of the line above
	artLine              // it is written back byte for byte
)

// line is a line of a file. Columns and widths are in a terminal's cells, and columns count from 0.
type line struct {
	kind    lineKind
	source  string
	words   []word
	comment string // with its mark

	// These are columns of the source.
	oldIndent, oldEnd, oldCommentColumn int

	depth       int
	leastDepth  int  // of a comment that would mean something else if it were indented less
	opens       bool // the lines after it are deeper
	groupedFrom int  // if not 0, the index of the word from which on the gaps group the words, as among notes
	tableRows   int  // it is the head of a table with that many rows

	commentColumn int
}

// word is a stretch of a line that is never changed within, such as a name, a quotation or an expression.
type word struct {
	text string
	gap  int // the spaces before it, which are none for the first
}

// newLine takes a line apart. Its pieces are given in order, and only space is between them. All that follows
// the last is a comment.
func newLine(source string, pieces []string) *line {
	l := &line{source: source}
	rest := strings.TrimLeft(source, " \t")
	l.oldIndent = columnAfter(0, source[:len(source)-len(rest)])
	column := l.oldIndent
	for _, piece := range pieces {
		space := leadingSpace(rest)
		start := columnAfter(column, space)
		l.add(space, start-column, piece)
		column = columnAfter(start, piece)
		rest = rest[len(space)+len(piece):]
	}
	space := leadingSpace(rest)
	l.oldEnd = column
	l.oldCommentColumn = columnAfter(column, space)
	l.comment = strings.TrimRight(rest[len(space):], " \t\r")
	switch {
	case len(l.words) > 0:
		l.kind = codeLine
	case l.comment != "":
		l.kind = commentLine
	}
	return l
}

func leadingSpace(text string) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsSpace))]
}

// add appends a piece, which comes after some space of a width. Pieces that touch make one word.
func (l *line) add(space string, width int, piece string) {
	switch {
	case len(l.words) == 0:
		l.words = append(l.words, word{text: space + piece}) // an unusual space is no indent to the parser
	case space == "":
		l.words[len(l.words)-1].text += piece
	default:
		l.words = append(l.words, word{text: piece, gap: max(width, 1)})
	}
}

// columnAfter returns the column at which a text ends if it starts at another.
func columnAfter(column int, text string) int {
	for _, r := range text {
		if r == '\t' {
			column += tabWidth - column%tabWidth
		} else {
			column += grid.GlyphWidth(r)
		}
	}
	return column
}

// extent is the columns that a word takes.
type extent struct{ start, end int }

// extents returns the place of each word, by the line's depth and gaps as they stand.
func (l *line) extents() []extent {
	extents := make([]extent, len(l.words))
	column := l.depth * indentWidth
	for i, w := range l.words {
		start := column + w.gap
		column = columnAfter(start, w.text)
		extents[i] = extent{start, column}
	}
	return extents
}

// end returns the column after the last word of a line of code.
func (l *line) end() int { return l.extents()[len(l.words)-1].end }

func (l *line) writeTo(text *strings.Builder) {
	switch l.kind {
	case artLine:
		text.WriteString(l.source)
	case commentLine:
		text.WriteString(spaces(l.depth*indentWidth) + l.comment)
	case carriedLine:
		text.WriteString(spaces(l.commentColumn) + l.comment)
	case codeLine:
		text.WriteString(spaces(l.depth * indentWidth))
		for _, w := range l.words {
			text.WriteString(spaces(w.gap) + w.text)
		}
		if l.comment != "" {
			text.WriteString(spaces(l.commentColumn-l.end()) + l.comment)
		}
	}
	text.WriteByte('\n')
}

func spaces(count int) string { return strings.Repeat(" ", count) }
