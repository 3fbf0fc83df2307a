package doctor

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/term"
)

// ideal returns a terminal that lacks nothing, with the given environment.
func ideal(env map[string]string) Patient {
	return Patient{
		Features: term.Features{
			Name: "kitty(0.40)", Answers: true, Releases: true, Kitty: true, SharedMemory: true,
			Size: grid.Pt(160, 50), Cell: grid.Pt(9, 18), Registers: 256,
		},
		Attached: true, Getenv: func(name string) string { return env[name] }, Catalog: i18n.Engine(),
	}
}

func TestAdvice(t *testing.T) {
	plain := func(p *Patient) { p.Kitty, p.SharedMemory, p.Releases = false, false, false }
	for _, c := range []struct {
		want   string
		env    map[string]string
		change func(*Patient)
	}{
		{"nothing", nil, func(*Patient) {}},
		{"no_color", map[string]string{"NO_COLOR": "1"}, func(p *Patient) { p.Depth = ansi.NoColor }},
		{"colors remote", map[string]string{"SSH_CONNECTION": "x"}, func(p *Patient) { p.Depth = ansi.Colors256 }},
		{"led_room", nil, func(p *Patient) { p.Size = grid.Pt(80, 24) }},
		{"small pixel_room", nil, func(p *Patient) { p.Size = grid.Pt(60, 20) }},
		{"no_cell", nil, func(p *Patient) { p.Cell = grid.Point{} }},
		{"silent releases graphics", nil, func(p *Patient) { plain(p); p.Answers = false }},
		{"releases graphics xterm", nil, func(p *Patient) { plain(p); p.Name = "XTerm(379)" }},
		{"releases xterm led_room", nil, func(p *Patient) {
			plain(p)
			p.Name, p.Sixel, p.SixelLimit = "XTerm(379)", true, grid.Pt(1000, 1000)
		}},
		{"tmux_colors tmux multiplexer", map[string]string{"TMUX": "x"}, func(p *Patient) {
			plain(p)
			p.Multiplexer, p.Depth = true, ansi.Colors16
		}},
		{"screen_colors screen_mouse multiplexer", map[string]string{"COLORTERM": "truecolor"}, func(p *Patient) {
			plain(p)
			p.Multiplexer, p.Screen, p.Depth = true, true, ansi.Colors256
		}},
		{"screen_colors screen_esc tmux xterm_alt multiplexer", map[string]string{"TMUX": "x", "XTERM_VERSION": "x"},
			func(p *Patient) {
				plain(p)
				p.Multiplexer, p.Screen, p.Mouse, p.Depth = true, true, true, ansi.Colors256
			}},
		{"no_terminal", nil, func(p *Patient) { p.Features, p.Attached = term.Features{}, false }},
	} {
		p := ideal(c.env)
		c.change(&p)
		got := strings.Join(p.advice(), " ")
		if got != c.want {
			t.Errorf("advice is %q, want %q", got, c.want)
		}
		report := p.Report()
		if strings.Contains(report, "doctor.") {
			t.Errorf("a string is missing from the catalogue:\n%q", report)
		}
	}
}

func TestFindings(t *testing.T) {
	want := `Terminal      kitty(0.40)
Environment   TERM=xterm-kitty
Colours       24-bit
Key releases  reported
Graphics      kitty, through shared memory
Size          160x50 cells, 1440x900 pixels
Display       kitty at scale 2, with a view of up to 90x28
`
	got := ideal(map[string]string{"TERM": "xterm-kitty"}).Report()
	if !strings.HasPrefix(got, want) || !strings.Contains(got, "\x1b_G") {
		t.Errorf("got:\n%s", got[:len(want)])
	}
}

func TestNoSequenceIsSentThatTheTerminalLacks(t *testing.T) {
	p := ideal(map[string]string{"TERM": "\x1b[2J"})
	p.Kitty, p.Depth = false, ansi.Colors256
	report := p.Report()
	if strings.Contains(report, "48;2;") || strings.Contains(report, "\x1b_") || strings.Contains(report, "\x1b[2J") {
		t.Errorf("at 256 colours: %q", report)
	}
	p.Attached = false
	report = p.Report()
	if strings.Contains(report, "\x1b") {
		t.Errorf("without a terminal: %q", report)
	}
}
