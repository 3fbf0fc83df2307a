//go:build unix

package server_test

import (
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/guest/kit"
	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/soaktest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

var (
	soakTime = flag.Duration("soak", 0, "how long TestSoak runs for, in place of one short round")
	soakSeed = flag.Uint64("seed", 1, "of TestSoak's users")
	soakPort = flag.Int("port", 0, "the loopback port of TestSoak's server, in place of any that is free")
)

// soakSeats is how many clients are connected at once.
const soakSeats = 4

// serverSoak is a server, and what its clients have done so far.
type serverSoak struct {
	t        *testing.T
	server   *sshtest.Server
	regulars []gossh.Signer // players who come back, to whatever they have left their games and settings as

	mu     sync.Mutex
	counts map[string]int
}

// TestSoak has clients come to a server, do anything and go. docs/testing.md describes it.
func TestSoak(t *testing.T) {
	goroutines := runtime.NumGoroutine()
	t.Cleanup(func() { soaktest.AwaitGoroutines(t, goroutines) }) // this runs last, when the server has stopped
	s := startServerSoak(t)
	random := rand.New(rand.NewPCG(*soakSeed, 0))
	var gauge soaktest.Gauge
	idle := 0 // the most goroutines that the server may have with no client
	for end := time.Now().Add(*soakTime); idle == 0 || time.Now().Before(end) && !t.Failed(); {
		isFirst := idle == 0
		before := runtime.NumGoroutine()
		t.Run("round", func(t *testing.T) { s.round(t, random, isFirst) })
		if isFirst {
			const startedLate = 8 // by Serve, which may not have got so far, and for connections to the database
			idle = before + startedLate
		}
		soaktest.AwaitGoroutines(t, idle)
		awaitStill(runtime.NumGoroutine)
		gauge.Measure()
	}
	s.server.Stop()
	for _, name := range syntax.Names(s.counts) {
		t.Logf("%6d %s", s.counts[name], name)
	}
	gauge.Report(t)
}

// awaitStill waits until a figure has stopped falling.
func awaitStill(read func() int) {
	for last := read() + 1; read() < last; time.Sleep(200 * time.Millisecond) {
		last = read()
	}
}

func startServerSoak(t *testing.T) *serverSoak {
	s := &serverSoak{t: t, counts: map[string]int{}}
	games := append(arcade(t),
		sshtest.Game(t, "nightshift", nightshift.FS()),
		sshtest.Game(t, "wick", wick.FS()),
		server.Game{Name: "go", Pack: testkit.Must(kit.Load(soaktest.GoAssets(t))), New: soaktest.NewGoGame},
	)
	s.server = sshtest.StartOnPort(t, *soakPort, server.Config{Games: games, Log: slog.New(slog.NewTextHandler(s, nil))})
	for i := range 2 * soakSeats { // so few that one often takes over from another
		s.regulars = append(s.regulars, named(t, s.server, fmt.Sprint("Regular", i)))
	}
	return s
}

// Write takes a line of the server's log. The server outlives a session's panic, so an error there fails the test.
func (s *serverSoak) Write(line []byte) (int, error) {
	text := string(line)
	_, reason, hasReason := strings.Cut(text, " reason=")
	switch {
	case strings.Contains(text, " level=ERROR "):
		s.t.Error(strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace(text), soaktest.Stacks())
	case strings.Contains(text, " level=WARN "):
		_, message, _ := strings.Cut(text, ` msg="`)
		message, _, _ = strings.Cut(message, `"`)
		s.count("warnings: " + message)
	case hasReason:
		s.count("sessions ended as " + strings.TrimSpace(reason))
	}
	return len(line), nil
}

func (s *serverSoak) count(what string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts[what]++
}

// round has each errand done once, and returns when every client has gone. The first is done by newcomers,
// who must all get where they are going.
func (s *serverSoak) round(t *testing.T, random *rand.Rand, isFirst bool) {
	waiting := make(chan errand, len(errands))
	for _, i := range random.Perm(len(errands)) {
		waiting <- errands[i]
	}
	close(waiting)
	host := s.server.Host
	host.T = t
	var seats sync.WaitGroup
	for range soakSeats {
		v := visitor{soak: s, host: host, random: rand.New(rand.NewPCG(random.Uint64(), 0)), isOnlyNew: isFirst}
		seats.Go(func() {
			for next := range waiting {
				v.visit(next)
				v.runCommand()
			}
		})
	}
	seats.Wait()
}
