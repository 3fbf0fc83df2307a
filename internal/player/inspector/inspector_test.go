package inspector_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/inspector"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

type session struct {
	playtest.Seat
	game *player.Player
	home string
}

func start(t *testing.T) session {
	return startIn(t, "actor bug 100.5 20 name far\nlight 14 12 ffffff 8\nconsole desk 8 16 5x4 program on signal power\n")
}

// startIn starts in the hall, with lines added to it.
func startIn(t *testing.T, lines string) session {
	pack := packtest.Load(t, map[string]string{
		"game.rules":         "halfcell rules 1\ncounter power\n",
		"sprites/bug.txt":    "b",
		"actors/bug.actor":   "halfcell actor 1\nVAR luck\nstate roam\n move walk\n hits touch\n every 7t: RND luck 1000\n after 50t -> rest\nstate rest\n after 20t -> roam: TURN\n",
		"programs/on.duhasm": "ARR old\nREAD old \"log\" ok\nAPPEND old \"x\"\nWRITE \"log\" old\nSIGNAL \"power\" 1\n",
		"levels/hall.level":  packtest.HallLevel + lines,
	})
	home := t.TempDir()
	game, err := player.New(pack, player.Options{SkipTitle: true, Home: home, Tools: []player.Tool{inspector.Tool()}})
	if err != nil {
		t.Fatal(err)
	}
	return session{playtest.Sit(t, game), game, home}
}

func TestRewindReachesEveryRecentStateExactly(t *testing.T) {
	s := start(t)
	rng := rand.New(rand.NewPCG(1, 2))
	hashes := map[int]uint64{}
	for range 150 {
		action := []input.Action{input.Left, input.Right, input.Jump}[rng.IntN(3)]
		for range 10 {
			s.Holds(1, action)
			hashes[s.game.World().Ticks()] = s.game.World().Hash()
		}
	}
	s.Presses(input.KeyF3)
	for _, move := range []struct {
		key          input.Key
		times, ticks int
	}{{input.KeyPageUp, 12, -60}, {',', 70, -1}, {'.', 5, 1}, {input.KeyPageDown, 3, 60}} {
		for range move.times {
			want := s.game.World().Ticks() + move.ticks
			s.Presses(move.key)
			w := s.game.World()
			if w.Ticks() != want || w.Hash() != hashes[want] {
				t.Fatalf("%v led to tick %d, want %d in the state that it had", move.key, w.Ticks(), want)
			}
		}
	}
	past := s.game.World().Ticks()
	s.Presses(input.KeyF3)
	s.Holds(5)
	_, last := s.game.History()
	if last != past+5 {
		t.Errorf("five ticks after leaving at tick %d, the history ends at %d", past, last)
	}
}

func TestRewindCrossesAConsoleWithoutWritingTwice(t *testing.T) {
	s := start(t)
	s.Holds(30)
	s.Holds(1, input.Use)
	s.Holds(10)
	s.Presses(input.KeyEsc)
	s.Holds(30)
	power := func() int64 { value, _ := s.game.World().Counter("power"); return value }
	s.Presses(input.KeyF3, input.KeyPageUp)
	before := power()
	s.Presses(input.KeyPageDown)
	logs, _ := filepath.Glob(filepath.Join(s.home, "disks", "hall", "data", "*", "log"))
	if len(logs) != 1 {
		t.Fatalf("the program left %v", logs)
	}
	log, _ := os.ReadFile(logs[0])
	if before != 0 || power() != 1 || string(log) != "120\n" {
		t.Errorf("power went from %d to %d, and the log is %q; want 0, 1 and the code of one x", before, power(), log)
	}
}

func TestPauseStepAndSlowMotion(t *testing.T) {
	s := start(t)
	s.Presses(input.KeyF3)
	s.Holds(1, input.Jump)
	s.Holds(20)
	s.Sees("PAUSED  tick 0", "[@]", "####", "*", "() takes touch")
	s.Presses('.')
	s.Sees("tick 1 ", "1 run -> jump", "on press jump")
	s.Presses('[', '[')
	before := s.game.World().Ticks()
	s.Holds(40)
	got := s.game.World().Ticks() - before
	if got != 10 {
		t.Errorf("40 frames at a quarter of the speed ran %d ticks", got)
	}
}

func TestChosenActorStaysInView(t *testing.T) {
	s := start(t)
	s.Presses(input.KeyF3, input.KeyTab, input.KeyEnter)
	s.Holds(60)
	s.Sees("bug far", "[b]", "luck=", "roam -> rest", "after 50t")
	s.Presses(input.KeyEsc, input.KeyEnter)
	s.Holds(1)
	screen := s.Screen().String()
	if strings.Contains(screen, "tick") || !strings.Contains(screen, "@") {
		t.Errorf("Esc and Enter did not go back to the game:\n%s", screen)
	}
}

func TestAnySizeDraws(t *testing.T) {
	s := start(t)
	s.Presses(input.KeyF3, input.KeyEsc)
	for _, size := range []grid.Point{{}, {X: 1, Y: 1}, {X: 71, Y: 19}, {X: 300, Y: 100}, {X: 80, Y: 24}} {
		s.Resize(size)
		s.Holds(1)
		s.Screen()
	}
	s.Sees("Back to the game")
}

func TestReachShowsOnlyForLightsThatTouchTheChosenActor(t *testing.T) {
	// The hero's body is the cell at (10, 19).
	for light, touches := range map[string]bool{
		"20 18 ffffff 12": true, "20 18 ffffff 9": false, "10.5 12 ffffff 12": false,
		"20 18 ffffff 12 cone 180 60": true, "20 18 ffffff 12 cone 0 60": false,
	} {
		s := startIn(t, "light "+light)
		s.Presses(input.KeyF3, '4')
		lit := s.Screen().String()
		s.Presses('3')
		more := func(glyph string) bool { return strings.Count(lit, glyph) > strings.Count(s.Screen().String(), glyph) }
		if !more("*") || more(".") != touches {
			t.Errorf("light %s should have a star, and dots only if it touches (%v):\n%s", light, touches, lit)
		}
	}
}
