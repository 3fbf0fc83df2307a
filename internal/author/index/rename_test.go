package index_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
)

// differences returns the keys of the files that are new, and the lines of the others that are.
func differences(before, after pack.Files) []string {
	var all []string
	for _, key := range syntax.Names(after) {
		old, existed := before[key]
		if !existed {
			all = append(all, key)
			continue
		}
		oldLines := strings.Split(string(old.Data), "\n")
		for line := range strings.SplitSeq(string(after[key].Data), "\n") {
			if !slices.Contains(oldLines, line) {
				all = append(all, strings.Join(strings.Fields(line), " "))
			}
		}
	}
	return all
}

func TestRenaming(t *testing.T) {
	const rules, en = "game.rules", "text/en.toml"
	for _, c := range []struct {
		about, key, piece, name string
		want                    []string
	}{
		{"a counter in a program", rules, "counter ‸lock", "bolt",
			[]string{"counter bolt", "console pc 9 2 2x3 program door/pick signal bolt", `SIGNAL "bolt" 1`,
				`hint = "Type SIGNAL \"bolt\" 1 to pick the lock."`}},
		{"an item", rules, "item ‸keys", "picks",
			[]string{"counter picks", "item picks", `picks = { one = "a key", other = "{count} keys" }`}},
		{"an action", rules, "‸dash", "rush", []string{
			"on press rush if ($coins > $PRICE AND hp) -> leap:", "action rush d", "tap rush", `rush = "Dash"`}},
		{"a row", rules, "  ‸rat", "mouse", []string{
			"mouse @rat PRICE", "array foes = beast.mouse beast.bat", "draw screen: SPRITE 0 5 $beast.look[$beast.mouse]",
			`NOTE "note.hop" @beast.mouse`, `mouse = "rat"`, `mouse_the = "the rat"`}},
		{"a table", rules, "‸beast", "foe", []string{
			"table foe look strength", "array foes = foe.rat foe.bat", "draw screen: SPRITE 0 5 $foe.look[$foe.rat]",
			`NOTE "note.hop" @foe.rat`, "[foe]"}},
		{"the sprite that an actor has by its name", rules, "@‸rat", "big-rat",
			[]string{"sprite big-rat", `rat @"big-rat" PRICE`, "sprites/big-rat.txt"}},
		{"a sprite in a folder", rules, "@‸bat", "蝙蝠", []string{"bat @蝙蝠 2", "sprites/ui/蝙蝠.txt"}},
		{"the hero", hero, "halfcell ‸actor", "ada", []string{"actors/ada.actor", `hero = "ada"`}},
		{"an animation", hero, "anim ‸run", "walk", []string{"anim walk", "anim walk", "anim walk", "anim walk.wet"}},
		{"a costume", hero, "costume ‸wet", "damp", []string{"costume damp if $wet", "anim run.damp"}},
		{"one actor's state", "actors/rat.actor", "‸idle", "nap", []string{
			"state nap", "expect counter coins is $PRICE and actor rat is nap and state is leap and var hp is 3"}},
		{"a library", hero, "‸moves", "lib/hops", []string{`USE "lib/hops.duhasm"`, "scripts/lib/hops.duhasm"}},
		{"a program", "levels/yard.level", "‸door/pick", "pick",
			[]string{"console pc 9 2 2x3 program pick signal lock", "programs/pick.duhasm"}},
		{"a parameter", moves, "(‸n", "x", []string{"FUNC twice x", "RET (x * 2)"}},
		{"a string in its table", en, "‸open", "note.done", []string{`CONST DONE "note.done"`, `done = "Open"`}},
		{"a string to another table", en, "‸hop", "item.hop", []string{`NOTE "item.hop" @beast.rat`}},
		{"a string out of its table", en, "‸hop", "跳", []string{`NOTE "跳" @beast.rat`, `"跳" = "Mind {1:the}!" # said aloud`}},
	} {
		t.Run(c.about, func(t *testing.T) {
			f := open(t)
			change, err := f.Rename(f.Meanings(f.word(c.key, c.piece))[0], c.name)
			if err != nil {
				t.Fatal(err)
			}
			got := differences(f.files, change.Apply(f.files))
			if !slices.Equal(got, c.want) {
				t.Errorf("the new lines and files are\n%q, not\n%q", got, c.want)
			}
		})
	}
}

func TestANameThatStandsForSeveralThingsRenamesThemAll(t *testing.T) {
	f := open(t, [3]string{hero, "anim run", "draw: SPRITE 0 0 $kind"})
	for _, c := range [][3]string{
		{"levels/yard.level", "set ‸hp", "variable hp actors/rat.actor; variable hp actors/hero.actor"},
		{"game.rules", "@‸rat", "sprite rat; actor rat"},
	} {
		change, err := f.Rename(f.Meanings(f.word(c[0], c[1]))[0], "other_name")
		if err != nil {
			t.Fatal(err)
		}
		if describe(change.Renamed) != c[2] {
			t.Errorf("%q renames %q, not %q", c[1], describe(change.Renamed), c[2])
		}
	}
}

func TestRefusals(t *testing.T) {
	const rules = "game.rules"
	for _, c := range [][4]string{
		{rules, "‸coins", "keys", `there is already the counter "keys"`},
		{rules, "‸coins", "two words", `"two words" cannot be the name of the counter "coins"`},
		{rules, "‸coins", "", `"" cannot be the name`},
		{rules, "‸coins", "tick", `"tick" has a meaning to the engine`},
		{rules, "‸coins", "dash", `"dash" will not do: "dash" is already an action`},
		{rules, "‸coins", "count", `"count" is in use already`},
		{rules, "‸pip", "../pip", "cannot be the name"},
		{rules, "‸dash", "jump", `"jump" has a meaning to the engine`},
		{hero, "SET ‸gain", "hp", `"hp" is in use already`},
		{hero, "SET ‸gain", "and", `"and" will not do`},
		{moves, "‸twice", "count", `"count" will not do`},
		{"sprites/pip.sprite", "‸full", "lit", `the engine knows the animation "full" by that name`},
		{"sprites/hero.sprite", "‸run.wet", "swim", `is named after the costume "wet"`},
		{"text/en.toml", "‸keys =", "bunch", `the string "item.keys" is named after the counter "keys"`},
		{"text/en.toml", "‸rat_the", "rodent", `is named after the string "beast.rat"`},
		{"text/en.toml", "‸open", "menu.quit", "has a meaning to the engine"},
		{"programs/door/pick.duhasm", "‸system", "mine", "the engine knows"},
	} {
		f := open(t)
		_, err := f.Rename(f.Meanings(f.word(c[0], c[1]))[0], c[2])
		if err == nil || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("renaming %q to %q gives the error %v, not %q", c[1], c[2], err, c[3])
		}
	}
}

func TestOnlyAMistakeThatMayHideAUseStopsARenaming(t *testing.T) {
	f := open(t, [3]string{hero, "dash if", "dash wthin 1s if"})
	_, err := f.Rename(f.Meanings(f.word("game.rules", "coins"))[0], "gold")
	const want = `actors/hero.actor:7:17: a mistake here may hide a use of the counter "coins"; mend it first`
	if err == nil || err.Error() != want {
		t.Errorf("the error is %v", err)
	}
	_, err = f.Rename(f.Meanings(f.word("game.rules", "lock"))[0], "bolt")
	if err != nil {
		t.Error(err)
	}
}
