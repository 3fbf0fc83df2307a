package duhasm

import (
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// maxExpressionDepth is how many parentheses and brackets can be open at once in an expression.
// As many signs such as - and ! can be waiting for their operand.
const maxExpressionDepth = 256

// rank says how tightly a sign between two operands binds.
type rank uint8

const (
	orRank rank = iota + 1
	andRank
	comparisonRank
	sumRank
	productRank
)

type infix struct {
	rank rank
	operator
}

// infixes has the signs that stand between two operands, in lower case.
var infixes = map[string]infix{
	"or":  {orRank, operator{kind: disjunction}},
	"and": {andRank, operator{kind: conjunction}},
	"==":  {comparisonRank, operator{kind: comparison, when: equal}},
	"!=":  {comparisonRank, operator{kind: comparison, when: less | greater}},
	"<":   {comparisonRank, operator{kind: comparison, when: less}},
	"<=":  {comparisonRank, operator{kind: comparison, when: less | equal}},
	">":   {comparisonRank, operator{kind: comparison, when: greater}},
	">=":  {comparisonRank, operator{kind: comparison, when: greater | equal}},
	"+":   {sumRank, operator{kind: calculation, op: opAdd}},
	"-":   {sumRank, operator{kind: calculation, op: opSub}},
	"|":   {sumRank, operator{kind: calculation, op: opOr}},
	"^":   {sumRank, operator{kind: calculation, op: opXor}},
	"*":   {productRank, operator{kind: calculation, op: opMul}},
	"/":   {productRank, operator{kind: calculation, op: opDiv}},
	"%":   {productRank, operator{kind: calculation, op: opMod}},
	"<<":  {productRank, operator{kind: calculation, op: opShl}},
	">>":  {productRank, operator{kind: calculation, op: opShr}},
	"&":   {productRank, operator{kind: calculation, op: opAnd}},
}

// expressionParser reads one expression, and looks up its names. It emits no code.
type expressionParser struct {
	*function
	tokens
	openSigns int // the - and ! whose operands are being read
}

// cutExpression reads the expression in parentheses that s, the end of w, starts with.
func (f *function) cutExpression(w word, s string) (o *operand, rest string) {
	pos := w.pos
	pos.Col = w.endCol - utf8.RuneCountInString(s)
	p := expressionParser{function: f, tokens: newTokens(s, pos)}
	first := p.next
	inner := p.bracketed(")")
	whole := p.since(first)
	if f.failed {
		return literalOperand(whole, 0), ""
	}
	how := &formula{kind: enclosed, operands: []*operand{inner}}
	o = fold(whole, whole, how, func(values []int64) (int64, error) { return values[0], nil })
	return o, s[len(whole.text):]
}

// bracketed reads an opening bracket, a number, and then closer.
func (p *expressionParser) bracketed(closer string) *operand {
	opener := p.open()
	o := p.expression(orRank)
	p.checkNumber(o)
	p.close(opener, closer)
	return o
}

// open takes a parenthesis or a bracket, which must be given to close later.
func (p *expressionParser) open() word {
	opener := p.take().word
	p.openBrackets++
	p.checkDepth(p.openBrackets, opener)
	return opener
}

func (p *expressionParser) close(opener word, closer string) {
	p.openBrackets--
	if !p.accept(closer) {
		p.fail(p.notClosed(opener, closer))
	}
}

func (c *compiler) checkDepth(depth int, at word) {
	if depth > maxExpressionDepth {
		c.fail(at.errorf(syntax.OverLimit, "expressions are nested past the limit of %d deep", maxExpressionDepth))
	}
}

func (p *expressionParser) checkNumber(o *operand) {
	if o.isArray() {
		p.fail(notANumber(o.word))
	}
}

// expression reads operands, and the signs between them that bind at least as tightly as loosest.
// The result may be a lone array.
func (p *expressionParser) expression(loosest rank) *operand {
	first := p.next
	left := p.signedOperand()
	var previous rank
	for !p.failed {
		sign := infixes[p.next.key()]
		if sign.rank < loosest {
			break
		}
		sign.word = p.take().word
		if sign.rank == comparisonRank && previous == comparisonRank {
			problem := sign.errorf(syntax.Unexpected, "comparisons cannot be chained")
			p.fail(problem.Advise("join them with AND, as in a < b AND b < c"))
		}
		previous = sign.rank
		p.checkNumber(left)
		right := p.expression(sign.rank + 1)
		p.checkNumber(right)
		left = joined(p.since(first), left, sign.operator, right)
	}
	return left
}

// signedOperand reads an operand with any - and ! before it.
func (p *expressionParser) signedOperand() *operand {
	first := p.next
	sign := operator{word: first.word, kind: signed, op: opNeg}
	switch {
	case p.failed:
		return literalOperand(first.word, 0)
	case startsNegativeLiteral(p.ahead()): // the least number has no positive to negate
		number := p.takeWithLength(1 + tokenLength(p.ahead()[1:]))
		return p.operand(number.word)
	case first.text == "!":
		sign = operator{word: first.word, kind: negated}
	case first.text != "-":
		return p.primary()
	}
	p.take()
	p.openSigns++
	p.checkDepth(p.openSigns, first.word)
	o := p.signedOperand()
	p.openSigns--
	p.checkNumber(o)
	return prefixed(p.since(first), sign, o)
}

func startsNegativeLiteral(s string) bool {
	return len(s) > 1 && s[0] == '-' && s[1] >= '0' && s[1] <= '9'
}

// primary reads a literal, a name, a length, an element, a call or an expression in parentheses.
func (p *expressionParser) primary() *operand {
	first := p.next
	if first.text == "(" {
		return p.bracketed(")")
	}
	if !startsOperand(first.word) {
		p.fail(p.operandMissing())
		return literalOperand(first.word, 0)
	}
	p.take()
	name, _ := cutName(first.text)
	if name == first.text && p.next.text == "(" {
		return p.callOf(first)
	}
	o := p.operand(first.word)
	if p.next.text == "[" && !o.length {
		p.checkArray(o)
		o.setIndex(p.bracketed("]"))
		o.word = p.since(first)
	}
	return p.foldText(o)
}

func startsOperand(w word) bool {
	r, _ := utf8.DecodeRuneInString(w.text)
	return (isInToken(r) || strings.ContainsRune(`#$@"'`, r)) && !isReserved(w.key())
}

// setIndex makes o an element of its array. A constant that is last added to the index, or taken
// from it, becomes the offset, which costs nothing.
func (o *operand) setIndex(index *operand) {
	index = index.bare()
	o.index = index
	o.callsFunction = index.callsFunction
	if !index.is(calculation) {
		return
	}
	sum := index.formula
	last := len(sum.operators) - 1
	n, known := sum.operands[last+1].literal()
	sign := sum.operators[last]
	if !known || sign.op != opAdd && sign.op != opSub {
		return
	}
	o.offset = arithmeticOf[sign.op](o.offset, n)
	sum.operands = sum.operands[:last+1]
	sum.operators = sum.operators[:last]
}

// foldText returns a literal for the length of a "text" or one of its characters, and any other o as it is.
func (p *expressionParser) foldText(o *operand) *operand {
	if o.symbol.value.kind != literalText || o.isArray() {
		return o
	}
	text := p.texts[o.symbol.value.n]
	if o.length {
		return literalOperand(o.word, int64(len(text)))
	}
	i, known := o.index.literal()
	if known && i >= 0 && i < int64(len(text)) {
		return literalOperand(o.word, text[i])
	}
	return o
}
