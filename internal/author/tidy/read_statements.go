package tidy

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// readStatements reads a file by the language's table.
func (lang language) readStatements(name, text string) ([]*line, error) {
	err := problemsOf(lang.table, name, text)
	if err != nil {
		return nil, err
	}
	r := &reader{}
	tree := lang.table.Parse(name, text)
	sectionDepth := 0 // of a statement in the current section
	for _, st := range tree.Statements {
		r.addComments(st.Above)
		depth := sectionDepth
		startsSection := slices.Contains(lang.sections, st.Word)
		if startsSection || st.Rule.Word == "USE" {
			depth = 0
		}
		head := r.addStatement(st, depth)
		if st.Rule == lang.table.Other {
			head.groupedFrom = 1
		}
		if startsSection {
			head.opens = true
			sectionDepth = 1
		}
	}
	r.addComments(tree.Tail)
	return r.lines, r.err
}

// problemsOf returns those that a file has by its table alone, whatever its words refer to.
func problemsOf(table *syntax.Table, name, text string) error {
	takeRows := func(st *syntax.Statement) {
		if st.Rule.Below == syntax.Rows {
			for range st.TakeRows(len(slices.Collect(st.Rows()))) {
			}
		}
	}
	meanings := syntax.Meanings{"": takeRows} // that is the word of the table's Other
	for _, rule := range table.Rules {
		meanings[rule.Word] = takeRows
	}
	statements := table.NewReader(name, text).ReuseMemory()
	statements.Read(meanings)
	return statements.Err()
}

// addComments adds lines that are blank or comments.
func (r *reader) addComments(text string) {
	for source := range strings.Lines(text) {
		r.lines = append(r.lines, newLine(strings.TrimSuffix(source, "\n"), nil))
	}
}

// addStatement adds a statement with all that is below it, and returns its first line.
func (r *reader) addStatement(st *syntax.Statement, depth int) *line {
	if isDeclaration(st.Rule) {
		return r.addDeclaration(st, depth)
	}
	head, action := r.addHead(st)
	head.depth = depth
	switch {
	case st.Rule.Below == syntax.Rows:
		for source := range strings.Lines(st.Below) {
			r.lines = append(r.lines, &line{kind: artLine, source: strings.TrimRight(source, "\r\n")})
		}
	case st.Rule.Below == syntax.Indented:
		r.addValues(st, head)
	case st.Has(syntax.ActionField):
		code := script{reader: r, depth: depth + 1}
		if action < len(head.words) {
			code.follow(head, action, &st.Line)
		}
		r.addBelow(st, head, code.addLine)
		code.finish()
	}
	return head
}

// isDeclaration reports whether a rule is that of a line which is DUHASM from its first word on.
func isDeclaration(rule *syntax.Rule) bool {
	return len(rule.Fields) == 1 && rule.Fields[0].Name == "code"
}

func (r *reader) addDeclaration(st *syntax.Statement, depth int) *line {
	code := script{reader: r, depth: depth}
	head := code.addLine(st.Line)
	r.addBelow(st, head, func(source syntax.Line) *line {
		isAfterEnd := len(code.open) == 0
		l := code.addLine(source)
		if isAfterEnd && l.kind == codeLine {
			problem := source.Whole().Errorf(syntax.Misplaced, "this line is indented under a function that has ended")
			r.fail(problem)
		}
		return l
	})
	code.finish()
	return head
}

// addValues adds the lines under an array or a table.
func (r *reader) addValues(st *syntax.Statement, head *line) {
	isTable := st.Field("columns") != nil
	head.groupedFrom = 1 + slices.IndexFunc(head.words, func(w word) bool { return w.text == "=" })
	r.addBelow(st, head, func(source syntax.Line) *line {
		pieces, _ := r.scriptPieces(&source, source.Text, valueMarks)
		row := newLine(source.Text, pieces)
		row.groupedFrom = 1
		if isTable && row.kind == codeLine {
			head.tableRows++
		}
		r.lines = append(r.lines, row)
		return row
	})
}

// addBelow adds the lines of a statement's block with a function, and the comments among them. Each stays deeper
// than the statement, since that is what makes it a part of it. Only a function's END need not.
func (r *reader) addBelow(st *syntax.Statement, head *line, add func(syntax.Line) *line) {
	below := slices.Collect(strings.Lines(st.Below))
	taken := 0
	for source := range st.Block() {
		index := source.Number - st.Number - 1
		r.addComments(strings.Join(below[taken:index], ""))
		taken = index + 1
		l := add(source)
		isEnd := st.Rule.Below == syntax.Function && l.kind == codeLine && l.words[0].text == "END"
		if !isEnd {
			l.leastDepth = head.depth + 1
			l.depth = max(l.depth, l.leastDepth)
		}
		head.opens = true
	}
}

// addHead adds a statement's own line. It also returns the index of the word after the colon of its action.
func (r *reader) addHead(st *syntax.Statement) (head *line, action int) {
	var pieces []string
	if st.Rule.Word != "" {
		pieces = append(pieces, st.Word)
	}
	colon := -1      // its index among the pieces
	canTouch := true // a colon straight after the last piece would not be taken for a part of it
	for w := range st.Words() {
		if w.Type == nil && w.Field.Name == syntax.ActionField {
			colon = len(pieces)
		}
		if colon < 0 {
			canTouch = w.Type == nil || !slices.Contains(kindsThatTakeColons, w.Type.Kind)
		}
		pieces = append(pieces, r.piecesOf(st, w)...)
	}
	head = newLine(st.Text, pieces)
	r.lines = append(r.lines, head)
	if colon < 0 {
		return head, len(head.words)
	}
	upToColon := newLine(st.Text, pieces[:colon+1]).words
	action = len(upToColon)
	if head.words[action-1] != upToColon[action-1] { // the action starts with a second colon, and no instruction
		return head, len(head.words)
	}
	if canTouch && head.words[action-1].text == ":" {
		head.words[action-2].text += ":"
		head.words = slices.Delete(head.words, action-1, action)
		action--
	}
	return head, action
}

var kindsThatTakeColons = []syntax.Kind{syntax.RawWordKind, syntax.QuotedKind, syntax.ScriptWordKind}

// piecesOf cuts up a word of a statement that is a run of DUHASM or of values. Any other is one piece, or none.
func (r *reader) piecesOf(st *syntax.Statement, w syntax.FieldWord) []string {
	var pieces []string
	var comment string
	switch {
	case w.Text == "":
	case w.Type == nil:
		pieces = []string{w.Text}
	case w.Type.Kind == syntax.ActionKind:
		pieces, _ = r.scriptPieces(&st.Line, w.Text, scriptMarks)
	case w.Type.Kind == syntax.ConditionKind:
		pieces, comment = r.scriptPieces(&st.Line, w.Text, scriptMarks)
		if comment != "" { // the statement may go on after it
			pieces = append(pieces, comment)
		}
	case w.Type.Kind == syntax.TextKind && w.Type.Label != "TEXT":
		pieces, _ = r.scriptPieces(&st.Line, w.Text, valueMarks)
	default:
		pieces = []string{w.Text}
	}
	return pieces
}
