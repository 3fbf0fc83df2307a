//go:build unix

package server_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/soaktest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

// errand is a way to a screen, at which a visitor then does anything.
type errand struct {
	name, game string
	steps      []errandStep
}

// errandStep waits for a text to show, and then sends keys.
type errandStep struct{ text, keys string }

const soakProgram = "TITLE \"Busy\"\nARR a\nSCORE 7\nPRINT \"running \" (6 * 7)\nFOR i 1 100000\nPUSH a i\nLOOP\n"

var (
	pressPlay = errandStep{"Settings", ptytest.Enter}
	bootMenu  = "S shared programs"
	savePaste = soaktest.Paste(soakProgram) + ptytest.Ctrl('s') + "busy" + ptytest.Enter
	scribble  = "xo" + ptytest.Ctrl('s')
)

var errands = []errand{
	{"lobby", "", []errandStep{{"Night Shift", ""}}},
	{"Night Shift", "nightshift", []errandStep{pressPlay}},
	{"Wick", "wick", []errandStep{pressPlay, {"explore", "x"}}},
	{"a game in Go", "go", []errandStep{pressPlay, {soaktest.GoGameTitle, ""}}},
	{"leaderboards", "wick", []errandStep{{"Leaderboards", ptytest.Down + ptytest.Down + ptytest.Enter}}},
	{"sprite editor", "nightshift", []errandStep{
		{"Settings", ptytest.F2}, {"Redraw what?", "hero" + ptytest.Enter}, {".sprite", scribble},
	}},
	{"level editor", "nightshift", []errandStep{pressPlay, {"secrets", ptytest.F4}, {".level", scribble}}},
	{"tracker", "wick", []errandStep{{"Settings", soaktest.F6}, {"Order", " "}}},
	{"debugger", "wick", []errandStep{
		pressPlay, {"explore", ptytest.F3}, {"Back", ptytest.Down + ptytest.Enter}, {"PAUSED", "7"}, {"hero.actor", "bi"},
	}},
	{"console's editor", "arcade", []errandStep{
		pressPlay, {bootMenu, "n"}, {"untitled", savePaste}, {"Saved", ptytest.Ctrl('r')}, {"running 42", ""},
	}},
	{"publishing", "arcade", []errandStep{
		pressPlay, {bootMenu, "n"}, {"untitled", savePaste}, {"Saved", ptytest.Ctrl('q')},
		{"Programs found", ptytest.Home + "p"}, {"Y/N", "y"}, {"Published as", ""},
	}},
	{"shared programs", "arcade", []errandStep{pressPlay, {bootMenu, "s"}, {"Newest", ptytest.Enter}}},
}

// visitor is a seat of the soak, at which one client follows another.
type visitor struct {
	soak      *serverSoak
	host      sshtest.Host
	random    *rand.Rand
	isOnlyNew bool // every client has a key that the server has not seen

	client   *sshtest.Client
	hasEnded chan struct{} // closed when the client's session has
}

func (v *visitor) visit(e errand) {
	releases := v.random.IntN(2) == 0
	hasArrived := v.arrive(e, releases)
	deadline := time.Now().Add(2 * time.Minute)
	for v.isOnlyNew && !hasArrived && !v.wait(time.Second) && time.Now().Before(deadline) {
		v.client.HangUp()
		time.Sleep(time.Second) // on a busy machine, the server turns newcomers away for a while
		hasArrived = v.arrive(e, releases)
	}
	if hasArrived {
		v.soak.count("visits that reached " + e.name)
	} else if v.isOnlyNew {
		v.host.T.Errorf("there is no way to %s from:\n%s", e.name, v.client.Screen())
	}
	v.fiddle(releases)
	v.leave()
}

// arrive connects a client, and reports whether that has got to the errand's screen.
func (v *visitor) arrive(e errand, releases bool) bool {
	isNew := v.isOnlyNew || v.random.IntN(4) == 0
	key := v.regularOrGuest()
	steps := e.steps
	if isNew {
		key = sshtest.NewKey(v.host.T)
		name := fmt.Sprint("N", v.random.Int64N(1e15))
		steps = append([]errandStep{{"Pick a name", name + ptytest.Enter}}, steps...)
	}
	v.client = v.host.Play(key, v.terminal(releases), e.game)
	v.hasEnded = make(chan struct{})
	go func(session *gossh.Session, hasEnded chan struct{}) {
		_ = session.Wait() // the log says why it has ended
		close(hasEnded)
	}(v.client.Session, v.hasEnded)
	return v.follow(steps)
}

func (v *visitor) regularOrGuest() gossh.Signer {
	if v.random.IntN(4) == 0 {
		return nil
	}
	return soaktest.Pick(v.random, v.soak.regulars...)
}

// terminal returns one that may be slow, or have pictures, which the player can then choose in the menu.
func (v *visitor) terminal(releases bool) ptytest.Config {
	config := ptytest.Config{Replies: ptytest.Xterm(), Size: grid.Pt(80, 25), Cell: grid.Pt(8, 16)}
	if releases {
		config.Replies = config.Replies.WithReleases()
	}
	if v.isOnlyNew {
		return config
	}
	config.Env = []string{soaktest.Pick(v.random, "COLORTERM=truecolor", "TERM=vt100", "TERM=linux", "NO_COLOR=1")}
	config.BytesPerSecond = soaktest.Pick(v.random, 0, 0, 0, 125_000, 20_000)
	if v.random.IntN(8) == 0 {
		config.Replies = config.Replies.WithKitty().WithSixel()
	}
	return config
}

// follow reports whether it has got through some steps. A regular's own language or mod may be in the way.
func (v *visitor) follow(steps []errandStep) bool {
	patience := 3 * time.Second
	if v.isOnlyNew {
		patience = 2 * time.Minute
	}
	for _, step := range steps {
		deadline := time.Now().Add(patience)
		for !strings.Contains(v.client.Screen(), step.text) {
			if time.Now().After(deadline) || !v.wait(10*time.Millisecond) {
				return false
			}
		}
		v.client.Send(step.keys)
	}
	return true
}

// wait reports whether the session has lasted a while longer.
func (v *visitor) wait(length time.Duration) bool {
	select {
	case <-v.hasEnded:
		return false
	case <-time.After(length):
		return true
	}
}

func (v *visitor) fiddle(releases bool) {
	r := v.random
	inputs := soaktest.Pick(r, 0, 20, 100, 400)
	if *soakTime == 0 {
		inputs = 10
	}
	for ; inputs > 0 && v.wait(soaktest.Pick[time.Duration](r, 0, 10, 20, 60)*time.Millisecond); inputs-- {
		size := v.client.Size
		switch {
		case r.IntN(60) == 0:
			v.resize(soaktest.Size(r))
		case size.X < 80 || size.Y < 24:
			v.resize(grid.Pt(80, 25))
		default:
			v.soak.count("inputs")
			v.client.Send(soaktest.Input(r, size, releases))
		}
	}
}

func (v *visitor) resize(size grid.Point) {
	v.soak.count("resizes")
	v.client.Window.Resize(size.X, size.Y)
	_ = v.client.Session.WindowChange(size.Y, size.X) // the session may have ended
}

// leave quits, closes the channel, or drops the connection.
func (v *visitor) leave() {
	switch v.random.IntN(3) {
	case 0:
		v.client.Send(ptytest.Ctrl('c'))
		v.wait(300 * time.Millisecond) // an editor or a console takes the key for itself
	case 1:
		_ = v.client.Session.Close()
		v.wait(300 * time.Millisecond)
	}
	v.client.HangUp()
}

// runCommand runs one of the commands of "ssh host WORD". Any of them may be refused.
func (v *visitor) runCommand() {
	r := v.random
	key := v.regularOrGuest()
	name := soaktest.Pick(r, "busy", "other")
	game := soaktest.Pick(r, "nightshift", "wick", "arcade")
	command := soaktest.Pick(r,
		"help", "list", "list --played", "list --mine busy", "publish "+name, "publish "+name, "get "+name,
		"withdraw "+name, "data", "data export "+game, "data import", "data remove mods", "data remove settings.toml",
	)
	stdin := soakProgram
	if command == "data import" {
		stdin, _, _ = v.host.Command(v.regularOrGuest(), "", "data export "+game)
	}
	_, _, code := v.host.Command(key, stdin, command)
	v.soak.count(fmt.Sprint("commands that ended with the code ", code))
}
