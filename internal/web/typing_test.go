//go:build !js

package web_test

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/halfcell/halfcell/internal/testkit/browsertest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// compose enters some text by way of an input method's draft.
func compose(tab *browsertest.Tab, draft, text string) {
	browsertest.Call(tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: draft})
	tab.AwaitTrue(`getComputedStyle(document.activeElement).opacity === "1"`)
	browsertest.Call(tab, input.InsertText, input.InsertTextParams{Text: text})
}

// paste puts text on the clipboard, and presses Ctrl+V.
func paste(tab *browsertest.Tab, text string) {
	tab.Eval(`(addEventListener("copy", (event) => {
		event.clipboardData.setData("text/plain", "` + text + `");
		event.preventDefault();
	}, {once: true}), document.execCommand("copy"))`)
	tab.Press("Ctrl+v")
}

func TestAConsoleTakesTypingAnInputMethodAndPastes(t *testing.T) {
	echo := packtest.Save(t, t.TempDir(), map[string]string{
		"pack.toml":            "format = 1\nid = \"echo\"\nprogram = \"echo\"\n",
		"programs/echo.duhasm": "VAR k\nPRINT \"keys:\"\nIF 1 == 1\nKEY k\nIF k != 0\nPRINT \" \" k\nEND\nWAIT\nLOOP\n",
	})
	tab := browsertest.Open(t, browsertest.Page(t, os.DirFS(echo)), browsertest.Options{})
	tab.Press("Enter")
	tab.AwaitText("keys:")
	tab.Type("aB")
	compose(tab, "ni", "你")
	paste(tab, `x\ny`)
	tab.Press("Backspace", "Alt+t")
	tab.AwaitText("keys: 97 66 20320 120 10 121 8 20 ")

	t.Log("a phone's keyboard sends no keys, but edits the text")
	browsertest.Call(tab, input.InsertText, input.InsertTextParams{Text: "z"})
	tab.Eval(`document.execCommand("delete")`)
	tab.AwaitText(" 8 20 122 8 ")

	t.Log("the notice of the browser's own keys would hide the program's last rows, so it waits for Ctrl")
	const notice = "The browser keeps Ctrl+N"
	if strings.Contains(tab.PageText(), notice) {
		t.Errorf("the page says, before Ctrl is pressed:\n%s", tab.PageText())
	}
	tab.Press("Control")
	tab.AwaitText(notice)
}

func TestAGoGameHasTheMouseAndTextAndShowsItsPanic(t *testing.T) {
	tab := browsertest.Open(t, browsertest.Write(t, browsertest.Program(t, "./testdata/probe")), browsertest.Options{})
	tab.Press("Enter")
	tab.AwaitText("buttons 0")

	cell := func(kind input.DispatchMouseEventType, column, row float64) input.DispatchMouseEventParams {
		at := tab.Within("#screen", (column+0.9)/80, (row+0.1)/25)
		return input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y}
	}
	browsertest.Call(tab, input.DispatchMouseEvent, cell(chromedp.MouseMoved, 70, 20))
	tab.AwaitText("mouse (70,20) buttons 0")
	press := cell(chromedp.MousePressed, 3, 9)
	press.Button, press.Buttons, press.ClickCount = input.MouseButtonRight, 2, 1
	browsertest.Call(tab, input.DispatchMouseEvent, press)
	tab.AwaitText("mouse (3,9) buttons 2")
	press.Type, press.Buttons = chromedp.MouseReleased, 0
	browsertest.Call(tab, input.DispatchMouseEvent, press)
	wheel := cell(chromedp.MouseWheel, 3, 9)
	wheel.DeltaX, wheel.DeltaY = 1, 120 // the protocol wants both, and its library leaves out a zero
	browsertest.Call(tab, input.DispatchMouseEvent, wheel)
	tab.AwaitText("buttons 0 scrolled 1")

	tab.Type("t")
	tab.AwaitTrue(`document.activeElement.id === "typist"`)
	compose(tab, "e", "é")
	tab.Press("Alt+w")
	tab.AwaitText("shortcut w text [é]")
	tab.Press("Escape")
	tab.AwaitTrue(`document.activeElement.id !== "typist"`)

	tab.Press("p")
	tab.AwaitText("stopped because of an error")
	if shown := tab.PageText(); !strings.Contains(shown, "panic: the probe was asked to <b>fail</b>") {
		t.Errorf("the page does not give the cause:\n%s", shown)
	}
}
