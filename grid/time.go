package grid

import "time"

// TickRate is the number of simulation ticks in a second.
const TickRate = 60

// Ticks returns the whole number of ticks nearest to d.
func Ticks(d time.Duration) int { return int((d*TickRate + time.Second/2) / time.Second) }

// Elapsed returns the time that the given number of ticks take.
func Elapsed(ticks int) time.Duration { return time.Duration(ticks) * time.Second / TickRate }
