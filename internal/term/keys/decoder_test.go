package keys

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/halfcell/halfcell/input"
)

const ms = time.Millisecond

// describe writes reports in a short form: a press as typed/base, with its modifiers before it.
func describe(reports []Report) string {
	var words []string
	for _, r := range reports {
		e := r.Event
		word := map[input.Mod]string{input.Shift: "S-", input.Alt: "A-", input.Ctrl: "C-", input.Ctrl | input.Shift: "CS-"}[e.Mod]
		switch {
		case r.Kind == Press:
			word += keyName(e.Key) + "/" + keyName(e.Base) + [...]string{Plain: "", Ambiguous: "?", Paired: "!"}[r.Form]
			if e.Repeat {
				word += "again"
			}
		case r.Kind == Release:
			word = "up:" + keyName(r.Place)
		case r.Kind == Reply:
			word = "reply:" + r.Text
		case r.Kind == Blur:
			word = "blur"
		case r.Kind == LongPaste:
			word = "long"
		case e.Kind == input.Paste:
			word = fmt.Sprintf("paste:%q", e.Text)
		default:
			name := map[input.Kind]string{input.MouseDown: "press", input.MouseUp: "lift", input.MouseMove: "move", input.Wheel: "wheel"}[e.Kind]
			word += fmt.Sprintf("%s%v%d", name, e.At, int(e.Button)+e.Scroll)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func keyName(k input.Key) string {
	switch {
	case k == 0:
		return "none"
	case k > ' ':
		return string(rune(k))
	}
	return strings.ToLower(k.String())
}

// decode feeds data in pieces of the given size, and then lets time pass.
func decode(data string, piece int) []Report {
	var d Decoder
	var reports []Report
	for ; data != ""; data = data[min(piece, len(data)):] {
		reports = append(reports, d.Feed(0, []byte(data[:min(piece, len(data))]))...)
	}
	return append(reports, d.Feed(time.Minute, nil)...)
}

// wrapped returns text as Windows sends what is not a key: a character a record.
func wrapped(text string) string {
	var records string
	for _, r := range text {
		records += fmt.Sprintf("\x1b[0;0;%d;1;0;1_", r)
	}
	return records
}

var encodings = []struct{ name, bytes, want string }{
	{"letters", "aZ ", "a/a Z/z space/space"},
	{"shifted symbol", "?", "S-?//"},
	{"russian", "цфЫВ", "ц/w ф/a Ы/s В/d"},
	{"greek", "ςασΔ", "ς/w α/a σ/s Δ/d"},
	{"hebrew", "ש'w'", "ש/a '/w w/w '/'"},
	{"alt on other layouts", "\x1bк\x1bρ\x1bòò", "A-к/r A-ρ/r A-ò/ò ò/ò"},
	{"other scripts", "é温", "é/é 温/温"},
	{"controls", "\r\t\x7f\b\x13\x00", "enter/enter tab/tab backspace/backspace backspace/backspace C-s/s C-space/space"},
	{"bad utf-8", "\xff\xd1a\x80", "a/a"},
	{"escape", "\x1b", "esc/esc"},
	{"two escapes", "\x1b\x1b", "esc/esc esc/esc"},
	{"escape then arrow", "\x1b\x1b[A", "esc/esc up/up?"},
	{"alt", "\x1bx\x1bPa\x1bO", "A-x/x A-P/p a/a A-O/o"},
	{"arrows", "\x1bOA\x1b[D\x1b[1;5C", "up/up left/left? C-right/right?"},
	{"function keys", "\x1bOP\x1b[1;2S\x1b[15~\x1b[[B\x1b[24~", "f1/f1 S-f4/f4? f5/f5? f2/f2 f12/f12?"},
	{"back tab", "\x1b[Z", "S-tab/tab"},
	{"application keypad", "\x1bOq\x1bOM", "1/1 enter/enter"},
	{"modifyOtherKeys", "\x1b[27;5;115~\x1b[27;2;65~\x1b[27;5;1089~", "C-s/s S-A/a C-c/c"},

	{"kitty press, repeat, release", "\x1b[119u\x1b[119;1:2u\x1b[119;1:3u", "w/w! w/w!again up:w"},
	{"kitty arrow", "\x1b[D\x1b[1;1:2D\x1b[1;1:3D", "left/left? left/left!again up:left"},
	{"kitty russian", "\x1b[1094::119u\x1b[1094;1:3u", "ц/w! up:w"},
	{"kitty french", "\x1b[122::119;;122u\x1b[122::119;5u\x1b[122::119;1:3u", "z/w! C-z/z? up:w"},
	{"kitty caps lock", "\x1b[57358;65u\x1b[100;65u\x1b[100;65;68u\x1b[100;65:3u", "D/d! D/d! up:d"},
	{"kitty shift", "\x1b[57441;2u\x1b[47:63;2u\x1b[57441;1:3u", "S-?//? up:none"},
	{"kitty ctrl+shift", "\x1b[122:90;6u", "CS-z/z?"},
	{"kitty keypad", "\x1b[57400;129u\x1b[57417u", "1/1! left/left?"},
	{"kitty super", "\x1b[100;9u", ""},
	{"kitty input method", "\x1b[0;;28201:23460u", "温/温 室/室"},

	{"windows letter", "\x1b[87;17;119;1;32;1_\x1b[87;17;119;0;32;1_", "w/w! up:w"},
	{"windows french", "\x1b[90;17;122;1;0;1_\x1b[90;17;26;1;8;1_\x1b[90;17;0;0;0;1_", "z/w! C-z/z! up:w"},
	{"windows russian with caps lock", "\x1b[68;32;1042;1;128;1_", "В/d!"},
	{"windows arrow", "\x1b[37;75;0;1;256;1_\x1b[37;75;0;0;256;1_", "left/left! up:left"},
	{"windows shift alone", "\x1b[16;42;0;1;16;1_", ""},
	{"windows altgr", "\x1b[81;16;64;1;9;1_", "@/q!"},
	{"windows surrogates", "\x1b[0;0;55357;1;0;1_\x1b[0;0;55357;0;0;1_\x1b[0;0;56832;1;0;1_", "😀/😀"},
	{"windows mouse and reply", wrapped("\x1b[<0;3;4M\x1b[0n"), "press(2,3)1 reply:[0n"},
	{"windows paste", wrapped("\x1b[200~") + "\x1b[68;32;100;1;0;1_\x1b[68;32;100;0;0;1_" + wrapped("\x1b[201~"), `paste:"d"`},
	{"windows keys in a paste", "\x1b[200~\x1b[68;32;100;1;0;1_\x1b[201~", `paste:"d"`},

	{"mouse", "\x1b[<2;1;1M\x1b[<34;2;1M\x1b[<2;2;1m\x1b[<35;9;9M", "press(0,0)3 move(1,0)3 lift(1,0)3 move(8,8)0"},
	{"mouse left of the window", "\x1b[<32;-9;5M", "move(-10,4)1"},
	{"wheel", "\x1b[<64;1;1M\x1b[<81;1;1M\x1b[<66;1;1M", "wheel(0,0)-1 C-wheel(0,0)1"},
	{"old mouse", "\x1b[M d!\x1b[M#d!", "press(67,0)1 lift(67,0)1"},
	{"focus", "\x1b[O", "blur"},
	{"paste", "\x1b[200~a\r\nb\r\x1b[Aц\x1bx\x03\x1b[201~d", `paste:"a\nb\n\x1b[Aц\x1bx\x03" d/d`},
	{"acknowledgement in a paste", "\x1b[200~a\x1b[0nb\x1b[201~", `reply:[0n paste:"ab"`},
	{"unfinished paste", "\x1b[200~ab", `paste:"ab"`},

	{"replies", "\x1b[?62;4c\x1b[?31u\x1b[6;16;8t\x1b[?1;0;256S\x1b[12;40R", "reply:[?62;4c reply:[?31u reply:[6;16;8t reply:[?1;0;256S reply:[12;40R"},
	{"strings", "\x1bP>|kitty(0.26)\x1b\\\x1b_Gi=31;OK\x1b\\\x1b]11;rgb:0/0/0\ad", "reply:P>|kitty(0.26) reply:_Gi=31;OK reply:]11;rgb:0/0/0 d/d"},
	{"endless sequence", "\x1b[" + strings.Repeat("1", 5000) + "Ad", "d/d"},
	{"broken sequence", "\x1b[1;\x03", "C-c/c"},
}

func TestEncodings(t *testing.T) {
	for _, c := range encodings {
		for _, piece := range []int{1, len(c.bytes)} {
			got := describe(decode(c.bytes, piece))
			if got != c.want {
				t.Errorf("%s, %d bytes at a time:\n got %s\nwant %s", c.name, piece, got, c.want)
			}
		}
	}
}

func TestSplitEscape(t *testing.T) {
	var d Decoder
	for _, step := range []struct {
		at          time.Duration
		bytes, want string
	}{
		{0, "\x1b", ""}, {30 * ms, "", ""}, {40 * ms, "[A", "up/up?"},
		{100 * ms, "\x1b[?6", ""}, {600 * ms, "2;4c", "reply:[?62;4c"},
		{700 * ms, "\x1b", ""}, {760 * ms, "", "esc/esc"}, {800 * ms, "[?62;4c", "reply:[?62;4c"},
		{900 * ms, "\x1b", ""}, {1000 * ms, "[", "esc/esc [/["},
	} {
		got := describe(d.Feed(step.at, []byte(step.bytes)))
		if got != step.want {
			t.Errorf("at %v: got %q, want %q", step.at, got, step.want)
		}
	}
}

func TestEscapeComesSoonerWhereSequencesArriveWhole(t *testing.T) {
	var k Keyboard
	k.ExpectWhole(true)
	k.Feed(0, []byte("\x1b"))
	early, late := describe(k.Feed(5*ms, nil)), describe(k.Feed(16*ms, nil))
	if early != "" || late != "esc/esc" {
		t.Errorf("got %q, and a tick later %q", early, late)
	}
}

func TestPasteLimit(t *testing.T) {
	text := strings.Repeat("x", MaxPaste)
	got := decode("\x1b[200~"+text+"\x1b[201~", 4096)
	if len(got) != 1 || got[0].Event.Text != text {
		t.Error("a paste of the largest size was not kept")
	}
	if got := describe(decode("\x1b[200~"+text+"xx\x1b[201~d", 4096)); got != "long d/d" {
		t.Errorf("got %.40s", got)
	}
}

func FuzzKeyboard(f *testing.F) {
	for _, c := range encodings {
		f.Add(c.bytes, uint8(3))
	}
	f.Fuzz(func(t *testing.T, data string, piece uint8) {
		whole := decode(data, len(data))
		a, b := describe(whole), describe(decode(data, int(piece)+1))
		if a != b {
			t.Fatalf("how the bytes are split matters:\n%s\n%s", a, b)
		}
		for _, r := range whole {
			if r.Kind == Press && (r.Event.Key == 0 || r.Event.Base == 0) || !utf8.ValidString(r.Event.Text) {
				t.Fatalf("bad report %+v", r)
			}
		}
		k := Keyboard{Tracker: Tracker{Bindings: input.DefaultBindings()}}
		now := time.Duration(0)
		for i := range len(data) {
			now += time.Duration(piece) * ms
			k.Feed(now, []byte(data[i:i+1]))
			in := k.Tick(now)
			if in.Inferred > fullSpeed || len(k.decoder.sequence) > maxSequence {
				t.Fatalf("speed %d, %d bytes kept", in.Inferred, len(k.decoder.sequence))
			}
		}
		k.Feed(now+time.Minute, nil)
		k.ReleaseAll()
		for range 4 {
			k.Tick(now + time.Minute)
		}
		held := k.Tick(now + time.Minute).Held
		if held != 0 {
			t.Fatalf("actions %b are stuck", held)
		}
	})
}
