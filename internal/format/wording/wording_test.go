package wording

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
)

func ExampleTranslate() {
	const message = `levels/docks.level:12:7: no sprite "tocrh"; did you mean "torch"?`
	for _, tag := range []string{"fr-CA", "ru_RU.UTF-8", "zh", "de"} {
		fmt.Println(Translate(message, tag))
	}
	// Output:
	// levels/docks.level:12:7: sprite "tocrh" introuvable ; vouliez-vous dire "torch" ?
	// levels/docks.level:12:7: не найдено: спрайт "tocrh"; возможно, имелось в виду "torch"?
	// levels/docks.level:12:7: 找不到精灵 "tocrh"；是不是想写 "torch"？
	// levels/docks.level:12:7: no sprite "tocrh"; did you mean "torch"?
}

func TestTranslate(t *testing.T) {
	for _, c := range []struct{ name, english, french string }{
		{"a noun", `a:1: a radius is missing here`, `a:1: il manque ici un rayon`},
		{"a name that is also a noun", `level is not a constant`, `level n'est pas une constante`},
		{"a message in quotes", `unknown key "x; use RESIZE"`, `clé inconnue "x; use RESIZE"`},
		{"a placeholder in a name", `"{2}" does nothing without "{1}"`, `"{2}" ne fait rien sans "{1}"`},
		{"a drive", `C:\my game\a.actor:2: division by zero`, `C:\my game\a.actor:2: division par zéro`},
		{
			"calls", "a:1: division by zero\n  called from a:4 (3 times)",
			"a:1: division par zéro\n  appelé depuis a:4 (3 fois)",
		},
		{
			"a message in a message", `this change breaks the pack: a:1: unknown name "x"`,
			`ce changement casse le pack : a:1: nom inconnu "x"`,
		},
		{"an unknown cause", `cannot USE "x": the moon is down`, `USE "x" impossible : the moon is down`},
		{"a game's own message", `a:1: no room at the inn`, `a:1: no room at the inn`},
		{"a row of a screen", `|division by zero| < 3 4`, `|division by zero| < 3 4`},
		{"nothing", "", ""},
	} {
		got := Translate(c.english, "fr")
		if got != c.french {
			t.Errorf("%s: got %q, want %q", c.name, got, c.french)
		}
	}
}

func TestALineThatIsTooHardStaysInEnglish(t *testing.T) {
	for _, line := range []string{
		strings.Repeat("a level or a: b; ", 200) + "division by zero",
		"unknown key " + strings.Repeat("x", maxLine),
	} {
		if Translate(line, "ru") != line {
			t.Errorf("%.40q... was changed", line)
		}
	}
}

func TestErrorKeepsItsCause(t *testing.T) {
	err := Error(fmt.Errorf("a.wav: %w", fs.ErrNotExist), "fr")
	if !errors.Is(err, fs.ErrNotExist) || err.Error() != "a.wav: le fichier n'existe pas" {
		t.Errorf("got %v", err)
	}
	if Error(nil, "fr") != nil {
		t.Error("nil has become an error")
	}
}

func BenchmarkReadTheCatalog(b *testing.B) {
	for b.Loop() {
		_, _ = readEntries(messageFiles)
	}
}

func BenchmarkTranslate(b *testing.B) {
	for b.Loop() {
		Translate(`levels/docks.level:12:7: no sprite "tocrh"; did you mean "torch"?`, "ru")
	}
}
