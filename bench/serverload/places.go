//go:build linux

package main

import (
	"errors"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// Words by which a client knows a screen.
	titleWord, levelWord, pauseWord, lobbyWord = "Settings", "secrets", "Resume", "Wick"

	// doorway is the most clients that log in at once.
	doorway = 16
	// mostTries is how often a client logs in, a second apart, if the rush of logins has filled the server.
	mostTries = 30
)

// place is a screen, and the way there.
type place struct {
	name          string
	command, word string
	steps         []step
}

// step is some keys, and a word of the screen that they lead to.
type step struct{ keys, word string }

var (
	lobby      = place{"the lobby", "", lobbyWord, nil}
	title      = place{"the title", "nightshift", titleWord, nil}
	docks      = place{"the Docks", "nightshift", titleWord, []step{{enterKey, levelWord}}}
	pausedGame = place{"a paused game", "nightshift", titleWord, []step{{enterKey, levelWord}, {escKey, pauseWord}}}
)

// leave has some new players go to a place, and leaves them there.
func (h *host) leave(count int, at place) ([]*client, error) {
	clients := make([]*client, count)
	var going errgroup.Group
	going.SetLimit(doorway)
	for i := range clients {
		going.Go(func() (err error) {
			clients[i], err = h.goTo(at)
			return err
		})
	}
	return clients, going.Wait()
}

func (h *host) goTo(at place) (*client, error) {
	c, err := h.join(at.command, at.word)
	for tries := 1; errors.Is(err, errTurnedAway) && tries < mostTries; tries++ {
		time.Sleep(time.Second)
		c, err = h.join(at.command, at.word)
	}
	for _, next := range at.steps {
		if err == nil {
			_, err = c.press(next.keys, next.word)
		}
	}
	return c, err
}
