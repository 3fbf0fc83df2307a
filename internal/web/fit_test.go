package web

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/render/raster"
)

func TestTheViewFitsTheRoom(t *testing.T) {
	request := backend.Request{Display: backend.Auto, Limits: backend.Limits{Min: grid.Pt(80, 24), Max: grid.Pt(120, 40)}}
	cases := map[string]struct {
		room room
		view grid.Point
		zoom float64
	}{
		"a desktop":           {room{grid.Pt(1280, 800), 1}, grid.Pt(80, 25), 2},
		"a short window":      {room{grid.Pt(1366, 657), 1}, grid.Pt(120, 40), 1},
		"a ratio of 1.25":     {room{grid.Pt(1920, 912), 1.25}, grid.Pt(120, 28), 2},
		"a dense laptop":      {room{grid.Pt(2880, 1580), 2}, grid.Pt(90, 24), 4},
		"an upright phone":    {room{grid.Pt(1120, 1120), 3}, grid.Pt(80, 40), 1.75},
		"a phone on its side": {room{grid.Pt(2200, 1056), 3}, grid.Pt(100, 24), 2.75},
		"a small frame":       {room{grid.Pt(480, 360), 1}, grid.Pt(80, 30), 0.75},
		"no room":             {room{}, grid.Pt(80, 24), leastZoom},
	}
	for name, c := range cases {
		layout, zoom := c.room.fit(request)
		if layout.View != c.view || zoom != c.zoom || layout.TooSmall || layout.Display != canvasDisplay {
			t.Errorf("%s has %+v at a zoom of %v, not %v at %v", name, layout, zoom, c.view, c.zoom)
		}
	}
}

func TestWhatTheCanvasCannotDoFallsBack(t *testing.T) {
	request := backend.Request{Display: "kitty", Font: raster.LED, Limits: backend.Limits{Min: grid.Pt(80, 24)}}
	layout, _ := room{grid.Pt(800, 600), 1}.fit(request)
	if layout.Display != canvasDisplay || layout.Shortfall != backend.NoSuchDisplay || layout.Style.Font == raster.LED {
		t.Errorf("kitty with the LED font at scale 1 gives %+v", layout)
	}
	request.Display = backend.Text
	layout, _ = room{grid.Pt(1280, 800), 1}.fit(request)
	if layout.Display != backend.Text || layout.Window != grid.Pt(80, 25) || layout.Style.Font != raster.LED {
		t.Errorf("text with the LED font at scale 2 gives %+v", layout)
	}
}
