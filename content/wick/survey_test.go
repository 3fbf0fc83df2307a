package wick_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	seeds   = flag.Int("seeds", 4, "how many games the bot plays, from seed 1")
	bumper  = flag.Bool("bumper", false, "have the bot only explore, rest, drink and walk into beasts")
	without = flag.String("without", "", "items for the bot to do without, with commas; or lantern, shutter or shop")
)

// outcome is how a game has gone.
type outcome struct {
	isWon  bool
	floor  int
	killer string
	turns  int
	effort effort
	last   *view // before the last decision
}

// playOut has a bot play until the game is over. It fails the test if the game stalls.
func playOut(s *sitting, b *bot) outcome {
	s.Helper()
	const mostIdleDecisions, mostTurnsOnAFloor = 20, 1000
	idle := 0
	for !s.isOver() {
		before := s.game.World().Turn()
		b.decide()
		idle++
		if s.game.World().Turn() > before {
			idle = 0
		}
		if idle > mostIdleDecisions || s.counter("floor_turns") > mostTurnsOnAFloor {
			s.Fatalf("the game has stalled on turn %d:\n%s", before, s.Screen())
		}
	}
	w := s.game.World()
	return outcome{
		isWon:  s.isWon(),
		floor:  s.counter("floor"),
		killer: rowsOf(w, "beast")[s.counter("killer")],
		turns:  int(w.Turn()),
		effort: s.effort,
		last:   b.view,
	}
}

// survey plays the first seeds.
func survey(t *testing.T, count int, h habits) []outcome {
	outcomes := make([]outcome, count)
	t.Run("seed", func(t *testing.T) {
		for i := range outcomes {
			t.Run(fmt.Sprint(i+1), func(t *testing.T) {
				t.Parallel()
				s := newGame(t, uint64(i+1))
				outcomes[i] = playOut(s, newBot(s, h))
			})
		}
	})
	return slices.DeleteFunc(outcomes, func(o outcome) bool { return o.last == nil })
}

// TestTheBotPlaysToAnEnd fails on a script's fault and on a game that stalls. For the figures in docs/wick.md:
//
//	go test ./content/wick -run PlaysToAnEnd -seeds 200 -v
func TestTheBotPlaysToAnEnd(t *testing.T) {
	outcomes := survey(t, *seeds, habits{isBumper: *bumper, without: strings.Split(*without, ",")})
	t.Log("\n" + report(outcomes))
}

func TestBumpingIsNotEnough(t *testing.T) {
	for _, o := range survey(t, 3, habits{isBumper: true}) {
		if o.isWon {
			t.Errorf("a player who only bumps has won, in %d turns", o.turns)
		}
	}
}

func report(outcomes []outcome) string {
	floors := map[int]int{}
	killers := map[string]int{}
	carried := map[string]int{}
	var turns, keys, choices, oil []int
	var durations []time.Duration
	for _, o := range outcomes {
		if !o.isWon {
			floors[o.floor]++
			killers[o.killer]++
			continue
		}
		turns = append(turns, o.turns)
		keys = append(keys, o.effort.keys)
		choices = append(choices, o.effort.choices)
		oil = append(oil, o.last.oil)
		durations = append(durations, o.effort.duration().Round(time.Second))
		for item, count := range o.last.bag {
			carried[item] += count
		}
	}
	text := fmt.Sprintf("won %d of %d\ndeaths by floor: %s\ndeaths by cause: %s\n",
		len(turns), len(outcomes), tally(floors), tally(killers))
	if len(turns) == 0 {
		return text
	}
	return text + fmt.Sprintf("a win takes: turns %s, keys %s, choices %s, time %s\noil left: %s\nwinners carry: %s\n",
		spread(turns), spread(keys), spread(choices), spread(durations), spread(oil), tally(carried))
}

func tally[K int | string](counts map[K]int) string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		if counts[key] > 0 {
			parts = append(parts, fmt.Sprintf("%v=%d", key, counts[key]))
		}
	}
	return strings.Join(parts, " ")
}

// spread gives the median, with the least and the most.
func spread[T int | time.Duration](values []T) string {
	slices.Sort(values)
	return fmt.Sprintf("%v (%v to %v)", values[len(values)/2], values[0], values[len(values)-1])
}
