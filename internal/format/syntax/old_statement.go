package syntax

import (
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"golang.org/x/text/unicode/norm"
)

// OldStatement is one line, read word by word. Only its first problem is recorded; after that
// every method returns a harmless value, so a handler need not check as it goes.
// Each method takes a description of what it reads, such as "a radius", for its error.
type OldStatement struct {
	scanner *Scanner
	line    int
	text    string
	start   int // the offset of the word last read
	next    int // the offset after it
	failed  bool
}

// Text returns the whole line.
func (s *OldStatement) Text() string { return s.text }

// Indent returns the width of the line's leading space, a tab counting as four.
func (s *OldStatement) Indent() int {
	lead := s.text[:len(s.text)-len(strings.TrimLeft(s.text, " \t"))]
	return len(lead) + 3*strings.Count(lead, "\t")
}

// IsRow reports whether the line is a row of art, which starts with a bar.
func (s *OldStatement) IsRow() bool { return strings.HasPrefix(strings.TrimLeft(s.text, " \t"), "|") }

// Span returns the place of the word last read.
func (s *OldStatement) Pos() Span { return s.PosAt(s.start) }

// PosAt returns the place of a byte offset in the line.
func (s *OldStatement) PosAt(offset int) Span {
	return Span{File: s.scanner.file, Line: s.line, Col: 1 + utf8.RuneCountInString(s.text[:offset])}
}

// Fail records a problem with the word last read.
func (s *OldStatement) Fail(format string, args ...any) { s.FailAt(s.start, format, args...) }

// FailAt records a problem at a byte offset in the line.
func (s *OldStatement) FailAt(offset int, format string, args ...any) {
	if !s.failed {
		s.scanner.OldErrorf(s.PosAt(offset), format, args...)
	}
	s.failed = true
}

// Failed reports whether the line has had a problem.
func (s *OldStatement) Failed() bool { return s.failed }

// peek finds the next word. A colon that ends a word is a word of its own.
func (s *OldStatement) peek() (start, end int) {
	start = len(s.text) - len(strings.TrimLeftFunc(s.text[s.next:], unicode.IsSpace))
	end = len(s.text)
	if n := strings.IndexFunc(s.text[start:], unicode.IsSpace); n >= 0 {
		end = start + n
	}
	if end-start > 1 && s.text[end-1] == ':' {
		end--
	}
	return start, end
}

// Peek returns the next word without taking it, or "" where More is false.
func (s *OldStatement) Peek() string {
	start, end := s.peek()
	if s.failed || start == end || s.text[start] == '#' {
		return ""
	}
	return s.text[start:end]
}

// More reports whether a word comes before the end of the line or a # comment.
func (s *OldStatement) More() bool { return s.Peek() != "" }

// AtNumber reports whether the next word starts like a number.
func (s *OldStatement) AtNumber() bool {
	word := strings.TrimLeft(s.Peek(), "+-.")
	return word != "" && word[0] >= '0' && word[0] <= '9'
}

// Accept takes the next word if it is the given one.
func (s *OldStatement) Accept(word string) bool {
	if s.Peek() != word {
		return false
	}
	s.start, s.next = s.peek()
	return true
}

// Word returns the next word, which may start with '#'.
func (s *OldStatement) Word(what string) string {
	if s.failed {
		return ""
	}
	s.start, s.next = s.peek()
	if s.start == s.next {
		s.Fail("%s is missing here", what)
	}
	return s.text[s.start:s.next]
}

// Until takes the text before the first of the given words, or before the end of the line,
// and returns it with its place.
func (s *OldStatement) Until(stops ...string) (string, Span) {
	from, _ := s.peek()
	for !s.failed {
		start, end := s.peek()
		word := s.text[start:end]
		stop := word == "" || word == "#"
		for _, candidate := range stops {
			stop = stop || word == candidate
		}
		if stop {
			break
		}
		s.next = end
	}
	s.start = from
	s.next = max(s.next, from)
	return s.text[from:s.next], s.Pos()
}

// Rest takes all that is left of the line, '#' included, and returns it with its place.
func (s *OldStatement) Rest() (string, Span) {
	s.start, _ = s.peek()
	s.next = len(s.text)
	return s.text[s.start:], s.Pos()
}

// End checks that nothing is left.
func (s *OldStatement) End() {
	if s.More() {
		s.Fail("%s is not expected here", Quote(s.Word("")))
	}
}

// Options maps an optional word of a statement to the function that reads what follows it.
type Options map[string]func()

// Options reads optional words, in any order, up to the end of the line or one of the stops.
func (s *OldStatement) Options(options Options, stops ...string) {
	for s.More() {
		for _, stop := range stops {
			if s.Peek() == stop {
				return
			}
		}
		word := s.Word("")
		if read, ok := options[word]; ok {
			read()
		} else {
			s.Fail("unknown option %s%s", Quote(word), Choices(word, Names(options)))
		}
	}
}

// Name reads a word that refers to something.
func (s *OldStatement) Name(what string) Name {
	return Name{Text: norm.NFC.String(s.Word(what)), At: s.Pos()} // as the names of files are
}

// Key reads the key of a string in the catalogues.
func (s *OldStatement) Key() Name {
	key := s.Name("a catalogue key")
	if strings.HasPrefix(key.Text, `"`) {
		s.Fail(NotAKey)
		return Name{}
	}
	return key
}

// Choice reads one of the given words and returns its index.
func (s *OldStatement) Choice(what string, words ...string) int {
	word := s.Word(what)
	for i, candidate := range words {
		if word == candidate {
			return i
		}
	}
	s.Fail("%s is not %s%s", Quote(word), what, Choices(word, words))
	return 0
}

// Int reads a whole number from low to high.
func (s *OldStatement) Int(what string, low, high int) int {
	word := s.Word(what)
	n, err := strconv.Atoi(word)
	if err != nil || n < low || n > high {
		s.Fail("%s must be a whole number from %d to %d, not %s", what, low, high, Quote(word))
		return low
	}
	return n
}

// Fixed reads a decimal number from low to high.
func (s *OldStatement) Fixed(what string, low, high int) grid.Fixed {
	word := s.Word(what)
	f, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(f) || f < float64(low) || f > float64(high) {
		s.Fail("%s must be a number from %d to %d, such as 2.5, not %s", what, low, high, Quote(word))
		return grid.Int(low)
	}
	return grid.Float(f)
}

// Vec reads two decimal numbers: columns, then rows.
func (s *OldStatement) Vec(what string) grid.Vec {
	return grid.Vec{X: s.Fixed(what, -MaxCoordinate, MaxCoordinate), Y: s.Fixed(what, -MaxCoordinate, MaxCoordinate)}
}

// Point reads a whole column and row.
func (s *OldStatement) Point() grid.Point {
	return grid.Pt(s.Int("a column", -MaxCoordinate, MaxCoordinate), s.Int("a row", -MaxCoordinate, MaxCoordinate))
}

// Size reads a whole size such as 5x2, no larger than most.
func (s *OldStatement) Size(most grid.Point) grid.Point {
	extent := s.Extent(most)
	if extent.X%grid.One != 0 || extent.Y%grid.One != 0 {
		s.Fail("this size must be in whole cells")
	}
	return grid.Pt(extent.X.Ceil(), extent.Y.Ceil())
}

// Extent reads a size that may have fractions, such as 2x2.5, no larger than most.
func (s *OldStatement) Extent(most grid.Point) grid.Vec {
	word := s.Word("a size such as 5x2")
	columns, rows, _ := strings.Cut(strings.ToLower(word), "x")
	w, errW := strconv.ParseFloat(columns, 64)
	h, errH := strconv.ParseFloat(rows, 64)
	const least = 0.01
	switch {
	case errW != nil || errH != nil || !(w >= least && h >= least):
		s.Fail("%s is not a size; write columns and rows, such as 5x2", Quote(word))
	case w > float64(most.X) || h > float64(most.Y):
		s.Fail("%s is past the limit of %dx%d", word, most.X, most.Y)
	default:
		return grid.Vec{X: grid.Float(w), Y: grid.Float(h)}
	}
	return grid.At(1, 1)
}

// Color reads six hex digits.
func (s *OldStatement) Color() grid.Color {
	c, err := grid.ParseColor(s.Word("a colour"))
	if err != nil {
		s.Fail("%v", err)
		return grid.White
	}
	return c
}

// Duration reads a time from a millisecond to an hour: 400ms, 1.5s, or 6t for six ticks.
func (s *OldStatement) Duration(what string) time.Duration {
	word := s.Word(what)
	d, err := time.ParseDuration(word)
	if ticks, ok := strings.CutSuffix(word, "t"); ok {
		d, err = time.ParseDuration(ticks + "s")
		d /= grid.TickRate
	}
	if err != nil || d < time.Millisecond || d > time.Hour {
		s.Fail("%s must be from 1ms to an hour, written as 400ms, 1.5s or 6t (ticks), not %s", what, Quote(word))
		return time.Second
	}
	return d
}

// Ticks reads a Duration and returns the nearest number of ticks, at least 1.
func (s *OldStatement) Ticks(what string) int { return max(1, grid.Ticks(s.Duration(what))) }

// Back shortens what was last read to its first n bytes.
func (s *OldStatement) Back(n int) { s.next = s.start + n }

// Taken returns the part of the line that has been read, without its indent.
func (s *OldStatement) Taken() string { return strings.TrimSpace(s.text[:s.next]) }
