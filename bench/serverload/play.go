//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// The players set off one by one over this time, so that they are not all in one place.
	stagger = 2 * time.Second
	// probes is the number of further players, who open and close the pause menu to time their keys.
	probes = 8
	// steadyRate is the least frame rate at which the figures are those of 30 frames a second.
	steadyRate = 29
)

// measurePlay has players run through the Docks, and prints what they cost and how soon keys show.
func measurePlay(s settings) error {
	keys, err := loadRoute()
	if err != nil {
		return err
	}
	// tcell has a turn before the load and one after it, so that a change in the machine's mood bears on both sides.
	from := stagger / 2
	first, err := raceTcell(from, from+s.length)
	if err != nil {
		return err
	}
	var frame time.Duration
	err = onServer(s, time.Minute, func(h *host) (err error) {
		frame, err = runDocks(h, s, keys)
		return err
	})
	if err != nil {
		return err
	}
	last, err := raceTcell(from, from+s.length)
	if err != nil {
		return err
	}
	tcell := (first.tcell + last.tcell) / 2
	fmt.Printf("  tcell outputs the route's frames, of %d bytes from Halfcell, in %.0f µs\n", last.bytes, micros(tcell))
	fmt.Printf("  the server's frame is %.2f of that; the target is 0.5\n", float64(frame)/float64(tcell))
	return nil
}

// runDocks returns the server's processor time for a frame.
func runDocks(h *host, s settings, keys route) (time.Duration, error) {
	paused, err := h.leave(probes, pausedGame)
	if err != nil {
		return 0, err
	}
	empty := h.ask(question{Collect: true})
	players, err := h.leave(s.players, title)
	if err != nil {
		return 0, err
	}
	for _, c := range players {
		go keys.play(c)
		time.Sleep(stagger / time.Duration(len(players)))
	}
	before := h.ask(question{Profile: s.profile})
	h.takeTraffic()
	time.Sleep(s.length)
	after := h.ask(question{})
	sent, _ := h.takeTraffic()
	full := h.ask(question{Collect: true})
	if sent.frames == 0 {
		return 0, fmt.Errorf("no frame came in %v", s.length)
	}

	frame := (after.Used - before.Used) / time.Duration(sent.frames)
	cores := after.coresSince(before)
	fmt.Printf("%d players in the Docks, on %d of the server's processors, with %s\n", s.players, s.cores, s.cipher)
	rate := float64(sent.frames) / float64(s.players) / after.At.Sub(before.At).Seconds()
	lost := after.Report.Lost - before.Report.Lost
	fmt.Printf("  %.1f frames a second each, of %d bytes; %v of game time lost\n", rate, sent.bytes/sent.frames, lost)
	if rate < steadyRate {
		fmt.Println("  the machine is too busy for 30, so each frame is charged for more than two ticks")
	}
	fmt.Printf("  %.0f µs a frame; %.2f of a core, or %.0f players a core\n",
		micros(frame), cores, float64(s.players)/cores)
	fmt.Printf("  %.2f MB a player in use, and %.2f MB resident\n",
		megabytes(full.Live-empty.Live, s.players), megabytes(after.Resident-empty.Resident, s.players))
	return frame, timeKeys(paused, s.length)
}

// timeKeys prints how long it is from Esc to the frame that has the pause menu.
func timeKeys(clients []*client, length time.Duration) error {
	waits := make([][]time.Duration, probes)
	var probing errgroup.Group
	for i, c := range clients {
		probing.Go(func() (err error) {
			waits[i], err = pauseOften(c, length)
			return err
		})
	}
	err := probing.Wait()
	if err != nil {
		return err
	}
	all := slices.Concat(waits...)
	slices.Sort(all)
	percentile := func(n int) float64 { return all[(len(all)-1)*n/100].Seconds() * 1e3 }
	fmt.Printf("  from key to frame, of %d keys: median %.0f ms, 99th percentile %.0f ms, worst %.0f ms\n",
		len(all), percentile(50), percentile(99), percentile(100))
	return nil
}

// pauseOften keeps resuming a paused game and pausing it again, at moments that bear no relation to its frames.
func pauseOften(c *client, length time.Duration) ([]time.Duration, error) {
	var waits []time.Duration
	for end := time.Now().Add(length); time.Now().Before(end); {
		_, err := c.press(escKey, string(endOfFrame)) // a paused game sends none until it goes on
		if err != nil {
			return nil, err
		}
		time.Sleep(2*tickLength + rand.N(2*tickLength))
		wait, err := c.press(escKey, pauseWord)
		if err != nil {
			return nil, err
		}
		waits = append(waits, wait)
	}
	return waits, nil
}
