package compiled

import (
	"slices"

	"github.com/halfcell/halfcell/input"
)

// UsefulBindings returns bindings without Fire and Use, where nothing in the pack answers to them. A pack has
// those two without asking for them. What a program's own Go code reads is not known here.
func (p *Pack) UsefulBindings(bindings input.Bindings) input.Bindings {
	var useful input.Bindings
	for index, binding := range bindings {
		action := input.Action(index)
		isGiven := action == input.Fire || action == input.Use
		isAnswered := p.Rules.Heeded.Has(action) || action == input.Use && p.hasZoneToUse()
		if !isGiven || isAnswered {
			useful = append(useful, binding)
		}
	}
	return useful
}

func (p *Pack) hasZoneToUse() bool {
	waitsForUse := func(zone Zone) bool { return zone.Source.OnUse }
	hasOne := func(level *Level) bool { return slices.ContainsFunc(level.Zones, waitsForUse) }
	return slices.ContainsFunc(p.LevelTable.Items, hasOne)
}
