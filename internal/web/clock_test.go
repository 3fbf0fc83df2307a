package web

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

// ticksByRefresh returns how many ticks each refresh brings, over a minute on a screen whose refreshes jitter.
func ticksByRefresh(rate float64) (ticks []int) {
	rng := rand.New(rand.NewPCG(1, 2))
	var clock frameClock
	for n := range int(60 * rate) {
		jitter := time.Duration(rng.Int64N(int64(2 * time.Millisecond)))
		before := clock.now
		clock.refresh(time.Duration(float64(n)/rate*float64(time.Second)) + jitter)
		ticks = append(ticks, int((clock.now-before)/tickLength))
	}
	return ticks[1:]
}

func TestTicksKeepInStepWithAScreenThatSuitsThem(t *testing.T) {
	rhythms := map[float64][]int{60: {1}, 59.94: {1}, 60.1: {1}, 30: {2}, 120: {0, 1}, 119.88: {0, 1}}
	for rate, rhythm := range rhythms {
		for n, ticks := range ticksByRefresh(rate) {
			if ticks != rhythm[n%len(rhythm)] {
				t.Fatalf("at %v Hz, refresh %d brings %d ticks, which breaks the rhythm %v", rate, n, ticks, rhythm)
			}
		}
	}
}

func TestTheGameHasItsSpeedOnAnyScreen(t *testing.T) {
	for _, rate := range []float64{24, 50, 75, 90, 144, 165, 240} {
		total := 0
		for _, ticks := range ticksByRefresh(rate) {
			total += ticks
		}
		if math.Abs(float64(total)/3600-1) > 0.006 {
			t.Errorf("at %v Hz a minute has %d ticks", rate, total)
		}
	}
}

func TestAPauseTakesNoGameTime(t *testing.T) {
	var clock frameClock
	clock.refresh(time.Second)
	clock.stop()
	clock.refresh(time.Hour)
	if clock.now != 2*tickLength {
		t.Errorf("two refreshes with a pause between took %v", clock.now)
	}
}
