package input_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
)

var actions = input.DefaultBindings().Names()

func ExampleParseReplay() {
	replay, _ := input.ParseReplay("hop.replay", []byte("halfcell replay 1\n0 +right\n90 +jump\n102 -jump\n"), actions)
	for _, tick := range []int{90, 91, 102} {
		in := replay.State(tick)
		fmt.Println(tick, in.Horizontal(), in.Pressed.Has(input.Jump), in.Held.Has(input.Jump))
	}
	// Output:
	// 90 1 true true
	// 91 1 false true
	// 102 1 false false
}

func TestRecordedInputComesBackFromText(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	keys := []input.Key{'a', 'A', ' ', '#', ':', '+', 'ц', 0xa0, input.KeyEnter, input.KeyF12, input.KeyLeft}
	recorded := &input.Replay{Seed: 1 << 63, Level: "docks", Language: "ru", Content: "ab12", Start: `{"a": "#b"}`}
	var played []input.State
	var in input.State
	for tick := range 2000 {
		held := in.Held
		in.Events = nil
		key := keys[rng.IntN(len(keys))]
		switch rng.IntN(12) {
		case 0:
			held = input.Actions(rng.IntN(1 << input.Extra))
		case 1:
			in.Inferred = uint8(rng.IntN(101))
		case 2:
			in.Events = []input.Event{input.Press(key, input.Mod(rng.IntN(8))), {Key: key, Base: 'w', Repeat: true}}
		case 3:
			in.Events = []input.Event{{Kind: input.Paste, Text: "a \"b\" # c\n\x1b"}}
		case 4:
			in.Down = [][]input.Key{nil, {key}, {key, 'z'}}[rng.IntN(3)]
		}
		in.Buttons = in.Next(held)
		recorded.Record(tick, in, uint64(rng.IntN(30)/29*tick))
		played = append(played, in)
	}
	parsed, err := input.ParseReplay("r", recorded.Format(actions), actions)
	if err != nil || !reflect.DeepEqual(parsed, recorded) {
		t.Fatalf("the replay changed on its way through text (%v)", err)
	}
	for tick, want := range played {
		got := parsed.State(tick)
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("tick %d: got %+v, want %+v", tick, got, want)
		}
	}
}

func TestReplayErrors(t *testing.T) {
	for body, want := range map[string]string{
		"0 +rihgt":          `r:2:3: no action "rihgt"; did you mean "right"?`,
		"0 jump":            "r:2:3: write +jump to press it",
		"9 +jump\n3 -jump":  "r:3:1: tick 3 comes after tick 9",
		"-1 +jump":          "r:2:1: a tick must be",
		"sede 4":            `r:2:1: unknown option "sede"; did you mean "seed"?`,
		"4 key Ctrl+Entre":  `r:2:7: no key "Entre"; did you mean "Enter"?`,
		"4 key \xe9":        "r:2:7: ",
		"4 paste no quotes": "r:2:9: pasted text must be",
	} {
		_, err := input.ParseReplay("r", []byte("halfcell replay 1\n"+body), actions)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", body, err, want)
		}
	}
}

func TestSettingsCanShareALine(t *testing.T) {
	got, err := input.ParseReplay("r", []byte("halfcell replay 1\nseed 1 level docks seed 2 start {} # x"), actions)
	if err != nil || !reflect.DeepEqual(got, &input.Replay{Seed: 2, Level: "docks", Start: "{} # x"}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func FuzzParseReplay(f *testing.F) {
	f.Add("halfcell replay 1\nseed 3\n0 +right speed 30\n5 key Ctrl+s base s repeat\n6 held a Up\n7 paste \"x\"\n8 hash ff")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := input.ParseReplay("r", []byte(text), actions)
		if err == nil {
			_, err := input.ParseReplay("r", r.Format(actions), actions)
			if err != nil {
				t.Errorf("a replay that was read cannot be read once written: %v", err)
			}
		}
	})
}
