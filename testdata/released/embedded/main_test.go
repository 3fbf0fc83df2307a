package main

import (
	"bytes"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim/extend"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
	"github.com/halfcell/halfcell/launch"
)

func TestAGentlePilotDeliversThePost(t *testing.T) {
	p := playtest.Start(t, playtest.Load(t, game, extend.Sim(extensions)))
	for range 40 * grid.TickRate {
		lander, keys := p.Hero(), []input.Action(nil)
		across, sink := min(grid.Int(158)-lander.Pos.X, grid.Int(16)), min(grid.Int(19)-lander.Pos.Y, grid.Int(3))
		if p.X() > 140 {
			sink = grid.Int(3)
		}
		if lander.Vel.Y > max(sink, grid.Int(-4)) {
			keys = append(keys, input.Up)
		}
		if lander.Vel.X < across && lander.Pos.Y < grid.Int(26) {
			keys = append(keys, input.Right)
		} else if lander.Vel.X > across {
			keys = append(keys, input.Left)
		}
		if p.Hold(1, keys...); p.In("wreck")() {
			break
		}
	}
	if !p.Sees("The post is delivered")() {
		t.Fatalf("the lander is at %v:\n%s", p.Hero().Pos, p.Engine.Screen())
	}
}

func TestAHardLandingWrecksTheLander(t *testing.T) {
	p := playtest.Start(t, playtest.Load(t, game, extend.Sim(extensions)))
	p.Hold(60, input.Jump)
	if !p.Sees("fuel 540")() {
		t.Errorf("a second's burn leaves\n%s", p.Engine.Screen())
	}
	p.Until(p.In("wreck"))
	p.Until(p.Sees("fuel 600"))
}

func TestTheExecutableIsAGameAndNotTheEngine(t *testing.T) {
	var out bytes.Buffer
	run := func(args ...string) int {
		out.Reset()
		return launch.Run(t.Context(), game, launch.Options{Extensions: extensions, NoEditors: true}, append([]string{"bin/moon.exe"}, args...), &out, &out)
	}
	if code := run("check"); code != 0 {
		t.Errorf("check exited with %d: %s", code, &out)
	}
	run("--help")
	if help := out.String(); !strings.Contains(help, "moon [command]") || strings.Contains(help, "  edit ") || strings.Contains(help, "  new ") {
		t.Errorf("the help is\n%s", help)
	}
}
