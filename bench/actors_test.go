package bench

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// penFiles is the cast of a pen. Each walks or flies against tiles, animates, runs scripts,
// and has boxes that meet the others'. The word AWAKE is replaced by "awake" or by nothing.
var penFiles = map[string]string{
	"sprites/bug.sprite": "halfcell sprite 1\nsize 3x1\nanim walk\nframe\n|/o\\|\nframe\n||o||\nanim flat\nframe\n|_o_|\n",
	"actors/bug.actor": `halfcell actor 1
AWAKE
state patrol
  anim walk
  move walk speed 7 ledges
  hits bump
  takes stomp
  on wall: TURN
  on ledge: TURN
  on hurt stomp -> stunned
state stunned
  anim flat
  move fall
  after 500ms -> patrol
`,
	"actors/flea.actor": `halfcell actor 1
AWAKE
sprite bug
VAR bumps
state hop
  move jump height 3 time 15t
  enter:
    RND speed 12
    LAUNCH speed 0
  hits stomp if $vy > 0
  takes bump
  on hurt bump: INC bumps
  on wall: TURN
  on land -> hop
`,
	"actors/lift.actor": "halfcell actor 1\nAWAKE\nbody 5x1\nplatform\nmove path dx 20\n",
}

// A pen is a walled room of 40x10 cells, with a hill and ten actors.
const penWidth, penHeight, penActors, pensAcross = 40, 10, 10, 50

// pens returns a world with some actors that never sleep, and some far from the hero that do.
func pens(b *testing.B, active, sleeping int) *sim.World {
	files := map[string]string{}
	for name, text := range penFiles {
		files[name] = strings.Replace(text, "AWAKE", "awake", 1)
		if strings.HasPrefix(name, "actors/") {
			idle := strings.Replace(text, "AWAKE", "", 1)
			files[strings.Replace(name, "/", "/idle_", 1)] = strings.Replace(idle, "state patrol", "sprite bug\nstate patrol", 1)
		}
	}
	var level strings.Builder
	level.WriteString("halfcell level 1\nsize 8000x1000\nstart 7990 20\nfill 7980 20 20x1 solid\n")
	for i := range (active + sleeping) / penActors {
		x, y, prefix := i%pensAcross*penWidth+i/5000*2000, i%5000/pensAcross*penHeight+penHeight-1, ""
		if i >= active/penActors {
			prefix = "idle_"
		}
		fmt.Fprintf(&level, "fill %d %d 41x1 solid\nfill %[1]d %[3]d 1x9 solid\nfill %[4]d %[3]d 1x9 solid\n", x, y, y-9, x+penWidth)
		fmt.Fprintf(&level, "fill %d %d 4x1 rise\nfill %d %[2]d 2x1 fall\nactor %[4]slift %[5]d %[6]d\n", x+18, y-1, x+22, prefix, x+8, y-2)
		for j := range penActors - 1 {
			fmt.Fprintf(&level, "actor %s%s %d %d\n", prefix, []string{"bug", "bug", "flea"}[j%3], x+4+4*j, y-1)
		}
	}
	files["levels/hall.level"] = level.String()
	w, err := sim.New(packtest.Load(b, files).Compiled, "", 1)
	if err != nil {
		b.Fatal(err)
	}
	for range 120 {
		w.Tick(input.Buttons{})
	}
	all, awake, _ := w.Census()
	if all != 1+active+sleeping || awake != 1+active || len(w.Faults()) > 0 {
		b.Fatalf("%d of %d actors are awake, with the faults %v", awake, all, w.Faults())
	}
	return w
}

// BenchmarkActors times a tick of three worlds by turns, and compares the best round of each.
// It fails if ten times the actors cost more than fifteen times as much, or if 90,000 sleepers
// add half to the cost of 1,000 active actors.
func BenchmarkActors(b *testing.B) {
	const ticks = 10
	worlds := [...]*sim.World{pens(b, 1000, 0), pens(b, 10_000, 0), pens(b, 1000, 90_000)}
	var best [len(worlds)]float64 // microseconds a tick
	for b.Loop() {
		for i, w := range worlds {
			start := time.Now()
			for range ticks {
				w.Tick(input.Buttons{})
			}
			took := time.Since(start).Seconds() * 1e6 / ticks
			if best[i] == 0 || took < best[i] {
				best[i] = took
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(best[0], "us/1000")
	b.ReportMetric(best[1], "us/10000")
	b.ReportMetric(best[2], "us/1000+sleepers")
	b.ReportMetric(best[1]/best[0], "times-for-tenfold")
	if best[1] > 15*best[0] || best[2] > 1.5*best[0] {
		b.Errorf("a tick takes %.0f us with 1,000 actors, %.0f with 10,000, and %.0f with 1,000 and sleepers", best[0], best[1], best[2])
	}
}
