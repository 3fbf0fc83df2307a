package server

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"
)

// serveMetrics answers Prometheus and a balancer's checks, if the config has a listener for them, until ctx ends.
func (s *Server) serveMetrics(ctx context.Context) {
	if s.config.Metrics == nil {
		return
	}
	delayed := func() float64 { return float64(s.homes.Delayed()) }
	s.metrics.Watch("delayed_players", "Players whose writes wait in memory for the database.", delayed)
	s.metrics.WatchLoad(s.Load)
	s.config.Log.Info("metrics", "address", s.config.Metrics.Addr().String())
	err := s.metrics.Serve(ctx, s.config.Metrics, s.checkHealth)
	if err != nil {
		s.config.Log.Error("the metrics have stopped", "error", err.Error())
	}
}

// checkHealth says why a newcomer could not play here now, if that is so.
func (s *Server) checkHealth(ctx context.Context) error {
	err := s.doors.refusal()
	if err != nil {
		return err
	}
	if s.governor.IsFull() {
		return errBusy
	}
	if s.config.Database.Ping(ctx) != nil {
		return errNoDatabase
	}
	return nil
}

// refusal returns the ending that any newcomer would get at the doors now, or nil.
func (d *doors) refusal() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.emptied != nil {
		return errStopping
	}
	if isFull(d.sessions, d.limits.Sessions) {
		return errFull
	}
	return nil
}

// raise adds one to a gauge, until lower is called.
func raise(gauge prometheus.Gauge) (lower func()) {
	gauge.Inc()
	return gauge.Dec
}

// count has the session counted as open, until leave is called.
func (s *session) count(plays bool) (leave func()) {
	kind := "player"
	switch {
	case !plays:
		kind = "command"
	case s.isGuest():
		kind = "guest"
	}
	return raise(s.server.metrics.Sessions.WithLabelValues(kind))
}

// countEnding counts the session's end, for a reason that is nil if the player is done.
func (s *session) countEnding(reason error) {
	label := "done"
	if reason != nil {
		label = string(endingOf(reason))
	}
	s.server.metrics.Endings.WithLabelValues(label).Inc()
}

// Write counts what is sent.
func (c *connection) Write(data []byte) (int, error) {
	n, err := c.Conn.Write(data)
	c.server.metrics.Sent.Add(float64(n))
	return n, err
}
