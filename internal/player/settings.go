package player

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/palettes"
)

// preferences is the player's settings, and where they are kept.
type preferences struct {
	store.Settings
	home    store.Home
	problem error // the first failure to read or write them, which is told only once
}

func (p *preferences) load(home store.Home) {
	if p.home = home; home.IsSet() {
		p.Settings, p.problem = home.Settings()
	}
}

// remember applies a change to the settings and stores it. What a replay does is not stored.
func (g *Player) remember(change func(*store.Settings)) {
	p := &g.prefs
	change(&p.Settings)
	if !p.home.IsSet() || g.run != nil && g.run.replay != nil && len(g.screens) == 0 {
		return
	}
	if err := p.home.ChangeSettings(change); err != nil && p.problem == nil {
		p.problem = err
		g.notifyUnsaved(err)
	}
}

func (g *Player) notifyUnsaved(err error) {
	g.host.Notify(g.catalog.Format("play.settings_failed", "error", err.Error()))
}

func (g *Player) rememberKeysShown() { g.remember(func(s *store.Settings) { s.KeysShown = true }) }

// cycle returns the item step places after the one at index, going round.
func cycle[T any](items []T, index, step int) T {
	return items[(max(index, 0)+step+len(items))%len(items)]
}

// isModeKey reports whether e is M, unless the pack has given that key an action.
func (g *Player) isModeKey(e input.Event) bool {
	return e.Is('m', 0) && !e.Repeat &&
		!slices.ContainsFunc(g.bindings, func(b input.Binding) bool { return slices.Contains(b.Keys, 'm') })
}

func (g *Player) modeIndex() int { return slices.Index(g.modes, g.host.Mode()) }

func (g *Player) nextMode(step int) {
	mode := cycle(g.modes, g.modeIndex(), step)
	g.host.SetMode(mode)
	if len(g.screens) == 0 {
		g.run.notes.show(g.catalog.Text("menu.mode") + ": " + mode.Name())
	}
	if slices.Contains(palettes.Builtin(), mode) {
		g.remember(func(s *store.Settings) { s.Mode = mode.Name() })
	}
}

func (g *Player) nextLanguage(step int) {
	languages := g.catalog.Languages()
	language := cycle(languages, slices.IndexFunc(languages, func(l i18n.Language) bool { return l == g.catalog.Language() }), step)
	g.catalog = g.catalog.In(language.Tag)
	g.host.SetCatalog(g.catalog)
	g.remember(func(s *store.Settings) { s.Language = language.Tag })
}

func (g *Player) nextDisplay(step int) {
	displays := append([]halfcell.Display{halfcell.AutoDisplay}, g.host.Displays()...)
	display := cycle(displays, slices.Index(displays, g.host.Display()), step)
	g.host.SetDisplay(display)
	g.remember(func(s *store.Settings) { s.Display = display.String() })
}

func (g *Player) nextFont(step int) {
	font := cycle([]halfcell.Font{halfcell.NormalFont, halfcell.LEDFont}, int(g.host.Font()), step)
	g.host.SetFont(font)
	g.remember(func(s *store.Settings) { s.Font = font.String() })
}

func (g *Player) toggleLatch(int) {
	latch := !g.prefs.Latch
	g.host.SetLatch(latch)
	g.remember(func(s *store.Settings) { s.Latch = latch })
}

func (g *Player) toggleCalm(int) {
	calm := !g.prefs.Calm
	g.remember(func(s *store.Settings) { s.Calm = calm })
}

// settingItems returns the rows that change settings, for any menu.
func (g *Player) settingItems(inferred bool) []ui.Item {
	text := g.catalog.Text
	effects := text("menu.on")
	if g.prefs.Calm {
		effects = text("menu.off")
	}
	items := []ui.Item{
		{Label: text("menu.mode"), Value: g.host.Mode().Name(), Change: g.nextMode},
		{Label: text("menu.language"), Value: g.catalog.Language().Name, Change: g.nextLanguage},
		{Label: text("menu.display"), Value: text("menu.displays." + g.host.Display().String()), Change: g.nextDisplay},
		{Label: text("menu.font"), Value: text("menu.fonts." + g.host.Font().String()), Change: g.nextFont},
		{Label: text("menu.flicker"), Value: effects, Change: g.toggleCalm},
		{Label: text("keys.title"), Do: func() { g.open(newKeysMenu(g)) }},
	}
	if len(g.pack.Sounds) > 0 {
		items = append(items, ui.Item{Label: text("sound.title"), Do: g.openSoundMenu})
	}
	if inferred {
		running := text("menu.runs.held")
		if g.prefs.Latch {
			running = text("menu.runs.latched")
		}
		items = append(items, ui.Item{Label: text("menu.running"), Value: running, Change: g.toggleLatch})
	}
	return items
}
