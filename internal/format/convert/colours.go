package convert

// DOS has eight dim colours, and then the same eight again, bright.
const (
	lightGrey      = 7
	brightOffset   = 8
	dosColourCount = 16
)

// xtermColourCount is the size of a terminal's palette.
const xtermColourCount = 256
