//go:build unix

package ptytest

import "fmt"

// What xterm sends for some keys. Esc is in the form that needs no pause after it.
const (
	Up, Down, Right, Left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	F1, F2, F3, F4        = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1bOS"
	Enter, Tab, Backspace = "\r", "\t", "\x7f"
	Home                  = "\x1b[H"
	Esc                   = "\x1b[27;1;27~"
)

// Ctrl returns what Ctrl and a letter send.
func Ctrl(letter byte) string { return string(rune(letter & 0x1f)) }

// KeyDown returns the kitty protocol's report of pressing a key that types a character.
func KeyDown(key rune) string { return fmt.Sprintf("\x1b[%du", key) }

// KeyUp returns the kitty protocol's report of releasing it.
func KeyUp(key rune) string { return fmt.Sprintf("\x1b[%d;1:3u", key) }

// Paste returns what pasting text sends.
func Paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

// Click returns what a click of the left button sends, at a cell that counts from (0, 0).
func Click(x, y int) string { return fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1) }
