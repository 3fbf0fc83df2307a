//go:build unix

package ptytest

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/vt"

	"github.com/halfcell/halfcell/grid"
)

// Replies maps each query that a terminal answers to its answer.
type Replies map[string]string

// Xterm answers like a terminal with 256 colours, no key releases and no images.
func Xterm() Replies { return Replies{"\x1b[c": "\x1b[?62;22c", "\x1b[5n": "\x1b[0n"} }

// Silent answers nothing.
func Silent() Replies { return Replies{} }

// WithReleases adds a claim to report key releases.
func (r Replies) WithReleases() Replies {
	r["\x1b[?u"] = "\x1b[?31u"
	return r
}

// WithKitty adds the kitty graphics protocol.
func (r Replies) WithKitty() Replies {
	r["\x1b_Ga=q,i=31,"] = "\x1b_Gi=31;OK\x1b\\"
	return r
}

// WithSixel adds sixel images.
func (r Replies) WithSixel() Replies {
	r["\x1b[c"] = "\x1b[?62;4;22c"
	return r
}

var (
	// sequence matches a control sequence, or a control string up to its terminator.
	sequence = regexp.MustCompile(`\x1b\[[0-?]*[ -/]*[@-~]|\x1b[P_][^\x1b]*\x1b\\`)
	// unfinished matches the start of one at the end of the text.
	unfinished = regexp.MustCompile(`^\x1b(\[[0-?]*[ -/]*|[P_][^\x1b]*\x1b?)?$`)
)

// emulator is the screen of a terminal, and what the program has asked of it.
type emulator struct {
	vt      *vt.Emulator
	replies Replies
	output  []byte // all of it
	parsed  int    // how much of output has been emulated

	modes         map[int]bool // the private modes that were set or reset
	keyboardDepth int          // of the kitty protocol's stack of flags
	text          string       // the screen after the last whole frame
}

func newEmulator(size grid.Point, replies Replies) *emulator {
	e := &emulator{vt: vt.NewEmulator(size.X, size.Y), replies: replies, modes: map[int]bool{}}
	go io.Copy(io.Discard, e.vt) // it blocks until its own replies are read
	return e
}

func (e *emulator) close() { e.vt.InputPipe().(io.Closer).Close() }

// write emulates output, and returns the answers to the queries in it.
func (e *emulator) write(data []byte) (answers []byte) {
	e.output = append(e.output, data...)
	for {
		rest := e.output[e.parsed:]
		at := bytes.IndexByte(rest, 0x1b)
		if at < 0 {
			at = len(rest)
		}
		e.vt.Write(rest[:at])
		e.parsed += at
		rest = rest[at:]
		if len(rest) == 0 || unfinished.Match(rest) {
			return answers
		}
		length := 1
		span := sequence.FindIndex(rest)
		if span != nil && span[0] == 0 {
			length = span[1]
		}
		answers = append(answers, e.control(string(rest[:length]))...)
		e.parsed += length
	}
}

// control emulates one sequence, and returns the answer to it if it is a query.
func (e *emulator) control(s string) (answer string) {
	switch {
	case strings.HasPrefix(s, "\x1b[>") && strings.HasSuffix(s, "u"):
		e.keyboardDepth++
	case strings.HasPrefix(s, "\x1b[<") && strings.HasSuffix(s, "u"):
		count, _ := strconv.Atoi(s[3 : len(s)-1])
		e.keyboardDepth = max(e.keyboardDepth-max(count, 1), 0)
	case strings.HasPrefix(s, "\x1b[?") && (strings.HasSuffix(s, "h") || strings.HasSuffix(s, "l")):
		for field := range strings.SplitSeq(s[3:len(s)-1], ";") {
			mode, _ := strconv.Atoi(field)
			e.modes[mode] = strings.HasSuffix(s, "h")
		}
	}
	if !strings.HasPrefix(s, "\x1bP") && !strings.HasPrefix(s, "\x1b_") {
		e.vt.WriteString(s)
	}
	if s == "\x1b[?2026l" {
		e.text = e.vt.String()
	}
	for query, reply := range e.replies {
		if strings.HasPrefix(s, query) {
			return reply
		}
	}
	return ""
}

// screen returns the text on the screen, never that of half a frame.
func (e *emulator) screen() string {
	if !e.modes[2026] {
		e.text = e.vt.String()
	}
	return e.text
}

// leftOn lists the private modes that are not as a terminal starts with them.
func (e *emulator) leftOn() []int {
	var modes []int
	for mode, on := range e.modes {
		const wrap, blink, cursor = 7, 12, 25
		if mode != blink && on != (mode == wrap || mode == cursor) {
			modes = append(modes, mode)
		}
	}
	slices.Sort(modes)
	return modes
}

// readTime returns how long a link of the given speed takes over n bytes.
func readTime(n, bytesPerSecond int) time.Duration {
	if bytesPerSecond == 0 {
		return 0
	}
	return time.Duration(n) * time.Second / time.Duration(bytesPerSecond)
}
