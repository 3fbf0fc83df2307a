package convert

import (
	"io"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// readText reads a .txt, .asc, .diz or .nfo file. It keeps the spaces at the edges, which are the
// artist's canvas. A file with escape sequences in it is read as an ANSI file.
func readText(name string, data []byte, opts Options) (*sprites.Sprite, error) {
	return readWith(name, data, opts, func(doc document, opts Options) (grid.Grid, error) {
		if strings.Contains(doc.text, "\x1b[") {
			return doc.play(opts)
		}
		return doc.layOut(opts)
	})
}

// layOut returns the cells of a text that has no escape sequences.
func (doc document) layOut(opts Options) (grid.Grid, error) {
	// A plain .txt is held to the rules of a pack's. The others are shown as an art viewer shows them.
	isPlain := hasExtension(doc.file.File, ".txt") && !doc.hasSauce && opts.Charset == ""
	if isPlain && doc.dos {
		refusal := syntax.EncodingProblem(doc.file.File, doc.body, "")
		if refusal != nil {
			return grid.Grid{}, refusal.Advise("save the file as UTF-8, or name it .asc if it is DOS art")
		}
		doc.text = syntax.Decode(doc.body) // it has control codes, which are to be refused and not drawn
	}
	text := strings.TrimRight(doc.text, "\n")
	height := strings.Count(text, "\n") + 1
	err := doc.checkWhole(strings.Count(doc.text, "\n") + 1)
	if err != nil {
		return grid.Grid{}, err
	}
	taken, err := opts.Rows.within(height, doc.file)
	if err != nil {
		return grid.Grid{}, err
	}
	var lines []string
	size := grid.Pt(1, taken.end-taken.top)
	at := doc.file
	for line := range strings.SplitSeq(text, "\n") {
		at.Line++
		if !taken.has(at.Line - 1) {
			continue
		}
		if !isPlain {
			line = asViewed(line)
		}
		width, err := measureLine(at, line)
		if err != nil {
			return grid.Grid{}, err
		}
		size.X = max(size.X, width)
		lines = append(lines, line)
	}
	sheet := grid.New(size.X, size.Y)
	sheet.Draw(0, 0, grid.FromText(strings.Join(lines, "\n"), art.DefaultColor))
	return sheet, nil
}

// asViewed returns a line with spaces for its tabs, a picture for each other control code, and no
// stray carriage return. It stops once the line is too wide for a sprite.
func asViewed(line string) string {
	var viewed strings.Builder
	width := 0
	for _, glyph := range line {
		text := string(glyph)
		switch {
		case width > sprites.MaxSide:
			return viewed.String()
		case glyph == '\r':
			continue
		case glyph == '\t':
			text = strings.Repeat(" ", tabWidth-width%tabWidth)
		case glyph < ' ' || glyph == houseCode:
			text = string(FromCP437(byte(glyph)))
		}
		viewed.WriteString(text)
		width += grid.TextWidth(text)
	}
	return viewed.String()
}

// measureLine returns the cells that a line covers. It refuses one that a sprite cannot hold.
func measureLine(at syntax.Span, line string) (width int, err error) {
	for _, glyph := range line {
		at.Col++
		problem := art.Unfit(glyph)
		if problem != "" {
			at.EndCol = at.Col + 1
			return 0, at.Errorf(syntax.BadGlyph, "%s", problem)
		}
		width += grid.GlyphWidth(glyph)
		if width > sprites.MaxSide {
			return 0, diagnose(at, errSideTooLong)
		}
	}
	return width, nil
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
