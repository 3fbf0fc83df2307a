package sharing_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/debug/debugger"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/consoletest"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

func TestOnePublishesAndAnotherRunsReadsAndForks(t *testing.T) {
	r := inSQLite(t)
	ada, bo := r.join("Ada"), r.join("Bo")
	ada.save("Greet Me", "TITLE \"Greeter\"\n; Says hello.\nUSE \"words\"\nUSE \"lib/points\"\nCALL hello\nPRINT PRIZE")
	ada.save("words", "FUNC hello\n  PRINT \"hello from Ada \"\nEND")
	bo.save("words", "FUNC hello\n  PRINT \"Bo's secret\"\nEND")

	p := ada.logIn()
	p.Type("p")
	p.Sees("Let everyone run and read Greet Me.duhasm? Y/N")
	p.Type("y")
	p.Sees("[Mine]", "Published as Ada/greet-me.", "Del withdraw")

	p = bo.logIn()
	p.Type("s")
	p.Sees("Greeter", "Ada/greet-me", "Says hello.", "0  2031-03-04", "1 of 1")
	p.Type("\n")
	p.Sees("hello from Ada 5")
	p.Type(" ")
	p.Sees("1  2031-03-04")
	p.Type("r")
	p.Sees("2 ; Says hello.", `LIBRARY "words"`)
	p.Type("f")
	p.Sees("Name of your copy: greet-me_")
	p.Type("\n")
	p.Sees(" greet-me.duhasm ", "; Forked from Ada/greet-me")
	p.Ctrl("r")
	p.Sees("hello from Ada 5")
	p.Type(" ")
	p.Ctrl("q")
	p.Sees("greet-me.duhasm is on your disk")
	p.Type("pg\n")
	p.Type("y")
	p.Sees("Published as Bo/greet-me.")
	p.Press(input.KeyRight)
	p.Sees("[Newest]", "Forked from Ada/greet-me", "1 of 2")
	p.Press(input.KeyDelete, 'y')
	p.Sees("Bo/greet-me is no longer shared.", "1 of 1")
	p.Type("q")
	p.Sees("Programs found", "greet-me.duhasm")
}

func TestPagesOrdersAndSearch(t *testing.T) {
	r := inSQLite(t)
	r.limits.Programs = 25
	ada, bo := r.join("Ada"), r.join("Bo")
	p := bo.logIn()
	p.Type("s\nrf")
	p.Sees("Nothing is shared yet")
	for n := range 25 {
		ada.publish(fmt.Sprintf("game%02d", n), "HALT")
	}
	testkit.Check(t, bo.CountPlay(shelf.Address{Author: "Ada", Name: "game03"}))
	p.Press(input.KeyEsc)
	p.Sees("> game24", "game15", "1 of 25")
	p.Press(input.KeyPageDown, input.KeyDown)
	p.Sees("> game13", "game05", "12 of 25")
	p.Misses("game15")
	p.Press(input.KeyEnd)
	p.Sees("> game00", "25 of 25")
	p.Press(input.KeyRight)
	p.Sees("[Most played]", "> game03")
	p.Type("/E2")
	p.Sees("/E2_", "> game24", "1 of 5")
	p.Type("x\n")
	p.Sees("Nothing matches")
	p.Type("s\t")
	p.Press(input.KeyEnd)
	for n := range 20 {
		testkit.Check(t, ada.Withdraw(fmt.Sprintf("game%02d", n)))
	}
	p.Type("r")
	p.Sees("There is no shared program Ada/game00.", "5 of 5")
}

func TestASharedProgramReachesNothingOfTheRunners(t *testing.T) {
	r := inSQLite(t)
	author, runner := r.join("system"), r.join("Bo")
	runner.save("private", "PRINT \"secret\"")
	for line, want := range map[string]string{
		`SIGNAL "door" 1`:            "cannot reach the level",
		`SENSE _ "door"`:             "cannot reach the level",
		`RUN _ "private"`:            "cannot reach the level",
		`RUN _ "system/editor"`:      "cannot reach the level",
		`INFO a "private"`:           "cannot reach the level",
		`PROGRAMS a`:                 "cannot reach the level",
		`TRY _ "private" "HALT"`:     "only a system program",
		`READ a "private.duhasm"`:    "only system programs",
		`WRITE "private.duhasm" "x"`: "only system programs",
		`KEEP "private.duhasm" "x"`:  "only system programs",
		`ERASE "private.duhasm"`:     "only system programs",
		`READ a "../x"`:              "is not a file name",
		`PUBLISH a "private"`:        "only a system program",
		`WITHDRAW "x"`:               "only a system program",
		`PLAY _ "system/boot"`:       "only a system program",
		`FORGET "Ada/x"`:             "only a system program",
		"LOG 1\nPRINT \"quiet\"":     "quiet",
	} {
		author.publish("boot", "ARR a\n"+line)
		config := runner.config()
		config.Sense = func(string) (int64, bool) { return 1, true }
		config.Signal = func(string, int64) bool { return true }
		config.Log = func(line scriptlog.Line) { t.Errorf("it has logged %v", line) }
		p := consoletest.New(t, config)
		p.Type("s\n")
		if !strings.Contains(strings.ReplaceAll(p.Screen(), "\n", ""), want) {
			t.Errorf("%s shows\n%s", line, p.Screen())
		}
	}
}

func TestASharedProgramUsesNoModOfTheRunners(t *testing.T) {
	r := inSQLite(t)
	r.join("Ada").publish("tab", "TITLE \"DUH/OS\"\nUSE \"system/document\"\nPRINT MOST_HISTORY\nWAIT 999")
	config := r.join("Bo").config()
	config.Pack = fstest.MapFS{"programs/system/document.duhasm": {Data: []byte("CONST MOST_HISTORY 7")}}
	p := consoletest.New(t, config)
	p.Type("s\n")
	if p.Screen() != "500000" || !strings.Contains(frameOf(p), " Ada/tab: DUH/OS ") {
		t.Errorf("it shows\n%s", frameOf(p))
	}
}

func TestEachSharedProgramHasItsOwnFilesForEachPlayer(t *testing.T) {
	const counter = "ARR n\nREAD n \"n\" _ok\nRESIZE n 1\nINC n[0]\nKEEP \"n\" n\nPRINT \"run \" n[0]"
	r := inSQLite(t)
	ada, bo, cy := r.join("Ada"), r.join("Bo"), r.join("Cy")
	ada.publish("count", counter)
	bo.publish("count", counter)
	cy.save("count", counter)
	cy.play("ada/").Sees("run 1")
	cy.play("bo/").Sees("run 1")
	bo.play("ada/").Sees("run 1")
	own := cy.logIn()
	own.Type("2")
	own.Sees("run 1")
	ada.publish("count", counter+"\n; again")
	p := cy.play("ada/")
	p.Sees("run 2")
	p.Press(' ', input.KeyDelete, 'y', input.KeyEnter)
	p.Sees("run 1")
	cy.play("bo/").Sees("run 2")
}

func TestASharedProgramCannotFillTheDisk(t *testing.T) {
	r := inSQLite(t)
	ada := r.join("Ada")
	for _, instruction := range []string{"WRITE", "KEEP"} {
		ada.publish("hog", "ARR a 30000\nARR name\nIF 1\nRND n 1000000\nFORMAT name n\n"+instruction+" name a\nLOOP")
		runner := r.join(instruction)
		for range 2 {
			p := runner.play("hog")
			p.Wait(30)
			p.Sees("files are limited to 256 KiB")
		}
		files := testkit.Must(store.FilesIn(runner.files, "disk"))
		if len(files) != 4 {
			t.Errorf("%s has left %v", instruction, files)
		}
	}
}

func TestPlayersShareAProgramsScoreTable(t *testing.T) {
	r := inSQLite(t)
	ada, bo, guest := r.join("Ada"), r.join("Bo"), r.join("")
	ada.publish("pick", "USE \"system/ui\"\nSCORE (wait_key() - '0')"+showScores)
	for _, turn := range []struct {
		who       *member
		key, want string
	}{
		{ada, "4", "rank 1:Ada 4,"},
		{bo, "7", "rank 1:Bo Ada 7,4,"},
		{ada, "2", "rank 2:Bo Ada 7,4,"},
		{guest, "9", "rank 0:Bo Ada 7,4,"},
	} {
		p := turn.who.play("pick")
		p.Type(turn.key)
		p.Sees(turn.want)
		if strings.Contains(frameOf(p), "A guest's score is not kept") != (turn.who == guest) {
			t.Errorf("the frame is\n%s", frameOf(p))
		}
		p.Type(" ")
		p.Sees("Best score: ")
	}
}

func TestAnUpdateThatRanksTheLowestFirstHasATableOfItsOwn(t *testing.T) {
	inEach(t, func(t *testing.T, r *room) {
		const pick = "USE \"system/ui\"\nSCORE (wait_key() - '0')" + showScores
		ada, bo := r.join("Ada"), r.join("Bo")
		turn := func(who *member, key, table, best string) {
			r.now = r.now.Add(time.Minute)
			p := who.play("pick")
			p.Type(key)
			p.Sees(table)
			p.Type(" ")
			p.Sees("Best score: " + best)
		}
		ada.publish("pick", pick)
		turn(ada, "1", "rank 1:Ada 1,", "1, by Ada")
		ada.publish("pick", "LOWSCORES\n"+pick)
		turn(bo, "7", "rank 1:Bo 7,", "7, by Bo")
		turn(ada, "9", "rank 2:Bo Ada 7,9,", "7, by Bo")
		turn(ada, "4", "rank 1:Ada Bo 4,7,", "4, by Ada")
		turn(bo, "8", "rank 2:Ada Bo 4,7,", "4, by Ada")
	})
}

func TestTheSameScoreOnEveryTickIsEnteredOnce(t *testing.T) {
	r := inSQLite(t)
	ada := r.join("Ada")
	ada.publish("same", "ARR a\nARR b\nIF 1\nSCORE 5\nSCORES a b\nWAIT 1\nLOOP")
	p := ada.play("same")
	p.Wait(60)
	if strings.Contains(frameOf(p), "too fast") {
		t.Errorf("the frame is\n%s", frameOf(p))
	}
}

func TestScoresThatComeTooFastAreNotLost(t *testing.T) {
	r := inSQLite(t)
	ada := r.join("Ada")
	table := shelf.Table{Shared: ada.publish("flood", "ARR a\nARR b\nFOR n 1 40\nSCORE n\nSCORES a b\nLOOP\nWAIT 9999")}
	p := ada.play("flood")
	p.Wait(60)
	rows := testkit.Must(ada.Scores(table)).Rows
	if rows[0].Points != 10 || !strings.Contains(frameOf(p), "scores come too fast") {
		t.Errorf("the table is %v, below\n%s", rows, frameOf(p))
	}
	r.now = r.now.Add(2e9)
	testkit.Check(t, p.Close())
	rows = testkit.Must(ada.Scores(table)).Rows
	if rows[0].Points != 40 {
		t.Errorf("at the end the table is %v", rows)
	}
}

func TestTheGamesOwnProgramSharesItsTableOnlyUnchanged(t *testing.T) {
	r := inSQLite(t)
	run := func(config console.Config) *consoletest.Player {
		config.Program = "arcade"
		return consoletest.New(t, config)
	}
	run(r.join("Ada").config()).Sees("rank 1:Ada 5,")

	edited := r.join("Bo")
	edited.save("arcade", "SCORE 99"+showScores)
	run(edited.config()).Sees("rank 1:You 99,")

	modded := r.join("Cy").config()
	mod := maps.Clone(r.game)
	mod["programs/lib/points.duhasm"] = &fstest.MapFile{Data: []byte("CONST PRIZE 77")}
	modded.Pack = mod
	run(modded).Sees("rank 1:You 77,")

	run(r.join("Di").config()).Sees("rank 2:Ada Di 5,5,")
}

func TestRefusalsShowOnTheConsole(t *testing.T) {
	r := inSQLite(t)
	ada := r.join("Ada")
	ada.save("broken", "\nPRONT")
	p := ada.logIn()
	p.Type("py")
	p.Sees("That program is the game's own")
	p.Type("pb\ny")
	p.Sees("broken.duhasm:2:1: unknown")

	config := r.join("").config()
	config.Catalog = func() *i18n.Catalog { return i18n.Engine().In("ru") }
	p = consoletest.New(t, config)
	p.Type("p")
	p.Sees("Гость не может публиковать")

	databasetest.Exec(t, r.source, "DROP VIEW listed_programs")
	p = ada.logIn()
	p.Type("s")
	p.Sees("The server's database is not answering")
	p.Misses("listed_programs")
}

func TestAGameGoesOnWhileTheDatabaseStallsAndItsScoreFollows(t *testing.T) {
	r := inSQLite(t)
	table := shelf.Table{Shared: r.join("Ada").publish("slow", "USE \"system/ui\"\nSCORE (wait_key())"+showScores)}
	r.patience = time.Second
	bo := r.join("Bo")
	p := bo.play("slow")
	resume := databasetest.Stall(t, r.source)
	p.Type("A")
	p.Sees("rank 0:")
	if !strings.Contains(frameOf(p), "not answering") {
		t.Errorf("the frame is\n%s", frameOf(p))
	}
	resume()
	isRefused(t, p.Close(), "Your score of 65 on a console could not be kept") // the database is left alone for a while
	r.now = r.now.Add(time.Minute)
	testkit.Check(t, p.Close())
	if testkit.Must(bo.Scores(table)).Rank != 1 {
		t.Error("the score has not followed")
	}
}

func TestADebuggedProgramsScoreStaysOffTheSharedTable(t *testing.T) {
	r := inSQLite(t)
	ada, bo := r.join("Ada"), r.join("Bo")
	ada.publish("pick", "USE \"system/ui\"\nSCORE (wait_key() - '0')"+showScores)
	p := bo.play("pick")
	p.Watch(new(debugger.Debugger))
	p.Wait(2)
	p.Watch(nil)
	p.Type("9")
	p.Sees("rank 1:You 9,")

	p = ada.play("pick")
	p.Type("4")
	p.Sees("rank 1:Ada 4,")
}
