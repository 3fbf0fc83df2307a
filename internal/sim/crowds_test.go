package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/sim"
)

// scatter returns the lines that place some actors of each kind at random, across a wide room.
func scatter(rng *rand.Rand, each, width int, kinds ...string) string {
	var lines strings.Builder
	for range each {
		for _, kind := range kinds {
			fmt.Fprintf(&lines, "actor %s %d %d\n", kind, 2+rng.IntN(width), 10+rng.IntN(10))
		}
	}
	return lines.String()
}

// An instruction of a Go program can move any actor, so the searches that follow one look through
// all the actors. That makes a pack which runs one before each search the slow twin of one that
// does not.
func TestSearchesOfACrowdAgreeWithALoop(t *testing.T) {
	idle := duhasm.Instruction[*sim.World]{Name: "IDLE", Run: func(*sim.World, *duhasm.Call) error { return nil }}
	const seeker = `body 1x1
VAR heard
move walk speed 30
on wall: TURN
on signal hey:
  MUL heard 3
  ADD heard $other
when 1:
  BEFORE
  NEAREST $target seeker 9
  BEFORE
  SHOUT hey 3
  RND x 190
  RND luck 60
  BEFORE
  TILE x 19 2 1 solid
  TILE x 19 2 1 empty
  IF luck == 0
    WARP x 12
  END
  IF luck == 1
    SPAWN seeker 2 -1
  END
  IF luck == 2
    DESTROY $target
  END
  BEFORE
  NEAREST $target seeker
`
	lines := scatter(rand.New(rand.NewPCG(1, 9)), 80, 195, "seeker", "stone")
	var twins []*trial
	for _, before := range []string{"SET _n 0", "IDLE"} {
		game, err := compileFiles(files{
			"seeker.actor": strings.ReplaceAll(seeker, "BEFORE", before), "stone.actor": "body 2x1\nplatform\nmove fall",
			"room.level": room + lines,
		}, sim.Extensions{Instructions: []duhasm.Instruction[*sim.World]{idle}})
		if err != nil {
			t.Fatal(err)
		}
		twins = append(twins, startGame(t, game))
	}
	for tick := range 60 {
		twins[0].hold(1)
		twins[1].hold(1)
		if tick%10 == 9 && twins[0].Hash() != twins[1].Hash() {
			t.Fatalf("the two have parted by tick %d", tick)
		}
	}
}

func TestContactsOfACrowdComeInTheOrderOfALoop(t *testing.T) {
	for _, width := range []int{8, 90} { // packed tight, and spread out
		checkContacts(t, width)
	}
}

func checkContacts(t *testing.T, width int) {
	t.Helper()
	var got []string
	note := duhasm.Instruction[*sim.World]{
		Name: "MET", Operands: []duhasm.Operand{duhasm.Num("who"), duhasm.Num("group")},
		Run: func(w *sim.World, call *duhasm.Call) error {
			got = append(got, fmt.Sprint(w.Self().ID(), call.Num(0), call.Num(1)))
			return nil
		},
	}
	game, err := compileFiles(files{
		"it.actor":   "body 3x2\nhits b\nhits a\ntakes a\ntakes b\ntakes c\non hit b: MET $other 0\non hit a: MET $other 1",
		"room.level": room + scatter(rand.New(rand.NewPCG(2, 9)), 80, width, "it"),
	}, sim.Extensions{Instructions: []duhasm.Instruction[*sim.World]{note}})
	if err != nil {
		t.Fatal(err)
	}
	s := startGame(t, game)
	s.hold(1)

	var want []string
	crowd := s.all("it")
	for _, hitter := range crowd {
		for group := range 2 {
			for _, taker := range crowd {
				if hitter != taker && overlap(hitter.Box(), taker.Box()) {
					want = append(want, fmt.Sprint(hitter.ID(), taker.ID(), group))
				}
			}
		}
	}
	if len(want) < 100 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func overlap(a, b sim.Box) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}
