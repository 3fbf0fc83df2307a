// Textout measures the text display against tcell and ultraviolet, on the scrolling frames of
// each zone of the built-in game, and prints the ratios.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"text/tabwriter"

	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
)

func main() {
	rounds := flag.Int("rounds", 3, "how many times to play the game; each frame's best time counts")
	flag.Parse()
	for _, size := range []grid.Point{grid.Pt(80, 25), grid.Pt(240, 67)} {
		err := compare(os.Stdout, size, max(*rounds, 1))
		if err != nil {
			fmt.Fprintln(os.Stderr, "textout:", err)
			os.Exit(1)
		}
	}
}

// compare runs the race on a screen of one size, and prints its tables.
func compare(out io.Writer, size grid.Point, rounds int) error {
	survey, err := zones.Survey(size)
	if err != nil {
		return err
	}
	r := race{size: size}
	for range rounds {
		err := r.round(survey)
		if err != nil {
			return err
		}
	}
	for _, zone := range survey {
		err := r.report(out, zone)
		if err != nil {
			return err
		}
	}
	fmt.Fprint(out, "Allocations in a frame of output:")
	for i, c := range contenders {
		fmt.Fprintf(out, "  %s %.1f", c.name, float64(r.allocs[i])/float64(r.turns))
	}
	_, err = fmt.Fprint(out, "\n\n")
	return err
}

// report prints the means over a zone's scrolling frames.
func (r *race) report(out io.Writer, zone zones.Zone) error {
	var composing float64                // in microseconds
	var inked float64                    // the share of the cells
	var writing [len(contenders)]float64 // in microseconds
	var bytes [len(contenders)]float64
	n := float64(len(zone.Scrolling))
	for _, tick := range zone.Scrolling {
		cost := &r.frames[tick-1]
		composing += cost.composing.Microseconds() / n
		inked += float64(cost.inked) / float64(r.size.X*r.size.Y) / n
		for i := range contenders {
			writing[i] += cost.writing[i].Microseconds() / n
			bytes[i] += float64(cost.bytes[i]) / n
		}
	}
	fmt.Fprintf(out, "%s at %dx%d: %.0f scrolling frames, %.0f%% inked; tick, layers, light and mode take %.1f us\n",
		zone.Name, r.size.X, r.size.Y, n, 100*inked, composing)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "\tus\tbytes\tspeed/tcell\tspeed/uv\tbytes/tcell\tbytes/uv\twhole frame/tcell\t")
	for i, c := range contenders {
		fmt.Fprintf(table, "%s\t%.1f\t%.0f\t", c.name, writing[i], bytes[i])
		fmt.Fprintf(table, "%.1fx\t%.1fx\t", writing[peerTcell]/writing[i], writing[peerUltraviolet]/writing[i])
		fmt.Fprintf(table, "%.3f\t%.3f\t", bytes[i]/bytes[peerTcell], bytes[i]/bytes[peerUltraviolet])
		fmt.Fprintf(table, "%.3f\t\n", (composing+writing[i])/writing[peerTcell])
	}
	return table.Flush()
}
