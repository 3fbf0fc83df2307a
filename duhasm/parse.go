package duhasm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// statement is a line, with the block that it starts.
type statement struct {
	*instruction
	keyword word   // the instruction's name, as written
	words   []word // the operands

	body      []*statement // of FUNC, IF, ELIF, ELSE, FOR and EACH
	otherwise *statement   // the ELIF or ELSE that follows the body
	end       *statement   // the END or LOOP of a FUNC, an IF, a FOR or an EACH
}

// misplaced returns the error for a statement that cannot stand where it does.
// The reason follows the instruction's name in the message.
func (s *statement) misplaced(reason string) *syntax.Diagnostic {
	return s.keyword.errorf(syntax.Misplaced, "%s %s", s.name, reason)
}

// parser arranges the lines of a fragment into blocks.
type parser struct {
	*compiler
	rest string // the lines that are still to be read
	pos  Pos    // where rest starts

	skipped bool // a faulty line was left out, which may have begun or ended a block
}

// parseFile decodes and parses a whole source file.
func (c *compiler) parseFile(path string, data []byte) []*statement {
	if len(data) > MaxSource {
		c.fail(sourceTooLarge(Pos{File: path, Line: 1, Col: 1}))
		return nil
	}
	encoding := syntax.EncodingProblem(path, data, ";")
	if encoding != nil {
		c.misencoded[path] = data
		c.warnings = append(c.warnings, *newError(encoding))
	}
	text := strings.ReplaceAll(syntax.Decode(data), "\r", "\n")
	return c.parse(Fragment{File: path, Text: text})
}

func sourceTooLarge(start Pos) *syntax.Diagnostic {
	return start.span().Errorf(syntax.OverLimit, "the source is larger than the limit of %d MiB", MaxSource>>20)
}

func (c *compiler) parse(fragment Fragment) []*statement {
	p := parser{compiler: c, rest: fragment.Text, pos: fragment.start()}
	block, closer := p.block(0, false)
	if closer != nil {
		p.failBlock(closer.misplaced("has no IF before it"))
	}
	return block
}

// line returns the next line that holds an instruction, or nil at the end.
func (p *parser) line() *statement {
	for p.rest != "" && !p.failed {
		var text string
		text, p.rest, _ = strings.Cut(p.rest, "\n")
		words := splitWords(text, p.pos)
		p.pos.Line++
		p.pos.Col = 1
		if len(words) == 0 {
			continue
		}
		s, problem := p.statement(words)
		if problem == nil {
			return s
		}
		p.fail(problem)
		p.skipped = true
		p.resume(words)
	}
	return nil
}

// statement finds the instruction that a line's words start with, and counts its operands.
func (p *parser) statement(words []word) (*statement, *syntax.Diagnostic) {
	hash := slices.IndexFunc(words, func(w word) bool { return w.text == "#" })
	if hash >= 0 {
		return nil, words[hash].errorf(syntax.Unexpected, `a comment in DUHASM starts with ";"`)
	}
	keyword, operands := words[0], words[1:]
	name := strings.ToUpper(keyword.text)
	in := p.table.find(name)
	if in == nil {
		known := p.table.names()
		problem := keyword.blame(syntax.UnknownStatement, "unknown instruction %q")
		return nil, problem.Suggest(name, known).About(keyword.text)
	}
	if !in.accepts(len(operands)) {
		return nil, wrongOperandCount(in, keyword, operands)
	}
	return &statement{instruction: in, keyword: keyword, words: operands}, nil
}

// failBlock is fail for blocks that do not match, after which nothing can be compiled.
// It reports nothing if a line was skipped, since that line may be the one that is lacking.
func (p *parser) failBlock(problem *syntax.Diagnostic) {
	if p.skipped {
		p.failed = true
	}
	p.fail(problem)
}

// block reads statements up to the line that closes them, which is nil at the end of the text.
func (p *parser) block(depth int, inFunction bool) (block []*statement, closer *statement) {
	for {
		s := p.line()
		if s == nil {
			return block, nil
		}
		switch s.name {
		case "END", "LOOP", "ELIF", "ELSE":
			return block, s
		case "FUNC", "VAR", "CONST", "USE":
			if depth > 0 || inFunction {
				p.failBlock(s.misplaced("must stand outside any block").Advise("is an END or LOOP missing above it?"))
			} else if s.name == "FUNC" {
				p.functionBody(s)
			}
		case "LOCAL", "RET":
			if !inFunction {
				p.failBlock(s.misplaced("outside a function"))
			}
		case "IF":
			p.branches(s, depth+1, inFunction)
		}
		if s.startsLoop {
			p.loopBody(s, depth+1, inFunction)
		}
		block = append(block, s)
	}
}

func (p *parser) functionBody(s *statement) {
	s.body, s.end = p.block(0, true)
	if s.end == nil {
		p.failBlock(s.keyword.errorf(syntax.Missing, "this FUNC is not closed").Advise("it needs an END"))
	} else if s.end.name != "END" {
		p.failBlock(s.end.misplaced("has no IF before it"))
	}
}

func (p *parser) checkBlockDepth(s *statement, depth int) {
	if depth > MaxBlockDepth {
		p.failBlock(s.keyword.errorf(syntax.OverLimit, "blocks are nested past the limit of %d deep", MaxBlockDepth))
	}
}

// loopBody reads the body of a FOR or an EACH, and its LOOP.
func (p *parser) loopBody(s *statement, depth int, inFunction bool) {
	p.checkBlockDepth(s, depth)
	s.body, s.end = p.block(depth, inFunction)
	if s.end == nil {
		p.failBlock(s.keyword.errorf(syntax.Missing, "this %s is not closed", s.name).Advise("it needs a LOOP"))
	} else if s.end.name != "LOOP" {
		problem := s.end.misplaced("cannot close the " + s.name + " on line " + strconv.Itoa(s.keyword.pos.Line))
		p.failBlock(problem.Advise("it needs a LOOP"))
	}
}

// branches reads the body of the IF first, any ELIFs and ELSE, and the END or LOOP.
func (p *parser) branches(first *statement, depth int, inFunction bool) {
	opener := first.keyword
	p.checkBlockDepth(first, depth)
	for branch := first; !p.failed; branch = branch.otherwise {
		var closer *statement
		branch.body, closer = p.block(depth, inFunction)
		switch {
		case closer == nil:
			p.failBlock(opener.errorf(syntax.Missing, "this IF is not closed").Advise("it needs an END or a LOOP"))
		case closer.name == "LOOP" && branch != first:
			problem := closer.keyword.errorf(syntax.Misplaced, "a LOOP cannot have ELIF or ELSE")
			p.failBlock(problem.Advise("close this block with END"))
		case closer.name == "LOOP" || closer.name == "END":
			first.end = closer
			return
		case branch.name == "ELSE":
			p.failBlock(closer.misplaced("after ELSE"))
		default:
			branch.otherwise = closer
		}
	}
}

// walk visits the statements of a block and of the blocks in it, but not those in functions.
func walk(block []*statement, visit func(*statement)) {
	for _, s := range block {
		visit(s)
		if s.name != "IF" && !s.startsLoop {
			continue
		}
		for branch := s; branch != nil; branch = branch.otherwise {
			walk(branch.body, visit)
		}
	}
}
