package spatial_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/spatial"
)

func TestTreeAgreesWithALoop(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	anyBox := func() spatial.Box {
		corner := grid.At(rng.IntN(40)-20, rng.IntN(12)-6) // so few places that many tie
		return spatial.Box{Min: corner, Max: corner.Add(grid.At(rng.IntN(5), rng.IntN(3)))}
	}
	var tree spatial.Tree
	for _, count := range []int{300, 0, 1, 2, 3, 64, 65} {
		boxes := make([]spatial.Box, count)
		for i := range boxes {
			boxes[i] = anyBox()
		}
		tree.Build(count, func(number int32) spatial.Box { return boxes[number] })
		top := func(bounds spatial.Box) grid.Fixed { return bounds.Min.Y }
		cost := func(number int32) grid.Fixed {
			if number%5 == 4 {
				return spatial.Never
			}
			return boxes[number].Min.Y
		}
		for range 500 {
			if count > 0 {
				moved := rng.IntN(count)
				boxes[moved] = anyBox()
				tree.Move(int32(moved), boxes[moved])
			}
			area := anyBox()
			limit := grid.Int(rng.IntN(12) - 4)
			var touching []int32
			cheapest := int32(spatial.None)
			toBeat := limit
			for number := range int32(count) {
				if !boxes[number].Touches(area) {
					continue
				}
				touching = append(touching, number)
				if cost(number) < toBeat {
					cheapest = number
					toBeat = cost(number)
				}
			}
			found := tree.Find(area, nil)
			chosen := tree.Cheapest(area, limit, top, cost)
			if !slices.Equal(found, touching) || chosen != cheapest {
				t.Fatalf("of %d in %v: found %v and chose %d, want %v and %d", count, area, found, chosen, touching, cheapest)
			}
		}
	}
}
