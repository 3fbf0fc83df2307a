// Package lobby has the screens that a server shows before a game: one that asks a new player for a
// name, and one that lists the games. Each is a halfcell.Game that quits once it has its answer.
package lobby

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Game is a game that can be chosen.
type Game struct {
	Name, About string
	Players     int // that are in it now
}

// Lobby lists the games.
type Lobby struct {
	greeting string
	menu     ui.Menu
	chosen   int
}

// New returns a lobby with one of its games selected. The greeting stands above them.
func New(catalog *i18n.Catalog, greeting string, games []Game, selected int) *Lobby {
	l := &Lobby{greeting: greeting, chosen: -1}
	l.menu = ui.Menu{Title: catalog.Text("lobby.title"), Footer: catalog.Text("lobby.keys")}
	for index, game := range games {
		item := ui.Item{Label: game.Name, Detail: game.About, Do: func() { l.chosen = index }}
		if game.Players > 0 {
			item.Value = catalog.Plural("lobby.players", game.Players)
		}
		l.menu.Items = append(l.menu.Items, item)
	}
	l.menu.Items = append(l.menu.Items, ui.Item{}, ui.Item{Label: catalog.Text("menu.quit"), Do: func() {}})
	l.menu.Required = true
	l.menu.Select(selected)
	return l
}

// Chosen returns the index of the game that was chosen, or false if the player has left.
func (l *Lobby) Chosen() (int, bool) { return l.chosen, l.chosen >= 0 }

// Tick implements halfcell.Game.
func (l *Lobby) Tick(h *halfcell.Host, in input.State) error {
	h.AllowDoze()
	if len(in.Events) == 0 {
		return nil
	}
	_, uikit.PlacingOf(&l.menu).Area = divide(h.Size(), l.greeting)
	l.menu.Tick(h, in)
	if !l.menu.IsOpen() {
		return halfcell.Quit
	}
	return nil
}

// Draw implements halfcell.Game.
func (l *Lobby) Draw(s *halfcell.Scene) {
	menu := l.menu
	uikit.PlacingOf(&menu).Area = drawHeading(s, l.greeting)
	menu.Draw(s)
}

// columnWidth is the most cells that text and panels take across.
const columnWidth = 64

// divide returns the part of a view for the sign and a text under it, and the part that is left.
func divide(view grid.Point, text string) (heading, rest grid.Rect) {
	const height, gap = 24, 1
	column := ui.Centred(grid.Pt(min(columnWidth, view.X), min(height, view.Y)), view)
	heading, rest = column, column
	heading.Max.Y = column.Min.Y + gap + len(sign) + gap + len(i18n.Wrap(text, column.Size().X))
	rest.Min.Y = heading.Max.Y
	return heading, rest
}
