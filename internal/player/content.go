package player

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
)

// content is what a Player plays under its screens: a run of a pack, or a guest, which is a game
// written in Go.
type content interface {
	// play runs a tick on which no screen is open.
	play(in input.State) error
	// draw draws it as it shows in play.
	draw(s *halfcell.Scene)
	// showNote shows a line over it for a moment.
	showNote(text string)
	// isReplaying reports whether a replay plays in place of the player.
	isReplaying() bool
	// replayDiffers reports whether that replay was recorded with another pack or engine.
	replayDiffers(p *Player) bool
	// end keeps all that it would otherwise lose.
	end()
}

// playing returns the game in progress, or nil on the title screen.
func (p *Player) playing() content {
	switch {
	case p.run != nil:
		return p.run
	case p.guest != nil:
		return p.guest
	}
	return nil
}

func (p *Player) isPlaying() bool { return p.playing() != nil }

func (p *Player) isReplaying() bool { return p.isPlaying() && p.playing().isReplaying() }

// takeShellKeys acts on the keys that open the menu, help and the tools, until one has opened.
func (p *Player) takeShellKeys(events []input.Event, leavesEsc bool) {
	for _, e := range events {
		switch {
		case isPauseKey(e) && !leavesEsc:
			p.pause()
		case p.isReplaying() && p.isModeKey(e):
			p.nextMode(1)
		default:
			p.shortcut(e)
		}
		if len(p.screens) > 0 {
			return
		}
	}
}

func isPauseKey(e input.Event) bool { return e.Is(input.KeyEsc, 0) && !e.Repeat }

func (p *Player) pause() {
	p.learn(menuLesson)
	p.open(newPauseMenu(p))
}

// menuActions returns the actions whose keys may be those that closed a menu.
func (p *Player) menuActions() input.Actions {
	if p.hostsGuests() {
		return ^input.SetOf(input.Left, input.Right, input.Up, input.Down)
	}
	return input.SetOf(input.Jump, input.Fire, input.Use)
}
