package pack

import (
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// GlyphsPastASCII yields each character of a file's art or text that is outside ASCII, with its
// place. Comments do not count. The key is the file's in Files.
func GlyphsPastASCII(key string, file File) iter.Seq2[syntax.Span, rune] {
	return func(yield func(syntax.Span, rune) bool) {
		if !slices.ContainsFunc(file.Data, func(b byte) bool { return b > '~' }) {
			return
		}
		for line := range shownLines(key, file) {
			at := syntax.Span{File: file.Path, Line: line.Number}
			for _, glyph := range line.Text {
				at.Col++
				at.EndCol = at.Col + 1
				if glyph > '~' && !yield(at, glyph) {
					return
				}
			}
		}
	}
}

// shownLines yields the lines of a file that a player can see: its rows of art, or its strings.
func shownLines(key string, file File) iter.Seq[syntax.Line] {
	ext := path.Ext(key)
	return func(yield func(syntax.Line) bool) {
		switch ext {
		case ".sprite", ".level":
			yieldRows(tables[ext], syntax.Decode(file.Data), yield)
		case ".txt", ".toml":
			yieldLines(syntax.Decode(file.Data), ext == ".toml", yield)
		}
	}
}

// yieldRows yields the rows of a text, each up to its last bar, since a comment may follow that.
func yieldRows(table *syntax.Table, text string, yield func(syntax.Line) bool) {
	for st := range table.Statements("", text) {
		for row := range st.Rows() {
			row.Text = row.Text[:strings.LastIndexByte(row.Text, '|')]
			if !yield(row) {
				return
			}
		}
	}
}

func yieldLines(text string, hasComments bool, yield func(syntax.Line) bool) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		isComment := hasComments && strings.HasPrefix(strings.TrimSpace(line), "#")
		if !isComment && !yield(syntax.Line{Number: number, Text: line}) {
			return
		}
	}
}
