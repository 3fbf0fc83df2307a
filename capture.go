package halfcell

import (
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/capture"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// SaveScreenshot saves the next frame as a PNG in Options.PictureDir, as F9 does. The game
// does not wait for it, and a notice names the file. Only Run saves anything.
func (h *Host) SaveScreenshot() {
	h.recorder.Want(capture.Screenshot)
	h.notices = nil // they would be in the picture
}

// SaveGIF is SaveScreenshot for the last ten seconds, as F10 does.
func (h *Host) SaveGIF() { h.recorder.Want(capture.GIF) }

// takePictureKey acts on F9 and F10, and reports whether the event was one of them.
func (h *Host) takePictureKey(event input.Event) bool {
	if hatch.OfHost(h).KeysCaptured || !h.recorder.On() {
		return false
	}
	screenshot := event.Is(input.KeyF9, 0)
	gif := event.Is(input.KeyF10, 0)
	if screenshot && !event.Repeat {
		h.SaveScreenshot()
	}
	if gif && !event.Repeat {
		h.SaveGIF()
	}
	return screenshot || gif
}

// startPictures begins to save the pictures that have been asked for.
func (h *Host) startPictures(style raster.Style) {
	beganGIF := h.recorder.Start(h.options.Mode, style)
	if beganGIF {
		h.Notify(h.catalog().Text("capture.saving"))
	}
}

// announcePictures says what became of each file that is finished.
func (h *Host) announcePictures() {
	for {
		result, ok := h.recorder.TakeResult()
		if !ok {
			return
		}
		if result.Kind == capture.GIF {
			h.withdraw(h.catalog().Text("capture.saving"))
		}
		if result.Err != nil {
			h.Notify(h.catalog().Format("capture.failed", "error", result.Err.Error()))
		} else {
			h.Notify(h.catalog().Format("capture.saved", "file", result.Path))
		}
	}
}
