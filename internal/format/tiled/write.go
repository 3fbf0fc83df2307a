package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// listing is the text of a level, which knows what in the map each line is from.
type listing struct {
	text    bytes.Buffer
	lines   int
	origins []origin // in order
}

type origin struct {
	firstLine int
	statement
}

func (l *listing) addLine(text string) {
	if l.text.Len() <= syntax.MaxFileSize {
		l.text.WriteString(text + "\n")
		l.lines += 1 + strings.Count(text, "\n")
	}
}

func (l *listing) add(statements ...statement) {
	for _, s := range statements {
		l.origins = append(l.origins, origin{firstLine: l.lines + 1, statement: s})
		l.addLine(s.text)
	}
}

// addParagraph adds statements after a blank line, if there are any.
func (l *listing) addParagraph(statements ...statement) {
	if len(statements) > 0 {
		l.addLine("")
		l.add(statements...)
	}
}

func levelTooLarge(at syntax.Span) *syntax.Diagnostic {
	const problem = "the level would be past the limit of %d MiB for one file"
	return at.Errorf(syntax.OverLimit, problem, syntax.MaxFileSize>>20)
}

// write returns the text of the level, once the level's own parser has accepted it.
func (c *converter) write(mapName string) ([]byte, error) {
	var out listing
	out.addLine(level.Table.Header())
	out.addLine("# Converted from " + nameOf(mapName) + ". Converting that again replaces this file.")
	out.add(c.settings...)
	c.writeScenery(&out)
	c.writeGround(&out)
	out.addParagraph(c.things...)
	out.addParagraph(c.extras...)
	if out.text.Len() > syntax.MaxFileSize {
		return nil, levelTooLarge(c.source.At)
	}
	_, err := level.Parse(mapName, out.text.Bytes())
	if err != nil {
		return nil, c.blameMap(&out, err)
	}
	return out.text.Bytes(), nil
}

// blameMap moves the parser's problems to the places in the map that caused them.
func (c *converter) blameMap(out *listing, err error) error {
	var problems []error
	for _, problem := range syntax.Diagnostics(err) {
		after := sort.Search(len(out.origins), func(i int) bool { return out.origins[i].firstLine > problem.Line })
		cause := out.origins[max(after-1, 0)]
		moved := problem.At(cause.from)
		if problem.Code == syntax.BadSlope && strings.HasPrefix(cause.text, "tiles ") {
			cell := c.ground.laid.Min.Add(grid.Pt(problem.Col-len("|")-1, problem.Line-cause.firstLine-1))
			tile := grid.Pt(cell.X/c.frame.square.X, cell.Y/c.frame.square.Y).Add(c.frame.tiles.Min)
			const wrongLength = "the slope at the tile %d, %d is too long or too short"
			moved = cause.from.Errorf(syntax.BadSlope, wrongLength, tile.X, tile.Y)
			moved.Advise("a slope climbs a row in 1, 2 or 4")
		}
		problems = append(problems, moved)
	}
	return errors.Join(syntax.WithoutRepeats(problems)...)
}

// drawings returns the art of every layer.
func (c *converter) drawings() []grid.Grid {
	var drawings []grid.Grid
	for _, l := range c.scenery {
		for _, p := range l.pieces {
			drawings = append(drawings, p.art)
		}
	}
	return drawings
}

func (c *converter) countNonASCII() int {
	count := 0
	for _, drawing := range c.drawings() {
		for y := range drawing.Size().Y {
			for _, cell := range drawing.Row(y) {
				if cell.Glyph > unicode.MaxASCII {
					count++
				}
			}
		}
	}
	return count
}

func (c *converter) writeScenery(out *listing) {
	writer := art.NewWriter(nil, c.drawings()...)
	for _, ink := range writer.NewLines() {
		out.addLine(ink)
	}
	for _, l := range c.scenery {
		if l.heading.text != "" {
			out.addParagraph(l.heading)
		}
		for _, p := range l.pieces {
			size := p.art.Size()
			if p.text == "" {
				p.text = fmt.Sprintf("art %d %d %s", p.at.X, p.at.Y, gridkit.FormatSize(size))
			}
			out.add(p.statement)
			for y := range size.Y {
				out.addLine(writer.Row(art.Cells(p.art, y, size.X), writer.Inks.First(), art.Row{}))
			}
		}
	}
}

func (c *converter) writeGround(out *listing) {
	g := c.ground
	if g.laid.Empty() {
		return
	}
	heading := fmt.Sprintf("tiles %d %d %s", g.laid.Min.X, g.laid.Min.Y, gridkit.FormatSize(g.laid.Size()))
	out.addParagraph(append(slices.Clip(g.declarations), statement{text: heading, from: c.source.At})...)
	for y := g.laid.Min.Y; y < g.laid.Max.Y; y++ {
		out.addLine("|" + string(g.row(y)[g.laid.Min.X:g.laid.Max.X]) + "|")
	}
}
