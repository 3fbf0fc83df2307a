package lsp_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/author/tidy"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

func formatting(e *lsptest.Editor, name string) []protocol.TextEdit {
	var edits []protocol.TextEdit
	e.Call("textDocument/formatting", protocol.DocumentFormattingParams{TextDocument: e.ID(name)}, &edits)
	return edits
}

func TestFormattingTouchesOnlyWhatChanges(t *testing.T) {
	e := lsptest.Start(t, t.TempDir())
	e.Set("a.duhasm", "IF 1\r\nPRINT \"门🚪\"\r\n\r\n\r\n  PRINT \"门🚪\"   2\r\nEND")
	edit := func(line, from, endLine, to protocol.UInteger, text string) protocol.TextEdit {
		start, end := protocol.Position{Line: line, Character: from}, protocol.Position{Line: endLine, Character: to}
		return protocol.TextEdit{Range: protocol.Range{Start: start, End: end}, NewText: text}
	}
	want := []protocol.TextEdit{
		edit(1, 0, 1, 0, "  "), edit(3, 0, 4, 0, ""), edit(4, 14, 4, 16, ""), edit(5, 3, 5, 3, "\r\n"),
	}
	got := formatting(e, "a.duhasm")
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFormattingPassesOverWhatItCannotRead(t *testing.T) {
	e := lsptest.Start(t, t.TempDir())
	for name, text := range map[string]string{"a.duhasm": "IF   1\n", "pack.toml": "id   = 1\n", "a.md": " a  b"} {
		e.Set(name, text)
		edits := formatting(e, name)
		if len(edits) > 0 {
			t.Errorf("%s has the edits %v", name, edits)
		}
	}
}

func TestTheEditsOfFormattingGiveWhatTheCommandDoes(t *testing.T) {
	e := lsptest.Start(t, t.TempDir())
	lines := []string{"", "", " ", "\t", "\u3000", "cls", "  PRINT  \"门\"\u3000\"🚪\" ;é ", " ; note", "PRINT 1"}
	random := rand.New(rand.NewPCG(20, 1))
	for range 150 {
		ends := [][]string{{"\n"}, {"\r\n"}, {"\r"}, {"\n", "\r\n"}}[random.IntN(4)]
		var text strings.Builder
		for range random.IntN(8) {
			text.WriteString(lines[random.IntN(len(lines))] + ends[random.IntN(len(ends))])
		}
		text.WriteString(lines[random.IntN(len(lines))])
		e.Set("a.duhasm", text.String())
		e.Apply("a.duhasm", formatting(e, "a.duhasm")...)
		want := string(testkit.Must(tidy.Format("a.duhasm", []byte(text.String()))))
		if e.Text("a.duhasm") != want {
			t.Fatalf("%q became %q, want %q", text.String(), e.Text("a.duhasm"), want)
		}
	}
}
