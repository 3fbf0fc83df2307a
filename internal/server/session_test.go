//go:build unix

package server_test

import (
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

func TestTheClientsOwnTerminalDecidesAndNeverTheServers(t *testing.T) {
	for name, value := range map[string]string{"LC_ALL": "fr_FR", "COLORTERM": "truecolor", "TERM": "vt100"} {
		t.Setenv(name, value)
	}
	srv, _ := serveProbe(t, nil)
	answersRGB := ptytest.Xterm()
	answersRGB["\x1bP+q524742"] = "\x1bP1+r524742\x1b\\"
	for want, terminal := range map[string]ptytest.Config{
		"view 80x24; 256 colours":  {},
		"view 90x30; true colours": {Size: grid.Pt(90, 30), Env: []string{"COLORTERM=truecolor"}},
		"view 80x24; true colours": {Replies: answersRGB},
		"16 colours":               {Env: []string{"TERM=linux"}},
		"no colours":               {Env: []string{"NO_COLOR=1"}},
		"; 256 colours":            {Env: []string{"TERM=../../nothing", "TERMINFO=/tmp"}},
	} {
		startProbe(srv.Play(nil, terminal, ""), 0).WaitFor(want)
	}
	russian := srv.Play(nil, ptytest.Config{Env: []string{"LANG=ru_RU.UTF-8"}}, "")
	russian.WaitFor("Настройки")
	russian.Send(ptytest.Ctrl('c'))
	expectEnd(t, russian, "Вы играли как гость", 0)
}

func TestTheViewFollowsTheWindowUpToTheLimit(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, func(l *server.Limits) { l.Window = grid.Pt(100, 30) })
	c := startProbe(srv.Play(nil, ptytest.Config{}, ""), 0)
	c.Resize(0, 0)
	c.Resize(71, 19)
	c.WaitFor("the window is 71x19")
	c.Resize(90, 26)
	c.WaitFor("view 90x26")
	c.Resize(130, 40)
	c.WaitFor("view 100x30")
	c.WaitFor("at most 100x30 cells")
}

func TestPixelsUseTheClientsCellsUpToTheLimit(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, func(l *server.Limits) { l.Pixels = grid.Pt(960, 640) })
	c := srv.Play(nil, ptytest.Config{Cell: grid.Pt(100, 200), Replies: ptytest.Xterm().WithKitty()}, "")
	c.WaitUntil("a picture of 960x640", func() bool { return strings.Contains(c.Output(), "s=960,v=640") })
	if strings.Contains(c.Output(), "t=s") {
		t.Error("the client was offered the server's shared memory")
	}
}

func TestAGameNeedsATerminal(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	_, stderr, code := srv.Command(nil, "", "probe")
	if !strings.Contains(stderr, "ssh -t") || code != 1 {
		t.Errorf("with no terminal: %q and the code %d", stderr, code)
	}
	expectEnd(t, srv.Play(nil, ptytest.Config{Env: []string{"TERM=dumb"}}, ""), "move its cursor", 1)
}

func TestEachPlayerHasTheirOwnSaveAndAGuestHasNone(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	ada := startProbe(srv.Join("Ada", ""), 0)
	step(ada, 1)
	ada.HangUp()
	startProbe(srv.Join("Bob", ""), 0)
	for range 2 {
		guest := srv.Play(nil, ptytest.Config{}, "")
		guest.WaitFor("You are a guest")
		step(startProbe(guest, 0), 1)
		guest.Send(ptytest.Ctrl('c'))
		expectEnd(t, guest, "ssh-keygen", 0)
	}
	startProbe(srv.Play(ada.Key, ptytest.Config{}, ""), 1)
}

func TestSettingsFollowThePlayerIntoTheLobbyAndTheNextLogin(t *testing.T) {
	t.Parallel()
	srv := sshtest.Start(t, server.Config{Games: []server.Game{hall(t, "first"), hall(t, "second")}})
	ada := srv.Join("Ada", "SECOND")
	ada.WaitFor("SECOND")
	ada.Send(ptytest.Down, ptytest.Down, ptytest.Enter)
	ada.WaitFor("> Colour mode")
	ada.Send(ptytest.Down)
	ada.WaitFor("> Language")
	ada.Send(ptytest.Right)
	ada.WaitFor("Langue")
	ada.Leave()
	srv.Play(ada.Key, ptytest.Config{Env: []string{"LANG=ru_RU"}}, "").WaitFor("Bienvenue, Ada.")
	srv.Join("Bob", "").WaitFor("Welcome, Bob.")
}

func TestASecondLoginTakesOverEvenOnAFullServer(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, func(l *server.Limits) { l.Sessions = 1 })
	first := startProbe(srv.Join("Ada", ""), 0)
	step(first, 1)
	step(first, 2)
	expectEnd(t, srv.Play(nil, ptytest.Config{}, ""), "The server is full", 1)
	second := srv.Play(first.Key, ptytest.Config{}, "")
	expectEnd(t, first, "logged in somewhere else", 0)
	startProbe(second, 2)
}

func TestStoppingSavesAndRestoresEverySession(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	ada := startProbe(srv.Join("Ada", ""), 0)
	naming := srv.Play(sshtest.NewKey(t), ptytest.Config{}, "")
	naming.WaitFor("Pick a name")
	srv.Connect(nil) // which never starts a session
	step(ada, 1)
	srv.Stop()
	expectEnd(t, ada, "The server is stopping", 0)
	expectEnd(t, naming, "The server is stopping", 0)

	again := sshtest.Start(t, srv.Config)
	again.HostKey = srv.HostKey // the client insists on it
	startProbe(again.Play(ada.Key, ptytest.Config{}, ""), 1)
}

func TestAnIdleSessionSavesAndEnds(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, nil)
	ada := startProbe(srv.Join("Ada", ""), 0)
	ada.Leave()
	config := srv.Config
	config.Limits.Idle = 300 * time.Millisecond
	hasty := sshtest.Start(t, config)
	expectEnd(t, hasty.Play(ada.Key, ptytest.Config{}, ""), "no key was pressed", 0)
}

func TestAnAddressHasOnlySoManySessionsAndLogins(t *testing.T) {
	t.Parallel()
	srv, _ := serveProbe(t, func(l *server.Limits) { l.PerAddress, l.LoginRate = 1, 2 })
	srv.Play(nil, ptytest.Config{}, "").WaitFor("Settings")
	expectEnd(t, srv.Play(nil, ptytest.Config{}, ""), "too many sessions from your address", 1)
	expectEnd(t, srv.Play(nil, ptytest.Config{}, ""), "too many logins from your address", 1)
}
