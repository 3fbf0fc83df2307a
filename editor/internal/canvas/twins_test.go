package canvas

import (
	"testing"

	"github.com/halfcell/halfcell/sprites"
)

func TestGlyphsTurnIntoTheirTwins(t *testing.T) {
	const glyphs = `bdpq/(Mo╒▛▲⠁⡆`
	mirrored, flipped := "", ""
	for _, glyph := range glyphs {
		mirrored += string(Mirrored(glyph))
		flipped += string(Flipped(glyph))
	}
	if mirrored != `dbqp\)Mo╕▜▲⠈⢰` || flipped != `pqbd\(Wo╘▙▼⡀⠇` {
		t.Errorf("%s mirrors to %s and flips to %s", glyphs, mirrored, flipped)
	}
}

func TestTurningTwiceChangesNothingAndASCIIStaysASCII(t *testing.T) {
	for glyph := rune(-1); glyph < 0x3000; glyph++ {
		for _, turn := range []func(rune) rune{Mirrored, Flipped} {
			if turn(turn(glyph)) != glyph || glyph <= '~' && turn(glyph) > '~' {
				t.Errorf("%c turns into %c, and then %c", glyph, turn(glyph), turn(turn(glyph)))
			}
		}
		inGame := sprites.MirrorGlyph(glyph)
		if inGame != glyph && inGame != Mirrored(glyph) {
			t.Errorf("the game mirrors %c to %c, and the editor to %c", glyph, inGame, Mirrored(glyph))
		}
	}
}
