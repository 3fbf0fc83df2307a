package debugview

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/internal/console"
)

// Interrupt is F3 at a console, and stops its program at the next line. If that is one of the engine's
// own, such as the editor, it stops the next other program instead; or, asked twice, turns the debugger off.
func (v *View) Interrupt(h *halfcell.Host, session *console.Session) {
	program, isWatched := session.Running()
	switch {
	case isWatched && program.IsAsleep:
		v.Open(program.At, program.Owner)
	case isWatched:
		v.StopInProgram()
		v.playedFor = 0
	case v.IsSeeking():
		v.TurnOff()
		h.Notify(v.text("is_off"))
	default:
		v.StopInProgram()
		h.Notify(v.text("next_program"))
	}
}
