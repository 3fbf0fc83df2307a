//go:build !js

package web_test

import (
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/browsertest"
)

func TestNoticesKeepAboveTheTitleMenuAndThePicker(t *testing.T) {
	const isAbove = `document.querySelector("#toasts").getBoundingClientRect().bottom < innerHeight / 3`
	tab := browsertest.Open(t, pageOf(t, tally(nil)), browsertest.Options{})
	dropFile(t, tab, "notes.pdf", nil)
	tab.AwaitText("notes.pdf is not")
	tab.AwaitTrue(isAbove)
	playFrom(tab, 0, 0)
	tab.Press("F2")
	tab.AwaitText("Redraw what?")
	tab.AwaitTrue(isAbove)
}
