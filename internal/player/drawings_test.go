package player_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/palettes"
)

const drawnEnglish = `format = 1
rat = "rat"
hello = "hello {1}"
bites = "the {1} bites for {2}"
long = "one two three four five six"
`

const drawnChinese = `format = 1
rat = "老鼠"
hello = "你好{1}"
bites = "{1}咬了{2}点"
long = "一二三四五六七八九十一二三四五六七八九十一二三四五六七八九十一二三四五六七八九十"
`

// drawnFiles returns a pack with the given rules, two counters and some strings. more is paths and texts in turn.
func drawnFiles(rules string, more ...string) map[string]string {
	files := map[string]string{
		"game.rules":       "halfcell rules 1\ncounter a\ncounter b\naction bag i\n" + rules + "\n",
		"text/en.toml":     drawnEnglish,
		"text/zh.toml":     drawnChinese,
		"sprites/bolt.txt": "=>",
	}
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = more[i+1]
	}
	return files
}

func playDrawn(t *testing.T, rules string, more ...string) tester {
	t.Helper()
	p := newPlayer(t, drawnFiles(rules, more...), player.Options{SkipTitle: true, NoLessons: true})
	p.Holds(1)
	return p
}

// indented turns instructions with semicolons between them into the lines under a statement.
func indented(code string) string { return "\n  " + strings.ReplaceAll(code, "; ", "\n  ") + "\n" }

// part returns the text in an area of the screen.
func (p tester) part(x, y, w, h int) string {
	return strings.TrimRight(p.Screen().View(grid.Area(x, y, w, h)).String(), "\n")
}

func (p tester) hasNoDrawingFaults() {
	p.Helper()
	faults := p.game.World().DrawingFaults()
	if len(faults) > 0 {
		p.Fatal(faults)
	}
}

func TestEachInstructionDrawsTheSameOnTheScreenAndInTheLevel(t *testing.T) {
	for code, want := range map[string]string{
		`AT 2 0; PRINT "a" 12 "\nb"; SAY "hello" @rat`:                     "  a12\n  bhello rat",
		`WRAP n 1 0 9 2 "long"; AT 0 2; PRINT n`:                           " one two\n three\n2",
		`ARR k; KEYNAME k bag; ARR s; TEXT s "hello" k; PRINT s (SIZE(s))`: "hello I7",
		`FILL 0 0 6 3 'x'; BOX 1 0 4 3; PUT 2 1 7`:                         "x.--.x\nx|? |x\nx'--'x",
		`FILL -3 0 8 1 '中'; PUT 0 1 '中'; PUT 1 1 'x'`:                      " 中中\n x",
		`PRINT "中中中"; FILL 1 0 4 1 'x'; AT 0 1; PRINT "中中"; BOX 1 1 2 1`:   " xxxx\n ..",
		`SPRITE -1 0 bolt; SPRITE 2 1 @bolt default; PUT 3 1 '!'`:          ">\n  =!",
		`MESSAGES 0 0 12 3`: "Hello 1 x2\nThe rat\nbites for 3",
		`PRINT $view_w " " $view_h " " $camera_x " " (BLEND(0x10, 0x30, 25))`:           "80 24 0 24",
		`FILL 9 9 -9 -9 'x'; WRAP _ 0 0 0 5 "long"; BOX 99999999999 0 5 5; PUT 0 0 'k'`: "k",
	} {
		const log = `on start:` + "\n  MESSAGE -1 \"hello\" 1\n  MESSAGE -1 \"hello\" 1\n  MESSAGE -1 \"bites\" @rat 3\n"
		for _, where := range []string{"screen", "world"} {
			p := playDrawn(t, log+"draw "+where+":"+indented(code),
				"levels/hall.level", "halfcell level 1\nsize 80x24\nstart 70.5 20\nfill 0 20 80x4 solid\n")
			got := p.part(0, 0, 20, 5)
			if got != want {
				t.Errorf("%s in the %s: got\n%s\nwant\n%s", code, where, got, want)
			}
			p.hasNoDrawingFaults()
		}
	}
}

func TestAnActorDrawsAtItsCellInTheLevelsLight(t *testing.T) {
	const gem = `halfcell actor 1
VAR n 7
draw: PRINT "ab" n
state shut
  after 5t -> open
state open
  draw:
    COLOR 0xffffff
    PUT 1 0 'X'
    GLOW 1
    PUT 0 -1 'Y'
  draw depth -1: PRINT "....."
  draw if n == 0: PRINT "never"
`
	level := packtest.HallLevel + "ambient 808080\nactor gem 20.5 20\ndraw world depth 5: PUT 22 19 'Z'\n"
	p := playDrawn(t, "", "actors/gem.actor", gem, "levels/hall.level", level)
	at := p.find("abZ")
	if at != p.find("@").Add(grid.Pt(10, 0)) {
		t.Errorf("the gem is at %v", at)
	}
	p.Holds(10)
	p.Sees("aXZ..")
	lit, glowing := p.Screen().At(at.X+1, at.Y), p.Screen().At(at.X, at.Y-1)
	if lit.FG != grid.Hex(0x808080) || glowing.FG != grid.White || glowing.Glyph != 'Y' {
		t.Errorf("got %+v lit, and %+v glowing", lit, glowing)
	}
}

func TestASpriteThatADrawingShowsCanBeFoundByTheEditor(t *testing.T) {
	p := playDrawn(t, "draw screen: SPRITE 1 1 bolt\ndraw world: SPRITE 5 5 bolt")
	found := 0
	finder := drawer(func(s *halfcell.Scene) {
		for _, figure := range p.game.DrawPaused(s) {
			if figure.Pose.Sprite == p.game.Pack().Compiled.Sprite("bolt") {
				found++
			}
		}
	})
	halfcell.NewHeadless(finder, grid.Pt(80, 24), halfcell.Options{}).Screen()
	if found != 2 {
		t.Errorf("found %d", found)
	}
}

func TestASpriteHasItsPartsOnTheScreenToo(t *testing.T) {
	const cart = "halfcell sprite 1\nsize 2x1\npart bolt 2 0\npart bolt -1 0 mirror behind\nframe\n|[]|\n"
	for _, where := range []string{"screen", "world"} {
		p := playDrawn(t, "draw "+where+": SPRITE 3 1 cart", "sprites/cart.sprite", cart)
		p.Sees("<[]=>")
	}
}

// drawer is a game that only draws.
type drawer func(*halfcell.Scene)

func (drawer) Tick(*halfcell.Host, input.State) error { return nil }
func (draw drawer) Draw(s *halfcell.Scene)            { draw(s) }

// busyRules draws, says and floats something of every kind, while random numbers move the game on.
const busyRules = `array seen 8
every 7t:
  RND $a 8
  INC $seen[$a]
  SPAWN gem $a -3
  MESSAGE 0xff8000 "bites" @rat $a
  FLOAT $col $row 0xff0000 $a
  BURST bolt $col $row 0 0
draw screen:
  ARR near
  ALL_IN near $camera_x $camera_y $view_w $view_h
  ARR s
  TEXT s "long"
  BOX 0 0 (SIZE(s) + 2) 3
  GAUGE 1 1 20 #near $view_w
  WRAP _ 0 4 10 5 "long"
  MESSAGES 0 ($view_h - 3) $view_w 3
draw world:
  TINT $col $row (DISTANCE($col, $row, $view_w, 19)) 1 0xffff00
  SPRITE $view_h 5 bolt
`

const busyGem = "halfcell actor 1\nmove fall\nafter 1s: DESTROY\ndraw: PRINT $seen[$a] (ACTOR_AT($view_w, 19))\n"

func TestDrawingChangesNoHash(t *testing.T) {
	const failing = "draw screen: PRINT $seen[$view_w]\n"
	loaded := packtest.Load(t, drawnFiles(busyRules+failing, "actors/gem.actor", busyGem))
	type seat struct {
		*halfcell.Headless
		world *sim.World
	}
	sit := func(size grid.Point, language string) seat {
		game, err := player.New(loaded, player.Options{SkipTitle: true, Seed: 9, Language: language})
		if err != nil {
			t.Fatal(err)
		}
		return seat{halfcell.NewHeadless(game, size, halfcell.Options{}), game.World()}
	}
	never, always, other := sit(grid.Pt(80, 24), "en"), sit(grid.Pt(80, 24), "en"), sit(grid.Pt(99, 30), "zh")
	random := rand.New(rand.NewPCG(1, 1))
	for tick := range 400 {
		action := []input.Action{input.Right, input.Right, input.Left, input.Jump}[random.IntN(4)]
		for _, s := range []seat{never, always, other} {
			err := s.Hold(1, action)
			if err != nil {
				t.Fatal(err)
			}
		}
		always.Screen()
		if tick%3 == 0 {
			other.Screen()
		}
		want := never.world.Hash()
		if always.world.Hash() != want || other.world.Hash() != want {
			t.Fatalf("the hashes part at tick %d", tick)
		}
	}
	if !bytes.Equal(never.world.Save(), always.world.Save()) || !bytes.Equal(never.world.Save(), other.world.Save()) {
		t.Error("the saves differ")
	}
	if len(always.world.DrawingFaults()) != 1 || len(always.world.Faults()) != 0 {
		t.Errorf("the faults are %v and %v", always.world.DrawingFaults(), always.world.Faults())
	}
	if !strings.Contains(other.Screen().String(), "老鼠咬了") {
		t.Errorf("nothing was drawn:\n%s", other.Screen())
	}
}

func TestASteadyFrameOfDrawingsAllocatesNothing(t *testing.T) {
	p := playDrawn(t, busyRules, "actors/gem.actor", busyGem)
	p.Holds(30)
	p.Sees("The rat bites")
	allocations := testing.AllocsPerRun(10, func() { p.Screen() })
	p.hasNoDrawingFaults()
	if allocations != 0 {
		t.Errorf("a frame makes %v allocations", allocations)
	}
}

func TestADrawingThatFailsIsReportedOnceAndKeepsWhatItDrew(t *testing.T) {
	p := playDrawn(t, "draw screen:"+indented(`AT 0 10; PRINT "first"; PRINT (1 / $a); PRINT "last"`))
	p.Sees("first")
	p.Holds(1)
	p.Sees("game.rules:8:", "division by zero")
	p.Holds(20 * grid.TickRate)
	p.Sees("first")
	p.Holds(1)
	p.seesNo("division")
	p.game.World().SetCounter("a", 1)
	p.Sees("first1last")
}

func TestWhatADrawingCannotDoIsRefused(t *testing.T) {
	for rules, want := range map[string]string{
		"draw screen: INC $a":                    "5:18: setting $a changes something",
		"draw world: RND n 3":                    "RND changes something",
		`draw screen: MESSAGE 0 "hello"`:         "MESSAGE changes something",
		`every 1s: PRINT "x"`:                    "PRINT is only for drawings",
		"every 1s: SET $a $view_w":               "only for drawings",
		"draw screen: SPRITE 0 0 blot":           `no sprite "blot"; did you mean "bolt"?`,
		"draw screen: SPRITE 0 0 bolt fly":       `no animation "fly"`,
		"draw screen:\n  ARR k\n  KEYNAME k bog": `no action "bog"`,
		"draw screen depth 2: PUT 0 0 'x'":       `unknown option "depth"`,
		"draw screen":                            "write a colon and something to draw",
		"menu m hello\nchosen: INC $a":           `6:1: "chosen" belongs after a "rows:"`,
		`draw screen: ROW 1 "hello"`:             "5:14: ROW is only for the rows of a menu",
		"FUNC f\n  ASIDE \"rat\"\nEND\nmenu m hello\nrows: CALL f\ndetail: CALL f": "10:14: cannot call f here",
		"menu m hello\nrows: INC $a":               "a drawing only reads and draws",
		strings.Repeat("draw world: AT 0 0\n", 65): "69:1: past the limit of 64 drawings",
	} {
		_, err := pack.Load(packtest.Files(drawnFiles(rules)), sim.Extensions{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %s", rules, err, want)
		}
	}
}

func TestGreedyDrawingsAreStopped(t *testing.T) {
	const huge = "-10000 -10000 99999 99999"
	for _, code := range []string{
		"FILL -9 -9 9999 9999 'x'", "TINT -9 -9 9999 9999 0xffffff", "BOX -9 -9 9999 9999", "MESSAGES 0 0 1 9999",
		"GAUGE -9 0 9999 1 2", `WRAP _ ` + huge + ` "long"`, "SPRITE 0 0 bolt", `SAY "long"`, "PUT 0 0 'x'",
	} {
		gem := "halfcell actor 1\ndraw:" + indented("IF 1; "+code+"; LOOP")
		level := packtest.HallLevel + strings.Repeat("actor gem 20 10\n", 100)
		p := playDrawn(t, `on start: MESSAGE 0 "long"`+"\ndraw screen: PRINT \"panel\"",
			"actors/gem.actor", gem, "levels/hall.level", level)
		p.Sees("panel")
		faults := fmt.Sprint(p.game.World().DrawingFaults())
		if !strings.Contains(faults, "100000 instructions") || !strings.Contains(faults, "one frame are past") {
			t.Errorf("%s: the faults are %s", code, faults)
		}
	}
}

func TestGaugesAndTintsShowWithoutColour(t *testing.T) {
	const code = `COLOR 0x401010; GAUGE 0 0 8 1 2; COLOR 0xffffff; PRINT "HP"; TINT 0 2 3 1 0x2020ff 30`
	loaded := packtest.Load(t, drawnFiles("draw screen:"+indented(code)))
	for _, mode := range palettes.Builtin() {
		for _, colors := range []halfcell.Colors{halfcell.TrueColor, halfcell.NoColors} {
			game, err := player.New(loaded, player.Options{SkipTitle: true, NoLessons: true})
			if err != nil {
				t.Fatal(err)
			}
			h := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{Mode: mode, Colors: colors})
			_ = h.Hold(1)
			screen := h.Screen()
			label, full, empty := screen.At(0, 0), screen.At(3, 0), screen.At(4, 0)
			tinted, plain := screen.At(2, 2), screen.At(3, 2)
			differ := full.BG != empty.BG && tinted.BG != plain.BG
			if colors == halfcell.NoColors {
				const reversed = 100 // the luma from which a background is reverse video
				differ = min(full.BG.Luma(), tinted.BG.Luma()) >= reversed && empty.BG.Luma() < reversed
			}
			if !differ || label.Glyph != 'H' || label.FG == label.BG {
				t.Errorf("%s with colours %d: %+v", mode.Name(), colors, []grid.Cell{label, full, empty, tinted, plain})
			}
		}
	}
}

func TestFloatsRiseInTurnAndBurstsFly(t *testing.T) {
	p := playDrawn(t, "on start:"+indented(`FLOAT 30 15 -1 -12; FLOAT 30 15 -1 @rat; BURST bolt 60 5 15 5`))
	start := p.find("-12")
	p.seesNo("rat")
	far := p.find("<=")
	p.Holds(25)
	if p.find("-12").Y >= start.Y || p.find("rat").Y != start.Y || p.find("<=").X > far.X-30 {
		t.Errorf("after 25 ticks:\n%s", p.Screen())
	}
	p.Holds(40)
	for _, text := range []string{"-12", "rat", "<="} {
		p.seesNo(text)
	}
}

func TestTheLogIsBoundedSavedAndClonedAndDimsByTurns(t *testing.T) {
	const rules = `every 1t if $tick <= 300: MESSAGE 0x00ff00 "bites" @rat $tick
every 1t if $a == 1:
  SET $a 0
  MESSAGE -1 "hello" "you"
  PASS
every 1t if $b == 1:
  SET $b 0
  PASS
draw screen: MESSAGES 0 0 40 2`
	p := playDrawn(t, rules)
	p.Holds(300)
	w := p.game.World()
	clone := w.Clone()
	w.SetCounter("a", 1)
	p.Holds(600)
	p.Sees("The rat bites for 300\nHello you")
	older, news := p.Screen().At(0, 0).FG, p.Screen().At(0, 1).FG
	w.SetCounter("b", 1)
	p.Holds(1)
	if older == grid.Hex(0x00ff00) || p.Screen().At(0, 1).FG.Luma() >= news.Luma() {
		t.Error("a turn did not dim the messages before it")
	}

	resumed, err := sim.Resume(w.Pack(), w.Save(), 0)
	if err != nil {
		t.Fatal(err)
	}
	if len(resumed.MessageLog()) != sim.MaxLogLines {
		t.Fatalf("the saved log has %d lines", len(resumed.MessageLog()))
	}
	for i, line := range w.MessageLog() {
		if *resumed.MessageLog()[i] != *line {
			t.Fatalf("line %d was saved as %+v, not %+v", i, resumed.MessageLog()[i], line)
		}
	}
	if clone.MessageLog()[sim.MaxLogLines-1].Words.Key != "bites" {
		t.Error("a clone's log has changed with the world's")
	}
}

func TestNoteAndFinishTakeArguments(t *testing.T) {
	p := playDrawn(t, "on start: NOTE \"bites\" @rat 4\nevery 5t: FINISH @hello 9")
	p.Sees("the rat bites for 4")
	p.Holds(90)
	p.Sees("hello 9")
}

// The screen is drawn on directly, whereas the level goes by way of scratch cells, rows and the compositor.
func TestRandomDrawingsComeOutTheSameOnTheScreenAndInTheLevel(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 50 {
		var code []string
		for range 12 {
			at := fmt.Sprint(random.IntN(30)-6, random.IntN(8)-2)
			width := random.IntN(14)
			area := fmt.Sprint(at, " ", width, random.IntN(4))
			code = append(code, []string{
				"FILL " + area + " '中'", "FILL " + area + " 'x'", "BOX " + area, "WRAP _ " + area + ` "long"`,
				"AT " + at + `; SAY "bites" @rat 5`, "PUT " + at + " '国'",
				fmt.Sprint("COLOR 0x006000; GAUGE ", at, " ", width, " 2 3; COLOR -1"),
				fmt.Sprint("COLOR ", 0x800000|random.IntN(1<<24), " ", random.IntN(2)*0x203041-1),
			}[random.IntN(8)])
		}
		var shown [2]grid.Grid
		for i, where := range []string{"screen", "world"} {
			files := drawnFiles("draw "+where+":"+indented(strings.Join(code, "; ")),
				"levels/hall.level", "halfcell level 1\nsize 80x24\nstart 70.5 20\nfill 0 20 80x4 solid\n")
			p := newPlayer(t, files, player.Options{SkipTitle: true, NoLessons: true, Language: "zh"})
			p.Holds(1)
			shown[i] = p.Screen().Clone()
			p.hasNoDrawingFaults()
		}
		for i := range 80 * 24 {
			onScreen, inLevel := shown[0].At(i%80, i/80), shown[1].At(i%80, i/80)
			if onScreen.Glyph != inLevel.Glyph || onScreen.BG != inLevel.BG {
				t.Fatalf("%s\nat %d %d: %+v and %+v\n%s\n%s", code, i%80, i/80, onScreen, inLevel, shown[0], shown[1])
			}
		}
	}
}
