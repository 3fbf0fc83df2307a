package halfcell

import (
	"cmp"
	"log/slog"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/capture"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/palettes"
)

type hostHatch = hatch.To[hatch.Host]

// Host is a running game's handle on the engine. A game may keep it, but uses it only inside Game.Tick
// or, under packages launch and play, in the function that makes the game and in its Close method.
type Host struct {
	hostHatch
	options Options
	view    grid.Point
	ticks   int // run so far
	stats   Stats

	keys    backend.KeyMap
	mayDoze bool // the last tick called AllowDoze

	showing   Display
	displays  []Display
	tooSlow   bool // AutoDisplay has given up on pixels
	tooCostly bool // a server has no time for pixels, whichever display was asked for

	log      hostLog
	notices  []notice
	mixer    *audio.Mixer
	recorder capture.Recorder
}

// Stats is what frames have cost lately. It is all zero except in Run.
type Stats struct {
	Tick    time.Duration // the last Game.Tick
	Draw    time.Duration // the last Game.Draw
	Compose time.Duration // the last frame's z-buffer, light and colour mode
	Encode  time.Duration // turning it into bytes, through pixels if the display has them
	Bytes   int           // sent for it; none if it was unchanged
	FPS     int           // frames drawn in the last whole second
}

func newHost(options Options) *Host {
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	h := &Host{
		options:  options,
		keys:     backend.KeyMap{Bindings: input.DefaultBindings()},
		showing:  TextDisplay,
		displays: []Display{TextDisplay},
		mixer:    audio.NewMixer(),
	}
	hatch.OfHost(h).Mixer = h.mixer
	h.noteColors(backend.AutoColors)
	h.log.logger = h.book().Logger(options.Log)
	return h
}

// Size returns the size of the view, in cells.
func (h *Host) Size() grid.Point { return cmp.Or(hatch.OfHost(h).View, h.view) }

// Mode returns the colour mode.
func (h *Host) Mode() palettes.Mode { return h.options.Mode }

// SetMode switches the colour mode of the whole screen.
func (h *Host) SetMode(mode palettes.Mode) { h.options.Mode = mode }

// noteColors records the range of colours that the back end sends, which is AutoColors if there is none.
func (h *Host) noteColors(sent backend.Colors) {
	hatch.OfHost(h).Colors = cmp.Or(sent, backend.Colors(h.options.Colors), backend.TrueColor)
}

// Display returns the display that was asked for, which may be AutoDisplay.
func (h *Host) Display() Display { return h.options.Display }

// SetDisplay asks for a display. If the terminal lacks it, a notice says so and text is used.
func (h *Host) SetDisplay(display Display) {
	if display != h.options.Display {
		h.tooSlow = false
		h.tooCostly = false
	}
	h.options.Display = display
}

// Showing returns the display that is in use, which is never AutoDisplay.
func (h *Host) Showing() Display { return h.showing }

// Displays returns the displays that the terminal has and has room for, best first.
// The slice is valid only during this tick.
func (h *Host) Displays() []Display { return h.displays }

// Font returns the font that was asked for.
func (h *Host) Font() Font { return h.options.Font }

// SetFont asks for a font. If the display has too few pixels for it, a notice says so and
// the normal one is used.
func (h *Host) SetFont(font Font) { h.options.Font = font }

// SetCatalog switches the language of the engine's notices.
func (h *Host) SetCatalog(catalog *i18n.Catalog) { h.options.Catalog = catalog }

func (h *Host) catalog() *i18n.Catalog {
	if h.options.Catalog == nil {
		h.options.Catalog = i18n.Engine()
	}
	return h.options.Catalog
}

// Stats returns what frames have cost lately.
func (h *Host) Stats() Stats { return h.stats }

// Bind sets which keys do which actions. A game starts with input.DefaultBindings.
func (h *Host) Bind(bindings input.Bindings) {
	h.keys.Bindings = bindings
	hatch.OfHost(h).Bindings = bindings
}

// SetLatch chooses how Left and Right are guessed in a terminal that reports no key
// releases. Latched, one press runs until Down or the opposite key.
func (h *Host) SetLatch(on bool) { h.keys.Latch = on }

// SetEightWay is for a game that is seen from above. In a terminal that reports no key releases, it
// has all four directions guessed alike. Two keys then make a diagonal, another key does not stop
// the hero, and Buttons.Inferred is the speed for Up and Down too.
func (h *Host) SetEightWay(on bool) { h.keys.EightWay = on }

// AllowDoze says that the game is waiting for the player, as in a menu, and lasts for one tick.
// Once the picture and the input have been still for a second, Run then saves power by running
// its ticks in bursts, about four a second, and drawing once a second. Input ends a doze at once.
func (h *Host) AllowDoze() { h.mayDoze = true }

// CaptureKeys makes Ctrl+C, Ctrl+Z, F9 and F10 ordinary key presses, as an editor needs, in
// place of quitting, suspending and saving pictures.
func (h *Host) CaptureKeys(on bool) { hatch.OfHost(h).KeysCaptured = on }

// KeepKeys says that this tick's keys were the game's alone, as while a menu or a text field of its
// own is open. Otherwise, under packages launch and play, Esc goes on to open the engine's menu once
// the tick is over, and M to change the colour mode.
func (h *Host) KeepKeys() { hatch.OfHost(&h.hostHatch).KeepsKeys = true }
