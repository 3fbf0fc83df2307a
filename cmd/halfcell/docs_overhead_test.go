//go:build unix

package main

import (
	"os"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

func TestTheManualsWolfComesRoundTheHedgeAndIsShot(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	saveFilesOf(t, "overhead.md", dir)
	outcome(t, 0, "check", dir)
	p := playtest.Start(t, playtest.Load(t, os.DirFS(dir), sim.Extensions{}))
	var wolf *sim.Actor
	for a := range p.Actors() {
		if a != p.Hero() {
			wolf = a
		}
	}

	p.Until(func() bool { return wolf.Cell().X < 34 })
	id := wolf.ID()
	err := p.Engine.Send(input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: wolf.Cell()})
	if err != nil {
		t.Fatal(err)
	}
	p.Until(func() bool { return p.Actor(id) == nil })
}
