package shelf

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"golang.org/x/text/unicode/norm"
)

// forkCredit starts the comment that names what a program was forked from. system/shelf.duhasm writes it.
const forkCredit = "Forked from "

// The most cells that a listing keeps.
const (
	maxTitleWidth = 60
	maxAboutWidth = 200
)

// CleanSource returns a source as it is shared. That is the same bytes, unless they are UTF-16 or end their
// lines as an old Mac does. It refuses a source that could drive a terminal, or read otherwise than it runs.
func CleanSource(data []byte) ([]byte, error) {
	text := syntax.Decode(data)
	problem := syntax.EncodingProblem("", data, "")
	if problem != nil {
		return nil, Refuse("encoding", "line", Number(problem.Line))
	}
	at := strings.IndexFunc(text, isControl)
	if at >= 0 {
		control, _ := utf8.DecodeRuneInString(text[at:])
		line := strings.Count(text[:at], "\n") + 1
		return nil, Refuse("control", "line", Number(line), "code", fmt.Sprintf("%U", control))
	}
	hasMacLineEnds := strings.Count(string(data), "\n") != strings.Count(text, "\n")
	if syntax.IsUTF16(data) || hasMacLineEnds {
		return []byte(text), nil
	}
	return data, nil
}

func isControl(r rune) bool {
	return r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Describe returns what a listing takes from a program itself: its Title, its About and its Origin.
func Describe(title string, source []byte) Listing {
	var about []string
	var origin Address
	for _, comment := range openingComments(syntax.Decode(source)) {
		credited, isCredit := strings.CutPrefix(comment, forkCredit)
		if !isCredit {
			about = append(about, comment)
			continue
		}
		address, err := ParseAddress(credited)
		if err == nil && origin == (Address{}) {
			origin = address
		}
	}
	return Listing{
		Title:  cut(oneLine(title), maxTitleWidth),
		About:  cut(oneLine(strings.Join(about, " ")), maxAboutWidth),
		Origin: origin,
	}
}

// openingComments returns the text of the comments at the top of a source. A TITLE may stand among them.
func openingComments(text string) (comments []string) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(line, ";"):
			comments = append(comments, strings.TrimLeft(line, "; \t"))
		case line != "" && !strings.HasPrefix(strings.ToUpper(line), "TITLE"):
			return comments
		}
	}
	return comments
}

// oneLine returns text as visible characters, with single spaces between its words.
func oneLine(text string) string {
	return syntax.Printable(strings.Join(strings.Fields(norm.NFC.String(text)), " "))
}

// cut returns as much of the start of text as fits in a number of cells.
func cut(text string, cells int) string {
	for at, r := range text {
		cells -= grid.GlyphWidth(r)
		if cells < 0 {
			return text[:at]
		}
	}
	return text
}
