package bench

import (
	"runtime"
	"testing"
	"time"
)

// least keeps the shortest of some times.
type least time.Duration

func (l *least) time(work func()) {
	start := time.Now()
	work()
	if took := least(time.Since(start)); *l == 0 || took < *l {
		*l = took
	}
}

func (l least) microseconds() float64 { return time.Duration(l).Seconds() * 1e6 }

func meanMicroseconds(times []least) (mean float64) {
	for _, l := range times {
		mean += l.microseconds() / float64(len(times))
	}
	return mean
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func check(b *testing.B, err error) {
	if err != nil {
		b.Helper()
		b.Fatal(err)
	}
}
