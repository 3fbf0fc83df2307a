package player_test

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/player"
)

func TestALampOnADriftingLayerIsLitEachTimeThatItComesRound(t *testing.T) {
	for _, motion := range []string{"drift 0 -60 repeat 0 60", "drift 0 60 repeat 0 60", "drift 120 0 repeat 120 0"} {
		files := field("", "80x24", "0.5 1")
		files["sprites/glow.sprite"] = "halfcell sprite 1\nsize 1x1\nlight 0.5 0.5 ff0000 9\nframe\n|*|\n"
		files["levels/hall.level"] += "ambient 101010\nlayer lamps " + motion + "\nstamp glow 40 12\n"
		p := newPlayer(t, files, player.Options{SkipTitle: true, NoLessons: true})
		p.Holds(1)
		first := slices.Clone(p.Screen().Row(12))
		isLit := func(cell grid.Cell) bool { return cell.FG != first[0].FG }
		if !slices.ContainsFunc(first, isLit) {
			t.Fatalf("%s: the lamp lights nothing", motion)
		}
		for round := range 3 {
			p.Holds(60)
			if !slices.Equal(p.Screen().Row(12), first) {
				t.Errorf("%s: the light differs in round %d", motion, round+1)
			}
		}
	}
}
