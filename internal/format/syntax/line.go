package syntax

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// Line is a line of a file that is neither blank nor a comment.
// It keeps only its first problem, since later ones mostly follow from that.
type Line struct {
	File    string
	Number  int    // from 1
	Text    string // without the space at its end
	Problem *Diagnostic

	reader *Reader // is told of the problem; may be nil
}

// Indent returns the width of the line's leading space, a tab counting as four.
func (l *Line) Indent() int {
	space := l.Text[:l.indentLength()]
	return len(space) + 3*strings.Count(space, "\t")
}

// IsRow reports whether the line is a row of art or tiles, which starts with a bar.
func (l *Line) IsRow() bool { return strings.HasPrefix(l.Text[l.indentLength():], "|") }

// indentLength returns the number of spaces and tabs that the line starts with.
func (l *Line) indentLength() int {
	length := 0
	for length < len(l.Text) && (l.Text[length] == ' ' || l.Text[length] == '\t') {
		length++
	}
	return length
}

// Span returns the place of the bytes of Text from start up to end.
func (l *Line) Span(start, end int) Span {
	col := 1 + utf8.RuneCountInString(l.Text[:start])
	return Span{File: l.File, Line: l.Number, Col: col, EndCol: col + utf8.RuneCountInString(l.Text[start:end])}
}

// Whole returns the place of the whole line.
func (l *Line) Whole() Span { return l.Span(0, len(l.Text)) }

// Glyph returns the place of the character at a byte offset of Text.
func (l *Line) Glyph(offset int) Span {
	_, size := utf8.DecodeRuneInString(l.Text[offset:])
	return l.Span(offset, offset+size)
}

// Report records a problem, unless the line has one already.
func (l *Line) Report(problem *Diagnostic) {
	if l.Problem != nil {
		return
	}
	l.Problem = problem
	if l.reader != nil {
		l.reader.Report(problem)
	}
}

// Failed reports whether the line has a problem.
func (l *Line) Failed() bool { return l.Problem != nil }

// lineScanner goes through the lines of a text.
type lineScanner struct {
	file string
	text string
	linePlace
}

// linePlace is a place in a text, between two lines.
type linePlace struct {
	offset int // of the next line
	number int // of the line before it
}

// next moves past the next line that is neither blank nor a comment, and returns it with its
// offset. At the end of the text it reports false.
func (s *lineScanner) next() (line Line, start int, ok bool) {
	for s.offset < len(s.text) {
		start = s.offset
		text, _, _ := strings.Cut(s.text[start:], "\n")
		s.offset = min(start+len(text)+1, len(s.text))
		s.number++
		content := strings.TrimSpace(text)
		if content != "" && content[0] != '#' {
			if text[len(text)-1] <= ' ' {
				text = strings.TrimRight(text, " \t\r")
			}
			return Line{File: s.file, Number: s.number, Text: text}, start, true
		}
	}
	return Line{}, s.offset, false
}

// skipWhile moves past the lines that pass a test. Comments after the last of them are left.
func (s *lineScanner) skipWhile(test func(Line) bool) {
	for {
		ahead := *s
		line, _, ok := ahead.next()
		if !ok || !test(line) {
			return
		}
		*s = ahead
	}
}

// skipRows moves past any rows.
func (s *lineScanner) skipRows() {
	// Most lines start with a letter or a digit, which sort between these, and need no closer look.
	isWordNext := s.offset < len(s.text) && '0' <= s.text[s.offset] && s.text[s.offset] <= 'z'
	if !isWordNext {
		s.skipWhile(func(line Line) bool { return line.IsRow() })
	}
}

// all yields the lines that are left.
func (s lineScanner) all() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for {
			line, _, ok := s.next()
			if !ok || !yield(line) {
				return
			}
		}
	}
}
