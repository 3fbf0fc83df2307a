package motion

import (
	"cmp"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// This file lets a save hold, and put back, what the rest of the package keeps to itself.

// StoredSteering is a Steering as a save holds it, but for the ages of presses.
type StoredSteering struct {
	Direction    int   `json:"direction,omitzero"`
	Percent      int   `json:"percent,omitzero"`
	HoldsJump    bool  `json:"holdsJump,omitzero"`
	Kept         int   `json:"kept,omitzero"`
	KeptTicks    int32 `json:"keptTicks,omitzero"`
	UntilLanding bool  `json:"untilLanding,omitzero"`
}

// Stored returns the steering for a save.
func (s *Steering) Stored() StoredSteering {
	return StoredSteering{
		Direction: int(s.direction), Percent: int(s.percent), HoldsJump: s.holdsJump,
		Kept: int(s.kept), KeptTicks: s.keptTicks, UntilLanding: s.untilLanding,
	}
}

// Restore makes the steering what a save holds. An action that is not among ages was pressed long ago.
func (s *Steering) Restore(stored StoredSteering, ages map[input.Action]uint8) {
	s.Reset()
	s.direction = int8(cmp.Compare(stored.Direction, 0))
	s.percent = int8(min(max(stored.Percent, 0), fullPercent))
	s.holdsJump = stored.HoldsJump
	s.kept = int8(cmp.Compare(stored.Kept, 0))
	s.keptTicks = stored.KeptTicks
	s.untilLanding = stored.UntilLanding
	for action, age := range ages {
		s.pressAge[action] = age
	}
}

// Restore puts a new body where a save has it, with what it was about to be told.
func (s *Space) Restore(b *Body, at grid.Vec, grounded bool, raised Events) {
	b.Pos = grid.Vec{X: withinMargin(at.X, s.Size.X), Y: withinMargin(at.Y, s.Size.Y)}
	b.grounded = grounded
	b.raised = raised
}

// Dislodge moves a body that is inside the ground to the nearest clear place, even if it is Immovable.
func (s *Space) Dislodge(b *Body) { s.Place(b, s.nearestClear(b.Physique, b.Pos)) }
