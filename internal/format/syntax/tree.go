// Package syntax is what all the formats that authors write have in common.
//
// A line-based format has one [Table] of its statements and their options. The parser reads a text
// by that table into a lossless tree of [Statement] values, each with its fields and their places.
// A [Reader] then hands each statement to its meaning, which is the format's own function for it.
// Whatever is wrong on the way, in any format, is a [Diagnostic].
package syntax

import (
	"iter"
	"slices"
	"strings"
)

// Tree is a whole file as statements. Nothing of the text is lost, however wrong it is.
type Tree struct {
	Statements []*Statement // the "halfcell KIND VERSION" line too
	Tail       string       // the blank lines and comments after the last
}

// Parse returns the tree of a text, as Decode returns one. Each statement holds its own problem.
func (t *Table) Parse(file, text string) *Tree {
	tree := &Tree{Statements: slices.Collect(t.Statements(file, text))}
	length := 0
	for _, s := range tree.Statements {
		t.checkWord(s)
		s.checkEnd()
		length += len(s.Above) + len(s.Raw) + len(s.Below)
	}
	tree.Tail = text[length:]
	return tree
}

// String returns the text that the tree was parsed from.
func (t *Tree) String() string {
	var text strings.Builder
	for _, s := range t.Statements {
		text.WriteString(s.Above)
		text.WriteString(s.Raw)
		text.WriteString(s.Below)
	}
	text.WriteString(t.Tail)
	return text.String()
}

// Statements yields a text's statements one at a time, so that a huge file is never in memory as a
// tree. Unknown first words, and words that no field takes, are left for the caller to judge.
func (t *Table) Statements(file, text string) iter.Seq[*Statement] {
	return func(yield func(*Statement) bool) {
		p := parser{table: t, lines: lineScanner{file: file, text: text}}
		for {
			s := p.next()
			if s == nil || !yield(s) {
				return
			}
		}
	}
}

// Skim yields each line of a text that is not a row, with the rule for its first word or nil.
// It reads no fields and allocates nothing, so it cannot tell a line of an action from a statement.
func (t *Table) Skim(file, text string) iter.Seq2[Line, *Rule] {
	return func(yield func(Line, *Rule) bool) {
		lines := lineScanner{file: file, text: text}
		for line := range lines.all() {
			if !line.IsRow() && !yield(line, t.Rule(line.firstWord())) {
				return
			}
		}
	}
}

// Statement parses one statement by itself. It returns nil if the text has only comments.
func (t *Table) Statement(text string) *Statement {
	p := parser{table: t, lines: lineScanner{text: text}}
	return p.next()
}

// parser cuts a text into statements.
type parser struct {
	table   *Table
	lines   lineScanner
	pool    pool
	started bool // the first statement has been read

	passesOver func(Line, *Rule) bool // see Reader.PassOver; may be nil
}

// headerRule is that of the line "halfcell KIND VERSION".
var headerRule = Rule{
	Word: "halfcell",
	Fields: []Field{
		Arg("kind", Word("KIND", "the kind of file")),
		Arg("version", Int("VERSION", "a format version", 1, 1<<30)),
	},
}

// next returns the next statement, or nil at the end.
func (p *parser) next() *Statement {
	text, from := p.lines.text, p.lines.offset
	line, start, ok := p.lines.next()
	for ok && p.passesOver != nil && p.passesOver(line, p.table.Rule(line.firstWord())) {
		p.lines.skipRows()
		line, start, ok = p.lines.next()
	}
	if !ok {
		return nil
	}
	end := p.lines.offset
	s := p.pool.newStatement()
	*s = Statement{Line: line, Above: text[from:start], Raw: text[start:end]}
	p.readLine(s)
	inBlock := s.blockTest()
	if inBlock != nil {
		p.lines.skipWhile(inBlock)
	}
	s.blockEnd = p.lines.offset - end
	s.nextRow = linePlace{offset: s.blockEnd, number: p.lines.number}
	p.lines.skipRows()
	s.Below = text[end:p.lines.offset]
	s.checkAction()
	p.started = true
	return s
}

// readLine finds a statement's rule and reads its fields.
func (p *parser) readLine(s *Statement) {
	s.cursor.line = &s.Line
	s.wordStart, s.cursor.offset = s.cursor.bounds()
	s.Word = s.Text[s.wordStart:s.cursor.offset]
	s.Rule = p.table.Rule(s.Word)
	switch {
	case !p.started && p.table.Version > 0 && s.Word == headerRule.Word:
		s.Rule = &headerRule
	case s.Rule == nil && p.table.Other != nil && !s.IsRow():
		s.Rule = p.table.Other
		s.cursor.offset = s.wordStart
	}
	if s.Rule != nil {
		parseFields(s, &p.pool)
	}
}

// blockTest returns the test for the lines of the statement's action or function, or nil.
func (s *Statement) blockTest() func(Line) bool {
	if s.Rule != nil && s.Rule.Below == Function {
		return func(line Line) bool {
			return line.Indent() > s.Indent() || strings.EqualFold(line.firstWord(), "end")
		}
	}
	// After a problem the colon may not have been reached. The lines are taken all the same, so
	// that they are not blamed as well.
	hasAction := s.Has(ActionField) || s.Failed() && s.Field(ActionField) != nil
	if hasAction || s.Rule != nil && s.Rule.Below == Indented {
		return func(line Line) bool { return line.Indent() > s.Indent() }
	}
	return nil
}

// checkAction checks that something follows a colon.
func (s *Statement) checkAction() {
	if !s.Has(ActionField) {
		return
	}
	action := s.Get(ActionField)
	if action.Word() == "" && s.blockEnd == 0 {
		s.failAt(s.Glyph(action.start), Missing, "an instruction is missing after the colon")
	}
}

// checkWord checks that the statement's first word is one of the table's.
func (t *Table) checkWord(s *Statement) {
	if s.Rule == nil {
		s.FailUnknown(t.Words())
	}
}

// FailUnknown records that the statement's first word is none of those known.
func (s *Statement) FailUnknown(known []string) {
	if s.IsRow() {
		s.Report(strayRow(s.Line))
		return
	}
	s.Fail(UnknownStatement, "unknown key %s", Quote(s.Word)).Offer(s.Word, known)
}

// checkEnd checks that no word is left on the line.
func (s *Statement) checkEnd() {
	if s.cursor.More() {
		s.failAt(s.cursor.nextSpan(), Unexpected, "%s is not expected here", Quote(s.cursor.Peek()))
	}
}

func strayRow(row Line) *Diagnostic {
	problem := row.Whole().Errorf(Misplaced, "this row of art belongs to nothing")
	return problem.Advise("is the height in the size too small, or another line among the rows?")
}
