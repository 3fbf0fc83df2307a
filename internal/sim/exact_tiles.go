package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// savedGround is the stored form of the tiles that a generator has made. They are not generated
// again, since the generator may have been edited, and reads counters that have changed since.
type savedGround struct {
	Size  [2]int      `json:"size"`
	Tiles []savedCell `json:"tiles"`
	// Runs goes through the cells row by row. Each run is an index in Tiles, and a number of cells.
	Runs [][2]int `json:"runs"`
}

// saveGround returns nil for a level that is not generated.
func saveGround(w *World) *savedGround {
	made := &w.surroundings.generated
	if made.digest == 0 {
		return nil
	}
	size := made.tiles.Bounds().Size()
	saved := &savedGround{Size: [2]int{size.X, size.Y}}
	numbers := map[level.Tile]int{}
	var last level.Tile
	for y := range size.Y {
		for _, tile := range made.tiles.Row(y) {
			if tile == last && len(saved.Runs) > 0 {
				saved.Runs[len(saved.Runs)-1][1]++
				continue
			}
			if _, isKnown := numbers[tile]; !isKnown {
				numbers[tile] = len(saved.Tiles)
				saved.Tiles = append(saved.Tiles, saveCell(w.pack, tile))
			}
			saved.Runs = append(saved.Runs, [2]int{numbers[tile], 1})
			last = tile
		}
	}
	return saved
}

// suits reports whether a level is, as far as generating goes, what it was when it was saved.
func (saved *savedGround) suits(l *compiled.Level) bool {
	if saved == nil {
		return l.Generator.Action == 0
	}
	return l.Source.Size == grid.Pt(saved.Size[0], saved.Size[1])
}

// restoreGround gives the world saved tiles that suit its level, if there are any.
func restoreGround(w *World, saved *savedGround) {
	if saved == nil {
		return
	}
	kinds := make([]level.Tile, len(saved.Tiles))
	for i, cell := range saved.Tiles {
		kinds[i], _ = readTile(w.pack, cell)
	}
	size := w.level.Source.Size
	tiles := level.NewTiles(size)
	next := 0
	for _, run := range saved.Runs {
		number, count := run[0], run[1]
		if number < 0 || number >= len(kinds) {
			continue
		}
		for range min(count, size.X*size.Y-next) {
			tiles.Row(next / size.X)[next%size.X] = kinds[number]
			next++
		}
	}
	// The changes are to these very tiles, even if a material has lost its name and so changed the digest.
	w.memory.changesTo(w.level.Name).Ground = digestOf(&tiles, &w.pack.Rules)
	adoptGround(w, tiles)
}
