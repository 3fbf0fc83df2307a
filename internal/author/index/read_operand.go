package index

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// What the names in a script can stand for.
var (
	bareKinds   = []Kind{Local, Variable, Constant}
	dollarKinds = []Kind{Counter, Action, Array, Table, Constant}
	valueKinds  = []Kind{
		Actor, Level, State, Sprite, Animation, Sound, Talk, Menu, Material, Swap, Action,
		Signal, ActorName, Variable, Group, Place, Text,
	}
)

// nameVariables holds the kind of thing that each built-in $variable gives the name of.
var nameVariables = map[string]Kind{"$kind": Actor, "$state": State, "$level": Level}

// bracket is a parenthesis that is open in an expression.
type bracket struct {
	callee    *Word // nil unless it starts the arguments of a call
	signature signature
	operand   int // the one that is being read; the first is the result, which a call does not write
}

// readOperand reads one word of a line, which may be a whole expression.
func (r *reader) readOperand(rest syntax.Name, wanted operand) {
	rest = r.readName(rest, wanted, len(rest.Text), nil)
	var open []bracket
	for rest.Text != "" {
		var token syntax.Name
		rest = without(rest, unicode.IsSpace)
		token, rest = cut(rest, tokenLength(rest.Text))
		isCalled := startsName(token.Text) && !isJoint(token.Text) && nextIs(rest, '(')
		switch {
		case isCalled:
			open = append(open, r.readCallee(token))
			token, rest = cut(without(rest, unicode.IsSpace), 1)
		case token.Text == "(":
			open = append(open, bracket{})
		case token.Text == ")" && len(open) > 0:
			open = open[:len(open)-1]
		}
		r.readToken(token)
		if len(open) > 0 && (isCalled || token.Text == ",") {
			rest = r.startArgument(without(rest, unicode.IsSpace), &open[len(open)-1])
		}
	}
}

func nextIs(rest syntax.Name, sign rune) bool {
	next, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(rest.Text, unicode.IsSpace))
	return next == sign
}

func (r *reader) readCallee(name syntax.Name) bracket {
	call := bracket{callee: r.refer(name, Function)}
	var isInstruction bool
	call.signature, isInstruction = r.signatureOf(name.Text)
	if isInstruction {
		call.callee.Class = InstructionClass
	}
	return call
}

// startArgument reads the next argument of a call if it is a name, and returns what is left.
func (r *reader) startArgument(rest syntax.Name, call *bracket) syntax.Name {
	call.operand++
	if call.callee != nil && call.signature == nil && strings.HasPrefix(rest.Text, `"`) {
		text, after := cut(rest, syntax.QuoteLength(rest.Text))
		r.loosenStrings([]*Word{r.add(StringClass, text)})
		return after
	}
	wanted := call.signature.at(call.operand)
	if wanted == (operand{}) {
		return rest
	}
	length := strings.IndexFunc(rest.Text, func(c rune) bool { return c == ')' || partsWords(c) })
	if length < 0 {
		length = len(rest.Text)
	}
	return r.readName(rest, wanted, length, call.callee)
}

// readName reads an operand if it names a thing outright, and returns what is left. A bare name there
// would have some length in bytes.
func (r *reader) readName(rest syntax.Name, wanted operand, length int, callee *Word) syntax.Name {
	word, after := cut(rest, length)
	if word.Text == "" || wanted == (operand{}) {
		return rest
	}
	var w *Word
	first := word.Text[0]
	switch {
	case wanted.isKeyword:
		r.add(ValueClass, word)
		return after
	case first == '"':
		word, after = cut(rest, syntax.QuoteLength(rest.Text))
		w = r.refer(unquoted(word), wanted.kind)
		w.Sign = `"`
	case first == '@':
		word, after = cut(rest, tokenLength(rest.Text))
		w = r.readNameValue(word)
		w.Wants, w.isLoose = []Kind{wanted.kind}, false
	case wanted.isQuoted || first == '$' || first == '(':
		r.noteComputed(word.Text, wanted.kind)
		return rest
	default:
		w = r.refer(word, wanted.kind)
		w.callee = callee
	}
	r.placeName(w)
	return after
}

// noteComputed notes that a script works out which thing of a kind it means.
func (r *reader) noteComputed(written string, kind Kind) {
	isPeeked := kind == Variable && strings.HasPrefix(written, "$")
	if !isPeeked {
		r.flows[flow{from: nameVariables[strings.ToLower(written)], to: kind}] = true
	}
	if r.script.ownedBy == nil {
		r.script.ownedBy = map[Kind]*Word{}
	}
	r.script.ownedBy[kind] = nil
}

// placeName says what a name among an instruction's operands is a part of.
func (r *reader) placeName(w *Word) {
	kind := w.Wants[0]
	owner, hasOwner := r.script.ownedBy[ownerKinds[kind]]
	switch {
	case kind == Library || kind == Program:
		dropExtension(w)
		if strings.EqualFold(r.words[max(len(r.words)-2, 0)].Text, "USE") {
			r.uses = append(r.uses, w)
		}
	case kind == Variable:
		w.isAnywhere = true
	case hasOwner:
		w.owner, w.isAnywhere = owner, owner == nil
	}
	if r.script.ownedBy == nil {
		r.script.ownedBy = map[Kind]*Word{}
	}
	r.script.ownedBy[kind] = w
}

// dropExtension shortens the name of a file of DUHASM to the part that counts.
func dropExtension(w *Word) {
	stem, _ := cut(syntax.Name{Text: w.Text, At: w.At}, len(strings.TrimSuffix(w.Text, ".duhasm")))
	if stem.Text != "" {
		w.suffix = w.Text[len(stem.Text):]
		w.Text, w.At = stem.Text, stem.At
	}
}

// loosenStrings lets the texts among some words stand for the things that a script may use them to name.
func (r *reader) loosenStrings(words []*Word) {
	for _, w := range words {
		if w.Class != StringClass || w.Wants != nil || w.Text[0] != '"' || len(w.Text) <= len(`""`) {
			continue
		}
		inside := unquoted(syntax.Name{Text: w.Text, At: w.At})
		w.Text, w.At, w.Sign = inside.Text, inside.At, `"`
		w.Wants, w.isLoose = []Kind{Text}, true
		if r.isProgram() {
			w.Wants = []Kind{Text, Counter, Sound, Program}
		}
	}
}

func inName(c rune) bool { return c == '_' || c == '.' || unicode.IsLetter(c) || unicode.IsDigit(c) }

func startsName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return first == '_' || unicode.IsLetter(first)
}

func isJoint(text string) bool {
	return strings.EqualFold(text, "and") || strings.EqualFold(text, "or")
}

// tokenLength returns the length in bytes of the literal, the name or the sign that a text starts with.
func tokenLength(text string) int {
	rest := text
	if strings.HasPrefix(text, "$") || strings.HasPrefix(text, "@") {
		rest = text[1:]
	}
	if strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, "'") {
		return len(text) - len(rest) + syntax.QuoteLength(rest)
	}
	rest = strings.TrimLeftFunc(rest, inName)
	if len(rest) == len(text) {
		rest = strings.TrimLeft(text, "<=>!")
	}
	_, size := utf8.DecodeRuneInString(text)
	return max(len(text)-len(rest), size)
}

func (r *reader) readToken(token syntax.Name) {
	switch {
	case token.Text == "":
	case token.Text[0] == '$':
		_, name := cut(token, 1)
		r.readShared(name, "$")
		r.flows[flow{from: nameVariables[strings.ToLower(token.Text)]}] = true
	case token.Text[0] == '@':
		r.readNameValue(token)
	case token.Text[0] == '"' || token.Text[0] == '\'':
		r.add(StringClass, token)
	case strings.HasPrefix(token.Text, "0x"):
		r.addColor(token)
	case syntax.IsNumber(token.Text):
		r.add(NumberClass, token)
	case isJoint(token.Text):
		r.add(KeywordClass, token)
	case startsName(token.Text):
		r.refer(token, bareKinds...)
	default:
		r.add(OperatorClass, token)
	}
}

// addColor adds a word that is a colour if it has six hex digits, and otherwise only a number.
func (r *reader) addColor(word syntax.Name) {
	_, err := grid.ParseColor(strings.TrimPrefix(word.Text, "0x"))
	if err != nil {
		r.add(NumberClass, word)
		return
	}
	r.add(ColorClass, word)
}

// readShared reads the name of something that all scripts share, such as "coins" or "item.price".
func (r *reader) readShared(name syntax.Name, sign string) {
	if strings.HasPrefix(name.Text, "$") {
		_, name = cut(name, 1)
		sign = "$"
	}
	dot := strings.IndexByte(name.Text, '.')
	if dot < 0 {
		r.refer(name, dollarKinds...).Sign = sign
		return
	}
	tableName, rest := cut(name, dot)
	_, partName := cut(rest, 1)
	table := r.refer(tableName, Table)
	table.Sign = sign
	r.refer(partName, Column, Row).owner = table
}

// readNameValue reads an @name. One that is compared with a built-in variable is of that one's kind.
func (r *reader) readNameValue(token syntax.Name) *Word {
	kind := r.comparedKind(token.At.Line)
	_, name := cut(token, 1)
	sign := "@"
	if strings.HasPrefix(name.Text, `"`) {
		name, sign = unquoted(name), `@"`
	}
	w := r.refer(name, valueKinds...)
	w.Sign, w.name, w.isLoose = sign, strings.ToLower(name.Text), true
	if kind != "" {
		w.Wants, w.isLoose = []Kind{kind}, false
	}
	return w
}

// comparedKind returns the kind of name that the last words of a line are about to compare with, or "".
func (r *reader) comparedKind(line int) Kind {
	if len(r.words) < 2 {
		return ""
	}
	variable, sign := r.words[len(r.words)-2], r.words[len(r.words)-1]
	if variable.At.Line != line || !slices.Contains([]string{"==", "!="}, sign.Text) {
		return ""
	}
	return nameVariables[variable.Sign+strings.ToLower(variable.Text)]
}
