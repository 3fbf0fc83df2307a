package modplay

import (
	"math"

	"github.com/halfcell/halfcell/internal/format/module"
)

// A pitch is held as a period, which falls as the pitch rises. With linear slides it counts 64ths
// of a semitone. Otherwise it is the time between two values of a sample, in quarters of the Amiga's unit.
const (
	middleLinearPeriod = 4608 // of module.MiddleC
	linearSemitone     = 64
	middleAmigaPeriod  = 1712
	amigaUnit          = 4 // also what one step of a slide is, with either kind of period
	mostPeriod         = 32000
)

// The values of a sample that module.MiddleC plays in a second.
const (
	xmMiddleRate  = 8363
	modMiddleRate = 3546895.0 * amigaUnit / middleAmigaPeriod // by the clock of a European Amiga
)

// amigaPeriods are those that MOD files have for their three octaves. They are not quite evenly spaced.
var amigaPeriods = [...]int{
	856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453,
	428, 404, 381, 360, 339, 320, 302, 285, 269, 254, 240, 226,
	214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113,
}

// periodOf returns the period of a note, with a finetune in 128ths of a semitone.
func (p *Player) periodOf(note, finetune int) int {
	finetune &^= 7 // FastTracker has 16 steps to a semitone
	if p.LinearSlides {
		return middleLinearPeriod - (note-module.MiddleC)*linearSemitone - finetune/2
	}
	if p.Format == module.MOD && finetune == 0 && note >= module.FirstAmigaNote && note <= module.LastAmigaNote {
		return amigaPeriods[note-module.FirstAmigaNote] * amigaUnit
	}
	from := module.FirstAmigaNote
	if p.Format == module.XM { // whose octaves are all spaced as the first of those
		from += ((note-from)%12 + 12) % 12
	}
	semitones := float64(note-from) + float64(finetune)/128
	return int(math.Round(float64(amigaPeriods[from-module.FirstAmigaNote]*amigaUnit) * math.Exp2(-semitones/12)))
}

// wholeNote returns the note that a period stands for in an arpeggio, or in a slide by semitones.
// A MOD rounds up. An XM takes the nearest, or the lower of two.
func (p *Player) wholeNote(period, finetune int) int {
	const justUnderHalf = 0.499
	pitch := module.MiddleC + 12*math.Log2(p.speedOf(period)) - float64(finetune)/128
	note := int(math.Floor(pitch + justUnderHalf))
	if p.Format == module.MOD && p.periodOf(note, finetune) > period {
		return note + 1
	}
	return note
}

// speedOf returns how many times faster than module.MiddleC a period plays a sample.
func (p *Player) speedOf(period int) float64 {
	if p.LinearSlides {
		return math.Exp2(float64(middleLinearPeriod-period) / (12 * linearSemitone))
	}
	return middleAmigaPeriod / float64(max(period, 1))
}

// stepOf returns how far a voice moves in each frame at a period.
func (p *Player) stepOf(period int) int64 {
	middleRate := modMiddleRate
	if p.Format == module.XM {
		middleRate = xmMiddleRate
	}
	return int64(p.speedOf(max(period, 1)) * middleRate / float64(p.rate) * (1 << fractionBits))
}

// limitPeriod returns the nearest period that a slide can reach.
func (p *Player) limitPeriod(period int) int {
	if p.FitsAmiga {
		return min(max(period, amigaPeriods[len(amigaPeriods)-1]*amigaUnit), amigaPeriods[0]*amigaUnit)
	}
	return min(max(period, 1), mostPeriod)
}
