package term

import (
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/term/keys"
)

// FuzzReplies checks that whatever a terminal says of itself, the probe stops asking and
// every layout fits the window.
func FuzzReplies(f *testing.F) {
	f.Add("\x1b[?31u\x1bP>|kitty(0.26)\x1b\\\x1b[?62c\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?1016;2$y\x1bP1$r0m\x1b\\\x1b[?62c", uint16(130), uint16(41))
	f.Add("\x1b[?63;4c\x1b[?1;0;16S\x1b[?2;0;1000;800S\x1b[4;850;1650t\x1bP1+r5463\x1b\\\x1b[?63;4c\x1b[0n", uint16(165), uint16(50))
	f.Fuzz(func(t *testing.T, data string, columns, rows uint16) {
		var keyboard keys.Keyboard
		p, rounds := newProbe(xtermEnvironment, 256), 0
		p.begin()
		for _, r := range keyboard.Feed(time.Second, []byte(data)) {
			promisesReleases(r.Text)
			if r.Kind == keys.Reply && p.hear(r.Text) != "" {
				rounds++
			}
		}
		if rounds > 2 || p.Registers < 2 || p.Registers > 256 {
			t.Fatalf("%d more rounds, and %d registers", rounds, p.Registers)
		}
		p.Size = grid.Pt(int(columns)%(maxColumns+1), int(rows)%(maxRows+1))
		p.Cell = p.cellSize(p.Size, grid.Point{})
		for _, display := range []backend.Display{Kitty, Sixel} {
			l, ok := p.layout(display, backend.Request{Limits: backend.Limits{Min: grid.Pt(80, 24)}})
			if !ok {
				continue
			}
			l.Locate(grid.Pt(1, 1))
			end := l.corner(l.Origin).Add(l.Style.Size(l.View))
			size, window := l.Style.Size(l.View), l.corner(p.Size)
			if l.View.X < 80 || l.View.Y < 24 || l.Origin.X < 0 || l.Origin.Y < 0 ||
				end.X > window.X || end.Y > window.Y || max(size.X, size.Y) > maxPixels {
				t.Fatalf("%+v does not fit %+v", l, p.Features)
			}
		}
	})
}
