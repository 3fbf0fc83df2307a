package player

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui"
)

// menuScreen is one of the engine's menus, over the level or the title.
type menuScreen struct {
	ui.Menu
	game *Player
	// build sets the title and returns the items, for the settings as they are now.
	build    func(m *menuScreen) []ui.Item
	fade     grid.Fixed // of what is behind
	stays    bool       // Esc does not close it
	closed   bool
	inferred bool          // the terminal reports no key releases
	built    *i18n.Catalog // the language of the items, or nil if they have to be built again
}

const behindMenu = grid.One * 2 / 5

// refresh builds the items again if they may be out of date.
func (m *menuScreen) refresh() {
	if m.built != m.game.catalog {
		m.built = m.game.catalog
		m.SetItems(m.build(m))
	}
}

func (m *menuScreen) Tick(h *halfcell.Host, in input.State) error {
	h.AllowDoze()
	if inferred := in.Inferred != 0; inferred != m.inferred {
		m.inferred, m.built = inferred, nil
	}
	for _, e := range in.Events {
		m.refresh()
		if m.game.isModeKey(e) {
			m.game.nextMode(1)
		} else if m.Handle(e, h.Size()) && !m.stays {
			m.closed = true
		} else {
			m.game.shortcut(e)
		}
		m.built = nil
		if screens := m.game.screens; m.closed || len(screens) == 0 || screens[len(screens)-1] != m {
			break
		}
	}
	if m.closed {
		return halfcell.Quit
	}
	return nil
}

func (m *menuScreen) Draw(s *halfcell.Scene) {
	m.refresh()
	m.game.DrawPaused(s)
	s.Fade = max(s.Fade, m.fade)
	m.Menu.Draw(s.UI)
}

// closing returns what closes the menu and then does something.
func (m *menuScreen) closing(do func()) func() {
	return func() {
		m.closed = true
		do()
	}
}

func newPauseMenu(g *Player) *menuScreen {
	return &menuScreen{game: g, fade: behindMenu, build: func(m *menuScreen) []ui.Item {
		text := g.catalog.Text
		m.Title, m.Footer = text("menu.paused"), text("menu.keys")
		items := []ui.Item{
			{Label: text("menu.resume"), Value: "Esc", Do: m.closing(func() {})},
			{Label: text("menu.respawn"), Value: "Ctrl+R", Do: m.closing(func() { g.run.respawn = true })},
			{Label: text("menu.help"), Value: "F1", Do: func() { g.open(newHelp(g)) }},
			{},
		}
		items = append(append(items, g.settingItems(m.inferred)...), ui.Item{})
		for _, tool := range g.options.Tools {
			items = append(items, ui.Item{Label: text(tool.Title), Value: tool.Key.String(), Do: func() { g.openTool(tool) }})
		}
		return append(items,
			ui.Item{Label: text("menu.screenshot"), Value: "F9", Do: m.closing(g.host.SaveScreenshot)},
			ui.Item{Label: text("menu.gif"), Value: "F10", Do: m.closing(g.host.SaveGIF)},
			ui.Item{},
			ui.Item{Label: text("menu.title"), Do: g.showTitle},
			ui.Item{Label: text("menu.quit"), Value: "Ctrl+C", Do: func() { g.quit = true }},
		)
	}}
}

// showTitle ends the run, if there is one, and opens the title screen.
func (g *Player) showTitle() {
	g.endRun()
	if g.run != nil && !g.run.counts {
		g.loadSave() // the game may have started past the title
	}
	g.run, g.title = nil, g.newTitleViewpoint()
	g.screens = []halfcell.Game{&menuScreen{Menu: ui.Menu{Low: true}, game: g, stays: true, build: func(m *menuScreen) []ui.Item {
		text := g.catalog.Text
		// A level that is drawn for the title has the name in its art.
		if m.Low = g.title != nil; g.title == nil || g.title.world.LevelName() == g.pack.Game.Start() {
			m.Title = g.name()
		}
		return append(g.playItems(),
			ui.Item{Label: text("menu.settings"), Do: func() { g.open(newSettingsMenu(g)) }},
			ui.Item{Label: text("menu.help"), Do: func() { g.open(newHelp(g)) }},
			ui.Item{Label: text("menu.quit"), Do: func() { g.quit = true }},
		)
	}}}
}

func (g *Player) name() string {
	if g.catalog.Has("game.name") {
		return g.catalog.Text("game.name")
	}
	return g.pack.Name
}

func (g *Player) newTitleViewpoint() *viewpoint {
	if g.pack.TitleLevel == "" {
		return nil
	}
	w, err := sim.New(g.pack.Game, g.pack.TitleLevel, g.options.Seed)
	if err != nil {
		g.failure = err
		return nil
	}
	return &viewpoint{world: w, painter: paint.Painter{HideHero: true}, prefs: &g.prefs}
}

func newSettingsMenu(g *Player) *menuScreen {
	return &menuScreen{Menu: ui.Menu{Low: g.title != nil}, game: g, build: func(m *menuScreen) []ui.Item {
		m.Title, m.Footer = g.catalog.Text("menu.settings"), g.catalog.Text("menu.keys")
		return append(g.settingItems(m.inferred), ui.Item{Label: g.catalog.Text("menu.back"), Value: "Esc", Do: m.closing(func() {})})
	}}
}

// newEnding returns the screen that shows a game's last words.
func newEnding(g *Player, words string) *menuScreen {
	return &menuScreen{game: g, stays: true, fade: behindMenu, build: func(m *menuScreen) []ui.Item {
		m.Title = g.name()
		items := []ui.Item{{}}
		for _, line := range i18n.Wrap(words, menuWidth) {
			items = append(items, ui.Item{Label: line})
		}
		// A player who is still pressing jump must not skip the ending for good.
		return append(items, ui.Item{},
			ui.Item{Label: g.catalog.Text("menu.stay"), Do: m.closing(func() {})},
			ui.Item{Label: g.catalog.Text("menu.title"), Do: g.showTitle})
	}}
}
