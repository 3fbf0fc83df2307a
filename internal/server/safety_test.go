//go:build unix

package server_test

import (
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/store/belongings"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

func TestThereIsNoShellForwardingAgentOrSubsystem(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	key := sshtest.NewKey(t)
	connection := srv.Connect(key)
	session := testkit.Must(connection.NewSession())
	_, dialing := connection.Dial("tcp", srv.Address)
	_, listening := connection.Listen("tcp", "127.0.0.1:0")
	_, dialingSocket := connection.Dial("unix", filepath.Join(t.TempDir(), "socket"))
	_, listeningSocket := connection.ListenUnix(filepath.Join(t.TempDir(), "socket"))
	for what, err := range map[string]error{
		"-L": dialing, "-R": listening, "-L of a socket": dialingSocket, "-R of a socket": listeningSocket,
		"sftp": session.RequestSubsystem("sftp"), "any variable": session.Setenv("PATH", "x"),
		"a long variable": session.Setenv("LANG", strings.Repeat("x", 1000)),
	} {
		if err == nil {
			t.Errorf("%s was granted", what)
		}
	}
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req", "signal", "break", "pty-req"} {
		if testkit.Must(session.SendRequest(request, true, nil)) {
			t.Errorf("%s was granted", request)
		}
	}
	made := filepath.Join(t.TempDir(), "made")
	_, stderr, code := srv.Command(key, "", "touch\x1b[2J "+made)
	_, err := os.Stat(made)
	if err == nil || code == 0 || stderr == "" || strings.Contains(stderr, "\x1b") {
		t.Errorf("a shell's command gave %q and the code %d", stderr, code)
	}
}

func TestAConnectionHasFewChannels(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	connection := srv.Connect(nil)
	for range 4 {
		testkit.Must(connection.NewSession())
	}
	_, err := connection.NewSession()
	if err == nil {
		t.Error("a fifth was opened")
	}
}

func TestAPanicOrAFailureEndsOneSessionAndOnlyTheLogHasItsCause(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"p", "d", "e"} {
		srv, log := serveProbe(t, nil)
		ada, bob := startProbe(srv.Join("Ada", ""), 0), startProbe(srv.Join("Bob", ""), 0)
		step(bob, 1)
		bob.Send(key)
		expectEnd(t, bob, "Something went wrong", 1)
		if !log.has(secretPath) {
			t.Errorf("the log lacks the cause of %q", key)
		}
		step(ada, 1)
		startProbe(srv.Play(bob.Key, ptytest.Config{}, ""), 1)
	}
}

func TestAFloodHarmsNoOther(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	ada := startProbe(srv.Join("Ada", ""), 0)
	flooder := startProbe(srv.Play(nil, ptytest.Config{}, ""), 0)
	flooder.Send(strings.Repeat("x\x1b[<35;1;1M\x1b[0n", 1_000_000)) // which is two minutes' worth
	for n := 1; n <= 20; n++ {
		step(ada, n)
	}
	flooder.HangUp()
}

// freezing is a connection that stops reading for good, as a laptop's does when its lid is shut.
type freezing struct {
	net.Conn
	isFrozen atomic.Bool
	thaw     <-chan struct{}
}

func (f *freezing) Read(buffer []byte) (int, error) {
	n, err := f.Conn.Read(buffer)
	if f.isFrozen.Load() {
		<-f.thaw
	}
	return n, err
}

func TestAClientThatHasFrozenHoldsUpNeitherItsTakeoverNorTheShutdown(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	key := sshtest.NewKey(t)
	link := &freezing{Conn: testkit.Must(net.Dial("tcp", srv.Address)), thaw: t.Context().Done()}
	defer link.Close()
	login := &gossh.ClientConfig{Auth: []gossh.AuthMethod{gossh.PublicKeys(key)}}
	login.HostKeyCallback = gossh.FixedHostKey(srv.HostKey)
	connection, channels, requests, err := gossh.NewClientConn(link, srv.Address, login)
	testkit.Check(t, err)
	first := srv.PlayOn(gossh.NewClient(connection, channels, requests), ptytest.Config{}, "")
	sshtest.PickName(first.Window, "Ada")
	step(startProbe(first, 0), 1)
	link.isFrozen.Store(true)
	startProbe(srv.Play(key, ptytest.Config{}, ""), 1)
	srv.Stop() // which fails the test if a session is left
}

func TestASessionThatTakesTooMuchTimeIsToldThatItIsSlowedAndCanStillLeave(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, func(l *server.Limits) { l.TickShare = 2 })
	hog := startProbe(srv.Play(nil, ptytest.Config{}, ""), 0)
	ada := startProbe(srv.Join("Ada", ""), 0)
	hog.Send("+h")
	hog.WaitFor("steps 1;")
	hog.Send("h")
	step(ada, 1)
	hog.WaitFor("more than its share")
	if strings.Contains(ada.Output(), "more than its share") {
		t.Error("the other player was slowed")
	}
	hog.Send(ptytest.Esc)
	hog.WaitFor("Resume")
	hog.Leave()
}

// It measures the process's heap, so no other test runs beside it.
func TestTheSessionWhoseModHoardsMemoryIsEndedAndSaved(t *testing.T) {
	srv, _ := serveProbe(t, func(l *server.Limits) { l.Memory = 1 << 20 })
	ada, bob := startProbe(srv.Join("Ada", ""), 0), startProbe(srv.Join("Bob", ""), 0)
	var mod strings.Builder
	id := srv.Config.Games[0].Pack.ID
	files := pack.Files{"mods/" + id + "/sprites/dot.txt": {Data: []byte("o\n")}}
	testkit.Check(t, belongings.Data{Game: id, Files: files}.Write(&mod))
	wantAnswer(srv, bob, mod.String(), "data import", 0, "")
	bob = startProbe(srv.Play(bob.Key, ptytest.Config{}, ""), 0)
	step(bob, 1)
	bob.Send("m")
	expectEnd(t, bob, "memory", 1)
	step(ada, 1)
	startProbe(srv.Play(bob.Key, ptytest.Config{}, ""), 1)
}

// endless is a game in Go whose Tick does not return from a key until it is let go.
type endless struct{ entered, letGo chan struct{} }

func (e endless) Draw(s *halfcell.Scene) { s.UI.Print(0, 5, "steps 0;", grid.White, grid.None) }

func (e endless) Tick(_ *halfcell.Host, in input.State) error {
	if slices.ContainsFunc(in.Events, func(event input.Event) bool { return event.Key == 'w' }) {
		close(e.entered)
		<-e.letGo
	}
	return nil
}

func TestTheClientOfAStuckSessionIsLetGoAndTheOperatorIsTold(t *testing.T) {
	t.Parallel()
	stuck := endless{entered: make(chan struct{}), letGo: make(chan struct{})}
	defer close(stuck.letGo)
	game := probeGame()
	game.New = func(*halfcell.Host, *assets.Assets) (halfcell.Game, error) { return stuck, nil }
	log := &journal{}
	config := server.Config{Games: []server.Game{game}, StuckTime: time.Millisecond}
	config.Log = slog.New(slog.NewJSONHandler(log, nil))
	srv := sshtest.Start(t, config)
	ada := startProbe(srv.Join("Ada", ""), 0)
	ada.Send("w")
	<-stuck.entered
	srv.Play(ada.Key, ptytest.Config{}, "") // which tells the first session to end
	_ = ada.Connection.Wait()               // the error only says how it was closed
	if !log.has("the session is stuck") {
		t.Error("the log does not say so")
	}
}
