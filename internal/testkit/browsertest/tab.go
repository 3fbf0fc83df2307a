package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/web"
)

// patience is how long anything may take before a test gives up. It is long, for busy machines.
const patience = 90 * time.Second

// Tab is an open page. An uncaught exception in it, or a breach of its policy, fails the test.
type Tab struct {
	Close func() // closes the tab; closing the first closes the browser

	t         testing.TB
	ctx       context.Context
	options   Options
	downloads string // the folder

	mutex    sync.Mutex
	requests []string
	errors   []string
}

// Context returns the tab's context, for chromedp.
func (tab *Tab) Context() context.Context { return tab.ctx }

func (tab *Tab) note(event any) {
	tab.mutex.Lock()
	defer tab.mutex.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		tab.requests = append(tab.requests, e.Request.URL)
	case *runtime.EventExceptionThrown:
		tab.errors = append(tab.errors, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *log.EventEntryAdded:
		if strings.Contains(e.Entry.Text, "Content Security Policy") {
			tab.errors = append(tab.errors, e.Entry.Text)
		}
	}
}

func (tab *Tab) reportErrors() {
	tab.mutex.Lock()
	defer tab.mutex.Unlock()
	if len(tab.errors) > 0 && !tab.options.MayFail {
		tab.t.Errorf("the page had errors:\n%s", strings.Join(tab.errors, "\n"))
	}
}

// Requests returns every URL that the tab has asked for, the page's own among them.
func (tab *Tab) Requests() []string {
	tab.mutex.Lock()
	defer tab.mutex.Unlock()
	return slices.Clone(tab.requests)
}

// Eval returns the value of a JavaScript expression as a string. It waits for a promise.
func (tab *Tab) Eval(expression string) string {
	tab.t.Helper()
	ctx, stop := context.WithTimeout(tab.ctx, patience)
	defer stop()
	asString := "(async () => String(await (" + expression + ")))()"
	value, err := chromedp.Run(ctx, chromedp.Evaluate[string](asString, chromedp.EvalAwaitPromise))
	if err != nil {
		tab.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// Text returns the glyphs on the game's screen, a line for each row.
func (tab *Tab) Text() string { return tab.Eval(`globalThis.halfcell?.ask("text") ?? ""`) }

// PageText returns the words that the page itself shows: its curtain, menu, notices and controls.
func (tab *Tab) PageText() string { return tab.Eval(`document.body.innerText`) }

// Status returns how the game stands.
func (tab *Tab) Status() (status web.Status) {
	tab.t.Helper()
	testkit.Check(tab.t, json.Unmarshal([]byte(tab.Eval(`halfcell.ask("status")`)), &status))
	return status
}

// Await waits until a condition holds, or else fails the test and shows the screen.
func (tab *Tab) Await(what string, holds func() bool) {
	tab.t.Helper()
	deadline := time.Now().Add(patience)
	for !holds() {
		hasFailed := tab.Eval(`document.querySelector('[data-reason="page.failed"]') !== null`) == "true"
		if time.Now().After(deadline) || hasFailed && !holds() {
			tab.t.Fatalf("waited in vain for %s. The page shows:\n%s\n%s", what, tab.PageText(), tab.Text())
		}
		time.Sleep(25 * time.Millisecond)
	}
}

// AwaitText waits until the game's screen or the page shows some words.
func (tab *Tab) AwaitText(words string) {
	tab.t.Helper()
	tab.Await(fmt.Sprintf("%q", words), func() bool { return strings.Contains(tab.Text()+tab.PageText(), words) })
}

// AwaitTrue waits until a JavaScript expression is true.
func (tab *Tab) AwaitTrue(expression string) {
	tab.t.Helper()
	tab.Await(expression, func() bool { return tab.Eval(expression) == "true" })
}

// AwaitTicks waits until the game has run some more ticks.
func (tab *Tab) AwaitTicks(count int) {
	tab.t.Helper()
	end := tab.Status().Ticks + count
	tab.Await(fmt.Sprint(count, " ticks"), func() bool { return tab.Status().Ticks >= end })
}

func (tab *Tab) awaitGame() {
	tab.t.Helper()
	if !tab.options.MayFail {
		tab.Await("the first frame", func() bool { return tab.Text() != "" })
	}
}

// AwaitDownload waits for a download whose name matches a pattern, and takes it away.
func (tab *Tab) AwaitDownload(pattern string) []byte {
	tab.t.Helper()
	var found []string
	tab.Await("a download of "+pattern, func() bool {
		found = testkit.Must(filepath.Glob(filepath.Join(tab.downloads, pattern)))
		unfinished := testkit.Must(filepath.Glob(filepath.Join(tab.downloads, "*.crdownload")))
		return len(found) > 0 && len(unfinished) == 0
	})
	defer os.Remove(found[0])
	return testkit.Must(os.ReadFile(found[0]))
}

// Screenshot returns the window as a PNG, in the device's pixels.
func (tab *Tab) Screenshot() []byte {
	tab.t.Helper()
	ctx, stop := context.WithTimeout(tab.ctx, patience)
	defer stop()
	png, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
	testkit.Check(tab.t, err)
	return png
}
