//go:build !js

package web_test

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/browsertest"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
)

// middleOf returns the middle of a PNG, in the given size or else all of it.
func middleOf(data []byte, size image.Point) *image.RGBA {
	whole := testkit.Must(png.Decode(bytes.NewReader(data)))
	if size == (image.Point{}) {
		size = whole.Bounds().Size()
	}
	middle := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(middle, middle.Bounds(), whole, whole.Bounds().Size().Sub(size).Div(2), draw.Src)
	return middle
}

// compareWithScreenshot checks that the browser shows, pixel for pixel, what the engine's own rasteriser draws.
func compareWithScreenshot(t *testing.T, tab *browsertest.Tab) (shown *image.RGBA) {
	t.Helper()
	awaitStandstill(tab)
	tab.Press("F9")
	want := middleOf(tab.AwaitDownload("halfcell-*.png"), image.Point{})
	tab.AwaitText("Saved halfcell-")
	tab.Await("the notice to go", func() bool { return !strings.Contains(tab.Text(), "Saved") })
	shown = middleOf(tab.Screenshot(), want.Bounds().Size())
	if difference := picturetest.LargestDifference(shown, want); difference != 0 {
		t.Errorf("in %v the page differs from its screenshot by up to %d", want.Bounds(), difference)
	}
	return shown
}

func TestTheCanvasIsExactAtAnyPixelRatio(t *testing.T) {
	// With a replay there are no hints, which would come and go.
	contents := browsertest.Contents(t, hall(t, nil))
	contents.Parts["replay"] = []byte("halfcell replay 1\n0 +right\n9 -right\n")
	file := browsertest.Write(t, contents)
	for _, ratio := range []float64{1.25, 1.5} {
		t.Run(fmt.Sprint(ratio), func(t *testing.T) {
			tab := browsertest.Open(t, file, browsertest.Options{Width: 1108, Height: 652, Ratio: ratio})
			normal := compareWithScreenshot(t, tab)

			tab.Press("Escape")
			tab.Click(tab.Find("Font"))
			tab.Click(tab.Find("Colour"))
			tab.Press("Escape")
			if picturetest.LargestDifference(normal, compareWithScreenshot(t, tab)) == 0 {
				t.Error("the LED font in another mode looks the same")
			}
		})
	}
}
