package command

import (
	"flag"
	"io"
	"net"
	"sync"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
	"github.com/halfcell/halfcell/internal/testkit/footage"
	"github.com/halfcell/halfcell/internal/testkit/linktest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
)

var listen = flag.String("listen", "127.0.0.1:0", "the address of the server in BenchmarkSlowSSH")

// BenchmarkSlowSSH has a client on a slow link send the keys of the route's first seconds to a
// server that allows 60 frames a second. Every frame counts, and nearly all are scrolling ones.
func BenchmarkSlowSSH(b *testing.B) {
	const length = 15 * grid.TickRate
	route, err := zones.Keys(small)
	testkit.Check(b, err)
	far, keys := join(b, serve(b))
	awaitText(b, far, "Settings")
	io.WriteString(keys, ptytest.Enter)
	start, before := time.Now().Add(grid.Elapsed(2)), len(far.Frames())
	var ticks []int
	for tick, pressed := range route[:length] {
		time.Sleep(time.Until(start.Add(grid.Elapsed(tick))))
		io.WriteString(keys, pressed)
		if tick >= grid.TickRate { // the level has faded in
			ticks = append(ticks, tick)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.Logf("at 1 Mbit/s over SSH: %v", deliveryOf(far.Frames()[before:], ticks))
}

// serve serves the built-in game until the benchmark ends.
func serve(b *testing.B) sshtest.Host {
	builtin, err := footage.BuiltinPack()
	testkit.Check(b, err)
	config := server.Config{Games: []server.Game{{Name: "nightshift", Pack: builtin}}, Limits: sshtest.Limits()}
	config.Database = databasetest.Open(b, databasetest.SQLite(b))
	config.Limits.FPS = grid.TickRate
	made, err := server.New(b.Context(), config)
	testkit.Check(b, err)
	listener, err := net.Listen("tcp", *listen)
	testkit.Check(b, err)
	served := make(chan error, 1)
	go func() { served <- made.Serve(b.Context(), listener) }()
	b.Cleanup(func() { testkit.Check(b, <-served) })
	return sshtest.Host{T: b, Address: listener.Addr().String(), HostKey: made.HostKey()}
}

// join logs in as a guest with a 24-bit terminal, and returns that and its keyboard.
func join(b *testing.B, host sshtest.Host) (*linktest.Terminal, io.Writer) {
	session, err := host.Connect(nil).NewSession()
	testkit.Check(b, err)
	testkit.Check(b, session.Setenv("COLORTERM", "truecolor"))
	testkit.Check(b, session.RequestPty("xterm-256color", small.Y, small.X, gossh.TerminalModes{}))
	output, err := session.StdoutPipe()
	testkit.Check(b, err)
	input, err := session.StdinPipe()
	testkit.Check(b, err)
	keys := &sharedWriter{Writer: input}
	testkit.Check(b, session.Start("nightshift"))
	return connect(b, slowLine, output, keys), keys
}

// sharedWriter lets the keys and the terminal's answers go down one channel.
type sharedWriter struct {
	io.Writer
	mu sync.Mutex
}

func (w *sharedWriter) Write(data []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.Writer.Write(data)
}
