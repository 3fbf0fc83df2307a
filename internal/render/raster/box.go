package raster

import "unicode"

// boxArms gives the arms of U+2500 to U+257F: up, right, down and left, each light (l),
// heavy (h), double (d) or absent (.). Dashed lines are drawn whole, and arcs square.
const boxArms = "" +
	".l.l .h.h l.l. h.h. .l.l .h.h l.l. h.h. .l.l .h.h l.l. h.h. .ll. .hl. .lh. .hh. " + // ─━│┃┄┅┆┇┈┉┊┋┌┍┎┏
	"..ll ..lh ..hl ..hh ll.. lh.. hl.. hh.. l..l l..h h..l h..h lll. lhl. hll. llh. " + // ┐┑┒┓└┕┖┗┘┙┚┛├┝┞┟
	"hlh. hhl. lhh. hhh. l.ll l.lh h.ll l.hl h.hl h.lh l.hh h.hh .lll .llh .hll .hlh " + // ┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯
	".lhl .lhh .hhl .hhh ll.l ll.h lh.l lh.h hl.l hl.h hh.l hh.h llll lllh lhll lhlh " + // ┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿
	"hlll llhl hlhl hllh hhll llhh lhhl hhlh lhhh hlhh hhhl hhhh .l.l .h.h l.l. h.h. " + // ╀╁╂╃╄╅╆╇╈╉╊╋╌╍╎╏
	".d.d d.d. .dl. .ld. .dd. ..ld ..dl ..dd ld.. dl.. dd.. l..d d..l d..d ldl. dld. " + // ═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟
	"ddd. l.ld d.dl d.dd .dld .ldl .ddd ld.d dl.l dd.d ldld dldl dddd .ll. ..ll l..l " + // ╠╡╢╣╤╥╦╧╨╩╪╫╬╭╮╯
	"ll.. .... .... .... ...l l... .l.. ..l. ...h h... .h.. ..h. .h.l l.h. .l.h h.l. " // ╰╱╲╳╴╵╶╷╸╹╺╻╼╽╾╿

// boxGlyph draws the characters that must fill their cell to join their neighbours.
func boxGlyph(r rune) (b bitmap, ok bool) {
	switch {
	case r == '╱':
		return ownGlyphs()['/'], true
	case r == '╲':
		return ownGlyphs()['\\'], true
	case r == '╳':
		for y := range b {
			b[y] = ownGlyphs()['/'][y] | ownGlyphs()['\\'][y]
		}
		return b, true
	case r >= '─' && r <= '╿':
		const entryLength = len("llll ")
		start := int(r-'─') * entryLength
		return lineGlyph(boxArms[start:][:4]), true
	case r >= '▀' && r <= '▟':
		return blockGlyph(r), true
	case unicode.Is(unicode.Braille, r):
		return brailleGlyph(uint8(r)), true
	}
	return b, false
}

// lineGlyph draws four arms that meet in the middle of the cell. A double arm is a broad
// one with its core taken out, which makes the corners and junctions come out right.
func lineGlyph(arms string) bitmap {
	var doubles, cores, singles bitmap
	for side := range 4 {
		arm := arms[side]
		opposite := arms[(side+2)%4]
		crossing := [2]byte{arms[(side+1)%4], arms[(side+3)%4]}
		// An arm goes past the middle far enough to meet the outer edge of those that cross it.
		reach := max(halfWidthOf(crossing[0]), halfWidthOf(crossing[1]))
		switch {
		case arm == 'd':
			doubles.arm(side, halfWidthOf('d'), reach)
			coreReach := 0
			if reach == halfWidthOf('d') { // the cores of two double arms join up
				coreReach = 1
			}
			cores.arm(side, 1, coreReach)
		case crossing == [2]byte{'d', 'd'} && opposite == '.':
			singles.arm(side, halfWidthOf(arm), -1) // it stops at the nearer line of the two
		default:
			singles.arm(side, halfWidthOf(arm), reach)
		}
	}
	for y := range singles {
		singles[y] |= doubles[y] &^ cores[y]
	}
	return singles
}

// halfWidthOf returns half the thickness of an arm, in pixels.
func halfWidthOf(arm byte) int {
	switch arm {
	case 'l':
		return 1
	case 'h':
		return 2
	case 'd':
		return 3
	}
	return 0
}

// arm inks a bar from a side of the cell (clockwise from the top) to reach pixels past the middle.
func (b *bitmap) arm(side, halfWidth, reach int) {
	const x, y = cellWidth / 2, cellHeight / 2
	switch side {
	case 0:
		b.fill(x-halfWidth, 0, x+halfWidth, y+reach)
	case 1:
		b.fill(x-reach, y-halfWidth, cellWidth, y+halfWidth)
	case 2:
		b.fill(x-halfWidth, y-reach, x+halfWidth, cellHeight)
	case 3:
		b.fill(0, y-halfWidth, x+reach, y+halfWidth)
	}
}

// blockGlyph draws U+2580 to U+259F.
func blockGlyph(r rune) (b bitmap) {
	switch {
	case r == '▀':
		b.fill(0, 0, cellWidth, cellHeight/2)
	case r <= '█': // the lower eighths
		b.fill(0, cellHeight-int(r-'▀')*cellHeight/8, cellWidth, cellHeight)
	case r <= '▏': // the left eighths
		b.fill(0, 0, cellWidth-int(r-'█')*cellWidth/8, cellHeight)
	case r == '▐':
		b.fill(cellWidth/2, 0, cellWidth, cellHeight)
	case r <= '▓': // the three shades, each as the pixels of its even rows and its odd rows
		shade := [][2]uint16{{0x8800, 0x2200}, {0xaa00, 0x5500}, {0x7700, 0xdd00}}[r-'░']
		for y := range b {
			b[y] = shade[y%2]
		}
	case r == '▔':
		b.fill(0, 0, cellWidth, cellHeight/8)
	case r == '▕':
		b.fill(cellWidth-cellWidth/8, 0, cellWidth, cellHeight)
	default:
		// From the lowest bit: top left, top right, bottom left, bottom right.
		quadrants := []uint8{4, 8, 1, 13, 9, 7, 11, 2, 6, 14}[r-'▖']
		for i := range 4 {
			x, y := i%2*cellWidth/2, i/2*cellHeight/2
			if quadrants>>i&1 != 0 {
				b.fill(x, y, x+cellWidth/2, y+cellHeight/2)
			}
		}
	}
	return b
}

// brailleGlyph draws eight dots, evenly spaced across cells.
func brailleGlyph(dots uint8) (b bitmap) {
	// The column and the row of each dot, from the lowest bit.
	places := [8][2]int{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {0, 3}, {1, 3}}
	for i, at := range places {
		x, y := 1+4*at[0], 1+4*at[1]
		if dots>>i&1 != 0 {
			b.fill(x, y, x+2, y+2)
		}
	}
	return b
}
