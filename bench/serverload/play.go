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
	// Words by which a client knows a screen.
	titleWord, levelWord, pauseWord, lobbyWord = "Settings", "secrets", "Resume", "Wick"

	// The players set off one by one over this time, so that they are not all in one place.
	stagger = 2 * time.Second
	// probes is the number of further players, who open and close the pause menu to time their keys.
	probes = 8
	// doorway is the most clients that log in at once.
	doorway = 16
)

// joinAll has some players join, as join does.
func (h *host) joinAll(count int, command, word string) ([]*client, error) {
	clients := make([]*client, count)
	var joining errgroup.Group
	joining.SetLimit(doorway)
	for i := range clients {
		joining.Go(func() (err error) {
			clients[i], err = h.join(command, word)
			return err
		})
	}
	return clients, joining.Wait()
}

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
	fmt.Printf("  tcell's output of the route's frames: %.0f µs (Halfcell sends %d bytes of each)\n", micros(tcell), last.bytes)
	fmt.Printf("  the server's frame is %.2f of that; the target is 0.5\n", float64(frame)/float64(tcell))
	return nil
}

// runDocks returns the server's processor time for a frame.
func runDocks(h *host, s settings, keys route) (time.Duration, error) {
	empty := h.ask(question{Collect: true})
	players, err := h.joinAll(s.players, "nightshift", titleWord)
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
	fmt.Printf("  %.1f frames a second each, of %d bytes; %v of game time lost\n",
		float64(sent.frames)/float64(s.players)/s.length.Seconds(), sent.bytes/sent.frames, after.Report.Lost-before.Report.Lost)
	fmt.Printf("  %.0f µs a frame; %.2f of a core, or %.0f players a core\n", micros(frame), cores, float64(s.players)/cores)
	fmt.Printf("  %.2f MB a player in use, and %.2f MB resident\n",
		megabytes(full.Live-empty.Live, s.players), megabytes(after.Resident-empty.Resident, s.players))
	return frame, timeKeys(h, s.length)
}

// timeKeys prints how long it is from Esc to the frame that has the pause menu.
func timeKeys(h *host, length time.Duration) error {
	clients, err := h.joinAll(probes, "nightshift", titleWord)
	if err != nil {
		return err
	}
	waits := make([][]time.Duration, probes)
	var probing errgroup.Group
	for i, c := range clients {
		probing.Go(func() (err error) {
			waits[i], err = pauseOften(c, length)
			return err
		})
	}
	err = probing.Wait()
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

// pauseOften starts a game and keeps pausing it, at moments that bear no relation to its frames.
func pauseOften(c *client, length time.Duration) (waits []time.Duration, err error) {
	_, err = c.press(enterKey, levelWord)
	for end := time.Now().Add(length); err == nil && time.Now().Before(end); {
		time.Sleep(4*tickLength + rand.N(2*tickLength))
		var wait time.Duration
		wait, err = c.press(escKey, pauseWord)
		waits = append(waits, wait)
		if err == nil {
			_, err = c.press(escKey, string(endOfFrame)) // a paused game sends none until it goes on
		}
	}
	return waits, err
}
