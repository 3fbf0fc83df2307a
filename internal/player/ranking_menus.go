package player

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/player/boardview"
	"github.com/halfcell/halfcell/ui"
)

// This file has the leaderboards' rows in the engine's menus, and the questions that guard a run.

// boardItems returns the way to the leaderboards, if there are any.
func (p *Player) boardItems() []ui.Item {
	if p.ranking.ledger == nil {
		return nil
	}
	return []ui.Item{{Label: p.catalog.Text("boards.title"), Do: p.openBoards}}
}

func (p *Player) openBoards() {
	p.enterWaitingScores()
	p.open(boardview.New(boardview.Config{
		Ledger:     p.ranking.ledger,
		IsInRun:    p.ranking.isFollowed,
		Catalog:    p.ranking.ledger.Pack.Catalog.In(p.catalog.Language().Tag),
		DrawBehind: func(s *halfcell.Scene) { p.DrawPaused(s) },
		Play:       p.newPlayback,
	}))
}

// dailyItems returns the title screen's way to start with the seed of the day, if a board is for that.
func (p *Player) dailyItems() []ui.Item {
	isDaily := func(board *compiled.Board) bool { return board.IsDaily }
	if p.ranking.ledger == nil || !slices.ContainsFunc(p.ranking.ledger.Boards(), isDaily) {
		return nil
	}
	return []ui.Item{{Label: p.catalog.Text("boards.daily"), Do: p.startDaily}}
}

func (p *Player) startDaily() {
	day, err := p.ranking.ledger.Keeper.Today(p.pack.ID)
	switch {
	case err != nil:
		p.host.Notify(p.catalog.Text("boards.unreachable"))
	case p.saves.progress == nil || p.pack.NoContinue:
		p.startRunOfDay(p.saves.progress, day)
	default:
		p.open(newRestartMenu(p, day))
	}
}

// endingItems returns what a game's ending says of the boards.
func (p *Player) endingItems() []ui.Item {
	k := &p.ranking
	if !k.isFollowed {
		return nil
	}
	var items []ui.Item
	for _, outcome := range k.outcomes {
		items = append(items, textItems(outcome.Text(p.catalog))...)
	}
	if k.ledger.Off() != boards.Finished {
		items = textItems(p.catalog.Text(k.ledger.Off().Key()))
	}
	if items == nil {
		return nil
	}
	return slices.Insert(items, 0, gap())
}

// textItems returns a row for each line of a text.
func textItems(text string) (items []ui.Item) {
	for _, line := range i18n.Wrap(text, menuWidth) {
		items = append(items, ui.Item{Label: line})
	}
	return items
}

// ask opens a menu that says the string with a key, and then has some choices. Each closes it.
func (p *Player) ask(key string, choices ...ui.Item) {
	m := &menuScreen{player: p, fade: behindMenu}
	m.build = func() []ui.Item {
		m.setTitle("boards.title")
		items := append(textItems(p.catalog.Text(key)), gap())
		for _, choice := range choices {
			items = append(items, ui.Item{Label: choice.Label, Do: m.closeThen(choice.Do)})
		}
		return items
	}
	p.open(m)
}

// askBeforeInspecting opens a tool that shows the inside of the game, if the player gives up the boards for it.
func (p *Player) askBeforeInspecting(tool Tool) {
	inspect := func() {
		p.spoil(boards.Inspected)
		p.openTool(tool)
	}
	p.ask("boards.ask.inspect",
		ui.Item{Label: p.catalog.Text("menu.back"), Do: func() {}},
		ui.Item{Label: p.catalog.Text("boards.ask.open"), Do: inspect},
	)
}

// askIfUnchecked calls start, having asked first if the boards cannot say whether a save's run counts.
func (p *Player) askIfUnchecked(save []byte, start func()) {
	ledger := p.ranking.ledger
	if ledger == nil || p.isNewRun(save) || ledger.Check(save) != boards.Unreachable {
		start()
		return
	}
	p.ask("boards.ask.unchecked",
		ui.Item{Label: p.catalog.Text("menu.back"), Do: func() {}},
		ui.Item{Label: p.catalog.Text("save.continue"), Do: start},
	)
}

// askAboutMod calls start, having asked whether to leave the player's mod off if only that would keep
// the run from counting. The run is to go on from a save, unless that is nil.
func (p *Player) askAboutMod(save []byte, start func()) {
	k := &p.ranking
	if k.ledger == nil {
		start()
		return
	}
	modded := p.pack
	if k.setAside != nil {
		modded = k.setAside
	}
	startIn := func(build, setAside *pack.Pack) {
		k.setAside = setAside
		if build != p.pack {
			p.setPack(build)
		}
		start()
	}
	if !k.isModded(modded) || k.ledger.IsGuest || !p.isNewRun(save) && k.ledger.Check(save) != "" {
		startIn(modded, nil)
		return
	}
	p.ask("boards.ask.mod",
		ui.Item{Label: p.catalog.Text("boards.ask.without_mod"), Do: func() { startIn(k.ledger.Pack, modded) }},
		ui.Item{Label: p.catalog.Text("boards.ask.with_mod"), Do: func() { startIn(modded, nil) }},
	)
}

// playedBuild returns the build to play, given the latest that has the player's mod. An edit brings
// back a mod that was left off.
func (k *ranking) playedBuild(latest *pack.Pack) *pack.Pack {
	if k.setAside != nil && latest == k.setAside {
		return k.ledger.Pack
	}
	k.setAside = nil
	return latest
}
