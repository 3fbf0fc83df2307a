package term

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/term/sixel"
)

const (
	beginFrame  = "\x1b[?2026h"
	endFrame    = "\x1b[?2026l"
	eraseScreen = "\x1b[2J"
)

// Look is all that decides the bytes of a frame, apart from the frame.
type Look struct {
	Layout
	Depth   ansi.Depth
	Exact   bool
	Palette []grid.Color // the colour mode's entries, if it has a fixed set
}

// Screen sends frames to a session, and nothing for a frame that is showing already.
type Screen struct {
	session *Session
	look    Look
	shown   Layout // of the last frame

	text      *ansi.Encoder
	sixel     *sixel.Encoder
	registers int // that sixel was made for
	margins   grid.Grid
	back      grid.Color // the colour of margins
	out       []byte
}

// NewScreen returns a screen that needs a look before its first frame.
func NewScreen(session *Session) *Screen { return &Screen{session: session} }

// SetLook says how the frames that follow are to be shown.
func (s *Screen) SetLook(look Look) {
	fresh := s.text == nil || look.Depth != s.look.Depth || look.Exact != s.look.Exact
	if fresh {
		s.text = ansi.NewEncoder(look.Depth, look.Exact)
	}
	if fresh || !slices.Equal(look.Palette, s.look.Palette) {
		s.text.SetPalette(look.Palette)
		s.back = grid.None
	}
	if registers := s.session.probe.Registers; registers != s.registers {
		s.sixel, s.registers = sixel.NewEncoder(registers), registers
	}
	s.sixel.SetPalette(look.Palette)
	s.session.pacer.needsRest = look.Display == Sixel || strings.HasPrefix(s.session.probe.Name, "XTerm")
	s.look = look
}

// begin starts a frame in out. If the screen no longer shows the last one, or shows it in the
// wrong place, the encoders forget it and any image is removed.
func (s *Screen) begin() {
	s.out = s.out[:0]
	if !s.session.damaged && s.shown == s.look.Layout {
		return
	}
	s.out = append(s.out, s.session.deleteImage()+s.session.mouseUnit(s.look.pixelMouse)...)
	if s.shown.Display == Sixel {
		s.out = append(s.out, eraseScreen...) // in some terminals text does not replace an image
	}
	s.text.Reset()
	s.sixel.Reset()
	s.session.images.Reset()
	s.session.damaged, s.shown, s.back = false, s.look.Layout, grid.None
}

// ShowText sends a frame of the text display, and returns the number of bytes that it took.
func (s *Screen) ShowText(frame grid.Grid) int {
	s.begin()
	s.out = append(s.out, s.text.Encode(frame)...)
	return s.session.send(s.out)
}

// ShowPicture sends a frame of a pixel display, and returns the number of bytes that it took.
func (s *Screen) ShowPicture(p *picture.Picture) int {
	s.begin()
	margins := s.paintMargins(p.Back.Or(grid.Black))
	if len(margins) > 0 {
		s.sixel.Reset() // text can wipe out the edge of an image
	}
	var image []byte
	if s.look.Display == Kitty {
		s.session.images.Shared, s.session.hasImage = s.session.probe.SharedMemory, true
		image = s.session.images.Encode(p, s.look.Style)
	} else {
		image = s.sixel.Encode(p, s.look.Style)
	}
	if len(margins)+len(image) == 0 {
		return 0
	}
	s.out = append(slices.Insert(s.out, 0, []byte(beginFrame)...), margins...)
	s.out = fmt.Appendf(s.out, "\x1b[%d;%dH", s.look.Origin.Y+1, s.look.Origin.X+1)
	s.out = append(append(s.out, image...), endFrame...)
	return s.session.send(s.out)
}

// paintMargins returns what colours the cells around the picture, to go inside its frame.
func (s *Screen) paintMargins(back grid.Color) []byte {
	if back == s.back {
		return nil
	}
	if s.back = back; s.margins.Size() != s.look.Screen {
		s.margins = grid.New(s.look.Screen.X, s.look.Screen.Y)
	}
	s.margins.Fill(grid.Cell{Glyph: ' ', FG: back, BG: back})
	// The cells under the picture never change, or it would flicker during a fade.
	size := s.look.Style.Size(s.look.View)
	hidden := grid.Area(s.look.Origin.X, s.look.Origin.Y, size.X/s.look.cell.X, size.Y/s.look.cell.Y)
	s.margins.View(hidden).Fill(grid.Cell{Glyph: ' ', FG: grid.Black, BG: grid.Black})
	return bytes.TrimSuffix(bytes.TrimPrefix(s.text.Encode(s.margins), []byte(beginFrame)), []byte(endFrame))
}
