package server

import (
	"os"
	"runtime/debug"

	"github.com/halfcell/halfcell/internal/server/capacity"
)

// gcPercent is how far the heap grows past what is in use. Go's own 100 would double each player's
// memory, and games make so little garbage that collecting sooner costs next to nothing.
const gcPercent = 40

// CollectSooner sets the process's garbage collector for a server, unless GOGC has, until undo is called.
func CollectSooner() (undo func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	before := debug.SetGCPercent(gcPercent)
	return func() { debug.SetGCPercent(before) }
}

// newGovernor returns the governor of a server's frame rates.
func newGovernor(config Config) *capacity.Governor {
	if config.Governor != nil {
		return config.Governor
	}
	onFull := func(report capacity.Report) {
		if report.IsFull {
			config.Log.Warn("too busy for newcomers", "playing", report.Playing, "fps", report.FPS)
		} else {
			config.Log.Info("room for newcomers again", "playing", report.Playing, "fps", report.FPS)
		}
	}
	return capacity.New(capacity.Config{FPS: config.Limits.FPS, RestAfter: config.Limits.RestAfter, OnFull: onFull})
}

// Load returns how busy the server is.
func (s *Server) Load() capacity.Report { return s.governor.Report() }
