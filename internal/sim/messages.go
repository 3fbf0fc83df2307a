package sim

import "github.com/halfcell/halfcell/internal/pack/compiled"

// message is an event that a script causes. It waits until that script has ended.
type message struct {
	to, from ID
	event    compiled.Event
	arg      compiled.Symbol // the signal, or for CounterEmptied the counter's index
}

const (
	// maxMessages bounds the queue. Messages to actors past it are dropped.
	maxMessages = 2 * MaxActors
	// maxReplies bounds a chain of messages that each cause the next. The rest are dropped.
	maxReplies = 16
)

// messages is the queue of messages that have yet to be delivered.
type messages struct {
	queue      []message
	delivering bool
}

func (m *messages) send(sent message) {
	if len(m.queue) < maxMessages {
		m.queue = append(m.queue, sent)
	}
}

// sendCounterEmptied queues the action of a counter that has fallen to zero. It is never dropped.
func (m *messages) sendCounterEmptied(counter int) {
	m.queue = append(m.queue, message{event: compiled.CounterEmptied, arg: compiled.Symbol(counter)})
}

func (m *messages) clear() { m.queue = m.queue[:0] }

// deliver handles the queued messages, and those that they cause in turn. Called while it is
// already at work, it does nothing.
func (m *messages) deliver(w *World) {
	if len(m.queue) > 0 && !m.delivering {
		m.drain(w)
	}
}

func (m *messages) drain(w *World) {
	m.delivering = true
	next := 0
	for round := 0; round < maxReplies && next < len(m.queue); round++ {
		endOfRound := len(m.queue)
		for ; next < endOfRound; next++ {
			m.queue[next].handle(w)
		}
	}
	m.clear()
	m.delivering = false
}

func (m message) handle(w *World) {
	if m.event == compiled.CounterEmptied {
		rules := &w.pack.Rules
		w.scripts.runAsHero(rules.Script, rules.Counters.Items[m.arg].OnZero)
		return
	}
	recipient := w.actors.find(m.to)
	if recipient != nil {
		w.sleep.wake(recipient)
		recipient.fire(w, m.event, m.arg, m.from)
	}
}
