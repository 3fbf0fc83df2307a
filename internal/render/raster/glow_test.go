package raster

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
)

// cornerSlowly returns a channel's mean over the marks that meet at a corner of m, which is at 0 or 1 each way.
func cornerSlowly(p *picture.Picture, m picture.Mark, right, down int32, shift int) float64 {
	var sum, count float64
	for i := range int32(4) {
		x, y := m.X+(right-1+i%2)*cellWidth, m.Y+(down-1+i/2)*cellHeight
		var found *picture.Mark
		for _, other := range p.Marks {
			isSurface := other.Surface != grid.None && areAlike(other.Surface, m.Surface) && isNear(&other, p.Size)
			if isSurface && other.X == x && other.Y == y && other.Dithered == m.Dithered {
				found = &other
			}
		}
		if x == m.X && y == m.Y {
			found = &m
		}
		if found != nil {
			sum += float64(uint8(valueOf(found) >> shift))
			count++
		}
	}
	return math.Ceil(sum / count)
}

// smoothSlowly draws the backgrounds of a picture that has only smooth ones, pixel by pixel.
func smoothSlowly(p *picture.Picture) *image.RGBA {
	img := Image(&picture.Picture{Size: p.Size, Back: p.Back}, Style{})
	for _, m := range p.Marks {
		var at [3][4]float64 // by channel and corner
		for i := range 12 {
			at[i/4][i%4] = cornerSlowly(p, m, int32(i%2), int32(i%4/2), 16-i/4*8)
		}
		for i := range cellWidth * cellHeight {
			x, y := i%cellWidth, i/cellWidth
			across, down := float64(x|1)/cellWidth, float64(y|1)/cellHeight // the middle of its block
			mix := func(c [4]float64) uint8 {
				return uint8(math.Round((c[0]*(1-across)+c[1]*across)*(1-down) + (c[2]*(1-across)+c[3]*across)*down))
			}
			img.SetRGBA(int(m.X)+x, int(m.Y)+y, color.RGBA{mix(at[0]), mix(at[1]), mix(at[2]), 0xff})
		}
	}
	return img
}

func TestSmoothBackgroundsMatchTheirSlowTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 30 {
		p := picturetest.Styled(rng, grid.Pt(9, 5))
		p.Marks = slices.DeleteFunc(p.Marks, func(m picture.Mark) bool { return m.Surface == grid.None || m.Dithered })
		for i := range p.Marks {
			p.Marks[i].Glyph = ' '
			if round%2 == 0 { // a patch then has one Surface, and its marks share what they find beside them
				p.Marks[i].Surface &^= 0xff
			}
		}
		difference := picturetest.LargestDifference(Image(p, Style{}), smoothSlowly(p))
		if difference > 2 {
			t.Fatalf("a channel is %d from the slow twin's", difference)
		}
	}
}

func TestPatchesOfStyledPicturesMatchWholeOnes(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var patcher Patcher
	p := picturetest.Styled(rng, grid.Pt(10, 12))
	for step := range 300 {
		m := &p.Marks[rng.IntN(len(p.Marks))]
		switch step % 4 {
		case 0:
			m.BG = grid.Hex(rng.Uint32())
		case 1:
			m.Halftone = !m.Halftone
		case 2:
			m.Cover += 100
		default:
			m.Glyph = ' ' + rng.Int32N(90)
		}
		patcher.Paint(p)
		whole := new(Rasteriser).RGB(p, Style{})
		for i, pixel := range patcher.pixels {
			if pixel != opaque(grid.RGB(whole[3*i], whole[3*i+1], whole[3*i+2])) {
				t.Fatalf("step %d: pixel %d is %08x, and in the whole picture %x", step, i, pixel, whole[3*i:][:3])
			}
		}
	}
}

// ramp returns a smooth background that goes from black to orange, from left to right.
func ramp() *picture.Picture {
	p := &picture.Picture{Size: grid.Pt(8, 1), Back: grid.Black}
	for x := range uint8(8) {
		m := picture.Mark{X: int32(x) * cellWidth, Glyph: ' ', BG: grid.RGB(32*x, 16*x, 0), Surface: grid.White}
		p.Marks = append(p.Marks, m)
	}
	return p
}

func TestRegistersHoldTheColoursBetweenCells(t *testing.T) {
	p := ramp()
	q := NewQuantiser(256, nil)
	var first []uint8
	for range 3 {
		q.Fit(p)
		row := new(Rasteriser).Indexed(p, Style{}, q.Index)[:8*cellWidth]
		if first != nil && !slices.Equal(row, first) {
			t.Fatal("the registers of a picture that is still have changed")
		}
		first = row
	}
	for x := 1; x < len(first); x++ {
		left, _, _ := q.Color(first[x-1]).RGB()
		right, _, _ := q.Color(first[x]).RGB()
		if right-left > 16 {
			t.Errorf("red goes from %d to %d at pixel %d, where the cells are 32 apart", left, right, x)
		}
	}
}

// inked returns the pixels of a picture: '#' for white, '.' for black and 'o' for any other colour.
func inked(p *picture.Picture) string {
	pixels := new(Rasteriser).Indexed(p, Style{}, func(c grid.Color) uint8 {
		switch c {
		case grid.White:
			return '#'
		case grid.Black:
			return '.'
		}
		return 'o'
	})
	return string(pixels)
}

func TestDotsTakeTheirShareOfThePixels(t *testing.T) {
	for cover, want := range map[uint8]int{0: 0, 16: 8, 64: 32, 128: 64, 255: 128} {
		m := picture.Mark{Glyph: ' ', BG: grid.White, Dithered: true, Cover: cover, Surface: grid.White}
		got := strings.Count(inked(&picture.Picture{Size: grid.Pt(1, 1), Marks: []picture.Mark{m}}), "#")
		if got != want {
			t.Errorf("a cover of %d has %d dots in 128 pixels; want %d", cover, got, want)
		}
	}
}

func TestSparseDotsMatchTheirSlowTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for cover := range uint8(2 * sparseCover) {
		m := picture.Mark{Glyph: ' ', BG: grid.White, Dithered: true, Cover: cover, Surface: grid.White}
		m.X, m.Y = rng.Int32N(cellWidth)-3, rng.Int32N(cellHeight)-3
		cell := image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(int(m.X), int(m.Y)))
		for i, pixel := range inked(&picture.Picture{Size: grid.Pt(2, 2), Marks: []picture.Mark{m}}) {
			at := image.Pt(i%(2*cellWidth), i/(2*cellWidth))
			want := at.In(cell) && cover > thresholds[at.Y%ditherSide][at.X%ditherSide]
			if want != (pixel == '#') {
				t.Fatalf("with a cover of %d in %v, the pixel at %v is %c", cover, cell, at, pixel)
			}
		}
	}
}

func TestDotsOfTwoHuesMingleWhereTheyMeet(t *testing.T) {
	white := picture.Mark{Glyph: ' ', BG: grid.White, Dithered: true, Cover: 64, Surface: grid.White}
	blue := white
	blue.Y, blue.BG = cellHeight, grid.Hex(0x0000ff)
	got := inked(&picture.Picture{Size: grid.Pt(1, 2), Marks: []picture.Mark{white, blue}})
	firstBlue, lastWhite := strings.Index(got, "o")/cellWidth, strings.LastIndex(got, "#")/cellWidth
	if lastWhite-firstBlue < cellHeight/4 {
		t.Errorf("blue starts in row %d, and white ends in row %d", firstBlue, lastWhite)
	}
}

func TestHalftoneDrawsEveryOtherPixel(t *testing.T) {
	p := picturetest.Text("█", grid.White)
	p.Marks[0].Halftone = true
	got := inked(p)
	if got != strings.Repeat("#.#.#.#."+".#.#.#.#", cellHeight/2) {
		t.Errorf("the pixels are %s", got)
	}
}

func TestSilhouetteFillsBetweenTheInkOfNeighbours(t *testing.T) {
	p := &picture.Picture{Size: grid.Pt(6, 1)}
	for _, x := range []int32{0, 1, 4} {
		bar := picture.Mark{X: x * cellWidth, Glyph: '|', BG: grid.Hex(0xff), Shape: picture.Silhouette}
		p.Marks = append(p.Marks, bar)
	}
	const want = ".oo##ooo" + "ooo##oo." + "........" + "........" + ".oo##oo." + "........"
	got := inked(p)
	if got != strings.Repeat(want, cellHeight) {
		t.Errorf("the first row is %s; want %s in all", got[:len(want)], want)
	}
}
