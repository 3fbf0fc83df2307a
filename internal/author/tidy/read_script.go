package tidy

import (
	"strings"
	"sync"
	"unicode"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
)

// The characters that start a comment where a word could start.
const (
	scriptMarks = ";"
	valueMarks  = ";#" // among the values of an array or a table
)

// instructions returns the names of all the engine's own, for scripts and for consoles.
var instructions = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	scope := compiled.Scope{Tile: duhasm.Num, Symbol: duhasm.Num}
	for _, help := range append(sim.Extensions{}.Help(scope), console.Help()...) {
		names[help.Name] = true
	}
	return names
})

// reader collects the lines of a file.
type reader struct {
	lines []*line
	err   error // the first problem
}

func (r *reader) fail(problem *syntax.Diagnostic) {
	if r.err == nil {
		r.err = problem
	}
}

// readProgram reads a file of DUHASM, in which a carriage return always ends a line.
func readProgram(name, text string) ([]*line, error) {
	r := &reader{}
	s := script{reader: r}
	for i, source := range strings.Split(strings.ReplaceAll(text, "\r", "\n"), "\n") {
		s.addLine(syntax.Line{File: name, Number: i + 1, Text: source})
	}
	s.finish()
	return r.lines, r.err
}

// scriptPieces cuts a part of a line into operands and commas, as the compiler does. It also returns the comment.
func (r *reader) scriptPieces(in *syntax.Line, text, marks string) (pieces []string, comment string) {
	for {
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
		if text == "" || strings.IndexByte(marks, text[0]) >= 0 {
			return pieces, text
		}
		length, open := syntax.MeasureScriptWord(text)
		length = max(length, 1) // a comma has no length
		if open > 0 {
			r.fail(in.Whole().Errorf(syntax.Missing, "this %s is not closed", "("))
		}
		if text[:length] == "#" {
			r.fail(in.Whole().Errorf(syntax.Unexpected, `a comment in DUHASM starts with ";"`))
		}
		pieces = append(pieces, strings.TrimRight(text[:length], " \t\r"))
		text = text[length:]
	}
}

// script follows the blocks of a program, an action or a function.
type script struct {
	*reader
	depth int            // of a line that is in no block
	open  []*syntax.Name // the instructions that have started the blocks, outermost first
}

// addLine adds a whole line of DUHASM.
func (s *script) addLine(source syntax.Line) *line {
	pieces, _ := s.scriptPieces(&source, source.Text, scriptMarks)
	l := newLine(source.Text, pieces)
	l.depth = s.depth + len(s.open)
	if len(pieces) > 0 {
		s.follow(l, 0, &source)
	}
	s.lines = append(s.lines, l)
	return l
}

// follow acts on the instruction that starts at a word of a line.
func (s *script) follow(l *line, index int, source *syntax.Line) {
	w := &l.words[index]
	written, _, _ := strings.Cut(w.text, ",")
	name := strings.ToUpper(strings.TrimSpace(written))
	if instructions()[name] && len(name) == len(written) {
		w.text = name + w.text[len(written):]
	}
	instruction := &syntax.Name{Text: name, At: source.Whole()}
	switch name {
	case "FUNC", "IF", "FOR", "EACH":
		s.start(l, instruction)
	case "ELIF", "ELSE":
		s.start(l, s.close(l, instruction))
	case "END", "LOOP":
		s.close(l, instruction)
	case "DATA":
		l.groupedFrom = index + 2
	}
}

func (s *script) start(l *line, instruction *syntax.Name) {
	const mostBlocks = duhasm.MaxBlockDepth + 1 // a function does not count
	if len(s.open) == mostBlocks {
		const problem = "blocks are nested past the limit of %d deep"
		s.fail(instruction.At.Errorf(syntax.OverLimit, problem, duhasm.MaxBlockDepth))
		return
	}
	s.open = append(s.open, instruction)
	l.opens = true
}

// close ends the innermost block at a line, and returns the instruction that started it.
func (s *script) close(l *line, closer *syntax.Name) *syntax.Name {
	if len(s.open) == 0 {
		s.fail(closer.At.Errorf(syntax.Misplaced, "%s has no IF before it", closer.Text))
		return closer
	}
	opener := s.open[len(s.open)-1]
	s.open = s.open[:len(s.open)-1]
	l.depth--
	return opener
}

// finish checks that every block has been closed.
func (s *script) finish() {
	if len(s.open) > 0 {
		opener := s.open[len(s.open)-1]
		s.fail(opener.At.Errorf(syntax.Missing, "this %s is not closed", opener.Text))
	}
}
