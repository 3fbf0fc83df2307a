package lsp_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// furnished is what the hall needs to have some of each kind of thing.
var furnished = map[string]string{
	"game.rules": "halfcell rules 1\n# What the hero has found.\ncounter coins 0\naction dash x\nmaterial ice\n" +
		"table item price\n  dagger 5\n",
	"sprites/lamp.sprite": "halfcell sprite 1\nsize 3x2\nanim off\nframe\n|```|\n|_I_|\nanim lit\nframe\n|\\*/|\n|_I_|\n",
	"actors/torch.actor":  "halfcell actor 1\n# Burns.\nsprite lamp\n",
	"levels/cave.level":   packtest.HallLevel + "place mouth 5 20\n",
	"sound/all.effects":   "halfcell effects 1\neffect ding 100ms C5 pulse\n",
	"sound/waltz.song":    "halfcell song 1\nvoice lead pulse\npattern a\nlead C4\nplay a\n",
	"text/en.toml":        "format = 1\n[hall]\ntitle = \"The hall\"\n",
	"text/zh.toml":        "format = 1\n[hall]\ntitle = \"大厅\"\n",
	"dialogue/a.talk":     "halfcell talk 1\ntalk hello\n  say hall.title\n",

	"scripts/tools.duhasm": "CONST MOST 3\n; Doubles a number.\nFUNC twice n\n  RET (n * 2)\nEND\n",
}

const (
	bat       = "actors/bat.actor"
	batStart  = "halfcell actor 1\nsprite lamp\nUSE \"tools\"\nVAR wings 2\nstate fly\n"
	hallStart = packtest.HallLevel + "layer back\n"
)

// item is a completion as an editor reads it.
type item struct {
	Label, Detail, FilterText string
	Documentation             protocol.MarkupContent
	TextEdit                  protocol.TextEdit
	Data                      json.RawMessage `json:"data,omitempty"`
}

// typeUpTo sets the text of a file, and returns the position of the Caret in it.
func typeUpTo(e *lsptest.Editor, name, text string) protocol.TextDocumentPositionParams {
	e.Set(name, strings.Replace(text, lsptest.Caret, "", 1))
	return e.At(name, text)
}

func completions(e *lsptest.Editor, name, text string) []item {
	var list struct{ Items []item }
	e.Call(protocol.MethodTextDocumentCompletion, typeUpTo(e, name, text), &list)
	return list.Items
}

func labels(items []item) []string {
	var all []string
	for _, one := range items {
		all = append(all, one.Label)
	}
	return all
}

func TestWhatIsOffered(t *testing.T) {
	e := editHall(t, furnished)
	for _, c := range []struct{ file, text, has, lacks string }{
		{hall, hallStart + "‸", "stamp actor door", "state SET"},
		{hall, hallStart + "sta‸\nactor gem 1 1\n", "stamp start", "lamp"},
		{hall, hallStart + "stamp ‸", "lamp hero", "gem mirror stamp"},
		{hall, hallStart + "stamp la‸ 1 1", "lamp", "mirror"},
		{hall, hallStart + "stamp lamp 1 1 ‸", "mirror anim if", "lamp"},
		{hall, hallStart + "stamp lamp 1 1 mirror s‸", "solid", "mirror"},
		{hall, hallStart + "stamp lamp 1 1 anim ‸", "lit off", "mirror"},
		{hall, hallStart + "stamp lamp 1 1 if $‸", "coins grounded jump dash", "mirror lamp"},
		{hall, hallStart + "stamp lamp 1 1 if $coins ‸", "", "mirror"},
		{hall, hallStart + "fill 0 0 1x1 ‸", "solid", ""},
		{hall, hallStart + "fill 0 0 1x1 solid ‸", "ice", "solid"},
		{hall, hallStart + "door a 1 1 2x2 to ‸", "cave hall", ""},
		{hall, hallStart + "door a 1 1 2x2 to cave at ‸", "mouth start", "a"},
		{hall, hallStart + "music ‸", "waltz none", "ding"},
		{hall, hallStart + "title hall.‸", "hall.title", ""},
		{hall, hallStart + "actor ‸", "gem torch", "lamp"},
		{bat, batStart + "  move ‸", "walk jump", "lamp"},
		{bat, batStart + "  move walk ‸", "steer", "walk"},
		{bat, batStart + "  anim ‸", "lit off", ""},
		{bat, batStart + "  on ‸", "land press signal", "if"},
		{bat, batStart + "  on press ‸", "jump dash", "within"},
		{bat, batStart + "  on press jump ‸", "within touching if ->", "dash"},
		{bat, batStart + "  on land -> ‸\nstate rest\n", "fly rest", "run"},
		{bat, batStart + "  when $wet ‸", "-> wings", ""},
		{bat, batStart + "  hits ‸", "touch", ""},
		{bat, batStart + "  on land: ‸", "SPAWN SET", "state RUN"},
		{bat, batStart + "  on land:\n    INC wings\n    sp‸", "SPAWN", "state"},
		{bat, batStart + "  on land:\n    INC wings\n  ‸", "on anim", "SPAWN"},
		{bat, batStart + "  on lnad:\n    SPAWN ‸", "gem", "SPAWN"},
		{bat, batStart + "  on land: SOUND ‸", "ding", "waltz"},
		{bat, batStart + "  on land: MUSIC ‸", "waltz none", "ding"},
		{bat, batStart + "  on land: PLAY ‸", "lit", ""},
		{bat, batStart + "  on land: TALK ‸", "hello", ""},
		{bat, batStart + "  on land: GOTO cave ‸", "mouth", ""},
		{bat, batStart + "  on land: SET ‸", "wings MOST", "SPAWN twice"},
		{bat, batStart + "  on land: SET wings (1 + ‸", "wings twice SQRT", "SPAWN"},
		{bat, batStart + "  on land: CALL ‸", "twice", "wings"},
		{bat, batStart + "  on land: SET wings $item.‸", "price dagger", "coins vx"},
		{bat, batStart + "  on land: SET wings @‸", "gem fly cave", ""},
		{bat, batStart + "  draw: SAY \"‸", "hall.title", ""},
		{bat, batStart + "FUNC flap n\n  ‸\nEND\n", "RET", "state"},
		{bat, batStart + "USE \"‸\"", "tools", ""},
		{"game.rules", "halfcell rules 1\naction run ‸", "Space", "Esc F9"},
		{"dialogue/b.talk", "halfcell talk 1\ntalk b\n  goto ‸", "hello", ""},
		{"sprites/new.sprite", "halfcell sprite 1\nsize 1x1\npart ‸", "lamp", ""},
		{"sound/new.song", "halfcell song 1\nvoice bass ‸", "pulse triangle", ""},
		{"sound/new.song", "halfcell song 1\nvoice bass pulse\npattern a\n‸", "bass play", "lead"},
		{"programs/a.duhasm", "pr‸", "PRINT", "SPAWN"},
		{"programs/a.duhasm", "VAR n\nPRINT $‸", "UP", "coins grounded jump"},
		{"pack.toml", "format = 1\n‸", "hero max_view", ""},
		{"pack.toml", "format = 1\nstart = \"c‸", "cave", "hero"},
		{"text/fr.toml", "format = 1\na = \"{‸", "coins", ""},
		{"text/fr.toml", "format = 1\na = \"{‸}\"", "coins", ""},
	} {
		got := labels(completions(e, c.file, c.text))
		isOffered := func(word string) bool { return slices.Contains(got, word) }
		missing := slices.DeleteFunc(strings.Fields(c.has), isOffered)
		hasRepeats := len(slices.Compact(slices.Sorted(slices.Values(got)))) < len(got)
		if len(missing) > 0 || hasRepeats || slices.ContainsFunc(strings.Fields(c.lacks), isOffered) {
			t.Errorf("%q offers %q, and should have %q without %q", c.text, got, c.has, c.lacks)
		}
		e.Close(c.file)
	}
}

func TestNothingIsOfferedInCommentsArtOrNumbers(t *testing.T) {
	e := editHall(t, furnished)
	for _, rest := range []string{
		"# sta‸", "stamp lamp 1 1 # mi‸", "art 0 0 3x1\n|a‸b|", "stamp lamp 1‸", "stamp lamp 1 ‸", "place ‸",
		"on enter: LOG 1 ; sp‸", "on enter: LOG \"so ‸", "stmap ‸",
	} {
		got := labels(completions(e, hall, hallStart+rest))
		if len(got) > 0 {
			t.Errorf("%q offers %q", rest, got)
		}
	}
}

func TestACompletionReplacesWhatWasTypedOfItsWord(t *testing.T) {
	e := editHall(t, furnished)
	for _, c := range []struct{ text, label, want string }{
		{"‸", "halfcell actor 1", "halfcell actor 1"},
		{batStart + "enter: LOG \"🙂灯\" $co‸ 1", "coins", batStart + "enter: LOG \"🙂灯\" $coins 1"},
		{batStart + "enter: SET wings (2*wi‸)", "wings", batStart + "enter: SET wings (2*wings)"},
		{batStart + "draw: SAY \"hall.t‸\"", "hall.title", batStart + "draw: SAY \"hall.title\""},
		{batStart + "on land -‸", "->", batStart + "on land ->"},
		{batStart + "\tenter: spa‸ gem", "SPAWN", batStart + "\tenter: SPAWN gem"},
	} {
		items := completions(e, bat, c.text)
		i := slices.Index(labels(items), c.label)
		if i < 0 {
			t.Fatalf("%q offers %q", c.text, labels(items))
		}
		e.Apply(bat, items[i].TextEdit)
		if e.Text(bat) != c.want {
			t.Errorf("%q became %q", c.text, e.Text(bat))
		}
	}
}

func TestAnOfferedSpriteCanShowItsArt(t *testing.T) {
	e := editHall(t, furnished)
	items := completions(e, hall, hallStart+"stamp ‸")
	var described item
	e.Call(protocol.MethodCompletionItemResolve, items[slices.Index(labels(items), "lamp")], &described)
	if !strings.Contains(described.Documentation.Value, "\n_I_\n") {
		t.Errorf("%+v", described)
	}
}

// Any fault makes a request fail.
func TestEveryBeginningOfAFileCanBeCheckedCompletedAndHoveredOver(t *testing.T) {
	e := editHall(t, furnished)
	for name, text := range map[string]string{
		bat:                 "halfcell actor 1\r\nFUNC f 灯\n\tRET f(@\"🙂\",$item.price[(1)])\nEND\non hit a if $x: SAY \"a\" ; b",
		"programs/a.duhasm": "\ufeffUSE \"a\"\n\u3000IF 'x' AND #a\nLOOP",
		"text/fr.toml":      "[a]\nb = { one = \"\"\"{c}\n\"\"\" }",
		"sprites/a.sprite":  "halfcell sprite 1\nsize 1x1\nframe\n|é|",
	} {
		for length := range text {
			at := typeUpTo(e, name, text[:length]+lsptest.Caret)
			e.Call(protocol.MethodTextDocumentCompletion, at, nil)
			e.Call(protocol.MethodTextDocumentHover, at, nil)
		}
		e.Close(name)
	}
}
