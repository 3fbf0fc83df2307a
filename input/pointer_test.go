package input_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// tapsOf returns the taps that a tick's input stands for.
func tapsOf(in input.State) []input.Actions {
	if in.Taps == nil && in.Pressed != 0 {
		return []input.Actions{in.Pressed}
	}
	return in.Taps
}

func randomHands(random *rand.Rand, last input.State) input.State {
	sometimes := func() bool { return random.IntN(4) == 0 }
	in := input.State{Buttons: last.Next(last.Held), Taps: []input.Actions{}}
	if sometimes() {
		in.Buttons = last.Next(input.Actions(random.IntN(4)))
	}
	for sometimes() {
		in.Taps = append(in.Taps, input.Actions(1+random.IntN(3)))
	}
	in.Pointer = input.Pointer{At: last.Pointer.At, Inside: last.Pointer.Inside, Buttons: last.Pointer.Buttons}
	if sometimes() {
		at := grid.Pt(random.IntN(3)-1, random.IntN(2))
		in.Pointer = input.Pointer{At: at, Inside: sometimes(), Buttons: uint8(random.IntN(2))}
	}
	in.Pointer.Moved = sometimes()
	if sometimes() {
		in.Pointer.Scroll = random.IntN(3) - 1
	}
	return in
}

func TestTapsAndThePointerComeBackFromAReplaysText(t *testing.T) {
	names := input.DefaultBindings().Names()
	random := rand.New(rand.NewPCG(1, 2))
	var recording input.Replay
	var played []input.State
	var in input.State
	for tick := range 3000 {
		in = randomHands(random, in)
		played = append(played, in)
		recording.Record(tick, in, 0)
	}
	replay, err := input.ParseReplay("r", recording.Format(names), names)
	if err != nil {
		t.Fatal(err)
	}
	for tick, want := range played {
		got := replay.State(tick)
		if got.Buttons != want.Buttons || got.Pointer != want.Pointer || !slices.Equal(tapsOf(got), want.Taps) {
			t.Fatalf("tick %d: got %+v, want %+v", tick, got, want)
		}
	}
}

func TestMistakesInTapsAndTheMouseAreNamed(t *testing.T) {
	for line, want := range map[string]string{
		"3 tap lfet":           `r:2:7: no action "lfet"; did you mean "left"?`,
		"3 mouse 1":            "a row",
		"3 mouse 1 2 stil":     `did you mean "still"?`,
		"3 mouse 1 2 wheel up": "notches",
	} {
		_, err := input.ParseReplay("r", []byte("halfcell replay 1\n"+line), input.DefaultBindings().Names())
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}
