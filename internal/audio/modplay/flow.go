package modplay

import "github.com/halfcell/halfcell/internal/format/module"

// flow is the place in a module's order, and where the commands of this row have sent it next.
type flow struct {
	entry, row int

	jumps     bool // to another entry, or to this one afresh
	nextEntry int
	nextRow   int
	loopsBack bool // within the pattern
	loopRow   int

	// played has a bit for each row of each entry.
	played [module.MaxOrder][module.MaxRows / 8]uint8
	// hasComeRound is set once it has passed the end, or jumped to a row that it has played.
	hasComeRound bool
}

// jump sends the flow to the top of an entry of the order.
func (f *flow) jump(entry int) {
	f.jumps = true
	f.nextEntry = entry
	f.nextRow = 0
}

// breakTo sends the flow to a row of the next entry, or of the one that this row has jumped to.
func (f *flow) breakTo(row int) {
	if !f.jumps {
		f.jump(f.entry + 1)
	}
	f.nextRow = row
}

// advance moves on to the next row, and reports whether that took it past the end of the order.
func (f *flow) advance(m *module.Module) (isPastEnd bool) {
	f.played[f.entry][f.row/8] |= 1 << (f.row % 8)
	f.row++
	if f.loopsBack {
		f.row = f.loopRow
	}
	if f.row >= rowsAt(m, f.entry) && !f.jumps {
		f.jump(f.entry + 1)
	}
	jumps := f.jumps
	f.jumps, f.loopsBack = false, false
	if !jumps {
		return false
	}
	f.entry, f.row = f.nextEntry, f.nextRow
	isPastEnd = f.entry >= len(m.Order)
	if isPastEnd {
		f.entry = m.Restart
	}
	if f.row >= rowsAt(m, f.entry) {
		f.row = 0
	}
	isPlayed := f.played[f.entry][f.row/8]>>(f.row%8)&1 != 0
	f.hasComeRound = f.hasComeRound || isPastEnd || isPlayed
	return isPastEnd
}

func rowsAt(m *module.Module, entry int) int { return m.Patterns[m.Order[entry]].Rows }

// patternLoop is what one channel's LoopPattern commands have said.
type patternLoop struct{ row, timesLeft int }

// take marks this row as the loop's start if times is 0, and otherwise goes back there so many times.
func (l *patternLoop) take(f *flow, times int) {
	switch {
	case times == 0:
		l.row = f.row
		return
	case l.timesLeft == 0:
		l.timesLeft = times
	default:
		l.timesLeft--
	}
	if l.timesLeft > 0 {
		f.loopsBack = true
		f.loopRow = l.row
	}
}
