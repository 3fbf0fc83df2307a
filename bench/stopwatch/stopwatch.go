// Package stopwatch times work by the processor time of its thread, where the system tells that.
// By the clock, a busy machine would slow long work more than short, and so flatter the faster side.
package stopwatch

import (
	"runtime"
	"time"
)

// Best is the shortest time that some work has taken, or zero before it has been timed.
type Best time.Duration

// Time does the work once more, and keeps its time if that is the shortest so far.
func (b *Best) Time(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	start := now()
	work()
	took := Best(now() - start)
	if *b == 0 || took < *b {
		*b = took
	}
}

// Microseconds returns the time in microseconds.
func (b Best) Microseconds() float64 { return time.Duration(b).Seconds() * 1e6 }

// Mean returns the mean of some times, in microseconds.
func Mean(times []Best) (mean float64) {
	for _, b := range times {
		mean += b.Microseconds() / float64(len(times))
	}
	return mean
}
