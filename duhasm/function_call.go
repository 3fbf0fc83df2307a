package duhasm

import (
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// call compiles CALL.
func (f *function) call(s *statement) {
	name := s.words[0]
	args, dests := f.splitAtArrow(s.words[1:])
	callee := f.module.functions[name.key()]
	if callee == nil {
		known := slices.Collect(maps.Keys(f.module.functions))
		f.fail(name.blame(syntax.UnknownName, "unknown function %q").Suggest(name.text, known))
		return
	}
	f.checkArgumentCount(name, callee, len(args))
	var operands []*operand
	for _, w := range args {
		operands = append(operands, f.operand(w))
	}
	result := f.callFunction(name, f.pos, callee, operands)
	if len(dests) == 1 {
		dest := f.operand(dests[0])
		f.store(dest, result)
	}
}

func (f *function) checkArgumentCount(name word, callee *declaration, count int) {
	wanted := len(callee.parameters())
	if count != wanted {
		const problem = "wrong number of arguments: %s takes %d, not %d"
		f.fail(name.errorf(syntax.BadScript, problem, name.brief(), wanted, count).About(name.text))
	}
}

// callFunction emits a call, which errors show at pos, and returns the register of its result.
//
// Arguments go into the next frame, which a call among them would overwrite. So those before the
// last that calls a function wait where they are until it is done.
func (f *function) callFunction(name word, pos Pos, callee *declaration, args []*operand) value {
	if f.failed {
		return value{}
	}
	inUse := f.temporariesInUse
	lastCall := -1
	for i, o := range args {
		if o.callsFunction {
			lastCall = i
		}
	}
	var waiting []value
	copiedTexts := 0 // a "text" is passed as a new array, since the function may change it
	for i, o := range args {
		want := Num("")
		if strings.HasSuffix(callee.parameters()[i].text, "[]") {
			want = Text("")
		}
		v := f.argument(want, o)
		if v.kind == literalText {
			copiedTexts++
		}
		f.noteArrayPassed(v, name, callee.routine, firstParameter+register(i))
		if i < lastCall {
			waiting = append(waiting, v)
		} else {
			f.pass(i, v)
		}
	}
	for i, v := range waiting {
		f.pass(i, v)
	}
	f.mostArguments = max(f.mostArguments, len(args))
	f.countOperation()
	f.temporariesInUse = inUse
	result := f.temporary()
	f.noteCall(name, callee.routine)
	f.require(callee)
	f.emitCall(pos, callee.routine, result)
	f.freeArrays(copiedTexts)
	return registerValue(result)
}

// pass makes v argument i of the coming call.
func (f *function) pass(i int, v value) {
	setting := f.move(firstParameter+register(i), v)
	setting.outgoing = true
}

// splitAtArrow returns a call's arguments, and the words after its "->" if it has one.
func (f *function) splitAtArrow(words []word) (args, dests []word) {
	arrow := slices.IndexFunc(words, func(w word) bool { return w.text == "->" })
	if arrow < 0 {
		return words, nil
	}
	args, dests = words[:arrow], words[arrow+1:]
	if len(dests) != 1 {
		f.fail(words[arrow].errorf(syntax.BadScript, "-> needs one destination after it"))
	}
	return args, dests
}

func (f *function) emitCall(pos Pos, callee *routine, result register) {
	call := f.emitAt(pos, code{op: opCall, a: result})
	call.callee = callee
}
