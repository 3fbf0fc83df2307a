package sim_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
)

const shopRules = someRules + `CONST CHEAP 5
CONST CELLS (CHEAP * 2)
array bag
array met CELLS
array primes = 2 3 5   # a comment
array padded 4 =
  1, 2
  # a comment
  3
table item  price       glyph color    slot      look
  dagger    10          '#'   0xc0c0c0 slot.hand @hero

  torch     CHEAP       ' '   0xffa040 -         -       ; a comment
  rope      ($CHEAP - 7) '\'' 0        slot.none @item.torch
table slot
  none
  hand
`

// acting returns a world with the given rules, whose hero has run an action once.
func acting(t *testing.T, rules, action string) *trial {
	t.Helper()
	s := start(t, files{"game.rules": rules, "hero.actor": "body 1x1\nenter:\n" + indented(action)})
	s.hold(1)
	return s
}

func indented(lines string) string { return "  " + strings.ReplaceAll(lines, "\n", "\n  ") + "\n" }

// array returns the elements of the array that scripts call $name, as text.
func (s *trial) array(name string) string {
	s.Helper()
	meaning := s.Pack().Rules.Shared.Names[name]
	if !meaning.IsArray {
		s.Fatalf("no array %s", name)
	}
	return fmt.Sprint(s.Array(int(meaning.Value)))
}

func TestArraysAndTablesStartAsTheRulesSay(t *testing.T) {
	s := start(t, files{"game.rules": shopRules, "hero.actor": "body 1x1\n"})
	for name, want := range map[string]string{
		"bag":        "[]",
		"met":        "[0 0 0 0 0 0 0 0 0 0]",
		"primes":     "[2 3 5]",
		"padded":     "[1 2 3 0]",
		"item":       "[0 1 2]",
		"item.price": "[10 5 -2]",
		"item.glyph": "[35 32 39]",
		"item.slot":  "[1 0 0]",
		"item.look":  fmt.Sprint([]int64{compiled.NameValue("hero"), 0, compiled.NameValue("item.torch")}),
		"slot.name":  fmt.Sprint([]int64{compiled.NameValue("slot.none"), compiled.NameValue("slot.hand")}),
	} {
		equal(t, name, s.array(name), want)
	}
	equal(t, "warnings and catalogue keys", fmt.Sprint(s.Pack().Warnings(), s.Pack().TextKeys()), "[] []")
}

func TestScriptsUseArraysTablesAndConstants(t *testing.T) {
	s := acting(t, shopRules, `EACH i $item
  PUSH $bag ($item.price[i] * $CELLS)
LOOP
ADD $item.price[$item.torch] #$slot
INDEX $b $item.name @item.rope
SET $c (INDEX($primes, 4) + 10)`)
	equal(t, "the bag", s.array("bag"), "[100 50 -20]")
	equal(t, "the prices", s.array("item.price"), "[10 7 -2]")
	equal(t, "the counters", s.counts(), [3]int{0, 2, 9})
}

func TestAGuardReadsTheLengthOfAnArray(t *testing.T) {
	s := start(t, files{"game.rules": shopRules, "hero.actor": "body 1x1\nwhen #$bag < 3: PUSH $bag 1\n"})
	s.hold(9)
	equal(t, "the bag", s.array("bag"), "[1 1 1]")
}

func TestArraysAreClonedAndHashed(t *testing.T) {
	for _, change := range []string{"PUSH $bag 0", "INC $met[3]", "INC $item.price[2]"} {
		hero := "body 1x1\nwhen $a:\n  " + change + "\n  SET $a 0\n"
		s := start(t, files{"game.rules": shopRules, "hero.actor": hero})
		for range 2 { // the second time round, the array is no longer that of the rules
			s.SetCounter("a", 1)
			same := &trial{TB: t, World: s.Clone()}
			idle := &trial{TB: t, World: s.Clone()}
			idle.SetCounter("a", 0)
			s.hold(1)
			idle.hold(1)
			same.hold(1)
			equal(t, change+": a clone that does the same", same.Hash(), s.Hash())
			equal(t, change+": one that does not has the same hash", idle.Hash() == s.Hash(), false)
		}
	}
}

const editedShop = someRules + `array bag = 9
array met = 7 7 7 7
array primes = 2 3 5 7
table item  weight price
  lamp      1      30
  torch     2      6
  dagger    3      11
`

func TestASaveAndAReloadKeepWhatScriptsChangedAndTakeTheRestFromEditedRules(t *testing.T) {
	s := acting(t, shopRules, `PUSH $bag 1
PUSH $bag @hero
SET $met[1] 1
SET $met[2] 2
SET $met[8] 3
RESIZE $padded 0
SET $item.price[$item.dagger] 99
SET $item.price[$item.rope] 98
SET $item.color[0] 0`)
	resume := func(game *compiled.Pack) *trial {
		w, err := sim.Resume(game, s.Save(), 1)
		if err != nil {
			t.Fatal(err)
		}
		return &trial{TB: t, World: w}
	}
	same := resume(s.Pack())
	for name, meaning := range s.Pack().Rules.Shared.Names {
		if meaning.IsArray {
			equal(t, name, same.array(name), s.array(name))
		}
	}

	edited := build(t, files{"game.rules": editedShop})
	resumed := resume(edited)
	bag := s.array("bag")
	s.Reload(edited, false)
	for _, after := range []*trial{resumed, s} {
		equal(t, "the bag", after.array("bag"), bag)
		equal(t, "met", after.array("met"), "[7 1 2 7]")
		equal(t, "the primes", after.array("primes"), "[2 3 5 7]")
		equal(t, "the prices", after.array("item.price"), "[30 6 99]")
	}
}

func TestADamagedSaveOfArraysOpensAsFarAsItCan(t *testing.T) {
	s := start(t, files{"game.rules": shopRules})
	var saved map[string]json.RawMessage
	err := json.Unmarshal(s.Save(), &saved)
	if err != nil || saved["arrays"] != nil || saved["tables"] != nil {
		t.Fatalf("a save with nothing changed is %s; error %v", s.Save(), err)
	}
	saved["arrays"] = []byte(`{"primes":{"runs":[{"at":-1,"values":[1]},{"at":2,"values":[8,9]},{"at":7,"values":[1]}]},
		"bag":{"whole":[` + strings.Repeat("0,", 1_000_000) + `0]},"item.price":{"whole":[]}}`)
	saved["tables"] = []byte(`{"item":{"torch":{"name":1,"price":3},"none":null}}`)
	data, _ := json.Marshal(saved)
	s.World, err = sim.Resume(s.Pack(), data, 1)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "the arrays", s.array("primes")+s.array("bag")+s.array("item.price"), "[2 3 8][][10 3 -2]")
}

func TestMistakesInArraysAndTablesAreReportedOnceAtTheirPlace(t *testing.T) {
	const user = "\nCONST OK 1\non start: SET $a ($t.x[0] + $OK)"
	for rules, want := range map[string]string{
		"table t x y\n  one 1 2\n  two 1" + user: `game.rules:5:7: row "two" is short: it has 1 of the table's 2 values, ` +
			`and ends before "y"; write - for`,
		"table t x\n  one" + user:            `game.rules:4:3: row "one" is short`,
		"table t x\n  one 1 2" + user:        `game.rules:4:9: row "one" is too long: the table has no column for "2"`,
		"table t x\n  1 2" + user:            `game.rules:4:3: a row's name must be a letter`,
		"table t x\n  one 1\n  ONE 2" + user: `game.rules:5:3: row "ONE" is declared twice`,
		"table t x\n  x 1" + user:            `game.rules:4:3: "x" is a column of this table`,
		"table t x x\n  one 1 2" + user:      `game.rules:3:11: column "x" is declared twice`,
		"table t x\n  one t.onr" + user:      `game.rules:4:7: no row in t called "onr"; did you mean "one"?`,
		"table t x\n  one u.one" + user:      `game.rules:4:7: no table "u"`,
		"table t x\n  one rat" + user:        `game.rules:4:7: unknown name "rat"; write a constant, a table.row, or @rat`,
		"table t x\n  one ff8000" + user:     `a colour is written 0xff8000 here`,
		"table t x\n  one 1.5" + user:        `numbers are whole`,
		"table t x\n  one \"a b\"" + user:    `game.rules:4:7: an array or a table holds numbers, and not text`,
		"table t x\n  one (1 / 0)" + user:    `game.rules:4:`,
		"table t x\n  one $t.x[0]" + user:    `game.rules:4:7: $t.x[0] is not a constant`,
		"table a":                            `game.rules:3:7: "a" is already an action, a counter, an array or a table`,
		"array v 2 = 1 2 3":                  `game.rules:3:9: the size of "v" is 2, and must be at least 3`,
		"array v -1":                         `game.rules:3:9: the size of "v" is -1`,
		"array v 3\n  1 2 3":                 `game.rules:4:1: this line is indented under an array that has no values`,
		"array v 600000\narray w 600000":     `game.rules:4:7: here the rules are past the limit of 1000000 numbers`,
		"array v 9223372036854775807":        `past the limit of 1000000 numbers`,
		"CONST BAD (1 +)\narray v BAD":       `game.rules:3:`,
		"USE \"lib\"\nCONST MINE (THEIRS)":   `game.rules:4:13: unknown name "THEIRS"; a CONST of the rules is worked out`,
		"array v\non start: PUSH $w 1":       `game.rules:4:16: no counter or variable "w"`,
		"table t\non start: PUSH $t 1":       `game.rules:4:16: cannot write to $t, which can only be read`,
		"counter debt -1":                    `game.rules:3:14: this counter cannot be less than 0; add "min -1"`,

		testkit.Numbered(compiled.MaxArrays+2, "array v%d\n"): `past the limit of 4096 arrays and columns`,
	} {
		_, err := compileFiles(files{"game.rules": "counter a\n" + rules + "\n", "lib.duhasm": "CONST THEIRS 1"}, sim.Extensions{})
		contains(t, err, want)
		if len(syntax.Flatten(err)) > 1 {
			t.Errorf("more than one error:\n%v", err)
		}
	}
}

func TestANameThatHidesAnotherIsWarnedOf(t *testing.T) {
	rules := someRules + "array row\nCONST A 1\nCONST TICK 2\nCONST X \"text\"\n"
	game := build(t, files{"game.rules": rules, "hero.actor": "body 1x1\n"})
	got := fmt.Sprint(game.Warnings())
	for _, want := range []string{`"row" hides the built-in`, `cannot use the constant "A"`, `"TICK" hides the built-in`} {
		equal(t, want+" is in "+got, strings.Contains(got, want), true)
	}
	equal(t, "the warnings in "+got, len(game.Warnings()), 3)
}

func TestACounterCanBeNegativeWhereTheRulesSaySo(t *testing.T) {
	rules := someRules + "counter gold 5 min -50 max 9\non zero gold: INC $a\n"
	s := acting(t, rules, "SUB $gold 8")
	equal(t, "gold", s.count("gold"), -3)
	s.SetCounter("gold", -1000)
	s.hold(1)
	equal(t, "gold at its least", s.count("gold"), -50)
	equal(t, "the times that it fell to zero", s.count("a"), 1)
	w, err := sim.Resume(s.Pack(), s.Save(), 1)
	if err != nil {
		t.Fatal(err)
	}
	s.World = w
	equal(t, "gold in a save", s.count("gold"), -50)
	s.Reload(build(t, files{"game.rules": someRules + "counter gold min -7\n"}), false)
	equal(t, "gold after its least is raised", s.count("gold"), -7)
}

func TestTheRulesSetTheBudget(t *testing.T) {
	hero := "body 1x1\nwhen $a:\n  FOR _i 1 $a\n    INC $b\n  LOOP\n  SET $a 0\n"
	s := start(t, files{"game.rules": someRules + "budget 100000\n", "hero.actor": hero})
	s.World = s.Clone()
	s.SetCounter("a", 20_000)
	s.hold(1)
	equal(t, "rounds", s.count("b"), 20_000)
	s.allowFaults = true
	s.SetCounter("a", 200_000)
	s.hold(1)
	contains(t, s.Faults()[0], "still running after the limit of 100000 instructions")
	contains(t, s.Faults()[0], "hero.actor:")
}

func TestAGeneratorSharesArraysWithTheActorsThatItMakes(t *testing.T) {
	s := start(t, files{
		"game.rules": shopRules,
		"it.actor":   "body 1x1\nFUNC enrol\n  DATA mine 7\n  APPEND $bag mine\nEND\nVAR done (enrol())\n",
		"room.level": room + "generate:\n  PUSH $bag $primes[0]\n  MAKE it 5 5\n  PUSH $bag #$bag\n",
	})
	equal(t, "the bag", s.array("bag"), "[2 7 2]")
}
