package nightshift_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

var remake = flag.Bool("remake", false, "search for the routes again, and write their replays")

// playBack plays a stored replay from the title screen, and shows watch every tick of the world.
func playBack(t *testing.T, name string, term terminal, watch func(*sim.World)) *pilot {
	t.Helper()
	file := "testdata/" + name + ".replay"
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	replay, err := input.ParseReplay(file, data, input.DefaultBindings().Names())
	if err != nil {
		t.Fatal(err)
	}
	p := newPilot(t, term)
	for tick := range replay.Ticks() {
		in, before := replay.State(tick), p.game.World().Ticks()
		p.step(in.Held, in.Events...)
		if p.game.World().Ticks() > before {
			watch(p.game.World())
		}
	}
	return p
}

// TestReplaysReachTheEnding plays the stored routes. After changing a level, make them again:
//
//	go test ./content/nightshift -remake -parallel 1 -timeout 30m
func TestReplaysReachTheEnding(t *testing.T) {
	modern := func() terminal { return &modernTerminal{} }
	for _, c := range []struct {
		name     string
		terminal func() terminal
		greedy   bool
	}{
		{"direct", modern, false},
		{"everything", modern, true},
		{"no-releases", func() terminal { return newPlainTerminal() }, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if *remake {
				p := newPilot(t, c.terminal())
				p.greedy = c.greedy
				wholeGame(p)
				p.write("testdata/" + c.name + ".replay")
			}
			placed := map[string]map[string]int{} // by level, and kind
			p := playBack(t, c.name, c.terminal(), func(w *sim.World) {
				if w.StateName(w.Hero()) == "hurt" {
					t.Fatalf("the hero is hurt in %s at %v", w.LevelName(), w.Hero().Pos)
				}
				if placed[w.LevelName()] == nil {
					placed[w.LevelName()] = map[string]int{}
					for _, a := range w.Level().Actors {
						placed[w.LevelName()][a.Kind.Text]++
					}
				}
			})
			w, screen := p.game.World(), p.run.Screen().String()
			if !strings.Contains(screen, "Thank you for playing") || len(w.Faults()) > 0 {
				t.Fatalf("it ends at %+v, with the faults %v:\n%s", p.game.Status(), w.Faults(), screen)
			}
			t.Logf("%d:%d%d on the clock", counter(w, "minutes"), counter(w, "tens"), counter(w, "seconds"))
			if !c.greedy {
				return
			}
			want := []string{"Secrets 100%"}
			for _, kind := range []string{"Lamp", "Spark", "Chest"} {
				total := 0
				for _, kinds := range placed {
					total += kinds[strings.ToLower(kind)]
				}
				want = append(want, fmt.Sprintf("%ss %d of %[2]d ", kind, total))
			}
			for _, line := range want {
				if !strings.Contains(screen, line) {
					t.Errorf("the ending does not say %q:\n%s", line, screen)
				}
			}
		})
	}
}
