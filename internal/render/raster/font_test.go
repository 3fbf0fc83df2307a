package raster

import (
	"math/bits"
	"strings"
	"testing"
)

func TestEveryASCIICharacterHasAGlyphOfItsOwn(t *testing.T) {
	owners := map[bitmap]rune{}
	for r := ' '; r <= '~'; r++ {
		b, ok := ownGlyphs()[r]
		if !ok {
			t.Errorf("font.txt lacks %q", r)
		}
		if owner, taken := owners[b]; taken {
			t.Errorf("%q looks like %q", r, owner)
		}
		owners[b] = r
	}
}

func TestLookalikesDifferPlainly(t *testing.T) {
	for _, group := range []string{"Yy", "O0", "l1I|"} {
		for i, a := range group {
			for _, b := range group[i+1:] {
				differing := 0
				for y, row := range glyphOrStandIn(a) {
					differing += bits.OnesCount16(row ^ glyphOrStandIn(b)[y])
				}
				if differing < 6 {
					t.Errorf("%q and %q differ by only %d pixels", a, b, differing)
				}
			}
		}
	}
}

func TestMirroredPairs(t *testing.T) {
	for _, pair := range strings.Fields(`/\ () [] {} <> || -- __ oo ^^ ** ..`) {
		right := glyphOrStandIn(rune(pair[1]))
		for y, row := range glyphOrStandIn(rune(pair[0])) {
			if bits.Reverse16(row)<<cellWidth != right[y] {
				t.Errorf("%s: row %d is no mirror image", pair, y)
			}
		}
	}
}

func TestLinesReachTheEdges(t *testing.T) {
	const left, right = 0x8000, 0x0100
	for _, c := range []struct {
		glyphs string
		row    int
		ink    uint16
	}{
		{"/╱", 0, right}, {"/╱", 15, left}, {`\╲`, 0, left}, {`\╲`, 15, right},
		{"|│┼╂", 0, 0x1800}, {"|│┼┌", 15, 0x1800}, {"-+─┼┬", 7, 0xff00}, {"_▁▄█", 15, 0xff00},
		{"═╦=", 5, 0xff00}, {"║╬╚", 0, 0x6600}, {"▀█▛", 0, 0xff00},
		{"\U0001cd00\U0001fb00", 4, 0xf000}, {"\U0001cde5\U0001fb2d◢", 15, 0xff00},
	} {
		for _, r := range c.glyphs {
			got := glyphOrStandIn(r)[c.row]
			if got&c.ink != c.ink {
				t.Errorf("row %d of %q is %016b, want at least %016b", c.row, r, got, c.ink)
			}
		}
	}
}

func TestMissingGlyphsHaveAVisibleStandIn(t *testing.T) {
	for _, r := range "AЁя温室。é→╬▚⣿\u2800\u3000\u00a0" {
		if !Has(r) {
			t.Errorf("no glyph for %q", r)
		}
	}
	for _, r := range []rune{'😀', '\ue000', '\x7f', 'ก', 0x110000} {
		if Has(r) || glyphOrStandIn(r) == (bitmap{}) {
			t.Errorf("%q: Has is %v, and the glyph %v", r, Has(r), glyphOrStandIn(r))
		}
	}
}

func TestAccentedLettersAreTheFontsOwnAndAllDiffer(t *testing.T) {
	owners := map[bitmap]rune{}
	for _, r := range "aàâãäcçeéèêëiîïnñoôöuùûüyÿAÀÂCÇEÉÈÊIÎOÔUÙ" {
		b := glyphOrStandIn(r)
		if owner, taken := owners[b]; taken {
			t.Errorf("%q looks like %q", r, owner)
		}
		owners[b] = r
	}
	plain, accented := glyphOrStandIn('e'), glyphOrStandIn('é')
	if [11]uint16(plain[5:]) != [11]uint16(accented[5:]) {
		t.Error("é is not drawn on e")
	}
}
