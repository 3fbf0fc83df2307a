package motion

// Event is something that happens to a body as it moves.
type Event uint8

// The events. The numbers of the first five are public, as those of package world's events.
const (
	Wall    Event = iota // it was stopped sideways
	Ledge                // the floor or ladder ahead ends
	Ceiling              // it was stopped from above
	Apex                 // its jump stopped rising
	Arrived              // it reached the end of its path, or what it chased
	Landed
	Fell // it left the ground, in any direction
	Turned
	GotWet
	GotDry

	// The owner of a body raises these two, if it cares to ask for them.
	Damaged // Space.Damage is above zero
	Lost    // Space.IsLost holds

	// Crushed is for a body that a platform has pressed against a ceiling. The numbers between are
	// those of events that do not come of moving.
	Crushed Event = 24
)

// Events is a set of events.
type Events uint32

// Has reports whether e is in the set.
func (s Events) Has(e Event) bool { return s&(1<<e) != 0 }
