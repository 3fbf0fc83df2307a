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
	ticks     int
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
	now, sent := t.ticks, ""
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
	t.down = down
	t.ticks++
	at := time.Duration(t.ticks) * time.Second / grid.TickRate
	t.keyboard.Feed(at, []byte(sent))
	return t.keyboard.Tick(at)
}

func (t *plainTerminal) fork() terminal {
	twin := *t
	twin.keyboard = t.keyboard.Clone()
	return &twin
}
