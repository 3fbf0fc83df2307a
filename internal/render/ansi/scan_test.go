package ansi

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

// nearPair returns two colours that are mostly within a little more than a limit of each other, and
// mostly where a carry or a wrap can mislead.
func nearPair(random *rand.Rand, limit int) (p, q grid.Color) {
	var a, b [3]uint8
	for i := range a {
		a[i] = uint8(64*random.IntN(4) + random.IntN(2*limit+3) - limit - 1)
		b[i] = a[i] + uint8(random.IntN(2*limit+1)-limit)
		switch random.IntN(24) {
		case 0:
			b[i] = a[i] + uint8(limit+1)
		case 1:
			b[i] = a[i] - uint8(limit+1)
		case 2:
			b[i] = uint8(random.IntN(256))
		}
	}
	return grid.RGB(a[0], a[1], a[2]), grid.RGB(b[0], b[1], b[2])
}

func TestStaleCellsAgreeWithAPlainComparison(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, allowed := range append([]allowance{{}}, allowances[:]...) {
		tolerance := toleranceOf(allowed)
		for round := range 1500 {
			var want, shown []cell
			var stale uint64
			for x := range round % (wordBits + 1) {
				aFG, bFG := nearPair(random, allowed.glyph)
				aBG, bBG := nearPair(random, allowed.background)
				code := 'b' + random.IntN(12)/11*[]int{-1, 1, 256}[random.IntN(3)]
				want = append(want, pack('b', aFG, aBG))
				shown = append(shown, pack(code, bFG, bBG))
				isClose := within(aFG, bFG, uint8(allowed.glyph)) && within(aBG, bBG, uint8(allowed.background))
				if code != 'b' || !isClose {
					stale |= 1 << x
				}
			}
			fast, plain := staleBits(want, shown, tolerance), stalePlainly(want, shown, tolerance)
			if fast != stale || plain != stale {
				t.Fatalf("allowing %v between\n%x\n%x\ngot %b and %b, want %b", allowed, want, shown, fast, plain, stale)
			}
		}
	}
}

func TestFingerprintsAgreeWithTheirSlowTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	for round := range 2000 {
		cells := make([]cell, round%(wordBits+1))
		var want uint64
		for x := range cells {
			cells[x] = cell(random.Uint64())
			want |= (cells[x] & roughCell).hash(1) << x
		}
		fast, plain := fingerprintBits(cells), fingerprintPlainly(cells)
		if fast != want || plain != want {
			t.Fatalf("%x: got %b and %b, want %b", cells, fast, plain, want)
		}
	}
}

func TestPackedRowsAgreeWithTheirSlowTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 14))
	rare := []rune{' ' - 1, '~' + 1, 0, grid.Tail, 'Д', '温', 0x100 + ' ', 0x10000 + 'a'}
	anyCell := func() grid.Cell {
		glyph := max(' ', rune(random.IntN('~'+1)))
		if random.IntN(40) == 0 {
			glyph = rare[random.IntN(len(rare))]
		}
		fg, bg := grid.Hex(random.Uint32()), grid.Hex(random.Uint32()&0x202020)
		return grid.Cell{Glyph: glyph, FG: fg, BG: bg, Glow: random.IntN(2) == 0}
	}
	var codes glyphCodes
	for round := range 4000 {
		row := make([]grid.Cell, 1+round%23)
		for x := range row {
			row[x] = anyCell()
		}
		got, want := make([]cell, len(row)), make([]cell, len(row))
		for range 4 {
			before := slices.Clone(got)
			isChanged := codes.packRow(got, row)
			codes.packAny(want, row)
			isRare := slices.ContainsFunc(row, func(c grid.Cell) bool { return slices.Contains(rare, c.Glyph) })
			if !slices.Equal(got, want) || isChanged != (isRare || !slices.Equal(before, want)) {
				t.Fatalf("%v: got %x, want %x; changed from %x: %v", row, got, want, before, isChanged)
			}
			if random.IntN(2) == 0 {
				row[random.IntN(len(row))] = anyCell()
			}
		}
	}
}
