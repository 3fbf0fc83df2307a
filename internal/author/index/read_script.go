package index

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file reads the lines of DUHASM. read_operand.go reads their operands.

// scriptState is where in its blocks a reader is.
type scriptState struct {
	routine  string // the scope of the locals; "" at the top of a file
	function *Word  // the name of the FUNC that is open, or nil
	depth    int    // the blocks that are open in it

	ownedBy map[Kind]*Word // the last name of each kind among the operands of the line
}

// blockWords are the instructions that give a script its shape.
var blockWords = []string{
	"IF", "ELIF", "ELSE", "END", "LOOP", "FOR", "EACH", "NEXT", "BREAK", "FUNC", "CALL", "RET", "HALT",
	"VAR", "CONST", "LOCAL", "ARR", "DATA", "USE",
}

func (r *reader) readScript(text string) {
	var lines syntax.Snippet
	for line := range strings.Lines(text) {
		lines = append(lines, r.lineOf(line, len(lines)+1))
	}
	r.readCode(lines)
}

// readCode reads lines at the top of a file.
func (r *reader) readCode(lines syntax.Snippet) {
	r.script = scriptState{routine: r.key}
	for _, line := range lines {
		r.readLine(line)
	}
}

// readAction reads lines that have locals of their own.
func (r *reader) readAction(lines syntax.Snippet) {
	if len(lines) == 0 {
		return
	}
	r.startRoutine(lines[0].At)
	for _, line := range lines {
		r.readLine(line)
	}
}

func (r *reader) readCondition(condition syntax.Name) {
	r.startRoutine(condition.At)
	for _, word := range r.split(condition) {
		r.readOperand(word, operand{})
	}
}

func (r *reader) startRoutine(at syntax.Span) {
	r.script = scriptState{routine: r.key + ":" + strconv.Itoa(at.Line) + ":" + strconv.Itoa(at.Col)}
}

func partsWords(c rune) bool { return c == ',' || unicode.IsSpace(c) }

// split cuts a line into its words, and adds its comment.
func (r *reader) split(line syntax.Name) []syntax.Name {
	var words []syntax.Name
	for {
		line = without(line, partsWords)
		if line.Text == "" || line.Text[0] == ';' {
			r.add(CommentClass, line)
			return words
		}
		length, _ := syntax.MeasureScriptWord(line.Text)
		var word syntax.Name
		word, line = cut(line, length)
		words = append(words, word)
	}
}

func (r *reader) signatureOf(instruction string) (s signature, exists bool) {
	signatures := r.ofScripts
	if r.isProgram() {
		signatures = r.ofPrograms
	}
	s, exists = signatures[strings.ToUpper(instruction)]
	return s, exists
}

func (r *reader) readLine(line syntax.Name) {
	words := r.split(line)
	if len(words) == 0 {
		return
	}
	instruction, operands := strings.ToUpper(words[0].Text), words[1:]
	wanted, exists := r.signatureOf(instruction)
	switch {
	case !exists:
		for _, word := range words {
			r.add(UnreadClass, word)
		}
		return
	case slices.Contains(blockWords, instruction):
		r.add(KeywordClass, words[0])
	default:
		r.add(InstructionClass, words[0])
	}
	r.script.ownedBy = nil
	if r.script.function != nil && instruction != "FUNC" {
		r.script.function.End = line.At.Line
	}
	r.followBlocks(instruction)
	operands = r.readDeclared(instruction, operands)
	first := len(r.words)
	for i, word := range operands {
		r.readOperand(word, wanted.at(i))
	}
	if instruction == "CONST" || instruction == "CALL" {
		r.loosenStrings(r.words[first:])
	}
}

func (r *reader) followBlocks(instruction string) {
	switch instruction {
	case "IF", "FOR", "EACH":
		r.script.depth++
	case "END", "LOOP":
		r.script.depth--
		if r.script.depth < 0 && r.script.function != nil {
			r.script = scriptState{routine: r.key}
		}
	}
}

// readDeclared reads the names that an instruction declares or calls, and returns its other operands.
func (r *reader) readDeclared(instruction string, operands []syntax.Name) []syntax.Name {
	if len(operands) == 0 {
		return nil
	}
	isAtTop := r.script.routine == r.key
	switch {
	case instruction == "CALL":
		r.refer(operands[0], Function)
	case instruction == "CONST":
		r.define(r.refer(operands[0], Constant))
	case instruction == "VAR", isAtTop && (instruction == "ARR" || instruction == "DATA"):
		r.define(r.refer(operands[0], Variable))
	case instruction == "ARR" || instruction == "DATA":
		r.defineLocals(operands[:1])
	case instruction == "LOCAL":
		r.defineLocals(operands)
		return nil
	case instruction == "FUNC":
		r.startRoutine(operands[0].At)
		r.script.function = r.refer(operands[0], Function)
		r.define(r.script.function)
		r.defineLocals(operands[1:])
		return nil
	default:
		return operands
	}
	return operands[1:]
}

func (r *reader) defineLocals(names []syntax.Name) {
	for _, written := range names {
		name, brackets := cut(written, len(strings.TrimSuffix(written.Text, "[]")))
		r.define(r.refer(name, Local))
		r.add(OperatorClass, brackets)
	}
}

func (r *reader) readCells(cells []syntax.Name) {
	for _, cell := range cells {
		r.readCell(cell)
	}
}

// readCommentAfter reads what follows the cells that a line has from a byte offset on.
func (r *reader) readCommentAfter(cells []syntax.Name, line *syntax.Line, from int) {
	_, rest := cut(r.lineOf(line.Text, line.Number), from)
	for _, cell := range cells {
		_, rest = cut(without(rest, partsWords), len(cell.Text))
	}
	r.add(CommentClass, without(rest, partsWords))
}

// readCell reads a value that is worked out as the pack is compiled.
func (r *reader) readCell(cell syntax.Name) {
	r.script = scriptState{routine: r.key}
	table, _, hasDot := strings.Cut(cell.Text, ".")
	if hasDot && !syntax.IsNumber(cell.Text) && !strings.ContainsAny(table, `@$('"`) {
		r.readShared(cell, "")
		return
	}
	r.readOperand(cell, operand{})
}
