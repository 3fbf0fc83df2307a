//go:build !js

package web_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/browsertest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// hall returns packtest's Hall, with a floor that shows, and with some files added or replaced.
func hall(t *testing.T, changes map[string]string) fs.FS {
	texts := packtest.Hall()
	texts["levels/hall.level"] += "stamp sign 14 16\n"
	texts["sprites/sign.txt"] = "/=======\\\n| HALL! |"
	maps.Copy(texts, changes)
	return os.DirFS(packtest.Save(t, t.TempDir(), texts))
}

func awaitLevel(tab *browsertest.Tab) {
	tab.Await("the level", func() bool { return tab.Status().Level == "hall" })
	tab.AwaitTrue(`document.body.dataset.attention === "playing"`)
}

// awaitRun waits until the hero has gone a few columns to the right.
func awaitRun(tab *browsertest.Tab) {
	start := tab.Status().Hero.X.Floor()
	tab.Await("the hero to run", func() bool { return tab.Status().Hero.X.Floor() > start+2 })
}

// awaitStandstill waits until the hero stays where it is.
func awaitStandstill(tab *browsertest.Tab) {
	tab.Await("the hero to stop", func() bool {
		before := tab.Status().Hero
		tab.AwaitTicks(10)
		after := tab.Status().Hero
		return after == before && after.X.Floor() < 390 // and not at the far wall
	})
}

// setHidden stands in for a change of tab, which a browser with no window does not have.
func setHidden(tab *browsertest.Tab, isHidden bool) {
	const script = `(Object.defineProperty(document, "hidden", {value: %v, configurable: true}),
		document.dispatchEvent(new Event("visibilitychange")))`
	tab.Eval(fmt.Sprintf(script, isHidden))
}

// noteKeys lists in kept each key that the page keeps from the browser.
const noteKeys = `globalThis.kept = [];
	addEventListener("keydown", (event) => setTimeout(() => event.defaultPrevented && kept.push(event.key)));`

func TestAPagePlaysFromAFile(t *testing.T) {
	file := browsertest.Page(t, hall(t, nil))
	tab := browsertest.Open(t, file, browsertest.Options{Before: noteKeys})
	tab.Click(tab.Find("Play"))
	awaitLevel(tab)

	t.Log("a key runs for as long as it is down")
	tab.Hold("ArrowRight")
	awaitRun(tab)
	tab.Release("ArrowRight")
	awaitStandstill(tab)

	t.Log("the keys of the game do not scroll, and those of the browser are left to it")
	tab.Press("Ctrl+-", "F12", " ", "ArrowDown")
	tab.AwaitTrue(`kept.join() === "ArrowRight, ,ArrowDown"`)

	t.Log("losing the focus lets go of keys")
	tab.Hold("d")
	awaitRun(tab)
	tab.Eval(`dispatchEvent(new Event("blur"))`)
	awaitStandstill(tab)

	t.Log("a hidden tab is paused, and does not make up the time")
	setHidden(tab, true)
	paused := tab.Status()
	tab.Eval(`new Promise((resolve) => setTimeout(resolve, 400))`)
	if tab.Status().Ticks != paused.Ticks {
		t.Error("the game ran while its tab was hidden")
	}
	setHidden(tab, false)
	tab.AwaitTicks(2)

	t.Log("the view follows the window")
	tab.Resize(800, 480)
	tab.Await("100x30 cells", func() bool { return len(tab.Text()) == 101*30 })

	t.Log("full screen comes and goes")
	tab.ChooseInPageMenu("Full screen")
	tab.AwaitTrue(`document.fullscreenElement !== null`)
	tab.ChooseInPageMenu("Full screen")
	tab.AwaitTrue(`document.fullscreenElement === null`)

	t.Log("a GIF is a download")
	tab.Press("F10")
	film, err := gif.DecodeAll(bytes.NewReader(tab.AwaitDownload("halfcell-*.gif")))
	if err != nil || len(film.Image) < 2 {
		t.Errorf("the GIF does not move: %v", err)
	}

	t.Log("a player who quits can play again")
	tab.Press("Ctrl+c")
	tab.AwaitText("Thanks for playing")
	tab.Press("Enter")
	tab.AwaitText("Settings")

	isRequest := func(url string) bool { return !strings.HasPrefix(url, "data:") && !strings.HasPrefix(url, "blob:") }
	requests := slices.DeleteFunc(tab.Requests(), func(url string) bool { return !isRequest(url) })
	if len(requests) != 1 || !strings.HasSuffix(requests[0], "game.html") {
		t.Errorf("the page asked for %q", requests)
	}
}

func TestAPagePlaysInASandboxedFrameAndCanMakeNoRequest(t *testing.T) {
	game := testkit.Must(os.ReadFile(browsertest.Page(t, hall(t, nil))))
	var strays atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/":
			fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,"><body style="height: 3000px; margin: 0">
				<iframe sandbox="allow-scripts" src="index.html" width="960" height="540"></iframe>`)
		case "/index.html":
			w.Write(game)
		default:
			strays.Add(1)
		}
	}))
	defer server.Close()

	// A frame with no origin is out of a test's reach, so it reports to the page around it.
	const report = `if (window === top) addEventListener("message", (event) => globalThis.framed = event.data);
		else setInterval(() => top.postMessage({
			text: (globalThis.halfcell?.ask("text") ?? "") + document.body?.innerText,
			status: JSON.parse(globalThis.halfcell?.ask("status") ?? "{}"),
		}, "*"), 50);`
	tab := browsertest.Open(t, server.URL, browsertest.Options{Before: report, MayFail: true})
	tab.AwaitTrue(`globalThis.framed?.text.includes("Settings") && framed.text.includes("Click here")`)
	tab.Click(tab.Within("iframe", 0.1, 0.1))
	tab.AwaitTrue(`!framed.text.includes("Click here")`)
	tab.Press("Enter")
	tab.AwaitTrue(`framed.status.Level === "hall"`)
	tab.Press("ArrowDown", " ", "PageDown")
	tab.Hold("ArrowRight")
	tab.AwaitTrue(`framed.status.Hero.X > 20 * 65536`)
	if scrolled := tab.Eval("scrollY"); scrolled != "0" {
		t.Errorf("the keys scrolled the page around the frame by %s pixels", scrolled)
	}

	tab.Go(server.URL + "/index.html")
	if tab.Eval(`fetch("/stray").then(() => "sent", () => "refused")`) != "refused" || strays.Load() != 0 {
		t.Errorf("the page's policy let %d requests through", strays.Load())
	}
}
