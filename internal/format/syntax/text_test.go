package syntax

import (
	"strings"
	"testing"
)

func TestDecodeGivesTheSameTextHoweverItWasSaved(t *testing.T) {
	for _, saved := range []string{"é\nb", "é\r\nb", "\xef\xbb\xbfé\r\nb", "\xff\xfe\xe9\x00\r\x00\n\x00b\x00"} {
		if got := Decode([]byte(saved)); got != "é\nb" {
			t.Errorf("%q decodes to %q", saved, got)
		}
	}
}

func TestAnArgumentCanBePastedIntoAShell(t *testing.T) {
	for word, want := range map[string]string{
		`games\灯`: `games\灯`, "Bo's game": `"Bo's game"`, "a;b": `"a;b"`, "$5": `'$5'`, `Bo's "x"`: `'Bo'\''s "x"'`,
	} {
		got := Argument(word)
		if got != want {
			t.Errorf("%s is typed as %s, want %s", word, got, want)
		}
	}
}

func TestHint(t *testing.T) {
	known := []string{"torch", "tower", "lamp"}
	for typed, want := range map[string]string{
		"tocrh": `; did you mean "torch"?`, "LAMP": `; did you mean "lamp"?`, "window": "", "": "",
	} {
		got := strings.TrimPrefix(Span{}.Errorf(UnknownName, "no").Suggest(typed, known).Message(), "no")
		if got != want {
			t.Errorf("the hint for %q is %q, want %q", typed, got, want)
		}
	}
}

func TestErrorsCarryNoEscapeSequence(t *testing.T) {
	err := Span{File: "a\x1b[2J.level", Line: 3, Col: 7}.Errorf(UnknownName, "no %s", "\x1b]0;x\a")
	if got, want := err.Error(), "a?[2J.level:3:7: no ?]0;x?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
