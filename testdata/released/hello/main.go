// Hello is the smallest Halfcell game: a greeting that the arrow keys move.
package main

import (
	"context"
	"log"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

type hello struct{ x int }

func (g *hello) Tick(_ *halfcell.Host, in input.State) error { g.x += in.Horizontal(); return nil }
func (g *hello) Draw(s *halfcell.Scene) {
	s.UI.Print(30+g.x/3, 12, "Hello! Ctrl+C quits.", grid.White, grid.None)
}

func main() {
	if err := halfcell.Run(context.Background(), &hello{}, halfcell.Options{}); err != nil {
		log.Fatal(err)
	}
}
