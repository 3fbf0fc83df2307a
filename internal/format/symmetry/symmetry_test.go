package symmetry

import (
	"strings"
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

func TestTurnsAgreeWithMirrorsAndFlips(t *testing.T) {
	for _, glyph := range strings.ReplaceAll(turnCycles, " ", "") {
		right := Turned(glyph, 1)
		switch {
		case strings.Count(turnCycles, string(glyph)) > 1, Turned(right, -1) != glyph, (glyph > '~') != (right > '~'):
			t.Errorf("%c turns into %c", glyph, right)
		case Turned(right, 1) != Mirrored(Flipped(glyph)):
			t.Errorf("two turns make %c into %c", glyph, Turned(right, 1))
		case Mirrored(right) != Turned(Mirrored(glyph), -1):
			t.Errorf("%c turns into %c, but not in a mirror", glyph, right)
		}
	}
	const glyphs, turned = "^→▀▘┌├╒╭", ">↓▐▝┐┬╖╮"
	if got := strings.Map(func(glyph rune) rune { return Turned(glyph, 1) }, glyphs); got != turned {
		t.Errorf("%s turn right into %s", glyphs, got)
	}
}
