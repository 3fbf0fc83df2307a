package index

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/pack"
)

// This file matches names to the things that they stand for, as the compiler does.

// Meanings returns what a word stands for. It is nothing for a name that is unknown or is the engine's own,
// and several things where only the running game can tell, as for an @name or the VAR in a PEEK.
func (ix *Index) Meanings(w *Word) []Symbol {
	if w.Wants == nil {
		return nil
	}
	if w.Defines {
		return []Symbol{w.symbol()}
	}
	namesakes := ix.named[w.nameAs(Sprite)]
	var found []Symbol
	for _, kind := range ix.kindsOf(w) {
		for _, s := range namesakes {
			if s.Kind == kind && s.Name == w.nameAs(kind) && ix.reaches(w, s) {
				found = append(found, s)
			}
		}
		if found != nil && !w.isLoose {
			break
		}
	}
	switch {
	case found == nil:
		return ix.undeclared(w)
	case w.isLoose:
		return ix.likeliest(w, found)
	}
	return found
}

// Candidates returns all that the pack defines and that a word could stand for if it had another name.
func (ix *Index) Candidates(w *Word) []Symbol {
	if w.Defines {
		return nil
	}
	kinds := ix.kindsOf(w)
	var all []Symbol
	for s := range ix.definitions {
		if slices.Contains(kinds, s.Kind) && ix.reaches(w, s) {
			all = append(all, s)
		}
	}
	for _, other := range w.file.words {
		if other != w && other.routine == w.routine && slices.Contains(kinds, Local) {
			isLocal := func(s Symbol) bool { return s.Kind == Local }
			all = append(all, only(ix.Meanings(other), isLocal)...)
		}
	}
	slices.SortFunc(all, compareSymbols)
	return slices.Compact(all)
}

// only returns the symbols that pass a test.
func only(symbols []Symbol, passes func(Symbol) bool) []Symbol {
	return slices.DeleteFunc(slices.Clone(symbols), func(s Symbol) bool { return !passes(s) })
}

// kindsOf returns what a word can stand for in this pack.
func (ix *Index) kindsOf(w *Word) []Kind {
	if w.callee != nil && ix.Meanings(w.callee) != nil {
		return bareKinds
	}
	return w.Wants
}

// undeclared returns the meaning of a name that nothing defines, which only some kinds can do without.
func (ix *Index) undeclared(w *Word) []Symbol {
	kind := ix.kindsOf(w)[0]
	switch kind {
	case Local:
		return []Symbol{{Kind: Local, Scope: w.routine, Name: w.nameAs(Local)}}
	case Signal, Group, ActorName:
		return []Symbol{{Kind: kind, Name: w.nameAs(kind)}}
	}
	return nil
}

// likeliest narrows the meanings of a loose word to the kinds that some script takes as values. A text
// that is of none of those means nothing. An @name can always be shown as a string.
func (ix *Index) likeliest(w *Word, found []Symbol) []Symbol {
	isNameValue := strings.HasPrefix(w.Sign, "@")
	likely := only(found, func(s Symbol) bool {
		if !isNameValue {
			return ix.flows[flow{to: s.Kind}]
		}
		return s.Kind == Text || ix.flows[flow{to: s.Kind}] || ix.givesNamesOf(s.Kind)
	})
	if len(likely) == 0 && isNameValue {
		likely = found
	}
	if w.column == nil {
		return likely
	}
	counts, most := ix.kindsIn(w.column), 0
	for _, s := range likely {
		if s.Kind != Text {
			most = max(most, counts[s.Kind])
		}
	}
	return only(likely, func(s Symbol) bool { return s.Kind == Text || counts[s.Kind] == most })
}

// givesNamesOf reports whether a script may get from the engine the name of a thing of some kind, as $state
// and TILE_AT give them.
func (ix *Index) givesNamesOf(kind Kind) bool { return kind == Material || ix.flows[flow{from: kind}] }

// kindsIn returns, for each kind, how many of a column's names a thing of that kind has.
func (ix *Index) kindsIn(c *column) map[Kind]int {
	if ix.columns[c] != nil {
		return ix.columns[c]
	}
	counts := map[Kind]int{}
	for _, w := range c.names {
		for _, kind := range valueKinds {
			if slices.ContainsFunc(ix.named[w.name], func(s Symbol) bool { return s.Kind == kind }) {
				counts[kind]++
			}
		}
	}
	ix.columns[c] = counts
	return counts
}

// reaches reports whether a thing is in one of the scopes that a word looks in.
func (ix *Index) reaches(w *Word, s Symbol) bool {
	switch {
	case s.Scope == "":
		return true
	case s.Kind == Local:
		return s.Scope == w.routine
	case w.isAnywhere || w.isLoose:
		return !ix.files[s.Scope].isProgram()
	case w.owner != nil:
		return ix.isPartOf(s, w.owner)
	case s.Kind == Constant && !slices.Contains(ix.kindsOf(w), Local): // it is a $name
		return s.Scope == pack.RulesFile && !w.file.isProgram()
	case s.Kind == Constant || s.Kind == Function:
		return s.Scope == w.file.key || slices.Contains(ix.librariesOf(w.file), s.Scope)
	case w.file.isTest() && ix.files[pack.ManifestFile] != nil:
		return ix.isPartOf(s, ix.files[pack.ManifestFile].subject)
	case s.Kind == Animation || s.Kind == Box:
		return ix.isWornBy(s, w.file)
	case s.Kind == State && !w.file.is(Actor):
		return true
	}
	return s.Scope == w.file.key
}

// isPartOf reports whether a thing belongs to what a word, which may be nil, stands for.
func (ix *Index) isPartOf(s Symbol, owner *Word) bool {
	if owner == nil {
		return false
	}
	if s.Kind == Column || s.Kind == Row {
		return s.Scope == owner.nameAs(Table)
	}
	f := ix.fileOf(owner)
	return f != nil && (s.Scope == f.key || s.Kind == Variable && ix.leadsTo(f, s.Scope))
}

// isWornBy reports whether a thing is a part of the sprite of a behaviour, or of one that uses a library.
func (ix *Index) isWornBy(s Symbol, f *file) bool {
	if f.is(Actor) {
		return ix.isPartOf(s, f.subject)
	}
	for _, user := range ix.files {
		if user.is(Actor) && ix.isPartOf(s, user.subject) && ix.leadsTo(user, f.key) {
			return true
		}
	}
	return false
}

// fileOf returns the file that a word stands for, or nil.
func (ix *Index) fileOf(w *Word) *file {
	kind := w.Wants[0]
	definitions := ix.definitions[Symbol{Kind: kind, Name: w.nameAs(kind)}]
	if definitions == nil {
		return nil
	}
	return definitions[0].file
}

// librariesOf returns the keys of the libraries that a file itself uses.
func (ix *Index) librariesOf(f *file) []string {
	keys, isKnown := ix.libraries[f]
	if isKnown {
		return keys
	}
	for _, use := range f.uses {
		library := ix.fileOf(use)
		if library != nil {
			keys = append(keys, library.key)
		}
	}
	ix.libraries[f] = keys
	return keys
}

// leadsTo reports whether a file uses the library with a key, by itself or through others.
func (ix *Index) leadsTo(f *file, key string) bool {
	reached := slices.Clone(ix.librariesOf(f))
	for i := 0; i < len(reached); i++ {
		for _, further := range ix.librariesOf(ix.files[reached[i]]) {
			if !slices.Contains(reached, further) {
				reached = append(reached, further)
			}
		}
	}
	return slices.Contains(reached, key)
}
