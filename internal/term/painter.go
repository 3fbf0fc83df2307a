package term

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/term/kitty"
	"github.com/halfcell/halfcell/internal/term/sixel"
)

const (
	beginFrame  = "\x1b[?2026h"
	endFrame    = "\x1b[?2026l"
	eraseScreen = "\x1b[2J"
	moveCursor  = "\x1b[%d;%dH" // to a row and a column, which count from 1

	mouseInPixels = "\x1b[?1016h"
	mouseInCells  = "\x1b[?1016l\x1b[?1006h"
)

// look is how frames are to be shown.
type look struct {
	Layout
	depth ansi.Depth
	exact bool
}

// painter turns frames into the bytes that show them, and into none if they are showing already.
// It remembers what those bytes have left in the terminal, but writes nothing itself. The bytes
// are valid until the next frame.
type painter struct {
	look    look
	palette []grid.Color

	text      *ansi.Encoder
	kitty     kitty.Encoder
	sixel     *sixel.Encoder
	registers int // the number of colour registers that sixel was made for
	out       []byte

	shown       Layout // of the last frame
	damaged     bool   // the screen no longer shows the last frame
	hasImage    bool   // the terminal holds a kitty image of ours
	pixelMouse  bool   // the terminal has been told to report the mouse in pixels
	margins     grid.Grid
	marginColor grid.Color // grid.None until the margins are painted
}

// prepare sets the encoders up for the next frame, and must come before each one.
func (p *painter) prepare(look look, palette []grid.Color, features Features) {
	fresh := p.text == nil || look.depth != p.look.depth || look.exact != p.look.exact
	if fresh {
		p.text = ansi.NewEncoder(look.depth, look.exact)
	}
	if fresh || !slices.Equal(palette, p.palette) {
		p.text.SetPalette(palette)
		p.marginColor = grid.None
	}
	if features.Registers != p.registers {
		p.registers = features.Registers
		p.sixel = sixel.NewEncoder(p.registers)
	}
	p.sixel.SetPalette(palette)
	p.kitty.Shared = features.SharedMemory
	p.look = look
	p.palette = palette

	p.out = p.out[:0]
	if p.damaged || p.shown != look.Layout {
		p.startAfresh()
	}
}

// startAfresh removes any image, and makes the encoders forget the last frame.
func (p *painter) startAfresh() {
	p.out = append(p.out, p.deleteImage()...)
	p.out = append(p.out, p.setMouseUnit(p.look.pixelMouse)...)
	if p.shown.Display == Sixel {
		p.out = append(p.out, eraseScreen...) // in some terminals text does not replace an image
	}
	p.text.Reset()
	p.sixel.Reset()
	p.kitty.Reset()
	p.shown = p.look.Layout
	p.damaged = false
	p.marginColor = grid.None
}

// paintText returns the bytes of a frame of the text display.
func (p *painter) paintText(frame grid.Grid, leeway ansi.Leeway) []byte {
	p.text.SetLeeway(leeway)
	p.out = append(p.out, p.text.Encode(frame)...)
	return p.out
}

// yields reports whether the screen shows a frame of text whose colours may be given leeway.
func (p *painter) yields() bool {
	return p.text != nil && !p.damaged && p.shown.Display == backend.Text && p.text.Yields()
}

// mendText returns the bytes that show the last frame of text with no leeway.
func (p *painter) mendText() []byte {
	p.text.SetLeeway(0)
	return p.text.Mend()
}

// paintPicture returns the bytes of a frame of a pixel display.
func (p *painter) paintPicture(frame *picture.Picture) []byte {
	margins := p.paintMargins(frame.Back.Or(grid.Black))
	if len(margins) > 0 {
		p.sixel.Reset() // text can wipe out the edge of an image
	}
	var image []byte
	switch p.look.Display {
	case Kitty:
		p.hasImage = true
		image = p.kitty.Encode(frame, p.look.Style)
	case Sixel:
		image = p.sixel.Encode(frame, p.look.Style)
	}
	if len(margins)+len(image) == 0 {
		return nil
	}
	p.out = slices.Insert(p.out, 0, []byte(beginFrame)...)
	p.out = append(p.out, margins...)
	p.out = fmt.Appendf(p.out, moveCursor, p.look.Origin.Y+1, p.look.Origin.X+1)
	p.out = append(p.out, image...)
	p.out = append(p.out, endFrame...)
	return p.out
}

// paintMargins returns the bytes that colour the cells around the picture, to go inside its frame.
func (p *painter) paintMargins(color grid.Color) []byte {
	if color == p.marginColor {
		return nil
	}
	p.marginColor = color
	layout := &p.look.Layout
	if p.margins.Size() != layout.Window {
		p.margins = grid.New(layout.Window.X, layout.Window.Y)
	}
	p.margins.Fill(grid.Cell{Glyph: ' ', FG: color, BG: color})
	// The cells under the picture never change, or it would flicker during a fade.
	size := layout.Style.Size(layout.View)
	hidden := grid.Area(layout.Origin.X, layout.Origin.Y, size.X/layout.cell.X, size.Y/layout.cell.Y)
	p.margins.View(hidden).Fill(grid.Cell{Glyph: ' ', FG: grid.Black, BG: grid.Black})

	p.text.SetLeeway(0)
	encoded := p.text.Encode(p.margins)
	encoded = bytes.TrimPrefix(encoded, []byte(beginFrame))
	return bytes.TrimSuffix(encoded, []byte(endFrame))
}

// cleanUp returns the bytes that undo what frames have left in the terminal besides text.
func (p *painter) cleanUp() string { return p.deleteImage() + p.setMouseUnit(false) }

// setMouseUnit returns the bytes that make the terminal report the mouse in pixels, or in cells. A
// pixel display needs pixels, since its cells can be smaller than the terminal's.
func (p *painter) setMouseUnit(pixels bool) string {
	if pixels == p.pixelMouse {
		return ""
	}
	p.pixelMouse = pixels
	if pixels {
		return mouseInPixels
	}
	return mouseInCells
}

// deleteImage returns the bytes that remove the kitty image, if there is one.
func (p *painter) deleteImage() string {
	if !p.hasImage {
		return ""
	}
	p.hasImage = false
	return kitty.Delete
}
