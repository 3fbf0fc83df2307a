package syntax

import (
	"errors"
	"fmt"
)

// maxProblems bounds the report on a file that is not of the expected kind at all.
const maxProblems = 40

// Reader hands the statements of a file to their meanings, and collects every problem.
type Reader struct {
	parser   parser
	problems []error
	stopped  bool
}

// Meanings holds, by the Word of each rule of a table, the function that acts on a statement of
// that rule. It is called even for one that has a problem, so that the lines after it are not
// blamed for what it would have declared.
type Meanings map[string]func(*Statement)

// NewReader starts to read a text, as Decode returns one. If the table asks for a first line and
// the text does not have it, that is the only problem and there are no statements.
func (t *Table) NewReader(file, text string) *Reader {
	r := &Reader{parser: parser{table: t, lines: lineScanner{file: file, text: text}}}
	if t.Version > 0 {
		r.readHeader()
	}
	return r
}

// ReuseMemory makes a long file much quicker to read, and returns r. In return, a meaning must not
// keep its statement, or a Value or a Line of that, after it returns. A Name or a Snippet can be kept.
func (r *Reader) ReuseMemory() *Reader {
	r.parser.pool.reused = &reusedRoom{}
	return r
}

// PassOver makes the reader take no notice of the statements that pass a test, or of their rows. The test
// gets a line whose fields have not been read, with its rule or nil. It must refuse any that has an action.
func (r *Reader) PassOver(test func(Line, *Rule) bool) { r.parser.passesOver = test }

func (r *Reader) readHeader() {
	table, lines := r.parser.table, &r.parser.lines
	header := r.parser.next()
	if header == nil || header.Rule != &headerRule || header.Get("kind").Word() != table.Kind {
		at := Span{File: lines.file, Line: max(lines.number, 1), Col: 1}
		if header != nil {
			at = header.Whole()
		}
		r.Report(at.Errorf(BadHeader, "the first line must be %q", table.Header()))
		r.Stop()
		return
	}
	r.adopt(header)
	version := header.Get("version")
	if version.Int() > table.Version {
		const newer = "%s format %d is newer than this program, which reads up to %d"
		version.Fail(NewerFormat, newer, table.Kind, version.Int(), table.Version).Advise("update Halfcell")
	}
	header.checkEnd()
	if header.Failed() {
		r.Stop()
	}
	r.finish(header)
}

// Header returns the first line of a new file.
func (t *Table) Header() string { return fmt.Sprintf("%s %s %d", headerRule.Word, t.Kind, t.Version) }

// Read gives each statement that is left its meaning. It panics if a rule has none.
func (r *Reader) Read(meanings Meanings) {
	table := r.parser.table
	for _, rule := range table.Rules {
		if meanings[rule.Word] == nil {
			panic(fmt.Sprintf("syntax: statement %q of a %s file has no meaning", rule.Word, table.Kind))
		}
	}
	for r.ReadOne(meanings) {
	}
}

// ReadOne gives the next statement its meaning, and reports whether there was one.
func (r *Reader) ReadOne(meanings Meanings) bool {
	if r.stopped {
		return false
	}
	s := r.parser.next()
	if s == nil {
		return false
	}
	r.adopt(s)
	r.parser.table.checkWord(s)
	if s.Rule != nil {
		meanings[s.Rule.Word](s)
	}
	r.finish(s)
	return true
}

// Peek returns the next statement without reading it, or nil.
func (r *Reader) Peek() *Statement {
	if r.stopped {
		return nil
	}
	ahead := r.parser
	ahead.pool = pool{}
	return ahead.next()
}

// adopt makes a statement's problems the reader's own.
func (r *Reader) adopt(s *Statement) {
	s.reader = r
	if s.Failed() {
		r.Report(s.Problem)
	}
}

// finish reports the words and rows of a statement that its meaning left.
func (r *Reader) finish(s *Statement) {
	s.checkEnd()
	if r.stopped || !s.HasRows() {
		return
	}
	for row := range s.Rows() {
		r.Report(strayRow(row))
		return // the rest are the same mistake
	}
}

// Report records a problem. After too many, the rest of the file is not read.
func (r *Reader) Report(problem *Diagnostic) {
	if len(r.problems) < maxProblems {
		r.problems = append(r.problems, problem)
	}
	if len(r.problems) == maxProblems {
		r.Stop()
	}
}

// Stop abandons the rest of the file.
func (r *Reader) Stop() { r.stopped = true }

// Failed reports whether there has been a problem.
func (r *Reader) Failed() bool { return len(r.problems) > 0 }

// Err returns the problems so far, joined, or nil.
func (r *Reader) Err() error { return errors.Join(r.problems...) }
