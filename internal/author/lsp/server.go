// Package lsp is the language server, which gives a text editor what the engine knows of a pack.
// docs/editors.md describes it.
//
// One goroutine does everything, a message at a time, so no handler needs a lock. A feature is a
// method of server, and a row of features.
package lsp

import (
	"io"
	"io/fs"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/sourcegraph/jsonrpc2"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// Config is what a server is connected to.
type Config struct {
	Store      store.Store // holds the authors' files
	Vocabulary compiled.Vocabulary
	Builtin    []fs.FS   // the built-in games, which a mod may be for
	Version    string    // for the editor to show
	Log        io.Writer // is told of the server's own faults

	// Getenv gives the variables of the locale, which count if the editor names no language.
	Getenv func(name string) string
}

type server struct {
	Config
	stream  jsonrpc2.ObjectStream
	handler *protocol.Handler
	client  protocol.InitializeParams // what the editor has said of itself
	stage   stage

	instructions []duhasm.Help // of scripts; nil until they are asked for

	documents map[string]*document // those that are open, by path
	projects  map[home]*project    // those that have an open document

	language  string                           // the tag of that of messages, or "" until it is needed
	published map[string][]protocol.Diagnostic // what the editor has last been told, by path
	isStale   bool                             // a project has gone since then
	tryouts   chan tryout                      // brings the results of generators
}

// stage is how far a server has come in its life.
type stage uint8

const (
	starting stage = iota
	serving
	shutDown
)

// features returns the table of all that the server answers. What it tells the editor that it can do
// follows from this.
func (s *server) features() *protocol.Handler {
	return &protocol.Handler{
		Initialize: s.initialize,
		Shutdown:   s.shutdown,

		TextDocumentDidOpen:   s.didOpen,
		TextDocumentDidChange: s.didChange,
		TextDocumentDidClose:  s.didClose,
		TextDocumentDidSave:   s.didSave,

		WorkspaceDidChangeWatchedFiles: s.didChangeWatchedFiles,

		TextDocumentDefinition:         s.definition,
		TextDocumentReferences:         s.references,
		TextDocumentDocumentHighlight:  s.highlights,
		TextDocumentPrepareRename:      s.prepareRename,
		TextDocumentRename:             s.rename,
		TextDocumentDocumentSymbol:     s.outline,
		WorkspaceSymbol:                s.findSymbols,
		TextDocumentColor:              s.swatches,
		TextDocumentColorPresentation:  s.writeColor,
		TextDocumentSemanticTokensFull: s.tokens,

		TextDocumentCodeAction: s.quickFixes,
		TextDocumentFormatting: s.format,
		TextDocumentCompletion: s.complete,
		CompletionItemResolve:  s.describeItem,
		TextDocumentHover:      s.hover,
	}
}

func (s *server) initialize(_ *glsp.Context, params *protocol.InitializeParams) (any, error) {
	s.client = *params
	if params.Locale != nil {
		s.language = *params.Locale
	}
	s.stage = serving
	capabilities := s.handler.CreateServerCapabilities()
	fixes := []string{protocol.CodeActionKindQuickFix}
	capabilities.CodeActionProvider = protocol.CodeActionOptions{CodeActionKinds: fixes}
	capabilities.CompletionProvider.TriggerCharacters = completionTriggers
	capabilities.CompletionProvider.ResolveProvider = new(true)
	capabilities.RenameProvider = protocol.RenameOptions{PrepareProvider: new(true)}
	capabilities.SemanticTokensProvider = protocol.SemanticTokensOptions{Legend: legend, Full: true}
	info := &protocol.InitializeResultServerInfo{Name: "halfcell", Version: &s.Version}
	return protocol.InitializeResult{Capabilities: capabilities, ServerInfo: info}, nil
}

func (s *server) shutdown(*glsp.Context) error {
	s.stage = shutDown
	return nil
}
