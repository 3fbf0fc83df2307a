package lsp_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/lsptest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// editHall saves packtest.Hall with some changes, and opens its folder.
func editHall(t *testing.T, changes map[string]string) *lsptest.Editor {
	t.Helper()
	dir := packtest.Save(t, t.TempDir(), packtest.Hall())
	return lsptest.Start(t, packtest.Save(t, dir, changes))
}

func wantProblems(t *testing.T, e *lsptest.Editor, want ...string) {
	t.Helper()
	got := e.Problems()
	if !slices.Equal(got, want) {
		t.Errorf("the problems are\n%q, not\n%q", got, want)
	}
}

func TestAMistakeShowsAsItIsTypedAndGoesWhenItIsMended(t *testing.T) {
	e := editHall(t, nil)
	e.Replace("actors/hero.actor", "-> run", "-> rum")
	wantProblems(t, e, `actors/hero.actor:9: no state "rum"; did you mean "run"?`)
	e.Replace("actors/hero.actor", "rum", "run")
	wantProblems(t, e)
}

const hall = "levels/hall.level"

func TestUnsavedFilesCountTogether(t *testing.T) {
	e := editHall(t, nil)
	e.Set(hall, packtest.HallLevel+"actor bat 5 5\n")
	wantProblems(t, e, `levels/hall.level:5: no actor "bat"`)
	e.Set("actors/bat.actor", "halfcell actor 1\nbody 1x1\n")
	wantProblems(t, e)
	e.Close("actors/bat.actor")
	wantProblems(t, e, `levels/hall.level:5: no actor "bat"`)
	e.Close(hall)
	wantProblems(t, e)
}

func TestAnEditCanBreakAFileThatIsNotOpen(t *testing.T) {
	e := editHall(t, map[string]string{"game.rules": "halfcell rules 1\non start: GOTO hall attic\n"})
	e.Set(hall, packtest.HallLevel+"place attic 5 20\n")
	wantProblems(t, e)
	e.Replace(hall, "attic", "attics")
	wantProblems(t, e, `game.rules:2: no place in level hall called "attic"; did you mean "attics"?`)
}

func TestFilesThatOtherProgramsSaveAreNoticed(t *testing.T) {
	e := editHall(t, nil)
	e.Set(hall, packtest.HallLevel+"layer a\nstamp lamp 5 5\n")
	wantProblems(t, e, `levels/hall.level:6: no sprite "lamp"`)
	packtest.Save(t, e.Dir, map[string]string{"sprites/props/lamp.txt": "i"})
	e.Await("the new sprite", func() bool { return len(e.Problems()) == 0 })
	testkit.Check(t, os.Remove(e.Path("sprites/props/lamp.txt")))
	e.Await("its loss", func() bool { return len(e.Problems()) == 1 })
}

func TestWarningsAreToldFromErrors(t *testing.T) {
	e := editHall(t, nil)
	e.Set(hall, packtest.HallLevel+"place pit 3 23\nactor bat 5 5\n")
	var got []protocol.DiagnosticSeverity
	for _, d := range e.Diagnostics(hall) {
		got = append(got, *d.Severity)
	}
	if !slices.Equal(got, []protocol.DiagnosticSeverity{protocol.DiagnosticSeverityWarning, protocol.DiagnosticSeverityError}) {
		t.Errorf("the severities of %q are %v", e.Problems(), got)
	}
}

func TestAGeneratorIsTriedWhenTheAuthorPauses(t *testing.T) {
	e := editHall(t, nil)
	e.Set(hall, packtest.HallLevel+"generate:\n  SET zero 0\n  DIV zero 1 zero\n")
	e.Await("the generator's fault", func() bool { return len(e.Problems()) == 1 })
	if !strings.HasPrefix(e.Problems()[0], "levels/hall.level:7: in a new game with the seed 0: ") {
		t.Error(e.Problems())
	}
	e.Replace(hall, "zero 0", "zero 1")
	e.Await("its end", func() bool { return len(e.Problems()) == 0 })
}

func TestAnAuthorsTestsAreCheckedAgainstThePackAsItIsTyped(t *testing.T) {
	const test = "tests/coins.playtest"
	e := editHall(t, map[string]string{
		"game.rules": "halfcell rules 1\ncounter coins 0\n",
		test:         "halfcell playtest 1\ntest \"none\"\n  expect counter coins is 0\n",
	})
	e.Open("game.rules")
	wantProblems(t, e)
	e.Replace("game.rules", "coins", "coin")
	wantProblems(t, e, test+`:3: no counter "coins"; did you mean "coin"?`)
	e.Replace(test, "coins", "coin")
	wantProblems(t, e)
}

func TestWhatIsUnderlined(t *testing.T) {
	const start = "halfcell actor 1\nbody 1x1\n"
	for name, c := range map[string]struct{ text, want string }{
		"a word":               {start + "sprite nothing # 注\n", "nothing"},
		"after Chinese":        {start + "enter: LOG \"你好\" unknown\n", "unknown"},
		"after emoji":          {start + "enter: LOG \"🙂👩‍🚀\" unknown\n", "unknown"},
		"a word with an emoji": {start + "sprite 🙂灯 # x\n", "🙂灯"},
		"after tabs":           {start + "enter:\n\tLOG\t1\tunknown\n", "unknown"},
		"a missing word":       {start + "sprite\n", "sprite"},
		"Windows line ends":    {strings.ReplaceAll(start+"sprite nothing\n", "\n", "\r\n"), "nothing"},
		"old Mac line ends":    {strings.ReplaceAll(start+"sprite nothing\n", "\n", "\r"), "nothing"},
		"a stray return":       {start + "# a\rb\nsprite nothing\n", "nothing"},
		"a byte-order mark":    {"\ufeffhalfcell actor 99\n", "99"},
		"no header":            {"body 1x1\n", "body 1x1"},
	} {
		t.Run(name, func(t *testing.T) {
			e := editHall(t, nil)
			e.Set("actors/bat.actor", c.text)
			found := e.Diagnostics("actors/bat.actor")
			if len(found) != 1 || e.Within("actors/bat.actor", found[0].Range) != c.want {
				t.Errorf("%+v does not mark %q", found, c.want)
			}
		})
	}
}

func TestASavedFileIsMeasuredAsTheEditorWillShowIt(t *testing.T) {
	e := editHall(t, map[string]string{"actors/bat.actor": "\ufeffhalfcell actor 99\r\n"})
	e.Open(hall)
	found := e.Diagnostics("actors/bat.actor")
	if len(found) != 1 || e.Within("actors/bat.actor", found[0].Range) != "99" {
		t.Errorf("%+v", found)
	}
}

func TestEditsAfterWideCharactersLandInTheRightPlace(t *testing.T) {
	e := editHall(t, nil)
	e.Set("actors/bat.actor", "halfcell actor 1\r\nbody 1x1\r\nenter: LOG \"🙂你好\" $tock \"🙂\"\r\n")
	e.Replace("actors/bat.actor", "tock", "tick")
	wantProblems(t, e)
	e.Replace("actors/bat.actor", "1x1\r\nenter", "1x1\r\n\r\nentre")
	wantProblems(t, e, `actors/bat.actor:4: unknown key "entre"; did you mean "enter"?`)
}
