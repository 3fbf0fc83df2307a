//go:build unix

package server_test

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/guest/kit"
	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

// secretPath stands for a path of the server's, in the probe's panic and error.
const secretPath = "/srv/secret"

// probe is a game in Go that shows what it knows of its session. The key + counts a step, which is
// saved; P panics, D makes Draw panic, E fails, H makes a tick take long, and M hoards memory.
type probe struct {
	steps    int
	status   string
	isDoomed bool
	hoard    []byte
}

func newProbe(h *halfcell.Host, _ *assets.Assets) (halfcell.Game, error) {
	saved, _ := h.Saved()
	steps, _ := strconv.Atoi(string(saved))
	return &probe{steps: steps}, nil
}

func (p *probe) Tick(h *halfcell.Host, in input.State) error {
	for _, event := range in.Events {
		switch event.Key {
		case '+':
			p.steps++
			h.Save(1, []byte(strconv.Itoa(p.steps)))
		case 'p':
			panic(secretPath)
		case 'd':
			p.isDoomed = true
		case 'e':
			return errors.New(secretPath)
		case 'h':
			time.Sleep(1600 * time.Millisecond)
		case 'm':
			p.hoard = make([]byte, 128<<20)
			runtime.GC() // which measures what is held
		}
	}
	colors := [...]string{"auto", "true", "256", "16", "no"}[hatch.OfHost(h).Colors]
	p.status = fmt.Sprintf("steps %d; view %dx%d; %s colours;", p.steps, h.Size().X, h.Size().Y, colors)
	return nil
}

func (p *probe) Draw(s *halfcell.Scene) {
	if p.isDoomed {
		panic(secretPath)
	}
	s.UI.Print(0, 5, p.status, grid.White, grid.None)
}

func probeGame() server.Game {
	return server.Game{Name: "probe", Pack: testkit.Must(kit.Load(nil)), New: newProbe}
}

// serveProbe starts a server of the probe alone, with the limits that change leaves. It may be nil.
func serveProbe(t *testing.T, change func(*server.Limits)) (*sshtest.Server, *journal) {
	t.Helper()
	log := &journal{}
	config := server.Config{Games: []server.Game{probeGame()}, Limits: sshtest.Limits()}
	config.Log = slog.New(slog.NewJSONHandler(log, nil))
	if change != nil {
		change(&config.Limits)
	}
	return sshtest.Start(t, config), log
}

// journal is a server's log.
type journal struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (j *journal) Write(line []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.text.Write(line)
}

func (j *journal) has(text string) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return strings.Contains(j.text.String(), text)
}

// startProbe chooses the first row of the title menu, and waits for the probe to have so many steps.
func startProbe(c *sshtest.Client, steps int) *sshtest.Client {
	c.WaitFor("Settings")
	c.Send(ptytest.Enter)
	c.WaitFor(fmt.Sprintf("steps %d;", steps))
	return c
}

// step has the probe count a step, which is to be its nth.
func step(c *sshtest.Client, n int) {
	c.Send("+")
	c.WaitFor(fmt.Sprintf("steps %d;", n))
}

// expectEnd waits for a session to end, with some words and an exit code, and with its terminal restored.
func expectEnd(t *testing.T, c *sshtest.Client, words string, code int) {
	t.Helper()
	gotWords, gotCode := c.Wait()
	if !strings.Contains(gotWords, words) || gotCode != code {
		t.Errorf("the session ended with %q and the code %d, want %q and %d", gotWords, gotCode, words, code)
	}
	if strings.Contains(gotWords+c.Output(), secretPath) {
		t.Error("the player was shown a path of the server's")
	}
	c.CheckModesRestored()
}
