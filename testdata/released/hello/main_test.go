package main

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

func TestGreetingMovesRight(t *testing.T) {
	run := halfcell.NewHeadless(&hello{}, grid.Pt(80, 24), halfcell.Options{})
	if err := run.Hold(30, input.Right); err != nil {
		t.Fatal(err)
	}
	if row := strings.Split(run.Screen().String(), "\n")[12]; strings.Index(row, "Hello!") != 40 {
		t.Errorf("the greeting's row is %q", row)
	}
}
