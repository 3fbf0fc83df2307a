package syntax

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// Statement is a node of the syntax tree: a line, the comments above it and the lines below that
// belong to it. Above, Raw and Below together are that part of the file, byte for byte.
type Statement struct {
	Line
	Above string // blank lines and comments
	Raw   string // the line itself, with its end
	Below string // the lines of its action or function, then its rows, with any comments among them

	Word   string  // the first word
	Rule   *Rule   // nil if the table has none for the word
	Values []Value // the fields that are there, in the order written

	cursor     Cursor    // after the last field
	wordStart  int       // the offset of the first word
	caseFields []Field   // those that its Switch brought
	blockEnd   int       // the offset in Below after the lines of its action or function
	nextRow    linePlace // in Below, after the rows that have been taken
}

// At returns the place of the first word.
func (s *Statement) At() Span { return s.Span(s.wordStart, s.wordStart+len(s.Word)) }

// Fail records a problem with the first word, and returns that for more to be said of it.
func (s *Statement) Fail(code Code, format string, args ...any) *Diagnostic {
	return s.failAt(s.At(), code, format, args...)
}

// FailLine is Fail for a problem with the whole line.
func (s *Statement) FailLine(code Code, format string, args ...any) *Diagnostic {
	return s.failAt(s.Whole(), code, format, args...)
}

// FailLast is Fail for a problem with the last word read, as when something should follow it.
func (s *Statement) FailLast(code Code, format string, args ...any) *Diagnostic {
	return s.failAt(s.LastWord(), code, format, args...)
}

// LastWord returns the place of the last word of the last field.
func (s *Statement) LastWord() Span {
	if len(s.Values) == 0 {
		return s.At()
	}
	last := s.Values[len(s.Values)-1]
	return last.From(max(last.Len()-1, 0)).Span()
}

func (s *Statement) failAt(at Span, code Code, format string, args ...any) *Diagnostic {
	problem := at.Errorf(code, format, args...)
	s.Report(problem)
	return problem
}

// Field returns the field of that name in the statement's rule, or nil.
func (s *Statement) Field(name string) *Field {
	if s.Rule == nil {
		return nil
	}
	for _, fields := range [...][]Field{s.caseFields, s.Rule.Fields} {
		for i := range fields {
			if fields[i].Name == name {
				return &fields[i]
			}
		}
	}
	return nil
}

// Get returns a field's value: the last, if it was given twice. It panics if the rule has no
// such field, which is a mistake in the program and not in the file.
func (s *Statement) Get(name string) Value {
	for i := len(s.Values) - 1; i >= 0; i-- {
		if s.Values[i].Field.Name == name {
			return s.Values[i]
		}
	}
	field := s.Field(name)
	if field == nil {
		panic(fmt.Sprintf("syntax: statement %q has no field %q", s.Word, name))
	}
	return Value{Field: field, Tokens: field.defaults, line: &s.Line, start: s.wordStart}
}

// Has reports whether the author wrote a field. Unlike Get, it takes any name.
func (s *Statement) Has(name string) bool {
	return slices.ContainsFunc(s.Values, func(v Value) bool { return v.Field.Name == name })
}

// All yields the value of each time that an option was given.
func (s *Statement) All(name string) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for _, value := range s.Values {
			if value.Field.Name == name && !yield(value) {
				return
			}
		}
	}
}

// Rest returns the cursor that stands after the last field. A word that is still left when the
// statement has been given its meaning is an error.
func (s *Statement) Rest() *Cursor { return &s.cursor }

// Written returns the statement as far as it has been read, without its indent or its comment.
func (s *Statement) Written() string { return strings.TrimSpace(s.Text[:s.cursor.offset]) }

// WrittenBefore is Written, cut short at the first of the named fields that is there.
func (s *Statement) WrittenBefore(names ...string) string {
	for _, value := range s.Values {
		if slices.Contains(names, value.Field.Name) {
			return strings.TrimSpace(s.Text[:value.start])
		}
	}
	return s.Written()
}

// Trailer returns what follows Written on the line: a comment, or words that no field took.
func (s *Statement) Trailer() string { return s.Text[s.cursor.offset:] }

// Guard returns the condition after "if", or nil.
func (s *Statement) Guard() Snippet { return s.Get(GuardField).Condition() }

// Action returns what follows the colon, on this line and on those indented under it, or nil.
func (s *Statement) Action() Snippet {
	first := s.Get(ActionField)
	if !first.Given() {
		return nil
	}
	var script Snippet
	if first.Word() != "" {
		script = Snippet{{Text: first.Word(), At: first.Span()}}
	}
	for line := range s.Block() {
		start, _ := (&Cursor{line: &line}).bounds()
		script = append(script, Name{Text: line.Text[start:], At: line.Span(start, len(line.Text))})
	}
	return script
}

// Block yields the lines of the statement's action or function that are below it.
func (s *Statement) Block() iter.Seq[Line] {
	block := s.scanBelow(linePlace{number: s.Number})
	block.text = s.Below[:s.blockEnd]
	return block.all()
}

func (s *Statement) scanBelow(from linePlace) lineScanner {
	return lineScanner{file: s.File, text: s.Below, linePlace: from}
}

// Rows yields the rows below the statement that TakeRows has not taken.
func (s *Statement) Rows() iter.Seq[Line] { return s.scanBelow(s.nextRow).all() }

// HasRows reports whether Rows would yield any.
func (s *Statement) HasRows() bool { return s.nextRow.offset < len(s.Below) }

// DropRows takes all the rows that are left, unread.
func (s *Statement) DropRows() { s.nextRow.offset = len(s.Below) }

// TakeRows yields the next height rows, each with its index. Too few is an error, and so is a
// row that is still left when the statement has been given its meaning.
func (s *Statement) TakeRows(height int) iter.Seq2[int, *Line] {
	return func(yield func(int, *Line) bool) {
		var row Line
		rows := s.scanBelow(s.nextRow)
		for y := range height {
			var found bool
			row, _, found = rows.next()
			s.nextRow = rows.linePlace
			if !found {
				s.FailLine(Missing, "expected %d rows between bars after this line, found %d", height, y)
				return
			}
			row.reader = s.reader
			if !yield(y, &row) {
				return
			}
		}
	}
}

// LastLine returns the number of the last line that belongs to the statement.
func (s *Statement) LastLine() int {
	last := s.Number
	for range strings.Lines(s.Below) {
		last++
	}
	return last
}
