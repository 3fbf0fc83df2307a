package ansi

// maxError is how far, in each channel, a 24-bit colour on the screen may be from the frame's.
const maxError = 3

// tolerance says which cells may stand in for each other. Its zero value allows no error.
// Each field holds the same byte in all six channels of a cell.
type tolerance struct {
	ones  cell // 1
	slack cell // the error that is allowed
	low   cell // the low bits, which are enough to hold twice that error
	top   cell // the top bit
}

// loose allows maxError.
var loose = tolerance{ones: eachInk, slack: maxError * eachInk, low: 0x07 * eachInk, top: 0x80 * eachInk}

// misfit is 0 if a and b have the same glyph and no channel differs by more than is allowed.
func (t tolerance) misfit(a, b cell) cell {
	// Every channel is tested at once. Adding the slack shifts a difference from -3 to 3 into the
	// range 0 to 6. Those are the only values that fit in three bits both as they are and plus 1.
	shifted := a - b + t.slack
	// A byte wraps around, so that test alone would take 255 to be close to 0. Channels that are
	// really close differ in their top bit only around 128, where the top two bits of each are unlike.
	wrapped := (a ^ b) &^ (a ^ a<<1) & t.top
	return (shifted|(shifted+t.ones))&^t.low | wrapped
}
