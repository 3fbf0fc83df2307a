// Hello is the smallest Halfcell game: a greeting that the arrow keys move.
package main

import (
	"context"
	"log"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

type hello struct {
	x int // how far the greeting has moved, in thirds of a column
}

// Tick runs 60 times a second, and is the only place where the game changes.
func (g *hello) Tick(_ *halfcell.Host, in input.State) error {
	g.x += in.Horizontal()
	return nil
}

// Draw shows the game as it is.
func (g *hello) Draw(scene *halfcell.Scene) {
	scene.UI.Print(30+g.x/3, 12, "Hello! Ctrl+C quits.", grid.White, grid.None)
}

func main() {
	err := halfcell.Run(context.Background(), &hello{}, halfcell.Options{})
	if err != nil {
		log.Fatal(err)
	}
}
