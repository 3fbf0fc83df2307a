package main

import (
	"fmt"
	"runtime"
	"slices"

	"github.com/halfcell/halfcell/bench/stopwatch"
	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
)

// framesPerTurn is the number of frames in a turn. The game and the writers take turns, so that a busy
// machine slows them alike.
const framesPerTurn = 30

// race is what each frame of the replay has cost, on a screen of one size.
type race struct {
	game   zones.Game
	size   grid.Point
	frames []frameCost             // by tick, from the first
	allocs [len(contenders)]uint64 // in the last frame of each turn, summed over the last round
	turns  int                     // that each writer has had in the last round
}

// frameCost holds the least times of any round, which leaves out other programs' work.
type frameCost struct {
	composing stopwatch.Best // the tick, layers, light and colour mode
	writing   [len(contenders)]stopwatch.Best
	bytes     [len(contenders)]int
	inked     int // cells that are not spaces
}

// counter is a terminal that only counts the bytes.
type counter int

func (c *counter) Write(p []byte) (int, error) {
	*c += counter(len(p))
	return len(p), nil
}

// round plays the whole replay once, and sends its frames through each writer.
func (r *race) round(survey []zones.Zone) error {
	run, err := r.game.Start(r.size)
	if err != nil {
		return err
	}
	var sent counter
	var writers [len(contenders)]writer
	for i, c := range contenders {
		writers[i], err = c.open(&sent, r.size)
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		defer writers[i].close()
	}
	clear(r.allocs[:])
	r.turns = 0
	frames := make([]grid.Grid, framesPerTurn)
	for i := range frames {
		frames[i] = grid.New(r.size.X, r.size.Y)
	}
	for !run.Over() {
		first := run.Tick
		err := r.film(run, frames)
		if err != nil {
			return err
		}
		// The writers sit out the turns that neither have a scrolling frame nor lead up to one.
		scrolls := func(z zones.Zone) bool { return z.ScrollsIn(first+1, run.Tick+1) }
		if !slices.ContainsFunc(survey, scrolls) {
			continue
		}
		r.turns++
		for i, w := range writers {
			err := r.write(i, w, &sent, first, frames[:run.Tick-first])
			if err != nil {
				return fmt.Errorf("%s: %w", contenders[i].name, err)
			}
		}
	}
	return nil
}

// film plays on until it has filled frames or the replay is over.
func (r *race) film(run *zones.Run, frames []grid.Grid) error {
	for i := 0; i < len(frames) && !run.Over(); i++ {
		if run.Tick == len(r.frames) {
			r.frames = append(r.frames, frameCost{})
		}
		cost := &r.frames[run.Tick]
		var screen grid.Grid
		var err error
		cost.composing.Time(func() {
			err = run.Next()
			screen = run.Screen()
		})
		if err != nil {
			return err
		}
		cost.inked = 0
		for y := range r.size.Y {
			copy(frames[i].Row(y), screen.Row(y))
		}
		eachGlyph(screen, func(_, _ int, c grid.Cell) {
			if c.Glyph != ' ' {
				cost.inked++
			}
		})
	}
	return nil
}

// write gives a contender its turn at some frames, the first of which has the given number.
func (r *race) write(contender int, w writer, sent *counter, first int, frames []grid.Grid) error {
	var before, after runtime.MemStats
	for i, frame := range frames {
		cost := &r.frames[first+i]
		w.load(frame)
		sampled := i == framesPerTurn-1 // counting stops the world, so it is done once a turn
		*sent = 0
		if sampled {
			runtime.ReadMemStats(&before)
		}
		var err error
		cost.writing[contender].Time(func() { err = w.show() })
		if err != nil {
			return err
		}
		cost.bytes[contender] = int(*sent)
		if sampled {
			runtime.ReadMemStats(&after)
			r.allocs[contender] += after.Mallocs - before.Mallocs
		}
	}
	return nil
}
