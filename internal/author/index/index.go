// Package index knows what each word of a pack is, and what each name stands for.
//
// It reads each file alone, by the table of its format and the tables of the instructions, whose labels
// say what kind of thing a word names. So a change costs one file's reading, and a mistake hides no more
// than the rest of its line. Names are matched up when they are asked about, in meaning.go. The tests hold
// the answers against those of the compiler.
package index

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Index is one version of a pack. It is not safe for concurrent use.
type Index struct {
	*Grammar
	files  map[string]*file // by key
	byPath map[string]*file
	keys   []string // sorted, and without those of the engine's own programs

	definitions map[Symbol][]*Word
	named       map[string][]Symbol // by their names in lower case
	flows       map[flow]bool       // of all the files

	// These are worked out when they are first needed.
	mentions  map[Symbol][]*Word
	libraries map[*file][]string
	columns   map[*column]map[Kind]int
}

// New returns the index of some files. Among them may be tests, with their paths inside the pack as keys.
func New(files pack.Files, vocabulary compiled.Vocabulary) *Index {
	empty := Index{Grammar: newGrammar(vocabulary)}
	return empty.Update(files)
}

// Update returns the index of another version of the pack, and reads only the files that differ.
func (ix *Index) Update(files pack.Files) *Index {
	next := &Index{
		Grammar:     ix.Grammar,
		files:       make(map[string]*file, len(files)),
		byPath:      make(map[string]*file, len(files)),
		keys:        syntax.Names(files),
		definitions: make(map[Symbol][]*Word, len(ix.definitions)),
		named:       make(map[string][]Symbol, len(ix.named)),
		flows:       map[flow]bool{},
		libraries:   map[*file][]string{},
		columns:     map[*column]map[Kind]int{},
	}
	for _, key := range next.keys {
		source, f := files[key], ix.files[key]
		if f == nil || f.Path != source.Path || !bytes.Equal(f.Data, source.Data) {
			f = ix.read(key, source)
		}
		next.add(f)
	}
	next.addSystemPrograms()
	return next
}

// With is Update for a change to one file.
func (ix *Index) With(key string, changed pack.File) *Index {
	files := ix.sources()
	files[key] = changed
	return ix.Update(files)
}

func (ix *Index) sources() pack.Files {
	files := make(pack.Files, len(ix.files))
	for _, key := range ix.keys {
		files[key] = ix.files[key].File
	}
	return files
}

// addSystemPrograms gives a pack that has programs the engine's own, which those can use.
func (ix *Index) addSystemPrograms() {
	if !slices.ContainsFunc(ix.keys, func(key string) bool { return ix.files[key].isProgram() }) {
		return
	}
	for _, f := range ix.systemPrograms() {
		if ix.files[f.key] == nil {
			ix.add(f)
		}
	}
}

func (ix *Index) add(f *file) {
	ix.files[f.key] = f
	ix.byPath[f.Path] = f
	maps.Copy(ix.flows, f.flows)
	for _, d := range f.defined {
		if ix.definitions[d.Symbol] == nil {
			name := strings.ToLower(d.Name)
			ix.named[name] = append(ix.named[name], d.Symbol)
		}
		ix.definitions[d.Symbol] = append(ix.definitions[d.Symbol], d.word)
	}
}

// Words returns the written words of the file with a path, in order. The list must not be changed.
func (ix *Index) Words(path string) []*Word {
	f := ix.byPath[path]
	if f == nil {
		return nil
	}
	return f.words
}

// At returns the word at a place, or nil. The place can also be on the word's sign, or just after its
// end. In a file's first line, the kind of file stands for the thing that the file defines.
func (ix *Index) At(place syntax.Span) *Word {
	words := ix.Words(place.File)
	first, _ := slices.BinarySearchFunc(words, place.Line, func(w *Word, line int) int { return w.At.Line - line })
	var found *Word
	for _, w := range words[first:] {
		if w.At.Line != place.Line || w.At.Col-len(w.Sign) > place.Col {
			break
		}
		if place.Col <= w.At.EndCol && (found == nil || w.Wants != nil) {
			found = w
		}
	}
	if found != nil && found == found.file.kindWord && found.file.self != nil {
		return found.file.self
	}
	return found
}

// Symbols returns all that the pack defines, by name.
func (ix *Index) Symbols() []Symbol {
	return slices.SortedFunc(maps.Keys(ix.definitions), compareSymbols)
}

// Definitions returns the words that give a thing its name. A string has one in each language. A local
// that nothing declares has its first use.
func (ix *Index) Definitions(s Symbol) []*Word {
	declared := ix.definitions[s]
	if declared == nil && s.Kind == Local {
		uses := ix.Mentions(s)
		return uses[:min(len(uses), 1)]
	}
	return declared
}

// Mentions returns every word that stands for a thing, its definitions too, by file.
func (ix *Index) Mentions(s Symbol) []*Word { return ix.allMentions()[s] }

func (ix *Index) allMentions() map[Symbol][]*Word {
	if ix.mentions != nil {
		return ix.mentions
	}
	ix.mentions = map[Symbol][]*Word{}
	for _, key := range ix.keys {
		for _, w := range slices.Concat(ix.files[key].unwritten, ix.files[key].words) {
			for _, s := range ix.Meanings(w) {
				ix.mentions[s] = append(ix.mentions[s], w)
			}
		}
	}
	return ix.mentions
}
