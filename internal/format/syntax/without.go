package syntax

import (
	"slices"
	"strings"
)

// Without returns a text with blank lines in place of the statements that have problems, so that
// the rest can be read and keeps its line numbers. The statements that are indented under one go
// with it. It also returns the words of all that was left out, less any final colon.
func (t *Table) Without(text string, problems []*Diagnostic) (rest string, words []string) {
	const keeping = -1
	var kept strings.Builder
	droppedIndent := keeping // of the statement that was last dropped for a problem of its own
	for s := range t.Statements("", text) {
		if s.Indent() <= droppedIndent {
			droppedIndent = keeping
		}
		isBlamed := func(d *Diagnostic) bool { return s.Number <= d.Line && d.Line <= s.LastLine() }
		if droppedIndent == keeping && slices.ContainsFunc(problems, isBlamed) {
			droppedIndent = s.Indent()
		}
		kept.WriteString(s.Above)
		if droppedIndent == keeping {
			kept.WriteString(s.Raw)
			kept.WriteString(s.Below)
			continue
		}
		kept.WriteString(strings.Repeat("\n", 1+s.LastLine()-s.Number))
		words = appendWords(words, s.Text)
		for line := range s.Block() {
			words = appendWords(words, line.Text)
		}
	}
	return kept.String(), words
}

func appendWords(words []string, line string) []string {
	for word := range strings.FieldsSeq(line) {
		if len(words) < maxTokens {
			words = append(words, strings.TrimSuffix(word, ":"))
		}
	}
	return words
}
