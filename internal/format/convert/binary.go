package convert

import (
	"bytes"
	"cmp"
	"fmt"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/sprites"
)

// A .bin file is a PC's video memory: for each cell a code, and then an attribute. From its lowest
// bit, an attribute has the glyph's colour in four bits, the background in three, and blink.
const (
	videoCellLength = 2
	blinkBit        = 0x80
	binDefaultWidth = 160 // what the editors that made the format assume
)

// signatures tell the files that are most often named .bin without being art.
var signatures = []struct{ start, kind string }{
	{"\x7fELF", "a program"},
	{"\x89PNG", "a PNG picture"},
	{"GIF8", "a GIF picture"},
	{"\xff\xd8\xff\xe0", "a JPEG picture"},
	{"\xff\xd8\xff\xe1", "a JPEG picture"},
	{"PK\x03\x04", "a zip"},
	{"\x1f\x8b\x08", "packed with gzip"},
	{"\x1b[0", "ANSI art; name it .ans"},
	{xbinID, "an XBin; name it .xb"},
}

// videoCard says how a PC shows the cells of its memory.
type videoCard struct {
	colours    [dosColourCount]grid.Color
	glyphs     [2][256]rune // the second set is for glyphs of the bright colours
	iceColours bool         // blink means a bright background

	hasBlinked bool // a cell has asked to blink, which a sprite cannot
}

// newVideoCard returns a card with the colours of DOS, and the glyphs of a code page.
func newVideoCard(page *codePage, iceColours bool) *videoCard {
	card := &videoCard{iceColours: iceColours}
	for index := range card.colours {
		card.colours[index] = gridkit.DOSColor(index)
	}
	for code, text := range page {
		glyph := FromCP437(byte(code)) // no byte of video memory is a control
		if text >= " " {
			glyph = []rune(text)[0]
		}
		card.glyphs[0][code], card.glyphs[1][code] = glyph, glyph
	}
	return card
}

// cell returns what a code and an attribute show. The first background is the page if it is black.
func (v *videoCard) cell(code, attribute byte) grid.Cell {
	if attribute&blinkBit != 0 && !v.iceColours {
		attribute &^= blinkBit
		v.hasBlinked = true
	}
	fg, bg := attribute%dosColourCount, attribute/dosColourCount
	cell := grid.Cell{Glyph: v.glyphs[fg/brightOffset][code], FG: v.colours[fg], BG: v.colours[bg]}
	if bg == 0 && cell.BG == grid.Black {
		cell.BG = grid.None
	}
	if !isVisible(cell) {
		return grid.Cell{}
	}
	return cell
}

// show returns the sprite for video memory, and reports the document's warnings.
func (doc *document) show(memory []byte, width int, card *videoCard, opts Options) *sprites.Sprite {
	count := len(memory) / videoCellLength
	cells := grid.New(width, (count+width-1)/width)
	for i := range count {
		pair := memory[i*videoCellLength:]
		cells.Set(i%width, i/width, card.cell(pair[0], pair[1]))
	}
	if card.hasBlinked {
		doc.warnings.add(doc.file.Warnf(syntax.Suspicious, "some cells blink, which a sprite cannot hold"))
	}
	doc.warnings.report(opts.Warn)
	s := sprites.FromGrid(cells)
	s.Credits = doc.credits
	return s
}

// videoPage returns the code page of video memory: the one that is asked for, or else the font's, or CP437.
func (doc *document) videoPage(charset string) (*codePage, error) {
	if charset == "" {
		return cmp.Or(doc.fontPage(), dosPage()), nil
	}
	page, err := namedPage(charset)
	if page == nil && err == nil {
		return nil, doc.file.Errorf(syntax.BadEncoding, "this has a byte for each glyph, so it cannot be UTF-8")
	}
	return page, err
}

func readBin(name string, data []byte, opts Options) (*sprites.Sprite, error) {
	doc := document{file: syntax.Span{File: name}, warnings: &warnings{}}
	for _, signature := range signatures {
		if bytes.HasPrefix(data, []byte(signature.start)) {
			return nil, doc.file.Errorf(syntax.WrongKind, "this is not binary text: it is %s", signature.kind)
		}
	}
	memory := doc.cutSauce(data)
	if doc.shortfall != nil {
		return nil, fmt.Errorf("%w: %w", errCutShort, doc.shortfall)
	}
	if len(memory)%videoCellLength != 0 {
		memory = bytes.TrimSuffix(memory, []byte{endMark})
	}
	if len(memory) == 0 || len(memory)%videoCellLength != 0 {
		return nil, errCutShort
	}
	width, err := doc.binWidth(len(memory)/videoCellLength, opts.Width)
	if err != nil {
		return nil, err
	}
	rowLength := width * videoCellLength
	taken, err := opts.Rows.within((len(memory)+rowLength-1)/rowLength, doc.file)
	if err != nil {
		return nil, err
	}
	page, err := doc.videoPage(opts.Charset)
	if err != nil {
		return nil, err
	}
	memory = memory[taken.top*rowLength : min(taken.end*rowLength, len(memory))]
	return doc.show(memory, width, newVideoCard(page, doc.iceColours), opts), nil
}

// binWidth returns the columns of so many cells. With nothing to state those, the rows must come out even.
func (doc *document) binWidth(cells, given int) (int, error) {
	stated := cmp.Or(given, doc.size.X)
	switch {
	case stated > 0 && cells%stated != 0:
		const problem = "the last row has only %d of its %d cells"
		doc.warnings.add(doc.file.Warnf(syntax.Suspicious, problem, cells%stated, stated))
	case stated > 0:
	case cells%binDefaultWidth == 0:
		return binDefaultWidth, nil
	case cells%defaultWidth == 0: // such as a screen of 25 rows
		return defaultWidth, nil
	default:
		refusal := doc.file.Errorf(syntax.Unreadable, "the file is cut short, or is neither 160 nor 80 columns wide")
		return 0, refusal.Advise("give its width with --width")
	}
	return stated, checkSize(grid.Pt(stated, 1), 1)
}
