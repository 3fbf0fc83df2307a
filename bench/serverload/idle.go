//go:build linux

package main

import (
	"fmt"
	"time"
)

const (
	// quickRest stands in for the server's minute, so that the sessions need not all play at once.
	quickRest = 300 * time.Millisecond
	// collectEvery is how often Go collects the garbage of a program that makes none.
	collectEvery = 2 * time.Minute
)

var idlePlaces = [...]place{lobby, title, pausedGame, docks}

// measureIdle prints what sessions cost in their first minute with no key.
func measureIdle(s settings) error {
	const sample = 20
	fmt.Println("One session in its first minute with no key")
	for _, place := range idlePlaces {
		err := onServer(s, time.Minute, func(h *host) error {
			_, err := h.leave(sample, place)
			time.Sleep(2 * time.Second) // a still screen dozes after one
			before := h.ask(question{})
			time.Sleep(s.length / 3)
			fmt.Printf("  in %s: %.2f%% of a core\n", place.name, h.ask(question{}).coresSince(before)/sample*100)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// measureRest prints what sessions cost once they rest.
func measureRest(s settings) error {
	return onServer(s, quickRest, func(h *host) error { return leaveToRest(h, s) })
}

func leaveToRest(h *host, s settings) error {
	each := max(s.idlers/len(idlePlaces), 1)
	fmt.Printf("%d sessions at rest\n", each*len(idlePlaces))
	last := h.ask(question{Collect: true})
	for _, place := range idlePlaces {
		_, err := h.leave(each, place)
		if err != nil {
			return err
		}
		time.Sleep(2 * time.Second)
		now := h.ask(question{Collect: true})
		fmt.Printf("  %d in %s: %.2f MB each in use\n", each, place.name, megabytes(now.Live-last.Live, each))
		last = now
	}
	before := h.ask(question{Profile: s.profile})
	time.Sleep(s.length)
	after := h.ask(question{})
	collecting := float64(h.ask(question{Collect: true}).Used-after.Used) / float64(collectEvery)
	fmt.Printf("  the %d that rest take %.4f of a core, and Go's collector %.4f more; the target is 0.1\n",
		after.Report.Resting, after.coresSince(before), collecting)
	return nil
}
