package term

import (
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// commonTerminal is what an unknown terminal is taken for. Its description is compiled into tcell.
const commonTerminal = "xterm-256color"

// terminfoLock guards the entries of tcell's database, which the whole process shares. tcell locks
// only its map of them, and a look-up then writes to the entry that it found: it adds the
// sequences for 24-bit colour when COLORTERM asks for them, for example.
var terminfoLock sync.Mutex

// describeTerminal returns the description of the terminal with a name, or xterm's if the name is
// unknown. It is a copy, since a tcell screen writes to its description too.
//
// A name that tcell lacks is looked up in the system's database only for the process's own
// terminal. That runs a program and keeps its answer for good, which a stranger must not cause.
func describeTerminal(name string, own bool) *terminfo.Terminfo {
	lookUp := terminfo.LookupTerminfo
	if own {
		lookUp = tcell.LookupTerminfo
	}
	terminfoLock.Lock()
	defer terminfoLock.Unlock()
	shared, err := lookUp(name)
	if err != nil {
		shared, _ = terminfo.LookupTerminfo(commonTerminal)
	}
	copied := *shared
	return &copied
}
