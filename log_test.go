package halfcell_test

import (
	"fmt"
	"log/slog"
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
)

// diarist logs each jump.
type diarist struct{ jumps int }

func (d *diarist) Tick(h *halfcell.Host, in input.State) error {
	if in.Pressed.Has(input.Jump) {
		d.jumps++
		h.Log().Info("jumped", "jumps", d.jumps)
	}
	return nil
}

func (*diarist) Draw(*halfcell.Scene) {}

func ExampleHost_Log() {
	noTime := func(_ []string, attr slog.Attr) slog.Attr {
		if attr.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return attr
	}
	log := slog.New(slog.NewTextHandler(os.Stdout, &slog.HandlerOptions{ReplaceAttr: noTime}))
	run := halfcell.NewHeadless(&diarist{}, grid.Pt(80, 24), halfcell.Options{Log: log})
	fmt.Println(run.Hold(9), run.Hold(1, input.Jump))
	// Output:
	// level=INFO msg=jumped jumps=1 tick=10
	// <nil> <nil>
}

func TestEachGameShowsItsOwnLogWhenAskedAndAtNoCost(t *testing.T) {
	jumper := halfcell.NewHeadless(&diarist{}, grid.Pt(60, 8), halfcell.Options{})
	idler := halfcell.NewHeadless(&diarist{}, grid.Pt(60, 8), halfcell.Options{})
	_ = jumper.Hold(1, input.Jump)
	shows := func(run *halfcell.Headless) bool { return strings.Contains(run.Screen().String(), "jumped jumps=1") }
	if shows(jumper) {
		t.Error("the log shows unasked")
	}
	hatch.OfHost(jumper.Host()).ShowsLog = true
	hatch.OfHost(idler.Host()).ShowsLog = true
	if !shows(jumper) || shows(idler) {
		t.Errorf("the games show\n%s\nand\n%s", jumper.Screen(), idler.Screen())
	}
	if testing.AllocsPerRun(5, func() { jumper.Screen() }) > 0 {
		t.Error("a steady frame with the log allocates")
	}
}
