package lsp

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// text is one version of a file, as an editor holds it. It converts between the two ways of naming a
// place in it. The protocol counts from 0, in units of UTF-16, and ends a line at any carriage return.
// The engine counts from 1, in characters, and reads the text as syntax.Decode leaves it.
type text struct {
	content string
	// These are the offsets at which the lines start.
	editorLines, engineLines []int
}

func newText(content string) *text {
	t := &text{content: content, editorLines: []int{0}, engineLines: []int{0}}
	if strings.HasPrefix(content, syntax.ByteOrderMark) {
		t.engineLines[0] = len(syntax.ByteOrderMark)
	}
	hasNewlines := strings.Contains(content, "\n")
	for i := range len(content) {
		isLoneReturn := content[i] == '\r' && !strings.HasPrefix(content[i+1:], "\n")
		if content[i] == '\n' || isLoneReturn {
			t.editorLines = append(t.editorLines, i+1)
		}
		if content[i] == '\n' || isLoneReturn && !hasNewlines {
			t.engineLines = append(t.engineLines, i+1)
		}
	}
	return t
}

// lineAt returns the line with an index among the given starts, without its end.
func (t *text) lineAt(starts []int, index int) string {
	if index+1 == len(starts) {
		return t.content[starts[index]:]
	}
	line := t.content[starts[index]:starts[index+1]]
	return strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
}

// line returns the line that the engine gives a number, or "" if there is none.
func (t *text) line(number int) string {
	if number < 1 || number > len(t.engineLines) {
		return ""
	}
	return t.lineAt(t.engineLines, number-1)
}

// lineIndex returns the index of the line that holds an offset.
func lineIndex(starts []int, offset int) int {
	index, isStart := slices.BinarySearch(starts, offset)
	if isStart {
		return index
	}
	return max(index-1, 0)
}

// offsetOf returns the offset of a position. One that is past the end of its line stands for that end.
func (t *text) offsetOf(position protocol.Position) int {
	if uint64(position.Line) >= uint64(len(t.editorLines)) {
		return len(t.content)
	}
	start, line := t.editorLines[position.Line], t.lineAt(t.editorLines, int(position.Line))
	units := protocol.UInteger(0)
	for i, r := range line {
		units += protocol.UInteger(utf16.RuneLen(r))
		if units > position.Character {
			return start + i
		}
	}
	return start + len(line)
}

// positionAt returns the position of an offset.
func (t *text) positionAt(offset int) protocol.Position {
	index := lineIndex(t.editorLines, offset)
	units := 0
	for _, r := range t.content[t.editorLines[index]:offset] {
		units += utf16.RuneLen(r)
	}
	return protocol.Position{Line: protocol.UInteger(index), Character: protocol.UInteger(units)}
}

// offsetAt returns the offset of the engine's line and column, or of the nearest place that there is.
func (t *text) offsetAt(line, col int) int {
	if line > len(t.engineLines) {
		return len(t.content)
	}
	line = max(line, 1)
	start, characters := t.engineLines[line-1], t.line(line)
	for i := range characters {
		col--
		if col <= 0 {
			return start + i
		}
	}
	return start + len(characters)
}

// place returns the engine's line and column for a position.
func (t *text) place(position protocol.Position) (line, col int) {
	offset := t.offsetOf(position)
	index := lineIndex(t.engineLines, offset)
	start := min(t.engineLines[index], offset)
	return index + 1, 1 + utf8.RuneCountInString(t.content[start:offset])
}

// rangeOf returns the range of a span, which is empty if the span has no EndCol.
func (t *text) rangeOf(span syntax.Span) protocol.Range {
	return t.between(t.offsetAt(span.Line, span.Col), t.offsetAt(span.Line, max(span.Col, span.EndCol)))
}

// between returns the range from one offset up to another.
func (t *text) between(start, end int) protocol.Range {
	return protocol.Range{Start: t.positionAt(start), End: t.positionAt(end)}
}

// edited returns the text with a range replaced.
func (t *text) edited(where protocol.Range, replacement string) *text {
	a, b := t.offsetOf(where.Start), t.offsetOf(where.End)
	return newText(t.content[:min(a, b)] + replacement + t.content[max(a, b):])
}
