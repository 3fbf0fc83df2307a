package tiled

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
)

// notes collects what is not carried over. It keeps each wording once, with its first place.
type notes struct {
	kept       []*syntax.Diagnostic
	worded     map[string]bool
	overflowed bool

	expected []*tmx.Property
	known    map[*tmx.Property][]string // for each of those, the names that it could have had
	isUsed   map[*tmx.Property]bool
}

func newNotes() *notes {
	return &notes{worded: map[string]bool{}, known: map[*tmx.Property][]string{}, isUsed: map[*tmx.Property]bool{}}
}

func (n *notes) add(note *syntax.Diagnostic) {
	switch {
	case n.worded[note.Problem]:
	case len(n.kept) == MaxNotes:
		n.overflowed = true
	default:
		n.worded[note.Problem] = true
		n.kept = append(n.kept, note)
	}
}

// expect has each of some properties named in the end, unless something uses it.
// Their owner takes those that are known.
func (n *notes) expect(properties tmx.Properties, known []string) {
	for _, p := range properties {
		if n.known[p] == nil {
			n.known[p] = known
			n.expected = append(n.expected, p)
		}
	}
}

func (n *notes) addUnused(p *tmx.Property) {
	note := p.At.Warnf(syntax.Unused, "the property %s means nothing here, and is left out", syntax.Quote(p.Name))
	if !slices.Contains(n.known[p], p.Name) {
		note.Suggest(p.Name, n.known[p])
	}
	n.add(note)
}

// finish returns all the notes, in the order of their places.
func (n *notes) finish(file string) []*syntax.Diagnostic {
	for _, p := range n.expected {
		if !n.isUsed[p] && !n.overflowed {
			n.addUnused(p)
		}
	}
	slices.SortStableFunc(n.kept, func(a, b *syntax.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Col-b.Col)
	})
	if n.overflowed {
		const problem = "more is left out, but only %d things are named"
		return append(n.kept, syntax.Span{File: file}.Warnf(syntax.OverLimit, problem, MaxNotes))
	}
	return n.kept
}
