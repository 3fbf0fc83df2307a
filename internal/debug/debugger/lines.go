package debugger

import (
	"iter"
	"maps"
	"slices"

	"github.com/halfcell/halfcell/internal/debug/probe"
)

// Breakpoint is when a line stops a script.
type Breakpoint uint8

// The kinds of breakpoint.
const (
	Never       Breakpoint = iota
	Always                 // before each guard or instruction on the line
	WhenItHolds            // after the line's guard, if that is true
)

// line is what the debugger knows of a line of source.
type line struct {
	breakpoint Breakpoint
	hasFailed  bool // the debugger has stopped at a fault there
	cost       tally
}

// lineTable holds the lines that have run or have been given a breakpoint.
type lineTable struct {
	files map[string]*fileLines
	last  *fileLines // that was asked for, as the next usually is
}

type fileLines struct {
	name  string
	lines []*line // by number
}

// at returns a line, and adds it if it is new.
func (t *lineTable) at(place probe.Place) *line {
	if t.last == nil || t.last.name != place.File {
		t.last = t.file(place.File)
	}
	f := t.last
	if place.Line >= len(f.lines) {
		f.lines = append(f.lines, make([]*line, place.Line+1-len(f.lines))...)
	}
	if f.lines[place.Line] == nil {
		f.lines[place.Line] = new(line)
	}
	return f.lines[place.Line]
}

func (t *lineTable) file(name string) *fileLines {
	if t.files == nil {
		t.files = map[string]*fileLines{}
	}
	if t.files[name] == nil {
		t.files[name] = &fileLines{name: name}
	}
	return t.files[name]
}

// all yields the lines, in the order of their files' names and their numbers.
func (t *lineTable) all() iter.Seq2[probe.Place, *line] {
	return func(yield func(probe.Place, *line) bool) {
		for _, name := range slices.Sorted(maps.Keys(t.files)) {
			for number, l := range t.files[name].lines {
				if l != nil && !yield(probe.Place{File: name, Line: number}, l) {
					return
				}
			}
		}
	}
}

// Breakpoint returns that of a line.
func (d *Debugger) Breakpoint(at probe.Place) Breakpoint { return d.lines.at(at).breakpoint }

// SetBreakpoint sets that of a line.
func (d *Debugger) SetBreakpoint(at probe.Place, b Breakpoint) { d.lines.at(at).breakpoint = b }

// Breakpoints returns the lines that have one.
func (d *Debugger) Breakpoints() (places []probe.Place) {
	for place, l := range d.lines.all() {
		if l.breakpoint != Never {
			places = append(places, place)
		}
	}
	return places
}

// isNewFault reports whether a script that has failed is to stop. A world's script may fail on every
// tick, so it stops only the first time at each line.
func (d *Debugger) isNewFault(r *running) bool {
	if r.role == probe.Program || r.line == nil {
		return true
	}
	isNew := !r.line.hasFailed
	if d.phase != drawing {
		r.line.hasFailed = true
	}
	return isNew
}
