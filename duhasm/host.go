// Package duhasm compiles and runs DUHASM, the language of consoles and actor behaviours.
// docs/duhasm.md describes the language.
//
// A [Host] adds instructions and $variables to it. The host compiles either a whole
// [Program], which a [Machine] runs a budget at a time, or a [Unit] of short entries,
// which a [Runner] runs to completion. The type parameter C is whatever the host's
// instructions need in order to act, such as a screen or an actor.
package duhasm

import (
	"slices"
	"strings"
)

// The limits of the language.
const (
	MaxSource     = 1 << 20   // bytes in one file
	MaxBlockDepth = 256       // blocks inside each other
	MaxCallDepth  = 10_000    // calls that have not returned
	MaxNumbers    = 4_000_000 // numbers alive in arrays and calls
)

// Host is what a program can reach outside itself. The zero Host is the bare language.
type Host[C any] struct {
	// Instructions are added to the language's own, whose names they cannot take. The exceptions
	// are FOR, EACH, SQRT, SIN, COS and ATAN, which an instruction of that name replaces.
	Instructions []Instruction[C]

	// Variable resolves a $name at compile time. It gets the name in lower case, without
	// the $; it may have parts joined by dots. Its error becomes a compile error at the name.
	Variable func(name string) (Variable[C], error)

	// Library finds the file that a USE line in the file from names. It returns the path
	// by which errors name the library; one path is compiled only once.
	Library func(name, from string) (path string, text []byte, err error)

	hostDoor //lint:ignore U1000 dialect.Of opens it
}

// Instruction is one that a host adds.
type Instruction[C any] struct {
	Name     string
	Operands []Operand // optional ones follow the others, and a repeated one is last
	Help     string
	Effect   Effect // what it does besides setting its operands; Changes if it is left out
	// Run does the work. Its error becomes a run-time error at the instruction.
	Run func(ctx C, call *Call) error
}

// Variable is a $name. Without Set it can only be read, and without Get it is the constant Value.
type Variable[C any] struct {
	Get          func(ctx C) int64
	Set          func(ctx C, value int64)
	Value        int64
	variableDoor //lint:ignore U1000 dialect.Of opens it
}

type operandKind uint8

const (
	numberOperand operandKind = iota
	destOperand
	textOperand
	arrayOperand
	itemOperand
	nameOperand
	syntaxOperand // read by the instruction's own compile function
)

// Operand describes one operand of an instruction. Its label shows in help and in errors.
type Operand struct {
	label              string
	kind               operandKind
	optional, repeated bool
	resolve            func(name string) (int64, error) // see [Name]
	onLiteral          func(text string, at Pos)        // see [Operand.OnLiteral]

	operandDoor //lint:ignore U1000 dialect.Of opens it
}

// Num is a number that the instruction reads with [Call.Num].
func Num(label string) Operand { return Operand{label: label, kind: numberOperand} }

// Dest is a variable or an element that the instruction writes with [Call.Set].
// It becomes 0 if the instruction does not.
func Dest(label string) Operand { return Operand{label: label, kind: destOperand} }

// Text is an array or a "text" that the instruction reads with [Call.Array] or [Call.Text].
func Text(label string) Operand { return Operand{label: label, kind: textOperand} }

// Array is an array that the instruction may also write, with [Call.SetArray] or [Call.SetText].
func Array(label string) Operand { return Operand{label: label, kind: arrayOperand} }

// Item is a Num or a Text; [Call.IsArray] tells which.
func Item(label string) Operand { return Operand{label: label, kind: itemOperand} }

// Name is a bare word that resolve turns into a number at compile time, or refuses.
// Resolve gets the word in lower case, or as written if it is in double quotes.
// The instruction reads the number with [Call.Num].
func Name(label string, resolve func(name string) (int64, error)) Operand {
	return Operand{label: label, kind: nameOperand, resolve: resolve}
}

// Optional returns o as an operand that can be left out.
func (o Operand) Optional() Operand {
	o.optional = true
	return o
}

// Repeated returns o as an operand that can be given any number of times, or not at all.
func (o Operand) Repeated() Operand {
	o.repeated = true
	return o
}

// OnLiteral returns a copy of o, which must be a Text, an Item or a Name, that calls seen at compile time
// whenever the operand is written as a "text", a constant or a name. A host can then check that name.
func (o Operand) OnLiteral(seen func(text string, at Pos)) Operand {
	o.onLiteral = seen
	return o
}

// Help describes an instruction to a person.
type Help struct {
	Name  string // "COLOR"
	Usage string // "COLOR fg [bg]"
	Text  string
}

// Help lists the language's instructions and then the host's.
func (h *Host[C]) Help() []Help {
	var list []Help
	for _, in := range h.table() {
		list = append(list, Help{Name: in.name, Usage: in.usage(), Text: in.help})
	}
	return list
}

// table returns the language's instructions and then the host's.
func (h *Host[C]) table() []instruction {
	table := slices.DeleteFunc(builtins(), func(in instruction) bool {
		isNamesake := func(added Instruction[C]) bool { return strings.EqualFold(added.Name, in.name) }
		return in.replaceable && slices.ContainsFunc(h.Instructions, isNamesake)
	})
	for _, added := range h.Instructions {
		table = append(table, added.row())
	}
	return table
}
