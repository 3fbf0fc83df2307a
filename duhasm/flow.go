package duhasm

import (
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// loop holds the labels that NEXT and BREAK jump to.
type loop struct{ retest, exit int32 }

// conditional compiles an IF, with all that follows up to its END or LOOP.
func (f *function) conditional(s *statement) {
	if s.end.name == "LOOP" {
		f.loop(s)
		return
	}
	end := f.newLabel()
	for branch := s; branch != nil; branch = branch.otherwise {
		next := f.newLabel()
		if branch.name == "ELIF" {
			f.begin(branch.keyword.pos)
		}
		if branch.name != "ELSE" {
			f.jumpIf(branch.words, false, next)
			f.resume(nil)
		}
		f.isAtLineStart = false // a constant condition has no bytecode
		f.block(branch.body)
		if branch.otherwise != nil {
			f.jump(end)
		}
		f.mark(next)
	}
	f.mark(end)
}

// loop compiles an IF that ends in LOOP.
func (f *function) loop(s *statement) {
	f.repeat(s, loopParts{test: func(truth bool, target int32) { f.jumpIf(s.words, truth, target) }})
}

// loopParts emits the code that is particular to one kind of loop.
type loopParts struct {
	test  func(truth bool, target int32) // as jumpIf, for whether there is another turn
	enter func()                         // starts each turn; it may be nil
	step  func()                         // ends each turn; it may be nil
}

// repeat compiles the loop that s starts. It repeats the test at the bottom, so that a turn takes
// one jump and not two.
func (f *function) repeat(s *statement, parts loopParts) {
	top := f.newLabel()
	retest := f.newLabel()
	exit := f.newLabel()
	parts.test(false, exit)
	f.resume(nil)

	f.mark(top)
	assignedBefore := len(f.assignments)
	if parts.enter != nil {
		parts.enter()
		f.resume(nil)
	}
	f.loops = append(f.loops, loop{retest: retest, exit: exit})
	f.block(s.body)
	f.loops = f.loops[:len(f.loops)-1]
	f.forgetAssignments(assignedBefore)

	f.begin(s.end.keyword.pos)
	f.mark(retest)
	f.begin(s.keyword.pos)
	if parts.step != nil {
		parts.step()
	}
	parts.test(true, top)
	f.mark(exit)
}

func (f *function) leaveLoop(s *statement)  { f.jump(f.innermostLoop(s).exit) }
func (f *function) retestLoop(s *statement) { f.jump(f.innermostLoop(s).retest) }

func (f *function) innermostLoop(s *statement) loop {
	if len(f.loops) == 0 {
		f.fail(s.misplaced("outside a loop"))
		return loop{}
	}
	return f.loops[len(f.loops)-1]
}

func (f *function) jump(target int32) { f.emit(code{op: opJump, when: always, to: target}) }

// jumpIf emits a jump to target that is taken when the condition's truth equals truth.
// AND binds more tightly than OR, and terms are tested only until the answer is known.
func (f *function) jumpIf(condition []word, truth bool, target int32) {
	after := f.newLabel()
	onTrue, onFalse := after, target
	if truth {
		onTrue, onFalse = target, after
	}
	alternatives := f.splitCondition(condition, "or")
	for i, alternative := range alternatives {
		isLastAlternative := i == len(alternatives)-1
		next := onFalse // where to go when this alternative does not hold
		if !isLastAlternative {
			next = f.newLabel()
		}
		terms := f.splitCondition(alternative, "and")
		for j, term := range terms {
			goesOnIfTrue := j < len(terms)-1 || isLastAlternative && !truth
			if goesOnIfTrue {
				f.jumpIfTerm(term, false, next)
			} else {
				f.jumpIfTerm(term, true, onTrue)
			}
		}
		if !isLastAlternative {
			f.mark(next)
		}
	}
	f.mark(after)
}

// splitCondition cuts a condition at each joint, which is "and" or "or".
func (f *function) splitCondition(words []word, joint string) [][]word {
	var parts [][]word
	start := 0
	for i, w := range words {
		if w.key() != joint {
			continue
		}
		if i == start || i == len(words)-1 {
			f.fail(w.errorf(syntax.Missing, "%s needs a condition on each side", w.text))
		}
		parts = append(parts, words[start:i])
		start = i + 1
	}
	return append(parts, words[start:])
}

// jumpIfTerm is jumpIf for a comparison, or for a lone number, which holds unless it is 0.
func (f *function) jumpIfTerm(term []word, truth bool, target int32) {
	if f.failed {
		return
	}
	if len(term) == 0 {
		f.fail(f.pos.span().Errorf(syntax.Missing, "a condition is missing"))
		return
	}
	f.temporariesInUse = 0
	if len(term) == 1 {
		f.branch(f.operand(term[0]), truth, target)
		return
	}
	left := f.readNumber(term[0])
	sign := term[1]
	signIndex := slices.Index(signs[:], sign.text)
	if signIndex < 0 {
		problem := sign.blame(syntax.BadValue, "expected one of == != < <= > >= AND OR, not %q")
		f.fail(adviseParentheses(problem, term))
		return
	}
	if len(term) != 3 {
		f.fail(adviseParentheses(sign.errorf(syntax.BadScript, "%s needs one operand on each side", sign.text), term))
		return
	}
	right := f.readNumber(term[2])
	f.jumpIfCompares(left, outcomes(signIndex), right, truth, target)
}

// jumpIfCompares is jumpIf for whether comparing two values has one of the outcomes in when.
func (f *function) jumpIfCompares(left value, when outcomes, right value, truth bool, target int32) {
	if !truth {
		when = always &^ when
	}
	leftRegister := f.inRegister(left)
	f.emit(code{op: opJump, when: when, a: leftRegister, to: target}.with(right))
}
