//go:build !linux

package stopwatch

import "time"

var epoch = time.Now()

// now returns the time by the clock, since this system does not tell a thread's processor time.
func now() time.Duration { return time.Since(epoch) }
