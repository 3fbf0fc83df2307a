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
		if err := compare(os.Stdout, size, max(*rounds, 1)); err != nil {
			fmt.Fprintln(os.Stderr, "textout:", err)
			os.Exit(1)
		}
	}
}

func compare(out io.Writer, size grid.Point, rounds int) error {
	survey, err := zones.Survey(size)
	if err != nil {
		return err
	}
	r := race{size: size}
	for range rounds {
		if err := r.round(survey); err != nil {
			return err
		}
	}
	for _, zone := range survey {
		if err := r.report(out, zone); err != nil {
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
	var composing, inked float64
	var us, bytes [len(contenders)]float64
	n := float64(len(zone.Scrolling))
	for _, tick := range zone.Scrolling {
		cost := &r.frames[tick-1]
		composing += cost.composing.Microseconds() / n
		inked += float64(cost.inked) / float64(r.size.X*r.size.Y) / n
		for i := range contenders {
			us[i] += cost.writing[i].Microseconds() / n
			bytes[i] += float64(cost.bytes[i]) / n
		}
	}
	fmt.Fprintf(out, "%s at %dx%d: %.0f scrolling frames, %.0f%% inked; tick, layers, light and mode take %.1f us\n",
		zone.Name, r.size.X, r.size.Y, n, 100*inked, composing)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "\tus\tbytes\tspeed/tcell\tspeed/uv\tbytes/tcell\tbytes/uv\twhole frame/tcell\t")
	for i, c := range contenders {
		fmt.Fprintf(table, "%s\t%.1f\t%.0f\t%.1fx\t%.1fx\t%.3f\t%.3f\t%.3f\t\n", c.name, us[i], bytes[i],
			us[peerTcell]/us[i], us[peerUltraviolet]/us[i], bytes[i]/bytes[peerTcell], bytes[i]/bytes[peerUltraviolet],
			(composing+us[i])/us[peerTcell])
	}
	return table.Flush()
}
