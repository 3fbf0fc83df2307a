package sim_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// funfair is a pack with exact saves, in which every part of a world's state changes.
func funfair(seed uint64) files {
	const things = `water 30 22 9x5 rises c
trigger everywhere 0 0 400x30: AMBIENT 0x405060 40
actor clown 12 20 name clown swap red
actor clown 14 20 name mime
actor tram 70 10 path 80 10 90 11
actor surfer 70 9
actor swinger 80 6
actor rope 80 3 name vine
actor porter 100 10 name porter
actor crate 100 10 name parcel
actor goblin 110.5 10
actor goblin 390.5 10
actor crate 380 10
sight 30
actor clown 16 20 name guest if ($tick % 50 < 30)
actor idol 11 20 name idol left swap red
fill 64 12 60x1 solid ice
`
	rng := rand.New(rand.NewPCG(seed, 1))
	level := randomLevel(rng, 60, castNames)
	level = "size 400x30" + level[len("size 60x30"):] + "fill 0 29 400x1 solid\n" + things
	return cast.with(files{
		"game.rules": someRules + funfairRules, "room.level": level,
		"attic.level":   level + "generate: CAVE 200 0 60 29 solid empty\n",
		"hero.actor":    "VAR seen\non tap up: PASS 150\nwhen $mouse_moved: SET seen $mouse_x\n" + cast["hero.actor"],
		"clown.actor":   clown,
		"clown.sprite":  "size 1x1\nanim idle\nframe 3t\n|a|\nanim idle.hat\nframe 2t\n|A|\nanim bow once\nframe 9t\n|b|\nanim wave\nframe 4t\n|w|",
		"tram.actor":    "body 7x1\nplatform\nmove path speed 30 pause 9t",
		"surfer.actor":  "state ride\n move fall\n after 12t -> leap\nstate leap\n move jump height 2 inherit\n on land -> ride",
		"swinger.actor": "state wait\n after 2t -> swing: MOUNT (NAMED(vine))\nstate swing\n move swing\n enter: LAUNCH 20 0",
		"porter.actor":  "body 2x2\nafter 3t: GRAB (NAMED(parcel))",
		"idol.actor":    "landmark\nsprite clown\nenter: SHINE 0xffa040 9 120 20",
		"goblin.actor":  "solid\npace 70\non act:\n STEP (RND(3) - 1) 0\n SET $pace (60 + RND(90))",
	})
}

const funfairRules = `saves exact
counter fuse 1
on zero fuse: SET $fuse 1
on act: SET $c ($turn % 3)
on enter: PASS 50
array bag
table item price
  rope 5
  lamp 9
every 30t:
  PUSH $bag $tick
  INC $item.price[1]
every 90t: SET $gravity (80 + RND(40))
every 200t: GOTO attic start
every 330t: RESPAWN
every 70t:
  BACKDROP (RND(0xffffff))
  SET $sight (20 + RND(20))
  REVEAL 0 0 30 30
  MESSAGE 0xff0000 "news" @clown "text"
every 50t: TILE (RND(60)) 27 2 1 solid belt
`

const clown = `keep
VAR jokes 3
costume hat if ($tick % 20 < 10)
state idle
  anim idle
  after 11t -> wave:
    PLAY bow
    PLAY bow queued
    SET $blink 30
    SET $yaw ($tick * 7)
    INC jokes
state wave
  anim wave
  after 13t -> idle:
    TURN
    SPAWN drop 0 -2
    SET $target $new
    SWAP red
    MUSIC none
    MESSAGE 0xffffff "joke" jokes
  when ($self % 2 == 0) AND $tick > 100: DESTROY
`

// playFunfair plays at random, and calls visit before each tick with the input that is to come.
func playFunfair(t *testing.T, seed uint64, visit func(s *trial, next sim.Input)) {
	t.Helper()
	s := start(t, funfair(seed))
	rng := rand.New(rand.NewPCG(seed, 5))
	for tick := range 500 {
		s.in = mash(rng, s.in)
		if tick == 83 { // a leap, whose direction is kept
			s.in = input.Buttons{Held: input.SetOf(input.Fire)}.Next(input.SetOf(input.Right, input.Jump))
		}
		s.in.Inferred = uint8(tick / 70 % 2 * 100)
		next := sim.Input{Buttons: s.in, Tapped: s.in.Pressed}
		next.Pointer = input.Pointer{At: grid.Pt(rng.IntN(9), rng.IntN(9)), Inside: true, Moved: rng.IntN(2) == 0}
		meddle(s.World)
		visit(s, next)
		s.Play(next)
	}
	if len(s.Faults()) > 0 {
		t.Fatal(s.Faults())
	}
}

func resumeExactly(t testing.TB, w *sim.World) *sim.World {
	t.Helper()
	resumed, err := sim.Resume(w.Pack(), w.Save(), 99)
	if err != nil {
		t.Fatal(err)
	}
	return resumed
}

func TestAResumedGamePlaysOnExactly(t *testing.T) {
	for seed := range uint64(4) {
		var twin *sim.World
		playFunfair(t, seed, func(s *trial, next sim.Input) {
			if twin != nil {
				meddle(twin)
			}
			isDue := s.Ticks()%23 == int(seed)
			if twin != nil && isDue && twin.Hash() != s.Hash() {
				ways := inventoryOf(s.World).differences(inventoryOf(twin))
				t.Fatalf("seed %d: by tick %d the resumed game has gone another way: %q", seed, s.Ticks(), ways[:min(len(ways), 9)])
			}
			if isDue {
				twin = resumeExactly(t, s.World)
				if twin.Hash() != s.Hash() || !bytes.Equal(twin.Save(), s.Save()) {
					t.Fatalf("seed %d: at tick %d the resumed game differs", seed, s.Ticks())
				}
			}
			if twin != nil {
				twin.Play(next)
			}
		})
	}
}

// meddle changes a world between ticks, which leaves messages that wait for the next.
func meddle(w *sim.World) {
	if w.Ticks()%14 == 0 {
		w.SetCounter("fuse", 0)
	}
	if w.Ticks() == 42 {
		w.Destroy(w.Named("porter"))
	}
}
