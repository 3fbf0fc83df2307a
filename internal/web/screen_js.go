package web

import (
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// screen implements backend.Screen. It paints at one pixel to a font pixel, and script/screen.js
// enlarges that.
type screen struct {
	room   room
	layout backend.Layout
	zoom   float64
	shape  shape // that the canvas has

	patcher    raster.Patcher
	cells      picture.Picture // a frame of the Text display
	shown      picture.Picture
	hasChanged bool // a frame has differed from the one before
}

// shape is all that the script needs to size its canvas.
type shape struct {
	view  grid.Point
	style raster.Style
	zoom  float64
}

// displays leaves Text out. It is shown if a game asks for it, but is no quicker, so nothing should fall back to it.
var displays = []backend.Display{canvasDisplay}

func (s *screen) Arrange(request backend.Request) backend.Layout {
	s.layout, s.zoom = s.room.fit(request)
	return s.layout
}

func (s *screen) Displays() []backend.Display   { return displays }
func (s *screen) AwaitReady(time.Duration) bool { return true }

func (s *screen) ShowText(frame grid.Grid, palette []grid.Color) int {
	s.cells.SetText(frame)
	return s.ShowPicture(&s.cells, palette)
}

func (s *screen) ShowPicture(frame *picture.Picture, _ []grid.Color) int {
	const bytesPerPixel = 4
	wanted := shape{view: frame.Size, style: s.layout.Style, zoom: s.zoom}
	isNewShape := wanted != s.shape
	if isNewShape {
		s.reshape(wanted)
	}
	if isNewShape || frame.Back != s.shown.Back {
		red, green, blue := frame.Back.Or(grid.Black).RGB()
		Call("setBackdrop", red, green, blue)
	}
	sent := 0
	for _, patch := range s.patcher.Paint(frame) {
		Call("paint", address(patch.Pixels), len(patch.Pixels), patch.Top)
		sent += len(patch.Pixels) * bytesPerPixel
	}
	if sent > 0 {
		s.hasChanged = true
		s.shown.CopyFrom(frame)
	}
	return sent
}

func (s *screen) reshape(wanted shape) {
	s.shape = wanted
	s.patcher.Forget()
	dot := "" // unless there are gaps between the dots
	if wanted.style.Font == raster.LED {
		dot = wanted.style.Dot()
	}
	Call("reshape", wanted.view.X, wanted.view.Y, wanted.zoom, dot)
}

func (s *screen) text() string { return textOf(&s.shown) }
