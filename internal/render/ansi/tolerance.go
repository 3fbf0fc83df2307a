package ansi

import "math/bits"

// Leeway is how far the 24-bit colours on the screen may stray from the frame's, as one of a few
// steps from 0 to MaxLeeway. Each step saves about an eighth of the bytes of a lit, moving scene.
type Leeway int

// MaxLeeway is the widest. Beyond it, the glow of a lamp would break up into blotches.
const MaxLeeway = Leeway(len(allowances) - 1)

// allowance is the most that any channel may be off. A glyph is thin, so its error shows far less.
type allowance struct{ glyph, background int }

// allowances has one for each Leeway.
var allowances = [...]allowance{{3, 3}, {5, 3}, {7, 4}, {10, 5}, {14, 6}, {18, 7}, {24, 8}, {30, 10}}

// tolerance says which cells may stand in for each other.
// Each field holds a byte for each of the six channels of a cell.
type tolerance struct {
	slack cell // the error that is allowed
	high  cell // all but the few low bits that it takes to hold twice that error, and all of the glyph
	spare cell // how much more than twice the error the low bits can hold
	top   cell // the top bit
}

// toleranceOf returns the tolerance for an allowance, whose errors must be below 64.
func toleranceOf(a allowance) tolerance {
	perChannel := func(glyph, background int) cell {
		return cell(glyph)*eachInk&fgBits | cell(background)*eachInk&bgBits
	}
	lowBits := func(most int) int { return 1<<bits.Len(uint(2*most)) - 1 }
	slack := perChannel(a.glyph, a.background)
	low := perChannel(lowBits(a.glyph), lowBits(a.background))
	return tolerance{slack: slack, high: ^low, spare: low - 2*slack, top: 0x80 * eachInk}
}

// misfit is 0 if a and b have the same glyph and no channel differs by more than is allowed.
func (t tolerance) misfit(a, b cell) cell {
	// Every channel is tested at once. A slack of 3, say, shifts a difference from -3 to 3 into the
	// range 0 to 6. Those are the only values that fit in three bits both as they are and plus the spare 1.
	shifted := a - b + t.slack
	// A byte wraps around, so that test alone would take 255 to be close to 0. Channels that are
	// really close differ in their top bit only around 128, where the top two bits of each are unlike.
	wrapped := (b ^ a) & (b ^ a<<1) & t.top
	return (shifted|(shifted+t.spare))&t.high | wrapped
}
