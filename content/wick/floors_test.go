package wick_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim"
)

// reachable returns the cells that the hero can walk to, even with no diagonal step.
func reachable(w *sim.World) map[grid.Point]bool {
	reached := map[grid.Point]bool{w.Hero().Cell(): true}
	for queue := []grid.Point{w.Hero().Cell()}; len(queue) > 0; queue = queue[1:] {
		for _, d := range directions[:4] {
			next := queue[0].Add(d.by)
			isInside := next.In(w.Tiles().Bounds())
			if isInside && !reached[next] && w.Tiles().At(next.X, next.Y).Shape == level.Empty {
				reached[next] = true
				queue = append(queue, next)
			}
		}
	}
	return reached
}

func TestEveryFloorIsConnected(t *testing.T) {
	for floor := 1; floor <= hearthFloor; floor++ {
		t.Run(fmt.Sprint("floor", floor), func(t *testing.T) {
			t.Parallel()
			rules := string(wickPack(t).Files["game.rules"].Data)
			rules = strings.Replace(rules, "counter floor 1", fmt.Sprint("counter floor ", floor), 1)
			deeper := wickWith(t, "game.rules", rules)
			start := "well"
			if floor == hearthFloor {
				start = "hearth"
			}
			for seed := range uint64(max(*seeds, 25)) {
				w, err := sim.New(deeper.Compiled, start, seed)
				if err != nil || len(w.Faults()) > 0 {
					t.Fatal(seed, err, w.Faults())
				}
				problem := problemOf(w, floor)
				if problem != "" {
					t.Errorf("seed %d: %s", seed, problem)
				}
			}
		})
	}
}

// problemOf says what is wrong with a floor, or returns "".
func problemOf(w *sim.World, floor int) string {
	reached := reachable(w)
	counts := map[string]int{}
	size := w.Level().Size
	for i := range size.X * size.Y {
		at := grid.Pt(i%size.X, i/size.X)
		tile := w.Tiles().At(at.X, at.Y)
		name := w.Pack().Rules.Materials.Names[tile.Material]
		counts[name]++
		isTouched := slices.ContainsFunc(directions, func(d direction) bool { return reached[at.Add(d.by)] })
		if tile.Shape == level.Empty && !reached[at] || (name == "cold" || name == "stall") && !isTouched {
			return fmt.Sprintf("there is no way to the %s at %v", name, at)
		}
	}
	rock, _ := w.Pack().NameOf(columnOf(w, "storey", "rock")[floor])
	shops := int(columnOf(w, "storey", "shop")[floor])
	switch {
	case floor == hearthFloor && counts["cold"] != 4:
		return "the Gloam's hall does not have four braziers"
	case floor == hearthFloor:
		return ""
	case counts[rock] == 0:
		return "it is not of its own rock"
	case counts["stairs"] != 1 || counts["stall"] != shops || counts["cold"] < 2 || len(reached) < 300:
		return fmt.Sprint("it has the tiles ", counts)
	}
	return ""
}
