package main

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/world"
)

// quake knocks holes in the level by chance, and tells every actor.
func quake(w *world.World, call *duhasm.Call) error {
	size := w.Bounds().Size()
	for range min(call.Num(0), 100) {
		x, y := w.Random().Between(0, size.X-1), w.Random().Between(0, size.Y-1)
		err := w.SetTiles(grid.Area(x, y, 2, 1), "empty")
		if err != nil {
			return err
		}
	}
	w.Shout(w.Self(), "quake")
	return nil
}
