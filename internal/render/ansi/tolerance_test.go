package ansi

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

// lamplight draws glyphs in the glow of a lamp at some column.
func lamplight(frame grid.Grid, lamp int) {
	for y := range frame.Size().Y {
		for x := range frame.Row(y) {
			light := uint8(max(0, 200-(x-lamp)*(x-lamp)/3-5*y))
			fg, bg := grid.RGB(light, light, 90), grid.RGB(light/3, light/4, 9)
			frame.Set(x, y, grid.Cell{Glyph: rune("# ."[(x+y)%3]), FG: fg, BG: bg})
		}
	}
}

func TestTheScreenKeepsWithinEachLeewayAsItChanges(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 18))
	term, frame := newTerminal(t, TrueColor, false), blank(40, 6)
	for lamp := range 200 {
		lamplight(frame, lamp%40)
		scribble(random, frame)
		term.show(frame)
		term.SetLeeway(Leeway(random.IntN(int(MaxLeeway) + 1)))
		term.show(frame) // only the change of leeway can make the encoder look at it again
		before := term.leeway
		term.SetLeeway(Leeway(random.IntN(int(MaxLeeway) + 1)))
		mending := term.Mend()
		term.Write(mending)
		if len(term.show(frame)) > 0 {
			t.Fatalf("mending left cells stale at a leeway of %d", term.leeway)
		}
		if term.leeway >= before && len(mending) > 0 {
			t.Fatalf("more leeway wrote %q", mending)
		}
	}
}

func TestEachStepOfLeewaySavesBytes(t *testing.T) {
	frame, before := blank(60, 8), 0
	for leeway := range MaxLeeway + 1 {
		encoder, sent := NewEncoder(TrueColor, false), 0
		encoder.SetLeeway(leeway)
		for lamp := range 60 {
			lamplight(frame, lamp)
			sent += len(encoder.Encode(frame))
		}
		if leeway > 0 && sent >= before {
			t.Errorf("a leeway of %d takes %d bytes, and one less %d", leeway, sent, before)
		}
		before = sent
	}
}

func TestColoursThatMustBeExactTakeNoLeeway(t *testing.T) {
	withPalette := func() *Encoder {
		encoder := NewEncoder(TrueColor, false)
		encoder.SetPalette([]grid.Color{grid.Black, grid.White})
		return encoder
	}
	for name, open := range map[string]func() *Encoder{
		"exact":       func() *Encoder { return NewEncoder(TrueColor, true) },
		"256 colours": func() *Encoder { return NewEncoder(Colors256, false) },
		"a palette":   withPalette,
	} {
		strict, lenient, frame := open(), open(), blank(40, 4)
		lenient.SetLeeway(MaxLeeway)
		for lamp := range 40 {
			lamplight(frame, lamp)
			if lenient.Yields() || !bytes.Equal(strict.Encode(frame), lenient.Encode(frame)) {
				t.Fatalf("%s: leeway has changed frame %d", name, lamp)
			}
		}
	}
}
