package palettes

// Family is a group of modes that have about the same range of colours, and so can share a style.
type Family uint8

// The families.
const (
	Full    Family = iota // truecolor, and palettes of more than 32 colours
	Mono                  // every shade of one hue
	Sixteen               // palettes of 5 to 32 colours
	Four                  // palettes of up to 4
)

// Family returns the family that the mode belongs to.
func (m Mode) Family() Family {
	const mostOfFour, mostOfSixteen = 4, 32
	switch {
	case m.rule == nil || len(m.rule.entries) > mostOfSixteen:
		return Full
	case m.rule.ramp != nil:
		return Mono
	case len(m.rule.entries) > mostOfFour:
		return Sixteen
	}
	return Four
}
