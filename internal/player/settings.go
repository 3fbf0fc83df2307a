package player

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/ui"
)

// settings is what the player has chosen in the menus.
type settings struct {
	store.Settings
	problem error // the first failure to read or write them, which is told only once
}

func (p *Player) loadSettings() {
	if p.home.IsSet() {
		p.settings.Settings, p.settings.problem = p.home.Settings()
	}
}

// remember applies a change to the settings and stores it. What a replay does is not stored.
func (p *Player) remember(change func(*store.Settings)) {
	change(&p.settings.Settings)
	isByReplay := p.isReplaying() && len(p.screens) == 0
	if !p.home.IsSet() || isByReplay {
		return
	}
	err := p.home.ChangeSettings(change)
	if err != nil && p.settings.problem == nil {
		p.settings.problem = err
		p.notifySettingsProblem()
	}
}

func (p *Player) notifySettingsProblem() {
	p.host.Notify(p.catalog.Format("play.settings_failed", "error", p.settings.problem.Error()))
}

// cycle returns the item step places after the one at index, going round. An index of -1 counts as 0.
func cycle[T any](items []T, index, step int) T {
	return items[(max(index, 0)+step+len(items))%len(items)]
}

// modeKey goes to the next colour mode.
const modeKey = 'm'

// isModeKey reports whether e is the modeKey, unless the pack has given that key an action.
func (p *Player) isModeKey(e input.Event) bool {
	if !e.Is(modeKey, 0) || e.Repeat {
		return false
	}
	isPressed := func(key input.Key) bool { return e.Is(key, 0) }
	isBound := func(b input.Binding) bool { return slices.ContainsFunc(b.Keys, isPressed) }
	return !slices.ContainsFunc(p.bindings, isBound)
}

func (p *Player) modeIndex() int { return slices.Index(p.modes, p.host.Mode()) }

func (p *Player) nextMode(step int) {
	mode := cycle(p.modes, p.modeIndex(), step)
	p.host.SetMode(mode)
	if len(p.screens) == 0 && !p.isRendering() {
		p.playing().showNote(p.catalog.Text("menu.mode") + ": " + mode.Name())
	}
	if slices.Contains(palettes.Builtin(), mode) {
		p.remember(func(s *store.Settings) { s.Mode = mode.Name() })
	}
}

func (p *Player) nextLanguage(step int) {
	languages := p.catalog.Languages()
	language := cycle(languages, slices.Index(languages, p.catalog.Language()), step)
	p.setLanguage(language.Tag)
	p.remember(func(s *store.Settings) { s.Language = language.Tag })
}

func (p *Player) setLanguage(tag string) {
	p.catalog = p.catalog.In(tag)
	p.host.SetCatalog(p.catalog)
}

func (p *Player) nextDisplay(step int) {
	displays := append([]halfcell.Display{halfcell.AutoDisplay}, p.host.Displays()...)
	display := cycle(displays, slices.Index(displays, p.host.Display()), step)
	p.host.SetDisplay(display)
	p.remember(func(s *store.Settings) { s.Display = display.String() })
}

func (p *Player) nextFont(step int) {
	fonts := []halfcell.Font{halfcell.NormalFont, halfcell.LEDFont}
	font := cycle(fonts, int(p.host.Font()), step)
	p.host.SetFont(font)
	p.remember(func(s *store.Settings) { s.Font = font.String() })
}

func (p *Player) toggleLatch(int) {
	latch := !p.settings.Latch
	p.host.SetLatch(latch)
	p.remember(func(s *store.Settings) { s.Latch = latch })
}

func (p *Player) toggleCalm(int) {
	calm := !p.settings.Calm
	p.remember(func(s *store.Settings) { s.Calm = calm })
}

// settingItems returns the rows that change settings, for any menu. A terminal that reports no
// key releases has one more.
func (p *Player) settingItems(noReleases bool) []ui.Item {
	text := p.catalog.Text
	flicker := text("menu.on")
	if p.settings.Calm {
		flicker = text("menu.off")
	}
	items := []ui.Item{
		{Label: text("menu.mode"), Value: p.host.Mode().Name(), Change: p.nextMode},
		{Label: text("menu.language"), Value: p.catalog.Language().Name, Change: p.nextLanguage},
		{Label: text("menu.display"), Value: text("menu.displays." + p.host.Display().String()), Change: p.nextDisplay},
		{Label: text("menu.font"), Value: text("menu.fonts." + p.host.Font().String()), Change: p.nextFont},
		{Label: text("menu.flicker"), Value: flicker, Change: p.toggleCalm},
	}
	items = append(items, p.ghostItems()...)
	if p.isInPage() { // which has only one display
		items = slices.DeleteFunc(items, func(item ui.Item) bool { return item.Label == text("menu.display") })
	}
	hasActions := !p.pack.IsOnlyAProgram()
	if hasActions {
		items = append(items, ui.Item{Label: text("keys.title"), Do: func() { p.open(newKeysMenu(p)) }})
	}
	if len(p.pack.Sounds) > 0 {
		items = append(items, ui.Item{Label: text("sound.title"), Do: p.openSoundMenu})
	}
	if noReleases && hasActions && !p.heroSteps() && !p.pack.TapsOnly {
		running := text("menu.runs.held")
		if p.settings.Latch {
			running = text("menu.runs.latched")
		}
		items = append(items, ui.Item{Label: text("menu.running"), Value: running, Change: p.toggleLatch})
	}
	return items
}

// newSettingsMenu returns the title screen's menu of settings.
func newSettingsMenu(p *Player) *menuScreen {
	m := &menuScreen{player: p}
	uikit.PlacingOf(m).Low = p.title != nil
	m.build = func() []ui.Item {
		m.setTitle("menu.settings")
		return append(p.settingItems(m.noReleases), m.backItem())
	}
	return m
}
