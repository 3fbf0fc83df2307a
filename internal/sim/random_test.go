package sim_test

import (
	"fmt"
	"math/rand/v2"
	"path"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// cast has an actor for every way of moving, and some that interfere with the others.
var cast = files{
	"hero.actor": "hits grab -3 -4 6x5\non press fire if $holding: THROW 600 -50\non press fire touching grab: GRAB $other\n" +
		"hits rope\non hit rope if $air > 15 -> swing: MOUNT $other\n" + runner + "state swing\n move swing\n on press jump -> jump: LETGO",
	"crate.actor":   "platform\n" + crate,
	"walker.actor":  "body 2.5x1.75\nfenced\nmove walk speed 15 ledges\non wall: TURN\non ledge: TURN",
	"ball.actor":    "body 0.3x0.3\nmaxfall 600\nmove fall bounce 1\nevery 20t:\n RND x 1201\n RND y 1201\n SUB x 600\n SUB y 600\n LAUNCH x y",
	"hopper.actor":  "body 3x3\nstate up\n move jump height 9 time 6t\n enter: LAUNCH 40 0\n on wall: TURN\n on land -> up",
	"bat.actor":     "body 1.5x1\nmove chase speed 200\nhits touch\non hit touch: INC $a",
	"fish.actor":    "move swim speed 30\non wall: TURN",
	"lift.actor":    "body 7x1\nplatform\nmove path speed 45 dx 17 dy -6",
	"rope.actor":    "rope 6 ffffff\ntakes rope -2 0 4x7",
	"strider.actor": "move animate\non wall: TURN", "strider.sprite": "size 2x1\nframe 2t move 3 -1.5\n|ab|\nframe 3t move 1 2\n|ba|",
	"fountain.actor": "", "fountain.sprite": "size 1x1\nemit 0 0 drop every 9t spread 300 300\nemit 0 0 spark every 3t spread 9 9\nframe\n|Y|",
	"drop.actor": "move fall\non land: DESTROY\nafter 1s: DESTROY", "spark.txt": "*",
}

var castNames = strings.Fields("crate walker ball hopper bat fish lift rope strider fountain")

// randomLevel returns a closed level of tiles and actors that are scattered with no care.
func randomLevel(rng *rand.Rand, width int, kinds []string) string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	pick := func(words ...string) string { return words[rng.IntN(len(words))] }
	line("size %dx30\nstart 10 20", width)
	for range width / 2 {
		shape, material := pick("solid", "solid", "solid", "oneway", "ladder", "fence"), pick("", "", "ice", "belt", "back")
		line("fill %d %d %dx%d %s %s", rng.IntN(width), rng.IntN(30), 1+rng.IntN(9), 1+rng.IntN(3), shape, material)
	}
	for y := 2; y < 29; y++ {
		for x := rng.IntN(30); x < width-4; x += 5 + rng.IntN(30) {
			line("fill %d %d %dx1 %s %s", x, y, 1<<rng.IntN(3), pick("rise", "fall"), pick("", "ice", "belt", "back"))
		}
	}
	line("fill 0 0 %dx1 solid\nfill 0 29 %[1]dx1 solid", width)
	line("water %d 20 25x9 current %d %d", rng.IntN(width), rng.IntN(41)-20, rng.IntN(11)-5)
	for range width / 2 {
		line("actor %s %.2f %.2f", pick(kinds...), rng.Float64()*float64(width), 4+rng.Float64()*25)
	}
	return text.String()
}

// busy is a pack in which every mechanic is at work.
func busy() files {
	return cast.with(files{"room.level": randomLevel(rand.New(rand.NewPCG(1, 1)), 200, castNames)})
}

// mash returns the next tick's input of a player who holds keys at random.
func mash(rng *rand.Rand, in input.Buttons) input.Buttons {
	if rng.IntN(8) > 0 {
		return in.Next(in.Held)
	}
	return in.Next(input.Actions(rng.IntN(1<<input.Use)) &^ (input.SetOf(input.Left) * input.Actions(rng.IntN(2))))
}

// buried reports whether any of a box is under the surface of a tile that stops everything.
// It works in floating point, apart from the engine's own test.
func buried(tiles *level.Tiles, box sim.Box) bool {
	const rounding = 1e-4
	cells := box.Cells()
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			t := tiles.At(x, y)
			if t.Shape == level.Solid {
				return true
			}
			for _, edge := range []grid.Fixed{max(box.Min.X, grid.Int(x)), min(box.Max.X, grid.Int(x+1))} {
				along := (edge.Float() - float64(x-int(t.Part))) / float64(t.Run)
				if t.Shape == level.Rise && box.Max.Y.Float() > float64(y+1)-along+rounding ||
					t.Shape == level.Fall && box.Max.Y.Float() > float64(y)+along+rounding {
					return true
				}
			}
		}
	}
	return false
}

func TestNoActorEndsUpInsideAWall(t *testing.T) {
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 2))
		s := start(t, cast.with(files{
			"room.level":  randomLevel(rng, 80, append(castNames, "mason")),
			"mason.actor": "move fall\nevery 50t:\n RND x 80\n RND y 28\n TILE x y 3 2 solid\n RND y 28\n WARP x y",
		}))
		s.in.Inferred = uint8(seed % 2 * 100)
		for tick := range 400 {
			s.in = mash(rng, s.in)
			s.Tick(s.in)
			for a := range s.Actors() {
				if !buried(s.Tiles(), s.Body(a)) {
					continue
				}
				r := s.Inspect(a)
				if r.Kind != "rope" && r.Kind != "fountain" { // these never move
					t.Fatalf("seed %d, tick %d: a %s in %s is buried at %v, in\n%s", seed, tick, r.Kind, r.State, a.Pos, s.tiles(s.Body(a).Cells().Inset(-2)))
				}
			}
		}
		equal(t, "faults", len(s.Faults()), 0)
	}
}

func TestNothingTunnelsAtTopSpeed(t *testing.T) {
	// A cell of thin walls, which meet only at their corners, with a one-way floor.
	const cell = "size 200x60\nstart 100 30\nfill 90 20 20x1 solid\nfill 89 21 1x14 solid\nfill 110 21 1x14 solid\nfill 90 35 20x1 %s\n" +
		"fill 96 34 2x1 rise\nfill 98 34 1x1 fall\n"
	const kick = "\nevery 3t:\n RND x 1201\n RND y 1201\n SUB x 600\n SUB y 600\n LAUNCH x y"
	for _, move := range []string{
		"fly" + kick, "fall bounce 2" + kick, "walk speed 600" + kick, "fall steer speed 600" + kick, "jump steer height 200 time 2t" + kick,
		"chase speed 600" + kick, "swim" + kick, "path speed 600 dx 40 dy -30", "path speed 600 dx -40 dy 30",
	} {
		for _, body := range []string{"0.01x0.01", "0.4x0.3", "1x1", "3x2"} {
			floor := "oneway"
			if strings.HasPrefix(move, "path") {
				floor = "solid"
			}
			rng := rand.New(rand.NewPCG(1, 3))
			s := start(t, files{
				"hero.actor": "maxfall 600\nbody " + body + "\nmove " + move,
				"room.level": fmt.Sprintf(cell, floor) + strings.Repeat("actor hero 104 28\n", 10),
			})
			for tick := range 300 {
				s.in = mash(rng, s.in)
				s.Tick(s.in)
				for a := range s.Actors() {
					if !s.Body(a).Cells().In(grid.Area(90, 21, 20, 14)) {
						t.Fatalf("%s, body %s, tick %d: it is out, at %v", move, body, tick, a.Pos)
					}
				}
			}
		}
	}
}

func TestCloneGoesOnExactlyAsItsOriginal(t *testing.T) {
	used := new(sim.World) // every other clone is made in the memory of an earlier one
	for seed := range uint64(4) {
		rng := rand.New(rand.NewPCG(seed, 4))
		s := start(t, cast.with(files{
			"room.level": randomLevel(rng, 300, castNames) + "actor shelf 30 -5\nactor far 290 -5\n", "shelf.actor": "body 9x1\nplatform", "far.actor": "",
			// This runs before a tick has listed the platforms, or who is awake.
			"game.rules":  someRules + "on zero b:\n NEAREST $c far\n TILE $x 3 2 1 solid\n SUB dx 30 $x\n MUL dx $facing\n SUB dy -6 $y\n SPAWN stone dx dy",
			"stone.actor": "",
		}))
		for round := range 12 {
			s.SetCounter("b", 1)
			s.SetCounter("b", 0)
			clone, hash := s.Clone(), s.Hash()
			if round%2 == 0 {
				clone = used
				clone.CopyFrom(s.World)
			}
			var inputs []input.Buttons
			for range 25 {
				s.in = mash(rng, s.in)
				s.Tick(s.in)
				inputs = append(inputs, s.in)
			}
			equal(t, "the clone's hash once the original has gone on", clone.Hash(), hash)
			for _, in := range inputs {
				clone.Tick(in)
			}
			if clone.Hash() != s.Hash() || s.Hash() == hash {
				t.Fatalf("seed %d, round %d: from %x the original went to %x and the clone to %x", seed, round, hash, s.Hash(), clone.Hash())
			}
		}
	}
}

func TestHashSeesEveryKindOfState(t *testing.T) {
	hashes := map[uint64]string{}
	for _, action := range []string{
		"SET _n 0", "INC v", "INC $a", "RND _n 2", "TURN", "LAUNCH 1 0", "WARP 3 3", "SWAP red", "SET $gravity 5", "SET $yaw 1", "SPAWN it",
		"DESTROY", "GRAB $hero", "TILE 0 0 1 1 solid", "TILE 0 0 1 1 solid ice", "AMBIENT 5", "CHECKPOINT", "RESPAWN",
	} {
		s, _ := startWith(t, "VAR v\nenter: "+action, "")
		s.hold(1)
		if other, seen := hashes[s.Hash()]; seen {
			t.Errorf("%s and %s give one hash", action, other)
		}
		hashes[s.Hash()] = action
	}
}

func TestReplayGivesTheSameStateAtAnyViewSize(t *testing.T) {
	for seed := range uint64(3) {
		texts := map[string]string{"pack.toml": "format = 1\nid = \"test\"\nstart = \"room\"\nmax_view = \"200x60\""}
		lines := randomLevel(rand.New(rand.NewPCG(seed, 5)), 400, castNames) + "stamp fountain 20 5 if $a\nlight 9 9 ffffff 20 flicker 0.5"
		for name, text := range cast.with(files{"room.level": lines}).complete() {
			folder := map[string]string{".level": "levels/", ".actor": "actors/", ".sprite": "sprites/", ".txt": "sprites/"}[path.Ext(name)]
			texts[folder+name] = text
		}
		pack := packtest.Load(t, texts)
		hashes := map[uint64]bool{}
		for i, size := range []grid.Point{{X: 80, Y: 24}, {X: 80, Y: 24}, {X: 131, Y: 37}, {X: 300, Y: 90}} {
			game, err := player.New(pack, player.Options{SkipTitle: true})
			if err != nil {
				t.Fatal(err)
			}
			run, rng, in := halfcell.NewHeadless(game, size, halfcell.Options{}), rand.New(rand.NewPCG(seed, 6)), input.Buttons{}
			for tick := range 200 {
				in = mash(rng, in)
				err := run.Step(input.State{Buttons: in})
				if err != nil {
					t.Fatal(err)
				}
				if i > 0 && tick%(10*i) == 0 { // the first never draws
					run.Screen()
				}
			}
			equal(t, "ticks", game.World().Ticks(), 200)
			hashes[game.World().Hash()] = true
		}
		equal(t, "different states", len(hashes), 1)
	}
}

func TestSteadyTickAllocatesNothing(t *testing.T) {
	s, rng := start(t, busy()), rand.New(rand.NewPCG(1, 7))
	ticks := func() {
		for range 300 {
			s.in = mash(rng, s.in)
			s.Tick(s.in)
		}
	}
	for range 10 {
		ticks()
	}
	// Lists grow now and then as they meet a new record, which an average rounds down to nothing.
	equal(t, "allocations in 300 ticks", testing.AllocsPerRun(20, ticks), 0)
}
