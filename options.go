package halfcell

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/palettes"
)

// Options says how a game is shown. The zero value is a good default.
type Options struct {
	Mode   palettes.Mode
	Font   Font
	Colors Colors
	// Exact makes the text display send every change of colour. Otherwise it may leave a
	// colour on the screen that is within 3/255 a channel of the wanted one.
	Exact bool
	// MaxView is the most cells that the game shows; a larger terminal centres the view.
	// Zero is no limit.
	MaxView grid.Point
}

// Font is how a pixel display draws glyphs.
type Font uint8

// The fonts.
const (
	NormalFont Font = iota
	LEDFont         // every pixel of a glyph is a separate dot
)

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

// viewIn returns the cells that the game takes on a screen of the given size.
func (o *Options) viewIn(screen grid.Point) grid.Rect {
	view := screen
	if o.MaxView.X > 0 {
		view.X = min(view.X, o.MaxView.X)
	}
	if o.MaxView.Y > 0 {
		view.Y = min(view.Y, o.MaxView.Y)
	}
	return grid.Rect{Max: view}.Add(screen.Sub(view).Div(2))
}
