//go:build unix

package server_test

import (
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/server/capacity"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

// enterHall takes a player from the title screen into the level.
func enterHall(c *sshtest.Client) *sshtest.Client {
	c.WaitFor("Settings")
	c.Send(ptytest.Enter)
	c.WaitFor("@")
	return c
}

func heroesSeenBy(c *sshtest.Client) int { return strings.Count(c.Screen(), "@") }

func TestPlayersInOneLevelSeeEachOtherMoveAndLeave(t *testing.T) {
	t.Parallel()
	srv := sshtest.Start(t, server.Config{Games: []server.Game{hall(t, "first"), hall(t, "second")}})
	enterHall(srv.Join("Elsewhere", "second"))
	ada := enterHall(srv.Join("Ada", "first"))
	boris := enterHall(srv.Join("Борис", "first"))
	ada.WaitFor("Борис")
	boris.WaitFor("Ada")
	boris.Send(ptytest.Right)
	ada.WaitUntil("a second hero", func() bool { return heroesSeenBy(ada) == 2 })

	enterHall(srv.Play(nil, ptytest.Config{}, "first"))
	ada.WaitFor("(guest)")
	boris.Leave()
	ada.WaitForNo("Борис")
	if strings.Contains(ada.Output(), "Elsewhere") {
		t.Error("Ada has seen a player of another game")
	}
}

func TestAClientThatStopsReadingLosesOnlyItsOwnFrames(t *testing.T) {
	t.Parallel()
	srv := sshtest.Start(t, server.Config{Games: []server.Game{hall(t, "first")}})
	ada := enterHall(srv.Join("Ada", ""))

	// This terminal acknowledges once, and never again.
	stuck, err := srv.Connect(nil).NewSession()
	if err != nil {
		t.Fatal(err)
	}
	keys, _ := stuck.StdinPipe()
	screen, _ := stuck.StdoutPipe()
	_ = stuck.RequestPty("xterm-256color", 24, 80, nil)
	_ = stuck.Shell()
	start := time.Now()
	_, _ = io.WriteString(keys, "\x1b[0n"+ptytest.Enter)
	ada.WaitFor("(guest)")
	_, _ = io.WriteString(keys, ptytest.KeyDown('d'))
	ada.WaitUntil("the guest's hero running", func() bool { return heroesSeenBy(ada) == 2 })
	ada.WaitForNo("(guest)") // which has run out of her view

	_ = stuck.Close()
	sent, _ := io.ReadAll(screen)
	frames := strings.Count(string(sent), "\x1b[?2026l")
	most := 7 * (1 + int(time.Since(start)/time.Second)) // a few are in flight, and are given up for lost in time
	if frames == 0 || frames > most {
		t.Errorf("%d frames were sent to a terminal that read none", frames)
	}
}

func TestASessionRestsAndAKeyWakesIt(t *testing.T) {
	t.Parallel()
	governor := capacity.New(capacity.Config{RestAfter: 300 * time.Millisecond})
	srv := sshtest.Start(t, server.Config{Games: []server.Game{hall(t, "first")}, Governor: governor})
	ada := enterHall(srv.Join("Ada", ""))
	ada.WaitUntil("rest", func() bool { return governor.Report().Resting == 1 })
	ada.Send("\x1b") // which is the Esc key only once some time has passed
	ada.WaitFor("Paused")

	srv.Stop()
	words, _ := ada.Wait()
	if !strings.Contains(words, "stopping") || governor.Report().Playing != 0 {
		t.Errorf("the last words were %q, and the load is %+v", words, governor.Report())
	}
}

func TestABusyServerTurnsAwayOnlyNewcomers(t *testing.T) {
	t.Parallel()
	var now atomic.Int64
	governor := capacity.New(capacity.Config{FPS: 30, Now: func() time.Duration { return time.Duration(now.Load()) }})
	srv := sshtest.Start(t, server.Config{Games: []server.Game{hall(t, "first")}, Governor: governor})
	ada := enterHall(srv.Join("Ada", ""))

	var rush []*capacity.Seat
	for range 100 {
		rush = append(rush, governor.Sit())
	}
	for reviews := 0; !governor.IsFull() && reviews < 20; reviews++ {
		for range 100 {
			for _, seat := range rush {
				seat.Spend(backend.Turn{Late: time.Second, Drawing: time.Millisecond})
			}
		}
		now.Add(int64(time.Second))
	}
	words, code := srv.Play(nil, ptytest.Config{}, "").Wait()
	if !strings.Contains(words, "too busy") || code != 1 {
		t.Errorf("a newcomer got %q and the code %d", words, code)
	}
	srv.Play(ada.Key, ptytest.Config{}, "").WaitFor("Settings")

	now.Add(int64(time.Second)) // in which the rush has drawn nothing
	srv.Play(nil, ptytest.Config{}, "").WaitFor("Settings")
}
