package lsptest

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/halfcell/halfcell/internal/testkit"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// Caret marks a position in a piece of text.
const Caret = "‸"

// buffer is an open file.
type buffer struct {
	text    string
	version protocol.Integer
}

// Path returns where a file is on the disk.
func (e *Editor) Path(name string) string { return filepath.Join(e.Dir, filepath.FromSlash(name)) }

// URI returns a file's URI.
func (e *Editor) URI(name string) string {
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(e.Path(name)), "/")}
	return uri.String()
}

// Name is the reverse of URI.
func (e *Editor) Name(uri string) string {
	top := testkit.Must(url.Parse(e.URI("."))).Path
	return strings.TrimPrefix(testkit.Must(url.Parse(uri)).Path, top+"/")
}

// ID returns a file's name in a request.
func (e *Editor) ID(name string) protocol.TextDocumentIdentifier {
	return protocol.TextDocumentIdentifier{URI: e.URI(name)}
}

// Text returns a file as it is in the editor, or else on the disk, less its byte-order mark.
func (e *Editor) Text(name string) string {
	e.t.Helper()
	if e.open[name] != nil {
		return e.open[name].text
	}
	data, err := os.ReadFile(e.Path(name))
	testkit.Check(e.t, err)
	return strings.TrimPrefix(string(data), "\ufeff")
}

// Open opens a file of the disk, unless it is open.
func (e *Editor) Open(name string) {
	e.t.Helper()
	if e.open[name] == nil {
		e.Set(name, e.Text(name))
	}
}

// Set gives a file a new text, which is not saved. It opens the file, which need not exist.
func (e *Editor) Set(name, text string) {
	e.t.Helper()
	if e.open[name] != nil {
		e.change(name, text, protocol.TextDocumentContentChangeEventWhole{Text: text})
		return
	}
	e.open[name] = &buffer{text: text}
	item := protocol.TextDocumentItem{URI: e.URI(name), LanguageID: "halfcell", Text: text}
	e.Notify(protocol.MethodTextDocumentDidOpen, protocol.DidOpenTextDocumentParams{TextDocument: item})
}

func (e *Editor) change(name, text string, event any) {
	e.t.Helper()
	e.open[name].text = text
	e.open[name].version++
	id := protocol.VersionedTextDocumentIdentifier{TextDocumentIdentifier: e.ID(name), Version: e.open[name].version}
	params := protocol.DidChangeTextDocumentParams{TextDocument: id, ContentChanges: []any{event}}
	e.Notify(protocol.MethodTextDocumentDidChange, params)
}

// Replace types over the first occurrence of a piece of a file, which it opens.
func (e *Editor) Replace(name, piece, replacement string) {
	e.t.Helper()
	where := protocol.Range{Start: e.At(name, piece).Position, End: e.At(name, piece+Caret).Position}
	e.Apply(name, protocol.TextEdit{Range: where, NewText: replacement})
}

// Apply makes edits in a file, which it opens. Their ranges are all of the text as it was.
func (e *Editor) Apply(name string, edits ...protocol.TextEdit) {
	e.t.Helper()
	e.Open(name)
	before := e.Text(name)
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b protocol.TextEdit) int {
		return cmp.Compare(offsetOf(before, a.Range.Start), offsetOf(before, b.Range.Start))
	})
	for _, edit := range slices.Backward(edits) {
		text := e.Text(name)
		text = text[:offsetOf(text, edit.Range.Start)] + edit.NewText + text[offsetOf(text, edit.Range.End):]
		e.change(name, text, protocol.TextDocumentContentChangeEvent{Range: &edit.Range, Text: edit.NewText})
	}
}

// Save writes an open file to the disk.
func (e *Editor) Save(name string) {
	e.t.Helper()
	testkit.Check(e.t, os.MkdirAll(filepath.Dir(e.Path(name)), 0o777))
	testkit.Check(e.t, os.WriteFile(e.Path(name), []byte(e.Text(name)), 0o666))
	e.Notify(protocol.MethodTextDocumentDidSave, protocol.DidSaveTextDocumentParams{TextDocument: e.ID(name)})
}

// Close closes a file, and drops what was not saved.
func (e *Editor) Close(name string) {
	e.t.Helper()
	delete(e.open, name)
	e.Notify(protocol.MethodTextDocumentDidClose, protocol.DidCloseTextDocumentParams{TextDocument: e.ID(name)})
}

// At opens a file and finds the first occurrence of a piece of it. The position is at the piece's
// Caret, or else at its start.
func (e *Editor) At(name, piece string) protocol.TextDocumentPositionParams {
	e.t.Helper()
	e.Open(name)
	text := e.Text(name)
	offset := strings.Index(text, strings.Replace(piece, Caret, "", 1))
	if offset < 0 {
		e.t.Fatalf("%s has no %q", name, piece)
	}
	lines := lineEnd.Split(text[:offset+max(strings.Index(piece, Caret), 0)], -1)
	units := utf16.Encode([]rune(lines[len(lines)-1]))
	position := protocol.Position{Line: protocol.UInteger(len(lines) - 1), Character: protocol.UInteger(len(units))}
	return protocol.TextDocumentPositionParams{TextDocument: e.ID(name), Position: position}
}

// Within returns the part of a file that is in a range.
func (e *Editor) Within(name string, where protocol.Range) string {
	text := e.Text(name)
	return text[offsetOf(text, where.Start):offsetOf(text, where.End)]
}

var lineEnd = regexp.MustCompile(`\r\n|\r|\n`)

func offsetOf(text string, position protocol.Position) int {
	start := 0
	for _, end := range lineEnd.FindAllStringIndex(text, int(position.Line)) {
		start = end[1]
	}
	units := utf16.Encode([]rune(lineEnd.Split(text[start:], 2)[0]))
	return start + len(string(utf16.Decode(units[:min(int(position.Character), len(units))])))
}

// Diagnostics returns a file's diagnostics, once the server has acted on all that it has been sent.
func (e *Editor) Diagnostics(name string) []protocol.Diagnostic { return e.allDiagnostics()[name] }

func (e *Editor) allDiagnostics() map[string][]protocol.Diagnostic {
	e.Sync()
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return maps.Clone(e.diagnostics)
}

// Problems returns the diagnostics of all files, each as "name:line: message", with lines from 1.
func (e *Editor) Problems() []string {
	var problems []string
	all := e.allDiagnostics()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		for _, d := range all[name] {
			problems = append(problems, fmt.Sprintf("%s:%d: %s", name, d.Range.Start.Line+1, d.Message))
		}
	}
	return problems
}
