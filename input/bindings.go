package input

// Binding names an action and gives the keys that do it, each as Event.Is takes it. A key acts
// with Shift too, unless the capital or symbol that it then makes has a binding of its own.
type Binding struct {
	Name string
	Keys []Key
}

// Bindings holds the binding of each Action, at the action's index.
type Bindings []Binding

// DefaultBindings returns the standard actions: arrows or WASD, Space to jump, X to fire
// and E to use. Append to them to add a game's own.
func DefaultBindings() Bindings {
	return Bindings{
		Left:  {"left", []Key{KeyLeft, 'a'}},
		Right: {"right", []Key{KeyRight, 'd'}},
		Up:    {"up", []Key{KeyUp, 'w'}},
		Down:  {"down", []Key{KeyDown, 's'}},
		Jump:  {"jump", []Key{' '}},
		Fire:  {"fire", []Key{'x'}},
		Use:   {"use", []Key{'e'}},
	}
}

// Names returns the names of the actions, in their order.
func (b Bindings) Names() []string {
	names := make([]string, len(b))
	for a, binding := range b {
		names[a] = binding.Name
	}
	return names
}
