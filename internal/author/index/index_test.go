package index_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
)

const hero, moves, tests = "actors/hero.actor", "scripts/moves.duhasm", "tests/yard.playtest"

func describe(symbols []index.Symbol) string {
	var all []string
	for _, s := range symbols {
		scope, _, _ := strings.Cut(s.Scope, ":")
		all = append(all, strings.TrimSpace(fmt.Sprint(s.Kind, " ", s.Name, " ", scope)))
	}
	return strings.Join(all, "; ")
}

func TestTheYardHasNoProblem(t *testing.T) {
	played, _ := split(open(t).files)
	for _, problem := range pack.Check(played, sim.Extensions{}) {
		t.Error(problem)
	}
}

func TestMeanings(t *testing.T) {
	f := open(t)
	for _, c := range [][3]string{
		{"pack.toml", `start = "‸yard`, "level yard"},
		{"game.rules", "@rat  ‸PRICE", "constant price game.rules"},
		{"game.rules", "‸@rat", "sprite rat"}, // and not the actor, which the rest of its column are not
		{"game.rules", "= beast.‸rat", "row rat beast"},
		{"game.rules", "$beast.‸look", "column look beast"},
		{"game.rules", "[$‸beast", "table beast"},
		{hero, "halfcell ‸actor", "actor hero"},
		{hero, `"‸moves`, "library moves"},
		{hero, "anim ‸run", "animation run sprites/hero.sprite"},
		{hero, "($coins‸ >", "counter coins"},
		{hero, "$‸PRICE", "constant price game.rules"},
		{hero, "$‸wet", ""},
		{hero, "AND ‸hp", "variable hp " + hero},
		{hero, "ADD hp ‸gain", "local variable gain " + hero},
		{hero, "(‸twice", "function twice " + moves},
		{hero, "count(‸rat", "actor rat"},
		{hero, "like ‸idle", "state idle " + hero},
		{hero, "@‸leap", "state leap " + hero},
		{hero, "cave ‸mouth", "place mouth levels/cave.level"},
		{"actors/rat.actor", "$hero ‸hp", "variable hp actors/hero.actor; variable hp actors/rat.actor"},
		{moves, "PLAY ‸jump", "animation jump sprites/hero.sprite"},
		{moves, "‸squeak", "signal squeak"},
		{moves, "squeak ‸tint", "local variable tint " + moves},
		{moves, "@‸beast", "string beast.rat"},
		{"levels/yard.level", "set ‸hp", "variable hp actors/rat.actor"},
		{"levels/yard.level", "at ‸mouth", "place mouth levels/cave.level"},
		{"levels/yard.level", "‸door/pick", "program door/pick"},
		{"programs/door/pick.duhasm", "‸system", "program system/ui"},
		{"programs/door/pick.duhasm", "‸note.open", "string note.open"},
		{"programs/door/pick.duhasm", `SIGNAL "‸lock`, "counter lock"},
		{"programs/door/pick.duhasm", `PRINT "‸lock`, ""},
		{"text/en.toml", "{‸coins}", "counter coins"},
		{"text/en.toml", "‸keys =", "string item.keys"},
		{tests, "rat is ‸idle", "state idle actors/rat.actor"},
		{tests, "state is ‸leap", "state leap " + hero},
		{tests, "var ‸hp", "variable hp " + hero},
	} {
		got := describe(f.Meanings(f.word(c[0], c[1])))
		if got != c[2] {
			t.Errorf("%s: %q means %q, not %q", c[0], c[1], got, c[2])
		}
	}
}

func TestAFunctionReplacesTheInstructionOfItsName(t *testing.T) {
	f := open(t, [3]string{moves, "FUNC twice", "FUNC count"}, [3]string{hero, "count(rat)", "count(hp)"})
	got := describe(f.Meanings(f.word(hero, "count(‸hp")))
	if got != "variable hp "+hero {
		t.Errorf("the argument means %q", got)
	}
}

func TestCandidatesOfAnUnknownName(t *testing.T) {
	for _, c := range [][4]string{
		{hero, "-> idle", "-> zz", "state idle actors/hero.actor; state leap actors/hero.actor"},
		{hero, "cave mouth", "cave zz", "place mouth levels/cave.level; place start levels/cave.level"},
		{hero, "hp gain", "hp zz", "local variable gain actors/hero.actor; variable hp actors/hero.actor"},
		{hero, "CALL hop", "CALL zz", "function hop scripts/moves.duhasm; function twice scripts/moves.duhasm"},
		{"sprites/hero.sprite", "0 -1", "0 -1 anim zz", "animation run sprites/hat.sprite"},
	} {
		f := open(t, [3]string{c[0], c[1], c[2]})
		got := describe(f.Candidates(f.word(c[0], "zz")))
		if got != c[3] {
			t.Errorf("%q could be %q, not %q", c[2], got, c[3])
		}
	}
}

func TestAMistakeHidesNoOtherLine(t *testing.T) {
	f := open(t,
		[3]string{hero, "halfcell actor 1", "halfcel"}, [3]string{hero, "on press dash", "on prss dash"},
		[3]string{moves, "PLAY jump", "IF ((("}, [3]string{"text/en.toml", `open = "Open"`, "open = \"Op\n# a note\n[oops"})
	for _, c := range [][3]string{
		{hero, "ADD ‸hp", "variable hp " + hero},
		{hero, "CALL ‸hop", "function hop " + moves},
		{moves, "FUNC ‸twice", "function twice " + moves},
		{"text/en.toml", "‸bat =", "string beast.bat"},
	} {
		got := describe(f.Meanings(f.word(c[0], c[1])))
		if got != c[2] {
			t.Errorf("%s: %q means %q, not %q", c[0], c[1], got, c[2])
		}
	}
}

// answers returns all that an index says of some files, after checking that each word is where it says.
func answers(t *testing.T, ix *index.Index, files pack.Files) []string {
	var all []string
	for _, key := range syntax.Names(files) {
		lines := strings.Split(syntax.Decode(files[key].Data), "\n")
		for _, w := range ix.Words(key) {
			found := string([]rune(lines[w.At.Line-1])[w.At.Col-1 : w.At.EndCol-1])
			if found != w.Text {
				t.Fatalf("%v has %q, not %q, in\n%s", w.At, found, w.Text, files[key].Data)
			}
			all = append(all, fmt.Sprint(w.At, w.Class, ix.Meanings(w)))
		}
	}
	return all
}

func TestAnUpdatedIndexIsAsAFreshOneWhateverIsTyped(t *testing.T) {
	f := open(t)
	random := rand.New(rand.NewPCG(3, 4))
	keys := syntax.Names(f.files)
	pieces := strings.Split(`|"|'|(|)|[|]|{|}|$|@|.|:|#|;|,| |=|->|if |END|FUNC |灯|😀|\|`+"\n|\t|\r|\u00a0", "|")
	for i := range 200 {
		key := keys[random.IntN(len(keys))]
		text := []rune(string(f.files[key].Data))
		from := random.IntN(len(text) + 1)
		to := min(from+random.IntN(4), len(text))
		typed := string(text[:from]) + pieces[random.IntN(len(pieces))] + string(text[to:])
		f.files[key] = pack.File{Path: key, Data: []byte(typed)}
		f.Index = f.With(key, f.files[key])
		updated := answers(t, f.Index, f.files)
		if i%20 == 0 && !slices.Equal(updated, answers(t, index.New(f.files, sim.Extensions{}), f.files)) {
			t.Fatalf("the index differs after %s becomes\n%s", key, typed)
		}
	}
}

// FuzzAnyFile reads any text in place of a file of the yard, and renames what a word of it stands for.
func FuzzAnyFile(f *testing.F) {
	keys := syntax.Names(yard)
	for i, key := range keys {
		f.Add(uint8(i), uint8(5), yard[key])
	}
	f.Fuzz(func(t *testing.T, file, word uint8, text string) {
		key := keys[int(file)%len(keys)]
		yard := open(t, [3]string{key, yard[key], text})
		answers(t, yard.Index, yard.files)
		words := yard.Words(key)
		if len(words) == 0 {
			return
		}
		w := words[int(word)%len(words)]
		yard.Candidates(w)
		for _, s := range yard.Meanings(w) {
			change, err := yard.Rename(s, "fresh")
			if (err == nil) == (change == nil) {
				t.Errorf("renaming %v gives %v, and the error %v", s, change, err)
			}
		}
	})
}
