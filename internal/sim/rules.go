package sim

import "github.com/halfcell/halfcell/internal/pack/compiled"

// Counter returns the value of a counter, and whether the game has one of that name.
func (w *World) Counter(name string) (int64, bool) {
	i, ok := w.pack.Rules.Counters.Find(name)
	if !ok {
		return 0, false
	}
	return w.counters[i], true
}

// SetCounter sets a counter, within its bounds, if the game has one of that name.
// If that takes it to zero, its action runs on the next tick.
func (w *World) SetCounter(name string, value int64) {
	if i, ok := w.pack.Rules.Counters.Find(name); ok {
		w.setCounter(i, value)
	}
}

func (w *World) setCounter(i int, value int64) {
	c := w.pack.Rules.Counters.Items[i]
	value = min(max(value, 0), c.Max)
	if value == 0 && w.counters[i] > 0 && c.OnZero != 0 {
		w.queue = append(w.queue, message{event: compiled.CounterEmptied, arg: compiled.Symbol(i)})
	}
	w.counters[i] = value
}
