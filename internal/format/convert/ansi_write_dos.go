package convert

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/sprites"
)

// The flags of a SAUCE record that ask for cells of 8x16 square pixels, as the engine draws them.
const eightPixelsFlag, squarePixelsFlag = 0x02, 0x10

// dosBody collects ANSI art as DOS shows it: CP437, and only the sequences that ANSI.SYS knows.
type dosBody struct {
	bytes.Buffer
	colours   fewColours
	fg, bg    int  // those in force, as a terminal numbers them
	hasBlinks bool // for a bright background
}

func ansiColours() fewColours {
	sixteen := numberColours(dosColourCount, gridkit.TerminalColor)
	return fewColours{fg: sixteen, bg: sixteen}
}

// writeDOSANSI writes the first frame for the editors and viewers of ANSI art, with a SAUCE record.
func writeDOSANSI(w io.Writer, s *sprites.Sprite) error {
	body := dosBody{colours: ansiColours(), fg: lightGrey}
	body.WriteString(resetColours)
	for y := range s.Size.Y {
		body.writeRow(art.Cells(firstFrame(s).Art, y, s.Size.X), y == s.Size.Y-1)
	}
	look := sauceLook{flags: eightPixelsFlag | squarePixelsFlag, font: "IBM VGA"}
	if body.hasBlinks {
		look.flags |= iceFlag
	}
	tail, _ := formatSauce(body.Len(), s.Size, look, s.Credits)
	_, err := w.Write(append(body.Bytes(), tail...))
	return err
}

// writeRow writes a row, and unless it is the last leaves the cursor at the start of the next.
//
// A viewer wraps as soon as the last column is written, so a line end after a full row would leave a
// blank one. But a viewer that ignores the record has 80 columns, and does not wrap a narrower row.
// Going back to the start of such a row, and ending the line from there, suits both.
func (b *dosBody) writeRow(row []grid.Cell, isLast bool) {
	width := len(row)
	for len(row) > 1 && row[len(row)-1].Glyph == 0 { // a cell stays, since viewers leave out empty last rows
		row = row[:len(row)-1]
	}
	isFull := len(row) == width
	goesBack := isFull && width < defaultWidth && !isLast
	if goesBack {
		b.WriteString("\x1b[s")
	}
	for _, cell := range row {
		b.writeCell(cell)
	}
	if b.bg != 0 || isLast { // a terminal would fill a new line with the background
		b.setColours(lightGrey, 0)
	}
	if goesBack {
		b.WriteString("\x1b[u")
	}
	if goesBack || !isFull {
		b.WriteString("\r\n")
	}
}

func (b *dosBody) writeCell(cell grid.Cell) {
	fg, bg := b.colours.fit(cell)
	if cell.Glyph <= 0 {
		fg = b.fg
	}
	b.setColours(fg, bg)
	code, _ := dosCode(max(cell.Glyph, ' '))
	b.WriteByte(code)
}

// setColours changes what differs. Bold and blink brighten, and only a reset turns them off.
func (b *dosBody) setColours(fg, bg int) {
	isBright := func(colour int) bool { return colour >= brightOffset }
	var codes []string
	if isBright(b.fg) && !isBright(fg) || isBright(b.bg) && !isBright(bg) {
		codes = append(codes, "0")
		b.fg, b.bg = lightGrey, 0
	}
	if isBright(fg) && !isBright(b.fg) {
		codes = append(codes, "1")
	}
	if isBright(bg) && !isBright(b.bg) {
		codes = append(codes, "5")
		b.hasBlinks = true
	}
	if fg%brightOffset != b.fg%brightOffset {
		codes = append(codes, fmt.Sprintf("3%d", fg%brightOffset))
	}
	if bg%brightOffset != b.bg%brightOffset {
		codes = append(codes, fmt.Sprintf("4%d", bg%brightOffset))
	}
	if codes != nil {
		fmt.Fprintf(b, "\x1b[%sm", strings.Join(codes, ";"))
	}
	b.fg, b.bg = fg, bg
}

// dosCode returns the byte for a glyph, or for its look-alike if CP437 lacks it or a viewer would obey its code.
func dosCode(glyph rune) (code byte, isExact bool) {
	code, isExact = toCP437(glyph)
	if !isExact || code == endMark || strings.IndexByte(viewerControls, code) >= 0 {
		return byte(LookAlike(glyph)), false
	}
	return code, true
}

func dosANSILosses(s *sprites.Sprite) LossSet {
	lost := ansiLosses(s)
	sheet := firstFrame(s).Art
	ansiColours().addLosses(lost, sheet)
	for cell := range OpaqueCells(sheet) {
		_, isExact := dosCode(cell.Glyph)
		lost.AddIf(Glyphs, !isExact)
	}
	return lost
}
