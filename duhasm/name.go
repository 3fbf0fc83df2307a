package duhasm

import (
	"errors"
	"strings"

	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file is about the host's names: a bare word that is a [Name] operand, and an @name, which
// is a literal.

// cutHostName splits s after the name that it starts with, which may have parts joined by dots.
func cutHostName(s string) (name, rest string) {
	_, rest = cutName(s)
	for rest != s && strings.HasPrefix(rest, ".") {
		part, after := cutName(rest[1:])
		if part == "" {
			break
		}
		rest = after
	}
	return strings.TrimSuffix(s, rest), rest
}

// cutNameLiteral reads the @name or @"name" that s, a part of w, starts with.
func (c *compiler) cutNameLiteral(w word, s string) (n int64, rest string, err error) {
	name, rest := cutHostName(s[1:])
	if strings.HasPrefix(s, `@"`) {
		var chars []int64
		chars, rest, err = cutQuoted(s[1:])
		name = textOf(chars)
	}
	switch {
	case err != nil:
		return 0, "", err
	case name == "":
		return 0, "", errors.New("@ needs a name straight after it")
	case c.numberOfName == nil:
		return 0, "", errors.New("there are no @names here")
	}
	return c.numberOfName(syntax.Name{Text: strings.ToLower(name), At: w.pos.span()}), rest, nil
}

// takesAsName reports whether the operand that s starts with is for the host to resolve.
func (o Operand) takesAsName(s string) bool {
	isComputed := dialect.Of(&o).Convert != nil && s != "" && strings.ContainsRune("($@", rune(s[0]))
	return o.kind == nameOperand && !isComputed
}

// nameOperandOf returns a word that the host is to resolve as an operand, so that it can stand among others.
func nameOperandOf(w word) *operand {
	o := heldOperand(w, value{})
	o.isHostName = true
	return o
}

// nameArgument returns the number that a [Name] operand stands for.
func (f *function) nameArgument(want Operand, o *operand) value {
	w := o.word
	if !o.isHostName {
		return f.computedName(want, o)
	}
	name := w.key()
	written := w.text
	if name[0] == '"' {
		name = f.quoted(w)
		written = name
	}
	if want.onLiteral != nil {
		want.onLiteral(name, w.pos)
	}
	n, err := want.resolve(name)
	if err != nil && !f.excuseUnlessCalled(w, err) {
		problem := hostRefusal(w, written, syntax.UnknownName, err)
		if dialect.Of(&want).Convert != nil && f.namesVariable(w) {
			problem.Suggestion = "(" + w.text + ")"
		}
		f.fail(problem)
	}
	return value{literal, n}
}

// namesVariable reports whether a word is one of the script's own names, or an element of one.
func (f *function) namesVariable(w word) bool {
	name, _, _ := strings.Cut(w.key(), "[")
	return f.locals[name] != nil || f.module.symbols[name] != nil
}

// computedName emits the code that works out o and converts it, as dialect.Operand says.
func (f *function) computedName(want Operand, o *operand) value {
	w := o.word
	given := f.number(o)
	if given.kind == literal {
		n, err := dialect.Of(&want).Convert(given.n)
		if err != nil {
			f.fail(hostRefusal(w, w.text, syntax.UnknownName, err))
		}
		return value{literal, n}
	}
	convert := called("("+want.label+")", func(call *Call) error {
		n, err := dialect.Of(&want).Convert(call.Num(1))
		call.Set(0, n)
		return err
	}, "", Dest("d"), Num("name"))
	result := registerValue(f.temporary())
	f.emitAt(w.pos, code{op: opBuiltin, n: int32(len(f.sites))})
	f.sites = append(f.sites, site{instruction: &convert, args: []value{result, given}})
	return result
}
