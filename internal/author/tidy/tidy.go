// Package tidy is the formatter of the files that authors write. docs/editors.md describes its style.
//
// A file is read into lines of words, each with the depth that it belongs at. The later steps decide only how
// much space goes before each word, so no word can be lost, moved or put on another line.
package tidy

import (
	"bytes"
	"path"
	"strings"

	"github.com/halfcell/halfcell/internal/format/actor"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/talk"
)

// language is a kind of file.
type language struct {
	table    *syntax.Table // nil for DUHASM
	sections []string      // the statements that those after them are indented under
}

// languages is by extension. The table of behaviours is the one that takes any controller, so that a game which
// adds its own can be formatted too.
var languages = map[string]language{
	".sprite":          {table: art.SpriteTable},
	".level":           {table: level.Table},
	".actor":           {table: actor.Table, sections: []string{"state", "shared"}},
	".rules":           {table: rules.Table},
	".talk":            {table: talk.Table, sections: []string{"talk"}},
	".song":            {table: song.SongTable},
	".effects":         {table: song.EffectsTable},
	scenario.Extension: {table: scenario.Table, sections: []string{"test"}},
	".duhasm":          {},
}

// Extensions returns those of the files that can be formatted, in order.
func Extensions() []string { return syntax.Names(languages) }

// Knows reports whether a file with a name can be formatted.
func Knows(name string) bool {
	_, isKnown := languages[extensionOf(name)]
	return isKnown
}

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }

// Format returns a file in the standard style, with the encoding and the line ends that it had. A file that it
// does not know comes back as it is. The error joins the problems that keep it from seeing the file's structure.
func Format(name string, data []byte) ([]byte, error) {
	if !Knows(name) {
		return data, nil
	}
	text := syntax.Decode(data)
	err := checkNothingIsLost(name, data, text)
	if err != nil {
		return nil, err
	}
	lines, err := languages[extensionOf(name)].read(name, text)
	if err != nil {
		return nil, err
	}
	placeComments(lines)
	spaceWords(lines)
	alignComments(lines)
	return syntax.EncodeLike(data, write(lines)), nil
}

func (l language) read(name, text string) ([]*line, error) {
	if l.table == nil {
		return readProgram(name, text)
	}
	return l.readStatements(name, text)
}

// checkNothingIsLost refuses a file if decoding it to text has replaced any bytes, even in a comment.
func checkNothingIsLost(name string, data []byte, text string) error {
	problem := syntax.EncodingProblem(name, data, "")
	if problem != nil {
		return problem
	}
	isReplaced := syntax.IsUTF16(data) && strings.Contains(text, "\ufffd")
	if isReplaced && !bytes.Equal(syntax.EncodeLike(data, text), data) {
		whole := syntax.Span{File: name}
		return whole.Errorf(syntax.BadEncoding, "this is not UTF-8 text").Advise("save the file as UTF-8")
	}
	return nil
}

// write joins the lines. No blank one is first, last, or after another.
func write(lines []*line) string {
	var text strings.Builder
	owesBlank := false
	for _, l := range lines {
		if l.kind == blankLine {
			owesBlank = text.Len() > 0
			continue
		}
		if owesBlank {
			text.WriteByte('\n')
		}
		owesBlank = false
		l.writeTo(&text)
	}
	if strings.HasPrefix(text.String(), syntax.ByteOrderMark) { // it was not the file's own, and must not become so
		return "\n" + text.String()
	}
	return text.String()
}
