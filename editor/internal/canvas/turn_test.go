package canvas

import (
	"strings"
	"testing"
)

// A quarter turn must agree with the mirror and the flip: two turns are both of those, and a turn
// seen in a mirror goes the other way.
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
