package lsp

import (
	"path/filepath"
	"slices"

	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// This file answers where a name is defined and used.

// indexing is a project's index, as of one of its revisions.
type indexing struct {
	*index.Index
	revision int
}

// index returns the index of a project as it now is.
func (s *server) index(p *project) *index.Index {
	switch {
	case p.indexing.Index == nil:
		p.indexing.Index = index.New(p.files, s.Vocabulary)
	case p.indexing.revision != p.revision:
		p.indexing.Index = p.indexing.Update(p.files)
	}
	p.indexing.revision = p.revision
	return p.indexing.Index
}

// nameAt is a name in a document, with what it stands for.
type nameAt struct {
	*document
	*index.Index
	word     *index.Word
	meanings []index.Symbol // at least one
}

// nameAt returns the name at a position, or nil if there is none that stands for anything.
func (s *server) nameAt(params protocol.TextDocumentPositionParams) *nameAt {
	doc := s.document(params.TextDocument)
	if doc == nil {
		return nil
	}
	ix := s.index(doc.project)
	word := ix.At(doc.spanAt(params.Position))
	if word == nil || ix.Meanings(word) == nil {
		return nil
	}
	return &nameAt{document: doc, Index: ix, word: word, meanings: ix.Meanings(word)}
}

// words returns, once each, the words that a function finds for any of the name's meanings.
func (n *nameAt) words(find func(index.Symbol) []*index.Word) []*index.Word {
	var all []*index.Word
	isTaken := map[*index.Word]bool{}
	for _, meaning := range n.meanings {
		for _, w := range find(meaning) {
			if !isTaken[w] {
				isTaken[w] = true
				all = append(all, w)
			}
		}
	}
	return all
}

// locations returns the places of some words, but for those in files that are built in.
func (s *server) locations(p *project, words []*index.Word) []protocol.Location {
	var all []protocol.Location
	for _, w := range words {
		if filepath.IsAbs(w.At.File) {
			all = append(all, s.location(p, w.At))
		}
	}
	return slices.Compact(all)
}

func (s *server) definition(_ *glsp.Context, params *protocol.DefinitionParams) (any, error) {
	name := s.nameAt(params.TextDocumentPositionParams)
	if name == nil {
		return nil, nil
	}
	return s.locations(name.project, name.words(name.Definitions)), nil
}

func (s *server) references(_ *glsp.Context, params *protocol.ReferenceParams) ([]protocol.Location, error) {
	name := s.nameAt(params.TextDocumentPositionParams)
	if name == nil {
		return nil, nil
	}
	isLeftOut := func(w *index.Word) bool { return w.Defines && !params.Context.IncludeDeclaration }
	return s.locations(name.project, slices.DeleteFunc(name.words(name.Mentions), isLeftOut)), nil
}

func (s *server) highlights(
	_ *glsp.Context, params *protocol.DocumentHighlightParams,
) ([]protocol.DocumentHighlight, error) {
	name := s.nameAt(params.TextDocumentPositionParams)
	if name == nil {
		return nil, nil
	}
	// An editor asks at each move of its cursor, so only this file's words are looked up.
	isMeant := func(meaning index.Symbol) bool { return slices.Contains(name.meanings, meaning) }
	var all []protocol.DocumentHighlight
	for _, w := range shownWords(name.Index, name.document) {
		if !slices.ContainsFunc(name.Meanings(w), isMeant) {
			continue
		}
		kind := protocol.DocumentHighlightKindText
		if w.Defines {
			kind = protocol.DocumentHighlightKindWrite
		}
		all = append(all, protocol.DocumentHighlight{Range: name.rangeOf(w.At), Kind: &kind})
	}
	return all, nil
}
