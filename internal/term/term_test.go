package term

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/term/keys"
)

// interview probes a terminal that gives these replies to each round, and returns all the queries.
func interview(env map[string]string, rounds ...[]string) (p probe, queries string) {
	p = newProbe(func(name string) string { return env[name] }, 256)
	queries = p.begin()
	for _, replies := range rounds {
		for _, reply := range replies {
			queries += p.hear(reply)
		}
	}
	return p, queries
}

func TestColorDepth(t *testing.T) {
	const end = "[?62c"
	plain := map[string]string{"TERM": "xterm-256color"}
	for name, c := range map[string]struct {
		env    map[string]string
		rounds [][]string
		want   ansi.Depth
	}{
		"silent":        {plain, nil, ansi.Colors256},
		"COLORTERM":     {map[string]string{"TERM": "foot", "COLORTERM": "truecolor"}, nil, ansi.TrueColor},
		"NO_COLOR":      {map[string]string{"NO_COLOR": "1"}, [][]string{{end}, {"P1+r5463", end}}, ansi.NoColor},
		"terminfo flag": {plain, [][]string{{end}, {"P0+r524742", "P1+r5463", end}}, ansi.TrueColor},
		"colour kept":   {plain, [][]string{{end}, {"P1$r0m", end}, {"P1$r0;48:2::1:2:3m", end}}, ansi.TrueColor},
		"colour lost":   {plain, [][]string{{end}, {"P1$r0m", end}, {"P1$r0;48;5;16m", end}}, ansi.Colors256},
	} {
		p, _ := interview(c.env, c.rounds...)
		if p.Depth != c.want || p.done() != (c.rounds != nil) {
			t.Errorf("%s: depth %d, want %d; done %v", name, p.Depth, c.want, p.done())
		}
	}
}

func TestSixelLimitsAreHeard(t *testing.T) {
	p, _ := interview(nil, []string{"[?63;4;22c"}, []string{"[?1;0;16S", "[?2;0;1000;800S", "[6;20;10t", "[?63;4;22c"})
	if !p.Sixel || p.Registers != 16 || p.SixelLimit != grid.Pt(1000, 800) || p.cellSize(grid.Pt(80, 25), grid.Point{}) != grid.Pt(10, 20) {
		t.Errorf("got %+v", p)
	}
	cell := p.cellSize(grid.Pt(80, 25), grid.Pt(80*9+4, 25*18+4))
	if cell != grid.Pt(9, 18) {
		t.Errorf("with a border, the cell is %v", cell)
	}
}

func TestMultiplexersAreNotAskedAboutPictures(t *testing.T) {
	for _, c := range []struct{ term, name string }{{"tmux-256color", ""}, {"xterm-256color", "P>|tmux 3.4"}} {
		p, queries := interview(map[string]string{"TERM": c.term}, []string{c.name, "[?1;2;4c"})
		if !p.Multiplexer || p.Sixel || !p.done() || strings.Contains(queries, "\x1b\\") {
			t.Errorf("%v: %+v after %q", c, p.Features, queries)
		}
	}
}

func TestLayouts(t *testing.T) {
	limits := backend.Limits{Min: grid.Pt(80, 24), Max: grid.Pt(100, 30)}
	for name, c := range map[string]struct {
		display           backend.Display
		size, cell, limit grid.Point
		scale             int
		view, origin      grid.Point // zero if it does not fit
	}{
		"text, centred":       {display: backend.Text, size: grid.Pt(120, 40), view: grid.Pt(100, 30), origin: grid.Pt(10, 5)},
		"text, small":         {display: backend.Text, size: grid.Pt(79, 40)},
		"kitty, exact":        {display: Kitty, size: grid.Pt(80, 24), cell: grid.Pt(8, 16), scale: 1, view: grid.Pt(80, 24)},
		"kitty, doubled":      {display: Kitty, size: grid.Pt(144, 45), cell: grid.Pt(9, 18), scale: 2, view: grid.Pt(81, 25)},
		"kitty, large cells":  {display: Kitty, size: grid.Pt(40, 12), cell: grid.Pt(16, 32), scale: 1, view: grid.Pt(80, 24)},
		"kitty, centred":      {display: Kitty, size: grid.Pt(150, 40), cell: grid.Pt(8, 16), scale: 1, view: grid.Pt(100, 30), origin: grid.Pt(25, 5)},
		"kitty, unknown size": {display: Kitty, size: grid.Pt(80, 24)},
		"sixel, no spare row": {display: Sixel, size: grid.Pt(80, 24), cell: grid.Pt(8, 16)},
		"sixel, a spare row":  {display: Sixel, size: grid.Pt(80, 25), cell: grid.Pt(8, 16), scale: 1, view: grid.Pt(80, 24)},
		"sixel, limited":      {display: Sixel, size: grid.Pt(170, 51), cell: grid.Pt(8, 16), limit: grid.Pt(1000, 1000), scale: 1, view: grid.Pt(100, 30), origin: grid.Pt(35, 10)},
	} {
		f := Features{Size: c.size, Cell: c.cell, Kitty: true, Sixel: true, SixelLimit: c.limit}
		l, fits := f.layout(c.display, backend.Request{Limits: limits})
		if fits != (c.view != grid.Point{}) || fits && (l.View != c.view || l.Origin != c.origin || l.Style.Scale != c.scale) {
			t.Errorf("%s: got %+v, %v", name, l, fits)
		}
	}
}

func TestPacerBoundsFramesInFlight(t *testing.T) {
	for trip, want := range map[time.Duration]int{time.Millisecond: 2, 50 * time.Millisecond: 5, time.Second: maxInFlight} {
		var p pacer
		p.send(0)
		p.acknowledge(trip)
		for p.ready(trip) {
			p.send(trip)
		}
		if len(p.sent) != want {
			t.Errorf("with a round trip of %v, %d frames are in flight; want %d", trip, len(p.sent), want)
		}
		if p.ready(trip+ackWait/2) || !p.ready(trip+2*ackWait) {
			t.Error("lost acknowledgements should be waited for, but not for ever")
		}
	}
}

func TestPacerLetsATerminalRest(t *testing.T) {
	p := pacer{needsRest: true}
	p.send(0)
	if p.ready(0) {
		t.Error("ready before the frame was acknowledged")
	}
	p.acknowledge(time.Millisecond)
	if !p.ready(time.Millisecond) {
		t.Error("not ready afterwards")
	}
}

func TestPacerSendsOneAtATimeWhileFramesQueue(t *testing.T) {
	var p pacer
	for _, trip := range []time.Duration{80 * time.Millisecond, 500 * time.Millisecond} {
		p.send(0)
		p.acknowledge(trip)
	}
	p.send(time.Second)
	if p.ready(time.Second) {
		t.Error("ready for a second frame")
	}
}

func TestAThriftyPacerAsksSeldomOnlyWhileTheLinkKeepsUp(t *testing.T) {
	const best = 30 * time.Millisecond
	for name, c := range map[string]struct {
		trip          time.Duration
		bytes         int
		frames, asked int // before the terminal has to answer
	}{
		"a good link":      {trip: best, bytes: 4000, frames: 9, asked: 3},
		"large frames":     {trip: best, bytes: 50000, frames: 3, asked: 3},
		"a link that lags": {trip: 3 * best, bytes: 4000, frames: 3, asked: 3},
		"a congested link": {trip: time.Second, bytes: 4000, frames: 1, asked: 1},
	} {
		p := pacer{isThrifty: true}
		for _, trip := range []time.Duration{best, c.trip} {
			p.send(0)
			p.acknowledge(trip)
		}
		frames := 0
		for ; p.ready(time.Second) && frames < 100; frames++ {
			if p.asksAfter(c.bytes) {
				p.send(time.Second)
			}
		}
		if frames != c.frames || len(p.sent) != c.asked {
			t.Errorf("%s: %d frames are in flight, and %d of them ask for an answer", name, frames, len(p.sent))
		}
	}
}

func TestEachTerminalsFirstPixelIsInTheFirstCell(t *testing.T) {
	for name, first := range map[string]int{"kitty(0.26.5)": 0, "ghostty 1.1.3": 0, "XTerm(379)": 1, "foot(1.13.1)": 1} {
		f := Features{Name: name, Size: grid.Pt(80, 24), Cell: grid.Pt(8, 16), Kitty: true, PixelMouse: true}
		layout := f.Choose(backend.Request{Display: Kitty, Limits: backend.Limits{Min: grid.Pt(80, 24)}})
		for pixel, want := range map[grid.Point]grid.Point{
			grid.Pt(0, 0): grid.Pt(0, 0), grid.Pt(7, 15): grid.Pt(0, 0), grid.Pt(8, 16): grid.Pt(1, 1),
		} {
			var decoder keys.Decoder
			report := decoder.Feed(0, fmt.Appendf(nil, "\x1b[<0;%d;%dM", pixel.X+first, pixel.Y+first))[0]
			got := layout.Locate(report.Event.At)
			if got != want {
				t.Errorf("%s: the pixel %v is in the cell %v", name, pixel, got)
			}
		}
	}
}
