package phrase_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/player/phrase"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

const english = `format = 1
rat = { one = "rat", other = "rats" }
rat_the = "the rat"
bat = "bat {gold}"
bites = { one = "{1:the} bites for {2} point", other = "{1:the} bites for {count} points" }
pack = "{1} {2:count}"
odd = "{ {3} {gold}} {x:y} {1} {"
`

const russian = `format = 1
rat = { one = "крыса", few = "крысы", many = "крыс" }
rat_acc = "крысу"
bat = "мышь {gold}"
bites = "«вы бьёте {1:acc}» на {2}"
pack = "{1} {2:count}"
odd = "{1} {3} {gold}"
`

func number(n int64) sim.Arg  { return sim.Arg{Kind: sim.NumberArg, Number: n} }
func name(key string) sim.Arg { return sim.Arg{Kind: sim.NameArg, Text: key} }

func words(key string, args ...sim.Arg) sim.Words {
	w := sim.Words{Key: key}
	copy(w.Args[:], args)
	return w
}

func TestWordsAreFilledInEachLanguage(t *testing.T) {
	loaded := packtest.Load(t, map[string]string{
		"game.rules":   "halfcell rules 1\ncounter gold 7\n",
		"text/en.toml": english + "huge = \"" + strings.Repeat("{1}", 1000) + "\"\n",
		"text/ru.toml": russian,
	})
	w, err := sim.New(loaded.Compiled, "", 0)
	if err != nil {
		t.Fatal(err)
	}
	var book phrase.Book
	for _, c := range []struct {
		language string
		words    sim.Words
		want     string
	}{
		{"en", words("bites", name("rat"), number(1)), "the rat bites for 1 point"},
		{"en", words("bites", name("bat"), number(-2)), "bat {gold} bites for -2 points"},
		{"en", words("pack", number(3), name("rat")), "3 rats"},
		{"ru", words("pack", number(3), name("rat")), "3 крысы"},
		{"ru", words("pack", number(25), name("rat")), "25 крыс"},
		{"ru", words("bites", name("rat"), number(1)), "«вы бьёте крысу» на 1"},
		{"en", words("odd", sim.Arg{Kind: sim.TextArg, Text: "{gold}"}), "{ {3} 7} {x:y} {gold} {"},
		{"en", words("rat"), "rat"},
		{"en", words("no.such.key"), "no.such.key"},
	} {
		book.SetCatalog(loaded.Catalog.In(c.language))
		got := book.Text(w, c.words)
		if got != c.want {
			t.Errorf("%s in %s: got %q, want %q", c.words.Key, c.language, got, c.want)
		}
	}

	book.Text(w, words("bat"))
	w.SetCounter("gold", 8)
	if book.Text(w, words("bat")) != "bat 8" {
		t.Errorf("after a counter has changed: %q", book.Text(w, words("bat")))
	}

	huge := book.Text(w, words("huge", sim.Arg{Kind: sim.TextArg, Text: strings.Repeat("长", 200)}))
	if len(huge) != phrase.MaxBytes-1 || !utf8.ValidString(huge) {
		t.Errorf("a huge string has %d bytes, or is cut within a character", len(huge))
	}

	book.SetCatalog(loaded.Catalog.In("ru"))
	lines := book.Message(w, &sim.LogLine{Words: words("bites", name("rat"), number(4)), Times: 3}, 18)
	if strings.Join(lines, "|") != "«Вы бьёте крысу»|на 4 x3" {
		t.Errorf("a message is %q", lines)
	}
}

func TestEachLanguageIsAskedOnlyForItsOwnVariants(t *testing.T) {
	loaded := packtest.Load(t, map[string]string{
		"text/en.toml": "format = 1\nrat = 'rat'\nrat_the = 'the rat'\nhit = 'hit {1:the}'\n",
		"text/ru.toml": "format = 1\nrat = 'крыса'\nrat_acc = 'крысу'\nrat_gen = 'крысы'\nhit = 'бить {1:acc}'\n",
		"text/fr.toml": "format = 1\nrat = 'rat'\nhit = 'frapper {1:the}'\n",
		"text/zh.toml": "format = 1\nrat = '老鼠'\nhit = '打{1}'\n",
	})
	problems := loaded.Catalog.Check()
	got := fmt.Sprint(problems)
	lacksFrench := strings.Contains(got, `"rat_the" has no translation in text/fr.toml`)
	if len(problems) != 2 || !lacksFrench || !strings.Contains(got, `English has no string "rat_gen"`) {
		t.Errorf("got %s", got)
	}
}
