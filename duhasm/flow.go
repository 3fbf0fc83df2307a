package duhasm

import "slices"

// loop holds the labels that NEXT and BREAK jump to.
type loop struct{ retest, exit int32 }

func (f *function) conditional(s *statement) {
	if s.end.name == "LOOP" {
		f.loop(s)
		return
	}
	end := f.newLabel()
	for branch := s; branch != nil; branch = branch.otherwise {
		next := f.newLabel()
		if branch.name == "ELIF" {
			f.begin(branch.pos)
		}
		if branch.name != "ELSE" {
			f.branch(branch.words, false, next)
			f.resume(nil)
		}
		f.block(branch.body)
		if branch.otherwise != nil {
			f.emit(code{op: opJump, when: always, to: end})
		}
		f.mark(next)
	}
	f.mark(end)
}

// loop repeats the test at the bottom, so that a turn takes one jump and not two.
func (f *function) loop(s *statement) {
	top, l := f.newLabel(), loop{retest: f.newLabel(), exit: f.newLabel()}
	f.branch(s.words, false, l.exit)
	f.resume(nil)
	f.mark(top)
	f.loops = append(f.loops, l)
	f.block(s.body)
	f.loops = f.loops[:len(f.loops)-1]
	f.begin(s.end.pos)
	f.mark(l.retest)
	f.begin(s.pos)
	f.branch(s.words, true, top)
	f.mark(l.exit)
}

func (f *function) leaveLoop(s *statement) {
	f.emit(code{op: opJump, when: always, to: f.innermost(s).exit})
}
func (f *function) retestLoop(s *statement) {
	f.emit(code{op: opJump, when: always, to: f.innermost(s).retest})
}

func (f *function) innermost(s *statement) loop {
	if len(f.loops) == 0 {
		f.fail(s.pos, "%s outside a loop", s.name)
		return loop{}
	}
	return f.loops[len(f.loops)-1]
}

// branch emits a jump to target that is taken when the condition's truth equals when.
func (f *function) branch(condition []word, when bool, target int32) {
	after := f.newLabel()
	onTrue, onFalse := after, target
	if when {
		onTrue, onFalse = target, after
	}
	alternatives := f.split(condition, "or")
	for i, alternative := range alternatives {
		last, next := i == len(alternatives)-1, onFalse
		if !last {
			next = f.newLabel()
		}
		terms := f.split(alternative, "and")
		for j, term := range terms {
			if j < len(terms)-1 || last && !when {
				f.test(term, false, next)
			} else {
				f.test(term, true, onTrue)
			}
		}
		if !last {
			f.mark(next)
		}
	}
	f.mark(after)
}

// split cuts a condition at each AND, or at each OR.
func (f *function) split(words []word, joint string) [][]word {
	var parts [][]word
	start := 0
	for i, w := range words {
		if w.key() == joint {
			if i == start || i == len(words)-1 {
				f.fail(w.pos, "%s needs a condition on each side", w.text)
			}
			parts, start = append(parts, words[start:i]), i+1
		}
	}
	return append(parts, words[start:])
}

// test is branch for a lone number or comparison.
func (f *function) test(term []word, when bool, target int32) {
	if len(term) == 0 || f.failed {
		f.fail(f.pos, "a condition is missing")
		return
	}
	f.tempsInUse = 0
	holds, right := less|greater, value{}
	left := f.number(f.operand(term[0]))
	if len(term) > 1 {
		sign := slices.Index(signs[:], term[1].text)
		if holds = outcomes(sign); sign < 0 {
			f.fail(term[1].pos, "expected one of == != < <= > >= AND OR, not %q", term[1].brief())
			return
		}
		if len(term) != 3 {
			f.fail(term[1].pos, "%s needs one operand on each side", term[1].text)
			return
		}
		right = f.number(f.operand(term[2]))
	}
	if !when {
		holds ^= always
	}
	f.emit(code{op: opJump, when: holds, a: f.inRegister(left), to: target}.with(right))
}
