package player_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/testkit"
)

const openBag = input.Extra

// shopRules has a menu of 100 rows, less those that have been chosen. Every fifth is greyed.
const shopRules = `array sold 100
menu shop hello on bag stay
rows:
  SAY "long"
  FOR i 0 99
    IF (i % 5 == 4)
      GREY i "bites" @rat i
    ELIF $sold[i] == 0
      ROW i "bites" @rat i
      ASIDE "hello" (i * 2)
    END
  LOOP
  SAY "long"
chosen:
  SET $sold[$choice] 1
  SET $a $choice
  ADD $b $choice
detail: PRINT "about " $choice " at " $view_w
choice rat: CLOSE
`

func (p tester) counts(name string, want int64) {
	p.Helper()
	got, _ := p.game.World().Counter(name)
	if got != want {
		p.Fatalf("$%s is %d, want %d:\n%s", name, got, want, p.Screen())
	}
}

func (p tester) sends(events ...input.Event) {
	p.Helper()
	err := p.Send(events...)
	if err != nil {
		p.Fatal(err)
	}
}

func TestAMenuThatStaysKeepsItsPlaceAmongFreshRows(t *testing.T) {
	p := playDrawn(t, shopRules)
	p.Holds(1, openBag)
	p.Sees("one two three", "> a) the rat bites for 0", "hello 6", "about 0 at 80")
	p.Presses('c')
	p.counts("a", 2)
	p.Sees("> c) the rat bites for 3", "about 3")
	p.Presses(input.KeyDown, input.KeyEnter)
	p.Sees("> -- the rat bites for 4", "about 4")
	p.counts("a", 2)
	p.Presses(input.KeyEnd, input.KeyUp, input.KeyUp, input.KeyEnter)
	p.counts("a", 98)
	p.Presses(input.KeyEnd, input.KeyEnter)
	p.seesNo("bites")
	p.hasNoDrawingFaults()
}

func TestAMenuThatGrowsKeepsItsRowsUnderTheMouse(t *testing.T) {
	p := playDrawn(t, `menu shop hello on bag stay
rows:
  FOR i 0 (2 + 4 * $b)
    ROW i "bites" @rat i
  LOOP
chosen:
  SET $a $choice
  INC $b
`)
	p.Holds(1, openBag)
	above, _, _ := strings.Cut(p.Screen().String(), "bites for 1")
	at := grid.Pt(40, strings.Count(above, "\n"))
	for clicks := range int64(3) {
		p.sends(buttonDown(at), buttonUp(at))
		p.counts("b", clicks+1)
		p.counts("a", 1)
	}
}

func TestOnlyItsOwnActionClosesAMenuWithLetters(t *testing.T) {
	p := playDrawn(t, "action other f\n"+shopRules)
	p.Holds(1, openBag)
	p.seesNo(" i) ")
	p.Holds(1, openBag+1)
	p.Sees("bites")
	p.Holds(1, openBag)
	p.seesNo("bites")
}

func TestAMenuOfPlainChoicesIsDeafToTheKeysOfLongOnes(t *testing.T) {
	for _, key := range []input.Key{'j', 'k', '2', '8', input.KeyEnd, input.KeyPageDown} {
		p := playDrawn(t, "menu m rat on bag\nchoice rat: SET $a 1\nchoice long: SET $a 2")
		p.Holds(1, openBag)
		p.Presses(key, input.KeyEnter)
		p.counts("a", 1)
	}
}

func TestAMenuOpensInFrontOfOneThatStays(t *testing.T) {
	const rules = `menu bag rat on bag stay
rows: ROW 5 "hello" $b
chosen:
  SET $a $choice
  MENU item
choice long: GOTO hall start
menu item rat
choice bites: ADD $b $a`
	p := playDrawn(t, rules)
	p.Holds(1, openBag)
	p.Presses(input.KeyEnter)
	p.seesNo("hello")
	p.Presses(input.KeyEsc)
	p.Sees("hello 0")
	p.Presses(input.KeyEnter, input.KeyEnter)
	p.Sees("hello 5")
	p.Presses('b')
	p.seesNo("hello")
}

func TestAShopThatATalkOpensStaysAndTheTalkGoesOnAfterIt(t *testing.T) {
	const talk = "halfcell talk 1\ntalk t\ndo: MENU shop\nsay long\n"
	p := playDrawn(t, shopRules+"on start: TALK t", "dialogue/t.talk", talk)
	p.Presses('b', 'b')
	p.counts("b", 1+2)
	p.Presses(input.KeyEsc)
	p.Holds(60)
	p.Sees("one two three")
	p.seesNo("bites")
}

func TestRowsCannotDependOnThePlayer(t *testing.T) {
	for code, want := range map[string]string{
		`ARR s; TEXT s "long"; ROW (SIZE(s)) "rat"`: "cannot depend on the language",
		`ARR s; KEYNAME s bag; ROW #s "rat"`:        "cannot depend on the language",
		`PUT 0 0 'x'`:                               "cannot draw",
		`ASIDE "rat"`:                               "no row yet",
		`ROW 0 3`:                                   "3 is a number",
		`FOR i 0 5000; ROW i "rat"; LOOP`:           "limit of 4096 rows",
	} {
		p := playDrawn(t, "menu m rat on bag\nrows:"+indented(code))
		p.Holds(1, openBag)
		faults := fmt.Sprint(p.game.World().DrawingFaults())
		if !strings.Contains(faults, want) {
			t.Errorf("%s: got %s, want %s", code, faults, want)
		}
		p.Sees("game.rules:")
	}
	p := playDrawn(t, "menu m rat on bag\nrows: ROW 0 \"hello\" $view_w")
	p.Holds(1, openBag)
	p.Sees("hello 0")
}

func TestTheWholeLogOpensAtItsEndAndScrolls(t *testing.T) {
	p := playDrawn(t, "on start:"+indented(`FOR i 1 90; MESSAGE -1 "hello" i; LOOP`)+"menu log rat on bag\nmessages")
	p.Holds(1, openBag)
	p.Sees("Hello 90")
	p.sends(input.Event{Kind: input.Wheel, Scroll: -1})
	p.seesNo("Hello 90")
	p.Sees("Hello 87")
	p.Presses(input.KeyHome)
	p.Sees("Hello 1 ")
}

func TestTheMouseInAMenuAndATalkReplaysAtAnySizeAndInAnyLanguage(t *testing.T) {
	talk := "halfcell talk 1\ntalk t\nsay long\n"
	for i := range 30 {
		talk += fmt.Sprintf("choice c%d: ADD $b %d\n", i, i*1000)
	}
	files := drawnFiles(shopRules+"on start: TALK t", "dialogue/t.talk", talk)
	var tape input.Replay
	p := newPlayer(t, files, player.Options{SkipTitle: true, NoLessons: true, Record: &tape})
	roll := func(notches int) {
		for range notches {
			p.sends(input.Event{Kind: input.Wheel, Scroll: 1})
			p.Screen()
		}
	}
	p.Holds(60)
	p.Sees("9. c8", "   c9")
	p.seesNo("c10")
	roll(20)
	p.clicks("c17")
	p.counts("b", 17_000)

	p.Holds(1, openBag)
	roll(40)
	p.sends(input.Event{Kind: input.MouseMove, At: p.find("for 35")})
	p.Sees("about 35")
	p.clicks("for 37")
	p.clicks("for 33")
	p.sends(input.Event{Kind: input.MouseDown, Button: input.RightButton})
	p.seesNo("bites")
	p.Holds(120)
	p.counts("b", 17_070)

	again := newPlayer(t, files, player.Options{Replay: &tape, Language: "zh"})
	again.Resize(grid.Pt(100, 30))
	again.Holds(tape.Ticks())
	again.counts("b", 17_070)
}

func TestOnlyDigitsPickAmongManyChoices(t *testing.T) {
	talk := "halfcell talk 1\ntalk t\nsay long\n" + testkit.Numbered(70, "choice rat: SET $a 1%d\n")
	p := playDrawn(t, "on start: TALK t", "dialogue/t.talk", talk)
	p.Holds(60)
	p.Presses('a', ';', input.KeyPageDown, input.KeyPageDown, input.KeyEnter)
	p.counts("a", 120)
}
