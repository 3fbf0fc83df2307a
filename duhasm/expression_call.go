package duhasm

import (
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// callOf reads the arguments of the function or instruction whose name has just been taken.
func (p *expressionParser) callOf(name token) *operand {
	callee := p.module.functions[name.key()]
	if callee != nil {
		args := p.arguments(nil)
		p.checkArgumentCount(name.word, callee, len(args))
		how := &formula{kind: functionCall, name: name.word, callee: callee, operands: args}
		return formulaOperand(p.since(name), how)
	}
	in := p.table.find(strings.ToUpper(name.text))
	if in == nil || !in.givesNumber() {
		p.fail(p.notCallable(name.word, in))
		return literalOperand(name.word, 0)
	}
	args := p.arguments(in)
	if !in.acceptsArguments(len(args)) {
		problem := name.errorf(syntax.BadScript, "wrong number of arguments").About(name.text)
		p.fail(problem.Advise("write %s", in.callUsage()))
	}
	if p.failed {
		return literalOperand(name.word, 0)
	}
	return p.instructionResult(p.since(name), name.word, in, args)
}

// instructionResult returns the operand, written as w, that an instruction gives for args.
func (p *expressionParser) instructionResult(w, name word, in *instruction, args []*operand) *operand {
	if in.op != 0 {
		for _, arg := range args {
			p.checkNumber(arg)
		}
		if len(args) == 1 {
			return prefixed(w, operator{word: name, kind: signed, op: in.op}, args[0])
		}
		return joined(w, args[0], operator{word: name, kind: calculation, op: in.op}, args[1])
	}
	how := &formula{kind: instructionCall, name: name, instruction: in, operands: args}
	if in.calculate == nil {
		return formulaOperand(w, how)
	}
	return fold(w, name, how, func(values []int64) (int64, error) {
		return in.calculate(values[0], values[len(values)-1])
	})
}

// arguments reads a list in parentheses. It is for the instruction in, or for a FUNC if that is nil.
func (p *expressionParser) arguments(in *instruction) []*operand {
	var args []*operand
	opener := p.open()
	for more := p.next.text != ")"; more && !p.failed; more = p.accept(",") {
		if in != nil && in.operandAt(len(args)+1).takesAsName(p.ahead()) {
			args = append(args, p.bareName())
			continue
		}
		first := p.next
		arg := p.expression(orRank)
		arg.word = p.since(first) // with any parentheses, which tell (kind) from the name kind
		args = append(args, arg)
	}
	p.close(opener, ")")
	return args
}

// bareName reads an argument that the host resolves, which may hold such signs as - and /.
func (p *expressionParser) bareName() *operand {
	rest := strings.TrimLeftFunc(p.ahead(), func(r rune) bool { return r != ')' && !isSeparator(r) })
	length := len(p.ahead()) - len(rest)
	if strings.HasPrefix(p.next.text, `"`) {
		length = len(p.next.text)
	}
	if length == 0 {
		p.fail(p.operandMissing())
	}
	return nameOperandOf(p.takeWithLength(length).word)
}

// notCallable returns the error for a name that is no function. If it is an instruction, that is in.
func (p *expressionParser) notCallable(name word, in *instruction) *syntax.Diagnostic {
	if in != nil {
		problem := name.blame(syntax.WrongKind, "%s does not give one number, so an expression cannot call it")
		return problem.Advise("write %s on a line of its own", in.usage())
	}
	problem := name.blame(syntax.UnknownName, "unknown function %q")
	if name.key() == "not" {
		return problem.Advise("write ! for NOT")
	}
	known := slices.Collect(maps.Keys(p.module.functions))
	for _, other := range p.table.names() {
		if p.table.find(other).givesNumber() {
			known = append(known, other)
		}
	}
	return problem.Suggest(name.text, known)
}

// givesNumber reports whether an expression can call the instruction, whose first operand must be
// its only destination. SET, INC and DEC are left out, since they calculate nothing of their own.
func (in *instruction) givesNumber() bool {
	isDest := func(o Operand) bool { return o.kind == destOperand }
	if len(in.operands) == 0 || in.compile != nil && in.op == 0 {
		return false
	}
	return isDest(in.operands[0]) && !in.operands[0].repeated && !slices.ContainsFunc(in.operands[1:], isDest)
}

// callOperands returns the operands that a call of the instruction writes as its arguments.
func (in *instruction) callOperands() []Operand {
	switch {
	case in.op == opNeg || in.op == opAbs:
		return []Operand{Num("a")}
	case in.op != 0:
		return []Operand{Num("a"), Num("b")}
	}
	return in.operands[1:]
}

func (in *instruction) acceptsArguments(count int) bool {
	call := instruction{operands: in.callOperands()}
	return call.accepts(count)
}

// callUsage returns a line such as "FIND(a, b, [from])".
func (in *instruction) callUsage() string {
	var labels []string
	for _, o := range in.callOperands() {
		labels = append(labels, o.usage())
	}
	return in.name + "(" + strings.Join(labels, ", ") + ")"
}
