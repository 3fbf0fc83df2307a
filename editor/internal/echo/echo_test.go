package echo

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/symmetry"
	"github.com/halfcell/halfcell/internal/gridkit"
)

func art(rows string) grid.Grid {
	return grid.FromText(strings.ReplaceAll(rows, "|", "\n"), grid.White)
}

// repeated returns a copy of target, with the change from before to after repeated on it.
func repeated(likeness Likeness, before, after, target grid.Grid) grid.Grid {
	change := NewSearch(likeness, 1<<30).Change(Sheet{Picture: before, Art: before}, after)
	result := target.Clone()
	for p, c := range change.On(Sheet{Picture: target, Art: target}) {
		result.Set(p.X, p.Y, c)
	}
	return result
}

func TestPlacesThatAChangeGoesTo(t *testing.T) {
	for name, c := range map[string]struct{ before, after, target, want string }{
		"shifted and twice":          {"(o>", "(*>", "..(o>.|(o>...", "..(*>.|(*>..."},
		"mirrored, with twins":       {"(o>", "/o>", "<o)", `<o\`},
		"mirrored, with its letters": {"(b>", "(b}", "<b)", "{b)"},
		"the same both ways round":   {"[oo]", "[o*]", "[oo]", "[o*]"},
		"one glyph, by its company":  {"[oo]|/[]-", "(oo]|/[]-", "[oo]|-[]-", "(oo]|-[]-"},
		"alike before mirrored":      {"[oo]|/[]-", "(oo]|/[]-", "[ o]|/[]-", "( o]|/[]-"},
		"drawn on nothing":           {"   |o_o", " ^ |o_o", "     |     |  o_o", "     |   ^ |  o_o"},
		"erased":                     {"<o-o>", "<o o>", ".<o-o>", ".<o o>"},
		"two changes apart":          {"ab....cd", "xb....cy", "cd....ab", "cy....xb"},
		"nothing alike":              {"(o>", "(*>", "#%&", "#%&"},
		"far from any art":           {"a        ", "a       x", "a        ", "a        "},
	} {
		got := repeated(Gentle, art(c.before), art(c.after), art(c.target))
		if got.String() != art(c.want).String() {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestANewInkGoesToAnotherGlyphOfTheOldInk(t *testing.T) {
	before, after, red := art("[oo]"), art("[oo]"), grid.Hex(0xff0000)
	after.Print(1, 0, "oo", red, grid.None)
	got := repeated(Gentle, before, after, art("[--]"))
	if got.String() != "[--]" || got.At(1, 0).FG != red || got.At(0, 0).FG != grid.White {
		t.Errorf("got %v", got.Row(0))
	}
}

// A copy that has been moved, and perhaps mirrored, must become the same copy of the changed art.
func TestAnyChangeFollowsACopyOfItsArt(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		before := grid.New(6, 4)
		glyphs := r.Perm(24)
		for p := range gridkit.Cells(before.Bounds()) {
			before.Set(p.X, p.Y, grid.Cell{Glyph: 'A' + rune(glyphs[6*p.Y+p.X]), FG: grid.White})
		}
		after := before.Clone()
		for range 1 + r.IntN(4) {
			after.Set(r.IntN(6), r.IntN(4), grid.Cell{Glyph: '/', FG: grid.Hex(r.Uint32())})
		}
		corner, mirrors := grid.Pt(r.IntN(30), r.IntN(10)), r.IntN(2) == 0
		copyOf := func(g grid.Grid) grid.Grid {
			large := grid.New(40, 15)
			for p := range gridkit.Cells(g.Bounds()) {
				c := g.At(p.X, p.Y)
				if mirrors {
					p.X, c.Glyph = 5-p.X, symmetry.Mirrored(c.Glyph)
				}
				large.Set(corner.X+p.X, corner.Y+p.Y, c)
			}
			return large
		}
		got := repeated(Exact, before, after, copyOf(before))
		if got.String() != copyOf(after).String() {
			t.Fatalf("seed %d: the change to\n%s\nwas repeated as\n%s", seed, after, got)
		}
	}
}
