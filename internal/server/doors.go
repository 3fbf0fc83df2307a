package server

import (
	"maps"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// A client that is over a limit logs in all the same, to be told why it cannot stay. One whose
	// address is this many times over, and a few more, is dropped with no word.
	dropFactor, dropSpare = 2, 8
	// maxWaiting is how many connections there may be beyond the limit on sessions.
	maxWaiting = 512
)

// doors count who is in, and keep the limits on that.
type doors struct {
	limits Limits

	mu          sync.Mutex
	connections int
	sessions    int
	origins     map[netip.Prefix]*origin
	lastSweep   time.Time
	emptied     chan struct{} // nil until they are shut; closed once the last session has left
}

// origin is what has come from one address.
type origin struct {
	connections, sessions int
	knocks, logins        *rate.Limiter
}

func newDoors(limits Limits) *doors {
	return &doors{limits: limits, origins: map[netip.Prefix]*origin{}}
}

// originOf returns the addresses that count as one with a client's. In IPv6 a household has a whole /64.
func originOf(client net.Addr) netip.Prefix {
	parsed, _ := netip.ParseAddrPort(client.String()) // all that are not IP count as one
	address := parsed.Addr().Unmap()
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}

// perMinute returns a limiter of so many events a minute, or of any number if that is 0.
func perMinute(events int) *rate.Limiter {
	if events == 0 {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(rate.Every(time.Minute/time.Duration(events)), events)
}

// isFull reports whether a count has reached a limit, where 0 is none.
func isFull(count, limit int) bool { return limit > 0 && count >= limit }

// dropLimit returns the number at which an address is dropped, for a limit at which it is told.
func dropLimit(limit int) int {
	if limit == 0 {
		return 0
	}
	return dropFactor*limit + dropSpare
}

// originAt returns the counts of an address. Once a minute it forgets those that no longer matter.
func (d *doors) originAt(from netip.Prefix, now time.Time) *origin {
	if now.Sub(d.lastSweep) > time.Minute {
		d.lastSweep = now
		isRested := func(l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) }
		maps.DeleteFunc(d.origins, func(_ netip.Prefix, o *origin) bool {
			return o.connections+o.sessions == 0 && isRested(o.knocks) && isRested(o.logins)
		})
	}
	if d.origins[from] == nil {
		logins := d.limits.LoginRate
		d.origins[from] = &origin{knocks: perMinute(dropLimit(logins)), logins: perMinute(logins)}
	}
	return d.origins[from]
}

// knock counts a new connection, or reports false if it is to be dropped. Call release when it has closed.
func (d *doors) knock(from netip.Prefix, now time.Time) (release func(), isLetIn bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if isFull(d.connections-maxWaiting, d.limits.Sessions) {
		return nil, false
	}
	o := d.originAt(from, now)
	if isFull(o.connections, dropLimit(d.limits.PerAddress)) || !o.knocks.AllowN(now, 1) {
		return nil, false
	}
	d.connections++
	o.connections++
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.connections--
		o.connections--
	}, true
}

// admit counts a new session, or returns the ending that turns it away. Call leave when it has ended.
// A player who takes over a session that is here already needs no room of their own.
func (d *doors) admit(from netip.Prefix, now time.Time, isTakingOver bool) (leave func(), err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	o := d.originAt(from, now)
	switch {
	case d.emptied != nil:
		return nil, errStopping
	case !o.logins.AllowN(now, 1):
		return nil, errTooOften
	case isTakingOver:
	case isFull(o.sessions, d.limits.PerAddress):
		return nil, errAddressFull
	case isFull(d.sessions, d.limits.Sessions):
		return nil, errFull
	}
	d.sessions++
	o.sessions++
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.sessions--
		o.sessions--
		if d.emptied != nil && d.sessions == 0 {
			close(d.emptied)
		}
	}, nil
}

// shut lets no more sessions in, and returns a channel that is closed when the last has left.
func (d *doors) shut() <-chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.emptied = make(chan struct{})
	if d.sessions == 0 {
		close(d.emptied)
	}
	return d.emptied
}
