package compile

import (
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file has the operands whose names need no declaration: signals, and the names of actors and VARs.

// symbolOperand returns an operand that gives the Symbol of any name, or of a name value. isName is
// as in dialect.Operand.
func (c *compiler) symbolOperand(label string, isName func(word string) bool) duhasm.Operand {
	written := duhasm.Name(label, func(name string) (int64, error) { return int64(c.symbol(name)), nil })
	find := func(name string) (int, bool) {
		if c.isFinished {
			return c.Symbols.Find(name)
		}
		return int(c.symbol(name)), true // a constant, as in SHOUT (@alarm), may be the name's first use
	}
	return computed(written, c.converter(label, find), isName)
}

// signalOperand is symbolOperand for a signal or an actor's name. Any word can be one, even $x or @x.
// So only a $name of the rules' arrays, tables and constants is worked out, and an expression that
// nothing has for its name.
func (c *compiler) signalOperand(label string) duhasm.Operand {
	isName := func(word string) bool {
		if strings.HasPrefix(word, "(") {
			return c.namesInParentheses()[word]
		}
		variable, isVariable := strings.CutPrefix(word, "$")
		variable, _, _ = strings.Cut(variable, "[")
		_, isShared := c.Rules.Shared.Names[variable]
		return !isVariable || !isShared
	}
	return c.symbolOperand(label, isName).OnLiteral(func(word string, at duhasm.Pos) {
		if strings.HasPrefix(word, "$") || strings.HasPrefix(word, "@") {
			name := syntax.Name{Text: word, At: spanAt(at)}
			warning := c.warn(syntax.Suspicious, name, "%s is taken as it is written")
			warning.Advise("to use its value, put it in parentheses")
		}
	})
}

// namesInParentheses returns the signals that behaviours wait for, and the names that levels give to
// actors, as far as they start with a parenthesis. They are in lower case.
func (c *compiler) namesInParentheses() map[string]bool {
	if c.oddNames != nil {
		return c.oddNames
	}
	c.oddNames = map[string]bool{}
	add := func(name string) {
		if strings.HasPrefix(name, "(") {
			c.oddNames[strings.ToLower(name)] = true
		}
	}
	for _, file := range c.parts.Behaviours {
		for line := range c.actorTable.Skim(file.Path, syntax.Decode(file.Data)) {
			words := strings.Fields(line.Text)
			if len(words) > 2 && words[0] == "on" && words[1] == "signal" {
				signal, _, _ := strings.Cut(words[2], ":")
				add(signal)
			}
		}
	}
	for _, l := range c.LevelTable.Items {
		if l.Source == nil {
			continue
		}
		for _, actor := range l.Source.Actors {
			add(actor.Name.Text)
		}
	}
	return c.oddNames
}
