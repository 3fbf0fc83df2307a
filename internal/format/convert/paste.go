package convert

import (
	"regexp"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// This file turns cells into the text of a clipboard, and such text into cells.

// escapeStandIns are what an escape character may have become on its way to being pasted. Terminals
// put its picture or a space in its place, or drop it. Programs and scripts spell it out.
var escapeStandIns = []string{"␛", `\e`, `\033`, `\x1b`, `\x1B`, `\u001b`, "^[", " ", ""}

// These match control sequences after their escape: one that sets colours, one that takes them off,
// and any that art has.
var (
	colourSequence = regexp.MustCompile(`\[[0-9][0-9;:]*m`)
	resetSequence  = regexp.MustCompile(`\[(0*|39|49|39;49|0+;[0-9;]*)m`)
	artSequence    = `(\[[0-9;:]*m|\[[0-9][0-9;]*[A-DHJKf]|\[\?[0-9]+[hl])`
)

// withEscapes returns text with its escape characters put back, and whether it is ANSI art at all.
// It takes two colour sequences with the same stand-in to show that the text has lost them.
func withEscapes(text string) (restored string, isANSI bool) {
	if strings.ContainsRune(text, escape) {
		return text, true
	}
	const mostLookedAt = 100
	places := colourSequence.FindAllStringIndex(text, mostLookedAt)
	if len(places) < 2 {
		return text, false
	}
	standsBeforeAll := func(standIn string) bool {
		for _, place := range places {
			if !strings.HasSuffix(text[:place[0]], standIn) {
				return false
			}
		}
		return true
	}
	found := 0
	for !standsBeforeAll(escapeStandIns[found]) { // the last always does
		found++
	}
	leftNoMark := strings.TrimSpace(escapeStandIns[found]) == ""
	if leftNoMark && !resetSequence.MatchString(text) { // it may be lengths, such as [5m] and [10m]
		return text, false
	}
	lost := regexp.MustCompile(regexp.QuoteMeta(escapeStandIns[found]) + artSequence)
	return lost.ReplaceAllString(text, "\x1b$1"), true
}

// ReadPasted returns the cells of pasted ANSI art, up to the last column and row that show anything.
// If the text is plain, isANSI is false and there are no cells. The name is for errors, and for the
// warnings that warn is given.
func ReadPasted(name, text string, warn func(error)) (cells grid.Grid, isANSI bool, err error) {
	text, _, _ = strings.Cut(text, string(rune(endMark))) // a SAUCE record does not survive a paste
	text, isANSI = withEscapes(text)
	if !isANSI {
		return grid.Grid{}, false, nil
	}
	doc := document{file: syntax.Span{File: name}, warnings: &warnings{}, text: syntax.Decode([]byte(text))}
	width := sprites.MaxSide
	if !strings.Contains(strings.TrimRight(doc.text, "\n"), "\n") { // it may rely on wrapping, as DOS art does
		width = wrappingWidth(doc)
	}
	cells, err = doc.play(Options{Width: width})
	if err != nil {
		return grid.Grid{}, true, err
	}
	doc.warnings.report(warn)
	return cells.View(grid.Area(0, 0, max(usedWidth(cells), 1), cells.Size().Y)).Clone(), true, nil
}

// wrappingWidth returns the width for art of one line: 80 if it is too long to be meant as one row.
func wrappingWidth(doc document) int {
	p, err := doc.playKeeping(sprites.MaxSide, allRows)
	if err != nil || p.wrapped {
		return defaultWidth
	}
	return sprites.MaxSide
}

func usedWidth(cells grid.Grid) int {
	width := 0
	for y := range cells.Size().Y {
		for x, cell := range cells.Row(y) {
			if cell.Glyph != 0 {
				width = max(width, x+1)
			}
		}
	}
	return width
}

// ColouredText returns cells as lines that a terminal shows in their colours, and ReadPasted reads.
func ColouredText(cells grid.Grid) string {
	body := newANSIBody()
	for y := range cells.Size().Y {
		body.writeRow(art.Cells(cells, y, cells.Size().X))
	}
	return strings.ReplaceAll(body.String(), "\r\n", "\n")
}
