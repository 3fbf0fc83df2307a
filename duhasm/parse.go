package duhasm

import (
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// statement is a line, with the block that it starts.
type statement struct {
	*instruction
	pos   Pos
	words []word // the operands

	body      []*statement // of FUNC, IF, ELIF and ELSE
	otherwise *statement   // the ELIF or ELSE that follows the body
	end       *statement   // the END or LOOP of a FUNC or an IF
}

// parser arranges the lines of a fragment into blocks.
type parser struct {
	*compiler
	rest string
	pos  Pos // of rest

	skipped bool // a faulty line was left out, which may have begun or ended a block
}

func (c *compiler) parse(fragment Fragment) []*statement {
	p := parser{compiler: c, rest: fragment.Text, pos: fragment.start()}
	block, closer := p.block(0, false)
	if closer != nil {
		p.failBlock(closer.pos, "%s has no IF before it", closer.name)
	}
	return block
}

// line returns the next line that holds an instruction, or nil at the end.
func (p *parser) line() *statement {
	for p.rest != "" && !p.failed {
		var text string
		text, p.rest, _ = strings.Cut(p.rest, "\n")
		words := splitWords(text, p.pos)
		p.pos.Line, p.pos.Col = p.pos.Line+1, 1
		if len(words) == 0 {
			continue
		}
		name := strings.ToUpper(words[0].text)
		comment := slices.IndexFunc(words, func(w word) bool { return w.text == "#" })
		switch in := p.table[name]; {
		case comment >= 0:
			p.fail(words[comment].pos, "a comment in DUHASM starts with \";\"")
		case in == nil:
			p.fail(words[0].pos, "unknown instruction %q%s", words[0].brief(), syntax.Hint(name, slices.Collect(maps.Keys(p.table))))
		case !in.accepts(len(words) - 1):
			p.fail(words[0].pos, "wrong number of operands; write %s", in.usage())
		default:
			return &statement{instruction: in, pos: words[0].pos, words: words[1:]}
		}
		p.skipped = true
		p.resume(words)
	}
	return nil
}

// failBlock is fail for blocks that do not match, after which nothing can be compiled.
func (p *parser) failBlock(pos Pos, format string, args ...any) {
	p.failed = p.failed || p.skipped
	p.fail(pos, format, args...)
}

// block reads statements up to the line that closes them, which is nil at the end of the text.
func (p *parser) block(depth int, inFunction bool) (block []*statement, closer *statement) {
	for s := p.line(); s != nil; s = p.line() {
		switch s.name {
		case "END", "LOOP", "ELIF", "ELSE":
			return block, s
		case "FUNC", "VAR", "CONST", "USE":
			if depth > 0 || inFunction {
				p.failBlock(s.pos, "%s must stand outside any block; is an END or LOOP missing above it?", s.name)
			} else if s.name == "FUNC" {
				p.functionBody(s)
			}
		case "LOCAL", "RET":
			if !inFunction {
				p.failBlock(s.pos, "%s outside a function", s.name)
			}
		case "IF":
			p.branches(s, depth+1, inFunction)
		}
		block = append(block, s)
	}
	return block, nil
}

func (p *parser) functionBody(s *statement) {
	s.body, s.end = p.block(0, true)
	if s.end == nil {
		p.failBlock(s.pos, "this FUNC is not closed; it needs an END")
	} else if s.end.name != "END" {
		p.failBlock(s.end.pos, "%s has no IF before it", s.end.name)
	}
}

func (p *parser) branches(first *statement, depth int, inFunction bool) {
	if depth > MaxBlockDepth {
		p.failBlock(first.pos, "blocks are nested past the limit of %d deep", MaxBlockDepth)
	}
	for branch := first; !p.failed; branch = branch.otherwise {
		var closer *statement
		branch.body, closer = p.block(depth, inFunction)
		switch {
		case closer == nil:
			p.failBlock(first.pos, "this IF is not closed; it needs an END or a LOOP")
		case closer.name == "LOOP" && branch != first:
			p.failBlock(closer.pos, "a LOOP cannot have ELIF or ELSE; close this block with END")
		case closer.name == "LOOP" || closer.name == "END":
			first.end = closer
			return
		case branch.name == "ELSE":
			p.failBlock(closer.pos, "%s after ELSE", closer.name)
		default:
			branch.otherwise = closer
		}
	}
}

// walk visits the statements of a block and of the IFs in it, but not those in functions.
func walk(block []*statement, visit func(*statement)) {
	for _, s := range block {
		visit(s)
		for branch := s; branch != nil && s.name == "IF"; branch = branch.otherwise {
			walk(branch.body, visit)
		}
	}
}
