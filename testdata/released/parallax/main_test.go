package main

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// find returns the cell at which text starts.
func find(t *testing.T, screen grid.Grid, text string) grid.Point {
	t.Helper()
	for y, row := range strings.Split(screen.String(), "\n") {
		if x := strings.Index(row, text); x >= 0 {
			return grid.Pt(x, y)
		}
	}
	t.Fatalf("no %q in\n%s", text, screen)
	return grid.Point{}
}

func TestNearerLayersPassFaster(t *testing.T) {
	run := halfcell.NewHeadless(&sea{}, grid.Pt(80, 25), halfcell.Options{})
	columns := func() (x [4]int) {
		for i, text := range []string{"__o__o", `""`, `/  \  /\`, "***"} {
			x[i] = find(t, run.Screen(), text).X
		}
		return x
	}
	before := columns()
	if err := run.Hold(90, input.Right); err != nil {
		t.Fatal(err)
	}
	after := columns()
	boat, moon, coast, lighthouse := before[0]-after[0], before[1]-after[1], before[2]-after[2], before[3]-after[3]
	if boat != 0 || moon != 0 || coast < 3 || lighthouse < 3*coast {
		t.Errorf("the boat passed by %d columns, the moon by %d, the coast by %d and the lighthouse by %d", boat, moon, coast, lighthouse)
	}
}

func TestTheBeamSweepsTheCoast(t *testing.T) {
	run := halfcell.NewHeadless(&sea{}, grid.Pt(80, 25), halfcell.Options{})
	peak := find(t, run.Screen(), `/  \  /\`)
	dimmest, brightest := 255, 0
	for range 36 {
		if err := run.Hold(10); err != nil {
			t.Fatal(err)
		}
		red, _, _ := run.Screen().At(peak.X, peak.Y).FG.RGB()
		dimmest, brightest = min(dimmest, int(red)), max(brightest, int(red))
	}
	if brightest < 2*dimmest {
		t.Errorf("the peak's red goes only from %d to %d", dimmest, brightest)
	}
}
