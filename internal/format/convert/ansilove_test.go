package convert_test

import (
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/sprites"
)

// ansilove returns the picture that the program of that name draws of a file.
func ansilove(t *testing.T, name, data string, flags ...string) image.Image {
	t.Helper()
	_, err := exec.LookPath("ansilove")
	if err != nil && os.Getenv("HALFCELL_NEED_ANSILOVE") == "" {
		t.Skip("ansilove is not installed")
	}
	path := filepath.Join(t.TempDir(), name)
	os.WriteFile(path, []byte(data), 0o600)
	said, err := exec.Command("ansilove", append(flags, "-q", "-o", path+".png", path)...).CombinedOutput()
	if err != nil {
		t.Fatalf("ansilove: %v\n%s", err, said)
	}
	file, err := os.Open(path + ".png")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	img, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func colourAt(img image.Image, x, y int) grid.Color {
	red, green, blue, _ := img.At(x, y).RGBA()
	return grid.RGB(uint8(red>>8), uint8(green>>8), uint8(blue>>8))
}

// vga is ansilove's font, whose letters differ from the engine's. Cells are drawn in it to be compared.
type vga struct {
	glyphs []rune // by code
	rows   []byte // sixteen for each
}

func learnFont(t *testing.T) vga {
	var chart []byte
	for code := range 256 {
		chart = append(chart, byte(code), 0x1f)
	}
	file := xbin(256, 1, 0) + string(chart)
	img := ansilove(t, "chart.xb", file)
	font := vga{rows: make([]byte, 256*16)}
	var codes []rune
	for code := range rune(256) {
		codes = append(codes, code)
	}
	// REXPaint's reader shares no code with those under test but the code page itself.
	font.glyphs = []rune(read(t, "a.xp", zipped(words(-1, 1, 256, 1)+xpCells(blue, codes...))).String())
	for i := range 8 * len(font.rows) {
		if colourAt(img, i/128*8+i%8, i/8%16) == grid.White {
			font.rows[i/8] |= 0x80 >> (i % 8)
		}
	}
	return font
}

// check compares every pixel of a picture with cells. The picture may be wider, and is black there.
func (f vga) check(t *testing.T, what string, img image.Image, cells grid.Grid) {
	t.Helper()
	size := img.Bounds().Size()
	if size.Y != 16*cells.Size().Y || size.X < 8*cells.Size().X {
		t.Fatalf("%s: %v cells became %v pixels", what, cells.Size(), size)
	}
	for y := range size.Y / 16 {
		for x := range size.X / 8 {
			cell := cells.At(x, y)
			rows := f.rows[16*slices.Index(f.glyphs, max(cell.Glyph, ' ')):]
			for i := range 8 * 16 {
				got, want := colourAt(img, 8*x+i%8, 16*y+i/8), cell.BG.Or(grid.Black)
				if rows[i/8]<<(i%8)&0x80 != 0 {
					want = cell.FG
				}
				if got != want {
					t.Fatalf("%s: cell %d,%d is %+v, but ansilove has %v in it", what, x, y, cell, got)
				}
			}
		}
	}
}

func dosColours() []grid.Color {
	mode, _ := palettes.Named("dos16")
	return mode.Entries()
}

// dosArt returns random art that DOS can hold, with rows that are full, short and empty.
func dosArt(r *rand.Rand, size grid.Point, glyphs []rune, backgrounds int) grid.Grid {
	colours, cells := dosColours(), grid.New(size.X, size.Y)
	for y := range size.Y {
		for x := range []int{0, r.IntN(size.X), size.X, size.X}[r.IntN(4)] {
			cell := grid.Cell{Glyph: glyphs[r.IntN(len(glyphs))], FG: colours[r.IntN(16)]}
			if bg := r.IntN(backgrounds); bg > 0 {
				cell.BG = colours[bg]
			}
			if r.IntN(8) > 0 && cell.Glyph != ' ' {
				cells.Set(x, y, cell)
			}
		}
	}
	return cells
}

func writeForDOS(t *testing.T, s *sprites.Sprite) string {
	t.Helper()
	var out strings.Builder
	err := convert.CellWriters().ForDOS().Write(&out, "a.ans", s)
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAnsiloveDrawsWhatIsWrittenForDOS(t *testing.T) {
	font := learnFont(t)
	glyphs := slices.DeleteFunc(slices.Clone(font.glyphs), func(glyph rune) bool { return strings.ContainsRune("○◙♪→←", glyph) })
	r := rand.New(rand.NewPCG(1, 1))
	for _, width := range []int{1, 7, 79, 80, 81, 200} {
		for _, backgrounds := range []int{8, 16} {
			cells := dosArt(r, grid.Pt(width, 12), glyphs, backgrounds)
			file := writeForDOS(t, sprites.FromGrid(cells))
			what := fmt.Sprint(width, " columns, ", backgrounds, " backgrounds")
			font.check(t, what, ansilove(t, "a.ans", file, "-S"), cells)
			if width <= 80 && backgrounds == 8 {
				font.check(t, what+", without the record", ansilove(t, "a.ans", file), cells)
			}
		}
	}
	s := read(t, "a.sprite", "halfcell sprite 1\nsize 6x2\nink r e04030 on 102090\nframe\n|╭→夜▀é|\n|○◙♪←x |\n")
	file := writeForDOS(t, s)
	font.check(t, "art beyond DOS", ansilove(t, "a.ans", file), firstCells(read(t, "a.ans", file)))
}

func TestAnsiloveAgreesOnBinaryText(t *testing.T) {
	font := learnFont(t)
	r := rand.New(rand.NewPCG(2, 2))
	noise := func(count, limit int) string {
		data := make([]byte, count)
		for i := range data {
			data[i] = byte(r.IntN(limit))
		}
		return string(data)
	}
	blinking := []byte(noise(2*160*3, 256))
	for i := 1; i < len(blinking); i += 2 {
		if blinking[i]>>4 == 8 { // ansilove takes black that blinks for grey, even without iCE colours
			blinking[i] &= 0x7f
		}
	}
	var runs string
	for range 6 { // rows of 70 cells
		runs += "\x04" + noise(10, 256) + "\x49" + noise(11, 256) + "\x93" + noise(21, 256) + "\xe2" + noise(2, 256)
	}
	for name, file := range map[string]string{
		"plain.bin":     string(blinking),
		"ice.bin":       noise(2*40*3, 256) + "\x1a" + binRecord(240, 40, 1),
		"plain.xb":      xbin(33, 4, 8) + noise(2*33*4, 256),
		"everything.xb": xbin(70, 6, 15) + noise(48, 64) + string(font.rows) + runs,
	} {
		s, warned := readWith(t, name, file, convert.Options{})
		if (warned != "") != (name == "plain.bin") { // which blinks; the VGA's own font is no surprise
			t.Errorf("%s: warned of %q", name, warned)
		}
		var flags []string
		if name == "ice.bin" {
			flags = []string{"-i", "-c", "40"}
		}
		font.check(t, name, ansilove(t, name, file, flags...), firstCells(s))
	}
}
