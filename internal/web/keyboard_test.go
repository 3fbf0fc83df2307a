package web

import (
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/term/keys"
)

func (h *hands) next() input.State {
	bindings := append(input.DefaultBindings(), input.Binding{Name: "descend", Keys: []input.Key{'>'}})
	return h.tick(0, len(h.waiting), backend.KeyMap{Bindings: bindings})
}

func TestKeysGoByTheirPlaceAndTypeByTheLayout(t *testing.T) {
	cases := []struct {
		code, name string
		mod        input.Mod
		key, base  input.Key
		held       input.Actions
	}{
		{"KeyA", "a", 0, 'a', 'a', input.SetOf(input.Left)},
		{"KeyA", "q", 0, 'q', 'a', input.SetOf(input.Left)},
		{"KeyD", "В", input.Shift, 'В', 'd', input.SetOf(input.Right)},
		{"KeyW", "Process", 0, 'w', 'w', input.SetOf(input.Up)},
		{"KeyW", "z", input.Ctrl, 'z', 'z', 0},
		{"Period", ">", input.Shift, '>', '.', input.SetOf(input.Extra)},
		{"Digit1", "&", 0, '&', '1', 0},
		{"Numpad4", "4", 0, '4', '4', 0},
		{"Numpad4", "ArrowLeft", 0, input.KeyLeft, input.KeyLeft, input.SetOf(input.Left)},
		{"Numpad5", "Unidentified", 0, '5', '5', 0},
		{"CapsLock", "Escape", 0, input.KeyEsc, input.KeyEsc, 0},
		{"NumpadEnter", "Enter", 0, input.KeyEnter, input.KeyEnter, 0},
		{"F10", "F10", 0, input.KeyF10, input.KeyF10, 0},
	}
	for _, c := range cases {
		var h hands
		h.keyDown(c.code, c.name, c.mod, false)
		in := h.next()
		want := []input.Event{{Key: c.key, Base: c.base, Mod: c.mod}}
		if !slices.Equal(in.Events, want) || in.Held != c.held || in.Inferred != 0 {
			t.Errorf("%+v gives %+v", c, in)
		}
		h.release(c.code)
		if in = h.next(); in.Held != 0 || len(in.Down) != 0 {
			t.Errorf("%+v is still down: %+v", c, in)
		}
	}
}

func TestKeysThatGamesCannotUseAreLeftOut(t *testing.T) {
	var h hands
	for _, name := range []string{"Shift", "F13", "AudioVolumeUp", "Unidentified", ""} {
		h.keyDown(name, name, 0, false)
	}
	if events := h.next().Events; len(events) != 0 {
		t.Errorf("they gave %+v", events)
	}
}

func TestTapsWithinATickAllCount(t *testing.T) {
	var h hands
	for range 3 {
		h.keyDown("ArrowRight", "ArrowRight", 0, false)
		h.release("ArrowRight")
	}
	if in := h.next(); len(in.Taps) != 3 || !in.Pressed.Has(input.Right) {
		t.Errorf("three taps gave %+v", in)
	}
}

func TestAKeyStaysDownWhileAnythingHoldsIt(t *testing.T) {
	var h hands
	h.keyDown("Space", " ", 0, false)
	h.controlDown("finger", ' ', false)
	h.next()
	h.release("Space")
	if !h.next().Held.Has(input.Jump) {
		t.Error("the finger does not hold Jump")
	}
	h.releaseAll()
	if h.next().Held != 0 {
		t.Error("Jump is held after all was let go")
	}
}

func TestControlsPressWhatTheirKeysNeed(t *testing.T) {
	var h hands
	h.controlDown("one", '>', false)
	h.controlDown("two", 'G', false)
	h.controlDown("three", breakKey, false)
	in := h.next()
	if !in.Held.Has(input.Extra) || !in.Events[1].Is('G', 0) || !in.Events[2].Is('c', input.Ctrl) {
		t.Errorf("they gave %+v", in)
	}
}

func TestTextDoesNoAction(t *testing.T) {
	var h hands
	h.enter("a你\n\x7f")
	h.paste("d\r\nd")
	in := h.next()
	var typed []input.Key
	for _, e := range in.Events[:4] {
		typed = append(typed, e.Key)
	}
	want := []input.Key{'a', '你', input.KeyEnter, input.KeyBackspace}
	if in.Held != 0 || !slices.Equal(typed, want) || in.Events[4].Text != "d\nd" {
		t.Errorf("it gave %+v", in)
	}
	if h.paste(strings.Repeat("x", keys.MaxPaste+1)) || len(h.waiting) > 0 {
		t.Error("a paste past the limit was taken")
	}
}
