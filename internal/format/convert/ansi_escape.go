package convert

import (
	"fmt"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// maxParameterBytes is the length of parameters past which a control sequence is skipped.
const maxParameterBytes = 256

// What the bell, and the end of a tune, have become once a DOS file is decoded.
const (
	dosBell    = "•"
	dosTuneEnd = "♫"
)

// tuneLetters are what the music of a bulletin board is written in.
const tuneLetters = "ABCDEFGLMNOPSTabcdefglmnopst0123456789 .#+-<>"

// obeyEscape obeys the escape sequence at the start of text, or warns that it was skipped.
// It returns the sequence's length.
func (p *player) obeyEscape(text string) int {
	length, complete := measureEscape(text)
	if !complete && length == len(text) {
		p.rows.err = fmt.Errorf("%w, in the middle of an escape sequence", errCutShort)
		return length
	}
	sequence := text[1:length]
	switch {
	case !complete:
		p.skip(sequence, "is not finished")
	case strings.HasSuffix(sequence, dosTuneEnd):
		p.skip(sequence[:2], "plays music")
	case sequence[0] == '[':
		p.obeyControl(sequence)
	case !p.obeyShortEscape(sequence):
		p.skip(sequence, notSupported)
	}
	return length
}

const notSupported = "is not supported"

// skip warns of a sequence, given without its escape character. The reason follows "which".
func (p *player) skip(sequence, reason string) {
	const mostShown = 16 // characters
	if p.warnings.isFull() {
		return
	}
	sequence, _, _ = strings.Cut(sequence, "\x1b")
	shown := strings.ReplaceAll(fmt.Sprintf("ESC%.*s", mostShown, sequence), "\n", " ")
	shown = syntax.Printable(strings.TrimRight(shown, "\a"))
	p.warnings.add(p.at.Warnf(syntax.Suspicious, "skipped %s, which %s", shown, reason).About(shown))
}

// measureEscape returns the length of the escape sequence at the start of text, by the grammar of
// ECMA-48. One that is not complete ends before the first character that cannot be a part of it.
func measureEscape(text string) (length int, complete bool) {
	if len(text) == 1 {
		return 1, false
	}
	switch text[1] {
	case '[': // a control sequence: parameters, and then a final character
		tune := measureTune(text)
		if tune > 0 {
			return tune, true
		}
		return measureToFinal(text, 2, '?')
	case ']', 'P', '_', '^': // a string, such as a title, a link or an image
		return measureString(text)
	}
	return measureToFinal(text, 1, '/')
}

// measureToFinal passes the characters from ' ' to highest that follow start, and a final one.
func measureToFinal(text string, start int, highest byte) (length int, complete bool) {
	end := start
	for end < len(text) && text[end] >= ' ' && text[end] <= highest {
		end++
	}
	if end == len(text) || text[end] < ' ' || text[end] > '~' {
		return end, false
	}
	return end + 1, true
}

// measureString passes a string up to a bell or the next escape, and its terminator if it has one.
func measureString(text string) (length int, complete bool) {
	index := strings.IndexAny(text[1:], "\a\x1b"+dosBell)
	if index < 0 {
		return len(text), false
	}
	end := 1 + index
	for _, terminator := range []string{"\a", dosBell, "\x1b\\"} {
		if strings.HasPrefix(text[end:], terminator) {
			return end + len(terminator), true
		}
	}
	return end, true
}

// measureTune returns the length of the music at the start of text, or 0. Music starts like
// the sequence that deletes a line, and only its end tells them apart.
func measureTune(text string) int {
	if !strings.HasPrefix(text, "\x1b[M") && !strings.HasPrefix(text, "\x1b[N") {
		return 0
	}
	rest, isTune := strings.CutPrefix(strings.TrimLeft(text[2:], tuneLetters), dosTuneEnd)
	if !isTune {
		return 0
	}
	return len(text) - len(rest)
}

// obeyShortEscape obeys what follows an escape character, other than a control sequence.
// It reports whether it knows the sequence.
func (s *screen) obeyShortEscape(sequence string) bool {
	switch sequence {
	case "7":
		s.saveCursor()
	case "8":
		s.restoreCursor()
	case "D":
		s.index()
	case "E":
		s.newLine()
	case "M":
		s.reverseIndex()
	case "H":
		s.tabStops[s.column()] = true
	case "c":
		s.eraseScreen(everything)
		s.reset()
	case "(0", "(B", "(U":
		s.drawsLines[0] = sequence == "(0"
	case ")0", ")B", ")U":
		s.drawsLines[1] = sequence == ")0"
	case "=", ">", "%G", "\\": // the keypad's modes, UTF-8 and a string's end: none changes the picture
	default:
		return false
	}
	return true
}
