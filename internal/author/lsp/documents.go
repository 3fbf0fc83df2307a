package lsp

import (
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// document is a file that is open in the editor, whose text there counts in place of the disk's.
type document struct {
	*text
	uri     string // as the editor spells it
	path    string // absolute; it is the File of every span in the document
	version protocol.Integer

	project *project // nil if the file is none of the engine's
	key     string   // as it would be in a pack's Files
}

// document returns the open document that a request is about. It is nil for one that is not open, or
// that is none of the engine's, and such a request has an empty answer.
func (s *server) document(id protocol.TextDocumentIdentifier) *document {
	doc := s.documents[thisSystem.pathOf(id.URI)]
	if doc == nil || doc.project == nil {
		return nil
	}
	return doc
}

// spanAt returns the engine's name for a position. It has no EndCol.
func (doc *document) spanAt(position protocol.Position) syntax.Span {
	line, col := doc.place(position)
	return syntax.Span{File: doc.path, Line: line, Col: col}
}

func (s *server) didOpen(_ *glsp.Context, params *protocol.DidOpenTextDocumentParams) error {
	item := params.TextDocument
	doc := &document{text: newText(item.Text), uri: item.URI, path: thisSystem.pathOf(item.URI), version: item.Version}
	if doc.path == "" {
		return nil
	}
	s.forget(doc.path) // in case the editor opens a file twice
	s.documents[doc.path] = doc
	s.settle(doc)
	return nil
}

func (s *server) didChange(_ *glsp.Context, params *protocol.DidChangeTextDocumentParams) error {
	doc := s.documents[thisSystem.pathOf(params.TextDocument.URI)]
	if doc == nil {
		return nil
	}
	doc.version = params.TextDocument.Version
	for _, change := range params.ContentChanges {
		switch change := change.(type) {
		case protocol.TextDocumentContentChangeEvent:
			doc.text = doc.edited(*change.Range, change.Text)
		case protocol.TextDocumentContentChangeEventWhole:
			doc.text = newText(change.Text)
		}
	}
	if doc.project != nil {
		doc.project.take(doc)
	}
	return nil
}

func (s *server) didClose(_ *glsp.Context, params *protocol.DidCloseTextDocumentParams) error {
	s.forget(thisSystem.pathOf(params.TextDocument.URI))
	return nil
}

// forget drops the document with a path, if there is one, so that the saved file counts again.
func (s *server) forget(path string) {
	doc := s.documents[path]
	if doc != nil {
		s.release(doc)
		delete(s.documents, path)
	}
}
