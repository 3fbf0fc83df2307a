//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// wantWhatCheckSays compares an editor's problems with what the command check prints for the saved files.
func wantWhatCheckSays(t *testing.T, e *lsptest.Editor, got []string) {
	t.Helper()
	var printed strings.Builder
	run(t.Context(), []string{"check", e.Dir}, &printed, &printed)
	var want []string
	for line := range strings.Lines(printed.String()) {
		place, message, _ := strings.Cut(strings.TrimSpace(line), ": ")
		place, isInPack := strings.CutPrefix(place, e.Dir+"/")
		parts := append(strings.Split(place, ":"), "1")
		if isInPack {
			want = append(want, fmt.Sprintf("%s:%s: %s", parts[0], parts[1], message))
		}
	}
	slices.Sort(want)
	slices.Sort(got)
	if len(got) == 0 || !slices.Equal(got, want) {
		t.Errorf("the editor has\n%s\nand check says\n%s", strings.Join(got, "\n"), &printed)
	}
}

func TestTheLanguageServerSaysWhatCheckWillOnceTheFilesAreSaved(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "night shift 夜班")
	testkit.Check(t, os.CopyFS(dir, nightshift.FS()))
	packtest.Save(t, dir, map[string]string{"levels/old.lvl": ""})
	e := lsptest.StartProgram(t, ptytest.Halfcell(t), dir)
	additions := map[string]string{
		"levels/farm.level":       "actor nobody 5 5\nstmap a 1 1\nplace lost 9000 5\n",
		"actors/hero.actor":       "state unreached\n  enter: LOG \"你好\" $nothing\n",
		"programs/sunbeam.duhasm": "PRNT 1\n",
		"text/fr.toml":            "[zzz]\nextra = \"🧪\"\n",
	}
	for name, added := range additions {
		e.Set(name, e.Text(name)+added)
		e.Sync()
	}
	unsaved := e.Problems()
	for name := range additions {
		e.Save(name)
	}
	wantWhatCheckSays(t, e, unsaved)
	wantWhatCheckSays(t, e, e.Problems())
}

func TestTheLanguageServerCompletesDescribesAndFixes(t *testing.T) {
	t.Parallel()
	const hall = "levels/hall.level"
	e := lsptest.StartProgram(t, ptytest.Halfcell(t), packtest.Save(t, t.TempDir(), packtest.Hall()))
	e.Set(hall, packtest.HallLevel+"layer a\nstamp he 1 1 miror\n")

	var offered struct {
		Items []struct{ TextEdit protocol.TextEdit }
	}
	e.Call(protocol.MethodTextDocumentCompletion, e.At(hall, "he‸ 1"), &offered)
	e.Apply(hall, offered.Items[0].TextEdit)

	var fixes []protocol.CodeAction
	problem := protocol.CodeActionParams{TextDocument: e.ID(hall), Range: e.Diagnostics(hall)[0].Range}
	e.Call(protocol.MethodTextDocumentCodeAction, problem, &fixes)
	e.Apply(hall, fixes[0].Edit.Changes[e.URI(hall)]...)

	var hover struct{ Contents protocol.MarkupContent }
	e.Call(protocol.MethodTextDocumentHover, e.At(hall, "hero 1 1 mirror"), &hover)
	if len(e.Problems()) > 0 || !strings.Contains(hover.Contents.Value, "\n@\n") {
		t.Errorf("the problems are %q, and the sprite is %q", e.Problems(), hover.Contents.Value)
	}
}

func TestTheLanguageServerWritesNothingButTheProtocol(t *testing.T) {
	t.Parallel()
	command := exec.Command(ptytest.Halfcell(t), "lsp", "--stdio")
	command.Stdin = strings.NewReader("hello\r\n\r\n")
	var complaint strings.Builder
	command.Stderr = &complaint
	out, _ := command.Output()
	isRefused := command.ProcessState.ExitCode() == 1 && strings.Contains(complaint.String(), "not the Language Server")
	if len(out) > 0 || !isRefused {
		t.Errorf("%v, after %q and %q", command.ProcessState, out, &complaint)
	}
}
