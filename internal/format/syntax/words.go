package syntax

import (
	"iter"
	"unicode/utf8"
)

// FieldWord is a word of a statement, with the part that it plays there.
type FieldWord struct {
	Name         // as it is written, with its place
	Field *Field // the field that it is in
	Type  *Type  // nil for the keyword of an option or a clause
}

// Words yields the words of the statement's fields from left to right, even those that are wrong.
// A run of text or of DUHASM is one word, and a word that is missing has no Text.
func (s *Statement) Words() iter.Seq[FieldWord] {
	return func(yield func(FieldWord) bool) {
		offset, col := 0, 1
		wordAt := func(start int, text string, field *Field, t *Type) FieldWord {
			start = max(start, offset)
			col += utf8.RuneCountInString(s.Text[offset:start])
			offset = start
			at := Span{File: s.File, Line: s.Number, Col: col, EndCol: col + utf8.RuneCountInString(text)}
			return FieldWord{Name: Name{Text: text, At: at}, Field: field, Type: t}
		}
		for _, value := range s.Values {
			field := value.Field
			if field.Keyword != "" && !yield(wordAt(value.start, field.Keyword, field, nil)) {
				return
			}
			for token, t := range value.typedTokens() {
				if !yield(wordAt(int(token.start), token.Text, field, t)) {
					return
				}
			}
		}
	}
}

// typedTokens yields each token of a value with the type that it was read as.
func (v Value) typedTokens() iter.Seq2[Token, *Type] {
	return func(yield func(Token, *Type) bool) {
		rest := v.Tokens
		for i := 0; len(rest) > 0; i++ {
			t := &v.Field.Types[i%len(v.Field.Types)]
			if t.If != nil && (rest[0].Text == "" || !t.If(rest[0].Text)) {
				continue
			}
			taken := min(t.count, len(rest))
			for _, token := range rest[:taken] {
				if !yield(token, t) {
					return
				}
			}
			rest = rest[taken:]
		}
	}
}
