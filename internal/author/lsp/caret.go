package lsp

import (
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file finds what the grammar makes of a place in a file.

// slot is the part that a place plays in its statement.
type slot struct {
	table     *syntax.Table
	statement *syntax.Statement // nil if the file has no statements, or none is there
	isFirst   bool              // the statement is the first of its file
	isKeyword bool              // the place is in its first word
	word      *syntax.FieldWord // the word of a field that the place is in, or nil
	code      *syntax.Name      // the line of DUHASM that the place is in, or nil; a guard is none
}

// touches reports whether a place is in a span, or just after it.
func touches(place, span syntax.Span) bool {
	return place.Line == span.Line && span.Col <= place.Col && place.Col <= span.EndCol
}

// slotAt returns the slot of a place in the text of the file with a key.
func slotAt(table *syntax.Table, key string, t *text, place syntax.Span) slot {
	found := slot{table: table, isFirst: true}
	if path.Ext(key) == ".duhasm" {
		line := syntax.Line{Number: place.Line, Text: t.line(place.Line)}
		found.code = &syntax.Name{Text: line.Text, At: line.Whole()}
	}
	if table == nil {
		return found
	}
	for st := range table.Statements("", syntax.Decode([]byte(t.content))) {
		if st.Number > place.Line {
			break
		}
		if st.LastLine() >= place.Line {
			found.enter(st, place)
			break
		}
		found.isFirst = false
	}
	return found
}

// enter fills in a slot whose place is in a statement.
func (s *slot) enter(st *syntax.Statement, place syntax.Span) {
	s.statement = st
	s.isKeyword = touches(place, st.At()) && !st.IsRow()
	for word := range st.Words() {
		if word.Text != "" && touches(place, word.At) && (s.word == nil || place.Col < word.At.EndCol) {
			s.word = &word
		}
	}
	for _, line := range codeOf(st) {
		if line.At.Line == place.Line && line.At.Col <= place.Col {
			s.code = &line
		}
	}
}

// codeOf returns the lines of a statement that are DUHASM instructions.
func codeOf(st *syntax.Statement) syntax.Snippet {
	switch {
	case st.Rule == nil || st.Rule.Below == syntax.Indented:
		return nil
	case st.Field("code") != nil:
		return st.Code()
	case st.Has(syntax.ActionField):
		return st.Action()
	}
	return st.Code()[1:] // a mistake has kept the colon from being reached
}

// instruction returns the first word of the slot's line of DUHASM, in capitals, or "".
func (s *slot) instruction() string {
	if s.code == nil {
		return ""
	}
	words := strings.Fields(s.code.Text + " ;")
	return strings.ToUpper(words[0])
}

// startsCode reports whether a word, at a place, is the first of the slot's line of DUHASM.
func (s *slot) startsCode(word syntax.Span) bool {
	if s.code == nil {
		return false
	}
	before := []rune(s.code.Text)[:max(word.Col-s.code.At.Col, 0)]
	return strings.TrimSpace(string(before)) == ""
}

// keywordFields returns the options and clauses that a statement has in its grammar, with those of its case.
func keywordFields(st *syntax.Statement) []syntax.Field {
	fields := slices.Clone(st.Rule.Fields)
	for _, value := range st.Values {
		if value.Field.Cases != nil && value.Valid() {
			fields = append(fields, value.Field.Cases[value.Int()].Fields...)
		}
	}
	return slices.DeleteFunc(fields, func(f syntax.Field) bool { return f.Keyword == "" })
}
