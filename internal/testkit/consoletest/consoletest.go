// Package consoletest drives a console from a test, as a player would.
package consoletest

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
)

// Player sits at a console, in a terminal that reports no key releases.
type Player struct {
	*console.Session
	Away bool // the console has reported stepping away
	t    testing.TB
}

// New starts a console, and waits for its first screen.
func New(t testing.TB, config console.Config) *Player {
	p := &Player{Session: console.New(config), t: t}
	p.Wait(settleTicks)
	return p
}

// settleTicks is long enough for any of the editor's commands.
const settleTicks = 15

// Step runs one tick.
func (p *Player) Step(events ...input.Event) {
	const fullSpeed = 100 // percent; any value but 0 says that releases are not reported
	steppedAway := p.Tick(input.State{Buttons: input.Buttons{Inferred: fullSpeed}, Events: events})
	if steppedAway {
		p.Away = true
	}
}

// Wait runs ticks with no input.
func (p *Player) Wait(ticks int) {
	for range ticks {
		p.Step()
	}
}

// Send gives each event a tick, and then lets the program catch up.
func (p *Player) Send(events ...input.Event) {
	for _, e := range events {
		p.Step(e)
	}
	p.Wait(settleTicks)
}

// Type presses a key for each character.
func (p *Player) Type(text string) { p.Send(Keys(text)...) }

// Press presses keys.
func (p *Player) Press(keys ...input.Key) {
	for _, key := range keys {
		p.Send(input.Press(key, 0))
	}
}

// Ctrl presses Ctrl with each letter.
func (p *Player) Ctrl(letters string) {
	for _, letter := range letters {
		p.Send(input.Press(input.Key(letter), input.Ctrl))
	}
}

// Paste pastes text.
func (p *Player) Paste(text string) { p.Send(input.Event{Kind: input.Paste, Text: text}) }

// Keys returns a key press for each character.
func Keys(text string) (events []input.Event) {
	for _, r := range text {
		events = append(events, input.Press(input.Key(r), 0))
	}
	return events
}

// Shows reports whether text is on the screen.
func (p *Player) Shows(text string) bool { return strings.Contains(p.Screen(), text) }

// Sees ends the test unless all the texts are on the screen.
func (p *Player) Sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !p.Shows(text) {
			p.t.Fatalf("the screen lacks %q:\n%s", text, p.Screen())
		}
	}
}

// Misses ends the test if text is on the screen.
func (p *Player) Misses(text string) {
	p.t.Helper()
	if p.Shows(text) {
		p.t.Fatalf("the screen shows %q:\n%s", text, p.Screen())
	}
}
