package sim

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/vision"
)

// savedChart is the stored form of what the hero remembers of a level.
type savedChart struct {
	Size  [2]int      `json:"size"`
	Tiles [][2]string `json:"tiles"` // each is a shape and a material
	// Runs goes through the cells row by row. Each run is 0 for cells that were never seen, or 1 more
	// than an index in Tiles, and then a number of cells.
	Runs [][2]int `json:"runs"`
}

// saveCharts returns the stored form of each chart, by the name of its level.
func (s *sight) saveCharts(pack *compiled.Pack) map[string]savedChart {
	saved := map[string]savedChart{}
	for name, chart := range s.charts {
		saved[name] = saveChart(pack, chart)
	}
	return saved
}

func saveChart(pack *compiled.Pack, chart *vision.Chart) savedChart {
	saved := savedChart{Size: [2]int{chart.Size().X, chart.Size().Y}}
	numbers := map[vision.Mark]int{0: 0}
	for mark, count := range chart.Runs() {
		if _, isKnown := numbers[mark]; !isKnown {
			tile := mark.Tile()
			names := [2]string{level.ShapeNames()[tile.Shape], pack.Rules.Materials.Names[tile.Material]}
			saved.Tiles = append(saved.Tiles, names)
			numbers[mark] = len(saved.Tiles)
		}
		saved.Runs = append(saved.Runs, [2]int{numbers[mark], count})
	}
	return saved
}

// readCharts replaces the charts by stored ones. It leaves out those of levels that are gone, have
// no sight any more, or have another size.
func (s *sight) readCharts(pack *compiled.Pack, saved map[string]savedChart) {
	s.charts = nil
	for name, chart := range saved {
		index, found := pack.LevelTable.Find(name)
		if !found {
			continue
		}
		in := pack.LevelTable.Items[index]
		if in.Source.Sight.Radius > 0 && in.Source.Size == grid.Pt(chart.Size[0], chart.Size[1]) {
			s.setChart(in.Name, new(readChart(pack, chart, in.Source.Size)))
		}
	}
}

func readChart(pack *compiled.Pack, saved savedChart, size grid.Point) vision.Chart {
	marks := []vision.Mark{0}
	for _, names := range saved.Tiles {
		shape := max(slices.Index(level.ShapeNames(), names[0]), 0)
		material, _ := pack.Rules.Materials.Find(names[1]) // plain if the pack no longer has it
		marks = append(marks, vision.MarkOf(level.Tile{Shape: level.Shape(shape), Material: uint8(material)}))
	}
	chart := vision.NewChart(size)
	next := 0
	for _, run := range saved.Runs {
		number, count := run[0], run[1]
		if number < 0 || number >= len(marks) {
			number = 0
		}
		for range min(count, size.X*size.Y-next) {
			chart.Set(grid.Pt(next%size.X, next/size.X), marks[number])
			next++
		}
	}
	return chart
}
