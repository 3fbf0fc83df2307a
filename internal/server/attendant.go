package server

import (
	"errors"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/player"
)

// attendant stands between the loop and a screen, shows the server's notices over it, and charges its
// ticks to the session. While the warden holds the session the screen skips ticks, but the loop goes on,
// so the keys are still read and the session can still be ended.
type attendant struct {
	halfcell.Game
	terminal  *terminal
	inbox     inbox
	isMaking  bool // it is an editor, or a game with a mod, so its player decides what it costs
	isDrawn   bool // the last frame shows the last tick
	hasQuit   bool // the screen has ended by itself
	isCropped bool // the player has been told that the window is too large
}

// Tick implements halfcell.Game.
func (a *attendant) Tick(h *halfcell.Host, in input.State) error {
	t := a.terminal
	if t.ctx.Err() != nil { // the loop would first run all the ticks that are due
		return t.ctx.Err()
	}
	a.tell(h)
	a.inbox.take(in)
	if !a.mayTick() {
		return nil
	}
	playing, isGame := a.Game.(*player.Player)
	isEditing := isGame && playing.Attention() == player.Editing
	a.isMaking = isEditing || isGame && playing.Pack() != t.session.unmodded
	account := t.session.account
	work := account.Begin(a.isMaking)
	err := a.Game.Tick(h, a.inbox.give(in, isEditing))
	account.Finish(work)
	if account.IsHeld() {
		h.Notify(t.session.catalog.Text("server.slowed"))
	}
	a.isDrawn = false
	a.hasQuit = errors.Is(err, halfcell.Quit)
	return err
}

// mayTick reports whether the screen is to have this tick. Esc and Ctrl+C get through to one that is held.
func (a *attendant) mayTick() bool {
	account := a.terminal.session.account
	if !account.IsHeld() {
		return true
	}
	if !a.inbox.hasInterrupt() {
		return false
	}
	isReprieved := account.Reprieve()
	if !isReprieved { // the last one has gone on costly keys, and more of those would take the next
		a.inbox.skipToInterrupt()
	}
	return isReprieved
}

// isFrozen reports whether another frame would only show the same again, at a cost that the session cannot pay.
func (a *attendant) isFrozen() bool {
	return a.isMaking && a.isDrawn && a.terminal.session.account.IsHeld()
}

// Draw implements halfcell.Game. The governor shares out the frames of plain play, but never to fewer
// than one a second, and a mod can make one take longer than that.
func (a *attendant) Draw(s *halfcell.Scene) {
	a.isDrawn = true
	if !a.isMaking {
		a.Game.Draw(s)
		return
	}
	account := a.terminal.session.account
	work := account.Begin(true)
	a.Game.Draw(s)
	account.Finish(work)
}

// tell shows the notices that are due.
func (a *attendant) tell(h *halfcell.Host) {
	for len(a.terminal.notices) > 0 {
		h.Notify(<-a.terminal.notices)
	}
	s := a.terminal.session
	for len(a.terminal.news) > 0 {
		h.Notify(s.newsText(<-a.terminal.news))
	}
	isCropped := s.channel.IsCropped()
	if isCropped && !a.isCropped {
		largest := s.server.config.Limits.Window
		h.Notify(s.catalog.Format("server.window", "size", gridkit.FormatSize(largest)))
	}
	a.isCropped = isCropped
}
