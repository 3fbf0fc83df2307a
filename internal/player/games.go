package player

import (
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/ui"
)

// OtherGame is a game that the title menu leads to.
type OtherGame struct {
	Name string                     // what NextGame calls it
	Load func() (*pack.Pack, error) // called only when the player asks for the list
}

// NextGame returns the name of the other game that the player has left this one for, or "".
func (p *Player) NextGame() string { return p.nextGame }

// otherGameItems returns the title menu's way to the other games, if there are any.
func (p *Player) otherGameItems() []ui.Item {
	if len(p.options.OtherGames) == 0 {
		return nil
	}
	return []ui.Item{{Label: p.catalog.Text("menu.games"), Do: func() { p.open(newGamesMenu(p)) }}}
}

func newGamesMenu(p *Player) *menuScreen {
	var items []ui.Item
	for _, other := range p.options.OtherGames {
		items = append(items, p.gameItems(other)...)
		items = append(items, gap())
	}
	m := &menuScreen{player: p, fade: behindMenu}
	items = append(items, m.backItem())
	m.build = func() []ui.Item {
		m.setTitle("menu.games")
		return items
	}
	return m
}

// gameItems returns a row that starts a game, and then rows that say what it is about.
func (p *Player) gameItems(other OtherGame) []ui.Item {
	loaded, err := other.Load()
	if err != nil {
		return []ui.Item{{Label: other.Name}, {Label: firstLine(p.explain(err))}}
	}
	name, about := loaded.Describe(p.catalog.Language().Tag)
	start := func() {
		p.nextGame = other.Name
		p.quit = true
	}
	items := []ui.Item{{Label: name, Do: start}}
	if about == "" {
		return items
	}
	for _, line := range i18n.Wrap(about, menuWidth) {
		items = append(items, ui.Item{Label: line})
	}
	return items
}

func firstLine(text string) string { return i18n.Wrap(text, menuWidth)[0] }
