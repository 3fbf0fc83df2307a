package player

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
)

const (
	keptLogLines = 1000    // the inspector has at least this many of the latest
	mostLogLines = 100_000 // that a Player passes on, so that no pack can fill a disk
)

// scriptLog is where the lines of LOG go, from the world and from consoles. What Go code logs is
// kept among them.
type scriptLog struct {
	kept   []scriptlog.Line  // of the run in progress, in the order of their ticks
	output func(line string) // may be nil
	passed int               // lines that have gone to output
	taken  int               // lines of the host's log that have been looked at
}

// SetLog has each line that a script writes with LOG passed to output, once.
func (p *Player) SetLog(output func(line string)) { p.log.output = output }

// Log returns the latest lines that LOG has written, up to the tick that the world is at.
func (p *Player) Log() []scriptlog.Line { return p.log.upTo(p.run.world.Ticks()) }

// upTo returns the kept lines of a tick and of those before it.
func (l *scriptLog) upTo(tick int) []scriptlog.Line {
	end := len(l.kept)
	for end > 0 && l.kept[end-1].Tick > int64(tick) {
		end--
	}
	return l.kept[:end]
}

// forgetAfter drops the lines of a future that a rewind has undone.
func (l *scriptLog) forgetAfter(tick int) { l.kept = l.upTo(tick) }

func (l *scriptLog) keep(line scriptlog.Line) {
	if len(l.kept) == 2*keptLogLines {
		l.kept = slices.Delete(l.kept, 0, keptLogLines)
	}
	l.kept = append(l.kept, line)
}

// add keeps a line of LOG, and passes it on.
func (l *scriptLog) add(line scriptlog.Line) {
	l.keep(line)
	if l.output == nil || l.passed > mostLogLines {
		return
	}
	if l.passed == mostLogLines {
		line.Text = fmt.Sprintf("(the rest is left out, past the limit of %d lines)", mostLogLines)
	}
	l.passed++
	l.output(line.String())
}

// takeLog takes what the world's scripts have written, and what Go code has logged meanwhile.
func (r *run) takeLog() {
	for _, line := range r.player.takeHostLog() {
		line.Tick = int64(r.world.Ticks())
		r.player.log.keep(line)
	}
	for _, line := range r.world.TakeLog() {
		r.player.log.add(line)
	}
}

// takeHostLog returns the lines that the host's log has gained since the last call.
func (p *Player) takeHostLog() (lines []scriptlog.Line) {
	if p.host != nil {
		lines, p.log.taken = hatch.OfHost(p.host).Log.Since(p.log.taken)
	}
	return lines
}

// logFromConsole takes a line of a console's program, and gives it the tick at which the world waits.
func (r *run) logFromConsole(line scriptlog.Line) {
	line.Tick = int64(r.world.Ticks())
	r.player.log.add(line)
}

// discardLog drops what has been written since the last tick. While the game is paused or rewound,
// that only repeats what the log has already.
func (p *Player) discardLog() {
	if p.run != nil {
		p.run.world.TakeLog()
		p.takeHostLog()
	}
}
