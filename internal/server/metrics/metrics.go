// Package metrics counts what a server does, and shows the counts to Prometheus. docs/server.md lists them.
// No label has anything that a client has chosen, so their number is bounded.
package metrics

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/halfcell/halfcell/internal/server/capacity"
)

const prefix = "halfcell_"

// Metrics is the counts of one server.
type Metrics struct {
	Sessions *prometheus.GaugeVec   // by kind
	Playing  *prometheus.GaugeVec   // by game
	Endings  *prometheus.CounterVec // by reason
	Dropped  prometheus.Counter
	Panics   prometheus.Counter
	Sent     prometheus.Counter // in bytes

	commits  prometheus.Histogram
	failures prometheus.Counter
	registry *prometheus.Registry
}

// New returns counts of nothing yet, beside those of the process and of Go's runtime.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector())
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	maker := promauto.With(registry)
	gauges := func(name, label, help string) *prometheus.GaugeVec {
		return maker.NewGaugeVec(prometheus.GaugeOpts{Name: prefix + name, Help: help}, []string{label})
	}
	counter := func(name, help string) prometheus.Counter {
		return maker.NewCounter(prometheus.CounterOpts{Name: prefix + name, Help: help})
	}
	endings := prometheus.CounterOpts{Name: prefix + "endings_total", Help: "Sessions that have ended or been refused."}
	commits := prometheus.HistogramOpts{
		Name:    prefix + "commit_seconds",
		Help:    "The time that the database has taken to store players' files.",
		Buckets: prometheus.ExponentialBuckets(0.001, 2, 14),
	}
	return &Metrics{
		Sessions: gauges("sessions", "kind", "Sessions that are open."),
		Playing:  gauges("playing", "game", "Sessions that are in a game."),
		Endings:  maker.NewCounterVec(endings, []string{"reason"}),
		Dropped:  counter("dropped_connections_total", "Connections dropped for being far over a limit."),
		Panics:   counter("panics_total", "Panics that have ended a session."),
		Sent:     counter("sent_bytes_total", "Bytes sent to clients."),
		commits:  maker.NewHistogram(commits),
		failures: counter("commit_failures_total", "Tries at storing players' files that have failed."),
		registry: registry,
	}
}

// Committed counts a try at storing players' files.
func (m *Metrics) Committed(took time.Duration, err error) {
	if err != nil {
		m.failures.Inc()
		return
	}
	m.commits.Observe(took.Seconds())
}

// Watch adds a gauge whose value is read, on any goroutine, each time that the metrics are asked for.
func (m *Metrics) Watch(name, help string, read func() float64) {
	m.registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: prefix + name, Help: help}, read))
}

// WatchLoad adds the figures of a governor's report.
func (m *Metrics) WatchLoad(report func() capacity.Report) {
	watch := func(name, help string, pick func(capacity.Report) float64) {
		m.Watch(name, help, func() float64 { return pick(report()) })
	}
	watch("resting", "Screens that wait for a key.", func(r capacity.Report) float64 { return float64(r.Resting) })
	watch("frame_rate", "Frames a second that the median game is allowed.",
		func(r capacity.Report) float64 { return float64(r.FPS) })
	watch("late_ratio", "The share of turns that waited a tick or more for a processor.",
		func(r capacity.Report) float64 { return r.Late })
	watch("busy_processors", "The processors that ticks and frames keep busy.",
		func(r capacity.Report) float64 { return r.Work })
	lost := prometheus.CounterOpts{Name: prefix + "lost_seconds_total", Help: "Game time that has been skipped."}
	m.registry.MustRegister(prometheus.NewCounterFunc(lost, func() float64 { return report().Lost.Seconds() }))
}

// requestTime bounds each step of a request.
const requestTime = 5 * time.Second

// Serve answers HTTP on a listener until ctx ends. /metrics has the counts. /health has the status 200, or
// else 503 and the error of check.
func (m *Metrics) Serve(ctx context.Context, listener net.Listener, check func(context.Context) error) error {
	paths := http.NewServeMux()
	paths.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	paths.HandleFunc("GET /health", func(w http.ResponseWriter, r *http.Request) {
		checking, cancel := context.WithTimeout(r.Context(), requestTime)
		defer cancel()
		err := check(checking)
		if err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
		}
	})
	web := &http.Server{Handler: paths, ReadTimeout: requestTime, WriteTimeout: 2 * requestTime}
	stopWatching := context.AfterFunc(ctx, func() { _ = web.Close() })
	defer stopWatching()
	err := web.Serve(listener)
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}
