package convert

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// maxParameterBytes is the length of parameters past which a control sequence is ignored.
const maxParameterBytes = 256

// dosBell is what the bell character of a DOS file has become once the file is decoded.
const dosBell = "•"

// obeyEscape obeys the sequence at the start of text, whose escape character has been read.
// It returns the text that follows the sequence.
func (s *screen) obeyEscape(text string) string {
	if text == "" {
		return s.failInEscape()
	}
	switch text[0] {
	case '[': // a control sequence: parameters, and then a final character
		length := strings.IndexFunc(text[1:], func(r rune) bool { return r < ' ' || r > '?' })
		if length < 0 {
			return s.failInEscape()
		}
		end := 1 + length
		if text[end] < '@' || text[end] > '~' {
			return text[end:]
		}
		s.obeyControl(text[1:end], text[end])
		return text[end+1:]
	case ']', 'P', '_', '^': // a string, such as a title or a link, up to a bell or the next escape
		end := strings.IndexAny(text, "\a\x1b"+dosBell)
		if end < 0 {
			return s.failInEscape()
		}
		return strings.TrimPrefix(text[end:], dosBell)
	case '(', ')': // a character set, named by one more character
		if len(text) < 2 {
			return s.failInEscape()
		}
		return text[2:]
	case '7': // save the cursor
		s.obeyControl("", 's')
	case '8': // restore the cursor
		s.obeyControl("", 'u')
	}
	if text[0] < ' ' || text[0] > '~' {
		return text
	}
	return text[1:]
}

// failInEscape records that the text ended inside a sequence, and returns the nothing that follows.
func (s *screen) failInEscape() string {
	s.err = fmt.Errorf("%w, in the middle of an escape sequence", errCutShort)
	return ""
}

// obeyControl obeys a sequence that starts with ESC [, if it changes the picture.
func (s *screen) obeyControl(parameters string, final byte) {
	const autowrapMode = "?7"
	if parameters == autowrapMode && (final == 'h' || final == 'l') {
		s.noWrap = final == 'l'
	}
	if len(parameters) > maxParameterBytes || strings.Trim(parameters, "0123456789;:") != "" {
		return
	}
	args := append(splitNumbers(parameters, ";"), 0, 0, 0) // so that there are at least four
	count := max(args[0], 1)
	x := min(s.x, s.width-1)
	switch final {
	case 'm':
		s.pen.set(parameters)
	case 'A': // up
		s.move(x, s.y-count)
	case 'B': // down
		s.move(x, s.y+count)
	case 'C': // right
		s.move(x+count, s.y)
	case 'D': // left
		s.move(x-count, s.y)
	case 'E': // to the start of a later row
		s.move(0, s.y+count)
	case 'F': // to the start of an earlier row
		s.move(0, s.y-count)
	case 'G': // to a column
		s.move(count-1, s.y)
	case 'd': // to a row
		s.move(x, count-1)
	case 'H', 'f': // to a row and a column
		s.move(args[1]-1, count-1)
	case 's':
		s.saved = grid.Pt(x, s.y)
	case 'u':
		s.move(s.saved.X, s.saved.Y)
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
	case 't':
		if strings.Count(parameters, ";") == 3 {
			s.pen.setPabloDraw(args[0], grid.RGB(uint8(args[1]), uint8(args[2]), uint8(args[3])))
		}
	}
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
