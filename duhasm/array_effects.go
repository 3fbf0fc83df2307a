package duhasm

import "github.com/halfcell/halfcell/internal/format/syntax"

// Writing to a host's array changes something, even where a function does it to a parameter. So
// each array parameter stands in compiler.deeds as if it were a routine: its deeds are the writes
// to it, and the calls that pass it on. To pass a host's array is then to call that routine.

// parameterOf names one of a function's parameters.
type parameterOf struct {
	function *routine
	register register
}

// standIn returns the routine that stands for an array parameter.
func (c *compiler) standIn(function *routine, r register) *routine {
	key := parameterOf{function, r}
	if c.standIns[key] == nil {
		c.standIns[key] = &routine{}
	}
	return c.standIns[key]
}

// noteArrayDeed records something that the routine being compiled does to an array. If that is a
// local array and no parameter, no call ever leads to the deed.
func (f *function) noteArrayDeed(array value, d deed) {
	if !f.inUnit || array.kind == literalText {
		return
	}
	doer := f.routine
	if array.kind == localArray {
		doer = f.standIn(f.routine, register(array.n))
	}
	f.deeds[doer] = append(f.deeds[doer], d)
}

// noteArrayWrite records that the routine being compiled writes to the array of o, if it can.
func (f *function) noteArrayWrite(o *operand) {
	if o.symbol.readOnly {
		f.fail(o.symbolWord().blame(syntax.WrongKind, "cannot write to %s, which can only be read"))
	}
	f.noteArrayDeed(o.symbol.value, deed{at: o.word, what: "writing to " + o.symbol.text, effect: Changes})
}

// noteArrayPassed records that the routine being compiled passes an array in a register of a
// function, whose name is the word at.
func (f *function) noteArrayPassed(array value, at word, callee *routine, r register) {
	if f.inUnit && array.isArray() {
		f.noteArrayDeed(array, deed{at: at, what: at.brief(), callee: f.standIn(callee, r)})
	}
}

// nameHostArray records the name of a host's array, for the disassembler.
func (c *compiler) nameHostArray(handle int, name string) {
	for len(c.arrays) <= handle {
		c.arrays = append(c.arrays, "")
	}
	c.arrays[handle] = name
}
