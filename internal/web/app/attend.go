//go:build js

package app

import (
	"encoding/json"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/web"
)

// attended is a game that keeps the page told of what its keys go to, so that the page can offer
// the right controls.
type attended struct {
	*player.Player
	told          situation
	hasCaret      bool // the last frame had a text field
	isExtended    bool // the program has added Go code, which may read any action
	ticks, frames int
	close         func()
}

// situation is all that the page's controls depend on.
type situation struct {
	attention    player.Attention
	catalog      *i18n.Catalog
	bindings     *input.Binding // the first of them, which is another whenever any has changed
	movesInSteps bool
}

// attentionNames holds the script's word for each kind of attention.
var attentionNames = [...]string{
	player.Playing: "playing", player.Choosing: "choosing", player.Typing: "typing", player.Editing: "editing",
}

func attend(game *player.Player, isExtended bool) *attended {
	a := &attended{Player: game, isExtended: isExtended}
	a.close = web.Answer("status", a.report)
	a.tellPage()
	return a
}

func (a *attended) Tick(h *halfcell.Host, in input.State) error {
	err := a.Player.Tick(h, in)
	a.ticks++
	a.tellPage()
	return err
}

func (a *attended) Draw(s *halfcell.Scene) {
	a.frames++
	hatch.OfScene(s).HasCaret = false
	a.Player.Draw(s)
	a.hasCaret = hatch.OfScene(s).HasCaret
}

// tellPage tells the page of the situation, if that has changed.
func (a *attended) tellPage() {
	now := situation{a.Attention(), a.Catalog(), &a.Bindings()[0], a.MovesInSteps()}
	if now.attention == player.Playing && a.hasCaret { // of a game that is written in Go
		now.attention = player.Typing
	}
	if now == a.told {
		return
	}
	a.told = now
	bindings := a.UsefulBindings()
	if a.isExtended {
		bindings = a.Bindings()
	}
	playing := web.GameControls(bindings, now.movesInSteps, a.ActionLabels)
	current := web.TypingControls()
	switch now.attention {
	case player.Playing:
		current = playing
	case player.Choosing:
		current = web.MenuControls(now.catalog)
	}
	web.Call("attend", attentionNames[now.attention], now.catalog.Language().Tag, asJSON(current), asJSON(playing))
}

// report answers halfcell.ask("status").
func (a *attended) report() string {
	status := web.Status{Status: a.Status(), Ticks: a.ticks, Frames: a.frames}
	if a.World() != nil {
		status.Hash = a.World().Hash()
	}
	return asJSON(status)
}

func asJSON[T web.Controls | web.Status](value T) string {
	text, _ := json.Marshal(value) // these types have nothing that JSON lacks
	return string(text)
}
