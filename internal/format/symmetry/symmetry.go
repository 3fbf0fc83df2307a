// Package symmetry says what a glyph turns into when art is mirrored, flipped or turned.
package symmetry

import (
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/mosaic"
)

// Each of these lists the glyphs that turn into each other, two by two. The twin of an ASCII glyph
// is ASCII. They include letters, unlike sprites.MirrorGlyph, because an artist sees the result
// and can change it.
const (
	mirrorTwins = `/\()<>[]{}bdpq` + "«»‹›⌐¬≤≥←→↖↗↘↙" +
		"┌┐┍┑┎┒┏┓└┘┕┙┖┚┗┛├┤┝┥┞┦┟┧┠┨┡┩┢┪┣┫┭┮┱┲┵┶┹┺┽┾╃╄╅╆╉╊" +
		"╒╕╓╖╔╗╘╛╙╜╚╝╞╡╟╢╠╣╭╮╯╰╱╲╴╶╸╺╼╾" +
		"▎🮇▍🮈▋🮉▊🮊▉🮋" +
		"▌▐▏▕▖▗▘▝▙▟▚▞▛▜▧▨▶◀▷◁▸◂▹◃►◄▻◅◐◑◖◗◜◝◞◟◢◣◤◥◧◨◭◮◰◳◱◲◴◷◵◶◸◹◺◿"
	flipTwins = `/\'.` + "`,^vnuMWmwbpdq!i" + "∩∪∧∨⌠⌡↑↓↖↙↗↘" +
		"┌└┍┕┎┖┏┗┐┘┑┙┒┚┓┛┞┟┡┢┦┧┩┪┬┴┭┵┮┶┯┷┰┸┱┹┲┺┳┻╀╁╃╅╄╆╇╈" +
		"╒╘╓╙╔╚╕╛╖╜╗╝╤╧╥╨╦╩╭╰╮╯╱╲╵╷╹╻╽╿" +
		"▂🮂▃🮃▅🮄▆🮅▇🮆" +
		"▀▄▁▔▖▘▗▝▙▛▚▞▜▟▧▨▲▼△▽▴▾▵▿◒◓◚◛◜◟◝◞◠◡◢◥◣◤◰◱◲◳◴◵◶◷◸◺◹◿"
)

// A Braille pattern is firstBraille plus a bit for each dot. The bits lie in the cell like this:
//
//	0 3
//	1 4
//	2 5
//	6 7
const (
	firstBraille = '\u2800'
	lastBraille  = '\u28ff'
)

// Mirrored returns the glyph that a glyph turns into from left to right, which may be itself.
func Mirrored(glyph rune) rune {
	return twin(glyph, mirrorTwins, [8]int{3, 4, 5, 0, 1, 2, 7, 6}, mosaic.Mirrored)
}

// Flipped returns the glyph that a glyph turns into upside down, which may be itself.
func Flipped(glyph rune) rune {
	return twin(glyph, flipTwins, [8]int{6, 2, 1, 7, 5, 4, 0, 3}, mosaic.Flipped)
}

// twin returns the other of a glyph's pair. Of a Braille pattern it moves each dot to the bit that dots gives it.
// Sextants, octants and wedges are too many to list, and go by their shape.
func twin(glyph rune, twins string, dots [8]int, byShape func(rune) rune) rune {
	if glyph >= firstBraille && glyph <= lastBraille {
		moved := firstBraille
		for from, to := range dots {
			moved |= (glyph >> from & 1) << to
		}
		return moved
	}
	at := strings.IndexRune(twins, glyph)
	if at < 0 {
		return byShape(glyph)
	}
	index := utf8.RuneCountInString(twins[:at])
	return []rune(twins)[index^1]
}
