package convert

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// readText keeps the spaces at the edges, which are the artist's canvas.
func readText(name string, data []byte, o Options) (*sprites.Sprite, error) {
	doc, err := readDocument(data)
	if err != nil {
		return nil, err
	}
	if strings.Contains(doc.text, "\x1b[") {
		return doc.play(name, o)
	}
	if doc.dos && !doc.sauced && strings.EqualFold(filepath.Ext(name), ".txt") {
		return nil, syntax.Span{File: name}.OldErrorf("this is not UTF-8 text; save the file as UTF-8, or name it .asc if it is DOS art")
	}
	doc.text = strings.TrimRight(doc.text, "\n")
	at, size := syntax.Span{File: name}, grid.Pt(1, 1)
	for line := range strings.Lines(doc.text) {
		at.Line, at.Col = at.Line+1, 0
		width := 0
		for _, glyph := range strings.TrimSuffix(line, "\n") {
			at.Col++
			if problem := art.Unfit(glyph); problem != "" {
				return nil, at.OldErrorf("%s", problem)
			}
			if width += grid.GlyphWidth(glyph); width > sprites.MaxSide {
				break
			}
		}
		if size = grid.Pt(max(size.X, width), at.Line); max(size.X, size.Y) > sprites.MaxSide {
			return nil, at.OldErrorf("%v", errSide)
		}
	}
	g := grid.New(size.X, size.Y)
	g.Draw(0, 0, grid.FromText(doc.text, art.DefaultColor))
	s := sprites.FromGrid(g)
	s.Credits = doc.credits
	return s, nil
}

// writeText ends lines with spaces only if the size would otherwise be lost.
func writeText(w io.Writer, s *sprites.Sprite) error {
	lines, widest := strings.Split(tidy(s, firstFrame(s).Art).String(), "\n"), 0
	for _, line := range lines {
		widest = max(widest, grid.TextWidth(line))
	}
	for i, line := range lines {
		if widest < s.Size.X || line == "" && i == len(lines)-1 {
			lines[i] += strings.Repeat(" ", s.Size.X-grid.TextWidth(line))
		}
	}
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}

func textLosses(s *sprites.Sprite) lossSet {
	lost := stillLosses(s)
	for c := range opaqueCells(firstFrame(s).Art) {
		lost.note(Colours, c.BG != grid.None || c.Glyph != ' ' && c.FG != art.DefaultColor)
		lost.note(OpaqueSpaces, c.Glyph == ' ')
	}
	return lost
}
