package player

import (
	"github.com/halfcell/halfcell/internal/player/ghosts"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/ui"
)

// This file shows the hero to the others on a server, and theirs to the player.

// hasCompany reports whether the game can have ghosts. One that is written in Go has no hero to show.
func (p *Player) hasCompany() bool {
	return p.options.Company != nil && !p.hostsGuests() && !p.pack.IsOnlyAProgram()
}

// showHero tells the company where the hero is, on each tick of a run that the player is playing.
func (p *Player) showHero() {
	if p.run == nil || !p.hasCompany() || p.isReplaying() {
		return
	}
	w := p.run.world
	f := w.Figure(w.Hero())
	pose := ghosts.Pose{At: w.Hero().Pos, Ticks: f.Ticks, Mirror: f.Look.Mirror}
	if f.Pose.Anim != nil {
		pose.Anim = f.Pose.Anim.Name
	}
	p.options.Company.Show(ghosts.Place{Level: w.LevelName(), Ground: w.Ground()}, pose)
	p.run.troupe.Tick()
}

// ghostsInView returns the ghosts to draw. There are none behind a console, so that its picture can be still.
func (r *run) ghostsInView() []ghosts.Ghost {
	p := r.player
	if !p.hasCompany() || p.settings.NoGhosts || r.console != nil {
		return nil
	}
	shown := r.troupe.Follow(p.options.Company)
	for i := range shown {
		if shown[i].Name == "" {
			shown[i].Name = p.catalog.Text("menu.ghost_guest")
		}
	}
	return shown
}

// ghostItems returns the row of the settings that turns ghosts off, where there can be any.
func (p *Player) ghostItems() []ui.Item {
	if !p.hasCompany() {
		return nil
	}
	wereOff := p.settings.NoGhosts
	value := "menu.on"
	if wereOff {
		value = "menu.off"
	}
	toggle := func(int) { p.remember(func(s *store.Settings) { s.NoGhosts = !wereOff }) }
	return []ui.Item{{Label: p.catalog.Text("menu.ghosts"), Value: p.catalog.Text(value), Change: toggle}}
}
