package player

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// showTitle ends the run, if there is one, and opens the title screen.
func (p *Player) showTitle() {
	p.endRun()
	if p.run != nil && !p.run.savesProgress || p.guest != nil && !p.guest.storage.savesProgress {
		p.loadSave() // the game may have started past the title
	}
	p.run = nil
	p.guest = nil
	p.bind() // a guest may have had keys of its own
	p.title = p.newTitleViewpoint()
	p.screens = []halfcell.Game{newTitleMenu(p)}
}

// newTitleViewpoint starts the level that shows behind the title screen. It returns nil if the pack has none.
func (p *Player) newTitleViewpoint() *viewpoint {
	if p.pack.TitleLevel == "" {
		return nil
	}
	w, err := sim.New(p.pack.Compiled, p.pack.TitleLevel, p.seedFor(nil))
	if err != nil {
		p.failure = err
		return nil
	}
	return &viewpoint{world: w, isTitle: true, painter: paint.Painter{HideHero: true}, settings: &p.settings}
}

func newTitleMenu(p *Player) *menuScreen {
	m := &menuScreen{player: p, stays: true}
	uikit.PlacingOf(m).Low = true
	m.build = func() []ui.Item {
		text := p.catalog.Text
		uikit.PlacingOf(m).Low = p.title != nil
		// A level that is drawn for the title has the name in its art.
		if p.title == nil || p.title.world.LevelName() == p.pack.Compiled.Start() {
			m.Title = p.gameName()
		}
		items := slices.Concat(p.startItems(), p.dailyItems(), p.boardItems(), p.otherGameItems())
		return append(items,
			ui.Item{Label: text("menu.settings"), Do: func() { p.open(newSettingsMenu(p)) }},
			ui.Item{Label: text("menu.help"), Do: p.openHelp},
			ui.Item{Label: text("menu.quit"), Do: func() { p.quit = true }},
		)
	}
	return m
}

// gameName returns the pack's name, in the player's language if the pack has it in that.
func (p *Player) gameName() string {
	name, _ := p.pack.Describe(p.catalog.Language().Tag)
	return name
}

// startItems returns the title screen's ways to start.
func (p *Player) startItems() []ui.Item {
	text := p.catalog.Text
	if p.saves.progress == nil || p.pack.NoContinue && !p.saves.isRefused {
		return []ui.Item{{Label: text("menu.play"), Do: func() { p.startSavedRun(p.saves.progress) }}}
	}
	return []ui.Item{
		{Label: text("save.continue"), Do: func() { p.startSavedRun(p.saves.progress) }},
		{Label: text("save.new"), Do: func() { p.open(newRestartMenu(p, boards.Day{})) }},
	}
}

// startSavedRun starts a run whose progress is saved: from a save, or from the beginning if that is nil.
func (p *Player) startSavedRun(save []byte) { p.startRunOfDay(save, boards.Day{}) }

// startRunOfDay is startSavedRun with the seed of a day, unless that is the zero Day.
func (p *Player) startRunOfDay(save []byte, day boards.Day) {
	start := func() { p.startSaving(save, day) }
	p.askIfUnchecked(save, func() { p.askAboutMod(save, start) })
}

func (p *Player) startSaving(save []byte, day boards.Day) {
	p.ranking.day = day
	p.failure = p.startRun("", save)
	p.ranking.day = boards.Day{}
	switch {
	case p.failure != nil:
		return
	case p.guest != nil:
		p.guest.storage.savesProgress = true
	default:
		p.run.savesProgress = true
		p.run.exact.isDue = save == nil
	}
	p.startRanking(save, day)
}

// startAgain ends the run and starts a new game. It asks first if that would replace a save.
func (p *Player) startAgain() {
	p.showTitle()
	if p.saves.progress != nil {
		p.open(newRestartMenu(p, boards.Day{}))
		return
	}
	p.startSavedRun(nil)
}

// newRestartMenu asks before a new game takes the place of the saved one.
func newRestartMenu(p *Player, day boards.Day) *menuScreen {
	restart := func() {
		p.keepPreviousSave()
		p.startRunOfDay(nil, day)
	}
	m := &menuScreen{player: p}
	uikit.PlacingOf(m).Low = p.title != nil
	m.build = func() []ui.Item {
		m.Title = p.catalog.Text("save.new")
		return []ui.Item{
			{Label: p.catalog.Text("menu.back"), Do: m.close},
			{Label: p.catalog.Text("save.replace"), Do: restart},
		}
	}
	return m
}
