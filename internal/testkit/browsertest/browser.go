package browsertest

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/halfcell/halfcell/internal/testkit"
)

// Options says what a page is opened on. The zero value is a desktop of 1280x800.
type Options struct {
	Width, Height int     // in pixels of CSS
	Ratio         float64 // of the device's pixels to those
	Touch         bool    // it is a phone
	Language      string  // the browser's; "" is English
	Before        string  // a script to run in each document before the document's own
	MayFail       bool    // Open does not wait for the game, and an error in the page does not fail the test
}

// The sizes of a phone.
var (
	Upright  = Options{Width: 390, Height: 750, Ratio: 3, Touch: true}
	Sideways = Options{Width: 844, Height: 360, Ratio: 3, Touch: true}
)

// Chromium returns the browser's program: $HALFCELL_BROWSER, or one on the path. With none it ends the test.
func Chromium(t testing.TB) string {
	t.Helper()
	for _, name := range []string{os.Getenv("HALFCELL_BROWSER"), "chromium", "chromium-browser", "google-chrome"} {
		program, err := exec.LookPath(name)
		if err == nil {
			return program
		}
	}
	const reason = "there is no Chromium: install one, or name it in HALFCELL_BROWSER"
	if os.Getenv("HALFCELL_NEED_BROWSER") != "" {
		t.Fatal(reason)
	}
	fmt.Printf("%s is skipped, since %s\n", t.Name(), reason)
	t.Skip(reason)
	return ""
}

// Open starts a browser with a new profile, opens a file or a URL in it, and waits for the game's
// first frame. The browser ends with the test.
func Open(t testing.TB, address string, options Options) *Tab {
	t.Helper()
	if options.Width == 0 {
		options.Width, options.Height = 1280, 800
	}
	options.Ratio = max(options.Ratio, 1)
	downloads := t.TempDir()
	allocated, stop := chromedp.NewExecAllocator(context.Background(), flags(t, options)...)
	t.Cleanup(stop)
	first := &Tab{t: t, ctx: allocated, options: options, downloads: downloads}
	return first.OpenAnother(address)
}

func flags(t testing.TB, options Options) []chromedp.ExecAllocatorOption {
	values := map[string]string{
		"force-device-scale-factor": fmt.Sprint(options.Ratio),
		"accept-lang":               strings.TrimPrefix(options.Language+",en", ","),
		"disable-features":          "site-per-process,Translate,IsolateSandboxedIframes", // Before reaches frames
		"host-resolver-rules":       "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
	}
	all := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]), chromedp.ExecPath(Chromium(t)))
	for _, name := range slices.Sorted(maps.Keys(values)) {
		all = append(all, chromedp.Flag(name, values[name]))
	}
	switches := []string{
		"disable-gpu", "disable-quic", "disable-component-update", "mute-audio",
		"disable-site-isolation-trials", // so that Options.Before reaches a sandboxed frame
	}
	for _, name := range switches {
		all = append(all, chromedp.Flag(name, true))
	}
	if os.Geteuid() == 0 { // Chromium does not start as root with its sandbox
		all = append(all, chromedp.NoSandbox)
	}
	return all
}

// OpenAnother opens a second tab in the same browser, which has the same storage.
func (tab *Tab) OpenAnother(address string) *Tab {
	t := tab.t
	t.Helper()
	ctx, stop := chromedp.NewContext(tab.ctx)
	other := &Tab{t: t, ctx: ctx, Close: stop, options: tab.options, downloads: tab.downloads}
	t.Cleanup(stop)
	t.Cleanup(other.reportErrors)
	testkit.Check(t, chromedp.Listen(ctx, other.note))
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: tab.downloads,
	})
	testkit.Check(t, err)
	other.Resize(tab.options.Width, tab.options.Height)
	if tab.options.Touch {
		Call(other, emulation.SetTouchEmulationEnabled,
			emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	}
	Call(other, cdppage.AddScriptToEvaluateOnNewDocument,
		cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: tab.options.Before})
	other.Go(address)
	return other
}

// Go opens a file or a URL in the tab.
func (tab *Tab) Go(address string) {
	tab.t.Helper()
	if !strings.Contains(address, ":/") || filepath.IsAbs(address) {
		address = "file://" + filepath.ToSlash(address)
	}
	tab.Do(chromedp.Navigate(address))
	tab.awaitGame()
}

// Reload loads the page again.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.Do(chromedp.Reload())
	tab.awaitGame()
}

// Resize gives the window another size, in pixels of CSS.
func (tab *Tab) Resize(width, height int) {
	tab.t.Helper()
	Call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(width), Height: int64(height), DeviceScaleFactor: tab.options.Ratio, Mobile: tab.options.Touch,
	})
}

// Do runs actions of chromedp, for what a Tab has no method for.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	ctx, stop := context.WithTimeout(tab.ctx, patience)
	defer stop()
	testkit.Check(tab.t, chromedp.Do(ctx, actions...))
}

// Call runs a command of the browser's protocol, for what a Tab has no method for.
func Call[Params, Result any](tab *Tab, command cdp.Command[Params, Result], params Params) Result {
	tab.t.Helper()
	ctx, stop := context.WithTimeout(tab.ctx, patience)
	defer stop()
	result, err := chromedp.Call(ctx, command, params)
	testkit.Check(tab.t, err)
	return result
}
