// Package logbook is what a running game says to its programmer: the Book that keeps the latest
// lines, the slog handler that writes to one, and the pane that shows them and the lines of LOG.
package logbook

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
)

// The limits of a Book.
const (
	KeptLines = 1000 // it has at least this many of the latest
	MaxLength = 1000 // characters in a line
)

// Book keeps the latest lines of one game. Any goroutine may use it. The zero Book is empty.
type Book struct {
	tick atomic.Int64

	mu      sync.Mutex
	lines   []scriptlog.Line // only ever appended to or replaced, so a slice of it can be given out
	dropped int              // older lines than those
}

// SetTick sets the tick of the lines to come.
func (b *Book) SetTick(tick int) { b.tick.Store(int64(tick)) }

// Tick returns what SetTick was last given.
func (b *Book) Tick() int { return int(b.tick.Load()) }

// Add adds a line, with the present tick and with its text made safe to show. The text may have line ends.
func (b *Book) Add(line scriptlog.Line) {
	line.Tick = b.tick.Load()
	line.Text = showable(line.Text)
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.lines) == 2*KeptLines {
		b.lines = slices.Clone(b.lines[KeptLines:])
		b.dropped += KeptLines
	}
	b.lines = append(b.lines, line)
}

// Since returns the kept lines after the first so many that were ever added, and how many have been
// added in all. The lines must not be changed.
func (b *Book) Since(count int) (lines []scriptlog.Line, total int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clip(b.lines[max(count-b.dropped, 0):]), b.dropped + len(b.lines)
}

// Lines returns the kept lines, oldest first. They must not be changed.
func (b *Book) Lines() []scriptlog.Line {
	lines, _ := b.Since(0)
	return lines
}

func showable(text string) string {
	text = strings.TrimRight(text, "\r\n")
	count := 0
	for end := range text {
		if count == MaxLength {
			text = text[:end] + "..."
			break
		}
		count++
	}
	return syntax.Printable(strings.ReplaceAll(text, "\t", "  "))
}
