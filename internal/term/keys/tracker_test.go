package keys

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/halfcell/halfcell/input"
)

// sent is bytes that arrive at a time.
type sent struct {
	at    time.Duration
	bytes string
}

// typist is a keyboard's settings for repeating.
type typist struct{ delay, interval time.Duration }

var typists = []typist{{250 * ms, 33 * ms}, {500 * ms, 33 * ms}, {500 * ms, 83 * ms}, {660 * ms, 40 * ms}}

// hold returns what a terminal without releases sends for a key that is down between two times.
func (k typist) hold(key string, from, to time.Duration) []sent {
	script := []sent{{from, key}}
	for at := from + k.delay; at < to; at += k.interval {
		script = append(script, sent{at, key})
	}
	return script
}

func taps(key string, from, gap time.Duration, count int) []sent {
	var script []sent
	for i := range count {
		script = append(script, sent{from + time.Duration(i)*gap, key})
	}
	return script
}

// player pushes timed bytes through a keyboard.
type player struct {
	Keyboard
	now time.Duration
}

func newPlayer() *player {
	return &player{Keyboard: Keyboard{Tracker: Tracker{Bindings: input.DefaultBindings()}}, now: time.Second}
}

// practised returns a player whose keyboard has learnt the typist's timing.
func practised(k typist) *player {
	p := newPlayer()
	p.play(3*time.Second, k.hold("a", 0, 1500*ms))
	return p
}

// ticks is the input of a run of ticks.
type ticks []input.State

// play runs for a time. The times in the scripts count from its start.
func (p *player) play(length time.Duration, scripts ...[]sent) ticks {
	script := slices.Concat(scripts...)
	slices.SortStableFunc(script, func(a, b sent) int { return cmp.Compare(a.at, b.at) })
	var states ticks
	for start := p.now; p.now < start+length; p.now += tick {
		for ; len(script) > 0 && start+script[0].at <= p.now; script = script[1:] {
			p.Feed(start+script[0].at, []byte(script[0].bytes))
		}
		p.Feed(p.now, nil)
		in := p.Tick(p.now)
		in.Events, in.Down = slices.Clone(in.Events), slices.Clone(in.Down)
		in.Taps = slices.Clone(in.Taps)
		states = append(states, in)
	}
	return states
}

func (s ticks) at(t time.Duration) input.State { return s[t/tick] }

func (s ticks) between(from, to time.Duration) ticks { return s[from/tick : to/tick] }

// columns returns how far a hero goes whose full speed is 24 columns a second.
func (s ticks) columns() (x float64) {
	for _, in := range s {
		x += float64(in.Horizontal()) * 0.4 * float64(cmp.Or(in.Inferred, 100)) / 100
	}
	return x
}

// longestStall returns the longest time that such a hero stays in one column.
func (s ticks) longestStall() (longest time.Duration) {
	since := 0
	for i := range s {
		if math.Round(s[:i+1].columns()) != math.Round(s[:i].columns()) {
			since = i
		}
		longest = max(longest, time.Duration(i+1-since)*tick)
	}
	return longest
}

func (s ticks) presses(a input.Action) (n int) {
	for _, in := range s {
		if in.Pressed.Has(a) {
			n++
		}
	}
	return n
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s: got %.2f, want %.2f", what, got, want)
	}
}

// eachKeyboard runs a test for each typist, before and after the timing has been learnt.
func eachKeyboard(t *testing.T, test func(t *testing.T, k typist, p *player)) {
	for _, k := range typists {
		t.Run(fmt.Sprint("new ", k.delay, k.interval), func(t *testing.T) { test(t, k, newPlayer()) })
		t.Run(fmt.Sprint("learnt ", k.delay, k.interval), func(t *testing.T) { test(t, k, practised(k)) })
	}
}

func TestTapMovesFourColumns(t *testing.T) {
	eachKeyboard(t, func(t *testing.T, _ typist, p *player) {
		near(t, "one tap", p.play(2*time.Second, taps("d", 0, 0, 1)).columns(), 4, 0.1)
		for _, gap := range []time.Duration{160 * ms, 250 * ms, 500 * ms, 900 * ms} {
			near(t, fmt.Sprint("three taps, every ", gap), p.play(4*time.Second, taps("\x1bOD", 0, gap, 3)).columns(), -12, 0.5)
		}
	})
}

func TestHoldCreepsThenRunsThenStops(t *testing.T) {
	eachKeyboard(t, func(t *testing.T, k typist, p *player) {
		run := p.play(3*time.Second, k.hold("\x1b[C", 0, 2*time.Second))
		stall := run.between(0, 2*time.Second).longestStall()
		if stall > 200*ms {
			t.Errorf("stalled for %v", stall)
		}
		near(t, "the second second", run.between(time.Second, 2*time.Second).columns(), 24, 0.01)
		near(t, "after letting go", run.between(2150*ms, 3*time.Second).columns(), 0, 0)
		n := run.presses(input.Right)
		if n != 1 {
			t.Errorf("%d presses", n)
		}
	})
}

func TestHeldSpaceIsOnePress(t *testing.T) {
	eachKeyboard(t, func(t *testing.T, k typist, p *player) {
		hiccup := func(s sent) bool { return s.at > 1500*ms && s.at < 1620*ms }
		n := p.play(3*time.Second, slices.DeleteFunc(k.hold(" ", 0, 2*time.Second), hiccup)).presses(input.Jump)
		if n != 1 {
			t.Errorf("%d presses", n)
		}
	})
}

func TestTapsAreSeparatePresses(t *testing.T) {
	eachKeyboard(t, func(t *testing.T, _ typist, p *player) {
		for gap := 160 * ms; gap < time.Second; gap += 20 * ms {
			for key, action := range map[string]input.Action{" ": input.Jump, "x": input.Fire, "e": input.Use} {
				n := p.play(6*time.Second, taps(key, 0, gap, 5)).presses(action)
				if n != 5 {
					t.Errorf("five taps of %q every %v are %d presses", key, gap, n)
				}
			}
		}
	})
}

func TestAJumpJustAfterTheFirstRepeatMakesNoSecondPress(t *testing.T) {
	eachKeyboard(t, func(t *testing.T, k typist, p *player) {
		jumpAt := k.delay + 20*ms
		n := p.play(2*time.Second, k.hold("d", 0, jumpAt), taps(" ", jumpAt, 0, 1)).presses(input.Right)
		if n != 1 {
			t.Errorf("%d presses", n)
		}
	})
}

func TestFirstPressActsAtOnce(t *testing.T) {
	in := newPlayer().play(tick, taps(" ", 0, 0, 1))[0]
	if !in.Pressed.Has(input.Jump) || in.Inferred == 0 {
		t.Errorf("got %+v", in)
	}
}

func TestDownOrTheOppositeKeyCancels(t *testing.T) {
	for _, latch := range []bool{false, true} {
		for key, want := range map[string]int{"s": 0, "a": -1, "x": 1} {
			p := newPlayer()
			p.Latch = latch
			got := p.play(time.Second, []sent{{0, "d"}, {100 * ms, key}}).at(150 * ms).Horizontal()
			if got != want {
				t.Errorf("latch %v: after %q the direction is %d, want %d", latch, key, got, want)
			}
		}
	}
}

func TestLatchRunsOnThroughJumpsButNotMenus(t *testing.T) {
	p := newPlayer()
	p.Latch = true
	near(t, "latched", p.play(5*time.Second, []sent{{0, "d"}, {time.Second, " "}}).columns(), 120, 0.5)
	near(t, "after Enter", p.play(time.Second, []sent{{0, "\r"}}).columns(), 0, 0)
}

func TestLearnsFromSteadyTrainsOnly(t *testing.T) {
	for _, k := range typists {
		r := practised(k).rhythm
		if r.delay != k.delay || r.interval != k.interval {
			t.Errorf("learnt %v and %v from %v", r.delay, r.interval, k)
		}
	}
	for name, script := range map[string][]sent{
		"double taps": {{0, "d"}, {300 * ms, "d"}, {400 * ms, "d"}, {700 * ms, "d"}, {800 * ms, "d"}, {1100 * ms, "d"}},
		"bursts":      {{0, "d"}, {800 * ms, "ddd"}, {900 * ms, "ddd"}, {1000 * ms, "ddd"}},
		"a hiccup":    slices.Concat(taps("d", 0, 33*ms, 10), taps("d", 600*ms, 33*ms, 10)),
	} {
		p := newPlayer()
		p.play(2*time.Second, script)
		if p.rhythm.delay != 0 {
			t.Errorf("learnt a delay of %v from %s", p.rhythm.delay, name)
		}
	}
}

func TestRepeatsAreMarkedButDoubledLettersAreNot(t *testing.T) {
	run := newPlayer().play(2*time.Second, []sent{{0, "ll"}}, typists[0].hold("k", 500*ms, time.Second))
	e := run[0].Events
	if len(e) != 2 || e[1].Repeat {
		t.Errorf("doubled letter: %+v", e)
	}
	in := run.at(790 * ms)
	if len(in.Events) != 1 || !in.Events[0].Repeat || !slices.Equal(in.Down, []input.Key{'k'}) {
		t.Errorf("held letter: %+v", in)
	}
}

func TestRealReleases(t *testing.T) {
	for name, keys := range map[string][2]string{
		"letter":           {"\x1b[100u", "\x1b[100;1:3u"},
		"caps lock midway": {"\x1b[100;;100u", "\x1b[57358;65u\x1b[100;65:3u"},
		"ctrl midway":      {"\x1b[100u", "\x1b[100;5:3u"},
		"layout midway":    {"\x1b[1074::100u", "\x1b[100;1:3u"},
		"released twice":   {"\x1b[100u", "\x1b[100;1:3u\x1b[100;1:3u"},
		"arrow":            {"\x1b[13;1:3u\x1b[C", "\x1b[1;1:3C"},
		"focus lost":       {"\x1b[100u", "\x1b[O"},
		"windows":          {"\x1b[68;32;100;1;0;1_\x1b[68;32;100;1;0;1_", "\x1b[68;32;68;0;128;1_"},
	} {
		run := newPlayer().play(3*time.Second, []sent{{0, keys[0]}, {2*time.Second - ms, keys[1]}})
		near(t, name, run.columns(), 48, 0.01)
		if run.presses(input.Right) != 1 || run[0].Inferred != 0 || len(run[0].Down) != 1 {
			t.Errorf("%s: %d presses, first tick %+v", name, run.presses(input.Right), run[0])
		}
	}
}

func TestTapsWithinOneTickAllCount(t *testing.T) {
	const tap = "\x1b[32u\x1b[32;1:3u"
	run := newPlayer().play(time.Second, []sent{{0, tap + tap}})
	n := run.presses(input.Jump)
	if n != 2 || run[4].Held != 0 {
		t.Errorf("%d presses, then %b held", n, run[4].Held)
	}
}

func TestTwoKeysForOneAction(t *testing.T) {
	run := newPlayer().play(time.Second, []sent{{0, "\x1b[100u"}, {100 * ms, "\x1b[1;1:1C"}, {200 * ms, "\x1b[100;1:3u"}})
	near(t, "the arrow is still down", run.columns(), 24, 0.5)
}

func TestFalsePromiseOfReleases(t *testing.T) {
	for name, script := range map[string][]sent{
		"a plain letter": taps("d", 0, 0, 1),
		"plain repeats":  typists[1].hold("d", 0, time.Second),
		"an arrow":       taps("\x1b[C", 0, 0, 1),
		"arrow repeats":  typists[1].hold("\x1b[C", 0, time.Second),
	} {
		p := newPlayer()
		p.ExpectReleases()
		run := p.play(3*time.Second, script)
		if run.columns() < 3.9 || run.at(1200*ms).Held != 0 || p.Releases() {
			t.Errorf("%s: went %.1f columns, then %+v", name, run.columns(), run.at(1200*ms))
		}
	}
}

func TestTruePromiseOfReleases(t *testing.T) {
	p := newPlayer()
	p.ExpectReleases()
	run := p.play(3*time.Second, []sent{{0, "\x1b[C"}, {2*time.Second - ms, "\x1b[1;1:3C"}}, taps("\x1b[1;1:2C", 660*ms, 40*ms, 30))
	near(t, "held for two seconds", run.columns(), 48, 0.01)
}

func TestPastesAndShortcutsNeverAct(t *testing.T) {
	const page = "a sad dew was added\r"
	for name, script := range map[string][]sent{
		"bracketed":   {{0, "\x1b[200~" + page}, {300 * ms, page + "\x1b[201~"}},
		"unbracketed": {{0, page}, {5 * ms, "d "}},
		"shortcuts":   {{0, "\x13\x1bd\x1b[100;5u"}},
	} {
		events := 0
		for _, in := range newPlayer().play(time.Second, script) {
			events += len(in.Events)
			if in.Held != 0 {
				t.Fatalf("%s: %b held", name, in.Held)
			}
		}
		if events == 0 {
			t.Errorf("%s: the game heard nothing", name)
		}
	}
}
