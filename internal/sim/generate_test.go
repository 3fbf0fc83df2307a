package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/tiles/carve"
)

// cavern is a generated level. Setting a enters it again, and setting b opens a door in its corner.
const cavern = `size 40x12
generate by depth:
  CAVE 0 0 40 12 wall floor
  CULL wall 4
  CONNECT floor
  PICK x y floor
  PLACE $hero x y
  PICK x y floor
  MAKE rat x y
every 1t if $a > 0:
  SET $a 0
  GOTO room start
every 1t if $b > 0:
  SET $b 0
  TILE 0 0 1 1 door
`

func (s *trial) enterFloor(depth int64) string {
	s.SetCounter("depth", depth)
	s.SetCounter("a", 1)
	s.arrive()
	return fmt.Sprint(mapOf(s.World), s.Hero().Cell(), s.all("rat")[0].Cell())
}

func (s *trial) resumed(seed uint64) *trial {
	s.Helper()
	w, err := sim.Resume(s.Pack(), s.Save(), seed)
	if err != nil {
		s.Fatal(err)
	}
	return &trial{TB: s.TB, World: w}
}

// Saves and replays rely on a seed's cave, so a new version of gruid must not change this one.
func TestASeedsCaveIsKeptForGood(t *testing.T) {
	s := start(t, tiled(cavern))
	equal(t, "the cave", "\n"+mapOf(s.World), `
########################################
#######.......###............###########
#..##..........##.............######...#
#..............###.....#......#####....#
#..............####...###.....###......#
#...............##....##...............#
##...................###......##.......#
###................######....###.......#
####..............#############........#
#####.##.........#############........##
#########...###################.###..###
########################################
`)
	equal(t, "the hero's cell", s.Hero().Cell(), grid.Pt(7, 2))
}

func TestAFloorDependsOnTheSeedAndTheCounterAlone(t *testing.T) {
	s := start(t, tiled(cavern+"every 1t: RND n 100\n"))
	third := s.enterFloor(3)
	if s.enterFloor(4) == third {
		t.Error("floors 3 and 4 are the same")
	}
	equal(t, "floor 3 again", s.enterFloor(3), third)
	equal(t, "after resuming", s.resumed(1).enterFloor(3), third)
	if s.resumed(2).enterFloor(3) == third {
		t.Error("two seeds have the same floor 3")
	}
}

func TestAGeneratorDrawsNoneOfTheGamesRandomNumbers(t *testing.T) {
	const roll = "size 9x9\nstart 1.5 1\nevery 1t: RND $a 1000000\n"
	plain, generated := start(t, tiled(roll)), start(t, tiled(roll+"generate: RND n 9\n"))
	plain.hold(2)
	generated.hold(2)
	equal(t, "the roll", generated.count("a"), plain.count("a"))
}

func TestChangesLastForAsLongAsTheFloorIsTheSame(t *testing.T) {
	s := start(t, tiled(cavern))
	s.SetCounter("b", 1)
	s.hold(2)
	changed := mapOf(s.World)
	equal(t, "the corner", changed[0], '+')
	size := len(s.Save())
	if size > 500 {
		t.Errorf("the save has %d bytes, so it must hold the carving", size)
	}
	equal(t, "after resuming", mapOf(s.resumed(1).World), changed)
	equal(t, "on coming back", s.enterFloor(1)[0], '+')
	s.Reload(build(t, tiled(cavern)), true)
	equal(t, "after a sprite is edited", mapOf(s.World), changed)

	edited := tiled(cavern).with(files{"game.rules": "tile mud empty\n" + tileRules})
	place := s.all("rat")[0].Pos
	s.Hero().Pos = place
	s.Reload(build(t, edited), false)
	equal(t, "after the rules are edited", mapOf(s.World), changed)
	equal(t, "the hero's place then", s.Hero().Pos, place)

	equal(t, "on another floor", s.enterFloor(2)[0], '#')
}

func TestACloneOfAGeneratedLevelGoesItsOwnWay(t *testing.T) {
	s := start(t, tiled(cavern))
	clone := &trial{TB: t, World: s.Clone()}
	first := mapOf(s.World)
	s.SetCounter("b", 1)
	s.hold(2)
	equal(t, "the clone's tiles", mapOf(clone.World), first)
	clone.SetCounter("b", 1)
	clone.hold(2)
	equal(t, "the next floor", clone.enterFloor(2), s.enterFloor(2))
	equal(t, "the hash", clone.Hash(), s.Hash())
}

func TestTheHashTellsGeneratedTilesApart(t *testing.T) {
	left := start(t, tiled("size 9x9\ngenerate: TILE 0 0 1 1 wall\n"))
	right := start(t, tiled("size 9x9\ngenerate: TILE 1 0 1 1 wall\n"))
	if left.Hash() == right.Hash() {
		t.Error("the hashes are the same")
	}
}

const largeCavern = `size 200x200
generate:
  CAVE 0 0 200 200 wall floor 50
  CONNECT floor
  FOR y 0 199
    FOR x 0 199
      IF (SHAPE(x, y) == 0)
        TILE x y 1 1 lava
      END
    LOOP
  LOOP
`

func TestAGeneratorCanVisitEveryCellOfALargeLevel(t *testing.T) {
	s := start(t, tiled(largeCavern))
	s.hold(1)
	regions := carve.FindRegions(s.Tiles())
	equal(t, "regions", regions.Count(), 1)
	equal(t, "cells of lava", strings.Count(mapOf(s.World), "~"), regions.Size(1))
	equal(t, "the hero's region", regions.At(s.Hero().Cell()), 1)
}

func BenchmarkGenerating200x200(b *testing.B) {
	game := build(b, tiled("size 200x200\ngenerate:\n  CAVE 0 0 200 200 wall floor\n  CULL wall 9\n  CONNECT floor\n"))
	for b.Loop() {
		startGame(b, game)
	}
}

func TestAGeneratorThatFailsIsBlamedAndSavesNothing(t *testing.T) {
	for action, want := range map[string]string{
		"TILE 0 0 9 9 wall":            "pit.level:3:1: the generator has left no open place for the hero",
		"IF 1 == 1\n  LOOP":            "still running after the limit of 30000000 instructions",
		"DIV $c 0":                     "pit.level:4:3: ",
		"CAVE 0 0 9 9 wall floor 5":    "pit.level:4:3: a cave's percentage of wall must be from 10 to 90, not 5",
		"CAVE 0 0 9 9 wall floor 9 99": "must be from",
		"CONNECT wall floor":           "the floor comes first",
	} {
		s := start(t, tiled("size 9x9\nstart 1.5 1\n"+onFirstTick("GOTO pit start")).with(files{
			"pit.level": "size 9x9\ngenerate:\n  " + action + "\n",
		}))
		s.allowFaults = true
		s.arrive()
		if len(s.Faults()) != 1 {
			t.Fatalf("%q has the faults %v", action, s.Faults())
		}
		contains(t, s.Faults()[0], want)
		equal(t, "unmade", s.IsUnmade(), true)
		equal(t, "saves asked for", len(s.cued(sim.Saved)), 0)
		s.Destroy(s.Hero())
		s.arrive()
		equal(t, "the level of the checkpoint", s.LevelName(), "room")
		equal(t, "unmade there", s.IsUnmade(), false)
	}
}

func TestAHeroInAWallGoesToTheNearestOpenCell(t *testing.T) {
	s := start(t, tiled("size 90x30\nfill 0 0 90x30 wall\nactor rat 80.5 4\n"+
		"generate:\n  TILE 2 2 1 1 floor\n  TILE 80 3 1 2 floor\n"))
	s.hold(1)
	equal(t, "the hero's cell", s.Hero().Cell(), grid.Pt(80, 4))
	equal(t, "the cell of a placed actor", s.all("rat")[0].Cell(), grid.Pt(80, 3))
}

const threeRooms = `size 13x5
fill 0 0 13x5 wall
tile . floor
tile @ floor start
tile = glass
tiles 0 1 13x3
| @.  =...  . |
| ..  =...    |
|      ...    |
`

func TestRegionsAndCounts(t *testing.T) {
	for action, want := range map[string]int{
		"REGIONS $a":                         3,
		"REGION $a 7 3":                      2,
		"REGION $a 0 0":                      0,
		"REGION $a -1 99":                    0,
		"REGION_SIZE $a 2":                   9,
		"REGION_SIZE $a 4":                   0,
		"REGIONS n\nCULL wall 4\nREGIONS $a": 2,
		"CULL wall 5\nREGIONS $a":            1,
		"CONNECT floor glass\nREGIONS $a":    3,
		"COUNT_TILES $a -5 0 99 2 floor":     6,
		"COUNT_TILES $a 0 0 13 5 solid":      51,
		"COUNT_TILES $a 9 9 -9 -9 solid":     0,
		"PICK $a y glass":                    5,
		"PICK x y door\nSET $a 2\nSUB $a x":  3,
	} {
		s := start(t, tiled(threeRooms+onFirstTick(action)))
		s.hold(2)
		equal(t, action, s.count("a"), want)
	}
}

func TestCarvingInPlayIsRemembered(t *testing.T) {
	s := start(t, tiled(threeRooms+onFirstTick("TILE 0 0 1 1 lava\nCONNECT door wall\nPASTE ramp 1 4")).with(files{
		"ramp.level": "size 2x1\nroom\nfill 0 0 2x1 rise\n",
	}))
	s.hold(2)
	equal(t, "the map", "\n"+mapOf(s.World), `
~############
#..##=...++.#
#..+#=...####
###+++...####
#//##########
`)
	resumed := s.resumed(1)
	equal(t, "after resuming", mapOf(resumed.World), mapOf(s.World))
	equal(t, "a slope after resuming", resumed.Tiles().At(2, 4), s.Tiles().At(2, 4))
}

func TestPickGivesEachCellItsChance(t *testing.T) {
	// Among so many walls, about half of the picks are found by guessing and half by searching.
	s := start(t, tiled("size 50x4\nstart 0.5 1\nfill 0 1 50x3 wall\nfill 10 2 4x1 door\nevery 1t: PICK $a $b door\n"))
	picks := map[int]int{}
	for range 800 {
		s.hold(1)
		picks[s.count("a")]++
	}
	for x := 10; x < 14; x++ {
		if picks[x] < 150 || picks[x] > 250 {
			t.Errorf("column %d was picked %d times of 800", x, picks[x])
		}
	}
}

func TestPasteCopiesARoom(t *testing.T) {
	s := start(t, tiled("size 7x3\nfill 0 0 7x3 floor\ngenerate:\n  PASTE den 0 0\n  PASTE @den 6 1\n").with(files{
		"den.level": "size 3x2\nroom\ntile # wall\ntile r lava actor rat set hp 2\ntiles 0 0 3x2\n|# #|\n|#r#|\n",
	}))
	equal(t, "the map", mapOf(s.World), "#.#....\n#~#...#\n......#\n")
	rats := s.all("rat")
	equal(t, "rats inside the level", len(rats), 1)
	equal(t, "its cell", rats[0].Cell(), grid.Pt(1, 1))
	equal(t, "its hp", s.varOf(rats[0], "hp"), 2)
}

func TestCarvingIsRefusedBeforeItTakesTooLong(t *testing.T) {
	for levelText, want := range map[string]string{
		"size 200x200\nstart 1 1\n" + onFirstTick("CAVE 0 0 200 200 wall floor"): "past the limit of 10000",
		"size 2000x1000\ngenerate: REGIONS n\n":                                  "past the limit of 1048576 cells",
	} {
		s := start(t, tiled(levelText))
		s.allowFaults = true
		s.hold(2)
		contains(t, fmt.Errorf("%v", s.Faults()), want)
	}
}
