package player

import "bytes"

// This file is for a game in a page, which may be closed with no warning, or be open in several tabs.

// Keeper is a Tool's screen that has work which it can store without closing.
type Keeper interface{ Keep() }

// Keep stores what Close would, and lets the game go on. Call it between ticks. Progress that has not
// changed is not written, so a copy of the game that has been left idle does not replace another's.
func (p *Player) Keep() {
	for _, screen := range p.everyScreen() {
		keeper, hasWork := screen.(Keeper)
		if hasWork {
			keeper.Keep()
		}
	}
	if p.guest != nil && p.guest.game != nil && !p.guest.isBusy {
		p.guest.storeProgress()
	}
	if p.run == nil {
		return
	}
	for _, session := range p.run.consoles {
		session.Keep()
	}
	if !p.isMidTick() && p.run.canSave() && !bytes.Equal(p.run.save(), bytes.TrimSpace(p.saves.progress)) {
		p.saveProgress()
	}
}

// RereadSave has the title screen offer the save that is stored now. It does nothing once a game has begun.
func (p *Player) RereadSave() {
	if p.isPlaying() || p.inTool || p.isMidTick() || p.saves.failure != nil {
		return
	}
	before := p.saves.progress
	p.saves = saves{}
	p.loadSave()
	if (before == nil) != (p.saves.progress == nil) {
		p.showTitle()
	}
}
