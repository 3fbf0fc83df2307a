package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

const caveRules = `counter a
counter b
counter power
tile wall solid
tile floor empty
tile door empty opaque
tile pit solid clear
tile water empty cost 5
tile torch empty light ff8000 4 shadows
`

// cave returns a pack whose level is a picture, with / between its rows, and then some lines.
// The hero does an action, with / between its lines, when jump is pressed.
func cave(picture, lines, action string) files {
	rows := strings.Split(picture, "/")
	size := fmt.Sprintf("%dx%d", len(rows[0]), len(rows))
	level := "size " + size + `
tile # wall
tile . floor
tile + door
tile : pit
tile ~ water
tile * torch
tile = fence
tile @ floor start
tile m floor actor monster
tile ! floor actor potion
tiles 0 0 ` + size + "\n|" + strings.Join(rows, "|\n|") + "|\n"
	hero := "body 1x1\nsolid\nVAR x\nVAR y\nstate play\n  on press jump:\n"
	for line := range strings.SplitSeq(action, " / ") {
		hero += "    " + line + "\n"
	}
	return files{
		"game.rules":    caveRules + "array xs\narray ys\n",
		"room.level":    level + lines,
		"hero.actor":    hero,
		"monster.actor": "body 1x1\nsolid\n",
		"potion.actor":  "body 1x1\nlandmark\n",
	}
}

// act has the hero do its action, and returns what that logged.
func (s *trial) act() string {
	s.Helper()
	s.hold(1)
	s.hold(1, input.Jump)
	return s.logged()
}

// knowledge returns a picture of what the hero knows: 2 in sight, 1 remembered and - never seen.
func (s *trial) knowledge() string {
	var rows []string
	for y := range s.Level().Size.Y {
		row := slices.Repeat([]byte{'-'}, s.Level().Size.X)
		for x := range row {
			if s.Sight().Has(grid.Pt(x, y)) {
				row[x] = '2'
			} else if s.Chart().At(grid.Pt(x, y)) != 0 {
				row[x] = '1'
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

const dark = "ambient 000000\nsight 40\n"

func TestWhatTheHeroSees(t *testing.T) {
	for _, c := range []struct{ name, picture, lines, action, want string }{
		{"as far as the radius", "@....../......./.......", "sight 4\n", "LOG", "22222--/2222---/2------"},
		{"over a pit, not through a door", "@.:.+..", "sight 9\n", "LOG", "22222--"},
		{"from a doorway", "@+...", "sight 9\n", "STEP 1 0", "22222"},
		{"its neighbours in the dark", "...../..@../.....", dark, "LOG", "-222-/-222-/-222-"},
		{"a far light", "@.......*.....", dark, "LOG", "22---2222222--"},
		{"by a stricter measure", "@.......*.....", "ambient 000000\nsight 40 dark 200\n", "LOG", "22-----222----"},
		{"no wall that is lit from behind", "@....#*", dark, "LOG", "22-----"},
		{"a wall that is lit from in front", "@......*#.", dark, "LOG", "22--22222-"},
		{"by a light out of sight", "@......./######.#/######*#", dark + "light 6.5 2.5 ffffff 5 shadows\n", "LOG",
			"22---222/22--22-2/--------"},
		{"by its lantern", "@.......", dark, "SHINE 0xffffff 5", "22222---"},
		{"less when told", "@.......", "sight 9\n", "SET $sight 2", "22211111"},
		{"what it has left", "@..#..", "sight 2\n", "PLACE $hero 5 0", "111222"},
		{"what is revealed", "@#....", "sight 9\n", "REVEAL 3 -5 2 100", "22-11-"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := start(t, cave(c.picture, c.lines, c.action))
			s.act()
			equal(t, "knowledge", s.knowledge(), c.want)
		})
	}
}

func TestSightAndPathInstructions(t *testing.T) {
	const two = "LOG $xs $ys"
	for _, c := range []struct{ name, picture, lines, action, want string }{
		{"no sight", "@#.", "", "LOG (SEEN(2, 0)) (SEEN(3, 0)) $seen $sight $width $height", "2 0 1 0 3 1"},
		{"fresh after a step", "@+..", "sight 9\n", "LOG (SEEN(3, 0)) / STEP 1 0 / LOG (SEEN(3, 0))", "0, 2"},
		{"fresh after TILE", "@...", "sight 9\n", "TILE 1 0 1 1 door / LOG (SEEN(3, 0)) (SIGHT(0, 0, 3, 0))", "1 0"},
		{"fresh after SHINE", "@...", dark, "SHINE 0xff 9 / LOG (SEEN(3, 0)) / SHINE 0 0 / LOG (SEEN(3, 0))", "2, 0"},
		{"an actor in the dark", "@m.m", dark, "LOG (PEEK(ACTOR_AT(1, 0), $seen)) (PEEK(ACTOR_AT(3, 0), $seen))", "1 0"},
		{"light adds up", "@.*#.", "ambient 000010\n", "SHINE 0x0040ff 4 50 90 / " +
			"LOG (LIGHT(2, 0) == 0xff9257) (BRIGHTNESS(0, 0)) (LIGHT(4, 0))", "1 143 16"},
		{"a guarded light", "@..", dark + "light 2.5 0.5 0000ff 3 if $power\n",
			"LOG (LIGHT(2, 0)) / SET $power 1 / LOG (LIGHT(2, 0))", "0, 255"},
		{"a guard that reads light", "@..", dark + "light 2.5 0.5 0000ff 3 if (LIGHT(2, 0) == 0)\n",
			"LOG (LIGHT(2, 0))", "255"},
		{"a line", "@#./...", "", "LINE $xs $ys 0 0 2 1 / " + two, "[1 2] [1 1]"},
		{"distance by cost", "@~.#.", "", "LOG (DISTANCE(0, 0, 2, 0)) (DISTANCE(0, 0, 3, 0)) (DISTANCE(0, 0, 4, 0))", "6 7 -1"},
		{"off the level", "@.", "", "LOG (DISTANCE(0, 0, 2, 0)) (DISTANCE(-1, 0, 1, 0)) (SIGHT(0, 0, 0, 1))", "-1 -1 0"},
		{"distance after TILE", "@../...", "", "LOG (DISTANCE(0, 0, 2, 0)) / TILE 1 0 1 2 wall / LOG (DISTANCE(0, 0, 2, 0))",
			"2, -1"},
		{"round a monster", "@m./...", "", "TOWARDS x y 2 0 / LOG x y", "1 1"},
		{"into the goal", "@m./...", "", "TOWARDS x y 1 0 / LOG x y", "1 0"},
		{"over a potion", "@!./...", "", "TOWARDS x y 2 0 / LOG x y", "1 0"},
		{"away", "..@m", "", "AWAY x y 3 0 / LOG x y", "-1 0"},
		{"a path", "@#./...", "", "PATH $xs $ys 0 0 2 0 / " + two, "[1 2] [1 0]"},
		{"a known path", "@~.../.....", "sight 2\n", "PATH $xs $ys 0 0 4 0 1 / LOG #$xs / REVEAL 0 0 5 1 / " +
			"PATH $xs $ys 0 0 4 0 1 / " + two, "0, [1 2 3 4] [1 0 0 0]"},
		{"a path as it is remembered", "@....", "sight 1\n", "REVEAL 0 0 5 1 / TILE 3 0 1 1 wall / " +
			"PATH $xs $ys 0 0 4 0 1 / LOG #$xs / PATH $xs $ys 0 0 4 0 / LOG #$xs", "4, 0"},
		{"a flood", "@.#./....", "", "PUSH $ys 0 / PUSH $ys 3 / FLOOD $xs $ys / LOG $xs", "[0 1 -1 0 1 1 1 1]"},
		{"the frontier", "#.@....", "sight 3\n", "FRONTIER x y / LOG x y / REVEAL 0 0 9 1 / FRONTIER x y / LOG x y", "5 0, -1 -1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			equal(t, "logged", start(t, cave(c.picture, c.lines, c.action)).act(), c.want)
		})
	}
}

func TestPathsFollowTheRulesOfSteps(t *testing.T) {
	const across = "LOG (DISTANCE(0, 0, 2, 2))"
	f := cave("@../.../...", "", across)
	equal(t, "with 8 directions", start(t, f).act(), "2")
	f["game.rules"] += "steps 4\n"
	equal(t, "with 4", start(t, f).act(), "4")

	f = cave("@=./.=./.=.", "", across)
	equal(t, "through a fence", start(t, f).act(), "2")
	f["hero.actor"] = "fenced\n" + f["hero.actor"]
	equal(t, "fenced in", start(t, f).act(), "-1")
}

// randomCave returns a dark cave of torches and monsters that shine, flee the light, open doors and
// seek a hero who explores.
func randomCave(seed uint64) files {
	rng := rand.New(rand.NewPCG(seed, 1))
	const width, height, keys = 30, 12, "......................######++~~:*m!"
	cells := make([]byte, (width+1)*height-1)
	for i := range cells {
		cells[i] = keys[rng.IntN(len(keys))]
		if i%(width+1) == width {
			cells[i] = '/'
		}
	}
	cells[5*(width+1)+15] = '@'
	f := cave(string(cells), "ambient 000000\nsight 20\n",
		"SHINE 0xffc080 (3 + $turn % 5) / FRONTIER x y / TOWARDS x y x y / STEP x y / PASS")
	f["monster.actor"] = `body 1x1
VAR x
VAR y
VAR sum
state hunt
  on act:
    SET x (PEEK($hero, $col))
    SET y (PEEK($hero, $row))
    SET sum (sum + $seen + SEEN($col + 2, $row) + LIGHT($col, $row) + DISTANCE($col, $row, x, y))
    IF (BRIGHTNESS($col, $row) > 150)
      AWAY x y x y
    ELSE
      TOWARDS x y x y
    END
    STEP x y
    SHINE 0x204060 (sum % 4)
    IF (TILE_AT($col, $row) == @door)
      TILE $col $row 1 1 floor
    END
`
	return f
}

func TestNeitherCachesNorLookingChangeThePlay(t *testing.T) {
	for seed := range uint64(5) {
		game := build(t, randomCave(seed))
		plain, watched, recloned := startGame(t, game), startGame(t, game), startGame(t, game)
		for turn := range 40 {
			plain.act()
			watched.knowledge()
			watched.act()
			recloned.World = recloned.Clone()
			recloned.act()
			if watched.Hash() != plain.Hash() || recloned.Hash() != plain.Hash() {
				t.Fatalf("seed %d: the worlds differ after turn %d", seed, turn)
			}
		}
		if plain.Turn() != 40 || !strings.Contains(plain.knowledge(), "1") {
			t.Errorf("seed %d: after %d turns the hero knows %s", seed, plain.Turn(), plain.knowledge())
		}
	}
}

func TestAnExplorerComesToSeeAllThatItCanReach(t *testing.T) {
	s := start(t, cave("@..#....#./.#.+.##.#./.#.#....#.", dark, "FRONTIER x y / TOWARDS x y x y / STEP x y"))
	for range 30 {
		s.act()
	}
	equal(t, "known", strings.ReplaceAll(s.knowledge(), "2", "1"), "111111111-/111111111-/111111111-")
}

func TestMemoryAndLightAreHashedAndRewound(t *testing.T) {
	for _, action := range []string{"REVEAL 5 0 1 1", "SHINE 0 1", "SET $sight 39"} {
		s := start(t, cave("@#.....", dark, "IF $a / "+action+" / END"))
		s.act()
		other := &trial{TB: t, World: s.Clone(), in: s.in}
		before := s.Hash()
		other.SetCounter("a", 1)
		other.act()
		other.SetCounter("a", 0)
		equal(t, "the hash of the original, after "+action, s.Hash(), before)
		s.act()
		if other.Hash() == s.Hash() {
			t.Errorf("%s leaves the hash alone", action)
		}
	}
}

func TestMemoryAndLightOutlastDoorsSavesAndReloads(t *testing.T) {
	f := cave("@..#....", dark+"actor lamp 2.5 1 name lamp\n", "REVEAL 6 0 2 1 / SHINE 0xff 2 / GOTO room start")
	f["lamp.actor"] = "body 1x1\nstate lit\n  enter: SHINE 0xffffff 3\n"
	const want = "2222--11"
	s := start(t, f)
	s.act()
	s.arrive()
	equal(t, "after a door", s.knowledge(), want)
	equal(t, "lights after a door", len(slices.Collect(s.Shines())), 2)

	f["game.rules"] = "tile moss empty\n" + f["game.rules"]
	edited := build(t, f)
	resumed, err := sim.Resume(edited, s.Save(), 1)
	if err != nil {
		t.Fatal(err)
	}
	s.Reload(edited, false)
	for name, w := range map[string]*sim.World{"a reload": s.World, "a save": resumed} {
		equal(t, "after "+name, (&trial{TB: t, World: w}).knowledge(), want)
		equal(t, "a wall after "+name, w.Chart().At(grid.Pt(3, 0)).Tile(), w.Tiles().At(3, 0))
	}
}

func TestANewFloorIsUnknown(t *testing.T) {
	f := cave("@......", dark+"generate by a:\n  TILE 3 0 (1 + $a) 1 wall\n  REVEAL 3 0 1 1\n",
		"REVEAL 6 0 1 1 / SET $a $b / GOTO room start")
	s := start(t, f)
	s.act()
	s.arrive()
	equal(t, "the same floor again", s.knowledge(), "22-1--1")
	s.SetCounter("b", 1)
	s.act()
	s.arrive()
	equal(t, "the next floor", s.knowledge(), "22-1---")
}

func TestALandmarkStaysWhereItWasLastSeen(t *testing.T) {
	s := start(t, cave("!m@......", "sight 2\n", "PLACE $hero $a 0"))
	remembered := func(heroAt int64) string {
		s.SetCounter("a", heroAt)
		s.act()
		var cells []int
		for mark := range s.Landmarks(s.Sight()) {
			cells = append(cells, mark.Cell.X)
		}
		return fmt.Sprint(cells)
	}
	equal(t, "in sight", remembered(2), "[]")
	equal(t, "left behind", remembered(8), "[0]")
	s.Destroy(s.all("potion")[0])
	equal(t, "gone unseen", remembered(7), "[0]")
	remembered(2)
	equal(t, "seen to be gone", remembered(8), "[]")
}

func TestTheLimitsOfSightAndPaths(t *testing.T) {
	const huge = "size 2000x1000\nstart 1 1\n"
	_, err := compileFiles(files{"room.level": huge + "sight 9\n"}, sim.Extensions{})
	contains(t, err, "room.level:4:")
	contains(t, err, "sight needs a level of at most 1048576 cells")

	const wide = "size 200x200\nstart 1 1\n"
	for _, c := range []struct{ level, action, want string }{
		{huge, "DISTANCE x 0 0 1 1", "paths need a level of at most"},
		{wide, "PUSH $ys -1 / FLOOD $xs $ys", "the goal -1 is no cell of the level"},
		{wide, "FOR x 1 20 / DISTANCE y 0 0 199 199 / LOOP", "limit of 10000 instructions"},
		{wide + "sight 128\n", "FOR x 1 2000 / SET y $seen / LOOP", "limit of 10000 instructions"},
	} {
		s := start(t, cave("@", "", c.action).with(files{"room.level": c.level}))
		s.allowFaults = true
		s.act()
		if len(s.Faults()) != 1 {
			t.Fatalf("%s: the faults are %v", c.action, s.Faults())
		}
		contains(t, s.Faults()[0], c.want)
	}
	flood := cave("@", "", "PUSH $ys 0 / FLOOD $xs $ys / LOG $xs[39999]").with(files{"room.level": wide})
	equal(t, "a flood of 200x200 in the usual budget", start(t, flood).act(), "199")
}
