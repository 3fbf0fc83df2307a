package server

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"github.com/halfcell/halfcell/internal/server/channel"
)

const (
	maxChannels = 4 // at once on a connection, as a client that shares one among commands opens them

	// A client is read no faster than this, in bytes a second, once it has sent inputBurst. The rest
	// waits on its own side. Keys and a moving mouse come to a tenth of it.
	inputRate  = 128 << 10
	inputBurst = 512 << 10
)

// connection is a client's TCP connection.
type connection struct {
	net.Conn
	server *Server
	origin netip.Prefix    // what the limits on an address count it under
	ctx    context.Context // ends when it has closed
	intake *rate.Limiter

	// These are set during the login.
	hasOfferedKey bool
	key           string // the fingerprint of the key that signed, or "" for a guest
	user          string // the name that the client logged in with

	mu       sync.Mutex
	channels int         // that are open
	sessions int         // those of them that have started
	unused   *time.Timer // closes it, and runs while it has no session
}

type connectionKey struct{}

func connectionOf(about ssh.Context) *connection { return about.Value(connectionKey{}).(*connection) }

// connect takes in a connection, which is closed when ctx ends. It returns nil for one that is to be dropped.
func (s *Server) connect(ctx context.Context, about ssh.Context, conn net.Conn) net.Conn {
	origin := originOf(conn.RemoteAddr())
	release, isLetIn := s.doors.knock(origin, time.Now())
	if !isLetIn {
		s.metrics.Dropped.Inc()
		s.config.Log.Debug("dropped", "address", conn.RemoteAddr().String())
		return nil
	}
	c := &connection{Conn: conn, server: s, origin: origin, ctx: about, intake: rate.NewLimiter(inputRate, inputBurst)}
	c.unused = time.AfterFunc(s.config.Limits.Handshake, c.hangUp)
	stopWatching := context.AfterFunc(ctx, c.hangUp)
	context.AfterFunc(about, func() {
		stopWatching()
		c.unused.Stop()
		release()
	})
	about.SetValue(connectionKey{}, c)
	return c
}

// hangUp closes the connection, which ends every read and write that waits on it.
func (c *connection) hangUp() { _ = c.Conn.Close() }

// Read holds back a client that floods the server.
func (c *connection) Read(buffer []byte) (int, error) {
	n, err := c.Conn.Read(buffer[:min(len(buffer), inputBurst)])
	if err != nil {
		return n, err
	}
	return n, c.intake.WaitN(c.ctx, n)
}

// SetDeadline does nothing. gliderlabs/ssh calls it at each read and write, for time limits that are not used.
func (c *connection) SetDeadline(time.Time) error { return nil }

// openChannel answers a client that asks for a session's channel, and returns when that has closed.
func (c *connection) openChannel(ctx context.Context, asked gossh.NewChannel) {
	defer c.server.contain(c.server.config.Log, c.hangUp)
	open := c.count(1, 0)
	defer c.count(-1, 0)
	if open > maxChannels {
		_ = asked.Reject(gossh.ResourceShortage, "too many sessions on one connection") // it may have gone
		return
	}
	accepted, requests, err := asked.Accept()
	if err != nil {
		return
	}
	ctx, end := context.WithCancelCause(ctx)
	defer end(errGone)
	line := channel.New(accepted, c.server.config.Limits.Window)
	go func() {
		defer c.server.contain(c.server.config.Log, c.hangUp)
		if line.AwaitStart() {
			c.count(0, 1)
			defer c.count(0, -1)
			newSession(c, line, end).run(ctx)
		}
	}()
	line.Answer(requests)
}

// count changes the numbers of channels and of sessions, and returns that of channels.
func (c *connection) count(channels, sessions int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.channels += channels
	c.sessions += sessions
	switch {
	case c.sessions > 0:
		c.unused.Stop()
	case sessions < 0 && c.ctx.Err() == nil:
		c.unused.Reset(c.server.config.Limits.Handshake)
	}
	return c.channels
}
