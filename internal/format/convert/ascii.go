package convert

import (
	"math/bits"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
	"golang.org/x/text/unicode/norm"
)

// lookAlikes has a word for each ASCII character: itself, and then the glyphs that it stands for.
const lookAlikes = `#█▓■▉▊▇▆▙▛▜▟◘◙▣🮅🮆🮊🮋 %▒▚▞½¼¾ :░÷ _▁▂ m▄▅ =═╍╌▃▬≡≠ "▀▔“”„ⁿ²🮂🮃🮄 [▌▋⌐ ]▐🮉 |│┃║┆┇┊┋╎╏╵╷╹╻╽╿▍▎▏▕¦↕↨⌠⌡🮇🮈 ` +
	`-─━┄┅┈┉╴╶╸╺╼╾–—−¬↔ /╱√ \╲ X╳Хχ .·∙▖▗…╭╮ '‘’´°▘▝╰╯ ,‚¸ *☼★☆✦♣♠♦♥¤ o•○●◦ºσøδоο @☺☻©® <◄◀←«≤‹ >►▶→»≥› ^▲↑⌂ v▼↓ ` +
	`~≈∼ +±†♀ x×х !¡‼ ?¿ $§¥€ c¢с f£ƒ P¶₧Р L∟ d♂♪ n♫∩πп aαªæа BßВβ EΣÆЕ eεе uµ tτт OΘΩОØ 0Φφ 8∞ rΓг ` +
	`AА CС HН KК MМ TТ pр yу`

// lookAlike returns the ASCII character that is most like glyph, or '?'.
func lookAlike(glyph rune) rune {
	if glyph <= '~' {
		return glyph
	}
	if at := strings.IndexRune(lookAlikes, glyph); at >= 0 {
		return rune(lookAlikes[strings.LastIndexByte(lookAlikes[:at], ' ')+1])
	}
	switch plain := norm.NFKD.String(string(glyph)); { // without its accent, or its full width
	case unicode.IsSpace(glyph):
		return ' '
	case glyph >= '─' && glyph <= '╿':
		return '+'
	case unicode.Is(unicode.Braille, glyph):
		return rune(" .:::**##"[bits.OnesCount8(uint8(glyph))])
	case plain[0] > ' ' && plain[0] <= '~':
		return rune(plain[0])
	}
	return '?'
}

// ToASCII replaces every glyph of s that is outside ASCII with a look-alike, or with '?' if it
// has none, and returns how many it replaced. A wide character leaves a space to its right.
func ToASCII(s *sprites.Sprite) int {
	replaced, known := 0, map[rune]rune{grid.Tail: ' '}
	for f := range eachFrame(s) {
		for _, g := range sheets(f) {
			for y := range g.Size().Y {
				row := g.Row(y)
				for x, c := range row {
					if c.Glyph > '~' {
						replaced++
					} else if c.Glyph != grid.Tail {
						continue
					}
					if known[c.Glyph] == 0 {
						known[c.Glyph] = lookAlike(c.Glyph)
					}
					row[x].Glyph = known[c.Glyph]
				}
			}
		}
		f.Flatten()
	}
	return replaced
}

// Contents counts what a sprite holds.
type Contents struct {
	Frames   int
	Layers   int // the most that a frame has, and at least 1
	Glyphs   int // other than spaces, over all frames, with layers flattened
	Colours  int // of those glyphs, and of backgrounds
	NonASCII int // the glyphs that ToASCII would replace
}

// Count returns the contents of s.
func Count(s *sprites.Sprite) Contents {
	var n Contents
	colours := map[grid.Color]bool{}
	for f := range eachFrame(s) {
		n.Frames, n.Layers = n.Frames+1, max(n.Layers, len(f.Layers), 1)
		for c := range opaqueCells(f.Art) {
			if colours[c.BG] = true; !unicode.IsSpace(c.Glyph) {
				n.Glyphs, colours[c.FG] = n.Glyphs+1, true
			}
		}
		for _, g := range sheets(f) {
			for c := range opaqueCells(*g) {
				if c.Glyph > '~' {
					n.NonASCII++
				}
			}
		}
	}
	delete(colours, grid.None)
	n.Colours = len(colours)
	return n
}
