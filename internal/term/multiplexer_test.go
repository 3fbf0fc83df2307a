package term

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/render/ansi"
)

func TestScreenIsToldFromTmuxAndFromATerminal(t *testing.T) {
	const screen4, screen5, tmux, kitty = "[>83;40900;0c", "[>83;50001;0c", "P>|tmux 3.3a", "P>|kitty(0.26.5)"
	for _, c := range []struct {
		name, term, variables, reply string
		multiplexer, screen          bool
	}{
		{"screen 4", "screen-256color", "STY", screen4, true, true},
		{"screen 5", "screen.xterm-256color", "STY", screen5, true, true},
		{"screen, before it answers", "screen-256color", "STY", "", true, true},
		{"screen with another TERM", "xterm-256color", "STY", "", true, true},
		{"screen over SSH", "screen", "", "", true, true},
		{"screen with another TERM over SSH", "xterm-256color", "", screen4, true, true},
		{"screen in tmux", "screen", "STY TMUX", screen4, true, true},
		{"tmux in screen", "tmux-256color", "STY TMUX", tmux, true, true},
		{"tmux", "tmux-256color", "TMUX", tmux, true, false},
		{"tmux with screen's TERM", "screen-256color", "TMUX", "", true, false},
		{"tmux with screen's TERM over SSH", "screen-256color", "", tmux, true, false},
		{"a terminal started from screen", "xterm-kitty", "STY", kitty, false, false},
		{"xterm", "xterm", "", "[>41;379;0c", false, false},
	} {
		env := map[string]string{"TERM": c.term, "COLORTERM": "truecolor"}
		for name := range strings.FieldsSeq(c.variables) {
			env[name] = "1"
		}
		p, _ := interview(env, []string{c.reply, "[?1;2c"})
		depth := map[bool]ansi.Depth{false: ansi.TrueColor, true: ansi.Colors256}[c.screen]
		if p.Multiplexer != c.multiplexer || p.Screen != c.screen || p.Depth != depth || p.Mouse == c.screen {
			t.Errorf("%s: got %+v", c.name, p.Features)
		}
	}
}

func TestScreenIsNamedAndCanBeGivenTheMouse(t *testing.T) {
	p, _ := interview(map[string]string{"HALFCELL_MOUSE": "1"}, []string{"[>83;40901;0c"})
	if p.Name != "GNU screen 4.9.1" || !p.Mouse {
		t.Errorf("got %+v", p.Features)
	}
}
