package nightshift_test

import (
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/term/keys"
)

// A terminal turns what the player's fingers do on each tick into the game's input.
type terminal interface {
	tick(down input.Actions, typed []input.Event) input.State
	// fork returns one that has seen the same fingers, to try something out on.
	fork() terminal
}

// modernTerminal reports presses and releases as they happen.
type modernTerminal struct{ buttons input.Buttons }

func (t *modernTerminal) tick(down input.Actions, typed []input.Event) input.State {
	t.buttons = t.buttons.Next(down)
	return input.State{Buttons: t.buttons, Events: typed}
}

func (t *modernTerminal) fork() terminal { return &modernTerminal{t.buttons} }

// plainTerminal sends what xterm does to the engine's decoder: a key's bytes when it goes
// down, repeats of the last key while that stays down, and nothing when a key comes up.
type plainTerminal struct {
	keyboard  keys.Keyboard
	sent      []string // on each tick so far
	down      input.Actions
	repeating input.Action
	repeatAt  int // the tick of the next repeat, or 0
}

// The keyboard's timing, in ticks.
const repeatDelay, repeatEvery = 30, 2

func newPlainTerminal() *plainTerminal {
	t := &plainTerminal{}
	t.keyboard.Bindings = input.DefaultBindings()
	return t
}

func bytesOf(key input.Key, mod input.Mod) string {
	arrows := map[input.Key]string{input.KeyUp: "A", input.KeyDown: "B", input.KeyRight: "C", input.KeyLeft: "D"}
	switch {
	case arrows[key] != "":
		return "\x1b[" + arrows[key]
	case key == input.KeyEnter:
		return "\r"
	case mod&input.Ctrl != 0:
		return string(rune(key & 0x1f))
	}
	return string(rune(key))
}

func (t *plainTerminal) tick(down input.Actions, typed []input.Event) input.State {
	now, sent := len(t.sent), ""
	if !down.Has(t.repeating) {
		t.repeatAt = 0
	}
	for a, binding := range t.keyboard.Bindings {
		action := input.Action(a)
		if down.Has(action) && !t.down.Has(action) {
			sent += bytesOf(binding.Keys[0], 0)
			t.repeating, t.repeatAt = action, now+repeatDelay
		}
	}
	if now == t.repeatAt && now > 0 {
		sent += bytesOf(t.keyboard.Bindings[t.repeating].Keys[0], 0)
		t.repeatAt += repeatEvery
	}
	for _, e := range typed {
		sent += bytesOf(e.Key, e.Mod)
	}
	t.down, t.sent = down, append(t.sent, sent)
	return t.decode(now)
}

func (t *plainTerminal) decode(tick int) input.State {
	now := time.Duration(tick+1) * time.Second / grid.TickRate
	t.keyboard.Feed(now, []byte(t.sent[tick]))
	return t.keyboard.Tick(now)
}

// fork feeds a new decoder the first seconds, in which it learns the keyboard's timing, and
// the last, which are all else that it remembers.
func (t *plainTerminal) fork() terminal {
	const remembered = 2 * grid.TickRate
	twin := newPlainTerminal()
	twin.sent, twin.down, twin.repeating, twin.repeatAt = t.sent[:len(t.sent):len(t.sent)], t.down, t.repeating, t.repeatAt
	for tick := 0; tick < len(t.sent); tick++ {
		if tick == remembered {
			tick = max(tick, len(t.sent)-remembered)
		}
		twin.decode(tick)
	}
	return twin
}
