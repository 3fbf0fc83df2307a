package databasetest

import (
	"context"
	"io"
	"net"
	"net/url"
	"sync"
	"testing"

	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/testkit"
)

// Break makes every commit of players' files, and every takeover, fail until mend is called.
func Break(t testing.TB, source database.Source) (mend func()) {
	t.Helper()
	Exec(t, source, `ALTER TABLE leases RENAME TO broken`)
	return func() { Exec(t, source, `ALTER TABLE broken RENAME TO leases`) }
}

// Stall makes every commit of players' files wait until resume is called, or the test ends.
func Stall(t testing.TB, source database.Source) (resume func()) {
	t.Helper()
	db := connect(t, source)
	conn := testkit.Must(db.Conn(t.Context()))
	lock := `BEGIN IMMEDIATE`
	if source.URL != "" {
		lock = `BEGIN; LOCK TABLE leases IN EXCLUSIVE MODE`
	}
	_, err := conn.ExecContext(t.Context(), lock)
	testkit.Check(t, err)
	resume = sync.OnceFunc(func() {
		_, err := conn.ExecContext(context.Background(), `ROLLBACK`)
		testkit.Check(t, err)
		conn.Close()
		db.Close()
	})
	t.Cleanup(resume)
	return resume
}

// Cable is the network between one server and its PostgreSQL.
type Cable struct {
	Source database.Source // leads through the cable

	mutex sync.Mutex
	isCut bool
	conns []net.Conn
}

// NewCable returns a whole cable to a database that Postgres has returned.
func NewCable(t testing.TB, source database.Source) *Cable {
	t.Helper()
	parts := testkit.Must(url.Parse(source.URL))
	target := parts.Host
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	parts.Host = listener.Addr().String()
	c := &Cable{Source: database.Source{Dir: source.Dir, URL: parts.String()}}
	t.Cleanup(func() {
		listener.Close()
		c.Cut()
	})
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			c.join(near, target)
		}
	}()
	return c
}

func (c *Cable) join(near net.Conn, target string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.isCut {
		near.Close()
		return
	}
	far, err := net.Dial("tcp", target)
	if err != nil {
		near.Close()
		return
	}
	c.conns = append(c.conns, near, far)
	go carry(near, far)
	go carry(far, near)
}

func carry(from, to net.Conn) {
	_, _ = io.Copy(to, from) // either end may be cut
	to.Close()
}

// Cut drops every connection, and each new one until Mend.
func (c *Cable) Cut() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.isCut = true
	for _, conn := range c.conns {
		conn.Close()
	}
	c.conns = nil
}

// Mend lets new connections through.
func (c *Cable) Mend() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.isCut = false
}
