package syntax

import "slices"

// This file matches the words of a line to the fields of its rule.

// maxTokens bounds the memory that one statement can take.
const maxTokens = 1_000_000

// fieldParser reads the fields of one statement. It carries on after a word of the wrong type, so
// that an editor can show the line as it is.
type fieldParser struct {
	*Statement
	stops  []Field // the clauses that are still to come
	tokens []Token // of all its values
}

// pool is spare room for statements. Those of a file share a few large arrays of tokens and values,
// which is much quicker than making small ones for each.
type pool struct {
	tokens []Token // empty
	values []Value // empty
	size   int     // of the last arrays made

	reused *reusedRoom // if set, each statement takes the place of the one before
}

// reusedRoom is enough for a usual statement.
type reusedRoom struct {
	statement Statement
	tokens    [usualRoom]Token
	values    [usualRoom / 2]Value
}

// The lengths of a pool's arrays of tokens. Those of values are half as long.
const leastRoom, usualRoom, mostRoom = 8, 16, 64

// newStatement returns room for a statement, which the caller overwrites.
func (p *pool) newStatement() *Statement {
	if p.reused == nil {
		return new(Statement)
	}
	p.tokens = p.reused.tokens[:0]
	p.values = p.reused.values[:0]
	return &p.reused.statement
}

func (p *pool) refill() {
	if cap(p.tokens) >= leastRoom && cap(p.values) >= leastRoom/2 {
		return
	}
	p.size = min(max(2*p.size, leastRoom), mostRoom)
	if cap(p.tokens) < leastRoom {
		p.tokens = make([]Token, 0, p.size)
	}
	if cap(p.values) < leastRoom/2 {
		p.values = make([]Value, 0, p.size/2)
	}
}

func parseFields(s *Statement, spare *pool) {
	p := fieldParser{Statement: s, stops: s.Rule.clauses()}
	spare.refill()
	p.tokens = spare.tokens
	s.Values = spare.values

	p.arguments(s.Rule.Fields)
	p.options()
	p.clauses()

	spare.tokens = p.tokens[len(p.tokens):]
	spare.values = s.Values[len(s.Values):]
	s.Values = slices.Clip(s.Values)
	if spare.reused != nil { // no other statement will take what is left
		s.cursor.spare = spare.tokens
	}
}

// comes reports whether the next word passes a test, and does not start a clause.
func (p *fieldParser) comes(test WordTest) bool {
	word := p.cursor.Peek()
	return word != "" && !startsOneOf(p.stops, word) && test(word) && p.hasRoom()
}

func (p *fieldParser) hasRoom() bool {
	if len(p.tokens)+len(p.Values) < maxTokens {
		return true
	}
	p.failAt(p.cursor.nextSpan(), OverLimit, "the line is past the limit of %d words", maxTokens)
	return false
}

func (p *fieldParser) arguments(fields []Field) {
	lastWasThere := false
	for i := range fields {
		field := &fields[i]
		if field.Role != ArgumentRole || field.Instead && lastWasThere {
			continue
		}
		lastWasThere = field.If == nil || p.comes(field.If)
		if !lastWasThere {
			continue
		}
		start, _ := p.cursor.bounds()
		value := p.read(field, start)
		if field.Cases != nil {
			p.caseFields = field.Cases[value.Int()].Fields
			p.arguments(p.caseFields)
		}
	}
}

func (p *fieldParser) options() {
	mayBeOption := func(f Field) bool { return f.Role == OptionRole || f.Cases != nil }
	if !p.comes(AnyWord) || !slices.ContainsFunc(p.Rule.Fields, mayBeOption) {
		return
	}
	for p.comes(AnyWord) {
		word := p.cursor.Peek()
		field := p.findOption(word)
		if field == nil {
			problem := p.failAt(p.cursor.nextSpan(), UnknownOption, "unknown option %s", Quote(word))
			problem.Offer(word, p.OptionWords())
			return
		}
		p.readWithKeyword(field)
	}
}

func (s *Statement) findOption(keyword string) *Field {
	for _, fields := range [...][]Field{s.caseFields, s.Rule.Fields} {
		for i := range fields {
			if fields[i].Role == OptionRole && fields[i].Keyword == keyword {
				return &fields[i]
			}
		}
	}
	return nil
}

// OptionWords returns the keywords of the options that the statement can take, sorted.
func (s *Statement) OptionWords() []string {
	var words []string
	for _, field := range slices.Concat(s.Rule.Fields, s.caseFields) {
		if field.Role == OptionRole {
			words = append(words, field.Keyword)
		}
	}
	slices.Sort(words)
	return words
}

func (p *fieldParser) clauses() {
	for len(p.stops) > 0 {
		field := &p.stops[0]
		p.stops = p.stops[1:]
		if p.cursor.Peek() == field.Keyword {
			p.readWithKeyword(field)
		} else if field.IfMissing != "" {
			p.FailLast(Missing, "%s", field.IfMissing)
		}
	}
}

func (p *fieldParser) readWithKeyword(field *Field) {
	start, end := p.cursor.bounds()
	p.cursor.offset = end
	p.read(field, start)
}

// read takes the words of a field that starts at the given offset, and adds its value.
func (p *fieldParser) read(field *Field, start int) Value {
	first := len(p.tokens)
	p.readTypes(field)
	for field.While != nil && !p.Failed() && p.comes(field.While) {
		p.readTypes(field)
	}
	tokens := slices.Clip(p.tokens[first:])
	value := Value{Field: field, Tokens: tokens, line: &p.Line, start: start, given: true}
	p.Values = append(p.Values, value)
	return value
}

func (p *fieldParser) readTypes(field *Field) {
	for i := range field.Types {
		t := &field.Types[i]
		if t.If != nil && !p.comes(t.If) {
			continue
		}
		for range t.count {
			p.tokens = append(p.tokens, p.cursor.token(t, p.stops))
		}
	}
}

// Read returns the value that the field would have if it were given the words of a text.
func (f *Field) Read(text string) Value {
	s := &Statement{Line: Line{Text: text}}
	s.cursor.line = &s.Line
	p := fieldParser{Statement: s}
	return p.read(f, 0)
}
