package main

import (
	"image/color"
	"io"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
)

// A comparison is fair only if every writer puts the same picture on the screen.
func TestEveryWriterShowsTheFrames(t *testing.T) {
	run, err := zones.Start(grid.Pt(80, 25))
	if err != nil {
		t.Fatal(err)
	}
	var frames []grid.Grid // a third of a second from each five
	for !run.Over() {
		err := run.Next()
		if err != nil {
			t.Fatal(err)
		}
		if run.Tick%300 < 20 {
			frames = append(frames, run.Screen().Clone())
		}
	}
	for i, c := range contenders {
		t.Run(c.name, func(t *testing.T) {
			terminal := vt.NewEmulator(80, 25)
			go io.Copy(io.Discard, terminal) // its replies to queries
			w, err := c.open(terminal, grid.Pt(80, 25))
			if err != nil {
				t.Fatal(err)
			}
			defer w.close()
			allowed := 0
			if i == halfcellDefault {
				allowed = 3
			}
			for n, frame := range frames {
				w.load(frame)
				err := w.show()
				if err != nil {
					t.Fatal(err)
				}
				eachGlyph(frame, func(x, y int, want grid.Cell) {
					got := terminal.CellAt(x, y)
					if got.Content != string(want.Glyph) || colorError(got.Style.Bg, want.BG) > allowed ||
						want.Glyph != ' ' && colorError(got.Style.Fg, want.FG) > allowed {
						t.Fatalf("frame %d, cell %d,%d is %v, want %v", n, x, y, got, want)
					}
				})
			}
		})
	}
}

// colorError returns the largest difference in any channel.
func colorError(got color.Color, want grid.Color) (worst int) {
	if got == nil {
		return 255
	}
	have := color.RGBAModel.Convert(got).(color.RGBA)
	r, g, b := want.RGB()
	for _, d := range []int{int(have.R) - int(r), int(have.G) - int(g), int(have.B) - int(b)} {
		worst = max(worst, d, -d)
	}
	return worst
}
