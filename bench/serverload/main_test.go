//go:build linux

package main

import (
	"os"
	"testing"
	"time"
)

// TestMain lets the test's program be the server too, as the command is.
func TestMain(m *testing.M) {
	if os.Getenv(serverVariable) != "" {
		main()
		return
	}
	m.Run()
}

// The clients know screens by their words, so a change to a game or to the server could leave them lost.
func TestClientsFindEveryPlaceAndCountItsFrames(t *testing.T) {
	err := onServer(settings{cores: 1, cipher: defaultCipher}, time.Minute, func(h *host) error {
		for _, at := range idlePlaces {
			_, err := h.leave(1, at)
			if err != nil {
				return err
			}
			sent, _ := h.takeTraffic()
			if sent.frames == 0 || sent.bytes < sent.frames {
				t.Errorf("on the way to %s came %+v", at.name, sent)
			}
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}
