package keys

import (
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
)

// bindEach gives each character an action of its own.
func bindEach(characters string) input.Bindings {
	bindings := make(input.Bindings, input.Extra)
	for _, r := range characters {
		bindings = append(bindings, input.Binding{Name: string(r), Keys: []input.Key{input.Key(r)}})
	}
	return bindings
}

// strokes has presses on each kind of terminal. is lists the keys for which Event.Is holds with no
// modifier, out of those that are bound. acts is the one whose action is done.
var strokes = []struct{ name, bytes, bound, acts, is, down string }{
	{"a symbol", ">", ".>", ">", ">", ".>"},
	{"a symbol that is not bound", ">", ".", ".", "", ".>"},
	{"the key under a symbol", ".", ">", "", "", "."},
	{"a capital", "G", "gG", "G", "gG", "gG"},
	{"a capital that is not bound", "G", "g", "g", "g", "gG"},
	{"a small letter", "g", "G", "", "", "g"},
	{"a russian capital", "П", "gG", "G", "gG", "gG"},
	{"a russian letter in the place of a symbol", "Ю", ">", ">", ">", ".>"},
	{"a letter that is bound as itself", "ф", "aф", "ф", "aф", "a"},
	{"a greek letter that is bound as itself", "ς", "wς", "ς", "wς", "w"},
	{"modifyOtherKeys", "\x1b[27;2;62~", ".>", ">", ">", ".>"},

	{"kitty symbol", "\x1b[46:62;2;62u", ".>", ">", ">", ".>"},
	{"kitty capital", "\x1b[103:71;2;71u", "gG", "G", "G", "gG"},
	{"kitty caps lock", "\x1b[103;65;71u", "gG", "g", "gG", "g"},
	{"kitty caps lock and shift", "\x1b[103:71;66;103u", "gG", "G", "G", "gG"},
	{"kitty german colon", "\x1b[46:58;2;58u", ">:", ":", ":", ".:"},
	{"kitty german slash", "\x1b[55:47;2;47u", "7&/", "/", "/", "7/"},
	{"kitty german plus", "\x1b[43::93;;43u", "]+", "+", "]+", "]+"},
	{"kitty german altgr", "\x1b[56;;91u", "[", "[", "", "8"},
	{"kitty french capital", "\x1b[122:90:119;2;90u", "ZW", "W", "W", "wW"},
	{"kitty french comma", "\x1b[44::109;;44u", "m,", "m", "m", "m"},
	{"kitty french accent", "\x1b[233::50;;233u", "é", "é", "é", "2"},
	{"kitty keypad", "\x1b[57411;;42u", "*", "*", "*", "8*"},
	{"kitty shift and space", "\x1b[32;2;32u", " ", " ", "", " "},

	{"windows symbol", "\x1b[190;52;62;1;16;1_", ".>", ">", ">", ".>"},
	{"windows capital", "\x1b[71;34;71;1;16;1_", "gG", "G", "G", "gG"},
	{"windows caps lock", "\x1b[71;34;71;1;128;1_", "gG", "g", "gG", "g"},
	{"windows german angle", "\x1b[226;86;62;1;16;1_", "<>", ">", ">", ".>"},
	{"windows german altgr", "\x1b[81;16;64;1;9;1_", "q@", "@", "q@", "q@"},
}

func TestSymbolsAndCapitals(t *testing.T) {
	for _, c := range strokes {
		p := newPlayer()
		p.Bindings = bindEach(c.bound)
		in := p.play(tick, []sent{{0, c.bytes}})[0]
		var acts, is, down strings.Builder
		for a, binding := range p.Bindings {
			if in.Pressed.Has(input.Action(a)) {
				acts.WriteString(binding.Name)
			}
			if slices.ContainsFunc(binding.Keys, func(k input.Key) bool { return in.Events[0].Is(k, 0) }) {
				is.WriteString(binding.Name)
			}
		}
		for _, key := range in.Down {
			down.WriteRune(rune(key))
		}
		got := [...]string{acts.String(), is.String(), down.String()}
		if got != [...]string{c.acts, c.is, c.down} {
			t.Errorf("%s: acts as, is and holds %q; want %q, %q and %q", c.name, got, c.acts, c.is, c.down)
		}
	}
}

func TestSymbolsAndCapitalsComeBackFromAReplay(t *testing.T) {
	for _, c := range strokes {
		in := newPlayer().play(tick, []sent{{0, c.bytes}})[0]
		names := input.DefaultBindings().Names()
		var recorded input.Replay
		recorded.Record(0, in, 0)
		replay, err := input.ParseReplay("r", recorded.Format(names), names)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		got := replay.State(0)
		if !slices.Equal(got.Events, in.Events) || !slices.Equal(got.Down, in.Down) {
			t.Errorf("%s: got %+v, want %+v", c.name, got, in)
		}
	}
}

func TestASymbolIsLetGoThoughShiftGoesUpFirst(t *testing.T) {
	for name, keys := range map[string][2]string{
		"kitty":   {"\x1b[13;1:3u\x1b[46:62;2;62u", "\x1b[57441;1:3u\x1b[46;1:3u"},
		"windows": {"\x1b[190;52;62;1;16;1_", "\x1b[16;42;0;0;0;1_\x1b[190;52;46;0;0;1_"},
	} {
		p := newPlayer()
		p.Bindings = bindEach(">")
		run := p.play(3000*ms, []sent{{0, keys[0]}, {2000 * ms, keys[1]}})
		before, after := run.at(1900*ms), run.at(2100*ms)
		if !before.Held.Has(input.Extra) || after.Held != 0 || len(after.Down) != 0 {
			t.Errorf("%s: %+v, and after the release %+v", name, before, after)
		}
	}
}

func TestASymbolStraightAfterItsKeyIsAPressOfItsOwn(t *testing.T) {
	p := newPlayer()
	p.Bindings = bindEach(".>")
	run := p.play(1000*ms, []sent{{0, "."}, {80 * ms, ">"}})
	if run.presses(input.Extra) != 1 || run.presses(input.Extra+1) != 1 {
		t.Errorf("%d presses of . and %d of >", run.presses(input.Extra), run.presses(input.Extra+1))
	}
}

func TestShortcutsOnSymbolsNeedTheirModifiers(t *testing.T) {
	e := decode("\x1b>", 2)[0].Event
	if !e.Is('>', input.Alt) || !e.Is('>', input.Alt|input.Shift) || e.Is('>', 0) || e.Is('.', input.Alt) {
		t.Errorf("Alt+> is taken wrongly: %+v", e)
	}
}
