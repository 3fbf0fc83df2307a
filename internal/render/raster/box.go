package raster

import "github.com/halfcell/halfcell/grid"

const cellW, cellH = grid.CellWidth, grid.CellHeight

// boxArms gives the arms of U+2500 to U+257F: up, right, down and left, each light, heavy,
// double or absent. Dashed lines are drawn whole, and arcs square.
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
		return lineGlyph(boxArms[(r-'─')*5:][:4]), true
	case r >= '▀' && r <= '▟':
		return blockGlyph(r), true
	case r >= 0x2800 && r <= 0x28ff:
		return brailleGlyph(uint8(r)), true
	}
	return b, false
}

// lineGlyph draws four arms that meet in the middle of the cell. A double arm is a broad
// one with its core taken out, which makes the corners and junctions come out right.
func lineGlyph(arms string) bitmap {
	halfWidth := func(arm byte) int { return map[byte]int{'l': 1, 'h': 2, 'd': 3}[arm] }
	var doubles, cores, singles bitmap
	for side := range 4 {
		across := [2]byte{arms[(side+1)%4], arms[(side+3)%4]}
		reach := max(halfWidth(across[0]), halfWidth(across[1]))
		switch {
		case arms[side] == 'd':
			doubles.arm(side, 3, reach)
			if reach == 3 {
				cores.arm(side, 1, 1)
			} else {
				cores.arm(side, 1, 0)
			}
		case across == [2]byte{'d', 'd'} && arms[(side+2)%4] == '.':
			singles.arm(side, halfWidth(arms[side]), -1) // stops at the nearer rail
		default:
			singles.arm(side, halfWidth(arms[side]), reach)
		}
	}
	for y := range singles {
		singles[y] |= doubles[y] &^ cores[y]
	}
	return singles
}

// arm inks a bar from a side of the cell (clockwise from the top) to reach pixels past the middle.
func (b *bitmap) arm(side, halfWidth, reach int) {
	const x, y = cellW / 2, cellH / 2
	switch side {
	case 0:
		b.fill(x-halfWidth, 0, x+halfWidth, y+reach)
	case 1:
		b.fill(x-reach, y-halfWidth, cellW, y+halfWidth)
	case 2:
		b.fill(x-halfWidth, y-reach, x+halfWidth, cellH)
	case 3:
		b.fill(0, y-halfWidth, x+reach, y+halfWidth)
	}
}

// blockGlyph draws U+2580 to U+259F.
func blockGlyph(r rune) (b bitmap) {
	switch {
	case r == '▀':
		b.fill(0, 0, cellW, cellH/2)
	case r <= '█':
		b.fill(0, cellH-int(r-'▀')*cellH/8, cellW, cellH)
	case r <= '▏':
		b.fill(0, 0, cellW-int(r-'█')*cellW/8, cellH)
	case r == '▐':
		b.fill(cellW/2, 0, cellW, cellH)
	case r <= '▓':
		shade := [][2]uint16{{0x8800, 0x2200}, {0xaa00, 0x5500}, {0x7700, 0xdd00}}[r-'░']
		for y := range b {
			b[y] = shade[y%2]
		}
	case r == '▔':
		b.fill(0, 0, cellW, cellH/8)
	case r == '▕':
		b.fill(cellW-cellW/8, 0, cellW, cellH)
	default:
		// From the lowest bit: top left, top right, bottom left, bottom right.
		quadrants := []uint8{4, 8, 1, 13, 9, 7, 11, 2, 6, 14}[r-'▖']
		for i := range 4 {
			x, y := i%2*cellW/2, i/2*cellH/2
			if quadrants>>i&1 != 0 {
				b.fill(x, y, x+cellW/2, y+cellH/2)
			}
		}
	}
	return b
}

// brailleGlyph draws eight dots, evenly spaced across cells.
func brailleGlyph(dots uint8) (b bitmap) {
	for i, at := range [8][2]int{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {0, 3}, {1, 3}} {
		x, y := 1+4*at[0], 1+4*at[1]
		if dots>>i&1 != 0 {
			b.fill(x, y, x+2, y+2)
		}
	}
	return b
}
