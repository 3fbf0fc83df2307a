package input

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file writes and reads the mouse's own events in a replay, as "press 3 4 left Ctrl".

// The words for the kinds of event and for the buttons, each at the index of its value.
var (
	mouseWords  = []string{MouseDown: "press", MouseUp: "release", MouseMove: "move", Wheel: "scroll"}
	buttonWords = []string{LeftButton: "left", MiddleButton: "middle", RightButton: "right"}
)

func (s Step) writeMouseEvent(b *bytes.Buffer, e Event) {
	fmt.Fprintf(b, "%d %s %d %d", s.Tick, mouseWords[e.Kind], e.At.X, e.At.Y)
	if e.Kind == Wheel {
		fmt.Fprintf(b, " %d", e.Scroll)
	}
	if e.Button != NoButton && int(e.Button) < len(buttonWords) {
		b.WriteString(" " + buttonWords[e.Button])
	}
	if e.Mod != 0 {
		b.WriteString(" " + strings.TrimSuffix(e.Mod.String(), "+"))
	}
	b.WriteByte('\n')
}

// readMouseEvent reads the rest of a line that starts with one of the mouseWords.
func readMouseEvent(st *syntax.Statement, word string) Event {
	words := st.Rest()
	e := Event{Kind: Kind(slices.Index(mouseWords, word))}
	e.At.X = words.Read(columnType).Int()
	e.At.Y = words.Read(rowType).Int()
	if e.Kind == Wheel {
		e.Scroll = words.Read(wheelType).Int()
	}
	for words.More() {
		option := words.Read(anyWord)
		button := slices.Index(buttonWords, option.Word())
		mod, rest := cutMod(option.Word() + "+")
		switch {
		case button >= 0:
			e.Button = Button(button)
		case rest == "":
			e.Mod |= mod
		default:
			failUnknownOption(option, slices.Concat(buttonWords[LeftButton:], []string{"Ctrl", "Alt", "Shift"}))
		}
	}
	return e
}
