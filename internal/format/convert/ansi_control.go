package convert

import (
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// unseenModes do not change the picture. They are for the keys, the cursor's look, the mouse, pasting,
// the pace of drawing, and a bulletin board's doors.
var unseenModes = []string{
	"?1", "?12", "?25", "?1000", "?1002", "?1003", "?1004", "?1006", "?2004", "?2026", "?2027", "=255",
}

// obeyControl obeys a control sequence, given from its [ on, or warns that it was skipped.
func (p *player) obeyControl(sequence string) {
	parameters, final := sequence[1:len(sequence)-1], sequence[len(sequence)-1]
	obeyed := false
	switch {
	case len(parameters) > maxParameterBytes:
	case final == 'h' || final == 'l':
		obeyed = p.setModes(parameters, final == 'h')
	case sequence == "[!p":
		p.resetModes()
		obeyed = true
	case strings.HasSuffix(sequence, " q") || strings.HasSuffix(sequence, " p"):
		obeyed = true // the cursor's look, on a terminal and on an Amiga
	case strings.Trim(parameters, "0123456789;:") != "":
	case final == 'm':
		p.setPen(parameters)
		obeyed = true
	default:
		args := splitNumbers(parameters, ";")
		obeyed = p.obeyMovement(final, args) || p.obeyEditing(final, args) || p.obeySetting(final, args)
	}
	if !obeyed {
		p.skip(sequence, notSupported)
	}
}

func (p *player) setPen(parameters string) {
	const notHeld = "sets a style that a sprite cannot hold"
	wasBlinking := p.pen.blink
	for _, code := range p.pen.set(parameters) {
		p.skip("["+code+"m", notHeld)
	}
	if p.pen.blink && !wasBlinking && !p.iceColours {
		p.skip("[5m", notHeld)
	}
}

// argument returns one of the numbers of a sequence, or 0 if it has too few.
func argument(args []int, index int) int {
	if index >= len(args) {
		return 0
	}
	return args[index]
}

// obeyMovement obeys a sequence that moves the cursor, and reports whether it was one.
func (s *screen) obeyMovement(final byte, args []int) bool {
	count := max(args[0], 1)
	x := s.column()
	switch final {
	case 'A', 'k': // up
		s.moveBy(x, -count)
	case 'B', 'e': // down
		s.moveBy(x, count)
	case 'C', 'a': // right
		s.move(x+count, s.y)
	case 'D', 'j': // left
		s.move(x-count, s.y)
	case 'E': // to the start of a later row
		s.moveBy(0, count)
	case 'F': // to the start of an earlier row
		s.moveBy(0, -count)
	case 'G', '`': // to a column
		s.move(count-1, s.y)
	case 'd': // to a row
		s.moveFromHome(x, count-1)
	case 'H', 'f': // to a row and a column
		s.moveFromHome(argument(args, 1)-1, count-1)
	case 'I':
		s.tab(count)
	case 'Z':
		s.tab(-count)
	case 's':
		s.saved.at = grid.Pt(x, s.y)
	case 'u':
		s.move(s.saved.at.X, s.saved.at.Y)
	default:
		return false
	}
	return true
}

// obeyEditing obeys a sequence that changes cells, and reports whether it was one.
func (s *screen) obeyEditing(final byte, args []int) bool {
	count := max(args[0], 1)
	x := s.column()
	switch final {
	case 'b':
		s.repeat(count)
	case 'J':
		s.eraseScreen(args[0])
	case 'K':
		s.eraseLine(args[0])
	case 'X': // erase cells
		s.splice(x, x+count, count)
	case '@': // insert cells
		s.splice(x, x, count)
	case 'P': // delete cells
		s.splice(x, x+count, 0)
	case 'L': // insert lines
		s.shiftFromCursor(count)
	case 'M': // delete lines
		s.shiftFromCursor(-count)
	case 'S': // scroll up
		s.scroll(s.region, -count)
	case 'T': // scroll down
		s.scroll(s.region, count)
	default:
		return false
	}
	return true
}

// obeySetting obeys a sequence that changes how later text is drawn, and reports whether it was one.
func (s *screen) obeySetting(final byte, args []int) bool {
	const atCursor, everywhere = 0, 3
	switch {
	case final == 'r':
		s.setRegion(args[0], argument(args, 1))
	case final == 'g' && args[0] == atCursor:
		s.tabStops[s.column()] = false
	case final == 'g' && args[0] == everywhere:
		clear(s.tabStops[:])
	case final == 't' && len(args) == 4:
		return s.pen.setPabloDraw(args[0], grid.RGB(uint8(args[1]), uint8(args[2]), uint8(args[3])))
	default:
		return false
	}
	return true
}

// setModes turns on or off the modes in parameters, such as "?7;25". It reports whether it knows them all.
func (s *screen) setModes(parameters string, on bool) bool {
	numbers := strings.TrimLeft(parameters, "?=")
	family := strings.TrimSuffix(parameters, numbers)
	allKnown := true
	for number := range strings.SplitSeq(numbers, ";") {
		mode := family + number
		switch mode {
		case "4":
			s.inserts = on
		case "?6":
			s.homeInRegion = on
			s.moveFromHome(0, 0)
		case "?7", "=7":
			s.noWrap = !on
		case "?33":
			s.iceColours = on
		case "?47", "?1047", "?1049": // a second screen, whose last picture is taken for the art
			if on {
				s.eraseScreen(everything)
			}
		default:
			allKnown = allKnown && slices.Contains(unseenModes, mode)
		}
	}
	return allKnown
}

// splitNumbers splits parameters. One that is left out is 0, and one that is too large is 65535.
func splitNumbers(parameters, separator string) []int {
	var numbers []int
	for word := range strings.SplitSeq(parameters, separator) {
		number, _ := strconv.ParseUint(word, 10, 16)
		numbers = append(numbers, int(number))
	}
	return numbers
}
