package bench

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/bench/stopwatch"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// A crowd is packed into 120 columns, however large it is. Its floor is row 24.
const crowdWidth, crowdTicks = 120, 31

// crowdKind is a behaviour, and the row on which its actors start. They take turns in a crowd.
type crowdKind struct {
	behaviour string
	row       int
}

const (
	crowdWalker = "halfcell actor 1\nbody 2x1\nmove walk\non wall: TURN\n"
	crowdLift   = "halfcell actor 1\nbody 5x1\nplatform\nghost\nmove path dx 10 dy -4\n"
)

func crowds(b *testing.B) map[string][]crowdKind {
	beetle, err := os.ReadFile("../internal/pack/starter/kinds/platformer/actors/beetle.actor")
	testkit.Check(b, err)
	return map[string][]crowdKind{
		"beetles": {{strings.Replace(string(beetle), "fenced", "fenced\nsprite beetle", 1), 24}},
		"near-misses": {
			{crowdWalker + "hits harm\n", 24},
			{"halfcell actor 1\nbody 2x1\nmove fly speed 8\ntakes harm\n", 22},
		},
		"crates":  {{"halfcell actor 1\nbody 6x2\nplatform\nmove fall\n", 20}},
		"riders":  {{crowdLift, 20}, {crowdWalker, 18}},
		"nearest": {{crowdWalker + "when 1: NEAREST $target kind0\n", 24}},
		"shouts":  {{crowdWalker + "when 1: SHOUT hello 20\n", 24}},
		"diggers": {{crowdWalker + "when 1: TILE $x 2 1 1 empty\n", 24}},
	}
}

// newCrowd returns a world with so many actors round a hero who can be harmed and can stomp.
func newCrowd(b *testing.B, kinds []crowdKind, count int) *sim.World {
	sprite, err := os.ReadFile("../internal/pack/starter/kinds/platformer/sprites/beetle.sprite")
	testkit.Check(b, err)
	files := map[string]string{
		"sprites/beetle.sprite": string(sprite),
		"actors/hero.actor":     "halfcell actor 1\nbody 3x2\ntakes harm\nhits stomp\non signal hello: TURN\n",
	}
	for i, kind := range kinds {
		files[fmt.Sprintf("actors/kind%d.actor", i)] = strings.ReplaceAll(kind.behaviour, ": SOUND stomp", "")
	}
	var level strings.Builder
	fmt.Fprintf(&level, "halfcell level 1\nsize %dx25\nstart 60 5\nfill 0 24 %[1]dx1 solid\n", crowdWidth)
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range count {
		kind := i % len(kinds)
		fmt.Fprintf(&level, "actor kind%d %.2f %d\n", kind, 3+rng.Float64()*(crowdWidth-6), kinds[kind].row)
	}
	files["levels/hall.level"] = level.String()
	w, err := sim.New(packtest.Load(b, files).Compiled, "", 1)
	testkit.Check(b, err)
	return w
}

// BenchmarkCrowd times the first ticks of 400 and of 4,000 actors in the same room, for each way
// in which actors look for each other. It fails if the larger crowd takes over twelve times as long,
// or twenty where most of the work is a search of a tree, which deepens with the crowd.
func BenchmarkCrowd(b *testing.B) {
	for name, kinds := range crowds(b) {
		b.Run(name, func(b *testing.B) {
			starts := [...]*sim.World{newCrowd(b, kinds, 400), newCrowd(b, kinds, 4000)}
			var ticks [len(starts)][crowdTicks]stopwatch.Best
			for b.Loop() {
				for i, start := range starts {
					w := start.Clone()
					for tick := range crowdTicks {
						ticks[i][tick].Time(func() { w.Tick(input.Buttons{}) })
					}
					all, awake, _ := w.Census()
					if awake != all || len(w.Faults()) > 0 {
						b.Fatalf("%d of %d actors are awake, with the faults %v", awake, all, w.Faults())
					}
				}
			}
			small := stopwatch.Mean(ticks[0][:])
			large := stopwatch.Mean(ticks[1][:])
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(small, "us/400")
			b.ReportMetric(large, "us/4000")
			b.ReportMetric(large/small, "times-for-tenfold")
			limit := 12.0
			if name == "riders" || name == "nearest" {
				limit = 20
			}
			if large > limit*small {
				b.Errorf("a tick takes %.0f us with 400 actors, and %.0f with 4,000: %.1f times", small, large, large/small)
			}
		})
	}
}
