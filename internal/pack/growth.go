package pack

import "github.com/halfcell/halfcell/internal/format/syntax"

// What the mods of a pack that is Shared may add to it. Together these take about 30 MB.
const (
	sharedStatements = 10_000
	sharedCells      = 1_000_000 // of art and of ground
)

// sharedTickBudget is the TickBudget of those mods. It takes a fraction of a second to run.
const sharedTickBudget = 50_000_000

// Shared returns the pack as it is for a machine that many players share. Every pack that With makes
// of it may be only a little larger than this one, and its scripts have a limit for each tick.
func (p *Pack) Shared() *Pack {
	shared := *p
	shared.ceiling = &tally{statements: p.size.statements + sharedStatements, cells: p.size.cells + sharedCells}
	return &shared
}

// IsShared reports whether the pack has come from Shared, perhaps through With.
func (p *Pack) IsShared() bool { return p.ceiling != nil }

// checkGrowth returns the error for a pack that has grown past its ceiling, or nil. No one file is to
// blame for that, so it names none.
func (p *Pack) checkGrowth() error {
	const problem = "on this server a mod may add at most %d %s"
	switch {
	case !p.IsShared():
	case p.size.statements > p.ceiling.statements:
		return syntax.Span{}.Errorf(syntax.OverLimit, problem, sharedStatements, "statements and strings")
	case p.size.cells > p.ceiling.cells:
		return syntax.Span{}.Errorf(syntax.OverLimit, problem, sharedCells, "cells of art and ground")
	}
	return nil
}
