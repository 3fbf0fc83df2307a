package spatial

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

func TestFindAgreesWithLookingAtEveryRectangle(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	random := func() grid.Rect { return grid.Area(rng.IntN(300)-50, rng.IntN(200)-50, rng.IntN(40), rng.IntN(40)) }
	var index Index
	for range 50 {
		index.Reset(grid.Pt(rng.IntN(200), rng.IntN(100)), 2+rng.IntN(4))
		rects := make([]grid.Rect, rng.IntN(100))
		for i := range rects {
			rects[i] = random()
			index.Add(rects[i])
		}
		for range 50 {
			var want []int32
			query := random()
			for i, r := range rects {
				if r.Overlaps(query) {
					want = append(want, int32(i))
				}
			}
			got := index.Find(query, nil)
			if !slices.Equal(got, want) {
				t.Fatalf("in %v found %v, want %v", query, got, want)
			}
		}
	}
}
