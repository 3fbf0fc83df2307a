//go:build unix

package server_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

// arcade is a game that starts in a console's boot menu.
func arcade(t *testing.T) []server.Game {
	manifest := "format = 1\nid = \"arcade\"\nname = \"Arcade\"\nprogram = \"system/boot\"\n"
	return []server.Game{{Name: "arcade", Pack: packtest.Load(t, map[string]string{"pack.toml": manifest})}}
}

// atConsole plays as a new player, or as a guest if the name is "", until the boot menu shows.
func atConsole(srv *sshtest.Server, name string) *sshtest.Client {
	var client *sshtest.Client
	if name == "" {
		client = srv.Play(nil, ptytest.Config{}, "arcade")
	} else {
		client = srv.Join(name, "arcade")
	}
	client.WaitFor("Settings")
	client.Send(ptytest.Enter)
	client.WaitFor("S shared programs")
	return client
}

// named returns the key of a player who has picked a name.
func named(t *testing.T, srv *sshtest.Server, name string) gossh.Signer {
	key := sshtest.NewKey(t)
	_, err := srv.Config.Database.AddPlayer(t.Context(), gossh.FingerprintSHA256(key.PublicKey()), name, name)
	testkit.Check(t, err)
	return key
}

const rankProgram = "\ufeffTITLE \"Tally\"\r\nARR names\r\nARR points\r\nSCORE 42\r\nSCORES names points rank\r\n" +
	"PRINT \"rank \" rank \" of \" #points"

func TestAProgramFromOneServersConsoleRunsOnAnothers(t *testing.T) {
	t.Parallel()
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		first := sshtest.Start(t, server.Config{Games: arcade(t), Database: databasetest.Open(t, source)})
		second := sshtest.Start(t, server.Config{Games: arcade(t), Database: databasetest.Open(t, source)})
		ada := atConsole(first, "Ada")
		ada.Send("n")
		ada.WaitFor("untitled1")
		ada.Send(ptytest.Paste(strings.TrimPrefix(rankProgram, "\ufeff")), ptytest.Ctrl('s'), "tally", ptytest.Enter)
		ada.WaitFor("Saved tally")
		ada.Send(ptytest.Ctrl('q'))
		ada.WaitFor("Programs found")
		ada.Send(ptytest.Home, "p")
		ada.WaitFor("Y/N")
		ada.Send("y")
		ada.WaitFor("Published as Ada/tally")
		ada.Send(ptytest.Enter)
		ada.WaitFor("rank 1 of 1")
		first.Stop()

		bo := atConsole(second, "Bo")
		bo.Send("s")
		bo.WaitFor("Best score: 42, by Ada")
		bo.Send(ptytest.Enter)
		bo.WaitFor("rank 2 of 2")
		listed, _, _ := second.Command(nil, "", "list")
		if !strings.Contains(listed, "Ada/tally  1  ") {
			t.Errorf("the list is\n%s", listed)
		}
	})
}

func TestCommandsFromAShell(t *testing.T) {
	t.Parallel()
	srv := sshtest.Start(t, server.Config{Games: arcade(t)})
	ada, bo, stranger := named(t, srv, "Ada"), named(t, srv, "波"), sshtest.NewKey(t)
	for _, step := range []struct {
		key                      gossh.Signer
		stdin, command, out, err string
		code                     int
	}{
		{nil, "", "list", "", "No shared programs", 0},
		{nil, "", "help", "ssh HOST publish NAME < FILE", "", 0},
		{nil, rankProgram, "publish tally", "", "ssh-keygen", 1},
		{stranger, rankProgram, "publish tally", "", "has no name here yet", 1},
		{ada, rankProgram, "publish", "", "Usage: ssh HOST publish", 2},
		{ada, "", "publish tally", "", "empty", 1},
		{ada, "HALT\nPRONT\nPRUNT", "publish tally", "", "Ada/tally:3:1: unknown", 1},
		{ada, `USE "mine"`, "publish tally", "", "halfcell duhasm bundle", 1},
		{ada, strings.Repeat("\n", 3<<20), "publish tally", "", "limited to 64 KiB", 1},
		{ada, "TITLE \"\x1b[2J\"", "publish tally", "", "U+001B", 1},
		{ada, rankProgram, "publish ../tally", "", "name has 1 to 24", 1},
		{ada, rankProgram, "publish Tally.duhasm", "Published as Ada/tally\n", "", 0},
		{nil, "", "get tally", rankProgram, "", 0},
		{bo, "HALT", "publish 波/tally", "Published as 波/tally\n", "", 0},
		{nil, "", "get tally", "", "波/tally, Ada/tally", 1},
		{bo, "", "get tally", "HALT", "", 0},
		{stranger, "", "get ada/tally", rankProgram, "", 0},
		{nil, "", "get \x1b[2J/tally", "", "There is no shared program", 1},
		{nil, "", "list", "Program    Players  Updated     Title\n波/tally   0  ", "", 0},
		{ada, "", "list tal --mine", "Title\nAda/tally  0  ", "", 0},
		{nil, "", "list --page 2", "", "No shared programs", 0},
		{nil, "", "list --sideways", "", "Usage: ssh HOST list", 2},
		{bo, "", "withdraw Ada/tally", "", "name has 1 to 24", 1},
		{bo, "", "withdraw tally", "波/tally is no longer shared", "", 0},
		{bo, "", "withdraw tally", "", "There is no shared program 波/tally", 1},
		{ada, "", "\x1bcat /etc/passwd", "", "ssh HOST help", 127},
	} {
		out, errText, code := srv.Command(step.key, step.stdin, step.command)
		matches := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		isExact := !strings.HasPrefix(step.command, "get") || out == step.out
		if !matches(out, step.out) || !matches(errText, step.err) || code != step.code || !isExact {
			t.Errorf("%q gives %q, %q and the code %d", step.command, out, errText, code)
		}
		if strings.Contains(out+errText, "\x1b") {
			t.Errorf("%q writes an escape: %q, %q", step.command, out, errText)
		}
	}

	inTerminal := srv.Play(ada, ptytest.Config{}, "list")
	inTerminal.WaitFor("\nAda/tally")
}

func TestHalfOfAFileIsNotPublished(t *testing.T) {
	t.Parallel()
	srv := sshtest.Start(t, server.Config{Games: arcade(t)})
	ada := named(t, srv, "Ada")
	session := testkit.Must(srv.Connect(ada).NewSession())
	stdin := testkit.Must(session.StdinPipe())
	testkit.Check(t, session.Start("publish half"))
	testkit.Must(io.WriteString(stdin, "PRINT 1\n"))
	testkit.Check(t, session.Close())
	_ = session.Wait() // it has no exit code
	srv.Stop()         // which waits for the command

	listed, _, _ := sshtest.Start(t, srv.Config).Command(ada, "", "list")
	if listed != "" {
		t.Errorf("the list is\n%s", listed)
	}
}

func TestAProgramGoesHomeAndComesBack(t *testing.T) {
	t.Parallel()
	srv := sshtest.Start(t, server.Config{Games: arcade(t)})
	home := t.TempDir()
	halfcell := func(args ...string) string {
		command := exec.Command(ptytest.Halfcell(t), append([]string{"duhasm"}, args...)...)
		command.Dir = home
		return string(testkit.Must(command.Output()))
	}
	write := func(name, text string) {
		testkit.Check(t, os.WriteFile(filepath.Join(home, name), []byte(text), 0o666))
	}
	write("main.duhasm", "USE \"tally\"\nPRINT \", bundled\"")
	write("tally.duhasm", strings.Replace(rankProgram, "TITLE", ";", 1))
	srv.Command(named(t, srv, "Ada"), halfcell("bundle", "main.duhasm"), "publish both")

	guest := atConsole(srv, "")
	guest.Send("s", ptytest.Enter)
	guest.WaitFor("rank 0 of 0, bundled")

	testkit.Check(t, os.Remove(filepath.Join(home, "tally.duhasm")))
	source, _, _ := srv.Command(nil, "", "get Ada/both")
	write("got.duhasm", source)
	screen := halfcell("run", "--headless", "got.duhasm")
	if screen != "rank 1 of 1, bundled\n" {
		t.Errorf("at home it shows %q", screen)
	}
}

func TestAnEndlessLoopIsSlowedAndCanBeBroken(t *testing.T) {
	t.Parallel()
	limits := sshtest.Limits()
	limits.Consoles.Session = 2_000_000
	srv := sshtest.Start(t, server.Config{Games: arcade(t), Limits: limits})
	srv.Command(named(t, srv, "Eve"), "PRINT \"round and round\"\nIF 1\nLOOP", "publish spin")
	bo := atConsole(srv, "Bo")
	bo.Send("s")
	bo.WaitFor("1 of 1")
	bo.Send(ptytest.Enter)
	bo.WaitFor("round and round")
	bo.WaitFor("Slowed down")
	bo.Send(ptytest.Ctrl('c'))
	bo.WaitFor("1 of 1")
}

func TestAGameDoesNotHideTheCommandOfItsName(t *testing.T) {
	t.Parallel()
	srv := sshtest.Start(t, server.Config{Games: []server.Game{hall(t, "help")}})
	wantAnswer(srv, &sshtest.Client{}, "", "help", 0, "ssh HOST publish")
}

func TestACommandThatPassesAFileSaysWhyATerminalWillNotDo(t *testing.T) {
	t.Parallel()
	srv := sshtest.Start(t, server.Config{Games: []server.Game{hall(t, "hall")}})
	ada := srv.Join("Ada", "")
	ada.WaitFor("Settings")
	for _, command := range []string{"publish snake", "data export", "data import", "data get home/a"} {
		words, code := srv.Play(ada.Key, ptytest.Config{}, command).Wait()
		if code != 1 || !strings.Contains(words, "ssh -T") {
			t.Errorf("%q gave %q and the code %d", command, words, code)
		}
	}
}
