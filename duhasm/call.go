package duhasm

import (
	"strconv"
	"unicode"

	"github.com/halfcell/halfcell/grid"
)

// Call gives a running instruction its operands, which count from 0. It is valid until the machine
// runs on. Each operand must be used as the kind that it was declared as.
type Call struct {
	vm        *vm
	args      []value
	suspended bool
}

// Len returns the number of operands that were written.
func (c *Call) Len() int { return len(c.args) }

// Num returns a Num or Name operand.
func (c *Call) Num(i int) int64 {
	arg := c.args[i]
	if arg.kind == literal {
		return arg.n
	}
	return *c.vm.register(register(arg.n))
}

// NumOr returns an optional Num or Name operand, or fallback if it was left out.
func (c *Call) NumOr(i int, fallback int64) int64 {
	if i >= len(c.args) {
		return fallback
	}
	return c.Num(i)
}

// Set gives a Dest operand its value.
func (c *Call) Set(i int, v int64) { *c.vm.register(register(c.args[i].n)) = v }

// IsArray reports whether an Item operand is an array or a text, and not a number.
func (c *Call) IsArray(i int) bool { return c.args[i].isArray() }

// Array returns the elements of a Text or Array operand. They must not be changed or kept.
func (c *Call) Array(i int) []int64 {
	arg := c.args[i]
	if arg.kind == literalText {
		return c.vm.program.texts[arg.n]
	}
	return c.vm.arrays[c.handle(i)]
}

// Text returns a Text or Array operand as a string, and charges for its length.
// An element that is not a code point becomes U+FFFD.
func (c *Call) Text(i int) string {
	chars := c.Array(i)
	c.Charge(len(chars))
	return textOf(chars)
}

// SetArray makes an Array operand a copy of values. It fails past the limit on numbers.
func (c *Call) SetArray(i int, values []int64) error {
	return c.vm.replace(c.handle(i), 0, len(c.Array(i)), values)
}

// SetText is SetArray with the code points of text.
func (c *Call) SetText(i int, text string) error {
	chars := c.vm.scratch[:0]
	for _, r := range text {
		if len(chars) == c.vm.maxNumbers() {
			return c.vm.outOfMemory()
		}
		chars = append(chars, int64(r))
	}
	c.vm.scratch = chars
	return c.SetArray(i, chars)
}

// Format returns what PRINT shows for the Item operands from i on: line ends, and characters
// that a cell can show. It charges for them. The result is valid until the next use of c.
func (c *Call) Format(i int) ([]int64, error) {
	chars := c.vm.scratch[:0]
	for ; i < len(c.args); i++ {
		if !c.IsArray(i) {
			var digits [len("-9223372036854775808")]byte
			for _, digit := range strconv.AppendInt(digits[:0], c.Num(i), 10) {
				chars = append(chars, int64(digit))
			}
			continue
		}
		if len(chars)+len(c.Array(i)) > c.vm.maxNumbers() {
			return nil, c.vm.outOfMemory()
		}
		for _, ch := range c.Array(i) {
			isPlain := ch >= ' ' && ch <= '~' || ch == '\n'
			if !isPlain {
				ch = int64(Glyph(ch))
			}
			chars = append(chars, ch)
		}
	}
	c.vm.scratch = chars
	c.Charge(len(chars))
	return chars, nil
}

// Glyph returns the character that a number shows as: '?' for a control, zero-width or
// invalid code point.
func Glyph(ch int64) rune {
	if ch < 0 || ch > unicode.MaxRune || grid.GlyphWidth(rune(ch)) == 0 {
		return '?'
	}
	return rune(ch)
}

// Pos returns the place of the instruction.
func (c *Call) Pos() Pos { return c.vm.program.places[c.vm.pc-1] }

// Charge takes n more instructions from the budget, for work that is not small.
func (c *Call) Charge(n int) { c.vm.fuel -= n }

// Suspend makes [Machine.Run] return once the instruction does. The host can still set the
// instruction's results until it runs the machine again. In a unit it is a run-time error.
func (c *Call) Suspend() { c.suspended = true }

// handle returns the index in vm.arrays of an operand that is an array, and not a "text".
func (c *Call) handle(i int) int {
	arg := c.args[i]
	if arg.kind == globalArray {
		return int(arg.n)
	}
	return int(c.Num(i))
}
