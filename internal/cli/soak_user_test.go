package cli

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/term/kitty"
)

// This file is the soak's terminal, and the careless user who sits at it.

// soakTerminal is a halfcell.Terminal that has every display, and throws the pictures away.
type soakTerminal struct {
	input   chan string
	pending string // of the last input
	replies [][2]string

	mu       sync.Mutex
	size     grid.Point
	regrowAt time.Time // when a window that is too small goes back to 80x25
}

func newSoakTerminal(releases bool) *soakTerminal {
	t := &soakTerminal{input: make(chan string, 1024), size: grid.Pt(80, 25), replies: [][2]string{
		{kitty.Query, kitty.QueryOK}, {"\x1b[16t", "\x1b[6;17;9t"}, {"\x1bP+q5463", "\x1bP1+r5463\x1b\\"},
		{"\x1b[5n", "\x1b[0n"}, {"\x1b[c", "\x1b[?62;4c"},
	}}
	if releases {
		t.replies = append([][2]string{{"\x1b[?u", "\x1b[?31u"}}, t.replies...)
	}
	return t
}

func (t *soakTerminal) Read(buffer []byte) (int, error) {
	if t.pending == "" {
		var open bool
		t.pending, open = <-t.input
		if !open {
			return 0, io.EOF
		}
	}
	n := copy(buffer, t.pending)
	t.pending = t.pending[n:]
	return n, nil
}

func (t *soakTerminal) Write(data []byte) (int, error) {
	for _, reply := range t.replies {
		t.send(strings.Repeat(reply[1], bytes.Count(data, []byte(reply[0]))))
	}
	return len(data), nil
}

func (t *soakTerminal) send(text string) {
	if text != "" {
		t.input <- text
	}
}

func (t *soakTerminal) Size() (columns, rows int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if (t.size.X < 80 || t.size.Y < 24) && time.Now().After(t.regrowAt) {
		t.size = grid.Pt(80, 25)
	}
	return t.size.X, t.size.Y
}

func (t *soakTerminal) resize(size grid.Point) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.size, t.regrowAt = size, time.Now().Add(200*time.Millisecond)
}

// What a terminal sends for some keys.
const (
	keyEsc, keyEnter, keyDown  = "\x1b[27;1;27~", "\r", "\x1b[B"
	keyF1, keyF2, keyF3, keyF4 = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1bOS"
	keyUp, keyCtrlQ            = "\x1b[A", "\x11"
)

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// typed is what the user writes. It has no slash of either kind, so no path leaves the scratch folder.
var typed = []string{
	"a", "x", "e", "n", "q", "i", "m", "y", " ", "1", "3", "12", "7x3", "40x22", "0.5", "-1", "2ms", "ff8040", "run", "#", "H", "-", "|", ",", ".", "[", "]",
	"夜", "é", "ж", "█", `PRINT "hi"`, "IF 1", "LOOP", "INC $lives",
}

// randomInput returns one thing that a user might do: a few keys, a paste or a use of the mouse.
// It leaves out Ctrl+C, which would end the run.
func randomInput(r *rand.Rand, size grid.Point, releases bool) string {
	mouse := func(button int, end rune) string {
		return fmt.Sprintf("\x1b[<%d;%d;%d%c", button, 1+r.IntN(size.X+2), 1+r.IntN(size.Y+2), end)
	}
	n := r.IntN(100)
	switch {
	case n < 22:
		return strings.Repeat(fmt.Sprintf("\x1b[1;%d%c", pick(r, 1, 1, 1, 1, 2, 3, 5, 6), pick(r, []rune("AABBBCCCDDHF")...)), 1+r.IntN(3))
	case n < 32 && releases:
		return fmt.Sprintf("\x1b[%d;1:%du", pick(r, []rune("ddaws xe")...), pick(r, 1, 1, 2, 3, 3))
	case n < 32:
		return pick(r, "d", "d", "a", " ", "x", "e")
	case n < 48:
		return pick(r, typed...)
	case n < 60:
		return keyEnter
	case n < 63:
		return pick(r, keyEsc, keyEsc, "\x1b")
	case n < 69:
		return pick(r, "\t", "\x1b[Z", "\x7f", "\x1b[2~", "\x1b[3~", "\x1b[5~", "\x1b[6~", "\x1b[5;3~", "\x1b[6;3~")
	case n < 78:
		return fmt.Sprintf("\x1b[%d;5u", pick(r, []rune("abdefghijklnoprsstuvwxyzz")...))
	case n < 84:
		return fmt.Sprintf("\x1b[%d;3u", pick(r, []rune("abcdefghiklmnoprstuvwz123',.;")...))
	case n < 86:
		return pick(r, keyF1, keyF2, keyF3, keyF4, "\x1b[15~", "\x1b[17~", "\x1b[18~", "\x1b[19~")
	case n < 94:
		button := pick(r, 0, 0, 0, 1, 2, 4, 16)
		return mouse(button, 'M') + pick(r, "", mouse(button+32, 'M')) + pick(r, "", mouse(button, 'm'), mouse(button, 'm'))
	case n < 97:
		return mouse(pick(r, 35, 64, 65), 'M')
	case n < 99:
		return "\x1b[200~" + strings.Repeat(pick(r, typed...)+pick(r, "", "\n", "\r\n", "\t", "\x1b[31m", "\xff"), 1+r.IntN(30)) + "\x1b[201~"
	}
	return pick(r, "\x1b[O", "\x1b[I", "\x1b[999;999;999x", "\xc3", "\x00", "\x1b[?1;2c")
}

var largestSize = grid.Pt(300, 100)

func randomSize(r *rand.Rand) grid.Point {
	return pick(r, grid.Point{}, grid.Pt(1, 1), grid.Pt(71, 19), grid.Pt(80, 24), grid.Pt(80, 25), grid.Pt(r.IntN(140), r.IntN(50)), largestSize)
}
