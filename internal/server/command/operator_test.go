package command_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/server/command"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/server/names"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

// office is where an operator gives commands.
type office struct {
	*testing.T
	source database.Source
}

var (
	times  = regexp.MustCompile(`\d{4}-\d\d-\d\dT\d\d:\d\dZ`)
	spaces = regexp.MustCompile(` +`)
)

// run returns what a command prints, with one space between columns, "|" between lines and TIME for each time.
func (o office) run(args ...string) (printed string, code int) {
	var out strings.Builder
	args = append(args, "--data", o.source.Dir, "--database", o.source.URL)
	code = command.Program{Name: "server"}.Run(o.Context(), args, &out, &out)
	printed = spaces.ReplaceAllString(times.ReplaceAllString(out.String(), "TIME"), " ")
	return strings.ReplaceAll(strings.TrimSpace(printed), "\n", "|"), code
}

func (o office) prints(line, want string) {
	o.Helper()
	got, code := o.run(strings.Fields(line)...)
	if got != want || code != 0 {
		o.Errorf("%s prints, with the code %d,\n%s\nwant\n%s", line, code, got, want)
	}
}

func (o office) fails(want string, args ...string) {
	o.Helper()
	got, code := o.run(args...)
	if !strings.Contains(got, want) || code == 0 {
		o.Errorf("%q prints %q with the code %d, want a failure with %q", args, got, code, want)
	}
}

// The keys of Ada and of Mei, and one that has never logged in.
const (
	adasKey     = "SHA256:AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
	meisKey     = "SHA256:MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM"
	strangerKey = "SHA256:sssssssssssssssssssssssssssssssssssssssssss"
)

// populate gives two players each a program, a score in it and an entry. Ada is on, and has a save.
func populate(t *testing.T, source database.Source) *database.DB {
	db, ctx := databasetest.Open(t, source), t.Context()
	keeper := homes.NewKeeper(db, homes.Config{Server: "east"})
	t.Cleanup(func() { keeper.Close(ctx) })
	for i, who := range []database.Player{{Key: adasKey, Name: "Ada"}, {Key: meisKey, Name: "小梅"}} {
		player := testkit.Must(db.AddPlayer(ctx, who.Key, who.Name, names.Likeness(who.Name)))
		address := shelf.Address{Author: who.Name, Name: "snake"}
		listing := shelf.Listing{Address: address, Title: "A\x1b[2J\ntitle", Updated: time.Now()}
		program := database.Publication{Author: player.ID, Listing: listing, Source: []byte("HALT")}
		program.MostPrograms, program.MostAnHour = 1, 1
		testkit.Check(t, db.Publish(ctx, program))
		testkit.Check(t, db.ScoreProgram(ctx, database.ProgramTable{Table: shelf.Table{Shared: address}}, player.ID, 7, time.Now()))
		table := boards.Table{Game: "race", Edition: "0123456789abcdef-1", Board: "fast"}
		testkit.Check(t, db.KeepRun(ctx, player.ID, 1, boards.Update{
			Game:     "race",
			Progress: boards.Progress{Run: "run", Pieces: 1, Off: boards.Finished},
			Pieces:   [][]byte{{1}},
			Results:  []boards.Result{{Table: table, Keys: boards.Keys{int64(i)}, Shown: "Time 1:00"}},
		}))
		if i == 0 {
			home := testkit.Must(keeper.Open(ctx, player, homes.Visit{Address: "192.0.2.1:5"}))
			home.SetGame("race")
			testkit.Check(t, store.WriteFile(home, "save", make([]byte, 2048)))
		}
	}
	return db
}

const (
	playerHeadings  = "NAME KEY JOINED LAST-LOGIN FILES STATE"
	programHeadings = "PROGRAM PLAYERS UPDATED STATE TITLE"
	boardHeadings   = "ENTRY GAME EDITION BOARD DAY RANK NAME MADE RESULT"

	adasEntry = "|1 race 01234567-1 fast - 1 Ada TIME Time 1:00"
	meisEntry = "|2 race 01234567-1 fast - 2 小梅 TIME Time 1:00"
)

func (o office) listsAll() {
	o.Helper()
	o.prints("list players", playerHeadings+"|Ada "+adasKey+" TIME TIME 2.0KiB -|小梅 "+meisKey+" TIME - 0B -")
	o.prints("list programs", programHeadings+"|小梅/snake 0 TIME - A?[2J title|Ada/snake 0 TIME - A?[2J title")
	o.prints("list boards", boardHeadings+adasEntry+meisEntry)
}

func TestTheOperatorListsWhatThereIs(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		populate(t, source)
		o := office{t, source}
		o.listsAll()
		o.prints("list online", "NAME GAME SINCE ADDRESS SERVER|Ada race TIME 192.0.2.1:5 east")
		o.prints("list boards race --top 1", boardHeadings+adasEntry)
		o.prints("list boards other --top 0", boardHeadings)
		o.fails("unknown command", "list", "playres")
	})
}

func TestTheOperatorBansByNameOrByKey(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		populate(t, source)
		o := office{t, source}
		o.prints("ban ada rude words", "Banned Ada ("+adasKey+").")
		o.prints("ban "+strangerKey, "Banned "+strangerKey+".")
		o.prints("list bans", "NAME KEY SINCE REASON|Ada "+adasKey+" TIME rude words|- "+strangerKey+" TIME -")
		o.prints("list programs", programHeadings+"|小梅/snake 0 TIME - A?[2J title|Ada/snake 0 TIME banned A?[2J title")
		o.prints("list boards", boardHeadings+"|2 race 01234567-1 fast - 1 小梅 TIME Time 1:00")
		o.prints("unban "+adasKey, "Lifted the ban on Ada ("+adasKey+").")
		o.listsAll()
		o.fails("is not banned", "unban", "Ada")
		o.fails(`no player is called "Eve"`, "ban", "Eve")
		o.fails("no player is called", "ban", "\xff\x00")
		o.fails("not a whole fingerprint", "ban", meisKey[:20])
	})
}

func TestTheOperatorHidesAndStrikes(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		db := populate(t, source)
		o := office{t, source}
		seen := func() int { return testkit.Must(db.Programs(t.Context(), shelf.Query{Count: 9}, 0)).Total }
		o.prints("hide ada/Snake", "ada/snake is hidden.")
		o.prints("list programs", programHeadings+"|小梅/snake 0 TIME - A?[2J title|Ada/snake 0 TIME hidden A?[2J title")
		whileHidden := seen()
		o.prints("unhide Ada/snake", "Ada/snake is no longer hidden.")
		if whileHidden != 1 || seen() != 2 {
			t.Errorf("players see %d programs, and then %d", whileHidden, seen())
		}
		o.fails("there is no program", "hide", "snake")
		o.fails("there is no program", "hide", "Ada/\x00")

		o.prints("strike 2", "Removed entry 2.")
		o.prints("list boards", boardHeadings+adasEntry)
		o.fails("there is no entry", "strike", "2")
		o.fails("there is no entry", "strike", "Ada")
		o.prints("strike-all Ada", "Removed the entries of Ada ("+adasKey+"): 2.")
		o.prints("strike-all 小梅", "Removed the entries of 小梅 ("+meisKey+"): 1.")
	})
}

func TestABackupMovesAServerToAnyDatabase(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		populate(t, source)
		file := filepath.Join(t.TempDir(), "backup.db")
		old := office{t, source}
		old.prints("hide Ada/snake", "Ada/snake is hidden.")
		_, code := old.run("backup", file)
		if code != 0 {
			t.Fatalf("backing up gives the code %d", code)
		}
		old.fails("already has players", "restore", file)
		databasetest.Each(t, func(t *testing.T, target database.Source) {
			o := office{t, target}
			printed, code := o.run("restore", file)
			if code != 0 {
				t.Fatal(printed)
			}
			o.prints("list programs", programHeadings+"|小梅/snake 0 TIME - A?[2J title|Ada/snake 0 TIME hidden A?[2J title")
			o.prints("unhide Ada/snake", "Ada/snake is no longer hidden.")
			o.listsAll()
			o.prints("list online", "NAME GAME SINCE ADDRESS SERVER")
		})
	})
}

func TestAMistypedCommandGetsTheNearestOne(t *testing.T) {
	var printed strings.Builder
	code := command.Program{Name: "server"}.Run(t.Context(), []string{"bakup", "copy.db"}, &printed, &printed)
	if code == 0 || !strings.Contains(printed.String(), `did you mean "backup"?`) {
		t.Errorf("it exited with %d, and said %q", code, printed.String())
	}
}

func TestAMistypedFolderIsNotMade(t *testing.T) {
	o := office{t, database.Source{Dir: filepath.Join(t.TempDir(), "dta")}}
	o.fails("has no database", "ban", strangerKey)
	_, err := os.Stat(o.source.Dir)
	if err == nil {
		t.Error("the folder has been made")
	}
}
