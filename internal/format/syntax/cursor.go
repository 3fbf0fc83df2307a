package syntax

import (
	"slices"
	"strings"
	"unicode"
)

// Cursor reads the words of a line from left to right. Spaces part the words, a colon that ends
// a word is a word of its own, and a word that starts with '#' starts a comment.
//
// The parser reads each statement's fields with one. A format whose lines no table can describe,
// such as the corners of a face in an .obj file, carries on from there with Statement.Rest.
type Cursor struct {
	line   *Line
	offset int // after the last word read

	spare []Token // empty; room for what Read takes

	// The word that was found last, which is mostly asked for again before it is taken.
	found struct{ from, start, end int }
}

// bounds returns the offsets of the next word, which are equal at the end of the line.
func (c *Cursor) bounds() (start, end int) {
	start, end = c.rawBounds()
	if end-start > 1 && c.line.Text[end-1] == ':' {
		end--
	}
	return start, end
}

// rawBounds is bounds for a word that keeps a final colon.
func (c *Cursor) rawBounds() (start, end int) {
	found := &c.found
	if found.from != c.offset || found.end == 0 {
		found.from = c.offset
		found.start = skip(c.line.Text, c.offset, true)
		found.end = skip(c.line.Text, found.start, false)
	}
	return found.start, found.end
}

// skip returns the offset after the run of spaces, or else of other characters, at an offset.
func skip(text string, offset int, spaces bool) int {
	for i, r := range text[offset:] {
		isPlain := ' ' < r && r <= '~' // by far the commonest, and quick to tell
		if (!isPlain && unicode.IsSpace(r)) != spaces {
			return offset + i
		}
	}
	return len(text)
}

// firstWord returns the word that a line starts with.
func (l *Line) firstWord() string { return (&Cursor{line: l}).Peek() }

// Peek returns the next word without taking it, or "" at a comment or the end of the line.
func (c *Cursor) Peek() string {
	start, end := c.bounds()
	if start == end || c.line.Text[start] == '#' {
		return ""
	}
	return c.line.Text[start:end]
}

// More reports whether there is another word, and no problem so far.
func (c *Cursor) More() bool { return !c.line.Failed() && c.Peek() != "" }

// Read takes the words of one type. If they are missing or wrong the line has a problem, and the
// value is a harmless one.
func (c *Cursor) Read(t Type) Value {
	tokens := c.spare
	for range t.count {
		tokens = append(tokens, c.token(&t, nil))
	}
	c.spare = tokens[len(tokens):]
	return Value{Tokens: slices.Clip(tokens), line: c.line, given: true}
}

// token takes one word of a type. A word that must be there may start with '#', as a colour
// does. A condition ends where one of the stops, which are clauses, starts.
func (c *Cursor) token(t *Type, stops []Field) Token {
	start, end := c.extent(t.Kind, stops)
	c.offset = end
	token := Token{Text: c.line.Text[start:end], start: int32(start)}

	var problem *Diagnostic
	token.amount, problem = t.convert(token.Text)
	if token.Text == "" && t.What != "" {
		problem = Span{}.Errorf(Missing, "%s is missing here", t.What)
	}
	if problem == nil && t.Check != nil {
		problem = t.Check(token.Text)
	}
	if problem != nil {
		token.Invalid = true
		problem.Span = c.line.Span(start, end)
		c.line.Report(problem)
	}
	return token
}

// extent returns the offsets of the next token of a kind.
func (c *Cursor) extent(kind Kind, stops []Field) (start, end int) {
	start, end = c.bounds()
	switch kind {
	case RawWordKind:
		return c.rawBounds()
	case QuotedKind:
		return start, endOfQuoted(c.line.Text, start)
	case ScriptWordKind:
		length, _ := MeasureScriptWord(c.line.Text[start:])
		return start, max(end, start+length)
	case TextKind:
		return start, len(c.line.Text)
	case ActionKind:
		if c.Peek() == "" {
			return c.offset, c.offset
		}
		return start, len(c.line.Text)
	case ConditionKind:
		return start, max(start, c.endOfCondition(stops))
	}
	return start, end
}

// endOfCondition returns the offset after the last word before a stop, a lone '#' or the end.
// Nothing is a stop inside an expression, unless its parentheses are never closed.
func (c *Cursor) endOfCondition(stops []Field) int {
	ahead := *c
	measured := 0 // no part of the line is measured twice
	for {
		start, end := ahead.bounds()
		word := c.line.Text[start:end]
		if word == "" || word == "#" || startsOneOf(stops, word) {
			return ahead.offset
		}
		ahead.offset = end
		if start < measured || !strings.HasPrefix(word, "(") && !strings.Contains(word, "[(") {
			continue
		}
		length, open := MeasureScriptWord(c.line.Text[start:])
		measured = start + length
		if open == 0 {
			ahead.offset = max(end, len(strings.TrimSuffix(c.line.Text[:measured], ":")))
		}
	}
}

// startsOneOf reports whether a word is the keyword of one of the clauses.
func startsOneOf(clauses []Field, word string) bool {
	for i := range clauses {
		if clauses[i].Keyword == word {
			return true
		}
	}
	return false
}

// nextSpan returns the place of the next word.
func (c *Cursor) nextSpan() Span { return c.line.Span(c.bounds()) }
