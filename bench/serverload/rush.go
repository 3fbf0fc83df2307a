//go:build linux

package main

import (
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	arrivalsPerSecond = 20
	// The rush ends once so many have been turned away, or after so many seconds.
	enoughRefused, longestRush = 60, 20
	// aftermath is how many seconds are shown after most players have left.
	aftermath = 5
)

// measureRush lets players in until the server turns them away, and then has most of them leave.
func measureRush(s settings) error {
	keys, err := loadRoute()
	if err != nil {
		return err
	}
	return onServer(s, time.Minute, func(h *host) error {
		r := &rush{host: h, keys: keys, last: h.ask(question{})}
		fmt.Println("A rush, second by second")
		fmt.Println("  players  frames a second  cores  late turns  game time lost  turned away")
		for second := 0; second < longestRush && r.refused.Load() < enoughRefused; second++ {
			for range arrivalsPerSecond * s.cores {
				r.arriving.Go(r.arrive)
				time.Sleep(time.Second / time.Duration(arrivalsPerSecond*s.cores))
			}
			r.print()
		}
		err := r.arriving.Wait()
		h.keepOnly(s.players)
		for range aftermath {
			time.Sleep(time.Second)
			r.print()
		}
		return errors.Join(err, r.isOpen())
	})
}

type rush struct {
	*host
	keys     route
	arriving errgroup.Group
	refused  atomic.Int64
	last     reading
}

func (r *rush) arrive() error {
	c, err := r.join("nightshift", titleWord)
	if errors.Is(err, errTurnedAway) {
		r.refused.Add(1)
		return nil
	}
	if err == nil {
		go r.keys.play(c)
	}
	return err
}

// isOpen returns an error unless a newcomer gets in.
func (r *rush) isOpen() error {
	_, err := r.join("nightshift", titleWord)
	return err
}

// print prints a row for the time since the last.
func (r *rush) print() {
	now := r.ask(question{})
	sent, players := r.takeTraffic()
	rate := float64(sent.frames) / float64(max(players, 1)) / now.At.Sub(r.last.At).Seconds()
	lost := (now.Report.Lost - r.last.Report.Lost).Round(time.Millisecond)
	fmt.Printf("  %7d  %15.1f  %5.2f  %9.0f%%  %14v  %11d\n",
		players, rate, now.coresSince(r.last), now.Report.Late*100, lost, r.refused.Load())
	r.last = now
}
