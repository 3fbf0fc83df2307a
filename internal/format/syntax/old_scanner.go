package syntax

import (
	"errors"
	"strings"
)

// maxErrors bounds the report on a file that is not of the expected kind at all.
const maxErrors = 40

// Scanner reads the line-based formats: a "halfcell KIND VERSION" line, then a statement
// on each line. It skips blank lines and # comments, and collects every problem.
type Scanner struct {
	file string
	rest string // the text after the lines already read
	line int    // the number of the last line read
	errs []error
}

// NewScanner reads the first line of text, which must declare the given kind of file in a
// version from 1 to newest. If it does not, the scanner yields no statements.
func NewScanner(file, text, kind string, newest int) *Scanner {
	s := NewPlainScanner(file, text)
	header := s.Next()
	if header == nil || !header.Accept("halfcell") || !header.Accept(kind) {
		s.OldErrorf(Span{File: file, Line: max(s.line, 1), Col: 1}, "the first line must be \"halfcell %s %d\"", kind, newest)
	} else {
		if version := header.Int("a format version", 1, 1<<30); version > newest {
			header.Fail("%s format %d is newer than this program, which reads up to %d; update Halfcell", kind, version, newest)
		}
		header.End()
	}
	if len(s.errs) > 0 {
		s.Stop()
	}
	return s
}

// NewPlainScanner is NewScanner for another program's format, which has no such first line.
func NewPlainScanner(file, text string) *Scanner { return &Scanner{file: file, rest: text} }

// Peek returns the next statement without taking it, or nil at the end.
func (s *Scanner) Peek() *OldStatement {
	rest, line := s.rest, s.line
	next := s.Next()
	s.rest, s.line = rest, line
	return next
}

// Next returns the next statement, or nil at the end.
func (s *Scanner) Next() *OldStatement {
	for s.rest != "" && len(s.errs) < maxErrors {
		var text string
		text, s.rest, _ = strings.Cut(s.rest, "\n")
		s.line++
		if body := strings.TrimSpace(text); body != "" && body[0] != '#' {
			return &OldStatement{scanner: s, line: s.line, text: strings.TrimRight(text, " \t\r")}
		}
	}
	return nil
}

// Stop abandons the rest of the file.
func (s *Scanner) Stop() { s.rest = "" }

// Errorf records a problem.
func (s *Scanner) OldErrorf(at Span, format string, args ...any) {
	s.errs = append(s.errs, at.OldErrorf(format, args...))
}

// Err returns all the problems recorded, a line each, or nil.
func (s *Scanner) Err() error { return errors.Join(s.errs...) }

// Handlers maps the first word of a statement to the function that reads the rest of it.
type Handlers map[string]func(*OldStatement)

// Dispatch reads every remaining statement with its handler.
func (s *Scanner) Dispatch(handlers Handlers) {
	for st := s.Next(); st != nil; st = s.Next() {
		if st.IsRow() {
			st.Fail("this row of art belongs to nothing; is the height in the size too small, or another line among the rows?")
			for next := s.Peek(); next != nil && next.IsRow(); next = s.Peek() {
				s.Next()
			}
			continue
		}
		word := st.Word("a statement")
		if handle, ok := handlers[word]; ok {
			handle(st)
			st.End()
		} else {
			st.Fail("unknown key %s%s", Quote(word), Choices(word, Names(handlers)))
		}
	}
}
