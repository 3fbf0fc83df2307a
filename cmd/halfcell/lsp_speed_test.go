//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// BenchmarkKeyPress types lines into the middle of Night Shift's largest level, a character at a time, and times
// the real command from each key to its diagnostics. The same key goes to a pack ten times the size, and a whole
// check is timed in turn with them. That is without the start of a process, which would flatter the server.
func BenchmarkKeyPress(b *testing.B) {
	files := testkit.Must(pack.Read(nightshift.FS(), ""))
	largest := ""
	for key, file := range files {
		if path.Ext(key) == ".level" && len(file.Data) > len(files[largest].Data) {
			largest = key
		}
	}
	once, tenfold := saveCopies(b, files, 1), saveCopies(b, files, 10)
	typists := []*typist{newTypist(b, once, largest), newTypist(b, tenfold, largest)}
	var checks []time.Duration
	for b.Loop() {
		for _, key := range typedLines {
			for _, t := range typists {
				t.press(key)
			}
			start := time.Now()
			run(b.Context(), []string{"check", once}, io.Discard, io.Discard)
			checks = append(checks, time.Since(start))
		}
		for _, t := range typists {
			t.undo(b)
		}
	}
	whole, key, tenfoldKey := median(checks), median(typists[0].times), median(typists[1].times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(whole, "check-ms")
	b.ReportMetric(key, "key-ms")
	b.ReportMetric(tenfoldKey, "tenfold-key-ms")
	b.ReportMetric(key/whole, "key/check")
	b.ReportMetric(tenfoldKey/key, "tenfold/key")
}

// typedLines are wrong after most of their keys, as any line is.
const typedLines = "\nactor spark 300.5 37\ndoor shed 300 32 4x6 to docks use: SOUND door"

// median is in milliseconds.
func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// typist types into one file, and keeps how long each key takes.
type typist struct {
	*lsptest.Editor
	name        string
	start, next protocol.Position
	version     protocol.Integer
	times       []time.Duration
}

func newTypist(b *testing.B, dir, name string) *typist {
	t := &typist{Editor: lsptest.StartProgram(b, ptytest.Halfcell(b), dir), name: name}
	t.start = t.At(name, "\nactor ").Position
	t.next = t.start
	if len(t.Problems()) > 0 {
		b.Fatal(t.Problems()[0])
	}
	return t
}

func (t *typist) press(key rune) {
	start := time.Now()
	t.replace(protocol.Range{Start: t.next, End: t.next}, string(key))
	t.times = append(t.times, time.Since(start))
	t.next.Character++
	if key == '\n' {
		t.next = protocol.Position{Line: t.next.Line + 1}
	}
}

// replace makes an edit, and returns once its diagnostics have come.
func (t *typist) replace(where protocol.Range, text string) {
	t.version++
	t.Notify(protocol.MethodTextDocumentDidChange, protocol.DidChangeTextDocumentParams{
		TextDocument:   protocol.VersionedTextDocumentIdentifier{TextDocumentIdentifier: t.ID(t.name), Version: t.version},
		ContentChanges: []any{protocol.TextDocumentContentChangeEvent{Range: &where, Text: text}},
	})
	t.Sync()
}

func (t *typist) undo(b *testing.B) {
	if len(t.Problems()) > 0 {
		b.Fatal(t.Problems()[0])
	}
	t.replace(protocol.Range{Start: t.start, End: t.next}, "")
	t.next = t.start
}

var (
	declaration  = regexp.MustCompile(`(?m)^(talk|effect) +\w+`)
	tableHeading = regexp.MustCompile(`(?m)^\[([a-z_.]+)\]$`)
)

// saveCopies writes Night Shift with each of the files in its folders several times over, under new names.
func saveCopies(b *testing.B, files pack.Files, copies int) string {
	texts := map[string]string{}
	for key, file := range files {
		folder, _, isInFolder := strings.Cut(key, "/")
		for i := 1; i < copies && isInFolder; i++ {
			mark, name := fmt.Sprint("copy", i), path.Base(key)
			text := declaration.ReplaceAllString(string(file.Data), "${0}_"+mark)
			if folder == "text" {
				text = tableHeading.ReplaceAllString(text, "["+mark+".$1]")
				name = "strings." + name
			}
			texts[path.Join(path.Dir(key), mark+"_"+name)] = text
		}
	}
	dir := b.TempDir()
	testkit.Check(b, os.CopyFS(dir, nightshift.FS()))
	return packtest.Save(b, dir, texts)
}
