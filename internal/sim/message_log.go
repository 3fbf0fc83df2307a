package sim

import (
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
)

// MaxLogLines is how many messages the log keeps. The oldest gives way.
const MaxLogLines = 200

// LogLine is a message in the log.
type LogLine struct {
	Words Words
	Color grid.Color
	Times int   // for which it was given in a row
	Tick  int64 // on which it was last given
}

// messageLog is what MESSAGE has said. No script can read it, so it is cloned and saved but not hashed.
type messageLog struct {
	lines    []*LogLine // oldest first; clones share them, so none is ever changed
	lastTurn int64      // the tick on which a turn last passed, or 0
}

// MessageLog returns the log, oldest first. It must not be changed, and is valid until the next tick.
func (w *World) MessageLog() []*LogLine { return w.log.lines }

// newsTicks is how long a message is news in a game that has no turns.
const newsTicks = 4 * grid.TickRate

// IsNews reports whether a line of the log is about what has just happened.
func (w *World) IsNews(line *LogLine) bool {
	if w.time.passed > 0 {
		return line.Tick >= w.log.lastTurn
	}
	return w.tick-line.Tick < newsTicks
}

func runMessage(w *World, call *duhasm.Call) error {
	words, err := w.wordsAt(call, 1)
	if err == nil {
		w.log.add(LogLine{Words: words, Color: asInk(call.Num(0)), Times: 1, Tick: w.tick})
	}
	return err
}

// maxTimes is where the count of a message's repeats stops.
const maxTimes = 9999

// add adds a line, or folds it into the last one if that says the same.
func (l *messageLog) add(line LogLine) {
	last := len(l.lines) - 1
	if last >= 0 && l.lines[last].Words == line.Words && l.lines[last].Color == line.Color {
		line.Times = min(line.Times+l.lines[last].Times, maxTimes)
		l.lines[last] = &line
		return
	}
	if len(l.lines) == MaxLogLines {
		l.lines = slices.Delete(l.lines, 0, 1)
	}
	l.lines = append(l.lines, &line)
}

// appendRows appends a row of a menu for each message.
func (l *messageLog) appendRows(rows []Row) []Row {
	for _, line := range l.lines {
		rows = append(rows, Row{Message: line, Color: line.Color})
	}
	return rows
}

// savedLogLine is the stored form of a LogLine.
type savedLogLine struct {
	Key   string     `json:"key"`
	Args  []savedArg `json:"args,omitempty"`
	Color string     `json:"color,omitempty"`
	Times int        `json:"times"`
	Tick  int64      `json:"tick"`
}

// savedArg is the stored form of an Arg. One with neither a name nor a text is a number.
type savedArg struct {
	Number int64   `json:"number,omitempty"`
	Name   string  `json:"name,omitempty"`
	Text   *string `json:"text,omitempty"`
}

func (l *messageLog) save() []savedLogLine {
	var saved []savedLogLine
	for _, line := range l.lines {
		one := savedLogLine{Key: line.Words.Key, Times: line.Times, Tick: line.Tick}
		if line.Color != grid.None {
			one.Color = line.Color.String()
		}
		for _, arg := range line.Words.Args {
			switch arg.Kind {
			case NumberArg:
				one.Args = append(one.Args, savedArg{Number: arg.Number})
			case NameArg:
				one.Args = append(one.Args, savedArg{Name: arg.Text})
			case TextArg:
				one.Args = append(one.Args, savedArg{Text: &arg.Text})
			}
		}
		saved = append(saved, one)
	}
	return saved
}

// restore replaces the log by a saved one, of which it takes as much as the limits allow.
func (l *messageLog) restore(saved []savedLogLine) {
	l.lines = nil
	for _, one := range saved[max(len(saved)-MaxLogLines, 0):] {
		line := &LogLine{Words: Words{Key: one.Key}, Times: min(max(one.Times, 1), maxTimes), Tick: one.Tick}
		line.Color, _ = grid.ParseColor(one.Color) // None if it is no colour
		for i, arg := range one.Args[:min(len(one.Args), len(line.Words.Args))] {
			line.Words.Args[i] = arg.restored()
		}
		l.lines = append(l.lines, line)
		l.lastTurn = line.Tick
	}
}

func (a savedArg) restored() Arg {
	switch {
	case a.Name != "":
		return Arg{Kind: NameArg, Text: a.Name}
	case a.Text != nil:
		return Arg{Kind: TextArg, Text: *a.Text}
	}
	return Arg{Kind: NumberArg, Number: a.Number}
}
