package serve_test

import (
	"fmt"
	"os"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/serve"
)

func ExampleMain() {
	serve.Main(os.DirFS("mygame"), serve.Options{})
}

// counter counts the keys that one player has pressed.
type counter struct{ keys int }

func newCounter(*halfcell.Host, *assets.Assets) (halfcell.Game, error) { return &counter{}, nil }

func (c *counter) Tick(_ *halfcell.Host, in input.State) error {
	c.keys += len(in.Events)
	return nil
}

func (c *counter) Draw(s *halfcell.Scene) {
	s.UI.Print(0, 0, fmt.Sprint(c.keys, " keys"), grid.White, grid.None)
}

// This game has no assets. Those of another are usually a variable under a go:embed line.
func ExampleMainGame() {
	serve.MainGame(nil, newCounter, serve.Options{})
}
