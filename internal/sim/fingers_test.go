package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/term/keys"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// This file has a simulated player at a terminal that reports no key releases.

const (
	rightKey = "\x1b[C"
	leftKey  = "\x1b[D"
	downKey  = "\x1b[B"
	jumpKey  = " "

	ms = time.Millisecond
)

// keyRepeats are the delays and intervals of common keyboards.
var keyRepeats = [][2]time.Duration{{250 * ms, 33 * ms}, {500 * ms, 33 * ms}, {500 * ms, 83 * ms}, {660 * ms, 40 * ms}}

// course returns a pack with the starter's way of moving, and the given ground on row 20. The hero starts at column 10.
func course(t *testing.T, ground string) *compiled.Pack {
	return packtest.Load(t, map[string]string{
		"game.rules": "halfcell rules 1\nmaterial ice friction 0.2\nmaterial spikes damage 1\n",
		"actors/hero.actor": `halfcell actor 1
body 3x2
speed 24
state run
  move walk steer
  on press jump within 100ms -> jump
  when $grounded == 0 -> fall
  takes harm
  on hurt harm -> jump
  takes gift
  on hurt gift: SHAKE 1
state fall
  move fall steer
  on press jump if $air <= 6 -> jump
  on land -> run
state jump
  move jump steer height 6.5 time 22t
  on land -> run
`,
		"actors/foe.actor":  "halfcell actor 1\nbody 4x1\nhits harm\n",
		"actors/gift.actor": "halfcell actor 1\nbody 4x1\nhits gift\n",
		"actors/raft.actor": "halfcell actor 1\nbody 12x1\nplatform\n",
		"levels/hall.level": "halfcell level 1\nsize 900x40\nstart 10 20\n" + ground,
	}).Compiled
}

// fingers plays a world through the terminal's decoder. Only the last key that went down repeats.
type fingers struct {
	*sim.World
	random    *rand.Rand
	keyboard  keys.Keyboard
	runOn     sim.RunOn
	buttons   input.Buttons
	now       time.Duration
	hasFallen bool

	delay, interval time.Duration
	repeating       string
	nextRepeat      time.Duration
}

// newFingers returns the player for a seed. Half of them have held a key before, so that the
// keyboard's timing is known.
func newFingers(t *testing.T, pack *compiled.Pack, seed int) *fingers {
	repeat := keyRepeats[seed%len(keyRepeats)]
	f := &fingers{random: rand.New(rand.NewPCG(uint64(seed), 1)), delay: repeat[0], interval: repeat[1]}
	f.keyboard.Bindings = input.DefaultBindings()
	var err error
	f.World, err = sim.New(pack, "", 0)
	if err != nil {
		t.Fatal(err)
	}
	if f.random.IntN(2) == 0 {
		f.press("k")
		f.wait(1200 * ms)
		f.release("k")
	}
	f.wait(100 * ms)
	return f
}

func (f *fingers) press(key string) {
	f.keyboard.Feed(f.now, []byte(key))
	f.repeating = key
	f.nextRepeat = f.now + f.delay
}

func (f *fingers) release(key string) {
	if f.repeating == key {
		f.repeating = ""
	}
}

// tap presses a key for less time than any keyboard waits to repeat it.
func (f *fingers) tap(key string) {
	f.press(key)
	f.release(key)
}

func (f *fingers) tick() {
	f.now += time.Second / grid.TickRate
	for ; f.repeating != "" && f.nextRepeat <= f.now; f.nextRepeat += f.interval {
		f.keyboard.Feed(f.nextRepeat, []byte(f.repeating))
	}
	f.keyboard.Feed(f.now, nil)
	held, inferred := f.runOn.Steer(f.World, f.keyboard.Tick(f.now).Buttons)
	f.buttons.Inferred = inferred
	f.buttons = f.buttons.Next(held)
	f.Tick(f.buttons)
	f.hasFallen = f.hasFallen || f.Hero().Pos.Y > grid.Int(22)
}

func (f *fingers) wait(length time.Duration) {
	for end := f.now + length; f.now < end; {
		f.tick()
	}
}

// waitBetween waits for a random time, given in milliseconds.
func (f *fingers) waitBetween(least, most int) {
	f.wait(time.Duration(least+f.random.IntN(most-least)) * ms)
}

// until waits for three seconds at most.
func (f *fingers) until(done func() bool) {
	for end := f.now + 3*time.Second; f.now < end && !done(); {
		f.tick()
	}
}

func (f *fingers) x() float64 { return float64(f.Hero().Pos.X) / float64(grid.One) }

// leap taps jump, and returns the columns that the hero has gone by when it lands.
func (f *fingers) leap() float64 {
	f.tap(jumpKey)
	f.until(func() bool { return !f.Hero().Grounded() })
	from := f.x()
	f.until(f.Hero().Grounded)
	return f.x() - from
}

// players is how many simulated players try each move.
const players = 80

// mean returns the mean of what each player gets.
func mean(t *testing.T, ground string, play func(f *fingers) float64) float64 {
	pack := course(t, ground)
	var sum float64
	for seed := range players {
		sum += play(newFingers(t, pack, seed))
	}
	return sum / players
}

func percentIf(happened bool) float64 {
	if happened {
		return 100
	}
	return 0
}

const flat = "fill 0 20 900x1 solid\n"

// chained returns the percentage of jumps that go at least 14 columns, out of the 17 of a full
// one, for a player who never lets go of Right and pauses between the given times after each landing.
func chained(t *testing.T, leastPause, mostPause int) float64 {
	const jumps = 4
	return mean(t, flat, func(f *fingers) (percent float64) {
		f.press(rightKey)
		f.waitBetween(150, 1500)
		f.leap()
		for range jumps {
			f.waitBetween(leastPause, mostPause)
			percent += percentIf(f.leap() >= 14) / jumps
		}
		return percent
	})
}

// pits returns the percentage of players who hold Right and get over five pits, each 12 columns
// wide, by jumping near each edge.
func pits(t *testing.T) float64 {
	edges := []int{40, 62, 98, 118, 160}
	ground, from := "", 0
	for _, edge := range append(edges, 900) {
		ground += fmt.Sprintf("fill %d 20 %dx1 solid\n", from, edge-from)
		from = edge + 12
	}
	return mean(t, ground, func(f *fingers) float64 {
		f.press(rightKey)
		for _, edge := range edges {
			takeOff := float64(edge) - 3 + 2*f.random.Float64()
			f.until(func() bool { return f.x() >= takeOff })
			f.leap()
		}
		return percentIf(!f.hasFallen && f.x() > float64(slices.Max(edges)+10))
	})
}

// runAndJump makes one running jump, and lets go of Right.
func runAndJump(f *fingers) {
	f.press(rightKey)
	f.waitBetween(800, 1500)
	f.leap()
}

// hop taps Right and then jump.
func hop(f *fingers) {
	f.tap(rightKey)
	f.waitBetween(20, 150)
	f.leap()
}

// overrun returns the columns that the hero goes after landing from a move. The player taps the
// given key, if any, on seeing that it goes on.
func overrun(t *testing.T, move func(*fingers), key string) float64 {
	return mean(t, flat, func(f *fingers) float64 {
		move(f)
		landed := f.x()
		f.waitBetween(200, 350)
		f.tap(key)
		f.wait(4 * time.Second)
		return f.x() - landed
	})
}

// falls returns the percentage of players who land on a ledge 6 columns wide, press nothing more, and fall off.
func falls(t *testing.T) float64 {
	return mean(t, "fill 0 20 40x1 solid\nfill 52 20 6x1 solid\n", func(f *fingers) float64 {
		f.press(rightKey)
		takeOff := 35 + 4*f.random.Float64()
		f.until(func() bool { return f.x() >= takeOff })
		f.leap()
		f.wait(3 * time.Second)
		return percentIf(f.hasFallen)
	})
}

// strays returns the percentage of jumps that are meant to go straight up, within two seconds of a
// running one, and go forwards.
func strays(t *testing.T, key string) float64 {
	return mean(t, flat, func(f *fingers) float64 {
		runAndJump(f)
		f.waitBetween(200, 350)
		f.tap(key)
		f.waitBetween(200, 1700)
		return percentIf(f.leap() > 2)
	})
}
