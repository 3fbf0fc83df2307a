package halfcell

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// patienceWithPixels is the number of slow seconds in a row after which AutoDisplay changes to text.
const patienceWithPixels = 2

// arrange has the back end fit the view to its window, and tells the host the outcome.
func (l *loop) arrange() {
	host := l.host
	layout := l.backend.Arrange(host.request())
	host.showing = displayNamed(layout.Display)
	host.noteColors(layout.Colors)
	host.displays = host.displays[:0]
	for _, name := range l.backend.Displays() {
		host.displays = append(host.displays, displayNamed(name))
	}
	if layout != l.layout {
		l.layout = layout
		l.lastActive = l.backend.Now()
		l.meter.slowSeconds = 0
		host.options.Log.Info("display",
			"name", host.showing, "view", layout.View, "scale", layout.Style.Scale, "paused", layout.TooSmall)
	}
	if !l.paused() {
		host.view = layout.View
		l.explainShortfall()
	}
}

// request returns what the game and the player want of the back end.
func (h *Host) request() backend.Request {
	options := &h.options
	display := options.Display
	fewerColors := options.Colors > TrueColor // only text can have fewer, so this asks for text
	if h.tooCostly || display == AutoDisplay && (h.tooSlow || fewerColors) {
		display = TextDisplay
	}
	return backend.Request{
		Display: display.name(),
		Font:    options.Font.raster(),
		Limits:  options.limits(),
		Colors:  backend.Colors(options.Colors),
		Exact:   options.Exact,
	}
}

// shortfall is a display and a font that were asked for, and why they are not both in use.
type shortfall struct {
	display Display
	font    Font
	key     string // of the notice in the catalogue; "" if they are in use
}

// explainShortfall says why the display or the font is not the one asked for, when that is news.
func (l *loop) explainShortfall() {
	host := l.host
	found := shortfall{display: host.options.Display, font: host.options.Font}
	needed := raster.Style{Scale: 1}
	switch {
	case l.layout.Shortfall == backend.NoRoom:
		found.key = "terminal.display_needs_room"
	case l.layout.Shortfall == backend.NoSuchDisplay:
		found.key = "terminal.display_missing"
	case found.font == LEDFont && l.layout.Style.Font != raster.LED:
		found.key = "terminal.led_needs_pixels"
		needed.Font = raster.LED
	}
	if found == l.shortfall {
		return
	}
	l.shortfall = found
	host.withdraw(l.explanation) // a slow terminal can say late that it has the display after all
	l.explanation = ""
	if found.key == "" {
		return
	}
	size := gridkit.FormatSize(needed.Size(host.options.limits().Min))
	l.explanation = host.catalog().Format(found.key, "display", found.display.String(), "size", size)
	host.Notify(l.explanation)
}

// drawTooSmall describes a frame that asks for a larger window.
func (l *loop) drawTooSmall() {
	window := l.layout.Window
	needed := l.host.options.limits().Min
	size, least := gridkit.FormatSize(window), gridkit.FormatSize(needed)
	text := l.host.catalog().Format("terminal.too_small", "size", size, "needed", least)
	lines := i18n.Wrap(text, window.X)
	top := max((window.Y-len(lines))/2, 0)
	scene := &l.composer.scene
	scene.reset(window, 0)
	printCentred(scene.UI, top, lines, grid.White, grid.Black)
}

// measure counts a tick, and makes AutoDisplay fall back to text if pixels have been too slow.
func (l *loop) measure() {
	if l.isResting { // its frames are few by choice
		return
	}
	host := l.host
	l.meter.tick(l.frameRate())
	host.stats.FPS = l.meter.rate
	if host.tooSlow || l.meter.slowSeconds < patienceWithPixels {
		return
	}
	chosePixels := host.options.Display == AutoDisplay && host.showing != TextDisplay
	if chosePixels && slices.Contains(host.displays, TextDisplay) {
		host.tooSlow = true
		host.options.Log.Info("too slow for pixels", "fps", l.meter.rate)
		host.Notify(host.catalog().Text("terminal.too_slow"))
	}
}
