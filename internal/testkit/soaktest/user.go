// Package soaktest has what the soaks of the command and of the server share: a careless user, a game
// written in Go, and the gauge that finds leaks. docs/testing.md describes the soaks.
package soaktest

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// What a terminal sends for some keys. Esc is in the form that needs no pause after it.
const (
	Esc, Enter, Up, Down = "\x1b[27;1;27~", "\r", "\x1b[A", "\x1b[B"
	F1, F2, F3, F4, F6   = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1bOS", "\x1b[17~"
	CtrlQ                = "\x11"
)

// The largest window that Size returns.
const MostColumns, MostRows = 300, 100

// Alt returns what a terminal sends for a key with Alt.
func Alt(key rune) string { return fmt.Sprintf("\x1b[%d;3u", key) }

// Ctrl returns what a terminal sends for a key with Ctrl.
func Ctrl(key rune) string { return fmt.Sprintf("\x1b[%d;5u", key) }

// Paste returns what a terminal sends for pasted text.
func Paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

// Pick returns one of some values.
func Pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func pickRune(r *rand.Rand, from string) rune { return Pick(r, []rune(from)...) }

// word returns something to type. It has no slash of either kind, so no path leaves the scratch folder.
func word(r *rand.Rand) string {
	return Pick(r,
		"a", "x", "e", "n", "q", "i", "m", "y", " ", "1", "3", "12", "7x3", "40x22", "0.5", "-1", "2ms", "ff8040",
		"run", "#", "H", "-", "|", ",", ".", "[", "]", "夜", "é", "ж", "█", "C4*2 ~E4@50",
		`PRINT "hi"`, "IF 1", "LOOP", "INC $lives",
	)
}

// Input returns one thing that a user might do: a few keys, a paste or a use of the mouse. It leaves
// out Ctrl+C, which would end the run. With releases, some keys are held and let go.
func Input(r *rand.Rand, size grid.Point, releases bool) string {
	n := r.IntN(110)
	switch {
	case n < 22:
		arrow := fmt.Sprintf("\x1b[1;%d%c", Pick(r, 1, 1, 1, 1, 2, 3, 5, 6), pickRune(r, "AABBBCCCDDHF"))
		return strings.Repeat(arrow, 1+r.IntN(3))
	case n < 32 && releases:
		return fmt.Sprintf("\x1b[%d;1:%du", pickRune(r, "ddaws xe"), Pick(r, 1, 1, 2, 3, 3))
	case n < 32:
		return Pick(r, "d", "d", "a", " ", "x", "e")
	case n < 46:
		return word(r)
	case n < 58:
		return string(pickRune(r, "abbcdefghijklnnoprstuvwxyz0123456789>=+"))
	case n < 70:
		return Enter
	case n < 73:
		return Pick(r, Esc, Esc, "\x1b")
	case n < 79:
		return Pick(r, "\t", "\x1b[Z", "\x7f", "\x1b[2~", "\x1b[3~", "\x1b[5~", "\x1b[6~", "\x1b[5;3~", "\x1b[6;3~")
	case n < 88:
		return Ctrl(pickRune(r, "abdefghijklnoprsstuvwxyzz"))
	case n < 94:
		return Alt(pickRune(r, "abcdefghijklmnopqrstuvwxyz0123456789',.;"))
	case n < 96:
		return Pick(r, F1, F2, F3, F4, "\x1b[15~", F6, "\x1b[18~", "\x1b[19~")
	case n < 107:
		return mouse(r, size)
	case n < 109:
		line := word(r) + Pick(r, "", "\n", "\r\n", "\t", "\x1b[31m", "\xff")
		return Paste(strings.Repeat(line, 1+r.IntN(30)))
	}
	return Pick(r, "\x1b[O", "\x1b[I", "\x1b[999;999;999x", "\xc3", "\x00", "\x1b[?1;2c")
}

// mouse returns a click, a drag, a move or a turn of the wheel, which may be a little outside the window.
func mouse(r *rand.Rand, size grid.Point) string {
	report := func(button int, end rune) string {
		return fmt.Sprintf("\x1b[<%d;%d;%d%c", button, 1+r.IntN(size.X+2), 1+r.IntN(size.Y+2), end)
	}
	const dragging, moving, wheelUp, wheelDown = 32, 35, 64, 65
	if r.IntN(4) == 0 {
		return report(Pick(r, moving, wheelUp, wheelDown), 'M')
	}
	button := Pick(r, 0, 0, 0, 1, 2, 4, 16)
	release := report(button, 'm')
	return report(button, 'M') + Pick(r, "", report(button+dragging, 'M')) + Pick(r, "", release, release)
}

// Size returns a size for the window, which is often too small to play in.
func Size(r *rand.Rand) grid.Point {
	return Pick(r,
		grid.Point{}, grid.Pt(1, 1), grid.Pt(71, 19), grid.Pt(80, 24), grid.Pt(80, 25),
		grid.Pt(r.IntN(140), r.IntN(50)), grid.Pt(MostColumns, MostRows),
	)
}
