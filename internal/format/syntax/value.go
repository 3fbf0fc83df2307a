package syntax

import (
	"iter"
	"strings"
	"time"

	"github.com/halfcell/halfcell/grid"
	"golang.org/x/text/unicode/norm"
)

// Token is one word of a statement, or one run of text or DUHASM.
type Token struct {
	Text    string
	Invalid bool  // it is missing, or is not of its type
	start   int32 // its byte offset in the line
	amount  amount
}

// Value is a field as one statement has it.
//
// Its methods give the tokens as what their type says that they are. They never fail: a word that
// is wrong reads as a harmless value, and a field that is left out as its default or as zero.
type Value struct {
	Field  *Field
	Tokens []Token // without the keyword

	line  *Line
	start int  // the offset of its keyword or first token
	given bool // the statement has it
}

// Name is a word that refers to something, with the place to blame if there is no such thing.
type Name struct {
	Text string
	At   Span
}

// Snippet is DUHASM set inside another file: its lines, each with its place. Nil is no code.
type Snippet []Name

// Given reports whether the author wrote the field.
func (v Value) Given() bool { return v.given }

// Valid reports whether each of its words is of its type.
func (v Value) Valid() bool {
	for _, token := range v.Tokens {
		if token.Invalid {
			return false
		}
	}
	return true
}

// Len returns the number of its tokens.
func (v Value) Len() int { return len(v.Tokens) }

// From returns the value less its first n tokens, so that the other methods read the later ones.
func (v Value) From(n int) Value {
	v.Tokens = v.Tokens[min(n, len(v.Tokens)):]
	return v
}

// Each yields a repeated value a group of n tokens at a time.
func (v Value) Each(n int) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for i := 0; i < v.Len(); i += n {
			if !yield(v.From(i)) {
				return
			}
		}
	}
}

func (v Value) token(i int) Token {
	if i >= len(v.Tokens) {
		return Token{start: int32(v.start)}
	}
	return v.Tokens[i]
}

// Span returns the place of its first token. That of a field that was left out is the place of
// the statement's first word, with no length.
func (v Value) Span() Span {
	if !v.given {
		return v.line.Span(v.start, v.start)
	}
	first := v.token(0)
	return v.line.Span(int(first.start), int(first.start)+len(first.Text))
}

// Fail records a problem with its first token, and returns that for more to be said of it.
func (v Value) Fail(code Code, format string, args ...any) *Diagnostic {
	problem := v.Span().Errorf(code, format, args...)
	v.line.Report(problem)
	return problem
}

// Report records a problem with its line.
func (v Value) Report(problem *Diagnostic) { v.line.Report(problem) }

// KeywordSpan returns the place of the word that starts an option or a clause that is given.
func (v Value) KeywordSpan() Span { return v.line.Span(v.start, v.start+len(v.Field.Keyword)) }

// Word returns its first token as it is written.
func (v Value) Word() string { return v.token(0).Text }

// String returns all its tokens, with a space between each.
func (v Value) String() string {
	words := make([]string, len(v.Tokens))
	for i, token := range v.Tokens {
		words[i] = token.Text
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

// Name returns its first token as a reference, or the zero Name if there is no good one.
func (v Value) Name() Name {
	if v.Len() == 0 || v.Tokens[0].Invalid {
		return Name{}
	}
	return Name{Text: norm.NFC.String(v.Word()), At: v.Span()} // the names of files are in NFC too
}

// Int returns an Int, or the index of a Choice or of a Switch's case.
func (v Value) Int() int { return int(v.token(0).amount) }

// Fixed returns a Number.
func (v Value) Fixed() grid.Fixed { return grid.Fixed(v.token(0).amount) }

// Vec returns two Numbers.
func (v Value) Vec() grid.Vec { return grid.Vec{X: v.Fixed(), Y: v.From(1).Fixed()} }

// Point returns two Ints.
func (v Value) Point() grid.Point { return grid.Pt(v.Int(), v.From(1).Int()) }

// Extent returns an Extent.
func (v Value) Extent() grid.Vec { return v.token(0).amount.size() }

// Size returns a Size.
func (v Value) Size() grid.Point {
	extent := v.Extent()
	return grid.Pt(extent.X.Ceil(), extent.Y.Ceil())
}

// Color returns a Color, or grid.None for a field that is left out and has no default.
func (v Value) Color() grid.Color { return grid.Color(v.token(0).amount) }

// Duration returns a Duration.
func (v Value) Duration() time.Duration { return time.Duration(v.token(0).amount) }

// Ticks returns a Duration as the nearest number of ticks, at least 1. One that is left out is 0.
func (v Value) Ticks() int {
	if v.Len() == 0 {
		return 0
	}
	return max(1, grid.Ticks(v.Duration()))
}

// Among returns the index of a Word in a list that no table can know, such as a pack's actions.
// If it is not there, the line has a problem that calls it what, and the index is 0.
func (v Value) Among(what string, choices []string) int {
	index, problem := choose(v.Word(), what, choices)
	if problem != nil {
		problem.Span = v.Span()
		v.line.Report(problem)
	}
	return index
}

// Condition returns a Condition, or nil if there is no good one.
func (v Value) Condition() Snippet {
	if v.Len() == 0 || !v.Valid() {
		return nil
	}
	return Snippet{{Text: v.Word(), At: v.Span()}}
}
