package trial

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// mistakes holds the one problem that each test has, without its file.
var mistakes = map[string]string{
	"level cavv":                            `3:7: no level "cavv"; did you mean "cave"?`,
	"set coin 1":                            `3:5: no counter "coin"; did you mean "coins"?`,
	"set coins many":                        `3:11: "many" is not a whole number, a $constant or a @name`,
	"set coins $item.lamb":                  `3:11: no row or constant "$item.lamb"; did you mean "$item.lamp"?`,
	"set coins @cavv":                       `3:11: no name "@cavv"; did you mean "@cave"?`,
	"lang xx":                               `3:6: `,
	"hold right jmup 1s":                    `3:12: "jmup" is not an action; did you mean "jump"?`,
	"hold right":                            `3:6: a time such as 2s, or "until" and a condition, is missing here`,
	"wait 60":                               `3:6: a time must be from 1ms to an hour`,
	"wait 1s until ended":                   `3:6: a time does not go with "until"; to limit it`,
	"wait 1s x is 3":                        `3:9: write "until" before this`,
	"key Entr":                              `3:5: no key "Entr"; did you mean "Enter"?`,
	"expect":                                `3:1: a fact is missing here`,
	"expect x is 1 and":                     `3:15: a fact is missing here`,
	"expect not":                            `3:8: a fact is missing here`,
	"expect and x is 1":                     `3:8: "and" is not expected here`,
	"expect x is 1 y is 2":                  `3:15: write "and" between two facts`,
	"expect $coins is 3":                    `3:8: unknown option "$coins"; did you mean "counter coins"?`,
	"expect counter coins = 3":              `3:22: "=" is not a comparison; did you mean "=="?`,
	"expect x => 3":                         `3:10: "=>" is not a comparison; did you mean ">="?`,
	"expect x>=3":                           `3:8: unknown option "x>=3"; did you mean "x >= 3"?`,
	"expect x <-3":                          `3:10: "<-3" is not a comparison; did you mean "< -3"?`,
	"expect counter coins is not 3":         `3:29: unknown option "3"; write not counter coins is 3`,
	"expect state is lying":                 `3:17: no state "lying"`,
	"expect actor gem is run":               `3:21: no state "run"`,
	"expect count gems is 1":                `3:14: no actor "gems"; did you mean "gem"?`,
	"expect var climb is 1":                 `3:12: no variable "climb"; did you mean "climbs"?`,
	"expect array item.hav 0 is 1":          `3:14: no array "item.hav"; did you mean "item.have"?`,
	`expect text ""`:                        `3:13: every screen has an empty text`,
	"by 600 ended":                          `3:4: "600" is not the word "tick"`,
	"never ended from tick 9 until tick 8":  `3:36: tick 8 comes before tick 9`,
	"wait 1t; seed 3":                       `4:1: this says how the game starts`,
	"wait 1t; replay walk.replay":           `4:1: a replay starts with the game`,
	"replay ../../walk.replay":              `3:8: the replay must be inside the pack`,
	"replay /walk.replay":                   `3:8: the replay must be inside the pack`,
	"replay run.replay":                     `3:8: tests/run.replay: file does not exist`,
	"replay ../bad.replay":                  `3:8: bad.replay:2:3: no action "rihgt"; did you mean "right"?`,
	"screen; |abc":                          `4:1: a row of a screen must end with a bar`,
	"seed 1":                                `2:6: this test plays nothing and expects nothing`,
	`wait 1t; test "A"; wait 1t`:            `4:6: test "A" is declared twice`,
	strings.Repeat("wait 1t; ", maxLines+1): `1003:1: past the limit of 1000 steps and expectations in a test`,
}

func TestEachMistakeHasItsPlaceAndItsCause(t *testing.T) {
	loaded := packtest.Load(t, fixture)
	check := func(text, want string) {
		t.Helper()
		problems := Check(filesOf(text, nil), loaded)
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), "tests/a.playtest:"+want) {
			t.Errorf("%.80s\n got %v\nwant %s", text, problems, want)
		}
	}
	for lines, want := range mistakes {
		check(oneTest(lines), want)
	}
	check("wait 1t", `1:1: the first line must be "halfcell playtest 1"`)
	check(header+"wait 1t", "1:1: the file has no test")
	check(header+"screen\ntest \"A\"", "2:1: a screen must be inside a test")
	var many strings.Builder
	for i := range maxTests + 1 {
		fmt.Fprintf(&many, "test \"%d\"\n", i)
	}
	check(header+many.String(), "1002:1: past the limit of 1000 tests in a file")
}

func TestWithoutAPackOnlyNamesGoUnchecked(t *testing.T) {
	const lines = "level a; lang b; set c $d; hold e until actor f is g and var h is @i and array j 0 is 1; wait"
	problems := Check(filesOf(oneTest(lines), nil), nil)
	if len(problems) != 1 || syntax.DiagnosticOf(problems[0]).Line != 7 {
		t.Errorf("got %v", problems)
	}
}

func TestReplaysHaveALimitTogether(t *testing.T) {
	half := strings.Repeat("#", maxReplayBytes/2+1)
	const lines = `replay a.replay; test "B"; replay a.replay; test "C"; replay b.replay`
	problems := Check(filesOf(oneTest(lines), map[string]string{"tests/a.replay": half, "tests/b.replay": half}), nil)
	if len(problems) != 1 || !strings.Contains(problems[0].Error(), ":7:8: the tests' replays together are past the limit") {
		t.Errorf("got %v", problems)
	}
}

func TestNoTestPlaysForEver(t *testing.T) {
	tests, _ := Read(filesOf(oneTest("wait 1t"), nil), packtest.Load(t, fixture))
	s, _ := tests[0].start(Options{})
	s.tick = scenario.MaxTicks - 1
	last, beyond := s.hold(0), s.hold(0)
	if last != nil || !strings.Contains(fmt.Sprint(beyond), "past the limit") {
		t.Errorf("the last tick gave %v, and the next %v", last, beyond)
	}
}

func TestFindTakesOnlyPlainFilesOfTests(t *testing.T) {
	fsys := fstest.MapFS{
		"game/pack.toml":             {},
		"game/a.playtest":            {},
		"game/levels/a.playtest":     {},
		"game/tests/.a.playtest":     {},
		"game/tests/a.replay":        {},
		"game/tests/pipe.playtest":   {Mode: fs.ModeNamedPipe},
		"game/tests/more/b.PLAYTEST": {Data: []byte("b")},
	}
	files, err := Find(fsys, "x")
	if len(files) != 1 || files[0].Inside != "tests/more/b.PLAYTEST" || string(files[0].Data) != "b" {
		t.Errorf("found %v", files)
	}
	if !strings.HasSuffix(fmt.Sprint(err), "pipe.playtest: this is not a plain file") {
		t.Errorf("the error is %v", err)
	}
	for i := range maxFiles {
		fsys[fmt.Sprint("game/tests/", i, ".playtest")] = &fstest.MapFile{}
	}
	files, err = Find(fsys, "x")
	if files != nil || !strings.Contains(fmt.Sprint(err), "past the limit of 1000 files") {
		t.Errorf("found %d files, with %v", len(files), err)
	}
}

func FuzzPlaytest(f *testing.F) {
	for lines := range mistakes {
		f.Add(oneTest(lines[:min(len(lines), 100)]))
	}
	f.Add(oneTest(`size 9x3; replay walk.replay; click 1 1; type "é"; put 5 5; never text "a"; screen area 0 0 2x1`))
	loaded := packtest.Load(f, fixture)
	f.Fuzz(func(t *testing.T, text string) {
		files := filesOf(text, nil)
		Check(files, nil)
		tests, _ := Read(files, loaded)
		for _, test := range tests[:min(len(tests), 1)] {
			const longest = 200
			tooLong := during(longest, longest, func(*sitting) error { return syntax.Invalid("enough") })
			tooLong.needs = 0
			test.watches = append(test.watches, tooLong)
			screens := test.Run(Options{RewritesScreens: true}).NewScreens
			problems := Check(filesOf(string(files[0].WithScreens(screens)), nil), loaded)
			if problems != nil {
				t.Errorf("with its new screens the file has %v", problems)
			}
		}
	})
}
