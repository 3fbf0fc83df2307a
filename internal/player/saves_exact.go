package player

import (
	"errors"
	"io/fs"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
)

// This file says when a game whose rules have "saves exact" is saved, and what of it.

// exactSaves is what a run knows of its exact saves.
type exactSaves struct {
	savedTime int64 // the game's time at the last save
	savedTick int   // of the run
	isDue     bool  // a level has been entered since
	// beforeTalk is the game as it was when the last talk began. A talk is no part of the world, so
	// a game that is left in one goes on from its start.
	beforeTalk []byte
}

// exactSaveEvery is the fewest ticks between two saves that only the passing of turns has caused.
const exactSaveEvery = 3 * grid.TickRate

func (p *Player) savesExactly() bool { return p.pack.Compiled.Rules.SavesExact }

// keepsExactSaves reports whether the run's progress is stored, and as exact saves.
func (r *run) keepsExactSaves() bool { return r.savesProgress && r.player.savesExactly() }

// worldSave returns the world's save, with the menu or the talk that is open if the save is exact.
func (r *run) worldSave() []byte {
	r.exact.savedTime = r.world.Time()
	r.exact.savedTick = r.ticks
	r.exact.isDue = false
	switch {
	case r.talk != nil && r.exact.beforeTalk != nil:
		return r.exact.beforeTalk
	case r.menu != nil:
		return r.world.SaveBefore(r.menu.reopening()...)
	}
	return r.world.Save()
}

// reopening returns the cues that would open a menu again, with those under it.
func (m *packMenu) reopening() []sim.Cue {
	if m == nil {
		return nil
	}
	return append(m.under.reopening(), sim.Cue{Kind: sim.OpenMenu, Name: m.name})
}

// noteForExactSave sees a cue before the run does what it asks.
func (r *run) noteForExactSave(cue sim.Cue) {
	if !r.keepsExactSaves() {
		return
	}
	switch cue.Kind {
	case sim.Entered:
		r.exact.isDue = true
	case sim.Talk:
		r.exact.beforeTalk = r.world.SaveBefore(cue)
	case sim.Finish:
		r.player.eraseProgress()
	}
}

// saveIfDue ends a tick. It saves a level that has been entered, and turns that have passed: after
// a few seconds, or as soon as the game is paused.
func (p *Player) saveIfDue() {
	if p.guest != nil {
		p.guest.saveIfDue()
	}
	r := p.run
	if r == nil || !r.keepsExactSaves() || r.isSpoilt() {
		return
	}
	hasWaited := r.ticks-r.exact.savedTick >= exactSaveEvery || len(p.screens) > 0
	if r.exact.isDue || hasWaited && r.world.Time() != r.exact.savedTime {
		p.saveProgress()
	}
}

// eraseProgress ends a game for good, unless it was a fault that may have ended it.
func (p *Player) eraseProgress() {
	p.run.savesProgress = false
	if p.run.isSpoilt() {
		return
	}
	p.eraseSave()
}

// eraseSave leaves nothing to continue.
func (p *Player) eraseSave() {
	s := &p.saves
	s.progress = nil
	s.failure = nil
	p.sealSave()
	if s.file == "" {
		return
	}
	err := p.removeSave()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.notice = p.saveFailedText(err)
	}
}

// removeSave removes the file, having kept what another copy of the game has put there.
func (p *Player) removeSave() error {
	unlock := p.home.Lock()
	defer unlock()
	err := p.keepOthersSave(nil)
	if err != nil {
		return err
	}
	p.saves.inFile = nil
	return p.home.Store.Remove(p.saves.file)
}
