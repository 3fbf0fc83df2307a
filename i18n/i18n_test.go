package i18n

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
)

const english = `format = 1
[game]
hello = "Hello, {name}!"
bye = "Goodbye"
lamps = { one = "a lamp", other = "{count} lamps" }
[game.seeds]
one = "{count} seed for {name}"
other = "{count} seeds for {name}"
`

const russian = `format = 1
[game]
hello = "Привет, {name}!"
lamps = { one = "{count} лампа", few = "{count} лампы", many = "{count} ламп" }
`

func Example() {
	catalog, _ := New(File{"en.toml", []byte(english)}, File{"ru.toml", []byte(russian)})
	catalog = catalog.In("ru_RU.UTF-8")
	fmt.Println(catalog.Format("game.hello", "name", "Ада"), catalog.Plural("game.lamps", 22), catalog.Text("game.bye"))
	// Output: Привет, Ада! 22 лампы Goodbye
}

// load takes the names and texts of files in pairs.
func load(t *testing.T, pairs ...string) *Catalog {
	t.Helper()
	var files []File
	for pair := range slices.Chunk(pairs, 2) {
		files = append(files, File{pair[0], []byte(pair[1])})
	}
	c, err := New(files...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEngineStringsAreComplete(t *testing.T) {
	for _, problem := range Engine().Check() {
		t.Error(problem)
	}
	want := []Language{{"en", "English"}, {"fr", "Français"}, {"ru", "Русский"}, {"zh", "中文"}}
	got := Engine().Languages()
	if !slices.Equal(got, want) {
		t.Errorf("languages %v, want %v", got, want)
	}
}

func TestEnglishHasEveryKeyOfTheEngine(t *testing.T) {
	english := engineLanguages()[language.English].messages()
	for tag, other := range engineLanguages() {
		for key := range other.messages() {
			if english[key] == nil {
				t.Errorf("only %v has %q", tag, key)
			}
		}
	}
}

func TestNoEngineKeyIsInTwoFiles(t *testing.T) {
	names, _ := fs.Glob(engineFiles, "engine/*")
	owners := make(map[string]string)
	for _, name := range names {
		data, _ := engineFiles.ReadFile(name)
		tag, messages, err := parse(File{name, data})
		if err != nil {
			t.Fatal(err)
		}
		for key := range messages {
			owner := owners[tag.String()+key]
			if owner != "" {
				t.Errorf("%q is in %s and %s", key, owner, name)
			}
			owners[tag.String()+key] = name
		}
	}
}

func TestLookup(t *testing.T) {
	en := load(t, "en.toml", english, "text/ru.toml", russian,
		"mod.en.toml", "format = 1\ngame.bye = 'Later'\nlanguage.name = 'Plain'\nlevel = { one = 'I', two = 'II' }",
		"pt.toml", "format = 1\ngame.bye = 'Adeus'\nonly = 'so\u0301\ufe0f'", "pt_BR.toml", "format = 1\ngame.hello = 'Oi'",
		"zh.toml", "format = 1\ngame.lamps = '{count} 盏灯'\nrisky = \"{{.X}} {a b} {a}{a}\\u001b[2J\"")
	ru := en.In("ru")
	for _, test := range [][2]string{
		{en.Plural("game.lamps", 1), "a lamp"},
		{en.Plural("game.lamps", 0), "0 lamps"},
		{ru.Plural("game.lamps", 21), "21 лампа"},
		{ru.Plural("game.lamps", -3), "-3 лампы"},
		{ru.Plural("game.lamps", 111), "111 ламп"},
		{ru.Plural("game.seeds", 21, "name", "{count}"), "21 seeds for {count}"}, // English text, English rule
		{en.In("zh").Plural("game.lamps", 1), "1 盏灯"},
		{en.Format("game.hello"), "Hello, {name}!"},
		{en.Format("risky", "a", "1"), "{{.X}} {a b} 11?[2J"},
		{ru.Text("game.bye"), "Later"},
		{ru.Text("level.two"), "II"},
		{ru.Text("only"), "s\u00f3"},
		{ru.Text("no.such"), "no.such"},
		{ru.Plural("no.such", 1), "no.such"},
		{en.In("pt-BR").Text("game.hello") + en.In("pt-BR").Text("game.bye"), "OiAdeus"},
		{en.In("pt").Language().Name, "pt"},
		{en.Language().Name + Engine().Language().Name, "PlainEnglish"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
	if !ru.Has("game.seeds") || ru.Has("game.seeds.one") || !slices.Contains(en.Keys(), "only") {
		t.Errorf("keys are %v", en.Keys())
	}
	n := testing.AllocsPerRun(10, func() { ru.Text("game.bye") })
	if n != 0 {
		t.Errorf("Text allocates %v times", n)
	}
}

func TestChoose(t *testing.T) {
	type env = map[string]string
	for _, test := range []struct {
		asked string
		env   env
		want  string
	}{
		{"", nil, "en"},
		{"ZH", env{"LC_ALL": "ru_RU"}, "zh"},
		{"русский", nil, "ru"},
		{"", env{"LANG": "ru_RU.UTF-8"}, "ru"},
		{"", env{"LANG": "zh_TW.Big5@x"}, "zh"},
		{"", env{"LANG": "uk_UA.UTF-8"}, "en"},
		{"", env{"LANG": "ru_RU", "LC_MESSAGES": "zh_CN"}, "zh"},
		{"", env{"LC_MESSAGES": "zh_CN", "LC_ALL": "de_DE"}, "en"},
		{"", env{"LANG": "en_US", "LANGUAGE": "de:ru:en"}, "ru"},
		{"", env{"LANG": "fr_CA.UTF-8"}, "fr"},
		{"", env{"LC_ALL": "C.UTF-8", "LANG": "ru_RU", "LANGUAGE": "ru"}, "en"},
	} {
		c, err := Engine().Choose(test.asked, func(name string) string { return test.env[name] })
		if err != nil || c.Language().Tag != test.want {
			t.Errorf("%v: wrong language, or %v", test, err)
		}
	}
	_, err := Engine().Choose("de", nil)
	if fmt.Sprint(err) != `no language "de"; choose from en, fr, ru, zh` {
		t.Error(err)
	}
}

func TestCheck(t *testing.T) {
	c := load(t, "en.toml", english, "ru.toml", `format = 1
[game]
hello = "Привет, {nmae}!"
buy = "Пока"
lamps = { one = "{count} лампа", other = "{count} ламп" }
seeds = "{name}: {count}"
`)
	const want = `en.toml:4:1: "game.bye" has no translation in ru.toml
ru.toml:4:1: English has no string "game.buy"; did you mean "game.bye"?
ru.toml:3:1: "game.hello" lacks the placeholder {name}
ru.toml:3:1: "game.hello" has the unknown placeholder {nmae}
ru.toml:5:34: "game.lamps" lacks the plural form "many"
ru.toml:5:34: "game.lamps" lacks the plural form "few"`
	got := fmt.Sprint(errors.Join(c.Check()...))
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	got = fmt.Sprint(load(t, "de.toml", "format = 1").Check())
	if !strings.Contains(got, `de.toml:1: de lacks`) {
		t.Errorf("a new language is not asked for the engine's strings: %s", got)
	}
}

func TestCheckNamesAFileThatIsNotUTF8(t *testing.T) {
	problems := load(t, "en.toml", "format = 1\nplace = 'caf\xe9'").In("fr").Check()
	if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), "en.toml:2:13: this is not UTF-8") {
		t.Errorf("got %v", problems)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	c := load(t, "en.toml", "\ufeffformat = 1 \r\npoem = '''\r\none\r\ntwo'''")
	got := c.Text("poem")
	if got != "one\ntwo" {
		t.Errorf("got %q", got)
	}
}

func TestBadFiles(t *testing.T) {
	for _, test := range [][3]string{
		{"strings.toml", "format = 1", "strings.toml: a catalogue is named for its language"},
		{"de.toml", "a = 'b'", "de.toml:1:1: a catalogue starts with the line format = 1"},
		{"de.toml", "\nformat = 2", "de.toml:2:1: this version of Halfcell reads only format = 1"},
		{"de.toml", "format = 1\n[a]\nb = 3", `de.toml:3:1: "a.b" must be text`},
		{"de.toml", "format = 1\na.b = ''\n[a]\nb = ''", `de.toml:4:1: "a.b" is already on line 2`},
		{"de.toml", "format = 1\n[[a]]", "de.toml:2:3: a catalogue has no lists"},
		{"de.toml", "format = 1\na = 'ää' x", "de.toml:2:10: "},
		{"de.toml", "format = 1\na = \"open", "de.toml:2:"},
		{"de.toml", "format = 1\na =", "de.toml:2:"},
		{"de.toml", "[" + strings.Repeat("a.", 200) + "a]", "de.toml:1:2: a key longer than the limit"},
	} {
		_, err := New(File{test[0], []byte(test[1])})
		if err == nil || !strings.HasPrefix(err.Error(), test[2]) {
			t.Errorf("%q: got %v, want %s", test[1], err, test[2])
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(english)
	f.Add(russian)
	f.Fuzz(func(t *testing.T, text string) {
		_, messages, err := parse(File{"ru.toml", []byte(text)})
		if err != nil && !strings.HasPrefix(err.Error(), "ru.toml:") {
			t.Errorf("an error without a place: %v", err)
		}
		for key, m := range messages {
			if strings.ContainsAny(m.text, "\x1b\r\x07\u009b") || fill(m.text, nil) != m.text {
				t.Errorf("%q is %q", key, m.text)
			}
		}
	})
}
