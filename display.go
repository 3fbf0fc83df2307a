package halfcell

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/term"
)

// slowestPixels is the frame rate below which AutoDisplay gives up pixels for text.
const slowestPixels = 30

// displays holds the real displays, best first.
var displays = [...]struct {
	name Display
	kind term.Display
}{{KittyDisplay, term.Kitty}, {SixelDisplay, term.Sixel}, {TextDisplay, term.Text}}

// request is what the player has asked of the display.
type request struct {
	display Display
	font    Font
}

// arrange fits the view to the terminal as it is now, and to what is asked for now.
func (l *loop) arrange() {
	h, features := l.host, l.session.Features()
	if features != l.features {
		l.features = features
		h.options.Log.Info("terminal", "features", fmt.Sprintf("%+v", features))
	}
	layout := l.chooseDisplay()
	if h.options.Font == LEDFont && layout.Style.Scale >= raster.LED.MinScale() {
		layout.Style.Font = raster.LED
	}
	if layout != l.layout {
		l.layout, l.meter.slowSeconds = layout, 0
		h.options.Log.Info("display", "name", h.showing, "view", layout.View, "scale", layout.Style.Scale, "paused", l.paused)
	}
	if !l.paused {
		h.view = layout.View
		l.explainShortfall()
	}
}

// chooseDisplay returns the layout of the best display that is wanted and has room, or else of text.
func (l *loop) chooseDisplay() term.Layout {
	h, limits := l.host, l.host.options.limits()
	// Whoever asks for fewer colours is asking for text.
	automatic := h.options.Display == AutoDisplay && !h.tooSlow && h.options.Colors <= TrueColor && l.depth() != ansi.NoColor
	chosen, roomy := l.features.Layout(term.Text, limits)
	h.showing, h.displays = TextDisplay, h.displays[:0]
	for _, d := range displays {
		layout, ok := l.features.Layout(d.kind, limits)
		if !ok {
			continue
		}
		h.displays = append(h.displays, d.name)
		if h.options.Display == d.name || automatic && len(h.displays) == 1 {
			chosen, roomy, h.showing = layout, true, d.name
		}
	}
	l.paused = !roomy
	return chosen
}

// explainShortfall says why the display or the font is not the one asked for, when that is news.
func (l *loop) explainShortfall() {
	h, f := l.host, l.features
	asked := request{h.options.Display, h.options.Font}
	needed := raster.Style{Scale: 1}
	var key string
	switch lacking := asked.display > TextDisplay && asked.display != h.showing; {
	case lacking && (asked.display == KittyDisplay && f.Kitty || asked.display == SixelDisplay && f.Sixel):
		key = "terminal.display_needs_room"
	case lacking:
		key = "terminal.display_missing"
	case asked.font == LEDFont && l.layout.Style.Font != raster.LED:
		key, needed.Font = "terminal.led_needs_pixels", raster.LED
	}
	if key == l.shortfall && asked == l.asked {
		return
	}
	h.withdraw(l.explanation) // a slow terminal may only now have said what it can do
	if l.explanation = ""; key != "" {
		size := sizeText(needed.Size(h.options.limits().Min))
		l.explanation = h.catalog().Format(key, "display", asked.display.String(), "size", size)
		h.Notify(l.explanation)
	}
	l.shortfall, l.asked = key, asked
}

func sizeText(size grid.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

// depth returns the colours in which text is sent.
func (l *loop) depth() ansi.Depth {
	if l.host.options.Colors == AutoColors {
		return l.features.Depth
	}
	return l.host.options.Colors.depth()
}

// drawTooSmall describes a frame that asks for a larger window.
func (l *loop) drawTooSmall() {
	size, scene := l.layout.Screen, &l.composer.scene
	scene.reset(size, 0)
	text := l.host.catalog().Format("terminal.too_small", "size", sizeText(size), "needed", sizeText(l.host.options.limits().Min))
	lines := i18n.Wrap(text, size.X)
	printCentred(scene.UI, max((size.Y-len(lines))/2, 0), lines, grid.White, grid.Black)
}

// measure counts a tick, and falls back to text if pixels have been too slow for two seconds.
func (l *loop) measure() {
	h := l.host
	l.meter.tick(h.options.FPS)
	h.stats.FPS = l.meter.rate
	canFallBack := h.options.Display == AutoDisplay && h.showing != TextDisplay && slices.Contains(h.displays, TextDisplay)
	if l.meter.slowSeconds >= 2 && canFallBack && !h.tooSlow {
		h.tooSlow = true
		h.options.Log.Info("too slow for pixels", "fps", l.meter.rate)
		h.Notify(h.catalog().Text("terminal.too_slow"))
	}
}

// frameMeter says when a frame is due, and counts those that are drawn.
type frameMeter struct {
	credit        int // a frame takes ticksPerSecond of it, and each tick adds the frame rate
	ticks, frames int // so far in this second
	rate          int // frames in the last second
	slowSeconds   int // in a row, with too few frames for a pixel display
}

func (m *frameMeter) tick(fps int) {
	if fps <= 0 || fps > ticksPerSecond {
		fps = ticksPerSecond
	}
	if m.rate == 0 && m.frames == 0 {
		m.credit = ticksPerSecond - fps // the first frame does not wait
	}
	m.credit = min(m.credit+fps, ticksPerSecond+fps-1)
	if m.ticks++; m.ticks < ticksPerSecond {
		return
	}
	m.rate, m.ticks, m.frames = m.frames, 0, 0
	if m.slowSeconds++; m.rate >= min(slowestPixels, fps)-1 { // one frame can slip into the next second
		m.slowSeconds = 0
	}
}

func (m *frameMeter) due() bool { return m.credit >= ticksPerSecond }

func (m *frameMeter) drawn() { m.credit, m.frames = m.credit-ticksPerSecond, m.frames+1 }
