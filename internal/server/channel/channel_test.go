package channel

import (
	"math"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/grid"
)

// answered returns a channel that has had some requests, and no stream under it.
func answered(requests ...*gossh.Request) *Channel {
	queue := make(chan *gossh.Request, len(requests))
	for _, request := range requests {
		queue <- request
	}
	close(queue)
	c := New(nil, grid.Pt(200, 50))
	c.Answer(queue)
	return c
}

func terminalRequest(size window) *gossh.Request {
	payload := append(gossh.Marshal(struct{ Term string }{"xterm"}), gossh.Marshal(size)...)
	return &gossh.Request{Type: "pty-req", Payload: append(payload, 0, 0, 0, 0)}
}

func TestAnyWindowIsReportedWithinBounds(t *testing.T) {
	const huge = math.MaxUint32
	for size, want := range map[window][2]grid.Point{
		{100, 30, 900, 540}:      {{X: 100, Y: 30}, {X: 9, Y: 18}},
		{}:                       {{X: 80, Y: 24}, {}},
		{0, 1, huge, huge}:       {{X: 0, Y: 1}, {X: 255, Y: 255}},
		{huge, huge, huge, huge}: {{X: 200, Y: 50}, {X: 1, Y: 1}},
	} {
		c := answered(terminalRequest(size))
		got := [2]grid.Point{grid.Pt(c.Size()), c.CellSize()}
		if got != want {
			t.Errorf("%v gives the cells and the cell %v, want %v", size, got, want)
		}
	}
}

func TestOnlyTheWindowChangesOnceItHasStarted(t *testing.T) {
	c := answered(
		terminalRequest(window{Columns: 80, Rows: 24}),
		&gossh.Request{Type: "shell"},
		&gossh.Request{Type: "exec", Payload: gossh.Marshal(struct{ Command string }{"wick"})},
		&gossh.Request{Type: "env", Payload: gossh.Marshal(struct{ Name, Value string }{"LANG", "fr"})},
		&gossh.Request{Type: "window-change", Payload: gossh.Marshal(window{Columns: 90, Rows: 30})},
		&gossh.Request{Type: "window-change", Payload: []byte{1}},
	)
	if c.Command() != "" || c.Getenv("LANG") != "" || grid.Pt(c.Size()) != grid.Pt(90, 30) {
		t.Errorf("it has the command %q, LANG %q and the size %v", c.Command(), c.Getenv("LANG"), grid.Pt(c.Size()))
	}
}

func TestAPanicInTheStreamIsAnError(t *testing.T) {
	c := answered()
	_, readErr := c.Read(nil)
	_, writeErr := c.Write(nil)
	if readErr == nil || writeErr == nil {
		t.Errorf("reading gave %v, and writing %v", readErr, writeErr)
	}
}
