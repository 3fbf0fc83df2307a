package convert

import (
	"io"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// readText reads a .txt or .asc file. It keeps the spaces at the edges, which are the artist's
// canvas. A file with escape sequences in it is read as an ANSI file.
func readText(name string, data []byte, opts Options) (*sprites.Sprite, error) {
	doc, err := readDocument(data)
	if err != nil {
		return nil, err
	}
	if strings.Contains(doc.text, "\x1b[") {
		return doc.play(name, opts)
	}
	if doc.dos && !doc.hasSauce && hasExtension(name, ".txt") {
		refusal := syntax.Span{File: name}.Errorf(syntax.BadEncoding, "this is not UTF-8 text")
		return nil, refusal.Advise("save the file as UTF-8, or name it .asc if it is DOS art")
	}
	text := strings.TrimRight(doc.text, "\n")
	size, err := measureText(name, text)
	if err != nil {
		return nil, err
	}
	sheet := grid.New(size.X, size.Y)
	sheet.Draw(0, 0, grid.FromText(text, art.DefaultColor))
	s := sprites.FromGrid(sheet)
	s.Credits = doc.credits
	return s, nil
}

// measureText returns the cells that text covers, which is at least one. It refuses text that a
// sprite cannot hold.
func measureText(name, text string) (grid.Point, error) {
	size := grid.Pt(1, 1)
	at := syntax.Span{File: name}
	for line := range strings.Lines(text) {
		at.Line++
		at.Col = 0
		width := 0
		for _, glyph := range strings.TrimSuffix(line, "\n") {
			at.Col++
			problem := art.Unfit(glyph)
			if problem != "" {
				at.EndCol = at.Col + 1
				return size, at.Errorf(syntax.BadGlyph, "%s", problem)
			}
			width += grid.GlyphWidth(glyph)
			if width > sprites.MaxSide {
				break
			}
		}
		size = grid.Pt(max(size.X, width), at.Line)
		if max(size.X, size.Y) > sprites.MaxSide {
			return size, diagnose(at, errSideTooLong)
		}
	}
	return size, nil
}

// writeText writes the first frame's glyphs. Lines end in spaces only where the sprite's size
// would otherwise be lost.
func writeText(w io.Writer, s *sprites.Sprite) error {
	lines := strings.Split(AsStored(s, firstFrame(s).Art).String(), "\n")
	widest := 0
	for _, line := range lines {
		widest = max(widest, grid.TextWidth(line))
	}
	for i, line := range lines {
		blankLastLine := line == "" && i == len(lines)-1
		if widest < s.Size.X || blankLastLine {
			lines[i] += strings.Repeat(" ", s.Size.X-grid.TextWidth(line))
		}
	}
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}

func textLosses(s *sprites.Sprite) LossSet {
	lost := StillLosses(s)
	for cell := range OpaqueCells(firstFrame(s).Art) {
		lost.AddIf(Colours, cell.BG != grid.None || cell.Glyph != ' ' && cell.FG != art.DefaultColor)
		lost.AddIf(OpaqueSpaces, cell.Glyph == ' ')
	}
	return lost
}
