package halfcell

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/styles"
)

// lineUp is a row with one cell of the same art in each role, in the column of the role's number.
type lineUp struct {
	composer
	art grid.Grid
}

func newLineUp(cell grid.Cell) *lineUp {
	l := &lineUp{art: grid.New(1, 1)}
	l.art.Fill(cell)
	return l
}

func (l *lineUp) describe(sheet styles.Sheet, ambient grid.Color) {
	l.scene.reset(grid.Pt(int(layers.Hero)+1, 1), 0)
	l.scene.Styles = sheet
	l.scene.Ambient = ambient
	for role := range layers.Hero + 1 {
		l.scene.Draw(layers.Playfield(0).As(role), l.art, grid.At(int(role), 0))
	}
}

func (l *lineUp) cells(mode palettes.Mode) []grid.Cell {
	return l.text(l.scene.Size(), grid.Rect{Max: l.scene.Size()}, mode).Row(0)
}

// markOf returns the mark of a role, or a blank one if it has none.
func markOf(p *picture.Picture, role layers.Role) picture.Mark {
	for _, m := range p.Marks {
		if m.X == int32(role)*grid.CellWidth {
			return m
		}
	}
	return picture.Mark{Glyph: ' '}
}

func TestStandardStylesTellTheSameArtApartByItsRole(t *testing.T) {
	dusk := testkit.Must(palettes.Parse("dusk.hex", []byte("0b1020\n457b9d\na8dadc\nf1faee\n")))
	for _, mode := range append(palettes.Builtin(), dusk) {
		l := newLineUp(grid.Cell{Glyph: '#', FG: grid.White})
		l.describe(styles.Standard(mode), grid.White)
		cells := l.cells(mode)
		p := l.pixels(mode, raster.Style{})
		seen := map[grid.Cell]layers.Role{}
		for _, role := range []layers.Role{layers.Scenery, layers.Ground, layers.Danger, layers.Hero} {
			cell, m := cells[role], markOf(p, role)
			other, isTaken := seen[cell]
			if isTaken || cell.Glyph != '#' {
				t.Errorf("%s: role %d shows as %v, which is blank or as role %d", mode.Name(), role, cell, other)
			}
			seen[cell] = role
			if m.FG != cell.FG || m.BG.Or(p.Back) != cell.BG {
				t.Errorf("%s: role %d is %v as text, but %v in pixels", mode.Name(), role, cell, m)
			}
		}
	}
}

func TestOnlyTheSceneryOfADarkRoomIsLeftOut(t *testing.T) {
	for _, name := range []string{"2bit", "gameboy"} {
		mode := testkit.Must(palettes.Named(name))
		l := newLineUp(grid.Cell{Glyph: '#', FG: grid.White})
		l.describe(styles.Standard(mode), grid.Hex(0x101010))
		cells := l.cells(mode)
		p := l.pixels(mode, raster.Style{})
		for role, want := range "#   ####" {
			if cells[role].Glyph != want || markOf(p, layers.Role(role)).Glyph != want {
				t.Errorf("%s: role %d should be %q on both displays", name, role, want)
			}
		}
	}
}

func TestGlowIsSmoothOrDotsAndNeverASlab(t *testing.T) {
	mist := grid.Cell{Glyph: ' ', BG: grid.Hex(0x505060)}
	for _, mode := range palettes.Builtin() {
		l := newLineUp(mist)
		l.describe(styles.Standard(mode), grid.White)
		cell := l.cells(mode)[layers.Scenery]
		p := l.pixels(mode, raster.Style{})
		m := markOf(p, layers.Scenery)
		var isRight bool
		switch mode.Family() {
		case palettes.Full:
			isRight = cell.BG == mist.BG && m.Surface == mist.BG && !m.Dithered
		case palettes.Mono:
			isRight = cell.BG.Luma() < mode.Background(mist.BG).Luma()/2 && m.Surface == mist.BG
		case palettes.Sixteen:
			isRight = cell.BG == p.Back && m.Dithered && m.Cover > 0 && m.Cover <= 64 && m.BG != p.Back
		case palettes.Four:
			isRight = cell.BG == p.Back && m.BG == p.Back
		}
		if !isRight {
			t.Errorf("%s: the mist is %v as text and %+v in pixels", mode.Name(), cell, m)
		}
	}
}

func TestAWallKeepsItsGlyphWhenItsBackgroundIsLeftOut(t *testing.T) {
	mode := testkit.Must(palettes.Named("dos16"))
	l := newLineUp(grid.Cell{Glyph: '#', FG: grid.Black, BG: grid.Hex(0xaaaaaa)})
	l.describe(styles.Standard(mode), grid.White)
	got := l.cells(mode)[layers.Ground]
	if got != (grid.Cell{Glyph: '#', FG: grid.Hex(0xaaaaaa), BG: grid.Black}) {
		t.Errorf("the wall is %v", got)
	}
}

func TestOnlyPicturesAreDottedOnTheTextDisplay(t *testing.T) {
	mode := testkit.Must(palettes.Named("2bit"))
	l := newLineUp(grid.Cell{Glyph: '|', FG: grid.White})
	for ambient, want := range map[uint32]rune{0x464646: ':', 0xffffff: '|'} {
		l.describe(styles.Standard(mode), grid.Hex(ambient))
		for role, cell := range l.cells(mode) {
			isPicture := layers.Role(role) == layers.Far || layers.Role(role) == layers.Scenery
			if isPicture && cell.Glyph != want || !isPicture && cell.Glyph != '|' {
				t.Errorf("in a light of %06x, role %d shows as %q", ambient, role, cell.Glyph)
			}
		}
	}
}

func TestAMapInPoorLightLeavesTheBrightestColourToItsFigures(t *testing.T) {
	for _, mode := range palettes.Builtin() {
		if mode.Family() != palettes.Four && mode.Family() != palettes.Mono {
			continue
		}
		l := newLineUp(grid.Cell{Glyph: '#', FG: grid.Hex(0x282828), BG: grid.Hex(0x585858)})
		l.describe(styles.Standard(mode), grid.White)
		cells := l.cells(mode)
		wall, hero := cells[layers.Map], cells[layers.Hero]
		if wall.FG.Luma() > hero.BG.Luma()*4/5 || wall.FG.Luma() < wall.BG.Luma()+20 {
			t.Errorf("%s: a wall is %v, and the hero %v", mode.Name(), wall, hero)
		}
	}
}

func TestAnInkCanBeAnyEntryOfAModeThatNormalises(t *testing.T) {
	for _, name := range []string{"2bit", "gameboy"} {
		mode := testkit.Must(palettes.Named(name))
		for _, entry := range mode.Entries() {
			l := newLineUp(grid.Cell{Glyph: '#'})
			l.describe(styles.Sheet{Thing: styles.Style{Ink: entry}}, grid.White)
			got := l.cells(mode)[layers.Thing].FG
			if got != entry {
				t.Errorf("%s: the ink %v shows as %v", name, entry, got)
			}
		}
	}
}

func TestRolesChangeNothingWithoutStyles(t *testing.T) {
	for _, mode := range palettes.Builtin() {
		l := newLineUp(grid.Cell{Glyph: '#', FG: grid.Hex(0xc08040), BG: grid.Hex(0x204060)})
		l.describe(styles.Sheet{}, grid.Hex(0x8090a0))
		cells := l.cells(mode)
		p := l.pixels(mode, raster.Style{})
		for role := range layers.Hero + 1 {
			m := markOf(p, role)
			m.X = 0
			if cells[role] != cells[layers.Plain] || m != markOf(p, layers.Plain) {
				t.Errorf("%s: role %d is %v and %v, unlike plain art", mode.Name(), role, cells[role], m)
			}
		}
	}
}

func TestAStyleLeavesTheOtherRolesAsTheyWere(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	view := grid.Pt(12, 6)
	var pieces []grid.Grid
	for range 6 {
		art := grid.New(view.X, view.Y)
		for range 40 {
			cell := grid.Cell{Glyph: ' ' + rng.Int32N(3), FG: grid.Hex(rng.Uint32()), Glow: rng.IntN(4) == 0}
			if rng.IntN(2) == 0 {
				cell.BG = grid.Hex(rng.Uint32())
			}
			art.Set(rng.IntN(view.X), rng.IntN(view.Y), cell)
		}
		pieces = append(pieces, art)
	}
	frame := func(sheet styles.Sheet) grid.Grid {
		var c composer
		c.scene.reset(view, 0)
		c.scene.Styles = sheet
		c.scene.Ambient = grid.Hex(0x8090a0)
		for depth, art := range pieces {
			c.scene.Draw(layers.Playfield(depth).As(layers.Role(depth)), art, grid.Vec{})
		}
		return c.text(view, grid.Rect{Max: view}, palettes.Mode{})
	}
	got, want := frame(styles.Sheet{Hero: styles.Style{Paper: grid.White}}), frame(styles.Sheet{})
	for y := range view.Y {
		if !slices.Equal(got.Row(y), want.Row(y)) {
			t.Errorf("row %d is %v; want %v", y, got.Row(y), want.Row(y))
		}
	}
}

func TestAStyledFrameAllocatesNothing(t *testing.T) {
	for _, mode := range palettes.Builtin() {
		l := newLineUp(grid.Cell{Glyph: '#', BG: grid.Hex(0x204060)})
		var rasteriser raster.Rasteriser
		allocations := testing.AllocsPerRun(5, func() {
			l.describe(styles.Standard(mode), grid.White)
			l.cells(mode)
			rasteriser.RGB(l.pixels(mode, raster.Style{}), raster.Style{})
		})
		if allocations > 0 {
			t.Errorf("%s: a frame allocates %v times", mode.Name(), allocations)
		}
	}
}
