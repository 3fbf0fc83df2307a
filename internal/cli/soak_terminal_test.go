package cli

import (
	"bytes"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/term/kitty"
)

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
