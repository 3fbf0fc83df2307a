package duhasm

import "strings"

// instruction is a row of the one table behind the compiler, the disassembler, the help
// and the manual.
type instruction struct {
	name     string
	operands []Operand
	help     string
	effect   Effect // of one that is written in Go
	op       opcode // of an arithmetic instruction

	startsLoop  bool                            // a body follows it, which LOOP ends
	replaceable bool                            // a host's instruction can take its name
	calculate   func(a, b int64) (int64, error) // gives its result at compile time; see mathematical

	// At most one of compile and run is set. With neither, the instruction is the host's.
	compile   func(*function, *statement) // emits bytecode
	run       func(*Call) error           // is called from bytecode, as a host's instruction is
	hostIndex int                         // into linked.instructions
}

// usage returns a line such as "COLOR fg [bg]".
func (in *instruction) usage() string {
	words := []string{in.name}
	for _, o := range in.operands {
		words = append(words, o.usage())
	}
	return strings.Join(words, " ")
}

func (o Operand) usage() string {
	switch {
	case o.repeated:
		return o.label + "..."
	case o.optional:
		return "[" + o.label + "]"
	}
	return o.label
}

// operandAt describes operand i. The last one may repeat, and so stands for any past it.
func (in *instruction) operandAt(i int) Operand { return in.operands[min(i, len(in.operands)-1)] }

// accepts reports whether the instruction can have count operands.
func (in *instruction) accepts(count int) bool {
	required := 0
	for _, o := range in.operands {
		if o.repeated {
			return count >= required
		}
		if !o.optional {
			required++
		}
	}
	return count >= required && count <= len(in.operands)
}

// inline returns an instruction that compiles to bytecode of its own.
func inline(name string, compile func(*function, *statement), help string, operands ...Operand) instruction {
	return instruction{name: name, operands: operands, help: help, compile: compile}
}

// structural returns an instruction that needs no bytecode where it stands, because the parser or
// the pass over declarations deals with it.
func structural(name, help string, operands ...Operand) instruction {
	return inline(name, func(*function, *statement) {}, help, operands...)
}

// called returns an instruction that is written in Go, and changes nothing but its operands.
func called(name string, run func(*Call) error, help string, operands ...Operand) instruction {
	return instruction{name: name, operands: operands, help: help, effect: Reads, run: run}
}

// changing returns in as an instruction that only an action can use.
func changing(in instruction) instruction {
	in.effect = Changes
	return in
}

// replaceable returns in as an instruction that gives way to a host's of the same name. Every one
// that is added to the language must, since a host may have that name already.
func replaceable(in instruction) instruction {
	in.replaceable = true
	return in
}

// looping returns an instruction that starts a loop.
func looping(name string, compile func(*function, *statement), help string, operands ...Operand) instruction {
	in := inline(name, compile, help, operands...)
	in.startsLoop = true
	return replaceable(in)
}

// binary returns an arithmetic instruction on two numbers.
func binary(name string, op opcode, help string) instruction {
	in := inline(name, (*function).binary, help+" Without a, d is used.", Dest("d"), Num("a").Optional(), Num("b"))
	in.op = op
	return in
}

// unary returns an arithmetic instruction that changes its one operand.
func unary(name string, op opcode, help string) instruction {
	in := inline(name, (*function).unary, help, Dest("d"))
	in.op = op
	return in
}

// raw returns an operand that the instruction reads for itself, such as a name that it declares.
func raw(label string) Operand { return Operand{label: label, kind: syntaxOperand} }

// builtins returns the language's own instructions, in the order of the manual.
func builtins() []instruction {
	d := Dest("d")
	condition := raw("condition").Repeated()

	return []instruction{
		structural("TITLE", "Names the program in the boot menu.", raw(`"text"`)),
		structural("CONST", "Declares a global constant.", raw("name"), raw("value")),
		inline("VAR", (*function).variable, "Declares a global number, and sets it when this line runs.",
			raw("name"), Num("value").Optional()),
		inline("ARR", (*function).array, "Declares an array, and gives it that many zeros, or the text.",
			raw("name"), Item("size-or-text").Optional()),
		inline("DATA", (*function).data, "Declares an array, and gives it these values.",
			raw("name"), Num("v").Repeated()),
		structural("LOCAL", "Declares numbers local to a function; they hide globals.",
			raw("name"), raw("name").Repeated()),
		structural("USE", "Makes a library's functions and constants available.", raw(`"file"`)),

		inline("SET", (*function).set, "d = a.", d, Num("a")),
		binary("ADD", opAdd, "d = a + b."),
		binary("SUB", opSub, "d = a - b."),
		binary("MUL", opMul, "d = a * b."),
		binary("DIV", opDiv, "d = a / b, rounded towards zero."),
		binary("MOD", opMod, "d = the remainder of a / b, with a's sign."),
		binary("AND", opAnd, "d = the bits set in both a and b."),
		binary("OR", opOr, "d = the bits set in a or b."),
		binary("XOR", opXor, "d = the bits set in just one of a and b."),
		binary("SHL", opShl, "d = a shifted left by b's low 6 bits."),
		binary("SHR", opShr, "d = a shifted right by b's low 6 bits, signed."),
		binary("MIN", opMin, "d = the smaller of a and b."),
		binary("MAX", opMax, "d = the larger of a and b."),
		inline("INC", (*function).increment, "Adds 1 to d.", d),
		inline("DEC", (*function).decrement, "Takes 1 from d.", d),
		unary("NEG", opNeg, "Changes the sign of d."),
		unary("ABS", opAbs, "Drops the sign of d."),
		changing(called("RND", random, "d = a random number from 0 to n-1.", d, Num("n"))),
		mathematical("SQRT", squareRoot, "d = the square root of a, rounded down.", Num("a")),
		mathematical("SIN", sine, "d = 1,000 times the sine, rounded.", Num("degrees")),
		mathematical("COS", cosine, "d = 1,000 times the cosine, rounded.", Num("degrees")),
		mathematical("ATAN", arctangent, "d = the direction of x, y in degrees, from 0 to 359.", Num("y"), Num("x")),

		called("PUSH", push, "Adds v to the end of a.", Array("a"), Num("v")),
		called("POP", pop, "Moves the last element of a to d.", d, Array("a")),
		called("INSERT", insert, "Puts v into a at index i, which can be #a.", Array("a"), Num("i"), Num("v")),
		called("REMOVE", remove, "Takes the element at index i out of a.", Array("a"), Num("i")),
		called("RESIZE", resize, "Gives a the length n; new elements are 0.", Array("a"), Num("n")),
		called("COPY", copyArray, "a becomes a copy of b.", Array("a"), Text("b")),
		called("APPEND", appendArray, "Adds the elements of b to the end of a.", Array("a"), Text("b")),
		called("SLICE", slice, "Array d becomes n elements of a, from index i.",
			Array("d"), Text("a"), Num("i"), Num("n")),
		called("SPLICE", splice, "Replaces n elements of a, from index i, by those of b.",
			Array("a"), Num("i"), Num("n"), Text("b")),
		called("FIND", find, "d = the index of array b in a, or -1.", d, Text("a"), Text("b"), Num("from").Optional()),
		called("COMPARE", compare, "d = -1, 0 or 1 as a sorts before, with or after b.", d, Text("a"), Text("b")),
		called("FORMAT", format, "a becomes what PRINT would show.", Array("a"), Item("item").Repeated()),
		called("PARSE", parseDecimal, "d = the decimal number that a starts with, or 0.", d, Text("a")),
		called("WIDTH", width, "d = the number of cells that the character takes.", d, Num("ch")),

		inline("IF", (*function).conditional, "Starts a block that ends in END, or a loop that ends in LOOP.",
			condition),
		structural("ELIF", "Starts a branch that is tested if those before it failed.", condition),
		structural("ELSE", "Starts a branch that runs if those before it failed."),
		structural("END", "Ends an IF or a FUNC."),
		looping("FOR", (*function).forLoop, "Starts a loop in which i counts from first up to last.",
			Dest("i"), Num("first"), Num("last")),
		looping("EACH", (*function).eachLoop, "Starts a loop in which v is each element of a in turn.",
			Dest("v"), Text("a")),
		structural("LOOP", "Ends an IF, a FOR or an EACH, and starts its next turn."),
		inline("BREAK", (*function).leaveLoop, "Leaves the innermost loop."),
		inline("NEXT", (*function).retestLoop, "Starts the next turn of the innermost loop."),
		structural("FUNC", "Starts a function; a parameter written list[] is an array.",
			raw("name"), raw("parameter").Repeated()),
		inline("CALL", (*function).call, "Calls a function, and puts its result in d.",
			raw("name"), raw("argument").Repeated(), raw("-> d").Optional()),
		inline("RET", (*function).ret, "Leaves a function with the result v, or 0.", Num("v").Optional()),
		inline("HALT", (*function).halt, "Ends the program."),
	}
}
