package lsp

import (
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/author/tidy"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// format makes no edits in a file that it cannot read. Its diagnostics say why, and a message would come at
// every save.
func (s *server) format(_ *glsp.Context, params *protocol.DocumentFormattingParams) ([]protocol.TextEdit, error) {
	doc := s.document(params.TextDocument)
	if doc == nil {
		return nil, nil
	}
	tidied, err := tidy.Format(doc.path, []byte(doc.content))
	if err != nil {
		return nil, nil
	}
	return doc.editsTowards(newText(string(tidied))), nil
}

// editsTowards returns edits that make t into its formatted form. Each is small, so that the editor's caret,
// marks and folds stay where they are. Formatting drops blank lines, and leaves every other line a line.
func (t *text) editsTowards(tidied *text) []protocol.TextEdit {
	edits := []protocol.TextEdit{}
	next := 0 // the index of a line of tidied
	for index, start := range t.editorLines {
		old, wanted := t.wholeLine(index), tidied.wholeLine(next)
		isLast := index == len(t.editorLines)-1
		switch {
		case isLast:
			wanted = tidied.content[tidied.startOf(next):]
		case strings.TrimSpace(old) == "" && strings.TrimSpace(wanted) != "":
			wanted = ""
		default:
			next++
		}
		if old != wanted {
			before, after := sharedEnds(old, wanted)
			where := t.between(start+before, start+len(old)-after)
			edits = append(edits, protocol.TextEdit{Range: where, NewText: wanted[before : len(wanted)-after]})
		}
	}
	return edits
}

// startOf returns the offset of the editor's line with an index, or that of the end if there is no such line.
func (t *text) startOf(index int) int {
	if index >= len(t.editorLines) {
		return len(t.content)
	}
	return t.editorLines[index]
}

// wholeLine returns the editor's line with an index, with its end.
func (t *text) wholeLine(index int) string { return t.content[t.startOf(index):t.startOf(index+1)] }

// sharedEnds returns how many bytes two lines have in common at their starts, and in the rest at their ends.
// Neither count splits a character or a CRLF.
func sharedEnds(a, b string) (before, after int) {
	shortest := min(len(a), len(b))
	for before < shortest && a[before] == b[before] {
		before++
	}
	for !isBoundary(a, before) || !isBoundary(b, before) {
		before--
	}
	for before+after < shortest && a[len(a)-1-after] == b[len(b)-1-after] {
		after++
	}
	for !isBoundary(a, len(a)-after) || !isBoundary(b, len(b)-after) {
		after--
	}
	return before, after
}

func isBoundary(line string, offset int) bool {
	if offset == 0 || offset == len(line) {
		return true
	}
	return utf8.RuneStart(line[offset]) && line[offset-1:offset+1] != "\r\n"
}
