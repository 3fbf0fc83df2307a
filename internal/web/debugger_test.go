//go:build !js

package web_test

import (
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/browsertest"
)

func TestTheDebuggerStopsAScriptInAPage(t *testing.T) {
	beating := map[string]string{"actors/hero.actor": "halfcell actor 1\nVAR beats\nstate idle\n  every 5t: INC beats\n"}
	tab := browsertest.Open(t, pageOf(t, tally(beating)), browsertest.Options{})
	playFrom(tab, 0, 0)
	tab.Press("F3", "7")
	tab.AwaitText("BETWEEN TICKS")
	tab.Press("n")
	tab.AwaitText("STOPPED")
	tab.Press("n")
	tab.AwaitText("(was ")
	tab.Press("q")
	tab.AwaitText("PAUSED")
}
