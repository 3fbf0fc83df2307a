//go:build linux

package main

import (
	"errors"
	"io"
	"time"

	"github.com/halfcell/halfcell/bench/stopwatch"
	"github.com/halfcell/halfcell/bench/tcellout"
	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/ansi"
)

const tickLength = time.Second / grid.TickRate

// route has the keys to send on each tick of Night Shift's direct route.
type route []string

func loadRoute() (route, error) { return zones.Keys(window) }

// play starts a game from the title screen, and sends the route's keys by the clock until the session ends.
func (r route) play(c *client) {
	c.send(enterKey)
	start := time.Now().Add(2 * tickLength)
	for tick, keys := range r {
		if keys == "" {
			continue
		}
		select {
		case <-time.After(time.Until(start.Add(time.Duration(tick) * tickLength))):
			c.send(keys)
		case <-c.ended:
			return
		}
	}
}

// peerCost is what the route's frames cost outside the server, as means.
type peerCost struct {
	tcell time.Duration // to output one, by its thread's processor time
	bytes int           // from Halfcell's encoder, which shows whether the players' frames were like these
}

// raceTcell has tcell output the frames of a stretch of the route, at 30 a second.
func raceTcell(from, to time.Duration) (peerCost, error) {
	run, err := zones.Start(window)
	if err != nil {
		return peerCost{}, err
	}
	tcell, err := tcellout.Open(io.Discard, window)
	if err != nil {
		return peerCost{}, err
	}
	defer tcell.Close()
	encoder := ansi.NewEncoder(ansi.TrueColor, false)
	var total peerCost
	frames := 0
	for at := time.Duration(0); at < to; at += 2 * tickLength {
		err = errors.Join(run.Next(), run.Next())
		if err != nil {
			return peerCost{}, err
		}
		screen := run.Screen()
		encoded := encoder.Encode(screen)
		tcell.Load(screen)
		var took stopwatch.Best
		took.Time(tcell.Show)
		if at >= from {
			frames++
			total.tcell += time.Duration(took)
			total.bytes += len(encoded)
		}
	}
	return peerCost{tcell: total.tcell / time.Duration(frames), bytes: total.bytes / frames}, nil
}
