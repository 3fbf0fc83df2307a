package duhasm

import (
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// operand is a word with its names looked up. No code has been emitted for it yet.
type operand struct {
	word
	symbol *symbol  // a literal has one of its own
	length bool     // it is written #symbol
	index  *operand // it is written symbol[index+offset]
	offset int64

	formula       *formula // it is an expression, and its symbol is only a stand-in
	isHostName    bool     // it is a name for the host to resolve, and its symbol is only a stand-in
	callsFunction bool     // working it out calls a FUNC
}

func (o *operand) isArray() bool { return o.symbol.value.isArray() && !o.length && o.index == nil }

// symbolWord returns the name of o's symbol as it was declared, at the place of o.
func (o *operand) symbolWord() word { return o.part(o.symbol.text) }

// operand reads a word as an operand.
func (f *function) operand(w word) *operand {
	o, rest := f.cutOperand(w, w.text, 0)
	if rest != "" {
		f.fail(notAnOperand(w))
	}
	return o
}

// cutOperand reads the operand that s, a part of w, starts with. Depth counts the brackets around s.
func (f *function) cutOperand(w word, s string, depth int) (o *operand, rest string) {
	if strings.HasPrefix(s, "(") {
		return f.cutExpression(w, s)
	}
	o = &operand{word: w}
	s, o.length = strings.CutPrefix(s, "#")
	o.symbol, s = f.cutSymbol(w, s)
	if o.length {
		f.checkArray(o)
		return o, s
	}
	s, indexed := strings.CutPrefix(s, "[")
	if !indexed {
		return o, s
	}
	if depth == MaxBlockDepth {
		f.fail(w.errorf(syntax.OverLimit, "indices are nested past the limit of %d deep", MaxBlockDepth))
		return o, ""
	}
	f.checkArray(o)
	index, s := f.cutOperand(w, s, depth+1)
	o.offset, s = f.cutOffset(w, s)
	o.setIndex(index)
	s, closed := strings.CutPrefix(s, "]")
	if !closed {
		f.fail(notAnOperand(w))
	}
	return o, s
}

// cutOffset reads the "+n" or "-n" that s, the part of w after an index, may start with.
func (f *function) cutOffset(w word, s string) (offset int64, rest string) {
	if s == "" || s[0] != '+' && s[0] != '-' {
		return 0, s
	}
	amount, rest := f.cutSymbol(w, s[1:])
	if amount.kind != fixedSymbol || amount.value.kind != literal {
		problem := w.errorf(syntax.WrongKind, "only a literal or a constant can be added to an index")
		f.fail(problem.About(amount.text).Advise("write the index in parentheses, as in a[(i + j)]"))
	}
	if s[0] == '-' {
		return -amount.value.n, rest
	}
	return amount.value.n, rest
}

// cutSymbol reads the literal, name or $name that s, a part of w, starts with.
func (f *function) cutSymbol(w word, s string) (*symbol, string) {
	v, rest, isLiteral := f.cutLiteral(w, s)
	if isLiteral {
		return &symbol{word: w.part(strings.TrimSuffix(s, rest)), value: v}, rest
	}
	s, isHost := strings.CutPrefix(s, "$")
	name, rest := cutName(s)
	if isHost {
		name, rest = cutHostName(s)
	}
	switch {
	case name == "":
		f.fail(notAnOperand(w))
		return &symbol{word: w}, ""
	case isHost:
		return f.hostSymbol(w.part(name)), rest
	}
	return f.lookup(w.part(name)), rest
}

// hostSymbol finds the host's variable with a name, which is given without its $.
func (f *function) hostSymbol(name word) *symbol {
	if bound, ok := f.hostSymbols[name.key()]; ok {
		return bound
	}
	s, err := f.bindVariable(name.key())
	s.word = name.part("$" + name.text)
	if err != nil {
		f.fail(hostRefusal(name, s.text, syntax.UnknownName, err))
		return &s
	}
	f.hostSymbols[name.key()] = &s
	return &s
}

// isUnknown reports whether s is a name that nothing has declared or set so far.
func (s *symbol) isUnknown() bool { return s.kind == localNumber && !s.written }

// checkArray makes sure that the symbol of o is an array.
func (f *function) checkArray(o *operand) {
	s := o.symbol
	if s.value.isArray() {
		return
	}
	if s.isUnknown() {
		f.failUnknown(o.symbolWord(), "declare an array with ARR")
		return
	}
	f.fail(notAnArray(o.symbolWord()))
}

// notAnOperand returns the error for a word that cannot be read, with a guess at what was meant.
func notAnOperand(w word) *syntax.Diagnostic {
	problem := w.blame(syntax.BadValue, "%q is not an operand")
	switch {
	case strings.HasPrefix(w.text, "("):
		problem.Advise("an expression ends at the partner of its first parenthesis")
	case isBareCalculation(w):
		problem.Advise(inParentheses)
	case strings.ContainsAny(w.text, "<=>"):
		problem.Advise("a comparison is one of == != < <= > >=, with spaces around it")
	case strings.Contains(w.text, "["):
		problem.Advise(indexForms)
	case strings.Contains(w.text, ".") && strings.Trim(w.text, "+-.0123456789") == "":
		problem.Advise("numbers are whole")
	case strings.ContainsAny(w.text, ".-"):
		problem.Advise("text, or a name with a dot or a hyphen, goes in double quotes")
	}
	return problem
}

func notAnArray(w word) *syntax.Diagnostic {
	return w.blame(syntax.WrongKind, "%q is a number, where an array is needed")
}

func notANumber(w word) *syntax.Diagnostic {
	return w.blame(syntax.WrongKind, "%s is an array, where a number is needed")
}

func notWritable(w word) *syntax.Diagnostic {
	return w.blame(syntax.WrongKind, "cannot write to %s, which is a constant or a literal")
}
