//go:build unix

package server_test

import (
	"errors"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/store/belongings"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

// abacus returns a game that counts presses of E, and saves at each, since its checkpoint moves.
func abacus(t *testing.T) []server.Game {
	return []server.Game{{Name: "abacus", Pack: packtest.Load(t, map[string]string{
		"pack.toml":  "format = 1\nstart = \"hall\"\nid = \"beads\"\nname = \"Abacus\"\n",
		"game.rules": "halfcell rules 1\nhints none\ncounter beads\nhud 1 1 text beads\n",
		"actors/hero.actor": "halfcell actor 1\nstate wait\n  on tap use:\n" +
			"    INC $beads\n    WARP $beads 2\n    CHECKPOINT\n",
		"text/en.toml": "format = 1\nbeads = \"Beads: {beads}\"\n",
	})}}
}

// begin chooses the first row of the title's menu, and waits for the game.
func begin(client *sshtest.Client, row, beads string) *sshtest.Client {
	client.WaitFor("> " + row)
	client.Send(ptytest.Enter)
	client.WaitFor("Beads: " + beads)
	return client
}

func addBead(client *sshtest.Client, beads string) {
	client.Send("e")
	client.WaitFor("Beads: " + beads)
}

// monitor is the address of a server's metrics.
type monitor struct {
	net.Listener
	t *testing.T
}

func newMonitor(t *testing.T) monitor {
	return monitor{testkit.Must(net.Listen("tcp", "127.0.0.1:0")), t}
}

// waitFor asks for a path until a line of the answer, or its status, is as given.
func (m monitor) waitFor(path, line string) {
	m.t.Helper()
	var answer string
	for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		response := testkit.Must(http.Get("http://" + m.Addr().String() + path))
		answer = "\n" + response.Status + "\n" + string(testkit.Must(io.ReadAll(response.Body)))
		response.Body.Close()
		if strings.Contains(answer, "\n"+line+"\n") {
			return
		}
	}
	m.t.Fatalf("%s has no line %q:%s", path, line, answer)
}

func TestAPlayerPlaysThroughAnOutageAndLosesNothing(t *testing.T) {
	t.Parallel()
	cable, m := databasetest.NewCable(t, databasetest.Postgres(t)), newMonitor(t)
	srv := sshtest.Start(t, server.Config{Games: abacus(t), Database: databasetest.Open(t, cable.Source), Metrics: m})
	ada := begin(srv.Join("Ada", ""), "Play", "0")
	cable.Cut()
	addBead(ada, "1")
	ada.WaitFor("database is slow or down")
	addBead(ada, "2")
	m.waitFor("/metrics", "halfcell_delayed_players 1")
	m.waitFor("/health", "no_database")
	words, code := srv.Play(sshtest.NewKey(t), ptytest.Config{}, "").Wait()
	if !strings.HasPrefix(words, "The server cannot reach its database.") || code != 1 {
		t.Errorf("a newcomer is told %q, with the code %d", words, code)
	}
	cable.Mend()
	ada.WaitFor("all that you saved is stored")
	m.waitFor("/health", "200 OK")
	begin(srv.Play(ada.Key, ptytest.Config{}, ""), "Continue", "2")
}

func TestABanFromElsewhereEndsASession(t *testing.T) {
	t.Parallel()
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		srv := sshtest.Start(t, server.Config{Games: abacus(t), Database: databasetest.Open(t, source)})
		ada := begin(srv.Join("Ada", ""), "Play", "0")
		operator := databasetest.Open(t, source)
		testkit.Check(t, operator.Ban(t.Context(), testkit.Must(operator.Accounts(t.Context()))[0].Key, ""))
		words, _ := ada.Wait()
		if !strings.Contains(words, "banned") {
			t.Errorf("the player is told %q", words)
		}
		ada.CheckModesRestored()
	})
}

func TestAFullHomeIsExplainedInThePlayersLanguage(t *testing.T) {
	t.Parallel()
	limits := sshtest.Limits()
	limits.Storage = 100
	srv := sshtest.Start(t, server.Config{Games: abacus(t), Limits: limits})
	first := srv.Join("Ada", "")
	first.Leave()
	ada := srv.Play(first.Key, ptytest.Config{Env: []string{"LANG=fr_FR.UTF-8"}}, "")
	addBead(begin(ada, "Jouer", "0"), "1")
	ada.WaitFor("Votre espace sur ce serveur (100 B) est plein")
}

func TestMetricsFollowTheSessions(t *testing.T) {
	t.Parallel()
	limits, m := sshtest.Limits(), newMonitor(t)
	limits.Sessions = 2
	srv := sshtest.Start(t, server.Config{Games: abacus(t), Limits: limits, Metrics: m})
	m.waitFor("/health", "200 OK")
	ada := srv.Join("Ada", "")
	srv.Play(nil, ptytest.Config{}, "").WaitFor("> Play")
	srv.Play(nil, ptytest.Config{}, "").Wait()
	m.waitFor("/health", "503 Service Unavailable")
	m.waitFor("/metrics", `halfcell_sessions{kind="guest"} 1`)
	m.waitFor("/metrics", `halfcell_playing{game="abacus"} 2`)
	m.waitFor("/metrics", `halfcell_endings_total{reason="full"} 1`)
	ada.Leave()
	m.waitFor("/metrics", `halfcell_sessions{kind="player"} 0`)
	m.waitFor("/metrics", `halfcell_playing{game="abacus"} 1`)
	m.waitFor("/metrics", `halfcell_endings_total{reason="done"} 1`)
}

// A command closes the listener as soon as Serve returns, which metrics that were still being served would log as an
// error.
func TestTheMetricsHaveStoppedWhenTheServerHas(t *testing.T) {
	t.Parallel()
	m := newMonitor(t)
	srv := sshtest.Start(t, server.Config{Games: abacus(t), Metrics: m})
	m.waitFor("/health", "200 OK")
	srv.Stop()
	err := m.Close()
	if !errors.Is(err, net.ErrClosed) {
		t.Errorf("the listener of the metrics was still open: %v", err)
	}
}

// wantAnswer runs a command, checks its code and a part of all that it prints, and returns its output.
func wantAnswer(srv *sshtest.Server, client *sshtest.Client, stdin, command string, code int, part string) string {
	srv.T.Helper()
	stdout, stderr, got := srv.Command(client.Key, stdin, command)
	if got != code || !strings.Contains(stdout+stderr, part) {
		srv.T.Errorf("%s prints %.200q and %q with the code %d, want %q and %d", command, stdout, stderr, got, part, code)
	}
	return stdout
}

// awaitStored waits for the database to have a save with a number of beads. On a busy machine a game may
// go on before it has.
func awaitStored(srv *sshtest.Server, client *sshtest.Client, beads string) {
	srv.T.Helper()
	counter := regexp.MustCompile(`"beads": ?` + beads + `\b`)
	var save string
	for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		save, _, _ = srv.Command(client.Key, "", "data get home/saves/beads.json")
		if counter.MatchString(save) {
			return
		}
	}
	srv.T.Fatalf("the save is %q", save)
}

func TestAPlayerTakesTheirDataToAnotherServer(t *testing.T) {
	t.Parallel()
	here := sshtest.Start(t, server.Config{Games: abacus(t)})
	there := sshtest.Start(t, server.Config{Games: abacus(t)})
	ada := begin(here.Join("Ada", ""), "Play", "0")
	addBead(ada, "1")
	awaitStored(here, ada, "1")
	wantAnswer(here, ada, "", "data", 0, "home/saves/beads.json")
	zipped := wantAnswer(here, ada, "", "data export", 0, "")
	addBead(ada, "2") // reading has not ended the session

	twin := begin(there.Join("Ada", ""), "Play", "0")
	addBead(twin, "1")
	addBead(twin, "2")
	wantAnswer(there, twin, zipped, "data import", 0, "kept as home/saves/beads.json.old-1")
	twin.Wait()
	begin(there.Play(twin.Key, ptytest.Config{}, ""), "Continue", "1")
	wantAnswer(there, twin, "", "data remove home/saves/", 0, "Removed home/saves/beads.json.old-1")
	wantAnswer(there, twin, "", "data get home/saves/beads.json", 1, "You have no file")
}

func TestDataThatWillNotDoChangesNothing(t *testing.T) {
	t.Parallel()
	limits := sshtest.Limits()
	limits.Storage = 10 << 10
	srv := sshtest.Start(t, server.Config{Games: abacus(t), Limits: limits})
	ada := begin(srv.Join("Ada", ""), "Play", "0")
	addBead(ada, "1")
	awaitStored(srv, ada, "1")
	before := wantAnswer(srv, ada, "", "data", 0, "of your 10 KiB")
	zipOf := func(game string, size int) string {
		var zipped strings.Builder
		files := pack.Files{"disks/" + game + "/a": {Data: make([]byte, size)}}
		testkit.Check(t, belongings.Data{Game: game, Files: files}.Write(&zipped))
		return zipped.String()
	}
	for stdin, want := range map[string]string{
		"no zip":                    "FILE.zip",
		strings.Repeat("x", 11<<10): "would not fit",
		zipOf("beads", 1<<20):       "would not fit",
		zipOf("beads", 9<<10+500):   "would not fit", // though it would in an empty home
		zipOf("chess", 1):           "not served here",
	} {
		wantAnswer(srv, ada, stdin, "data import", 1, want)
	}
	wantAnswer(srv, ada, "", "data export chess", 1, "Name one of the games: abacus")
	wantAnswer(srv, ada, "", "data remove .", 1, "You have no file")
	wantAnswer(srv, ada, "", "data get ../../"+database.FileName, 1, "You have no file")
	wantAnswer(srv, ada, "", "data remove", 2, "Usage")
	wantAnswer(srv, &sshtest.Client{}, "", "data", 1, "A guest has no files")
	wantAnswer(srv, ada, "", "data", 0, before)
	addBead(ada, "2")
}
