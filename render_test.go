package halfcell_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
)

// cellar is a word in the dark, under a line of interface text.
type cellar struct{ notice string }

func (c cellar) Tick(h *halfcell.Host, _ input.State) error {
	if c.notice != "" {
		h.Notify(c.notice)
	}
	return nil
}

func (cellar) Draw(s *halfcell.Scene) {
	art := grid.New(6, 1)
	art.Print(0, 0, "secret", grid.White, grid.None)
	s.Ambient = grid.Black
	s.Draw(layers.Playfield(0), art, grid.At(2, 2))
	s.UI.Print(0, 0, "score", grid.Hex(0x506088), grid.None)
}

func rendered(t *testing.T, game halfcell.Game, format string, options halfcell.Options) string {
	t.Helper()
	var file bytes.Buffer
	err := halfcell.Render(&file, game, halfcell.RenderOptions{Options: options, Format: format, To: 2, Size: grid.Pt(20, 6)})
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestNoFormatHoldsANotice(t *testing.T) {
	for _, format := range []string{".txt", ".ans", ".cast", ".jsonl", ".png", ".gif"} {
		with := rendered(t, cellar{notice: "press a key"}, format, halfcell.Options{})
		if with != rendered(t, cellar{}, format, halfcell.Options{}) {
			t.Errorf("a notice changes the %s", format)
		}
	}
}

func TestUnlitGlyphsAreNotPrintedInAnyModeOrDepth(t *testing.T) {
	for _, mode := range palettes.Builtin() {
		for _, colors := range []halfcell.Colors{halfcell.TrueColor, halfcell.Colors256, halfcell.Colors16, halfcell.NoColors} {
			for _, format := range []string{".txt", ".ans"} {
				got := rendered(t, cellar{}, format, halfcell.Options{Mode: mode, Colors: colors})
				if strings.Contains(got, "secret") || !strings.Contains(got, "score") {
					t.Errorf("%s at depth %d gives the %s %q", mode.Name(), colors, format, got)
				}
			}
		}
	}
}
