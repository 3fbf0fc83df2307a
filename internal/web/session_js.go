package web

import (
	"log/slog"
	"syscall/js"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/backend"
)

// Platform returns the page as a place to play. One game at a time can run on it.
func Platform() backend.Platform {
	return backend.Platform{Open: open, PlaySound: playSound, Pictures: &downloads{}}
}

// session implements backend.Backend. The page has one thread, so the script's calls come only while
// the loop is waiting.
type session struct {
	screen
	hands     hands
	polled    int // how many of the hands' reports Poll has taken in
	longPaste bool

	clock     frameClock
	active    time.Duration // when something last happened
	refreshed chan struct{} // signalled at a refresh of the screen
	stirred   chan struct{} // signalled when there is something for Poll

	withdrawals []func()
}

func open(*slog.Logger) (backend.Backend, error) {
	s := &session{refreshed: make(chan struct{}, 1), stirred: make(chan struct{}, 1)}
	s.withdrawals = append(s.withdrawals, Offer("refresh", s.refresh), Answer("text", s.text))
	for name, take := range s.listeners() {
		listener := func(args []js.Value) {
			take(args)
			s.active = s.Now()
			signal(s.stirred)
		}
		s.withdrawals = append(s.withdrawals, Offer(name, listener))
	}
	Call("begin")
	s.Sleep(0) // by when the script has told of the room
	return s, nil
}

// listeners returns what takes in each kind of news from the script.
func (s *session) listeners() map[string]func(args []js.Value) {
	return map[string]func([]js.Value){
		"keyDown": func(args []js.Value) {
			s.hands.keyDown(args[0].String(), args[1].String(), input.Mod(args[2].Int()), args[3].Bool())
		},
		"controlDown": func(args []js.Value) {
			s.hands.controlDown(args[0].String(), input.Key(args[1].Int()), args[2].Bool())
		},
		"release":    func(args []js.Value) { s.hands.release(args[0].String()) },
		"releaseAll": func([]js.Value) { s.hands.releaseAll() },
		"enter":      func(args []js.Value) { s.hands.enter(args[0].String()) },
		"paste":      func(args []js.Value) { s.longPaste = !s.hands.paste(args[0].String()) || s.longPaste },
		"mouse":      func(args []js.Value) { s.hands.add(mouseEvent(args)) },
		"room": func(args []js.Value) {
			s.room = room{size: grid.Pt(args[0].Int(), args[1].Int()), ratio: args[2].Float()}
		},
		"repaint": func([]js.Value) { s.patcher.Forget() },
		"resume":  func([]js.Value) { s.clock.stop() },
	}
}

var mouseKinds = map[string]input.Kind{
	"down": input.MouseDown, "up": input.MouseUp, "move": input.MouseMove, "wheel": input.Wheel,
}

// mouseEvent reads the arguments of tellMouse, in script/mouse.js.
func mouseEvent(args []js.Value) input.Event {
	return input.Event{
		Kind:   mouseKinds[args[0].String()],
		At:     grid.Pt(args[1].Int(), args[2].Int()),
		Mod:    input.Mod(args[3].Int()),
		Button: input.Button(args[4].Int()),
		Scroll: args[5].Int(),
	}
}

func signal(channel chan<- struct{}) {
	select {
	case channel <- struct{}{}:
	default:
	}
}

// refresh wakes the loop, whose turn then runs before the browser paints.
func (s *session) refresh(args []js.Value) {
	s.clock.refresh(time.Duration(args[0].Float() * float64(time.Millisecond)))
	signal(s.refreshed)
}

func (s *session) Now() time.Duration   { return s.clock.now }
func (s *session) Still() time.Duration { return s.Now() - s.active }

// Sleep waits for the screen's next refresh. A hidden page has none, and so its game is paused.
func (s *session) Sleep(time.Duration) {
	if s.hasChanged {
		s.hasChanged = false
		s.active = s.Now()
	}
	Call("awaitRefresh")
	<-s.refreshed
}

func (s *session) Doze(limit time.Duration, cancel <-chan struct{}) {
	if !s.hasChanged {
		select {
		case <-time.After(limit - tickLength):
		case <-s.stirred:
		case <-cancel:
		}
	}
	s.Sleep(0)
}

func (s *session) Poll() error {
	s.polled = len(s.hands.waiting)
	return nil
}

func (s *session) Input(at time.Duration, keyMap backend.KeyMap) input.State {
	state := s.hands.tick(at, s.polled, keyMap)
	s.polled = 0
	return state
}

func (s *session) DroppedPaste() bool {
	dropped := s.longPaste
	s.longPaste = false
	return dropped
}

func (s *session) Copy(text string) { Call("copy", text) }
func (s *session) AskForPaste()     { Call("askForPaste") }

func (s *session) Suspend() {}

func (s *session) Close() {
	for _, withdraw := range s.withdrawals {
		withdraw()
	}
}
