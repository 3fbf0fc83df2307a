package player

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/debug/debugview"
	"github.com/halfcell/halfcell/internal/debug/probe"
	"github.com/halfcell/halfcell/internal/sim"
)

// This file puts a Player under the DUHASM debugger.

// debugging is a Player as the debugger sees it. It implements debugview.Target.
type debugging struct {
	player *Player
	view   *debugview.View
	before viewpoint // on a copy of the world as it was before the latest tick; that is nil until there is one
}

// debugger returns the debugger, and turns it on if it is off.
func (p *Player) debugger() *debugview.View {
	if p.debugging == nil {
		p.debugging = &debugging{player: p}
		p.debugging.view = debugview.New(p.debugging)
		p.watchRun()
	}
	return p.debugging.view
}

// Debug opens the debugger on an actor's behaviour, or on the program of the console that is open.
// It is for a Tool that Inspects.
func (p *Player) Debug(a *sim.Actor) {
	if p.run.console != nil {
		p.debugger().Interrupt(p.host, p.run.console)
	} else {
		p.debugger().Open(sim.PlaceOf(a), sim.OwnerOf(a))
	}
}

// IsSeekingStop reports whether a step of the debugger needs ticks to run.
func (p *Player) IsSeekingStop() bool { return p.debugging != nil && p.debugging.view.IsSeeking() }

// StopSeeking gives up such a step.
func (p *Player) StopSeeking() {
	if p.debugging != nil {
		p.debugging.view.StopSeeking()
	}
}

// isMidTick reports whether the debugger has stopped a tick half way.
func (p *Player) isMidTick() bool { return p.debugging != nil && p.debugging.view.Stopped() != nil }

// watcher returns the debugger, or nil if it is off.
func (p *Player) watcher() probe.Watcher {
	if p.debugging == nil {
		return nil
	}
	return p.debugging.view.Debugger
}

// watchRun connects the run's world and consoles to the debugger, or parts them from it if it is off.
func (p *Player) watchRun() {
	if p.run == nil {
		return
	}
	p.run.world.Watch(p.watcher())
	for _, session := range p.run.consoles {
		session.Watch(p.watcher())
	}
}

// tickDebugger is Tick while the debugger is on.
func (p *Player) tickDebugger(h *halfcell.Host, in input.State) error {
	view := p.debugging.view
	if view.HasKeys() {
		p.stale = in.Held
		if p.run != nil {
			p.run.mouse.follow(in.Events)
		}
	}
	err := view.Tick(h, in)
	p.dropDebuggerIfOff()
	return err
}

func (p *Player) dropDebuggerIfOff() {
	if p.debugging != nil && p.debugging.view.IsOff() {
		p.debugging = nil
		p.watchRun()
	}
}

// closeDebugger turns the debugger off, and finishes any tick that it has stopped.
func (p *Player) closeDebugger() error {
	if p.debugging == nil {
		return nil
	}
	err := p.debugging.view.Close()
	p.dropDebuggerIfOff()
	if err == halfcell.Quit {
		return nil
	}
	return err
}

// beforeRun turns the debugger off if a run that is about to start might count on the leaderboards.
func (d *debugging) beforeRun() {
	d.before.world = nil
	if d.player.ranking.ledger != nil {
		d.view.TurnOff()
	}
}

// beforeTick is called as each tick of a run starts.
func (d *debugging) beforeTick(r *run) {
	d.player.watchRun()
	if r.console != nil {
		return
	}
	if d.before.world == nil {
		d.before.world = new(sim.World)
	}
	d.before.world.CopyFrom(r.world)
	d.before.camera = r.camera
	d.before.follower = r.follower
	d.before.view = r.view
	d.before.lookUp = r.lookUp
	d.before.settings = r.settings
}

// wholeWorld returns the run's world, or what stands for it while that is in the middle of a tick. It may be nil.
func (p *Player) wholeWorld() *sim.World {
	if p.isMidTick() && (p.run == nil || p.run.console == nil) {
		return p.debugging.before.world
	}
	return p.World()
}

func (d *debugging) Tick(h *halfcell.Host, in input.State) error { return d.player.tick(h, in) }
func (d *debugging) Draw(s *halfcell.Scene)                      { d.player.draw(s) }
func (d *debugging) Catalog() *i18n.Catalog                      { return d.player.catalog }
func (d *debugging) NameOf(n int64) (string, bool)               { return d.player.pack.Compiled.NameOf(n) }

func (d *debugging) isAtConsole() bool { return d.player.run != nil && d.player.run.console != nil }

func (d *debugging) Code() []probe.Compiled {
	code := sim.CodeOf(d.player.pack.Compiled)
	if d.isAtConsole() {
		return append(code, d.player.run.console.Code()...)
	}
	return code
}

func (d *debugging) Source(file string) (name string, data []byte) {
	if d.isAtConsole() {
		data = d.player.run.console.Source(file)
	}
	if data != nil {
		return file, data
	}
	for key, f := range d.player.pack.Files {
		if f.Path == file {
			return key, f.Data
		}
	}
	return file, nil
}

func (d *debugging) DrawStopped(s *halfcell.Scene) {
	p := d.player
	switch {
	case d.isAtConsole():
		p.run.console.Draw(s.UI)
	case !p.isMidTick():
		p.DrawPaused(s)
	case d.before.world != nil:
		p.Prepare(&d.before.painter)
		d.before.draw(s)
	}
}
