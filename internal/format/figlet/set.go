package figlet

import (
	"errors"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
	"golang.org/x/text/unicode/norm"
)

// Alignment is where a short line stands beside the longest, in halves of the room that is left.
type Alignment uint8

// The alignments.
const (
	Left Alignment = iota
	Centre
	Right
)

// Layout is how text is set. The zero value is the font's own way, from the left.
type Layout struct {
	Spacing   Spacing
	Alignment Alignment
}

// ErrTooLarge is the refusal of lettering that no sprite could hold.
var ErrTooLarge = errors.New("the lettering is past the limit of 1024 cells a side")

// Set returns text in the font, with no colours and with transparent spaces. A letter that the font
// lacks loses its accents, or else is the font's stand-in, if it has one, and is listed in missing.
func (f *Font) Set(text string, layout Layout) (art grid.Grid, missing []rune, err error) {
	across, down := f.across, f.down
	if layout.Spacing != AsDesigned {
		across.spacing, down.spacing = layout.Spacing, layout.Spacing
	}
	var lines []block
	width := 0
	for words := range strings.SplitSeq(norm.NFC.String(text), "\n") {
		var letters []block
		letters, missing = f.lettersOf(words, missing)
		line := f.setLine(letters, across)
		lines = append(lines, line)
		width = max(width, line.width())
		if width > sprites.MaxSide || len(lines)*f.height > sprites.MaxSide {
			return grid.Grid{}, nil, ErrTooLarge
		}
	}
	var page block
	for _, line := range lines {
		page = stack(page, line.aligned(width, layout.Alignment), down)
	}
	art = grid.New(width, len(page))
	for y, row := range page {
		for x, c := range row {
			if c != ' ' {
				art.Set(x, y, grid.Cell{Glyph: c})
			}
		}
	}
	return art, missing, nil
}

// lettersOf returns the letters of one line, and adds those that the font lacks to missing.
func (f *Font) lettersOf(line string, missing []rune) ([]block, []rune) {
	const standIn = 0
	var letters []block
	for _, c := range line {
		letter := f.letters[c]
		if letter == nil {
			letter = f.letters[[]rune(norm.NFKD.String(string(c)))[0]]
		}
		if letter == nil && !slices.Contains(missing, c) {
			missing = append(missing, c)
		}
		if letter == nil {
			letter = f.letters[standIn]
		}
		if letter != nil {
			letters = append(letters, letter)
		}
	}
	return letters, missing
}

// setLine joins letters. It stops once the line is too long for any sprite. A line that runs from the
// right is set back to front, and then turned round.
func (f *Font) setLine(letters []block, across axis) block {
	line := make(block, f.height)
	join := func(older, newer rune) rune { return across.rules.join(older, newer, newer) }
	if f.isRightToLeft {
		join = func(older, newer rune) rune { return across.rules.join(newer, older, newer) }
	}
	for i := 0; i < len(letters) && line.width() <= sprites.MaxSide; i++ {
		letter := f.facingRight(letters[i])
		// A letter of one column would vanish if it were smushed.
		smushes := across.spacing == Smushed && i > 0 && min(letter.width(), letters[i-1].width()) > 1
		overlap := 0
		if across.spacing >= Fitted {
			overlap = overlapOf(line, letter, func(a, b rune) bool { return smushes && join(a, b) != 0 })
		}
		for y := range line {
			line[y] = overlaid(line[y], letter[y], overlap, join)
		}
	}
	return f.facingRight(line)
}

// facingRight returns a block as it is, or with its rows reversed if the font runs from the right.
func (f *Font) facingRight(b block) block {
	if !f.isRightToLeft {
		return b
	}
	turned := make(block, len(b))
	for y, row := range b {
		turned[y] = slices.Clone(row)
		slices.Reverse(turned[y])
	}
	return turned
}

// overlapOf returns how far next can slide into the end of the rows before it.
func overlapOf(before, next block, canJoin func(a, b rune) bool) int {
	least := next.width()
	for y, row := range before {
		least = min(least, roomBetween(row, next[y], canJoin))
	}
	return least
}

// roomBetween returns the spaces between the end of one row and the start of another, and one more if
// the characters that then meet can be joined.
func roomBetween(before, next []rune, canJoin func(a, b rune) bool) int {
	end, start := len(before), 0
	for end > 0 && before[end-1] == ' ' {
		end--
	}
	for start < len(next) && next[start] == ' ' {
		start++
	}
	room := len(before) - end + start
	if end > 0 && start < len(next) && canJoin(before[end-1], next[start]) {
		room++
	}
	return room
}

// overlaid returns a row with another added, whose first characters overlap its last.
func overlaid(row, next []rune, overlap int, join func(older, newer rune) rune) []rune {
	for i, c := range next[:overlap] {
		x := len(row) - overlap + i
		if x >= 0 { // the spaces before a line's first letter are dropped
			row[x] = join(row[x], c)
		}
	}
	return append(row, next[overlap:]...)
}

// aligned returns a line filled out to a width, with its hard blanks as spaces.
func (b block) aligned(width int, alignment Alignment) block {
	indent := (width - b.width()) * int(alignment) / 2
	for y, row := range b {
		b[y] = append(spaces(indent), row...)
		for x, c := range b[y] {
			if c == hardBlank {
				b[y][x] = ' '
			}
		}
	}
	return b.padded(width)
}

func (b block) isBlank() bool {
	return !slices.ContainsFunc(slices.Concat(b...), func(c rune) bool { return c != ' ' })
}

// stack returns a page with a line of the same width under it. An empty line keeps its room.
func stack(page, line block, down axis) block {
	if len(page) == 0 || down.spacing < Fitted || line.isBlank() {
		return append(page, line...)
	}
	last := page[max(len(page)-len(line), 0):]
	overlap := 0
	for isFree := !last.isBlank(); isFree && overlap < len(last); {
		var fits bool
		fits, isFree = down.allows(last[len(last)-overlap-1:], line)
		if fits {
			overlap++
		}
	}
	for y, row := range last[len(last)-overlap:] {
		for x, upper := range row {
			row[x] = down.rules.join(upper, line[y][x], line[y][x])
		}
	}
	return append(page, line[overlap:]...)
}

// allows reports whether the top of a line can lie on some rows, and whether it could then slide further up.
func (down axis) allows(rows, line block) (fits, isFree bool) {
	isFree = true
	for y, row := range rows {
		for x, upper := range row {
			lower := line[y][x]
			slides := down.spacing == Smushed && down.rules&barRule != 0 && upper == '|' && lower == '|'
			switch {
			case upper == ' ' || lower == ' ' || slides:
			case down.spacing != Smushed || down.rules.join(upper, lower, lower) == 0:
				return false, false
			default:
				isFree = false
			}
		}
	}
	return true, isFree
}
