// Textout measures the text display's encoder against tcell and ultraviolet, on the frames of
// a run through the built-in game, and prints the ratios.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"text/tabwriter"
	"time"

	"github.com/halfcell/halfcell/grid"
)

func main() {
	rounds := flag.Int("rounds", 3, "how many times to run each writer; each frame's best time counts")
	flag.Parse()
	for _, size := range []grid.Point{grid.Pt(80, 25), grid.Pt(240, 67)} {
		if err := compare(os.Stdout, size, max(*rounds, 1)); err != nil {
			fmt.Fprintln(os.Stderr, "textout:", err)
			os.Exit(1)
		}
	}
}

func compare(out io.Writer, size grid.Point, rounds int) (err error) {
	var f footage
	var composing bestTimes
	var results [len(contenders)]result
	for range rounds {
		if f, err = film(size); err != nil {
			return err
		}
		composing.add(f.times)
		for i, c := range contenders {
			if err := results[i].measure(c, f.frames); err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
		}
	}
	fmt.Fprintf(out, "%dx%d: means over %d frames; the camera moves in %d, and %.0f%% of cells are inked\n",
		size.X, size.Y, len(f.times), f.moves, 100*inkedShare(f.frames))
	if err := report(out, results); err != nil {
		return err
	}
	whole := composing.microseconds() + results[halfcellDefault].microseconds()
	_, err = fmt.Fprintf(out, "A whole frame, from tick to bytes, takes %.0f us: %.2f of tcell's time for output alone.\n\n",
		whole, whole/results[peerTcell].microseconds())
	return err
}

// bestTimes is each frame's least time in any round, which leaves out other programs' work.
type bestTimes []time.Duration

func (b *bestTimes) add(round []time.Duration) {
	if *b == nil {
		*b = round
	}
	for i, t := range round {
		(*b)[i] = min((*b)[i], t)
	}
}

// microseconds returns the mean.
func (b bestTimes) microseconds() float64 {
	var total time.Duration
	for _, t := range b {
		total += t
	}
	return total.Seconds() * 1e6 / float64(len(b))
}

// result is a writer's cost for each frame but the first, which paints the whole screen.
type result struct {
	bestTimes
	bytes, allocs float64 // means
}

func (r *result) measure(c contender, frames []grid.Grid) error {
	var sent counter
	w, err := c.open(&sent, frames[0].Size())
	if err != nil {
		return err
	}
	defer w.close()
	w.load(frames[0])
	if err := w.show(); err != nil {
		return err
	}
	frames, sent = frames[1:], 0
	times := make([]time.Duration, len(frames))
	var allocs uint64
	var before, after runtime.MemStats
	for i, frame := range frames {
		w.load(frame)
		runtime.ReadMemStats(&before)
		start := time.Now()
		err := w.show()
		times[i] = time.Since(start)
		runtime.ReadMemStats(&after)
		if err != nil {
			return err
		}
		allocs += after.Mallocs - before.Mallocs
	}
	r.add(times)
	r.bytes, r.allocs = float64(sent)/float64(len(frames)), float64(allocs)/float64(len(frames))
	return nil
}

// counter is a terminal that only counts the bytes.
type counter int

func (c *counter) Write(p []byte) (int, error) {
	*c += counter(len(p))
	return len(p), nil
}

func inkedShare(frames []grid.Grid) float64 {
	inked, all := 0, 0
	for _, frame := range frames {
		eachGlyph(frame, func(_, _ int, c grid.Cell) {
			if all++; c.Glyph != ' ' {
				inked++
			}
		})
	}
	return float64(inked) / float64(all)
}

func report(out io.Writer, results [len(contenders)]result) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "\tus\tbytes\tallocs\tspeed/tcell\tspeed/uv\tbytes/tcell\tbytes/uv\t")
	tcell, uv := results[peerTcell], results[peerUltraviolet]
	for i, r := range results {
		us := r.microseconds()
		fmt.Fprintf(table, "%s\t%.1f\t%.0f\t%.1f\t%.1fx\t%.1fx\t%.2f\t%.2f\t\n", contenders[i].name, us, r.bytes, r.allocs,
			tcell.microseconds()/us, uv.microseconds()/us, r.bytes/tcell.bytes, r.bytes/uv.bytes)
	}
	return table.Flush()
}
