// Package ui has the panels, texts, menus, lists, text fields, gauges and message logs with which
// the engine draws its own screens. Each works with wide characters and in every colour mode, and
// none says anything by colour alone.
//
// A widget is a plain value, whose zero value works. In Game.Draw, its Draw puts it in an area of
// the scene's UI. In Game.Tick, its Handle takes one event of the keys or the mouse, and is given
// the same area. Draw changes nothing in a widget, so a skipped frame cannot upset a replay.
package ui

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Theme is the colours of a widget. Each that is None is the engine's own or, if Paper or Text is
// set, one that goes with those.
type Theme struct {
	Paper  grid.Color // the background
	Text   grid.Color
	Faint  grid.Color // text that matters less, such as a hint
	Border grid.Color
	Accent grid.Color // titles, the selection and the caret
}

// complete returns the theme with no colour left out.
func (t Theme) complete() Theme {
	if t.Paper != grid.None || t.Text != grid.None {
		t.Paper = t.Paper.Or(uikit.InkOn(t.Text))
		t.Text = t.Text.Or(uikit.InkOn(t.Paper))
		t.Faint = t.Faint.Or(t.Paper.Mix(t.Text, grid.One*7/10))
		t.Border = t.Border.Or(t.Faint)
		t.Accent = t.Accent.Or(t.Text)
	}
	return Theme{
		Paper:  t.Paper.Or(uikit.Paper),
		Text:   t.Text.Or(uikit.Text),
		Faint:  t.Faint.Or(uikit.Faint),
		Border: t.Border.Or(uikit.Border),
		Accent: t.Accent.Or(uikit.Accent),
	}
}

// dim returns the colour of what is out of use, in a complete theme.
func (t Theme) dim() grid.Color { return t.Paper.Mix(t.Faint, grid.One*2/3) }

// marker returns a blank cell with which to pick something out in a colour, in a complete theme.
// If the player could not tell that from the paper, it has one that they can.
func (t Theme) marker(s *halfcell.Scene, color grid.Color) grid.Cell {
	const leastGap = 80 // in luma, between text and its background
	marker := grid.Cell{Glyph: ' ', FG: t.Paper, BG: uikit.ContrastOf(s).Against(color, t.Paper)}
	gap := marker.FG.Luma() - marker.BG.Luma()
	if gap > -leastGap && gap < leastGap {
		marker.FG = uikit.InkOn(marker.BG)
	}
	return marker
}

// Centred returns an area of the given size in the middle of a view.
func Centred(size, view grid.Point) grid.Rect {
	return grid.Rect{Max: size}.Add(view.Sub(size).Div(2))
}

// under returns what is left of an area without its first rows.
func under(area grid.Rect, rows int) grid.Rect {
	area.Min.Y = min(area.Min.Y+rows, area.Max.Y)
	return area
}

// inkAt returns the colours for text that starts at the corner of an area: those of a panel that is
// there, or else the engine's text on no background.
func inkAt(s *halfcell.Scene, area grid.Rect) grid.Cell {
	cell := s.UI.At(area.Min.X, area.Min.Y)
	if cell.Glyph != ' ' {
		return grid.Cell{FG: uikit.Text, BG: cell.BG}
	}
	return grid.Cell{FG: cell.FG.Or(uikit.Text), BG: cell.BG}
}
