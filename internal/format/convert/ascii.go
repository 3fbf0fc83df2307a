package convert

import (
	"math/bits"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/mosaic"
	"github.com/halfcell/halfcell/sprites"
	"golang.org/x/text/unicode/norm"
)

// lookAlikes has a word for each ASCII character: itself, and then the glyphs that it stands for.
const lookAlikes = `#█▓■▉▊▇▆▙▛▜▟◘◙▣🮅🮆🮊🮋 %▒▚▞½¼¾ :░÷ _▁▂ m▄▅ =═╍╌▃▬≡≠ "▀▔¯¨“”„ⁿ²🮂🮃🮄 [▌▋⌐ ]▐🮉 ` +
	`|│┃║┆┇┊┋╎╏╵╷╹╻╽╿▍▎▏▕¦↕↨⌠⌡🮇🮈 -─━┄┅┈┉╴╶╸╺╼╾–—−¬↔ /╱√ \╲ X╳Хχ .·∙▖▗…╭╮ '‘’´°▘▝╰╯ ,‚¸ ` +
	`*☼★☆✦♣♠♦♥¤ o•○●◦ºσøδоο @☺☻©® <◄◀←«≤‹ >►▶→»≥› ^▲↑⌂ v▼↓ ~≈∼ +±†♀ x×х !¡‼ ?¿ $§¥€ c¢с f£ƒ ` +
	`P¶₧Р L∟ d♂♪ n♫∩πп aαªæа BßВβ EΣÆЕ eεе uµ tτт OΘΩОØ 0Φφ 8∞ rΓг AА CС HН KК MМ TТ pр yу`

// brailleShades has a character for each number of dots that a Braille pattern can have.
const brailleShades = " .:::**##"

// mosaicShades has characters for sextants, octants and the like, from the least ink to the most.
const mosaicShades = ".::+*%##"

// lastASCII is the last character of ASCII that can be drawn.
const lastASCII = '~'

// LookAlike returns the ASCII character that is most like glyph, or '?'.
func LookAlike(glyph rune) rune {
	if glyph <= lastASCII {
		return glyph
	}
	index := strings.IndexRune(lookAlikes, glyph)
	if index >= 0 {
		wordStart := strings.LastIndexByte(lookAlikes[:index], ' ') + 1
		return rune(lookAlikes[wordStart])
	}
	plain := norm.NFKD.String(string(glyph)) // starts with the letter, less any accent or full width
	shape, isMosaic := mosaic.Of(glyph)
	switch {
	case isMosaic:
		return rune(mosaicShades[int(shape.Cover()*float64(len(mosaicShades)-1)+0.5)])
	case unicode.IsSpace(glyph):
		return ' '
	case glyph >= '─' && glyph <= '╿': // the corners and junctions of boxes
		return '+'
	case unicode.Is(unicode.Braille, glyph):
		return rune(brailleShades[bits.OnesCount8(uint8(glyph))])
	case plain[0] > ' ' && plain[0] <= lastASCII:
		return rune(plain[0])
	}
	return '?'
}

// ToASCII replaces every glyph of s that is outside ASCII with a look-alike, or with '?' if it
// has none, and returns how many it replaced. A wide character leaves a space to its right.
func ToASCII(s *sprites.Sprite) int {
	replaced := 0
	known := map[rune]rune{}
	for frame := range EachFrame(s) {
		for _, sheet := range sheets(frame) {
			for y := range sheet.Size().Y {
				replaced += rowToASCII(sheet.Row(y), known)
			}
		}
		frame.Flatten()
	}
	return replaced
}

// rowToASCII is ToASCII for one row. It keeps the look-alikes that it finds in known, since
// finding one is slow.
func rowToASCII(row []grid.Cell, known map[rune]rune) (replaced int) {
	for x, cell := range row {
		switch {
		case cell.Glyph == grid.Tail:
			row[x].Glyph = ' '
		case cell.Glyph > lastASCII:
			if known[cell.Glyph] == 0 {
				known[cell.Glyph] = LookAlike(cell.Glyph)
			}
			row[x].Glyph = known[cell.Glyph]
			replaced++
		}
	}
	return replaced
}
