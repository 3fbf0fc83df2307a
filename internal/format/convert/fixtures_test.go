package convert_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/sprites"
)

func zipped(text string) string {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	w.Write([]byte(text))
	w.Close()
	return out.String()
}

func words(all ...int32) string {
	data, _ := binary.Append(nil, binary.LittleEndian, all)
	return string(data)
}

const white, blue, magenta = "\xff\xff\xff", "\x00\x00\xff", "\xff\x00\xff"

// xpCells returns white glyphs on one background.
func xpCells(bg string, glyphs ...rune) (cells string) {
	for _, glyph := range glyphs {
		cells += words(glyph) + white + bg
	}
	return cells
}

// record is a SAUCE record, laid out here apart from the code under test.
type record struct {
	title, author, group string
	font                 string
	length, width, rows  int32
	comments, flags      byte
}

func (r record) String() string {
	return fmt.Sprintf("SAUCE00%-35s%-20s%-20s20200101", r.title, r.author, r.group) + words(r.length) + "\x01\x01" +
		words(r.rows<<16|r.width, 0) + string([]byte{r.comments, r.flags}) + r.font + strings.Repeat("\x00", 22-len(r.font))
}

func movie(fields, frames string) string {
	return fmt.Sprintf(`{"DurMovie": {%s "frames": [%s]}}`, fields, frames)
}

func read(t *testing.T, name, data string) *sprites.Sprite {
	t.Helper()
	s, err := convert.Read(name, []byte(data), convert.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func write(t *testing.T, name string, s *sprites.Sprite) string {
	t.Helper()
	var out strings.Builder
	err := convert.CellWriters().Write(&out, name, s)
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func firstCells(s *sprites.Sprite) grid.Grid { return s.Anims[0].Frames[0].Art }

// shape returns the size and glyphs of the first frame, with / for a line end.
func shape(s *sprites.Sprite) string {
	return fmt.Sprintf("%dx%d %s", s.Size.X, s.Size.Y, strings.ReplaceAll(s.String(), "\n", "/"))
}

// paints returns the colours of the first frame's opaque cells.
func paints(s *sprites.Sprite) string {
	var all []string
	for y := range s.Size.Y {
		for _, c := range firstCells(s).Row(y) {
			if c.Glyph != 0 {
				all = append(all, strings.TrimSuffix(c.FG.String()+"/"+c.BG.String(), "/none"))
			}
		}
	}
	return strings.Join(all, " ")
}
