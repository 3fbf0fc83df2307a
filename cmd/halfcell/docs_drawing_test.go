//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

func TestTheManualsPanelCoinAndShopWork(t *testing.T) {
	t.Parallel()
	const shop, journal = input.Extra, input.Extra + 1
	dir := filepath.Join(t.TempDir(), "game")
	outcome(t, 0, "new", dir)
	saveFilesOf(t, "drawing.md", dir)
	outcome(t, 0, "check", dir)
	p := playtest.Start(t, playtest.Load(t, os.DirFS(dir), sim.Extensions{}))
	screen := playtest.Seat{T: t, Headless: p.Engine}
	p.Hold(1)
	screen.Sees("Health 3", "Press B to go", "12 coins", "$")

	p.Until(p.Has("coins", 17), input.Right)
	screen.Sees("You find a coin worth 5.")

	p.Tap(shop)
	screen.Sees("You have 17 to spend.", "a) Tonic", "-- Lantern", "30 coins", "You have 0 of these.")
	screen.Presses('a', 'a')
	screen.Sees("You have 9 to spend.", "You have 2 of these.")
	screen.Presses(input.KeyEnd, input.KeyEnter)
	p.Tap(journal)
	screen.Sees("Journal", "|    You buy: Tonic. x2")
}
