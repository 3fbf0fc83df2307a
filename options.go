package halfcell

import (
	"io"
	"log/slog"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/palettes"
)

// Options says how a game is shown. The zero value is a good default.
type Options struct {
	Mode    palettes.Mode
	Display Display
	Font    Font
	Colors  Colors
	// Exact makes the text display send every change of colour. Otherwise it may leave a
	// colour on the screen that is within 3/255 a channel of the wanted one, or up to 30/255
	// while a slow link is behind.
	Exact bool
	// MaxView is the most cells that the game shows; a larger terminal centres the view.
	// Zero is no limit.
	MaxView grid.Point
	// MinView is the fewest cells that the game needs; in a smaller terminal Run pauses it.
	// A pixel display takes the largest scale at which they fit. Zero is 80x24, or MaxView
	// if that is less.
	MinView grid.Point
	// FPS is the most frames that Run draws in a second. Zero is 60, one for every tick.
	FPS int
	// Mute keeps the sound device shut. It also stays shut over SSH, and with a Terminal.
	Mute bool
	// Catalog has the engine's notices in the player's language. Nil is English.
	Catalog *i18n.Catalog
	// Log is told what the terminal can do and which display is in use, and gets the records of
	// Host.Log. It may be nil.
	Log *slog.Logger
	// PictureDir is where screenshots and GIFs are saved. Empty is the working folder or, with
	// a Terminal, turns them off.
	PictureDir string
	// Terminal is where Run plays. Nil is the process's own terminal.
	Terminal Terminal
}

// Terminal is a terminal of the caller's own, such as the far end of an SSH session. It must
// be in raw mode, and is taken to be an xterm until it answers otherwise. Run may leave a Read
// pending when it returns, unless the Terminal has a SetReadDeadline method like net.Conn's.
type Terminal interface {
	io.ReadWriter
	// Size is called on every tick, so it should be quick.
	Size() (columns, rows int)
}

// Display is how frames get to the screen.
type Display uint8

// The displays. Those with pixels move layers and sprites by less than a cell.
const (
	AutoDisplay   Display = iota // the best that the terminal has and can keep up with
	TextDisplay                  // the terminal's own characters
	KittyDisplay                 // pixels, in the kitty graphics protocol
	SixelDisplay                 // pixels, as sixel images
	CanvasDisplay                // pixels, in a web page
)

// displayNames holds the name of each display, by which the back ends know it too.
var displayNames = [...]backend.Display{
	AutoDisplay:   backend.Auto,
	TextDisplay:   backend.Text,
	KittyDisplay:  "kitty",
	SixelDisplay:  "sixel",
	CanvasDisplay: "canvas",
}

// String returns "auto", "text", "kitty", "sixel" or "canvas".
func (d Display) String() string { return string(displayNames[min(int(d), len(displayNames)-1)]) }

// name returns the back ends' name for d. A number that is no display gets one that none of them has.
func (d Display) name() backend.Display {
	if int(d) >= len(displayNames) {
		return "unknown"
	}
	return displayNames[d]
}

// displayNamed returns the display that a back end has named.
func displayNamed(name backend.Display) Display {
	index := slices.Index(displayNames[:], name)
	if index < 0 {
		panic("halfcell: displayNames lacks the back end's display " + string(name))
	}
	return Display(index)
}

// Font is how a pixel display draws glyphs.
type Font uint8

// The fonts.
const (
	NormalFont Font = iota
	LEDFont         // every pixel of a glyph is a separate dot
)

// String returns "normal" or "led".
func (f Font) String() string {
	if f == LEDFont {
		return "led"
	}
	return "normal"
}

// raster returns the rasteriser's name for f.
func (f Font) raster() raster.Font {
	if f == LEDFont {
		return raster.LED
	}
	return raster.Normal
}

// Colors is the range of colours that the text display sends.
type Colors uint8

// The ranges of colours.
const (
	AutoColors Colors = iota // what the terminal says that it has; TrueColor in a file
	TrueColor
	Colors256
	Colors16
	NoColors
)

// limits returns the sizes of view that the game can use.
func (o *Options) limits() backend.Limits {
	limits := backend.Limits{Min: o.MinView, Max: o.MaxView}
	if limits.Min == (grid.Point{}) {
		limits.Min = limits.Clamp(grid.Pt(80, 24))
	}
	return limits
}

// viewIn returns the cells that the game takes on a screen of the given size.
func (o *Options) viewIn(screen grid.Point) grid.Rect {
	view := o.limits().Clamp(screen)
	return grid.Rect{Max: view}.Add(screen.Sub(view).Div(2))
}

// depth returns the name that a file's encoder has for c.
func (c Colors) depth() ansi.Depth {
	switch c {
	case Colors256:
		return ansi.Colors256
	case Colors16:
		return ansi.Colors16
	case NoColors:
		return ansi.NoColor
	}
	return ansi.TrueColor
}
