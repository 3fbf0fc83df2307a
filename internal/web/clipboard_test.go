//go:build !js

package web_test

import (
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/browsertest"
)

func TestTheEditorSharesThePagesClipboard(t *testing.T) {
	tab := browsertest.Open(t, pageOf(t, tally(nil)), browsertest.Options{})
	playFrom(tab, 0, 0)
	tab.Press("F2", "Enter")
	tab.AwaitText("hero.sprite")
	paste(tab, `\x1b[31mre\x1b[32md`)
	tab.AwaitText("red")

	tab.Press("Ctrl+c")
	tab.AwaitText("Copied")
	tab.Eval(`(addEventListener("paste", (event) => { window.pasted = event.clipboardData.getData("text/plain"); }), 0)`)
	tab.Press("Ctrl+Shift+v")
	tab.AwaitTrue(`window.pasted === "red"`)
	tab.AwaitText("Move, then press Enter") // it is known for the editor's own copy, which floats
}
