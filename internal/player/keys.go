package player

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui"
)

// keysPerAction is how many keys an action keeps when the player gives it another.
const keysPerAction = 2

// bind works out which keys do what: the pack's own, but for those that the player has chosen.
func (g *Player) bind() {
	g.bindings = g.pack.Game.Bindings()
	for i, binding := range g.bindings {
		var keys []input.Key
		for _, name := range g.prefs.Keys[binding.Name] {
			if key, err := input.ParseKey(strings.ToLower(name)); err == nil {
				keys = append(keys, key)
			}
		}
		if keys != nil {
			g.bindings[i].Keys = keys
		}
	}
	if g.host != nil {
		g.host.Bind(g.bindings)
	}
	if g.run != nil {
		g.run.hud.catalog = nil // it shows the keys
	}
}

// rebind makes key the first of an action's keys. An action that so loses its only key
// gets one of this action's old ones.
func (g *Player) rebind(action int, key input.Key) {
	without := func(keys []input.Key) []input.Key {
		return slices.DeleteFunc(slices.Clone(keys), func(k input.Key) bool { return k == key })
	}
	own := without(g.bindings[action].Keys)
	changed := map[string][]input.Key{}
	for i, other := range g.bindings {
		if keys := without(other.Keys); i != action && len(keys) < len(other.Keys) {
			if last := len(own) - 1; len(keys) == 0 && last >= 0 {
				keys, own = own[last:], own[:last]
			}
			changed[other.Name] = keys
		}
	}
	changed[g.bindings[action].Name] = slices.Concat([]input.Key{key}, own[:min(len(own), keysPerAction-1)])
	g.remember(func(s *store.Settings) {
		if s.Keys == nil {
			s.Keys = map[string][]string{}
		}
		for name, keys := range changed {
			s.Keys[name] = nil
			for _, k := range keys {
				s.Keys[name] = append(s.Keys[name], k.String())
			}
		}
	})
	g.bind()
}

// keyName returns what is printed on a key.
func keyName(catalog *i18n.Catalog, key input.Key) string {
	name := key.String()
	if translated := "key." + strings.ToLower(name); catalog.Has(translated) {
		return catalog.Text(translated)
	} else if len([]rune(name)) == 1 {
		return strings.ToUpper(name)
	}
	return name
}

// describe returns an action's name and its keys, for the player.
func (g *Player) describe(binding input.Binding) (does, keys string) {
	var names []string
	for _, key := range binding.Keys {
		names = append(names, keyName(g.catalog, key))
	}
	if does = binding.Name; g.catalog.Has("action." + does) {
		does = g.catalog.Text("action." + does)
	}
	return does, strings.Join(names, ", ")
}

func newKeysMenu(g *Player) *menuScreen {
	return &menuScreen{game: g, fade: behindMenu, build: func(m *menuScreen) []ui.Item {
		m.Title, m.Footer = g.catalog.Text("keys.title"), g.catalog.Text("menu.keys")
		var items []ui.Item
		for action, binding := range g.bindings {
			does, keys := g.describe(binding)
			items = append(items, ui.Item{Label: does, Value: keys, Do: func() { g.open(&keyPrompt{menu: m, action: action}) }})
		}
		return append(items, ui.Item{},
			ui.Item{Label: g.catalog.Text("keys.reset"), Do: func() {
				g.remember(func(s *store.Settings) { s.Keys = nil })
				g.bind()
			}},
			ui.Item{Label: g.catalog.Text("menu.back"), Value: "Esc", Do: m.closing(func() {})})
	}}
}

// keyPrompt waits for the key that an action is to have.
type keyPrompt struct {
	menu   *menuScreen
	action int
}

func (p *keyPrompt) Tick(_ *halfcell.Host, in input.State) error {
	for _, e := range in.Events {
		isFunctionKey := e.Base <= input.KeyF1
		switch {
		case e.Is(input.KeyEsc, 0), e.Kind == input.MouseDown:
			return halfcell.Quit
		case e.Kind == input.KeyPress && !e.Repeat && e.Mod&^input.Shift == 0 && !isFunctionKey:
			p.menu.game.rebind(p.action, e.Base)
			p.menu.built = nil
			return halfcell.Quit
		}
	}
	return nil
}

func (p *keyPrompt) Draw(s *halfcell.Scene) {
	g := p.menu.game
	p.menu.Draw(s)
	does, _ := g.describe(g.bindings[p.action])
	ui.Message(s.UI, s.Size().Y/2-1, does, []string{g.catalog.Text("keys.press")}, ui.Accent)
}
