package duhasm

import "github.com/halfcell/halfcell/internal/format/syntax"

// forLoop compiles FOR, with all that follows up to its LOOP.
func (f *function) forLoop(s *statement) {
	counter := f.loopVariable(s.words[0])
	first := f.readNumber(s.words[1])
	last := f.readNumber(s.words[2])
	if last.kind != literal {
		kept := f.newRegister("(last)")
		f.move(kept, last)
		last = registerValue(kept)
	}
	f.store(counter, first)
	f.repeat(s, loopParts{
		test: func(truth bool, target int32) {
			f.jumpIfCompares(f.number(counter), less|equal, last, truth, target)
		},
		step: func() { f.update(opAdd, counter, value{literal, 1}) },
	})
}

// eachLoop compiles EACH, with all that follows up to its LOOP. It asks for the array's length at
// each turn, so the body may change it.
func (f *function) eachLoop(s *statement) {
	variable := f.loopVariable(s.words[0])
	array := f.operand(s.words[1])
	f.arrayValue(array)
	index := f.newRegister("(index)")
	f.move(index, value{literal, 0})
	length := &operand{word: array.word, symbol: array.symbol, length: true}
	element := &operand{word: array.word, symbol: array.symbol, index: heldOperand(array.word, registerValue(index))}
	f.repeat(s, loopParts{
		test: func(truth bool, target int32) {
			f.jumpIfCompares(registerValue(index), less, f.number(length), truth, target)
		},
		enter: func() { f.store(variable, f.number(element)) },
		step:  func() { f.emit(code{op: opAdd, a: index, b: index, k: 1}) },
	})
}

// loopVariable reads the variable that a FOR or an EACH sets.
func (f *function) loopVariable(w word) *operand {
	o := f.operand(w)
	if o.index != nil {
		f.fail(w.blame(syntax.WrongKind, "a loop needs a variable, and %s is an element"))
	}
	return o
}
