package server

import "github.com/halfcell/halfcell/internal/server/capacity"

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
