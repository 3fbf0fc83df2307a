package launch_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/launch"
)

type clock struct {
	seed  uint64
	ticks int
}

func newClock(_ *halfcell.Host, a *assets.Assets) (halfcell.Game, error) {
	return &clock{seed: a.Seed()}, nil
}

func (g *clock) Tick(*halfcell.Host, input.State) error {
	g.ticks++
	return nil
}

func (g *clock) Draw(s *halfcell.Scene) {
	s.UI.Print(0, 0, fmt.Sprintf("seed %d, tick %d", g.seed, g.ticks), grid.White, grid.None)
}

// This game has no assets. Those of another are usually a variable under a go:embed line.
func ExampleMainGame() {
	launch.MainGame(nil, newClock, launch.Options{})
}

func ExampleRunGame() {
	dir, _ := os.MkdirTemp("", "clock")
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "clock.txt")

	args := []string{"clock", "render", "--seed", "7", "--ticks", "90", "--size", "20x1", "-o", file}
	launch.RunGame(context.Background(), nil, newClock, launch.Options{}, args, os.Stdout, os.Stdout)
	picture, _ := os.ReadFile(file)
	fmt.Printf("%s", picture)
	// Output: seed 7, tick 90
}
