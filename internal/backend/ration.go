package backend

import "time"

// Ration is one game's share of a machine that runs many. The loop's goroutine makes every call.
type Ration interface {
	// Allowance returns what the game may do for now. It is called on each tick.
	Allowance() Allowance
	// Spend reports a turn of the loop, unless the game was dozing.
	Spend(turn Turn)
	// SetResting reports that the game has begun to rest, or has stopped.
	SetResting(isResting bool)
	// WasRoused reports whether something has happened since the last call that a resting game must
	// wake for. Whoever causes that also ends the back end's Doze.
	WasRoused() bool
}

// Allowance is what a game may do. It never slows the game's ticks.
type Allowance struct {
	FPS      int  // the most frames a second; at least 1
	IsScarce bool // a pixel display has to give way to text
	// RestAfter is how long a game runs with no input. It then rests, with no ticks and no timer,
	// until the next. Zero is for ever.
	RestAfter time.Duration
}

// Turn is what one turn of the loop has cost, by the clock.
type Turn struct {
	Late    time.Duration // how far behind the game has fallen by waiting, in its sleep or anywhere else
	Lost    time.Duration // game time that was skipped, since its ticks were too late to make up
	Ticking time.Duration
	Drawing time.Duration // zero if there was no frame
	Bytes   int           // of the frame
}
