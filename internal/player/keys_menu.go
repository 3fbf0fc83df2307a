package player

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/keycaps"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

func newKeysMenu(p *Player) *menuScreen {
	m := &menuScreen{player: p, fade: behindMenu}
	m.build = func() []ui.Item {
		m.setTitle("keys.title")
		var items []ui.Item
		for index, action := range p.bindings {
			if len(action.Keys) == 0 {
				continue
			}
			ask := func() { p.open(&keyPrompt{menu: m, action: index}) }
			items = append(items, ui.Item{Label: p.actionName(action), Value: p.keyNames(action), Do: ask})
		}
		return append(items, gap(), ui.Item{Label: p.catalog.Text("keys.reset"), Do: p.resetKeys}, m.backItem())
	}
	return m
}

// keyPrompt waits for the key that an action is to have.
type keyPrompt struct {
	menu   *menuScreen
	action int // an index in the Player's bindings
}

func (k *keyPrompt) Tick(_ *halfcell.Host, in input.State) error {
	for _, e := range in.Events {
		if e.Is(input.KeyEsc, 0) || e.Kind == input.MouseDown {
			return halfcell.Quit
		}
		if canBind(e) {
			k.menu.player.rebind(k.action, keyToBind(e, in.Inferred == 0))
			k.menu.invalidate()
			return halfcell.Quit
		}
	}
	return nil
}

// canBind reports whether an event is the press of a key that an action can have.
func canBind(e input.Event) bool {
	isFunctionKey := e.Base <= input.KeyF1
	isPlain := e.Mod&^input.Shift == 0
	return e.Kind == input.KeyPress && !e.Repeat && isPlain && !isFunctionKey
}

// keyToBind returns the key that a press stands for in a binding: with Shift its capital or symbol,
// and otherwise its place. Where the terminal does not tell of Shift, a capital is taken to have had it.
func keyToBind(e input.Event, tellsShift bool) input.Key {
	shift := e.Mod&input.Shift != 0
	character := keycaps.Character(rune(e.Key), rune(e.Base), shift)
	if character == 0 || tellsShift && !shift {
		return e.Base
	}
	return input.Key(character)
}

func (k *keyPrompt) Draw(s *halfcell.Scene) {
	p := k.menu.player
	k.menu.Draw(s)
	title := p.actionName(p.bindings[k.action])
	popup.Message(s, s.Size().Y/2-1, title, []string{p.catalog.Text("keys.press")}, uikit.Accent)
}
