//go:build !js

package store

import (
	"testing"
	"testing/synctest"

	"github.com/fsnotify/fsnotify"
)

// A sender that had to wait for Changed would deadlock here, as it would in Add on Windows.
func TestEventsNeverWaitForTheGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		notify := &fsnotify.Watcher{Events: make(chan fsnotify.Event), Errors: make(chan error)}
		defer close(notify.Events)
		watcher := newDiskWatcher(notify)
		expectOneChange := func(cause string) {
			synctest.Wait()
			first, second := watcher.Changed(), watcher.Changed()
			if !first || second {
				t.Errorf("after %s, Changed gives %v and then %v", cause, first, second)
			}
		}
		for range 1000 {
			notify.Events <- fsnotify.Event{Name: "hero.sprite", Op: fsnotify.Write}
		}
		expectOneChange("a flood of events")
		notify.Errors <- fsnotify.ErrEventOverflow
		expectOneChange("an overflow")
	})
}
