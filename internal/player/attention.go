package player

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/binding"
)

// This file tells a screen with controls of its own, such as a phone's, which to offer.

// Attention is what the player's keys go to.
type Attention uint8

// The kinds of attention.
const (
	Playing  Attention = iota // the game, through its actions
	Choosing                  // a menu or a talk
	Typing                    // a console
	Editing                   // a tool, such as an editor
)

// Attention returns what the keys go to just now.
func (p *Player) Attention() Attention {
	switch {
	case p.inTool || p.debugging != nil && p.debugging.view.HasKeys():
		return Editing
	case len(p.screens) > 0 || !p.isPlaying():
		return Choosing
	case p.run == nil || p.run.isInLevel():
		return Playing
	case p.run.console != nil:
		return Typing
	}
	return Choosing
}

// Bindings returns the keys of the game's actions, with those that the player has chosen. When
// they change it returns another slice.
func (p *Player) Bindings() input.Bindings { return p.bindings }

// UsefulBindings returns those of Bindings that the game can do something with.
func (p *Player) UsefulBindings() input.Bindings {
	if p.hostsGuests() {
		return p.bindings
	}
	return p.pack.Compiled.UsefulBindings(p.bindings)
}

// ActionLabels returns the name of an action and of its first key, in the player's language.
func (p *Player) ActionLabels(action input.Binding) (name, key string) {
	return p.actionName(action), binding.FirstLabel(p.catalog, action)
}

// MovesInSteps reports whether one press of a direction is one step, so that two directions at once
// would be two steps.
func (p *Player) MovesInSteps() bool { return p.heroSteps() }

func (p *Player) isInPage() bool { return p.host.Showing() == halfcell.CanvasDisplay }
