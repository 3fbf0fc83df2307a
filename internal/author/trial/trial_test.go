package trial

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// fixture is a hall with two coins, a door to a cave, and a hero whose actions each leave a mark.
var fixture = map[string]string{
	"game.rules": `halfcell rules 1
counter coins max 9
counter uses
counter luck
action climb >
action poke RightClick
table item have
  rope 0
  lamp 4
hud 0 0 text coins
`,
	"text/en.toml": "format = 1\ncoins = \"coins {coins}\"\nend = \"The end\"\n",
	"text/zh.toml": "format = 1\ncoins = \"金币 {coins}\"\nend = \"完\"\n",
	"actors/hero.actor": `halfcell actor 1
speed 24
VAR climbs
state run
  move walk steer
  takes touch
  enter:
    RND $luck 1000
  on press jump -> jump
  on press use:
    INC $uses
    LOG "used" $uses
  on press fire: SET climbs (1 / ($coins - $coins))
  on press up: FINISH "end"
  on press down: SET $uses 99
  on tap climb: INC climbs
  on tap poke: SET climbs $mouse_x
state jump
  move jump steer
  on land -> run
`,
	"actors/gem.actor": `halfcell actor 1
body 1x1
state lying
  hits touch
  on hit touch -> taken: INC $coins
state taken
  after 1s: DESTROY
`,
	"levels/hall.level": packtest.HallLevel + `actor gem 20.5 20
actor gem 30.5 20
actor gem 390.5 20
door out 50 15 4x5 to cave
draw world if $uses == 99: PUT 0 0 (1 / ($coins - $coins))
`,
	"levels/cave.level": packtest.HallLevel,
}

const header = "halfcell playtest 1\n"

// filesOf returns a.playtest with a text, in a pack that has some replays beside it.
func filesOf(text string, replays map[string]string) []File {
	fsys := fstest.MapFS{
		"tests/walk.replay": {Data: []byte("halfcell replay 1\nseed 5\n0 +right\n59 hash 1\n")},
		"tests/cave.replay": {Data: []byte("halfcell replay 1\nlevel cave\nlang zh\n3 +use\n")},
		"bad.replay":        {Data: []byte("halfcell replay 1\n0 +rihgt\n")},
	}
	for name, replay := range replays {
		fsys[name] = &fstest.MapFile{Data: []byte(replay)}
	}
	return []File{{Path: "tests/a.playtest", Inside: "tests/a.playtest", Data: []byte(text), Pack: fsys}}
}

// oneTest returns a file with a test whose lines are parted by semicolons. The first is line 3.
func oneTest(lines string) string {
	return header + "test \"A\"\n" + strings.ReplaceAll(lines, "; ", "\n")
}

func played(t *testing.T, loaded *pack.Pack, files []File, options Options) Result {
	t.Helper()
	tests, err := Read(files, loaded)
	if err != nil {
		t.Fatal(err)
	}
	return tests[len(tests)-1].Run(options)
}

// verdict returns the ticks of a test that has passed, or the first line of its failure.
func verdict(result Result) string {
	if result.Failure == nil {
		return fmt.Sprint(result.Ticks)
	}
	return strings.TrimPrefix(result.Failure.Problem.Error(), "tests/a.playtest:")
}

func TestEachLinePassesAndFailsAsItShould(t *testing.T) {
	loaded := packtest.Load(t, fixture)
	for lines, want := range map[string]string{
		// Steps.
		"wait 1s; hold left for 5t":                                              "65",
		"hold right 1s; expect counter coins is 2":                               "60",
		"hold right until level is cave; wait 1t; expect x is 10":                "117",
		"hold left until level is cave within 1s":                                "3:17: by tick 60, expected level is cave, but found hall",
		"hold right jump 5t; expect state is jump and x > 9":                     "5",
		"tap use times 3; expect counter uses is 3":                              "6",
		"hold use 2t; tap use; expect counter uses is 2":                         "5",
		`key e; key >; type "e>>"; expect var climbs is 3 and counter uses is 2`: "10",
		"key Ctrl+e; expect counter uses is 0":                                   "2",
		`key Esc; expect text "Quit"; key Esc; expect not text "Quit"`:           "4",
		"click 7 3 right; expect var climbs is 7":                                "3",
		"click 7 3; expect var climbs is 0":                                      "3",
		"point 80 0":                                                             "3:1: this is outside the screen, which is 80x24",
		`expect text "coins 0"; set coins 50; expect text "coins 9"`:             "0",
		"put 30.5 20; wait 2t; expect counter coins is 1":                        "2",
		"put 400 20": "3:1: this place is outside the level, which is 400x25",
		"level cave; lang zh; expect text \"金币 0\" and level is cave": "0",
		"size 20x5; point 20 0": "4:1: this is outside the screen, which is 20x5",

		// Facts.
		"expect x is 10 and x == 10 and x != 9 and x < 11 and x <= 10 and x > 9 and x >= 10 and y is 20": "0",
		"expect x < 10":                         "3:8: at tick 0, expected x < 10, but found 10",
		"expect x > 10":                         "3:8: at tick 0, expected x > 10, but found 10",
		"expect x is 10 and not y is 20":        "3:20: at tick 0, expected not y is 20, but found 20",
		"expect state is jump":                  "3:8: at tick 0, expected state is jump, but found run",
		"expect count gem is 2":                 "3:8: at tick 0, expected count gem is 2, but found 3",
		"expect actor gem is taken":             "3:8: at tick 0, expected actor gem is taken, but found lying",
		"level cave; expect actor gem is taken": "4:8: at tick 0, expected actor gem is taken, but found count gem is 0",
		"put 20 20; wait until actor gem is taken; wait until count gem is 2": "62",
		"expect array item.have $item.lamp is 3":                              "3:8: at tick 0, expected array item.have $item.lamp is 3, but found 4",
		"never array item.have 2 is 0":                                        "3:7: the array has no element 2, since its length is 2",
		"expect var $level is @cave":                                          "3:8: at tick 0, expected var $level is @cave, but found @hall",
		"wait 2t; expect var $grounded is 1":                                  "2",
		"expect var $view_w is 80":                                            "3:8: only a drawing can read $view_w",
		`expect text "coins 1"`:                                               `3:8: at tick 0, expected text "coins 1"`,
		"expect ended":                                                        "3:8: at tick 0, expected ended",
		`tap up; expect ended and text "The end"`:                             "2",

		// Lines that look at ticks, wherever they stand.
		"at tick 0 counter coins is 3; set coins 3; wait 1t":                          "1",
		"at tick 0 counter coins is 3":                                                "3:11: at tick 0, expected counter coins is 3, but found 0",
		"wait 9t; tap use; at tick 9 counter uses is 0; at tick 10 counter uses is 1": "11",
		"at tick 30 counter uses is 1":                                                "3:12: at tick 30, expected counter uses is 1, but found 0",
		"wait 9t; tap use; by tick 10 counter uses is 1":                              "11",
		"wait 9t; tap use; by tick 9 counter uses is 1":                               "5:11: by tick 9, expected counter uses is 1, but found 0",
		"tap jump; by tick 600 state is run and y is 20; by tick 5 state is jump":     "18",
		"tap jump; wait 1s; never state is jump":                                      "5:7: at tick 1, found what was never to be: state is jump",
		"tap jump; wait 1s; never state is jump and x is 11":                          "62",
		"tap jump; never state is jump from tick 90":                                  "90",
		"wait 9t; tap use; always counter uses is 0":                                  "5:8: at tick 10, expected counter uses is 0, but found 1",
		"wait 9t; tap use; always counter uses is 0 until tick 9":                     "11",
		"always counter uses is 0 until tick 50":                                      "50",

		// Replays.
		"replay walk.replay; wait 1s; expect counter coins is 2 and x < 40":                       "121",
		"replay walk.replay; tap use; expect counter uses is 1":                                   "63",
		"replay walk.replay exact":                                                                "3:1: the replay differs from its recording at tick 59",
		"replay cave.replay exact":                                                                `3:8: the replay has no hashes that "exact" could check; record it again`,
		"replay cave.replay; expect level is cave and counter uses is 1 and text \"金币\"":          "5",
		`level hall; lang en; replay ../tests/cave.replay; expect level is hall and text "coins"`: "5",

		// The game's own faults.
		"wait 3t; tap fire":                      "4:1: at tick 4, the game failed",
		"wait 1t; tap down":                      "2:6: at tick 3, the game failed",
		"wait 1t; tap down; wait 1s; set uses 0": "5:1: at tick 31, the game failed",
	} {
		got := verdict(played(t, loaded, filesOf(oneTest(lines), nil), Options{}))
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", lines, got, want)
		}
	}
}

func TestTheSeedIsTheTestsOrElseTheReplays(t *testing.T) {
	loaded := packtest.Load(t, fixture)
	luck := func(start string) string {
		result := played(t, loaded, filesOf(oneTest(start+"; wait 1t; expect counter luck is -1"), nil), Options{})
		_, found, _ := strings.Cut(verdict(result), "found")
		return found
	}
	five, six := luck("seed 5"), luck("seed 6")
	if five == six || luck("replay walk.replay") != five || luck("seed 6; replay walk.replay") != six {
		t.Errorf("the seeds 5 and 6 give%s and%s, and the replay%s", five, six, luck("replay walk.replay"))
	}
}

func TestTestsShareTheLinesBeforeTheFirstAndNothingElse(t *testing.T) {
	const text = header + `level cave
set coins 1
tap use
never counter coins is 0
test "One"
  set coins 0
  wait 1t
test "Two"
  tap use
  expect counter uses is 2 and counter coins is 1 and level is cave
test "Three"
  level hall
  expect counter uses is 1 and level is hall
`
	tests, err := Read(filesOf(text, nil), packtest.Load(t, fixture))
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		for i, want := range []string{"5:7: at tick 3, found what was never to be: counter coins is 0", "4", "2"} {
			got := verdict(tests[i].Run(Options{}))
			if got != want {
				t.Errorf("%s: got %s, want %s", tests[i].Name, got, want)
			}
		}
	}
}

func TestAnExactReplayFailsOnceTheGameHasChanged(t *testing.T) {
	loaded := packtest.Load(t, fixture)
	record := &input.Replay{}
	game, _ := player.New(loaded, player.Options{SkipTitle: true, Record: record})
	err := errors.Join(halfcell.NewHeadless(game, grid.Pt(100, 30), halfcell.Options{}).Hold(70, input.Right), game.Close())
	if err != nil {
		t.Fatal(err)
	}
	replays := map[string]string{"tests/r.replay": string(record.Format(player.ActionNames(loaded)))}
	changed := maps.Clone(fixture)
	changed["actors/hero.actor"] = strings.Replace(fixture["actors/hero.actor"], "speed 24", "speed 25", 1)
	faster := packtest.Load(t, changed)
	passes := func(p *pack.Pack, line string) bool {
		return played(t, p, filesOf(oneTest(line), replays), Options{}).Failure == nil
	}
	if !passes(loaded, "replay r.replay exact") || passes(faster, "replay r.replay exact") || !passes(faster, "replay r.replay") {
		t.Error("only the exact replay of the changed game should fail")
	}
}

func TestAFailureShowsTheFaultTheHeroTheLogAndTheScreen(t *testing.T) {
	files := filesOf(oneTest("size 12x2; tap use times 12; tap fire"), nil)
	got := played(t, packtest.Load(t, fixture), files, Options{}).Failure.String()
	for _, want := range []string{
		"actors/hero.actor:13:", "division by zero", "\nhero: level is hall and state is run and x is 10 and y is 20\n",
		"used 3\n", "used 12\n|coins 0     |\n",
	} {
		if !strings.Contains(got, want) || strings.Contains(got, "used 2\n") {
			t.Errorf("it lacks %q, or has too much of the log:\n%s", want, got)
		}
	}
}

func TestScreensThatDifferAreBothShown(t *testing.T) {
	files := filesOf(oneTest("lang zh; set coins 4; screen area 0 0 8x2; |金币 3|; ||; |x|"), nil)
	got := played(t, packtest.Load(t, fixture), files, Options{}).Failure.String()
	const want = `tests/a.playtest:5:1: at tick 0, the screen differs; if it is right, run the tests with --update
hero: level is hall and state is run and x is 10 and y is 20
expected:
|金币 3| < 5 0
||
|x| < 0 2
found:
|金币 4  | < 5 0
|        |`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestNewScreensChangeNothingElseAndThenPass(t *testing.T) {
	const before = header + `test "A" # a comment
	lang zh
	screen area 1 0 2x1 # halves of two characters
	|a|
	# among the rows
	|b|

	# above
	set coins 2
	screen at tick 3 area 0 0 6x2`
	const after = header + `test "A" # a comment
	lang zh
	screen area 1 0 2x1 # halves of two characters
	|  |
	# among the rows

	# above
	set coins 2
	screen at tick 3 area 0 0 6x2
	|金币 2|
	|      |
`
	loaded := packtest.Load(t, fixture)
	for _, like := range []string{"\n", syntax.ByteOrderMark + "\r\n", "\xff\xfe\r\x00\n\x00"} {
		saved := func(text string) string { return string(syntax.EncodeLike([]byte(like), text)) }
		files := filesOf(saved(before), nil)
		got := string(files[0].WithScreens(played(t, loaded, files, Options{RewritesScreens: true}).NewScreens))
		if got != saved(after) {
			t.Errorf("got %q\nwant %q", got, saved(after))
		}
		again := played(t, loaded, filesOf(got, nil), Options{RewritesScreens: true})
		if again.Failure != nil || again.NewScreens != nil {
			t.Errorf("a second run gave %+v", again)
		}
	}
	failed := played(t, loaded, filesOf(oneTest("screen; expect ended"), nil), Options{RewritesScreens: true})
	if failed.NewScreens != nil {
		t.Error("a test that failed has new screens")
	}
}

// stepper is a game in Go whose hero steps right, and which quits at the third step.
type stepper struct{ steps int }

func (g *stepper) Tick(_ *halfcell.Host, in input.State) error {
	if in.Tapped(input.Right) {
		g.steps++
	}
	if g.steps == 3 {
		return halfcell.Quit
	}
	return nil
}

func (g *stepper) Draw(s *halfcell.Scene) {
	s.UI.Print(0, 0, fmt.Sprint("step ", g.steps), grid.White, grid.None)
}

func (g *stepper) Status() halfcell.Status {
	return halfcell.Status{Level: "road", Counters: map[string]int{"steps": g.steps}, Hero: grid.At(g.steps, 0), State: "on"}
}

func goPack(t *testing.T) *pack.Pack {
	loaded, err := pack.Load(pack.Files{"pack.toml": {Path: "pack.toml", Data: pack.GoManifest("road")}}, sim.Extensions{})
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestAGameInGoIsSeenThroughItsStatus(t *testing.T) {
	options := Options{NewGame: func(*halfcell.Host, *assets.Assets) (halfcell.Game, error) { return &stepper{}, nil }}
	for lines, want := range map[string]string{
		`tap right; key d; expect counter steps is 2 and x is 2 and text "step 2"; always level is road; never ended`: "4",
		`tap right times 5; expect ended and counter steps is 3 and text "step 3"`:                                    "10",
		"never counter step is 1": `3:7: no counter "step"; did you mean "steps"?`,
		"expect x is 0":           "3:8: there is no hero; " + reporterAdvice,
	} {
		got := verdict(played(t, goPack(t), filesOf(oneTest(lines), nil), options))
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", lines, got, want)
		}
	}
	for _, line := range []string{"set a 1", "put 1 1", "level a", "expect count a is 1", "expect var a is 1", "expect x is $a"} {
		got := fmt.Sprint(Check(filesOf(oneTest(line), nil), goPack(t)))
		if !strings.Contains(got, "written in Go cannot have") {
			t.Errorf("%s gave %s", line, got)
		}
	}
}
