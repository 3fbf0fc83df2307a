package duhasm

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// foreignSigns has the remedies for signs that other languages have.
var foreignSigns = map[string]string{
	"=":   "write == to compare",
	"&&":  "write AND",
	"||":  "write OR",
	"<>":  "write !=",
	"=<":  "write <=",
	"=>":  "write >=",
	"**":  "there are no powers; write a * a",
	"mod": "write %",
	"xor": "write ^",
}

// notClosed returns the error for what stands where an operator or closer should.
func (p *expressionParser) notClosed(opener word, closer string) *syntax.Diagnostic {
	found := p.next
	if found.text == "" {
		return unclosed(opener, closer)
	}
	problem := found.errorf(syntax.Unexpected, "expected an operator or %s, not %q", closer, found.brief())
	problem.About(found.text)
	remedy, isForeign := foreignSigns[found.key()]
	switch {
	case isForeign:
		problem.Advise("%s", remedy)
	case p.last.key() == "not":
		problem.Advise("write ! for NOT")
	case found.text == "(":
		problem.Advise("write * to multiply")
	case startsOperand(found.word):
		problem.Advise("is an operator or a comma missing before it?")
	}
	return problem
}

func unclosed(opener word, closer string) *syntax.Diagnostic {
	problem := opener.errorf(syntax.Missing, "this %s is not closed", opener.text)
	return problem.Advise("it needs a %s on this line", closer)
}

// operandMissing returns the error for what stands where an operand should.
func (p *expressionParser) operandMissing() *syntax.Diagnostic {
	if p.next.text == "" {
		return p.last.blame(syntax.Missing, "expected a number after %q")
	}
	problem := p.next.errorf(syntax.Missing, "expected a number after %q, not %q", p.last.brief(), p.next.brief())
	return problem.About(p.next.text)
}

// inParentheses is the remedy for arithmetic that stands bare on a line.
const inParentheses = "a calculation or a call goes in parentheses, as in (a + 1) or (MAX(a, b))"

// indexForms is the remedy for an index that cannot be read.
const indexForms = "an element is written a[i] or a[i+1], with no spaces, or a[(any expression)]"

// hasOpenIndex reports whether a word ends inside the brackets of an element.
func hasOpenIndex(w word) bool {
	return !strings.ContainsAny(w.text, `"'(`) && strings.Count(w.text, "[") > strings.Count(w.text, "]")
}

// isBareCalculation reports whether a word that is not in parentheses looks like a piece of an expression.
func isBareCalculation(w word) bool {
	if strings.ContainsAny(w.text, `"'`) || strings.HasPrefix(w.text, "(") || strings.Contains(w.text, "[(") {
		return false
	}
	if strings.ContainsAny(w.text, "()") {
		return true
	}
	isSign := w.text == "-" || w.text == "<<" || w.text == ">>" || w.text[0] == '!' && w.text != "!="
	return isSign || strings.ContainsAny(w.text, "+*/%&|^") && !strings.Contains(w.text, "[")
}

// adviseParentheses returns problem, with that remedy if the words look like a calculation.
func adviseParentheses(problem *syntax.Diagnostic, words []word) *syntax.Diagnostic {
	if slices.ContainsFunc(words, isBareCalculation) {
		problem.Advise(inParentheses)
	}
	return problem
}

// wrongOperandCount returns the error for a line with too many or too few operands.
func wrongOperandCount(in *instruction, keyword word, operands []word) *syntax.Diagnostic {
	for _, w := range operands {
		if w.isUnclosed() {
			opener := w.part("(")
			opener.pos.Col += len([]rune(w.text[:strings.IndexByte(w.text, '(')]))
			opener.endCol = opener.pos.Col + 1
			return unclosed(opener, ")")
		}
	}
	stray := slices.IndexFunc(operands, func(w word) bool { return w.text == ")" })
	if stray >= 0 && !slices.ContainsFunc(operands[:stray], isBareCalculation) {
		return operands[stray].errorf(syntax.Unexpected, "this ) has no ( before it")
	}
	problem := keyword.errorf(syntax.BadScript, "wrong number of operands")
	switch {
	case slices.ContainsFunc(operands, hasOpenIndex):
		return problem.Advise(indexForms)
	case !slices.ContainsFunc(operands, isBareCalculation):
		return problem.Advise("write %s", in.usage())
	case in.name == "SET" && len(operands) > 2 && operands[1].text != "=":
		meant := shorten(rejoin(operands[1:]))
		return problem.Advise("a calculation goes in parentheses: SET %s (%s)", operands[0].brief(), meant)
	}
	return problem.Advise("write %s; %s", in.usage(), inParentheses)
}

// rejoin returns words as one text, with the commas that a call among them must have had.
func rejoin(words []word) string {
	var text strings.Builder
	for i, w := range words {
		followsArgument := i > 0 && infixes[w.key()].rank == 0 && infixes[words[i-1].key()].rank == 0
		if followsArgument && strings.Count(text.String(), "(") > strings.Count(text.String(), ")") {
			text.WriteString(",")
		}
		text.WriteString(" " + w.text)
		if text.Len() > 200 { // more than any message shows
			break
		}
	}
	return text.String()[1:]
}
