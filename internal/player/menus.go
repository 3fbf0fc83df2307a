package player

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/ui"
)

// menuScreen is one of the engine's menus, over the level or the title.
type menuScreen struct {
	ui.Menu
	player *Player
	// build sets the title and returns the items, for the settings as they are when it is called.
	build    func() []ui.Item
	builtFor *i18n.Catalog // the language of the items, or nil if they have to be built again

	fade       grid.Fixed // of what is behind
	stays      bool       // Esc does not close it
	closed     bool
	deafTicks  int  // for which it takes no keys yet, so that a player who is still pressing them reads it
	noReleases bool // the terminal does not report when a key is let go
}

// behindMenu is the fade of the level behind a menu.
const behindMenu = grid.One * 2 / 5

// refresh builds the items again if they may be out of date.
func (m *menuScreen) refresh() {
	if m.builtFor != m.player.catalog {
		m.builtFor = m.player.catalog
		m.Stays, m.Required = true, true // the screen closes itself
		m.Items = m.build()
	}
}

// invalidate has the items built again before they are next used.
func (m *menuScreen) invalidate() { m.builtFor = nil }

func (m *menuScreen) Tick(h *halfcell.Host, in input.State) error {
	h.AllowDoze()
	if m.deafTicks > 0 {
		m.deafTicks--
		return nil
	}
	noReleases := in.Inferred != 0
	if noReleases != m.noReleases {
		m.noReleases = noReleases
		m.invalidate()
	}
	for _, e := range in.Events {
		m.refresh()
		m.handle(e, h.Size())
		m.invalidate()
		if m.closed || m.player.topScreen() != m {
			break
		}
	}
	if m.closed {
		return halfcell.Quit
	}
	return nil
}

func (m *menuScreen) handle(e input.Event, view grid.Point) {
	if m.player.isModeKey(e) {
		m.player.nextMode(1)
		return
	}
	m.Handle(e, view)
	dismissed := e.Is(input.KeyEsc, 0) && !e.Repeat
	if dismissed && !m.stays {
		m.close()
		return
	}
	m.player.shortcut(e)
}

func (m *menuScreen) Draw(s *halfcell.Scene) {
	m.refresh()
	m.player.DrawPaused(s)
	s.Fade = max(s.Fade, m.fade)
	m.Menu.Draw(s)
}

func (m *menuScreen) close() { m.closed = true }

// closeThen returns a function that closes the menu and then calls do.
func (m *menuScreen) closeThen(do func()) func() {
	return func() {
		m.close()
		do()
	}
}

// setTitle gives the menu the title with a catalogue key, and the line that lists a menu's keys.
func (m *menuScreen) setTitle(key string) {
	m.Title = m.player.catalog.Text(key)
	m.Footer = m.player.catalog.Text("menu.keys")
}

// backItem returns the row that closes the menu.
func (m *menuScreen) backItem() ui.Item {
	return ui.Item{Label: m.player.catalog.Text("menu.back"), Value: "Esc", Do: m.close}
}

// gap returns an empty row.
func gap() ui.Item { return ui.Item{} }

func newPauseMenu(p *Player) *menuScreen {
	m := &menuScreen{player: p, fade: behindMenu}
	m.build = func() []ui.Item {
		text := p.catalog.Text
		m.setTitle("menu.paused")
		items := []ui.Item{{Label: text("menu.resume"), Value: "Esc", Do: m.close}}
		if p.hasCheckpoints() {
			respawn := m.closeThen(func() { p.run.wantsRespawn = true })
			items = append(items, ui.Item{Label: text("menu.respawn"), Value: "Ctrl+R", Do: respawn})
		}
		items = append(items, p.boardItems()...)
		items = append(items, ui.Item{Label: text("menu.help"), Value: "F1", Do: p.openHelp}, gap())
		items = append(items, p.settingItems(m.noReleases)...)
		items = append(items, gap())
		for _, tool := range p.options.Tools {
			open := func() { p.openTool(tool) }
			items = append(items, ui.Item{Label: text(tool.Title), Value: p.keyLabelOf(tool), Do: open})
		}
		if !p.options.IsRemote {
			items = append(items,
				ui.Item{Label: text("menu.screenshot"), Value: "F9", Do: m.closeThen(p.host.SaveScreenshot)},
				ui.Item{Label: text("menu.gif"), Value: "F10", Do: m.closeThen(p.host.SaveGIF)},
			)
		}
		items = append(items, gap())
		if !p.pack.SkipTitle {
			items = append(items, ui.Item{Label: text("menu.title"), Do: p.showTitle})
		}
		return append(items, ui.Item{Label: text("menu.quit"), Value: "Ctrl+C", Do: func() { p.quit = true }})
	}
	return m
}

// newEnding returns the screen that shows a game's last words.
func newEnding(p *Player, words string) *menuScreen {
	m := &menuScreen{player: p, stays: true, fade: behindMenu}
	if p.savesExactly() { // the game is over for good, so there is no staying
		m.deafTicks = grid.TickRate
	}
	m.build = func() []ui.Item {
		m.Title = p.gameName()
		title := ui.Item{Label: p.catalog.Text("menu.title"), Do: p.showTitle}
		// Staying comes first, so that a player who is still pressing jump does not leave the game.
		choices := []ui.Item{gap(), {Label: p.catalog.Text("menu.stay"), Do: m.close}, title}
		if p.savesExactly() {
			choices = []ui.Item{gap(), title, {Label: p.catalog.Text("save.new"), Do: p.startAgain}}
		}
		return slices.Concat([]ui.Item{gap()}, textItems(words), p.endingItems(), choices, p.boardItems())
	}
	return m
}
