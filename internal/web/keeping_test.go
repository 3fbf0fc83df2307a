//go:build !js

package web_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/archive"
	"github.com/halfcell/halfcell/internal/store/belongings"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/browsertest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// tally is a game with exact saves, whose hero "<@>" counts the taps of Right, and shows the count.
func tally(changes map[string]string) map[string]string {
	texts := packtest.Hall()
	texts["game.rules"] = "halfcell rules 1\nsaves exact\ncounter taps 0\nhud 0 0 text hud\n"
	texts["text/en.toml"] = "format = 1\nhud = \"taps {taps}.\"\n"
	texts["actors/hero.actor"] = "halfcell actor 1\nstate stand\n  on tap right:\n    ADD $taps 1\n"
	delete(texts, "sprites/hero.txt")
	texts["sprites/hero.sprite"] = heroSprite("<@>")
	maps.Copy(texts, changes)
	return texts
}

func heroSprite(art string) string {
	return "halfcell sprite 1\nsize 3x1\nanim stand\nframe\n|" + art + "|\n"
}

func pageOf(t *testing.T, texts map[string]string) string {
	return browsertest.Page(t, os.DirFS(packtest.Save(t, t.TempDir(), texts)))
}

// playFrom chooses the title's first row, finds a count of taps, and adds to it.
func playFrom(tab *browsertest.Tab, count, more int) {
	tab.Press("Enter")
	tab.AwaitText(fmt.Sprintf("taps %d.", count))
	for n := range more {
		tab.Press("ArrowRight")
		tab.AwaitText(fmt.Sprintf("taps %d.", count+n+1))
	}
}

// dropFile drags a file onto the page, as from a file manager.
func dropFile(t *testing.T, tab *browsertest.Tab, name string, contents []byte) {
	file := filepath.Join(t.TempDir(), name)
	testkit.Check(t, os.WriteFile(file, contents, 0o666))
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{file}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		event := input.DispatchDragEventParams{Type: kind, X: 300, Y: 300, Data: data}
		browsertest.Call(tab, input.DispatchDragEvent, event)
	}
}

func zipOfTexts(t *testing.T, texts map[string]string) []byte {
	files := pack.Files{}
	for name, text := range texts {
		files[name] = pack.File{Data: []byte(text)}
	}
	var zipped bytes.Buffer
	testkit.Check(t, archive.Write(&zipped, files))
	return zipped.Bytes()
}

// clickInFileList clicks a button in the row of a file.
func clickInFileList(tab *browsertest.Tab, file, button string) {
	const script = `[...[...document.querySelectorAll(".file")].find((row) => row.firstChild.innerText === %q).children]
		.find((child) => child.innerText === %q).click()`
	tab.Eval(fmt.Sprintf(script, file, button))
}

func TestAReloadAndAClosedTabContinueAndTwoTabsLoseNothing(t *testing.T) {
	file := pageOf(t, tally(nil))
	tab := browsertest.Open(t, file, browsertest.Options{})
	playFrom(tab, 0, 2)
	tab.Reload()
	tab.AwaitText("Continue")
	playFrom(tab, 2, 1)

	t.Log("another game on file:// has nothing of this one's")
	tab.Go(pageOf(t, tally(map[string]string{"pack.toml": "format = 1\nid = \"other\"\nstart = \"hall\"\n"})))
	playFrom(tab, 0, 0)
	tab.Go(file)
	playFrom(tab, 3, 0)

	second := tab.OpenAnother(file)
	playFrom(second, 3, 4)
	second.Close()
	tab.AwaitTicks(1)
	tab.Press("ArrowRight")
	tab.AwaitText("taps 4.")
	tab.ChooseInPageMenu("Your files")
	clickInFileList(tab, "saves/hall.json.other-1", "Use this save")
	tab.AwaitText("Continue")
	playFrom(tab, 7, 0)
}

func TestWhatAConsoleOrAGoGameKeepsLastsAcrossAReload(t *testing.T) {
	const program = "VAR ok\nARR a\nREAD a \"visits\" ok\nPUSH a 1\nKEEP \"visits\" a\n" +
		"PRINT \"visit \" #a\nWAIT 36000\n"
	console := pageOf(t, map[string]string{
		"pack.toml": "format = 1\nid = \"visits\"\nprogram = \"count\"\n", "programs/count.duhasm": program,
	})
	tab := browsertest.Open(t, console, browsertest.Options{})
	for _, file := range []string{console, browsertest.Write(t, browsertest.Program(t, "./testdata/closer"))} {
		tab.Go(file)
		tab.Press("Enter")
		tab.AwaitText("visit 1")
		tab.Reload()
		tab.Press("Enter")
		tab.AwaitText("visit 2")
	}
}

func TestEditsLastAndLeaveAsDownloads(t *testing.T) {
	tab := browsertest.Open(t, pageOf(t, tally(nil)), browsertest.Options{})
	playFrom(tab, 0, 0)
	tab.Press("F2", "Enter")
	tab.AwaitText("hero.sprite")
	tab.Type("{$}")
	tab.Press("Ctrl+s")
	tab.AwaitText("Saved")
	tab.Press("Ctrl+e")
	tab.Press("Enter")
	if !bytes.HasPrefix(tab.AwaitDownload("hero.png"), []byte("\x89PNG")) {
		t.Error("the export is no PNG")
	}
	dropFile(t, tab, "cat.txt", []byte("=^.^=\n"))
	tab.AwaitText("cat.txt can now")
	tab.Press("F9", "F9", "i")
	tab.Type("cat")
	tab.Press("Enter")
	tab.AwaitText("=^.^=")
	tab.Press("Ctrl+z", "F2")

	t.Log("the level's edit is not saved before the reload, and is offered after it")
	tab.Press("F4")
	tab.AwaitText("hall.level")
	tab.Press("ArrowUp", "ArrowUp", "ArrowUp")
	tab.Type("MINE")
	tab.Reload()
	playFrom(tab, 0, 0)
	tab.AwaitText("{$}")
	tab.Press("F4")
	tab.Press("Enter", "Ctrl+s")
	tab.AwaitText("Saved")
	tab.Reload()
	playFrom(tab, 0, 0)
	tab.AwaitText("MINE")

	tab.ChooseInPageMenu("Download your mod")
	zipped := tab.AwaitDownload("hall-mod.zip")
	mod := testkit.Must(pack.Read(testkit.Must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))), ""))
	if len(mod) != 2 || !bytes.Contains(mod["sprites/hero.sprite"].Data, []byte("{$}")) {
		t.Errorf("the mod is %q", mod)
	}
	tab.ChooseInPageMenu("Your files")
	clickInFileList(tab, "mods/hall/sprites/hero.sprite", "Remove")
	clickInFileList(tab, "mods/hall/sprites/hero.sprite", "For good?")
	tab.Press("Enter")
	tab.AwaitText("<@>")
}

func TestDropsPlayOrLoadOrAreRefused(t *testing.T) {
	tab := browsertest.Open(t, pageOf(t, tally(nil)), browsertest.Options{})
	playFrom(tab, 0, 2)
	tab.ChooseInPageMenu("Download your data")
	data := tab.AwaitDownload("hall-data.zip")
	dropFile(t, tab, "<b>notes.pdf", []byte("%PDF"))
	tab.AwaitText("<b>notes.pdf is not a mod")

	dropFile(t, tab, "hats.zip", zipOfTexts(t, map[string]string{"sprites/hero.sprite": heroSprite("^@^")}))
	tab.AwaitText("Continue")
	playFrom(tab, 2, 1)
	tab.AwaitText("^@^")

	dropFile(t, tab, "twin.zip", zipOfTexts(t, tally(map[string]string{"sprites/hero.sprite": heroSprite("(2)")})))
	tab.AwaitText("Quit it to go back")
	playFrom(tab, 0, 1)
	tab.AwaitText("(2)")
	tab.Reload()
	playFrom(tab, 3, 0)
	tab.AwaitText("^@^")

	t.Log("the menu's file chooser does what a drop does")
	chosen := filepath.Join(packtest.Save(t, t.TempDir(), map[string]string{"data.zip": string(data)}), "data.zip")
	const find = `document.getElementById("chooser")`
	chooser := browsertest.Call(tab, runtime.Evaluate, runtime.EvaluateParams{Expression: find}).Result.ObjectID
	browsertest.Call(tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{chosen}, ObjectID: chooser})
	tab.AwaitText("What it replaced")
	playFrom(tab, 2, 0)
}

func TestWithFullStorageTheGamePlaysSaysSoAndSavesWhenThereIsRoom(t *testing.T) {
	tab := browsertest.Open(t, pageOf(t, tally(nil)), browsertest.Options{})
	tab.Eval(`(() => {
		for (let size = 1 << 22, n = 0; size > 0; n++) {
			try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }
		}
	})()`)
	playFrom(tab, 0, 2)
	tab.ChooseInPageMenu("Your files")
	tab.AwaitText("storage is full")
	tab.AwaitText("not stored")
	tab.AwaitTrue(`!dispatchEvent(new Event("beforeunload", {cancelable: true}))`)
	tab.Eval(`localStorage.removeItem(0)`)
	tab.Reload()
	playFrom(tab, 2, 0)
}

// relay has a game in a frame tell the page around it of all that it shows, and that page answer for it.
const relay = `if (window !== top) {
	setInterval(() => top.postMessage((globalThis.halfcell?.ask("text") ?? "") + document.body?.innerText, "*"), 50);
} else {
	let shown = "";
	addEventListener("message", (event) => shown = event.data);
	globalThis.halfcell = {ask: () => shown};
}`

func TestInAFrameWithNoStorageTheGamePlaysSaysSoAndGivesItsData(t *testing.T) {
	game := testkit.Must(os.ReadFile(pageOf(t, tally(nil))))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "game.html") {
			_, _ = w.Write(game)
			return
		}
		fmt.Fprint(w, `<!doctype html>
			<iframe src="game.html" sandbox="allow-scripts allow-downloads" width="1000" height="600"></iframe>`)
	}))
	defer server.Close()
	tab := browsertest.Open(t, server.URL, browsertest.Options{Before: relay})
	tab.AwaitText("store nothing")
	tab.AwaitText("Quit")
	tab.Click(tab.Within("iframe", 0.02, 0.5))
	playFrom(tab, 0, 2)
	tab.Press("Shift+F10")
	tab.AwaitText("Download your data")
	tab.Press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter")
	zipped := tab.AwaitDownload("hall-data.zip")
	data := testkit.Must(belongings.Read("data", bytes.NewReader(zipped), int64(len(zipped))))
	if !bytes.Contains(data.Files["saves/hall.json"].Data, []byte(`"taps":2`)) {
		t.Errorf("the data is %q", data.Files)
	}
}
