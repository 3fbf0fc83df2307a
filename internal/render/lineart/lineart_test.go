package lineart

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/images"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/sprites"
)

var (
	black, paper = color.NRGBA{0, 0, 0, 255}, color.NRGBA{255, 255, 255, 255}
	orange, sky  = color.NRGBA{255, 140, 0, 255}, color.NRGBA{40, 90, 255, 255}
)

// painted returns a picture that has a pixel for each of the font's in so many cells.
func painted(columns, rows int, at func(x, y float64) color.NRGBA) *images.Picture {
	img := image.NewNRGBA(image.Rect(0, 0, columns*grid.CellWidth, rows*grid.CellHeight))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			img.SetNRGBA(x, y, at(float64(x)+0.5, float64(y)+0.5))
		}
	}
	return images.Still(img)
}

func either(isFirst bool, first, second color.NRGBA) color.NRGBA {
	if isFirst {
		return first
	}
	return second
}

// disc is 24 columns by 12 rows.
func disc(inside, outside color.NRGBA) *images.Picture {
	return painted(24, 12, func(x, y float64) color.NRGBA { return either(math.Hypot(x-96, y-96) < 70, inside, outside) })
}

func draw(t testing.TB, picture *images.Picture, options Options) grid.Grid {
	t.Helper()
	options.Width = picture.Size().X / grid.CellWidth
	d, err := New(picture, options)
	if err != nil {
		t.Fatal(err)
	}
	return d.Frame(0)
}

// Wherever a straight line or edge lies among the cells, it is one unbroken run of its own glyph.
func TestStraightLinesAreDrawnOnceAndWhole(t *testing.T) {
	for _, c := range []struct {
		glyphs string
		count  int
		beyond func(x, y float64) float64
	}{
		{"|", 6, func(x, y float64) float64 { return x - 60 }},
		{"-_", 16, func(x, y float64) float64 { return y - 40 }},
		{`\`, 6, func(x, y float64) float64 { return (x - y/2 - 30) * 0.9 }},
		{"/", 6, func(x, y float64) float64 { return (x + y/2 - 80) * 0.9 }},
	} {
		for shift := range 16 {
			beyond := func(x, y float64) float64 { return c.beyond(x, y) - float64(shift) }
			for kind, at := range map[string]func(x, y float64) color.NRGBA{
				"line": func(x, y float64) color.NRGBA { return either(math.Abs(beyond(x, y)) < 1.5, black, paper) },
				"edge": func(x, y float64) color.NRGBA { return either(beyond(x, y) < 0, orange, sky) },
			} {
				text := draw(t, painted(16, 6, at), Options{Style: Lines}).String()
				all := strings.Join(strings.Fields(text), "")
				own := max(strings.Count(all, c.glyphs[:1]), strings.Count(all, c.glyphs[len(c.glyphs)-1:]))
				if own != c.count || len(all) > own+1 {
					t.Errorf("%s %s, shifted by %d:\n%s", kind, c.glyphs, shift, text)
				}
			}
		}
	}
}

func TestWhatIsRoundTheSubjectIsTransparent(t *testing.T) {
	ring := painted(24, 12, func(x, y float64) color.NRGBA {
		return either(math.Abs(math.Hypot(x-96, y-96)-70) < 2, black, paper)
	})
	for name, picture := range map[string]*images.Picture{"alpha": disc(black, color.NRGBA{}), "backdrop": ring} {
		for _, style := range Styles() {
			art := draw(t, picture, Options{Style: style})
			if art.At(0, 0).Glyph != 0 || art.At(12, 6).Glyph != ' ' {
				t.Errorf("%s, %s: the corner is %q and the middle %q", name, style, art.At(0, 0).Glyph, art.At(12, 6).Glyph)
			}
		}
	}
	kept := draw(t, ring, Options{Style: Solid, Opaque: true}).At(0, 0)
	if kept.BG != grid.White {
		t.Errorf("a backdrop that is kept is %v", kept)
	}
}

func TestInkIsLightOnDarkPaperAndDarkOnLight(t *testing.T) {
	for _, style := range []Style{Shaded, Tones} {
		onDark := draw(t, disc(paper, black), Options{Style: style, Opaque: true})
		onLight := draw(t, disc(paper, black), Options{Style: style, Opaque: true, LightPaper: true})
		if onDark.At(0, 0).Glyph != ' ' || onDark.At(12, 6).FG.Luma() < 180 {
			t.Errorf("%s on dark paper:\n%s", style, onDark)
		}
		if onLight.At(12, 6).Glyph != ' ' || onLight.At(0, 0).Glyph <= ' ' || onLight.At(0, 0).FG.Luma() > 75 {
			t.Errorf("%s on light paper:\n%s", style, onLight)
		}
	}
}

func TestAPictureOfBlocksComesBackAsThoseBlocks(t *testing.T) {
	glyphs := []rune("▄▌▚▂▝")
	picture := painted(len(glyphs), 1, func(x, y float64) color.NRGBA {
		row := raster.Pixels(glyphs[int(x)/grid.CellWidth])[int(y)]
		return either(row<<(int(x)%grid.CellWidth)&0x80 != 0, orange, sky)
	})
	got := strings.TrimSpace(draw(t, picture, Options{Style: Blocks, Opaque: true}).String())
	if got != string(glyphs) {
		t.Errorf("got %s", got)
	}
}

// rainbow has blobs of many colours and sizes.
func rainbow(columns, rows int) *images.Picture {
	return painted(columns, rows, func(x, y float64) color.NRGBA {
		wave := func(v float64) uint8 { return uint8(128 + 127*math.Tanh(3*math.Sin(v))) }
		return color.NRGBA{wave(x/19 + math.Sin(y/23)), wave(y / 17), wave((x + y) / 31), 255}
	})
}

func TestOnlyThePalettesColoursAreUsed(t *testing.T) {
	picture := rainbow(12, 6)
	for _, style := range Styles() {
		options := Options{Style: style}
		options.Palette = ChoosePalette(picture, options, 5)
		used := map[grid.Color]bool{}
		art := draw(t, picture, options)
		for y := range art.Size().Y {
			for _, c := range art.Row(y) {
				used[c.FG], used[c.BG] = true, true
				if c.Glyph > '~' && !style.NeedsUnicode() {
					t.Errorf("%s has %c", style, c.Glyph)
				}
			}
		}
		delete(used, grid.None)
		for c := range used {
			if !slices.Contains(options.Palette, c) || len(options.Palette) > 5 || len(used) < 3 {
				t.Errorf("%s has %v among %d colours, for the palette %v", style, c, len(used), options.Palette)
			}
		}
	}
}

func TestMoreDetailDrawsFainterLines(t *testing.T) {
	faint := disc(color.NRGBA{128, 128, 128, 255}, color.NRGBA{100, 100, 100, 255})
	lines := func(detail int) int {
		return len(strings.Fields(draw(t, faint, Options{Style: Lines, Detail: detail}).String()))
	}
	if lines(1) != 0 || lines(MaxDetail) < 10 {
		t.Errorf("%d runs of glyphs at the least detail, and %d at the most", lines(1), lines(MaxDetail))
	}
}

func TestAnAnimationKeepsItsTimingAndWhatStandsStill(t *testing.T) {
	film := &images.Picture{Once: true}
	for i := range 3 {
		frame := painted(24, 6, func(x, y float64) color.NRGBA {
			isInked := math.Hypot(x-40, y-48) < 30 || math.Hypot(x-130-float64(12*i), y-48) < 20
			return either(isInked, orange, color.NRGBA{})
		}).Frames[0]
		frame.Duration = time.Duration(i+1) * 40 * time.Millisecond
		film.Frames = append(film.Frames, frame)
	}
	d, _ := New(film, Options{Width: 24})
	sprite, err := sprites.Parse("a.sprite", sprites.Format(d.Sprite(), nil))
	if err != nil {
		t.Fatal(err)
	}
	anim, still := sprite.Anims[0], grid.Area(0, 0, 11, 6)
	first, last := anim.Frames[0].Art, anim.Frames[2].Art
	if !anim.Once || anim.Duration() != 240*time.Millisecond || first.String() == last.String() {
		t.Errorf("once is %v, and it takes %v:\n%s\n%s", anim.Once, anim.Duration(), first, last)
	}
	if !reflect.DeepEqual(first.View(still).Clone(), last.View(still).Clone()) {
		t.Errorf("what stands still has changed:\n%s\n%s", first, last)
	}
}

func TestSizes(t *testing.T) {
	for _, c := range []struct {
		pixels, most, want grid.Point
	}{
		{grid.Pt(400, 300), grid.Pt(0, 0), grid.Pt(80, 30)},
		{grid.Pt(400, 300), grid.Pt(0, 15), grid.Pt(40, 15)},
		{grid.Pt(400, 300), grid.Pt(40, 6), grid.Pt(16, 6)},
		{grid.Pt(1, 1), grid.Pt(1, 0), grid.Pt(1, 1)},
		{grid.Pt(900, 1), grid.Pt(8, 0), grid.Pt(8, 1)},
		{grid.Pt(1, 900), grid.Pt(0, 0), grid.Pt(1, MaxRows)},
	} {
		picture := images.Still(image.NewGray(image.Rectangle{Max: c.pixels}))
		d, err := New(picture, Options{Width: c.most.X, Height: c.most.Y})
		if err != nil || d.Frame(0).Size() != c.want {
			t.Errorf("%v within %v: %v, want %v", c.pixels, c.most, err, c.want)
		}
	}
	long := &images.Picture{Frames: slices.Repeat(rainbow(2, 1).Frames, 1000)}
	for _, width := range []int{80, MaxColumns + 1} {
		_, err := New(long, Options{Width: width})
		if err == nil || !strings.Contains(err.Error(), "past the limit") {
			t.Errorf("width %d: %v", width, err)
		}
	}
}

func TestTheTableOfGapsAgreesWithTheSpines(t *testing.T) {
	random, set := rand.New(rand.NewPCG(1, 2)), linePens()
	for range 2000 {
		x, y, direction := random.IntN(spanX)-reachX, random.IntN(spanY)-reachY, random.IntN(directions)
		for index, pen := range set.pens {
			want := float32(1)
			for _, p := range pen.spine {
				want = min(want, gap(float32(x)+0.5-p.x, float32(y)+0.5-p.y, p.direction, direction))
			}
			got := set.gapsAt(x, y, direction)[index]
			if math.Abs(float64(got-want)) > 1e-5 {
				t.Fatalf("%c at %d,%d in direction %d: %v, want %v", pen.glyph, x, y, direction, got, want)
			}
		}
	}
}

func BenchmarkStyles(b *testing.B) {
	picture := rainbow(80, 30)
	for _, style := range Styles() {
		b.Run(string(style), func(b *testing.B) {
			for b.Loop() {
				draw(b, picture, Options{Style: style})
			}
		})
	}
}
