package sim

import (
	"fmt"
	"unicode/utf8"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Words is something that a script says, in no language yet: a key of the catalogue, and what
// fills the string's {1}, {2} and so on.
type Words struct {
	Key  string
	Args [compiled.MaxTextArgs]Arg // those that were not given come last, and are zero
}

// Arg is one argument of Words.
type Arg struct {
	Kind   ArgKind
	Number int64
	Text   string // a key or a text, as Kind says
}

// ArgKind says how an Arg shows.
type ArgKind uint8

// The kinds of Arg.
const (
	NoArg     ArgKind = iota
	NumberArg         // as digits
	NameArg           // as the catalogue's string for a key
	TextArg           // as it is
)

// Just returns words that show one argument and nothing else.
func Just(arg Arg) Words {
	words := Words{Key: "{1}"} // a key that the catalogue lacks shows itself, and is filled like any string
	words.Args[0] = arg
	return words
}

// maxWordsText is the most characters that Words keeps of a key, or of an argument that is a text.
const maxWordsText = 200

// wordsCost is what an instruction is charged for making Words.
const wordsCost = 8

// wordsOperands returns the given operands, and then those that wordsAt reads.
func wordsOperands(scope compiled.Scope, first ...duhasm.Operand) []duhasm.Operand {
	return append(first, scope.Text, duhasm.Item("arg").Repeated())
}

// wordsAt reads a key or a name value from operand i, and its arguments from all the operands after it.
func (w *World) wordsAt(call *duhasm.Call, i int) (Words, error) {
	count := call.Len() - i - 1
	if count > compiled.MaxTextArgs {
		return Words{}, fmt.Errorf("a string is past the limit of %d arguments", compiled.MaxTextArgs)
	}
	key := w.argAt(call, i)
	if key.Kind == NumberArg {
		return Words{}, fmt.Errorf(`%d is a number, where a "key" or an @name is needed`, key.Number)
	}
	call.Charge(wordsCost)
	words := Words{Key: key.Text}
	for n := range count {
		words.Args[n] = w.argAt(call, i+1+n)
	}
	return words, nil
}

// argAt reads an operand that is an Item.
func (w *World) argAt(call *duhasm.Call, i int) Arg {
	if call.IsArray(i) {
		chars := call.Array(i)
		chars = chars[:min(len(chars), maxWordsText)]
		call.Charge(len(chars) / cellsPerStep)
		return Arg{Kind: TextArg, Text: w.drawing.texts.of(chars)}
	}
	name, isName := w.pack.NameOf(call.Num(i))
	if isName {
		return Arg{Kind: NameArg, Text: name}
	}
	return Arg{Kind: NumberArg, Number: call.Num(i)}
}

// textPool turns scripts' arrays into strings, and allocates only for one that it has not met lately.
type textPool struct {
	known map[string]string
	bytes []byte
}

// maxPooledTexts is the number of texts at which a pool starts afresh.
const maxPooledTexts = 1024

// of returns the text of some code points, with '?' for each that no cell can show.
func (p *textPool) of(chars []int64) string {
	p.bytes = p.bytes[:0]
	for _, ch := range chars {
		p.bytes = utf8.AppendRune(p.bytes, duhasm.Glyph(ch))
	}
	text, isKnown := p.known[string(p.bytes)]
	if isKnown {
		return text
	}
	if p.known == nil || len(p.known) == maxPooledTexts {
		p.known = map[string]string{}
	}
	text = string(p.bytes)
	p.known[text] = text
	return text
}
