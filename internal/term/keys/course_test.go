package keys

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/input"
)

// courses returns the directions that a run of ticks holds, by their keys, with a word for each change.
func (s ticks) courses() string {
	var words []string
	for _, in := range s {
		vertical := [...]string{"w", "", "s"}[in.Vertical()+1]
		horizontal := [...]string{"a", "", "d"}[in.Horizontal()+1]
		words = append(words, "["+vertical+horizontal+"]")
	}
	return strings.Join(slices.Compact(words), "")
}

func TestACourseFollowsTheFingers(t *testing.T) {
	const s = time.Second
	for _, k := range typists {
		for name, c := range map[string]struct {
			keys [][]sent
			want string
		}{
			"a hold":       {[][]sent{k.hold("w", 0, 2*s)}, "[w][]"},
			"a chord":      {[][]sent{{{0, "w"}}, k.hold("d", 60*ms, 2*s)}, "[w][wd][]"},
			"a key added":  {[][]sent{k.hold("d", 0, s), k.hold("s", s, 2*s)}, "[d][sd][]"},
			"a roll":       {[][]sent{k.hold("d", 0, s), k.hold("s", s+110*ms, 2*s)}, "[d][s][]"},
			"two taps":     {[][]sent{{{0, "d"}, {240 * ms, "w"}}}, "[d][w][]"},
			"a reversal":   {[][]sent{k.hold("w", 0, s), k.hold("s", s, 2*s)}, "[w][s][]"},
			"straightened": {[][]sent{{{0, "w"}}, k.hold("d", 0, s), k.hold("d", s+200*ms, 2*s)}, "[wd][d][]"},
			"firing":       {[][]sent{{{0, "a"}, {0, "s"}}, k.hold("x", 200*ms, 2*s)}, "[sa][]"},
		} {
			p := practised(k)
			p.EightWay = true
			states := p.play(4*s, c.keys...)
			got := strings.ReplaceAll(states.courses(), "[][", "[") // a pause between two keys is no matter
			if got != c.want {
				t.Errorf("%v, %s: the course was %s, not %s", k, name, got, c.want)
			}
			if name != "two taps" && states.between(1300*ms, 1900*ms).presses(input.Right) > 0 {
				t.Errorf("%v, %s: the course was broken", k, name)
			}
			if name != "two taps" && states.at(1900*ms).Held&directions == 0 {
				t.Errorf("%v, %s: the course ended while a key was held", k, name)
			}
		}
	}
}

func TestACourseSetsOffWithCareAndEndsWithItsRepeats(t *testing.T) {
	eachKeyboard(t, func(t *testing.T, k typist, p *player) {
		p.EightWay = true
		states := p.play(2*time.Second, k.hold("s", 0, time.Second))
		got := [...]uint8{states.at(0).Inferred, states.at(900 * ms).Inferred}
		if got != [...]uint8{cautiousSpeed, fullSpeed} || states.presses(input.Down) != 1 {
			t.Errorf("the speeds were %v, with %d presses", got, states.presses(input.Down))
		}
		if states.at(1170*ms).Held != 0 {
			t.Error("it went on after the key was let go")
		}
	})
}

func TestALatchedCourseGoesOnUntilTheOppositeKeyOrAMenu(t *testing.T) {
	p := newPlayer()
	p.EightWay = true
	p.Latch = true
	states := p.play(9*time.Second, []sent{{0, "w"}, {0, "d"}, {3 * time.Second, "s"}, {5 * time.Second, "a"}})
	if states.courses() != "[wd][][a]" || states.at(2900*ms).Held == 0 {
		t.Errorf("the course was %s", states.courses())
	}
	p.EightWay = false
	if p.play(tick).courses() != "[]" {
		t.Error("the course outlasted the game that asked for it")
	}
}
