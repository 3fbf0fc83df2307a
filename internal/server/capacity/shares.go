package capacity

import (
	"slices"
	"sort"
	"time"
)

// Every game's frames may take the same share of each second. A game that needs less has all its
// frames, and one whose frames are costly, as on a pixel display or in a large window, has fewer.

const (
	// leastFPS is the frame rate below which no game is held.
	leastFPS = 6
	// unlimited is the share of a server that has time for everyone.
	unlimited = time.Hour
)

// rateOf returns the frames a second that a share pays for, if each has a cost.
func rateOf(share, cost time.Duration, most int) int {
	paid := min(share/max(cost, 1), time.Duration(most))
	return max(int(paid), min(leastFPS, most))
}

// frameCosts has the time that a frame takes in each of some games.
type frameCosts []time.Duration

// spending returns the processors that the games' frames take, if each game has a share.
func (costs frameCosts) spending(share time.Duration, most int) float64 {
	var total time.Duration
	for _, cost := range costs {
		total += cost * time.Duration(rateOf(share, cost, most))
	}
	return total.Seconds()
}

// shareWithin returns the largest share, to the microsecond, at which the games keep within a budget.
func (costs frameCosts) shareWithin(budget float64, most int) time.Duration {
	if costs.spending(unlimited, most) <= budget {
		return unlimited
	}
	isTooMuch := func(micros int) bool { return costs.spending(time.Duration(micros)*time.Microsecond, most) > budget }
	first := sort.Search(int(time.Second/time.Microsecond), isTooMuch)
	return time.Duration(max(first-1, 0)) * time.Microsecond
}

// medianRate returns the frame rate of the median game, if each has a share. It sorts the costs.
func (costs frameCosts) medianRate(share time.Duration, most int) int {
	if len(costs) == 0 {
		return most
	}
	slices.Sort(costs)
	return rateOf(share, costs[(len(costs)-1)/2], most)
}
