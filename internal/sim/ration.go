package sim

import "github.com/halfcell/halfcell/internal/format/dialect"

// This file keeps a pack's TickBudget. Each script has a budget of its own, but a stranger's mod can have
// a hundred thousand actors that each use all of it, and so make one tick last for hours.

// shortBudget is what each script may run for the rest of a tick that has used up the TickBudget.
const shortBudget = 1000

// ration counts the script that has just run.
func (s *scripts) ration() {
	if s.world.pack.TickBudget > 0 {
		s.spend()
	}
}

// spend stands apart so that ration can be inlined.
func (s *scripts) spend() {
	s.spent += dialect.Of(&s.runner).Spent
	if s.spent > s.world.pack.TickBudget {
		s.runner.Budget = shortBudget
	}
}

// renewRation begins a tick.
func (s *scripts) renewRation() {
	s.spent = 0
	s.runner.Budget = s.world.pack.Rules.Budget
}
