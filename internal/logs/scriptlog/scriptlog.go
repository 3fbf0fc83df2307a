// Package scriptlog is the instruction LOG, which the scripts of a world and the programs of a
// console share. What it writes is for the author: no script can read it, and no save holds it.
package scriptlog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The limits of LOG.
const (
	MaxLength  = 200  // characters in a line
	MaxWaiting = 1000 // lines in an Outbox
)

// cost is what a LOG takes from the script's budget. It is the same whether or not the line is
// kept, so that reading the log makes no difference to a game.
const cost = 20

// Line is what one LOG wrote. Its text is safe to print, and has no line ends.
// Package logbook keeps what Go code logs in this form too.
type Line struct {
	At   duhasm.Pos
	Tick int64
	Text string

	IsWarning bool // Go code has logged it as a warning or worse
}

// String returns "file:line: tick N: text".
func (l Line) String() string {
	at := duhasm.Pos{File: l.At.File, Line: l.At.Line}
	return fmt.Sprintf("%s: tick %d: %s", syntax.Printable(at.String()), l.Tick, l.Text)
}

// Namer returns the name that a number stands for, if it stands for one.
type Namer func(value int64) (name string, ok bool)

// Instruction returns LOG for a host. Its write should pass the call on to Outbox.Write.
func Instruction[C any](write func(C, *duhasm.Call)) duhasm.Instruction[C] {
	return duhasm.Instruction[C]{
		Name:     "LOG",
		Help:     "Writes a line for the author, to the inspector and to --log.",
		Operands: []duhasm.Operand{duhasm.Item("item").Repeated()},
		Effect:   duhasm.Reads,
		Run: func(ctx C, call *duhasm.Call) error {
			call.Charge(cost)
			write(ctx, call)
			return nil
		},
	}
}

// Outbox holds lines until they are taken. The zero Outbox is empty.
type Outbox struct {
	lines   []Line
	dropped int  // lines that came while it was full
	first   Line // the place and the tick of the first of those
}

// Write adds the line of a LOG. nameOf may be nil.
func (o *Outbox) Write(call *duhasm.Call, tick int64, nameOf Namer) {
	line := Line{At: call.Pos(), Tick: tick}
	if len(o.lines) < MaxWaiting {
		line.Text = textOf(call, nameOf)
		o.lines = append(o.lines, line)
		return
	}
	if o.dropped == 0 {
		o.first = line
	}
	o.dropped++
}

// Take empties the outbox, and returns its lines, oldest first. They are valid until the next Write.
// If any were dropped, one more line says how many.
func (o *Outbox) Take() []Line {
	lines := o.lines
	if o.dropped > 0 {
		o.first.Text = fmt.Sprintf("(%d more, past the limit of %d lines a tick)", o.dropped, MaxWaiting)
		lines = append(lines, o.first)
	}
	*o = Outbox{lines: lines[:0]}
	return lines
}

// textOf returns the items of a LOG, with a space between any two that have none.
func textOf(call *duhasm.Call, nameOf Namer) string {
	var text []rune
	for i := 0; i < call.Len() && len(text) <= MaxLength; i++ {
		item := itemText(call, i, nameOf)
		isJoined := len(text) > 0 && text[len(text)-1] != ' ' && !strings.HasPrefix(item, " ")
		if isJoined {
			text = append(text, ' ')
		}
		text = append(text, []rune(item)...)
	}
	if len(text) > MaxLength {
		const ellipsis = "..."
		return string(text[:MaxLength-len(ellipsis)]) + ellipsis
	}
	return string(text)
}

// itemText returns a number as digits or a name. It returns an array as text if all of it that
// could show is characters, and otherwise as numbers in brackets.
func itemText(call *duhasm.Call, index int, nameOf Namer) string {
	if !call.IsArray(index) {
		return numberText(call.Num(index), nameOf)
	}
	elements := call.Array(index)
	elements = elements[:min(len(elements), MaxLength+1)]
	isText := len(elements) > 0 && !slices.ContainsFunc(elements, isNoCharacter)
	var parts []string
	for _, element := range elements {
		switch {
		case !isText:
			parts = append(parts, numberText(element, nameOf))
		case element == '\n':
			parts = append(parts, `\n`)
		default:
			parts = append(parts, string(rune(element)))
		}
	}
	if isText {
		return strings.Join(parts, "")
	}
	return "[" + strings.Join(parts, " ") + "]"
}

func isNoCharacter(n int64) bool { return n != '\n' && int64(duhasm.Glyph(n)) != n }

func numberText(n int64, nameOf Namer) string {
	if nameOf != nil {
		name, isName := nameOf(n)
		if isName {
			return "@" + strings.ReplaceAll(syntax.Printable(name), "\n", `\n`)
		}
	}
	return strconv.FormatInt(n, 10)
}
