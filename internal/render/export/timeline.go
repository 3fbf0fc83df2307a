package export

import (
	"math"

	"github.com/halfcell/halfcell/grid"
)

// instant is a time in an animation. Ticks, milliseconds and a GIF's hundredths of a second
// are all whole numbers of its unit, so no error builds up.
type instant int64

const (
	second instant = 3000
	tick           = second / grid.TickRate
)

// timeline thins frames to a rate that the format can hold, without changing their pace.
type timeline struct {
	shortest instant // the least time between any two frames
	interval instant // the least time between frames that last a tick
	now      instant // the end of the frames so far
	due      instant // no frame shows before this
}

func newTimeline(fps int, shortest instant) timeline {
	return timeline{shortest: shortest, interval: max(second/instant(fps), shortest)}
}

// add appends a frame and returns when it shows, or false if it is skipped.
func (t *timeline) add(f Frame) (at instant, shown bool) {
	length := tick
	gap := t.interval // before the next frame may show
	if f.Duration > 0 {
		length = max(instant(math.Round(f.Duration.Seconds()*float64(second))), 1)
		gap = t.shortest
	}
	at = max(t.now, t.due)
	t.now += length
	if at >= t.now {
		return 0, false
	}
	t.due = at + gap
	return at, true
}
