package player_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/layers"
)

// newWitness returns a probe that notes all that it is given.
func newWitness() *probe {
	g := &probe{}
	g.onStart = func(h *halfcell.Host) error {
		data, version := h.Saved()
		g.seen = append(g.seen, fmt.Sprint(data, version, h.Size(), g.assets.Seed()))
		return nil
	}
	g.onTick = func(h *halfcell.Host, in input.State) error {
		g.seen = append(g.seen, fmt.Sprintf("%+v %v %s", in, h.Size(), g.assets.Text("hello", "you")))
		g.camera = layers.CameraAt(grid.At(len(g.seen)/7, 0))
		return nil
	}
	return g
}

// randomEvent returns an event of any kind, but no key that opens a screen of the shell's.
func randomEvent(random *rand.Rand) input.Event {
	e := input.Event{Kind: input.Kind(random.IntN(int(input.Wheel) + 1)), Mod: input.Mod(random.IntN(8))}
	switch e.Kind {
	case input.KeyPress:
		keys := []input.Key{'a', 'D', 'i', '#', 'ж', ' ', input.KeyUp}
		return input.Press(keys[random.IntN(len(keys))], e.Mod&input.Shift)
	case input.Paste:
		return input.Event{Kind: input.Paste, Text: "two\n\"lines\" # 字"}
	case input.Wheel:
		e.Scroll = random.IntN(5) - 2
	default:
		e.Button = input.Button(random.IntN(4))
	}
	e.At = grid.Pt(random.IntN(100)-5, random.IntN(30)-2)
	return e
}

func playAtRandom(t *testing.T, v visit, random *rand.Rand) {
	var in input.State
	for range 100 {
		in.Events = nil
		for range random.IntN(2) * random.IntN(3) {
			in.Events = append(in.Events, randomEvent(random))
		}
		switch random.IntN(10) {
		case 0:
			in.Buttons = in.Next(input.Actions(random.Uint32()))
		case 1:
			v.Resize(grid.Pt(80+random.IntN(20), 24+random.IntN(9)))
		case 2:
			v.Screen()
			fallthrough
		default:
			in.Buttons = in.Next(in.Held)
		}
		testkit.Check(t, v.Step(in))
	}
	v.Holds(100) // for the events that wait
}

func TestAReplayGivesAGoGameAllThatItsRecordingDid(t *testing.T) {
	s := newShelf(t)
	s.play(newDiarist(7), 'a')
	loaded := probeAssets(t)
	options := s.options()
	options.Seed = 99
	options.Record = &input.Replay{}
	recorded := newWitness()
	v := recorded.visit(t, loaded, options)
	v.Presses(input.KeyEnter)
	random := rand.New(rand.NewPCG(1, 2))
	playAtRandom(t, v, random)
	v.Presses(input.KeyEsc)
	v.choose(t, "English")
	v.Presses(input.KeyEsc)
	playAtRandom(t, v, random)
	testkit.Check(t, v.shell.Close())
	if !strings.HasPrefix(recorded.seen[0], "[97] 7 (80,24) 99") || !strings.Contains(recorded.seen[300], "Bonjour, you") {
		t.Fatalf("the game began with %s, and went on to %s", recorded.seen[0], recorded.seen[300])
	}

	names := player.ActionNames(loaded)
	replay, err := input.ParseReplay("replay", options.Record.Format(names), names)
	testkit.Check(t, err)
	replayed := newWitness()
	v = replayed.visit(t, loaded, player.Options{Replay: replay})
	v.Resize(grid.Pt(120, 40))
	v.Holds(replay.Ticks())
	if !slices.Equal(replayed.seen, recorded.seen) {
		t.Errorf("the replay of %d ticks is not the recording of %d", len(replayed.seen), len(recorded.seen))
	}

	changed := newWitness()
	changed.seen = []string{"something else"}
	err = changed.visit(t, loaded, player.Options{Replay: replay}).Hold(replay.Ticks())
	if err == nil || !strings.Contains(err.Error(), "differs from its recording at tick 59") {
		t.Errorf("another game replayed with %v", err)
	}
}
