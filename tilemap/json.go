package tilemap

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim/vision"
)

// savedMap is the stored form of a map. Its tiles go by name, so that it outlasts changes to the kinds.
type savedMap struct {
	Size  [2]int      `json:"size"`
	Names []string    `json:"names"` // the first is ""
	Tiles runs        `json:"tiles"` // of indexes in Names
	Sight *savedSight `json:"sight,omitempty"`
}

type savedSight struct {
	Eye    [2]int `json:"eye"`
	Radius int    `json:"radius"`
	Memory runs   `json:"memory"` // of indexes in Names, or neverSeen
}

const neverSeen = -1

// runs has a value for each cell of a map, row by row. Each run is a value, and a number of cells.
type runs [][2]int

// add appends some cells that have a value.
func (r runs) add(value, count int) runs {
	if len(r) > 0 && r[len(r)-1][0] == value {
		r[len(r)-1][1] += count
		return r
	}
	return append(r, [2]int{value, count})
}

// lay calls set for each cell of a map of some size. It fails unless there is exactly one value for
// each, from least to most.
func (r runs) lay(size grid.Point, least, most int, set func(cell grid.Point, value int)) error {
	next := 0
	for _, run := range r {
		value, count := run[0], run[1]
		if value < least || value > most {
			return fmt.Errorf("no kind of tile has the number %d", value)
		}
		if count < 1 || count > size.X*size.Y-next {
			return fmt.Errorf("a run of %d cells does not fit", count)
		}
		for range count {
			set(grid.Pt(next%size.X, next/size.X), value)
			next++
		}
	}
	if next < size.X*size.Y {
		return fmt.Errorf("it has %d of its %d cells", next, size.X*size.Y)
	}
	return nil
}

// MarshalJSON returns the map's tiles, and what its eye sees and remembers.
func (m *Map) MarshalJSON() ([]byte, error) {
	size := m.Bounds().Size()
	saved := savedMap{Size: [2]int{size.X, size.Y}, Names: m.names}
	for y := range size.Y {
		for _, tile := range m.tiles.Row(y) {
			saved.Tiles = saved.Tiles.add(int(tile.Material), 1)
		}
	}
	if m.sight.isOn {
		saved.Sight = m.sight.saved()
	}
	return json.Marshal(saved)
}

func (s *sight) saved() *savedSight {
	saved := &savedSight{Eye: [2]int{s.eye.X, s.eye.Y}, Radius: s.radius}
	for mark, count := range s.chart.Runs() {
		number := neverSeen
		if mark != 0 {
			number = int(mark.Tile().Material)
		}
		saved.Memory = saved.Memory.add(number, count)
	}
	return saved
}

// UnmarshalJSON makes the map what MarshalJSON gave, whatever its size was, and keeps its Kinds. So
// unmarshal into a map that has them. After an error the map is as it was.
func (m *Map) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var saved savedMap
	err := json.Unmarshal(data, &saved)
	if err == nil {
		err = m.restore(saved)
	}
	if err != nil {
		return fmt.Errorf("a saved map is damaged: %w", err)
	}
	return nil
}

func (m *Map) restore(saved savedMap) error {
	size := grid.Pt(saved.Size[0], saved.Size[1])
	if !isSize(size) {
		return fmt.Errorf("its size is %dx%d", size.X, size.Y)
	}
	if len(saved.Names) > maxNames || len(saved.Names) > 0 && saved.Names[0] != "" {
		return errors.New("its list of names is too long, or does not start with the empty one")
	}
	restored := New(size, m.Kinds)
	numbers := make([]uint8, len(saved.Names))
	for i, name := range saved.Names {
		numbers[i] = restored.number(name)
	}
	err := saved.Tiles.lay(size, 0, len(numbers)-1, func(cell grid.Point, index int) {
		restored.tiles.Row(cell.Y)[cell.X] = restored.set.Tile(numbers[index])
	})
	if err != nil {
		return err
	}
	if saved.Sight == nil {
		*m = *restored
		return nil
	}

	chart := vision.NewChart(size)
	err = saved.Sight.Memory.lay(size, neverSeen, len(numbers)-1, func(cell grid.Point, index int) {
		if index != neverSeen {
			chart.Set(cell, markOf(numbers[index]))
		}
	})
	if err != nil {
		return err
	}
	*m = *restored
	m.cast(grid.Pt(saved.Sight.Eye[0], saved.Sight.Eye[1]), saved.Sight.Radius)
	m.sight.chart = chart
	return nil
}
