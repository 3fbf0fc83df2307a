// Package lsptest is an editor for tests, which speaks the Language Server Protocol to a server.
// It counts positions and applies edits by itself, so that it can catch the server's mistakes.
package lsptest

import (
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/internal/author/lsp"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// patience is how long a test waits for a server that has hung.
const patience = 2 * time.Minute

// Editor is connected to a server, and has a folder open. Its methods name a file by its path in that
// folder, with slashes.
type Editor struct {
	Dir          string
	Capabilities protocol.ServerCapabilities

	t    testing.TB
	conn *jsonrpc2.Conn
	open map[string]*buffer

	mutex       sync.Mutex
	diagnostics map[string][]protocol.Diagnostic // by name
	messages    []string
	news        chan struct{} // has a value after the server has said something
}

// Start runs a server in the test's own process, and initializes it. Each of extra is a JSON object, whose
// keys replace those of the usual parameters. The test fails if the server logs a fault.
func Start(t testing.TB, dir string, extra ...string) *Editor {
	t.Helper()
	serverIn, editorOut := io.Pipe()
	editorIn, serverOut := io.Pipe()
	var log strings.Builder
	config := lsp.Config{Store: store.Disk{}, Vocabulary: sim.Extensions{}, Log: &log, Getenv: os.Getenv}
	config.Builtin = []fs.FS{nightshift.FS(), wick.FS()}
	ended := make(chan error, 1)
	go func() { ended <- lsp.Serve(context.Background(), serverIn, serverOut, config) }()
	wait := func() error { return <-ended }
	return connect(t, dir, pipes{editorIn, editorOut}, wait, &log, extra)
}

// StartProgram is Start for the real command, which is at a path.
func StartProgram(t testing.TB, program, dir string, extra ...string) *Editor {
	t.Helper()
	command := exec.Command(program, "lsp")
	var log strings.Builder
	command.Stderr = &log
	command.Env = append(os.Environ(), "LC_ALL=C", "LANGUAGE=")
	connection := pipes{testkit.Must(command.StdoutPipe()), testkit.Must(command.StdinPipe())}
	testkit.Check(t, command.Start())
	return connect(t, dir, connection, command.Wait, &log, extra)
}

type pipes struct {
	io.Reader
	io.WriteCloser
}

// usualParams are those of an editor that can do all that the server may ask of it.
const usualParams = `{"processId": null, "locale": "en", "capabilities": {
	"workspace": {"workspaceEdit": {"documentChanges": true, "resourceOperations": ["create", "rename", "delete"]}},
	"textDocument": {
		"hover": {"contentFormat": ["markdown", "plaintext"]},
		"completion": {"completionItem": {"documentationFormat": ["markdown", "plaintext"]}},
		"documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
		"rename": {"prepareSupport": true}}}}`

func connect(t testing.TB, dir string, to pipes, wait func() error, log *strings.Builder, extra []string) *Editor {
	t.Helper()
	e := &Editor{Dir: testkit.Must(filepath.Abs(dir)), t: t, open: map[string]*buffer{}}
	e.diagnostics = map[string][]protocol.Diagnostic{}
	e.news = make(chan struct{}, 1)
	stream := jsonrpc2.NewBufferedStream(to, jsonrpc2.VSCodeObjectCodec{})
	e.conn = jsonrpc2.NewConn(context.Background(), stream, jsonrpc2.HandlerWithError(e.hear))
	t.Cleanup(func() {
		e.Call(protocol.MethodShutdown, nil, nil)
		e.Notify(protocol.MethodExit, nil)
		err := wait()
		e.conn.Close()
		if err != nil || log.Len() > 0 {
			t.Errorf("the server ended with the error %v, and logged %q", err, log)
		}
	})

	params := map[string]json.RawMessage{"rootUri": testkit.Must(json.Marshal(e.URI(".")))}
	for _, object := range append([]string{usualParams}, extra...) {
		testkit.Check(t, json.Unmarshal([]byte(object), &params))
	}
	var result protocol.InitializeResult
	e.Call(protocol.MethodInitialize, params, &result)
	e.Capabilities = result.Capabilities
	e.Notify(protocol.MethodInitialized, struct{}{})
	return e
}

// hear keeps what the server says unasked.
func (e *Editor) hear(_ context.Context, _ *jsonrpc2.Conn, request *jsonrpc2.Request) (any, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	var said struct {
		protocol.PublishDiagnosticsParams
		Message string
	}
	err := json.Unmarshal(*request.Params, &said)
	switch request.Method {
	case protocol.ServerTextDocumentPublishDiagnostics:
		e.diagnostics[e.Name(said.URI)] = said.Diagnostics
	case protocol.ServerWindowShowMessage:
		e.messages = append(e.messages, said.Message)
	}
	select {
	case e.news <- struct{}{}:
	default:
	}
	return nil, err
}

// Try makes a request, and reads its result into what result points to, unless that is nil.
func (e *Editor) Try(method string, params, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return e.conn.Call(ctx, method, params, result)
}

// Call is Try for a request that must succeed.
func (e *Editor) Call(method string, params, result any) {
	e.t.Helper()
	testkit.Check(e.t, e.Try(method, params, result))
}

// Notify sends a notification.
func (e *Editor) Notify(method string, params any) {
	e.t.Helper()
	testkit.Check(e.t, e.conn.Notify(context.Background(), method, params))
}

// Sync waits until the server has acted on all that it has been sent.
func (e *Editor) Sync() { _ = e.Try("$/nothing", nil, nil) }

// Await waits until the server has said something that makes a condition hold.
func (e *Editor) Await(what string, holds func() bool) {
	e.t.Helper()
	for !holds() {
		select {
		case <-e.news:
		case <-time.After(patience):
			e.t.Fatalf("gave up waiting for %s; the problems are %q", what, e.Problems())
		}
	}
}

// Messages returns what the server has asked to have shown.
func (e *Editor) Messages() []string {
	e.Sync()
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.messages
}
