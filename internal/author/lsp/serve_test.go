package lsp_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/author/lsp"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

const (
	initialize = `"id":0,"method":"initialize","params":{"capabilities":{}}`
	shutdown   = `"id":9,"method":"shutdown"`
	exit       = `"method":"exit"`
)

// converse gives a server some messages, each the inside of an object, and returns what it writes and logs.
func converse(t *testing.T, vocabulary compiled.Vocabulary, messages ...string) (out, log string, err error) {
	var in, written, logged strings.Builder
	for _, message := range messages {
		body := `{"jsonrpc":"2.0",` + message + "}"
		fmt.Fprintf(&in, "Content-Length: %d\r\n\r\n%s", len(body), body)
	}
	config := lsp.Config{Store: store.Disk{}, Vocabulary: vocabulary, Log: &logged}
	config.Getenv = func(string) string { return "" }
	err = lsp.Serve(t.Context(), strings.NewReader(in.String()), &written, config)
	return written.String(), logged.String(), err
}

func TestEachRequestOutOfTurnIsRefusedWithItsCode(t *testing.T) {
	const fixes = `"id":1,"method":"textDocument/codeAction","params":`
	out, _, err := converse(t, sim.Extensions{},
		fixes+"{}", initialize, initialize, `"id":2,"method":"no/such"`, `"method":"$/no/such"`, fixes+"[]",
		`"id":3,"result":null`, shutdown, fixes+"{}", exit, fixes+"{}")
	codes := strings.Join(regexp.MustCompile(`-32\d+`).FindAllString(out, -1), " ")
	if err != nil || codes != "-32002 -32600 -32601 -32602 -32600" || !strings.Contains(out, `"id":9,"result":null`) {
		t.Errorf("the error is %v, after\n%s", err, out)
	}
}

func TestOnlyAShutdownMakesAGoodEnd(t *testing.T) {
	for _, messages := range [][]string{{initialize, exit}, {initialize}, {exit}, {initialize, `"id":`}} {
		_, _, err := converse(t, sim.Extensions{}, messages...)
		if err == nil {
			t.Errorf("%q ends well", messages)
		}
	}
}

// touchy is a vocabulary that panics the first time that it compiles a script.
type touchy struct {
	sim.Extensions
	hasPanicked *bool
}

func (v touchy) ScriptCompiler(scope compiled.Scope) compiled.ScriptCompiler {
	if !*v.hasPanicked {
		*v.hasPanicked = true
		panic("ouch")
	}
	return v.Extensions.ScriptCompiler(scope)
}

func TestAPanicIsShownAndTheServerGoesOn(t *testing.T) {
	folder := lsptest.Editor{Dir: packtest.Save(t, t.TempDir(), packtest.Hall())}
	open := func(text string) string {
		const format = `"method":"textDocument/didOpen","params":{"textDocument":{"uri":%q,"text":%q}}`
		return fmt.Sprintf(format, folder.URI(hall), packtest.HallLevel+text)
	}
	const pause = `"id":1,"method":"$/nothing"`
	out, log, err := converse(t, touchy{hasPanicked: new(bool)}, initialize, open(""), pause, open("actor bat 1 1"), shutdown)
	if err != nil || !strings.Contains(log, "ouch") || !regexp.MustCompile(`(?s)halfcell itself: ouch.*no actor`).MatchString(out) {
		t.Errorf("the error is %v, after\n%s\n%s", err, out, log)
	}
}
