package halfcell

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// Headless runs a game with no terminal and no clock, a tick at a time, for tests.
// It shows exactly what Run would.
type Headless struct {
	game     Game
	host     *Host
	size     grid.Point
	buttons  input.Buttons
	composer composer
}

// NewHeadless returns a runner whose screen has the given size in cells.
func NewHeadless(game Game, size grid.Point, options Options) *Headless {
	h := &Headless{game: game, host: newHost(options)}
	h.Resize(size)
	return h
}

// Resize changes the size of the screen.
func (h *Headless) Resize(size grid.Point) {
	h.size = size
	h.host.view = h.host.options.viewIn(size).Size()
}

// Host returns the host that the game is given.
func (h *Headless) Host() *Host { return h.host }

// Step runs one tick, and returns the game's error, which may be Quit.
func (h *Headless) Step(in input.State) error {
	h.buttons = in.Buttons
	h.host.beginTick()
	return h.game.Tick(h.host, in)
}

// Hold runs the given number of ticks with exactly these actions held.
func (h *Headless) Hold(ticks int, actions ...input.Action) error {
	for range ticks {
		buttons := h.buttons.Next(input.SetOf(actions...))
		err := h.Step(input.State{Buttons: buttons})
		if err != nil {
			return err
		}
	}
	return nil
}

// Send runs a tick for each event, with no action held. Under package play, a key also taps its action.
func (h *Headless) Send(events ...input.Event) error {
	for i := range events {
		err := h.Step(input.State{Buttons: h.buttons.Next(0), Events: events[i : i+1]})
		if err != nil {
			return err
		}
	}
	return nil
}

// Screen draws the game and returns the text display, after the colour mode.
// The grid is valid until the next call.
func (h *Headless) Screen() grid.Grid {
	h.composer.draw(h.game, h.host)
	return h.composer.text(h.size, h.host.options.viewIn(h.size), h.host.options.Mode)
}

// picture draws the game and returns the pixel displays' frame, valid until the next call.
func (h *Headless) picture(style raster.Style) *picture.Picture {
	h.composer.draw(h.game, h.host)
	return h.composer.pixels(h.host.options.Mode, style)
}
