package lsp

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// This file lists what a file defines, and what all the open projects do.

// icons holds the nearest thing that the protocol has to a kind, for those that are more than an object.
var icons = map[index.Kind]protocol.SymbolKind{
	index.Sprite: protocol.SymbolKindFile, index.Mesh: protocol.SymbolKindFile,
	index.Actor: protocol.SymbolKindClass, index.Level: protocol.SymbolKindNamespace,
	index.Library: protocol.SymbolKindModule, index.Program: protocol.SymbolKindModule,
	index.State: protocol.SymbolKindMethod, index.Animation: protocol.SymbolKindMethod,
	index.Talk: protocol.SymbolKindMethod, index.Pattern: protocol.SymbolKindMethod,
	index.Test: protocol.SymbolKindMethod, index.Function: protocol.SymbolKindFunction,
	index.Counter: protocol.SymbolKindVariable, index.Variable: protocol.SymbolKindVariable,
	index.Constant: protocol.SymbolKindConstant, index.Array: protocol.SymbolKindArray,
	index.Table: protocol.SymbolKindStruct, index.Column: protocol.SymbolKindField,
	index.Row: protocol.SymbolKindEnumMember, index.Text: protocol.SymbolKindString,
	index.Action: protocol.SymbolKindEvent, index.Signal: protocol.SymbolKindEvent,
}

func iconOf(kind index.Kind) protocol.SymbolKind {
	return cmp.Or(icons[kind], protocol.SymbolKindObject)
}

// unlisted are the kinds that are too many, or are declared too often, to help in an outline.
var unlisted = []index.Kind{index.Local, index.Group, index.Signal}

func (s *server) outline(_ *glsp.Context, params *protocol.DocumentSymbolParams) (any, error) {
	doc := s.document(params.TextDocument)
	if doc == nil {
		return nil, nil
	}
	ix := s.index(doc.project)
	var defined []*index.Word
	for _, w := range ix.Words(doc.path) {
		if w.Defines && !slices.Contains(unlisted, w.Wants[0]) {
			defined = append(defined, w)
		}
	}
	if s.showsTrees() {
		return treeOf(doc, ix, defined), nil
	}
	var flat []protocol.SymbolInformation
	for _, w := range defined {
		flat = append(flat, s.describe(doc.project, ix.Meanings(w)[0], w))
	}
	return flat, nil
}

func (s *server) showsTrees() bool {
	documents := s.client.Capabilities.TextDocument
	if documents == nil || documents.DocumentSymbol == nil {
		return false
	}
	shows := documents.DocumentSymbol.HierarchicalDocumentSymbolSupport
	return shows != nil && *shows
}

// treeOf puts each definition under the one whose lines it is in.
func treeOf(doc *document, ix *index.Index, defined []*index.Word) []protocol.DocumentSymbol {
	var tree []protocol.DocumentSymbol
	for len(defined) > 0 {
		w, inside := defined[0], 0
		holdsOthers := w.End > w.At.Line
		for holdsOthers && 1+inside < len(defined) && defined[1+inside].End <= w.End {
			inside++
		}
		kind := string(w.Wants[0])
		tree = append(tree, protocol.DocumentSymbol{
			Name:           shownName(ix.Meanings(w)[0], w),
			Detail:         &kind,
			Kind:           iconOf(w.Wants[0]),
			Range:          doc.between(doc.offsetAt(w.At.Line, 1), doc.offsetAt(w.End, math.MaxInt)),
			SelectionRange: doc.rangeOf(w.At),
			Children:       treeOf(doc, ix, defined[1:1+inside]),
		})
		defined = defined[1+inside:]
	}
	return tree
}

// shownName returns a name as its author wrote it, or the whole key of a string.
func shownName(symbol index.Symbol, definition *index.Word) string {
	if symbol.Kind == index.Text {
		return cmp.Or(strings.TrimSpace(symbol.Name), definition.Text)
	}
	return definition.Text
}

func (s *server) describe(p *project, symbol index.Symbol, definition *index.Word) protocol.SymbolInformation {
	container := string(symbol.Kind) + ", " + filepath.Base(definition.At.File)
	return protocol.SymbolInformation{
		Name:          shownName(symbol, definition),
		Kind:          iconOf(symbol.Kind),
		Location:      s.location(p, definition.At),
		ContainerName: &container,
	}
}

// mostFoundSymbols bounds the answer to a search. An editor asks again as the author types more.
const mostFoundSymbols = 1000

func (s *server) findSymbols(
	_ *glsp.Context, params *protocol.WorkspaceSymbolParams,
) ([]protocol.SymbolInformation, error) {
	query := strings.ToLower(params.Query)
	var found []protocol.SymbolInformation
	for _, p := range s.projects {
		ix := s.index(p)
		for _, symbol := range ix.Symbols() {
			if symbol.Kind == index.Local || !hasInOrder(strings.ToLower(symbol.Name), query) {
				continue
			}
			definition := ix.Definitions(symbol)[0]
			if filepath.IsAbs(definition.At.File) && !definition.IsImplied {
				found = append(found, s.describe(p, symbol, definition))
			}
		}
	}
	slices.SortFunc(found, func(a, b protocol.SymbolInformation) int {
		byLength := len(a.Name) - len(b.Name) // the shortest are the most like the query
		return cmp.Or(byLength, cmp.Compare(a.Name, b.Name), cmp.Compare(a.Location.URI, b.Location.URI))
	})
	return found[:min(len(found), mostFoundSymbols)], nil
}

// hasInOrder reports whether a name has each character of a query, with any others between them.
func hasInOrder(name, query string) bool {
	for _, c := range query {
		var has bool
		_, name, has = strings.Cut(name, string(c))
		if !has {
			return false
		}
	}
	return true
}
