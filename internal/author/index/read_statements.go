package index

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
)

// This file reads the formats that are made of statements.

func (r *reader) readStatements(table *syntax.Table, text string) {
	var section *Word // the state, animation or the like that the lines belong to
	for st := range table.Statements(r.Path, text) {
		name := r.readStatement(st)
		if name != nil && slices.Contains([]Kind{State, Animation, Talk, Pattern, Test}, name.Wants[0]) {
			section = name
		}
		if section != nil {
			section.End = st.LastLine()
		}
	}
	r.readComments(text)
	if r.is(Level) { // a key or a generator can give it the start too
		r.define(r.imply(level.Start, cmp.Or(r.start, r.self.At), Place))
	}
	if r.is(Actor) && r.subject == nil {
		r.subject = r.imply(r.self.Text, cmp.Or(r.kindWord, r.self).At, Sprite)
		r.subject.spelling = "sprite %s"
	}
}

// readComments finds the lines that are nothing but a comment.
func (r *reader) readComments(text string) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if strings.HasPrefix(strings.TrimSpace(line), "#") {
			r.add(CommentClass, without(r.lineOf(line, number), unicode.IsSpace))
		}
	}
}

// statementReader reads one statement.
type statementReader struct {
	*reader
	*syntax.Statement
	name   *Word          // of what it defines, or nil
	owners map[Kind]*Word // the last word that it has had of each kind
	parts  []*Word        // its words that name a part of something

	columns []*column // of a table
}

// readStatement returns the name that the statement defines, or nil.
func (r *reader) readStatement(st *syntax.Statement) *Word {
	switch {
	case st.IsRow():
		return nil
	case st.Rule == nil:
		r.add(UnreadClass, without(r.lineOf(st.Text, st.Number), unicode.IsSpace))
		return nil
	case st.Field("code") != nil:
		r.readCode(st.Code())
		return nil
	}
	s := statementReader{reader: r, Statement: st}
	if st.Rule.Word != "" {
		r.add(KeywordClass, syntax.Name{Text: st.Word, At: st.At()})
	}
	for word := range st.Words() {
		s.readWord(word)
	}
	s.readTrailer()
	s.readBlock()
	for _, part := range s.parts {
		part.owner = s.owners[ownerKinds[part.Wants[0]]]
	}
	s.addImplied()
	return s.name
}

func (s *statementReader) readWord(word syntax.FieldWord) {
	if word.Type == nil {
		s.readKeyword(word)
		return
	}
	switch word.Type.Kind {
	case syntax.WordKind:
		s.readLabelled(word)
	case syntax.KeyKind:
		s.refer(word.Name, Text)
	case syntax.ChoiceKind, syntax.RawWordKind:
		s.add(ValueClass, word.Name)
	case syntax.ColorKind:
		s.addColor(word.Name)
	case syntax.ConditionKind:
		s.readCondition(word.Name)
	case syntax.ActionKind: // with the lines below it
	case syntax.ScriptWordKind:
		s.readCell(word.Name)
	case syntax.TextKind, syntax.QuotedKind:
		s.readText(word)
	default:
		s.add(NumberClass, word.Name)
	}
}

func (s *statementReader) readKeyword(word syntax.FieldWord) {
	if word.Field.Repeats && s.isTest() {
		s.owners = nil // each fact stands alone
	}
	switch {
	case word.Field.Role == syntax.OptionRole:
		s.add(OptionClass, word.Name)
	case unicode.IsLetter(rune(word.Text[0])):
		s.add(KeywordClass, word.Name)
	default:
		s.add(OperatorClass, word.Name)
	}
}

func (s *statementReader) readText(word syntax.FieldWord) {
	switch {
	case word.Type.Label == "VALUES":
		from := len(s.Text) - len(word.Text)
		cells := rules.Cells(&s.Line, from)
		s.readCells(cells)
		s.readCommentAfter(cells, &s.Line, from)
	case s.Word == "test" && strings.HasPrefix(word.Text, `"`):
		s.defineName(unquoted(word.Name), Test)
		s.name.Sign = `"`
	default:
		s.add(StringClass, word.Name)
	}
}

// readLabelled reads a word that may be a name, as the label of its type says.
func (s *statementReader) readLabelled(word syntax.FieldWord) {
	label := word.Type.Label
	defined := definedKinds[s.Rule.Word]
	switch {
	case s.Rule.Word == "halfcell":
		s.kindWord = s.add(KeywordClass, word.Name)
	case label == "NAME" && defined != "":
		s.defineName(word.Name, defined)
	case label == "GROUP" && word.Field.Name == "group" && s.Rule.Word != "on":
		s.defineName(word.Name, Group)
	case label == "OTHER":
		s.refer(word.Name, defined)
	case label == "COLUMN":
		s.defineInTable(word.Name, Column)
	case label == "VALUE" && !s.isTest() && !strings.HasPrefix(word.Text, "$"):
		s.refer(word.Name, Counter)
	case label == "VALUE", label == "VAR" && strings.HasPrefix(word.Text, "$"):
		s.readCell(word.Name)
	case label == "FILE":
		s.replays = append(s.replays, s.add(StringClass, word.Name).Text)
	case label == "ARRAY":
		s.readShared(word.Name, "")
	case labelledKinds[label] != nil:
		s.readReference(word.Name, labelledKinds[label])
	case syntax.IsNumber(word.Text):
		s.add(NumberClass, word.Name)
	default:
		s.add(ValueClass, word.Name)
	}
}

func (s *statementReader) defineName(written syntax.Name, kind Kind) {
	s.name = s.refer(written, kind)
	s.name.End = s.LastLine()
	s.define(s.name)
}

func (s *statementReader) defineInTable(written syntax.Name, kind Kind) {
	w := s.refer(written, kind)
	w.owner = s.name
	s.define(w)
}

// ownerKinds holds the kind of thing that each kind is a part of, for those that others can refer to.
var ownerKinds = map[Kind]Kind{
	Animation: Sprite, Box: Sprite, State: Actor, Variable: Actor, Place: Level, Column: Table, Row: Table,
}

func (s *statementReader) readReference(written syntax.Name, kinds []Kind) {
	w := s.refer(written, kinds...)
	kind := kinds[0]
	switch {
	case kind == Program:
		dropExtension(w)
	case kind == Sprite && s.Rule.Word == "sprite" && s.is(Actor):
		s.subject = w
	case ownerKinds[kind] != "" && s.isTest():
		w.owner = s.owners[ownerKinds[kind]]
	case ownerKinds[kind] != "":
		s.parts = append(s.parts, w) // its owner may come later in the line
	}
	if s.owners == nil {
		s.owners = map[Kind]*Word{}
	}
	s.owners[kind] = w
}

// readTrailer reads what no field has taken: a comment, or what follows a mistake.
func (s *statementReader) readTrailer() {
	_, rest := cut(s.lineOf(s.Text, s.Number), len(s.Text)-len(s.Trailer()))
	rest = without(rest, unicode.IsSpace)
	switch {
	case strings.HasPrefix(rest.Text, "#"):
		s.add(CommentClass, rest)
	case s.is(Mesh): // its table leaves the corners of a face to its meaning
		s.add(NumberClass, rest)
	default:
		s.add(UnreadClass, rest)
	}
}

// readBlock reads the statement's action, or else the cells below it.
func (s *statementReader) readBlock() {
	if s.Has(syntax.ActionField) {
		s.readAction(s.Action())
		return
	}
	if s.Rule.Below != syntax.Indented { // a mistake has kept the colon from being reached
		var code syntax.Snippet
		for line := range s.Block() {
			code = append(code, s.lineOf(line.Text, line.Number))
		}
		s.readAction(code)
		return
	}
	for line := range s.Block() {
		cells := rules.Cells(&line, 0)
		if s.name.Wants[0] == Table && len(cells) > 0 {
			s.defineInTable(cells[0], Row)
			s.define(s.imply(strings.ToLower(s.name.Text+"."+cells[0].Text), cells[0].At, Text))
			s.readRow(cells[1:])
		} else {
			s.readCells(cells)
		}
		s.readCommentAfter(cells, &line, 0)
	}
}

// readRow reads the cells of a row of a table, after its name.
func (s *statementReader) readRow(cells []syntax.Name) {
	for i, cell := range cells {
		if i == len(s.columns) {
			s.columns = append(s.columns, &column{})
		}
		s.readCell(cell)
		last := s.words[len(s.words)-1]
		if last.isLoose && strings.HasPrefix(cell.Text, "@") {
			last.column = s.columns[i]
			last.column.names = append(last.column.names, last)
		}
	}
}

// addImplied adds the names that a statement uses without writing them.
func (s *statementReader) addImplied() {
	counter, sprite := s.owners[Counter], s.owners[Sprite]
	switch {
	case s.key == pack.RulesFile && s.Word == "item":
		s.imply(itemKey+counter.Text, counter.At, Text)
	case s.key == pack.RulesFile && s.Word == "hud" && counter != nil:
		s.imply("full", sprite.At, Animation).owner = sprite
		s.imply("empty", sprite.At, Animation).owner = sprite
	case s.is(Level) && s.Word == level.Start:
		s.start = s.At()
	case s.is(Sprite) && s.Word == "part" && !s.Has("anim"):
		s.followers = append(s.followers, sprite)
	}
}
