package keys

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/input"
)

// tapped spells the taps of some ticks with the standard keys of their actions.
func (s ticks) tapped() string {
	var keys strings.Builder
	for _, in := range s {
		for _, actions := range in.Taps {
			for action, key := range "adws xe" {
				if actions.Has(input.Action(action)) {
					keys.WriteRune(key)
				}
			}
		}
	}
	return keys.String()
}

func TestEveryKeyThatIsSentIsOneTapInItsOrder(t *testing.T) {
	gaps := []time.Duration{0, 0, 2 * ms, 40 * ms, 90 * ms, 130 * ms, 250 * ms, 500 * ms, 900 * ms}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		var script []sent
		var want string
		var at time.Duration
		for len(want) < 40 {
			key := string("adws xe"[random.IntN(7)])
			for range 1 + random.IntN(4) {
				at += gaps[random.IntN(len(gaps))]
				script = append(script, sent{at, key})
				want += key
			}
		}
		got := newPlayer().play(at+time.Second, script).tapped()
		if got != want {
			t.Fatalf("seed %d: the keys %q gave the taps %q", seed, want, got)
		}
	}
}

func TestKeysThatComeAllAtOnceAfterAPauseAreNoRepeats(t *testing.T) {
	got := newPlayer().play(time.Second, []sent{{0, "d"}, {500 * ms, "dddddddddd"}}).tapped()
	if got != "ddddddddddd" {
		t.Errorf("got the taps %q", got)
	}
}

func TestManyKeysAtOnceAreTapsUnlessTheyAreProse(t *testing.T) {
	script := []sent{{0, "wasd xe"}, {10 * ms, "dd"}, {200 * ms, "we saw a red fox"}, {210 * ms, "sad wax e"}}
	got := newPlayer().play(time.Second, script).tapped()
	if got != "wasd xedd" {
		t.Errorf("got the taps %q", got)
	}
}

func TestAHeldKeyTapsOnceForEachRepeat(t *testing.T) {
	eachKeyboard(t, func(t *testing.T, k typist, p *player) {
		script := k.hold("d", 0, 2*time.Second)
		got := p.play(3*time.Second, script).tapped()
		if got != strings.Repeat("d", len(script)) {
			t.Errorf("%d reports gave the taps %q", len(script), got)
		}
	})
}

func TestPressesAndRepeatsTapButReleasesDoNot(t *testing.T) {
	const down, again, up = "\x1b[100u", "\x1b[100;1:2u", "\x1b[100;1:3u"
	const leftDown, leftAgain, leftUp = "\x1b[D", "\x1b[1;1:2D", "\x1b[1;1:3D"
	p := newPlayer()
	p.ExpectReleases()
	got := p.play(time.Second, []sent{
		{0, down + up + down + up}, {100 * ms, leftDown}, {400 * ms, leftAgain}, {440 * ms, leftAgain + down},
		{500 * ms, again}, {520 * ms, up + leftUp + up}, {600 * ms, "\x1b[100;5u\x1b[100;5:3u"},
	}).tapped()
	if got != "ddaaadd" {
		t.Errorf("got the taps %q", got)
	}
}

func TestRepeatsThatPileUpInABusyGameAreOneTap(t *testing.T) {
	for name, keys := range map[string][2]string{"guessed": {"d", "d"}, "exact": {"\x1b[100u", "\x1b[100;1:2u"}} {
		p := newPlayer()
		p.play(700*ms, []sent{{0, keys[0]}}, taps(keys[1], 500*ms, 33*ms, 6))
		for range 30 {
			p.Feed(p.now, []byte(keys[1]))
			p.now += 33 * ms
		}
		got := p.play(time.Second).tapped()
		if got != "d" {
			t.Errorf("%s: a second of repeats left the taps %q", name, got)
		}
	}
}

func TestATickWithNoTapSaysSo(t *testing.T) {
	for _, in := range newPlayer().play(100 * ms) {
		if in.Taps == nil {
			t.Fatal("Taps is nil, so a press that was guessed would count as one")
		}
	}
}

func TestTheNumberPadWorksWithNumLockAndWithout(t *testing.T) {
	for bytes, key := range map[string]input.Key{
		"7": '7', "\x1bOw": '7', "\x1b[57406;129u": '7', "\x1b[H": input.KeyHome, "\x1b[57423u": input.KeyHome,
		"\x1b[E": '5', "\x1bOE": '5', "\x1b[57427u": '5', "\x1b[57427~": '5',
	} {
		p := newPlayer()
		p.Bindings = input.Bindings{{Keys: []input.Key{key}}}
		got := p.play(tick, []sent{{0, bytes}})[0].Taps
		if !slices.Equal(got, []input.Actions{1}) {
			t.Errorf("%q is not the key %v", bytes, key)
		}
	}
}
