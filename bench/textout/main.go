// Textout measures the text display against tcell and ultraviolet, on the scrolling frames of
// each zone of the built-in games, and prints the ratios.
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
	only := flag.String("game", "", "nightshift or wick; both if it is left out")
	large := flag.Bool("large", false, "use a screen of 240x67, not 80x25")
	flag.Parse()
	size := grid.Pt(80, 25)
	if *large {
		size = grid.Pt(240, 67)
	}
	for _, game := range []zones.Game{zones.NightShift, zones.Wick} {
		if *only != "" && *only != game.Name {
			continue
		}
		err := compare(os.Stdout, game, size, max(*rounds, 1))
		if err != nil {
			fmt.Fprintln(os.Stderr, "textout:", err)
			os.Exit(1)
		}
	}
}

// compare runs a game's race on a screen of one size, and prints its tables.
func compare(out io.Writer, game zones.Game, size grid.Point, rounds int) error {
	survey, err := game.Survey(size)
	if err != nil {
		return err
	}
	r := race{game: game, size: size}
	for range rounds {
		err := r.round(survey)
		if err != nil {
			return err
		}
	}
	var worstZone string
	var worst float64
	for _, zone := range survey {
		whole, err := r.report(out, zone)
		if err != nil {
			return err
		}
		if whole > worst {
			worstZone, worst = zone.Name, whole
		}
	}
	fmt.Fprintf(out, "The worst whole frame of %s is in %s: %.3f of tcell's output\n", game.Name, worstZone, worst)
	fmt.Fprint(out, "Allocations in a frame of output:")
	for i, c := range contenders {
		fmt.Fprintf(out, "  %s %.1f", c.name, float64(r.allocs[i])/float64(r.turns))
	}
	_, err = fmt.Fprint(out, "\n\n")
	return err
}

// report prints the means over a zone's scrolling frames. It returns the time of a whole frame, as a
// share of tcell's.
func (r *race) report(out io.Writer, zone zones.Zone) (whole float64, err error) {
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
	return (composing + writing[halfcellDefault]) / writing[peerTcell], table.Flush()
}
