// Package linktest is a terminal at the far end of a slow link. It works by package time, so inside
// testing/synctest it runs on the fake clock.
package linktest

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/halfcell/halfcell/grid"
)

// Megabit is a megabit a second, in bytes a second.
const Megabit = 125_000

// bufferSize is the bytes that can be on their way before a write has to wait.
const bufferSize = 32 << 10

const endOfFrame = "\x1b[?2026l"

// marks matches the sequences that the terminal acts on.
var marks = regexp.MustCompile(`\x1b\[(c|5n|\?2026l)`)

var answers = map[string]string{"\x1b[c": "\x1b[?62;22c", "\x1b[5n": "\x1b[0n"}

// Line is the state of a link.
type Line struct {
	BytesPerSecond int           // towards the terminal
	RoundTrip      time.Duration // of an idle link
	IsSilent       bool          // the terminal answers no query
}

// Frame is one that the terminal has been sent.
type Frame struct {
	Sent  time.Time // when its end was written
	Shown time.Time // when that reaches the terminal
	Bytes []byte    // all since the frame before
}

// Terminal answers queries when they have crossed its link, and keeps the frames. It draws nothing.
type Terminal struct {
	size    grid.Point
	replies chan reply
	closed  chan struct{}

	mu      sync.Mutex
	line    Line
	free    time.Time // when the link will have carried all that was written
	pending []byte    // since the last frame
	scanned int       // how much of that has had its marks acted on
	frames  []Frame
}

type reply struct {
	at   time.Time // when it is back
	text string
}

// New returns a terminal of some cells.
func New(size grid.Point, line Line) *Terminal {
	return &Terminal{size: size, line: line, replies: make(chan reply, 4096), closed: make(chan struct{})}
}

// Size returns the size in cells.
func (t *Terminal) Size() (columns, rows int) { return t.size.X, t.size.Y }

// SetLine changes the link, for all that is written from now on.
func (t *Terminal) SetLine(line Line) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.line = line
}

// Stall has the link carry nothing for a while.
func (t *Terminal) Stall(length time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.free = later(t.free, time.Now()).Add(length)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// timeFor returns how long the line takes to carry some bytes.
func (l Line) timeFor(bytes int) time.Duration {
	return time.Duration(bytes) * time.Second / time.Duration(l.BytesPerSecond)
}

// Write puts data on the link, and waits until what is left of it fits the link's buffer.
func (t *Terminal) Write(data []byte) (int, error) {
	time.Sleep(t.carry(data))
	return len(data), nil
}

// carry works out when each mark in data arrives, and returns how long the writer must wait.
func (t *Terminal) carry(data []byte) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	t.free = later(t.free, now).Add(t.line.timeFor(len(data)))
	t.pending = append(t.pending, data...)
	for {
		span := marks.FindIndex(t.pending[t.scanned:])
		if span == nil {
			return t.free.Sub(now) - t.line.timeFor(bufferSize)
		}
		mark := string(t.pending[t.scanned:][span[0]:span[1]])
		t.scanned += span[1]
		carried := t.free.Add(-t.line.timeFor(len(t.pending) - t.scanned))
		if mark == endOfFrame {
			shown := carried.Add(t.line.RoundTrip / 2)
			t.frames = append(t.frames, Frame{Sent: now, Shown: shown, Bytes: bytes.Clone(t.pending[:t.scanned])})
			t.pending, t.scanned = t.pending[t.scanned:], 0
		} else if !t.line.IsSilent {
			t.replies <- reply{at: carried.Add(t.line.RoundTrip), text: answers[mark]}
		}
	}
}

// Read waits for the next answer. The buffer must have room for all of it.
func (t *Terminal) Read(buffer []byte) (int, error) {
	select {
	case r := <-t.replies:
		time.Sleep(time.Until(r.at))
		return copy(buffer, r.text), nil
	case <-t.closed:
		return 0, io.EOF
	}
}

// Close ends any Read.
func (t *Terminal) Close() { close(t.closed) }

// Frames returns the frames so far, with those that are still on their way.
func (t *Terminal) Frames() []Frame {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.frames)
}
