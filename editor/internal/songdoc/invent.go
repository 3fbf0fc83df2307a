package songdoc

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/halfcell/halfcell/internal/format/song"
)

// Recipe makes effects of one sort at random, to start from.
type Recipe struct {
	Name   string
	layers func(dice) []string
}

// Recipes returns all that there are.
func Recipes() []Recipe {
	return []Recipe{
		{"jump", jump}, {"coin", coin}, {"blast", blast}, {"shot", shot},
		{"hurt", hurt}, {"power", power}, {"blip", blip}, {"thud", thud},
	}
}

// Invent returns the layers of a new effect.
func (r Recipe) Invent(random *rand.Rand) []Layer {
	var layers []Layer
	for _, text := range r.layers(dice{random}) {
		layers = append(layers, strings.Fields(text))
	}
	return layers
}

// dice makes the choices of a recipe.
type dice struct{ *rand.Rand }

// between returns a number from least to most, both included.
func (d dice) between(least, most int) int { return least + d.IntN(most-least+1) }

// round is between for a number that is a multiple of ten.
func (d dice) round(least, most int) int { return 10 * d.between(least/10, most/10) }

func (d dice) oneOf(choices ...int) int { return choices[d.IntN(len(choices))] }

// note returns a note between two pitches.
func (d dice) note(lowest, highest int) string { return song.PitchName(d.between(lowest, highest)) }

// pulse returns a pulse wave of some width.
func (d dice) pulse() string { return fmt.Sprintf("pulse duty %d", d.oneOf(15, 25, 35, 50)) }

// The pitch of C in each octave.
const c2, c3, c4, c5, c6, c7 = 36, 48, 60, 72, 84, 96

// jump is a note that rises.
func jump(d dice) []string {
	length := d.round(110, 240)
	return []string{fmt.Sprintf("%dms %s %s volume 80 sweep %d %[1]dms decay %[5]dms 20 lowpass %d",
		length, d.note(c3+7, c4+9), d.pulse(), d.between(8, 22), length+d.round(40, 140), 100*d.between(25, 60))}
}

// coin is a short note, and then a higher one that rings.
func coin(d dice) []string {
	length, first := d.round(180, 380), d.between(c5+4, c6+2)
	second := first + d.oneOf(4, 5, 7, 12)
	return []string{fmt.Sprintf("%dms %s %s*%d %s volume 80 decay %dms lowpass %d",
		length, song.PitchName(first), song.PitchName(second), d.between(3, 5),
		d.pulse(), length, 100*d.between(45, 90))}
}

// blast is noise that falls, over a low thump.
func blast(d dice) []string {
	length := d.round(450, 1200)
	return []string{
		fmt.Sprintf("%dms %s noise volume 100 sweep %d %[1]dms decay %[1]dms lowpass %[4]d",
			length, d.note(c4, c6), -d.between(14, 36), 100*d.between(12, 40)),
		fmt.Sprintf("%dms %s triangle volume 90 sweep %d %[1]dms decay %[1]dms",
			length/2, d.note(c2+5, c3+2), -d.between(10, 20)),
	}
}

// shot is a high note that falls fast.
func shot(d dice) []string {
	length := d.round(90, 260)
	text := fmt.Sprintf("%dms %s %s volume 75 sweep %d %[1]dms decay %[5]dms",
		length, d.note(c5+7, c7), d.pulse(), -d.between(18, 40), length+d.round(30, 120))
	if d.IntN(2) == 0 {
		text += fmt.Sprintf(" vibrato %d %d", d.between(1, 4), d.round(40, 90))
	}
	return []string{text}
}

// hurt is a rough note that falls, after a crack of noise.
func hurt(d dice) []string {
	length := d.round(150, 300)
	return []string{
		fmt.Sprintf("%dms %s %s volume 90 sweep %d %[1]dms vibrato %[5]d %d decay %dms",
			length, d.note(c4, c5), d.pulse(), -d.between(10, 22), d.between(1, 2), d.between(24, 45), length+100),
		fmt.Sprintf("%dms %s noise volume 55 decay %[1]dms", d.round(60, 130), d.note(c4, c6)),
	}
}

// power is the notes of a chord, going up.
func power(d dice) []string {
	root := d.between(c4, c5)
	chord := []int{0, d.oneOf(4, 5), 7}
	var notes []string
	for i := range d.between(4, 7) {
		notes = append(notes, song.PitchName(root+chord[i%3]+12*(i/3)))
	}
	return []string{fmt.Sprintf("%dms %s*3 %s volume 70 decay %dms 30 release 100ms lowpass %d",
		d.round(350, 700), strings.Join(notes, " "), d.pulse(), d.round(200, 400), 100*d.between(35, 70))}
}

// blip is one short note, for a menu.
func blip(d dice) []string {
	length := d.round(30, 80)
	return []string{fmt.Sprintf("%dms %s %s volume 75 decay %dms lowpass %d",
		length, d.note(c5, c6+7), d.pulse(), length+40, 100*d.between(30, 70))}
}

// thud is a landing or a footstep.
func thud(d dice) []string {
	length := d.round(60, 140)
	return []string{
		fmt.Sprintf("%dms %s triangle volume 85 sweep %d %[1]dms decay %[4]dms",
			length, d.note(c2+7, c3+4), -d.between(6, 16), length+30),
		fmt.Sprintf("%dms %s noise volume 45 decay %[1]dms lowpass %[3]d",
			d.round(30, 70), d.note(c3+7, c5), 100*d.between(8, 25)),
	}
}
