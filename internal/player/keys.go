package player

import (
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/binding"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
)

// keysPerAction is how many keys an action keeps when the player gives it another, unless the pack
// gives it more.
const keysPerAction = 2

// bind works out which keys do what: the pack's own, but for those that the player has chosen.
func (p *Player) bind() {
	p.bindings = p.ownBindings()
	for i, action := range p.bindings {
		chosen := parseKeys(p.settings.Keys[p.keysPrefix()+action.Name])
		if chosen != nil && len(action.Keys) > 0 { // the pack may have taken the action out
			p.bindings[i].Keys = chosen
		}
	}
	if p.host != nil {
		p.host.Bind(p.bindings)
	}
	if p.run != nil {
		p.run.hud.invalidate() // it shows the keys
		p.run.coach.invalidate()
	}
}

// keysPrefix returns what goes before the name of an action in the settings. Packs share the keys that
// the player has chosen, but one that has changed the standard keys has its own, under its id.
func (p *Player) keysPrefix() string {
	sameKeys := func(a, b input.Binding) bool { return slices.Equal(a.Keys, b.Keys) }
	if slices.EqualFunc(p.ownBindings()[:input.Extra], input.DefaultBindings(), sameKeys) {
		return ""
	}
	return p.pack.ID + "."
}

// steer returns what the player is taken to hold, and its Buttons.Inferred. Where held keys are
// guessed, a run goes on after a jump, until anything else has the keys.
func (r *run) steer(in input.Buttons) (held input.Actions, inferred uint8) {
	if r.takesKeys() || r.talk != nil || r.player.heroRoams() {
		r.runOn = sim.RunOn{}
		return in.Held, in.Inferred
	}
	return r.runOn.Steer(r.world, in)
}

// parseKeys returns the keys that the settings name, and passes over any name that is not a key's.
func parseKeys(names []string) []input.Key {
	var keys []input.Key
	for _, name := range names {
		key, err := binding.ParseKey(name, nil)
		if err == nil {
			keys = append(keys, key)
		}
	}
	return keys
}

// without returns a copy of keys that lacks one.
func without(keys []input.Key, unwanted input.Key) []input.Key {
	return slices.DeleteFunc(slices.Clone(keys), func(key input.Key) bool { return key == unwanted })
}

// rebind makes key the first of an action's keys, and takes it from any other action. An action
// that so loses its only key gets one of this action's old ones.
func (p *Player) rebind(action int, key input.Key) {
	changed := map[string][]input.Key{} // by the name of the action
	old := without(p.bindings[action].Keys, key)
	for i, other := range p.bindings {
		if i == action || !slices.Contains(other.Keys, key) {
			continue
		}
		left := without(other.Keys, key)
		if len(left) == 0 && len(old) > 0 {
			last := len(old) - 1
			left = old[last:]
			old = old[:last]
		}
		changed[other.Name] = left
	}
	kept := keysToKeep(old, max(len(p.ownBindings()[action].Keys), keysPerAction)-1)
	changed[p.bindings[action].Name] = slices.Concat([]input.Key{key}, kept)

	p.remember(func(s *store.Settings) {
		if s.Keys == nil {
			s.Keys = map[string][]string{}
		}
		for action, keys := range changed {
			name := p.keysPrefix() + action
			s.Keys[name] = nil
			for _, key := range keys {
				s.Keys[name] = append(s.Keys[name], binding.Name(key))
			}
		}
	})
	p.bind()
}

// keysToKeep returns the first few of an action's keys. Those of the mouse always stay, because the
// player cannot give them back.
func keysToKeep(keys []input.Key, few int) []input.Key {
	var kept []input.Key
	for i, key := range keys {
		if i < few || binding.IsMouse(key) {
			kept = append(kept, key)
		}
	}
	return kept
}

// resetKeys goes back to the pack's own keys.
func (p *Player) resetKeys() {
	prefix := p.keysPrefix()
	isOfThisPack := func(name string, _ []string) bool { return name[:strings.LastIndex(name, ".")+1] == prefix }
	p.remember(func(s *store.Settings) { maps.DeleteFunc(s.Keys, isOfThisPack) })
	p.bind()
}

// keyNames returns the keys of an action as a list for the player to read.
func (p *Player) keyNames(action input.Binding) string {
	var names []string
	for _, key := range action.Keys {
		names = append(names, binding.Label(p.catalog, key))
	}
	return strings.Join(names, ", ")
}

// actionName returns the name of an action, in the player's language if the catalogue has it.
func (p *Player) actionName(action input.Binding) string {
	translated := "action." + action.Name
	if p.catalog.Has(translated) {
		return p.catalog.Text(translated)
	}
	return action.Name
}
