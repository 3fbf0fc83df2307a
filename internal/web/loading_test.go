//go:build !js

package web_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/browsertest"
)

func TestAPageSaysHowFarItHasLoadedAndWhyItCannotPlay(t *testing.T) {
	game := testkit.Must(os.ReadFile(browsertest.Page(t, hall(t, nil))))
	hasSeenBar := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Write(game[:len(game)/2])
		w.(http.Flusher).Flush()
		if r.URL.Path == "/slow" {
			select {
			case <-hasSeenBar:
				w.Write(game[len(game)/2:])
			case <-r.Context().Done():
			}
		}
	}))
	t.Cleanup(server.Close)
	const noWebAssembly = `if (location.pathname === "/old") delete globalThis.WebAssembly`
	options := browsertest.Options{Language: "fr-CA", Before: noWebAssembly, MayFail: true}

	tab := browsertest.Open(t, server.URL+"/old", options)
	tab.AwaitText("Ce jeu a besoin de WebAssembly")

	tab.Go(server.URL + "/cut")
	tab.AwaitText("Cette page est abîmée")

	browsertest.Call(tab, page.Navigate, page.NavigateParams{URL: server.URL + "/slow"}) // which does not wait
	tab.AwaitText("Chargement")
	tab.AwaitTrue(`Math.abs(document.querySelector("progress").value - 0.3) < 0.1`) // half of the 0.6 for arriving
	close(hasSeenBar)
	tab.AwaitText("Jouer")
}
