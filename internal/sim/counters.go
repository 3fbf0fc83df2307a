package sim

import "github.com/halfcell/halfcell/internal/pack/compiled"

// counters holds the numbers that all of a world's scripts share.
type counters struct {
	declared *compiled.NamedList[*compiled.Counter]
	values   []int64 // for each that is declared
}

func newCounters(declared *compiled.NamedList[*compiled.Counter]) counters {
	c := counters{declared: declared}
	for _, counter := range declared.Items {
		c.values = append(c.values, counter.Start)
	}
	return c
}

// set sets a counter, within its bounds. If that empties it, its action is queued in messages.
func (c *counters) set(index int, value int64, messages *messages) {
	counter := c.declared.Items[index]
	value = counter.Bound(value)
	emptied := value <= 0 && c.values[index] > 0
	if emptied && counter.OnZero != 0 {
		messages.sendCounterEmptied(index)
	}
	c.values[index] = value
}

// byName returns the value of every counter.
func (c *counters) byName() map[string]int64 {
	values := map[string]int64{}
	for i, name := range c.declared.Names {
		values[name] = c.values[i]
	}
	return values
}

// restore takes the values of a save, for the counters that are still declared.
func (c *counters) restore(saved map[string]int64) {
	for name, value := range saved {
		index, ok := c.declared.Find(name)
		if !ok {
			continue
		}
		counter := c.declared.Items[index]
		// One that was saved at zero, while its action was under way, would never run that again.
		// But one that can be negative is meant to stay there.
		if value > 0 || counter.OnZero == 0 || counter.Min < 0 {
			c.values[index] = counter.Bound(value)
		}
	}
}

// carryOver takes the values that the counters of the same names had in an earlier build of the pack.
func (c *counters) carryOver(old *counters) {
	for i, name := range c.declared.Names {
		oldIndex, ok := old.declared.Find(name)
		if ok {
			c.values[i] = c.declared.Items[i].Bound(old.values[oldIndex])
		}
	}
}

// Counter returns the value of a counter, and whether the pack has one of that name.
func (w *World) Counter(name string) (int64, bool) {
	index, ok := w.counters.declared.Find(name)
	if !ok {
		return 0, false
	}
	return w.counters.values[index], true
}

// CounterValues returns the values of all the counters, in the order of Pack.Counters. They must not be changed.
func (w *World) CounterValues() []int64 { return w.counters.values }

// SetCounter sets a counter, within its bounds, if the pack has one of that name. If that takes it
// to zero, its action runs on the next tick.
func (w *World) SetCounter(name string, value int64) {
	index, ok := w.counters.declared.Find(name)
	if ok {
		w.counters.set(index, value, &w.messages)
	}
}
