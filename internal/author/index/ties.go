package index

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/pack"
)

// This file has the ways in which two things must have matching names, though no word stands for both.

// renaming is a thing, and the name that it is to have.
type renaming struct {
	Symbol
	to string
}

// tiedTo returns the renamings that must go with one. Some may be of things that the pack does not have.
func (ix *Index) tiedTo(r renaming) []renaming {
	tied := slices.Concat(ix.madeFrom(r), ix.namesakesOf(r))
	for _, w := range ix.Mentions(r.Symbol) {
		for _, other := range ix.Meanings(w) {
			tied = append(tied, renaming{other, r.to})
		}
	}
	return tied
}

// madeFrom renames the things whose names the engine makes from that of another.
func (ix *Index) madeFrom(r renaming) []renaming {
	switch r.Kind {
	case Animation:
		return ix.animationsLike(r)
	case Costume:
		return ix.animationsIn(r)
	}
	return ix.stringsOf(r)
}

// stringsOf renames the strings whose keys are made from a thing's name.
func (ix *Index) stringsOf(r renaming) []renaming {
	var tied []renaming
	add := func(from, to string) { tied = append(tied, renaming{Symbol{Kind: Text, Name: from}, to}) }
	lower := strings.ToLower(r.to)
	switch r.Kind {
	case Counter:
		for _, w := range ix.Mentions(r.Symbol) {
			if ix.isItem(w) {
				add(itemKey+w.Text, itemKey+r.to)
			}
		}
	case Action:
		add(actionKey+r.Name, actionKey+lower)
	case Row:
		add(r.Scope+"."+r.Name, r.Scope+"."+lower)
	case Table:
		for _, row := range ix.partsOf(r.Name, Row) {
			add(r.Name+"."+row.Name, lower+"."+row.Name)
		}
	case Text:
		for _, variant := range ix.variants() {
			add(r.Name+"_"+variant, r.to+"_"+variant)
		}
	}
	return tied
}

// isItem reports whether a word is the counter of an "item" statement.
func (ix *Index) isItem(w *Word) bool {
	isItsKey := func(key *Word) bool { return key.At.Line == w.At.Line && key.Text == itemKey+w.Text }
	return w.file.key == pack.RulesFile && slices.ContainsFunc(w.file.unwritten, isItsKey)
}

func (ix *Index) variants() []string {
	var all []string
	for _, f := range ix.files {
		all = append(all, f.variants...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// partsOf returns the things of a kind that are in a scope.
func (ix *Index) partsOf(scope string, kind Kind) []Symbol {
	return only(ix.Symbols(), func(s Symbol) bool { return s.Kind == kind && s.Scope == scope })
}

// namesakesOf renames the things that a script finds by the name of another, as SPRITE 0 0 $kind does.
func (ix *Index) namesakesOf(r renaming) []renaming {
	leadsTo := func(from, to Kind) bool { return ix.flows[flow{from, to}] || to == Text && ix.givesNamesOf(from) }
	var tied []renaming
	for _, other := range ix.named[strings.ToLower(r.Name)] {
		if leadsTo(r.Kind, other.Kind) || leadsTo(other.Kind, r.Kind) {
			tied = append(tied, renaming{other, r.to})
		}
	}
	return tied
}

// animationsLike renames an animation's versions for costumes, and those that play with it in compound sprites.
func (ix *Index) animationsLike(r renaming) []renaming {
	var tied []renaming
	for _, other := range ix.partsOf(r.Scope, Animation) {
		costume, isCostumed := strings.CutPrefix(other.Name, r.Name+".")
		if isCostumed {
			tied = append(tied, renaming{other, r.to + "." + costume})
		}
	}
	add := func(sprite *file) {
		tied = append(tied, renaming{Symbol{Kind: Animation, Scope: sprite.key, Name: r.Name}, r.to})
	}
	for _, key := range ix.keys {
		whole := ix.files[key]
		for _, follower := range whole.followers {
			part := ix.fileOf(follower)
			if part != nil && (whole.key == r.Scope || part.key == r.Scope) {
				add(whole)
				add(part)
			}
		}
	}
	return tied
}

// animationsIn renames the animations that are for a costume, and that costume of the others who have the sprite.
func (ix *Index) animationsIn(costume renaming) []renaming {
	sprite := ix.fileOf(ix.files[costume.Scope].subject)
	if sprite == nil {
		return nil
	}
	var tied []renaming
	for _, animation := range ix.partsOf(sprite.key, Animation) {
		plain, isForIt := strings.CutSuffix(animation.Name, "."+costume.Name)
		if isForIt {
			tied = append(tied, renaming{animation, plain + "." + costume.to})
		}
	}
	for _, other := range ix.named[costume.Name] {
		if other.Kind == Costume && ix.fileOf(ix.files[other.Scope].subject) == sprite {
			tied = append(tied, renaming{other, costume.to})
		}
	}
	return tied
}

// sourceOf returns the thing that another's name is made from, if there is one.
func (ix *Index) sourceOf(s Symbol) (source Symbol, isDerived bool) {
	front, last := cutLastKey(s.Name)
	var possible []Symbol
	switch s.Kind {
	case Animation:
		possible = append(only(ix.named[last], func(s Symbol) bool { return s.Kind == Costume }),
			Symbol{Kind: Animation, Scope: s.Scope, Name: front})
	case Text:
		plain := s.Name[:max(strings.LastIndexByte(s.Name, '_'), 0)]
		possible = []Symbol{{Counter, "", last}, {Action, "", last}, {Row, front, last}, {Text, "", plain}}
	}
	isIt := func(r renaming) bool { return r.Symbol == s }
	for _, other := range possible {
		if ix.definitions[other] != nil && slices.ContainsFunc(ix.madeFrom(renaming{Symbol: other}), isIt) {
			return other, true
		}
	}
	return Symbol{}, false
}
