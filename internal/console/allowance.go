package console

import "github.com/halfcell/halfcell/grid"

// Allowance is one player's share of a machine that runs many players' consoles.
type Allowance interface {
	// Left returns how many instructions the player's consoles may run now. After an overrun it is negative.
	Left() int
	// Spend takes the instructions that have been run since Left was called.
	Spend(instructions int)
	// Numbers returns the most numbers that one program may have alive.
	Numbers() int
}

const (
	// slowedTicks is how long a program is held back before the player is told.
	slowedTicks = grid.TickRate
	// heldBackWeight is how many ticks at full speed make up for one on which a program is held back.
	heldBackWeight = 4
	// drainCredit is how far into debt a system program may go, in instructions, to take its last keys.
	drainCredit = 10 * TickBudget
)

// allowed returns the budget of the coming tick, given that the player may run up a debt of credit.
func (s *Session) allowed(credit int) int {
	if s.config.Allowance == nil {
		return TickBudget
	}
	return min(TickBudget, s.config.Allowance.Left()+credit)
}

// spend charges a tick that had a budget and left some of it, and tells the player of a program that
// the allowance keeps holding back.
func (s *Session) spend(budget, left int) {
	if s.config.Allowance == nil {
		return
	}
	s.config.Allowance.Spend(budget - left)
	isHeldBack := budget < TickBudget && left <= 0 && len(s.processes) > 0
	if !isHeldBack {
		s.heldBack = max(s.heldBack-1, 0)
		return
	}
	s.heldBack += heldBackWeight
	if s.heldBack >= slowedTicks*heldBackWeight {
		s.heldBack = 0
		s.notify(s.catalog().Text("console.slowed"))
	}
}

// forgetSlowing takes the notice away when the program that it was about has ended.
func (s *Session) forgetSlowing() {
	s.heldBack = 0
	if s.notice == s.catalog().Text("console.slowed") {
		s.noticeEnds = 0
	}
}
