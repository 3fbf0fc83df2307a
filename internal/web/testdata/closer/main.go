// Command closer is a game that counts how often it has been played, and saves only when it is closed.
package main

import (
	"fmt"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/launch"
)

type closer struct {
	host   *halfcell.Host
	visits []byte // one for each
}

func (*closer) Tick(*halfcell.Host, input.State) error { return nil }

func (c *closer) Draw(s *halfcell.Scene) {
	s.UI.Print(0, 3, fmt.Sprint("visit ", len(c.visits)), grid.White, grid.Black)
}

func (c *closer) Close() error {
	c.host.Save(1, c.visits)
	return nil
}

func newGame(h *halfcell.Host, _ *assets.Assets) (halfcell.Game, error) {
	visits, _ := h.Saved()
	return &closer{host: h, visits: append(visits, 1)}, nil
}

func main() { launch.MainGame(nil, newGame, launch.Options{}) }
