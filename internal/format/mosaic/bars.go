package mosaic

import "strings"

// run is a series of characters with consecutive codes. Its text has a word for each.
type run struct {
	first rune
	words string
}

// wordFor returns the word that one of the runs has for r.
func wordFor(r rune, runs []run) (string, bool) {
	for _, run := range runs {
		if r < run.first || int(r-run.first) > strings.Count(run.words, " ") {
			continue
		}
		return strings.Fields(run.words)[r-run.first], true
	}
	return "", false
}

// barRuns gives each character as rectangles, joined by +. The four digits of one are its left,
// top, right and bottom, in eighths of the cell.
var barRuns = []run{
	{0x1fb70, "1028 2038 3048 4058 5068 6078"},                     // the inner columns
	{0x1fb76, "0182 0283 0384 0485 0586 0687"},                     // the inner rows
	{0x1fb7c, "0018+0788 0018+0081 7088+0081 7088+0788 0081+0788"}, // two edges
	{0x1fb81, "0081+0283+0485+0788"},                               // stripes
	{0x1fb82, "0082 0083 0085 0086 0087 6088 5088 3088 2088 1088"}, // from the top, and from the right
	{0x1fbe4, "2064 2468 0246 4286"},                               // the middle of each side
	{0x1cea0, "4688 2688 0668 0648 0428 0228 0026 0024"},           // along the bottom and the left
	{0x1cea8, "0042 0062 2082 4082 6084 6086 6288 6488"},           // along the top and the right
}

// bars has the characters that are made of rectangles.
func bars(r rune) (area, bool) {
	word, found := wordFor(r, barRuns)
	if !found {
		return nil, false
	}
	inked := area(nowhere)
	for digits := range strings.SplitSeq(word, "+") {
		inked = inked.or(rectangle(digits))
	}
	return inked, true
}

// rectangle returns the area that four digits stand for in barRuns.
func rectangle(digits string) area {
	return func(x, y int) bool {
		column := '0' + byte(partAt(x, width, 8))
		row := '0' + byte(partAt(y, height, 8))
		return column >= digits[0] && row >= digits[1] && column < digits[2] && row < digits[3]
	}
}

// fills has the characters that are shaded, chequered or striped.
func fills(r rune) (area, bool) {
	left, right, upper, lower := rectangle("0048"), rectangle("4088"), rectangle("0084"), rectangle("0488")
	shade := area(func(x, y int) bool { return (x+y)%2 == 0 }) // as ▒ is drawn
	chequer := tiled(4, 4, 0xa5a5)
	switch r {
	case 0x1fb8c, 0x1fb8d, 0x1fb8e, 0x1fb8f:
		return []area{left, right, upper, lower}[r-0x1fb8c].and(shade), true
	case 0x1fb90, 0x1fb91, 0x1fb92:
		return []area{nowhere, upper, lower}[r-0x1fb90].or(shade.inverse()), true
	case 0x1fb94:
		return right.or(shade.inverse()), true
	case 0x1fb95:
		return chequer, true
	case 0x1fb96:
		return chequer.inverse(), true
	case 0x1fb97:
		return tiled(1, 4, 0b1010), true
	case 0x1fb98:
		return func(x, y int) bool { return (x-y/2+width)%4 == 0 }, true
	case 0x1fb99:
		return func(x, y int) bool { return (x+y/2)%4 == 3 }, true
	case 0x1fb9c, 0x1fb9d, 0x1fb9e, 0x1fb9f:
		corner, _ := wedges([]rune("◤◥◢◣")[r-0x1fb9c])
		return corner.and(shade), true
	}
	return nil, false
}
