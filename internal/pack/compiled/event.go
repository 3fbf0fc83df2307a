package compiled

// Event is something that happens to an actor, which a transition can wait for. The numbers are
// part of a world's hash, so a new one goes last. Those that come of moving are also the numbers of
// package motion's events.
type Event uint8

// The events.
const (
	// These come of moving.
	Wall Event = iota
	Ledge
	Ceiling
	Apex
	Arrived
	Landed
	Fell
	Turned
	GotWet
	GotDry
	Damaged
	Lost

	// These come of being held by another actor, or of holding one.
	Grabbed
	Released

	// These name a group or a signal.
	Hit
	Hurt
	Signalled

	// These are never raised. They are tested on every tick.
	AnimEnded
	Pressed
	LetUp
	After
	Every
	When

	// CounterEmptied happens to no actor, but waits in the same queue as their messages.
	CounterEmptied

	// Crushed comes of moving.
	Crushed

	// These come of steps and turns.
	Acted
	Bumped
	Stepped
)

// Events is a set of events.
type Events uint32

// Polled is the events that are tested on every tick.
const Polled Events = 1<<AnimEnded | 1<<Pressed | 1<<LetUp | 1<<After | 1<<Every | 1<<When

// Has reports whether e is in the set.
func (s Events) Has(e Event) bool { return s&(1<<e) != 0 }
