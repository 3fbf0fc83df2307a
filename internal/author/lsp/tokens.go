package lsp

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// This file tells an editor how to colour each word. It uses only the protocol's own types of token, which
// every theme knows.

var legend = protocol.SemanticTokensLegend{
	TokenTypes: []string{
		"comment", "keyword", "property", "macro", "enumMember", "number", "string", "operator",
		"class", "namespace", "method", "function", "variable", "parameter", "event",
	},
	TokenModifiers: []string{"declaration", "readonly", "defaultLibrary"},
}

// The bits of the legend's modifiers.
const (
	isDeclaration protocol.UInteger = 1 << iota
	isReadOnly
	isBuiltIn
)

var classTokens = map[index.Class]string{
	index.CommentClass: "comment", index.KeywordClass: "keyword", index.OptionClass: "property",
	index.InstructionClass: "macro", index.ValueClass: "enumMember", index.NumberClass: "number",
	index.ColorClass: "number", index.StringClass: "string", index.OperatorClass: "operator",
}

// kindTokens holds the type of each kind of name that is not a "class".
var kindTokens = map[index.Kind]string{
	index.Level: "namespace", index.Place: "namespace", index.Library: "namespace", index.Program: "namespace",
	index.State: "method", index.Animation: "method", index.Talk: "method", index.Pattern: "method",
	index.Function: "function", index.Local: "parameter", index.Text: "string", index.Test: "string",
	index.Counter: "variable", index.Variable: "variable", index.Constant: "variable", index.Array: "variable",
	index.Table: "variable", index.Column: "variable", index.Row: "variable",
	index.Action: "event", index.Signal: "event", index.Group: "event",
}

// tokenOf returns the type and the modifiers of a word. The type is "" for one that is left plain.
func tokenOf(ix *index.Index, w *index.Word) (tokenType string, modifiers protocol.UInteger) {
	if w.Wants == nil {
		return classTokens[w.Class], 0
	}
	kind, meanings := w.Wants[0], ix.Meanings(w)
	switch {
	case len(meanings) > 0:
		kind = meanings[0].Kind
	case w.Class != index.NameClass:
		return classTokens[w.Class], 0
	case w.Sign == "$":
		modifiers |= isBuiltIn
	}
	if w.Defines {
		modifiers |= isDeclaration
	}
	if kind == index.Constant || kind == index.Row {
		modifiers |= isReadOnly
	}
	return cmp.Or(kindTokens[kind], "class"), modifiers
}

// lastShownColumn bounds the work on a huge line, in which each place takes a count from its start.
const lastShownColumn = 5000

// shownWords returns the words of a document that can have colours and marks.
func shownWords(ix *index.Index, doc *document) []*index.Word {
	isTooFar := func(w *index.Word) bool { return w.At.Col > lastShownColumn }
	return slices.DeleteFunc(slices.Clone(ix.Words(doc.path)), isTooFar)
}

func (s *server) tokens(_ *glsp.Context, params *protocol.SemanticTokensParams) (*protocol.SemanticTokens, error) {
	doc := s.document(params.TextDocument)
	if doc == nil {
		return nil, nil
	}
	ix := s.index(doc.project)
	data := []protocol.UInteger{}
	var last protocol.Range
	for _, w := range shownWords(ix, doc) {
		tokenType, modifiers := tokenOf(ix, w)
		where := doc.rangeOf(w.Whole())
		isOnSameLine := where.Start.Line == last.Start.Line
		overlaps := isOnSameLine && where.Start.Character < last.End.Character
		if tokenType == "" || overlaps || where.End.Line != where.Start.Line || where.End == where.Start {
			continue
		}
		step := where.Start.Character // each token is placed from the one before
		if isOnSameLine {
			step -= last.Start.Character
		}
		length := where.End.Character - where.Start.Character
		number := protocol.UInteger(slices.Index(legend.TokenTypes, tokenType))
		data = append(data, where.Start.Line-last.Start.Line, step, length, number, modifiers)
		last = where
	}
	return &protocol.SemanticTokens{Data: data}, nil
}
