package leveldoc

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// entry is a node of the level's syntax tree, cut into lines for editing. It is replaced, and
// never changed. The last entry of a file has only the comments that end the file.
type entry struct {
	above []string // comments and blank lines
	line  string
	below []string // rows or lines of action, with any comments among them

	draft.Draft
	node  *syntax.Statement // nil in the last entry
	cells grid.Grid         // of a block of art or tiles, once it has been read
}

// split returns the entries of a file.
func split(data []byte) []*entry {
	tree := level.Table.Parse("", syntax.Decode(data))
	var entries []*entry
	for _, node := range tree.Statements {
		entries = append(entries, &entry{
			above: linesOf(node.Above),
			line:  strings.TrimSuffix(node.Raw, "\n"),
			below: linesOf(node.Below),
			Draft: draft.Of(node),
			node:  node,
		})
	}
	return append(entries, &entry{above: linesOf(tree.Tail)})
}

func linesOf(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	return lines
}

// newEntry returns the entry of a line that is a statement.
func newEntry(above []string, line string, below ...string) *entry {
	e := &entry{above: above, line: line, below: below}
	e.node = e.parse()
	e.Draft = draft.Of(e.node)
	return e
}

// parse returns a node of the entry whose rows are yet to be taken.
func (e *entry) parse() *syntax.Statement {
	return level.Table.Statement(e.line + "\n" + strings.Join(e.below, "\n"))
}

// replaceAfterWord returns the entry's line with the first old after its first word replaced.
func (e *entry) replaceAfterWord(old, replacement string) string {
	indent, rest, _ := strings.Cut(e.line, e.Kind)
	return indent + e.Kind + strings.Replace(rest, old, replacement, 1)
}

// lines returns all of the entry's text.
func (e *entry) lines() []string {
	if e.node == nil {
		return e.above
	}
	return slices.Concat(e.above, []string{e.line}, e.below)
}

// without returns entries less those at the given indexes. Their comments stay.
func without(entries []*entry, drop ...int) []*entry {
	var kept []*entry
	var orphans []string // the comments of the entries just dropped
	for i, e := range entries {
		if slices.Contains(drop, i) {
			orphans = append(orphans, e.above...)
			continue
		}
		if len(orphans) > 0 {
			heir := *e
			heir.above = slices.Concat(orphans, e.above)
			e = &heir
			orphans = nil
		}
		kept = append(kept, e)
	}
	return kept
}
