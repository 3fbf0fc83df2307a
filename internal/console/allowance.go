package console

import "github.com/halfcell/halfcell/grid"

// Allowance is one player's share of a machine that runs many players' consoles.
type Allowance interface {
	// Refill is called on each tick of the console that the player is at.
	Refill()
	// Left returns how many instructions may be run now. After an overrun it is negative.
	Left() int
	// Spend takes the instructions that have been run since Left was called.
	Spend(instructions int)
	// Relent says that the player has broken the program that was drawing on it.
	Relent()
	// Numbers returns the most numbers that one program may have alive.
	Numbers() int
}

// Allowances are those of one player. System programs have their own, so that the menus and the editor
// answer at once after an endless loop has been broken. The zero value sets no limit.
type Allowances struct{ System, Others Allowance }

const (
	// maxGrant is the most instructions that run before an allowance is charged for them. It keeps
	// a loop of slow ones from making a tick long.
	maxGrant = TickBudget / 25
	// slowedTicks is how long a program is held back before the player is told.
	slowedTicks = grid.TickRate
	// heldBackWeight is how many ticks at full speed make up for one on which a program is held back.
	heldBackWeight = 4
	// drainCredit is how far into debt a system program may go, in instructions, to take its last keys.
	drainCredit = 10 * TickBudget
)

// refill gives the allowances a tick's worth.
func (a Allowances) refill() {
	for _, allowance := range [...]Allowance{a.System, a.Others} {
		if allowance != nil {
			allowance.Refill()
		}
	}
}

// allowanceOf returns what a program draws on, or nil if it has no such limit.
func (s *Session) allowanceOf(name string) Allowance {
	if isSystem(name) {
		return s.config.Allowances.System
	}
	return s.config.Allowances.Others
}

// grant returns how much of a budget the program may use, given that it may run up a debt of credit.
func (p *process) grant(budget, credit int) int {
	if p.allowance == nil {
		return budget
	}
	return min(budget, maxGrant, p.allowance.Left()+credit)
}

// spend charges the program's allowance, if it has one.
func (p *process) spend(instructions int) {
	if p.allowance != nil {
		p.allowance.Spend(instructions)
	}
}

// relent tells the program's allowance, if it has one, that it has been broken.
func (p *process) relent() {
	if p.allowance != nil {
		p.allowance.Relent()
	}
}

// noteHeldBack records whether an allowance has cut a tick short, and tells the player if that keeps happening.
func (s *Session) noteHeldBack(isHeldBack bool) {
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
