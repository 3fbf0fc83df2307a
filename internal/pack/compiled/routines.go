package compiled

import "github.com/halfcell/halfcell/duhasm"

// Routines is what the rules or a level run of their own accord. Each list is in the order of the file.
type Routines struct{ Start, Enter, Act, Timers []Routine }

// Routine is an action that runs only if its guard holds.
type Routine struct {
	Period        int64 // of a timer, in ticks: at least 1
	Guard, Action duhasm.Entry
}
