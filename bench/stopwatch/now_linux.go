package stopwatch

import (
	"time"

	"golang.org/x/sys/unix"
)

// now returns the processor time that this thread has used.
func now() time.Duration {
	var t unix.Timespec
	err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t)
	if err != nil {
		panic(err)
	}
	return time.Duration(t.Nano())
}
