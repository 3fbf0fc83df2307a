package spriteexport_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/render/spriteexport"
	"github.com/halfcell/halfcell/sprites"
)

// hopper has black art, which must stay opaque, a frame that uncovers a cell, and one that is empty.
const hopper = "halfcell sprite 1\nsize 2x1\nink k 000000\nink r ff0000 on 000001\n" +
	"frame\n|▀ | |k |\nframe\n| ▄| | r|\nframe\n|  |\n"

func writeWith(t *testing.T, options spriteexport.Options, name string, s *sprites.Sprite) io.Reader {
	t.Helper()
	var out bytes.Buffer
	err := options.Write(&out, name, s)
	if err != nil {
		t.Fatal(err)
	}
	return &out
}

// corners returns the size of an image and the colours of its corners, row by row.
func corners(img image.Image) string {
	size := img.Bounds().Max
	text := size.String()
	for _, at := range []image.Point{{0, 0}, {size.X - 1, 0}, {0, size.Y - 1}, {size.X - 1, size.Y - 1}} {
		c := color.RGBAModel.Convert(img.At(at.X, at.Y)).(color.RGBA)
		text += fmt.Sprintf(" %02x%02x%02x%02x", c.R, c.G, c.B, c.A)
	}
	return text
}

func TestImagesTakeAScaleAndTransparency(t *testing.T) {
	s, options := parse(t, hopper), spriteexport.Options{Scale: 3, Transparent: true}
	want := []string{
		"(48,48) 000000ff 00000000 00000000 00000000",
		"(48,48) 00000000 000001ff 00000000 ff0000ff",
		"(48,48) 00000000 00000000 00000000 00000000",
	}
	still, err := png.Decode(writeWith(t, options, "a.png", s))
	if err != nil || corners(still) != want[0] {
		t.Fatalf("the PNG has %s, %v", corners(still), err)
	}
	for range want { // each frame comes first once
		film, err := gif.DecodeAll(writeWith(t, options, "a.gif", s))
		if err != nil || len(film.Image) != len(want) {
			t.Fatal(film, err)
		}
		for i, frame := range film.Image {
			if corners(frame) != want[i] || film.Disposal[i] != gif.DisposalBackground {
				t.Errorf("frame %d has %s, and the disposal %d", i, corners(frame), film.Disposal[i])
			}
		}
		frames := s.Anims[0].Frames
		s.Anims[0].Frames, want = append(frames[1:], frames[0]), append(want[1:], want[0])
	}
	if slices.Contains(options.Losses("a.gif", s), convert.Transparency) {
		t.Error("transparency is said to be lost")
	}
}

func TestAGIFOfTooManyColoursKeepsItsTransparency(t *testing.T) {
	cells := grid.New(600, 2)
	for x := range 600 {
		cells.Set(x, 0, grid.Cell{Glyph: '█', FG: grid.Hex(uint32(x * 27961))})
	}
	img, err := gif.Decode(writeWith(t, spriteexport.Options{Transparent: true}, "a.gif", sprites.FromGrid(cells)))
	if err != nil {
		t.Fatal(err)
	}
	for x := range 600 {
		_, _, _, art := img.At(8*x, 0).RGBA()
		_, _, _, page := img.At(8*x, 16).RGBA()
		if art == 0 || page != 0 {
			t.Fatalf("in column %d the art has the alpha %d, and the page %d", x, art, page)
		}
	}
}

func TestAScalePastTheLimitIsRefused(t *testing.T) {
	err := spriteexport.Options{Scale: 16}.Write(io.Discard, "a.png", sprites.FromGrid(grid.New(80, 25)))
	if err == nil || !strings.HasPrefix(err.Error(), "a.png: at scale 16 it would be 10240x6400 pixels") {
		t.Error(err)
	}
}
