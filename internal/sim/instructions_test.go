package sim_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// perform runs an action, whose lines are parted by "/", on the second tick of an actor at
// (50, 20). The hero is 40 columns to its left, and two bells are 10 and 20 to its right.
func perform(t *testing.T, action string) (*trial, *sim.Actor) {
	t.Helper()
	s := start(t, files{
		"it.actor":   "body 2x2\nmove fly\nVAR r 99\nafter 1t:\n  " + strings.ReplaceAll(action, " / ", "\n  "),
		"bell.actor": "VAR pitch 7\nVAR size 8\non signal ring: INC $a\non signal ring if $other != $hero: ADD $b pitch",
		"room.level": room + "actor it 50 20 name it\nactor bell 60 20 name near\nactor bell 70 20 name far set pitch 30\n" +
			"fill 50 19 1x1 ladder\nfill 49 20 2x1 oneway spikes\nfill 49 21 2x1 empty\nplace yard 80 20",
		"game.rules": someRules + "menu bag menu.bag", "a.talk": "talk chat",
	})
	it := s.Named("it")
	s.hold(2, input.Up)
	return s, it
}

func TestWhatScriptsRead(t *testing.T) {
	for action, want := range map[string]int64{
		"SET r $x": 50, "SET r $y": 20, "SET r $facing": 1, "SET r $grounded": 1, "SET r $oneway": 1, "SET r $air": 0,
		"SET r $ladder": 1, "SET r $ladder_below": 0, "SET r $wet": 0, "SET r $damage": 2, "SET r $time": 1, "SET r $tick": 2,
		"SET r $frame": 0, "SET r $steer": 0, "SET r $up": 1, "SET r $down": 0, "SET r $carrier": 0,
		"SET r $dx": -40, "SET r $dy": 0, "SET r $distance": 40, "SUB r $target $hero": 0, "SET r $gravity": 100,
		"NAMED $target far / SET r $dx": 20, "WARP 10 17 / SET r $distance": 6,
		"SET $vx 9999 / SET r $vx": 600, "SET $vy -3 / SET r $vy": -3, "SET $facing -5 / SET r $facing": -1,
		"SET $gravity 35 / SET r $gravity": 35, "SET $blink 9 / SET r $blink": 9,
		"SET $yaw -90 / SET r $yaw": 270, "SET $pitch 370 / SET r $pitch": 10, "SET $roll 5 / SET r $roll": 5,
		"SET $a -4 / SET r $a": 0,

		"TURN / SET r $facing": -1, "FACE $hero / SET r $facing": -1, "FACE 0 / SET r $facing": 1,
		"TURN / LAUNCH 5 -2 / SET r $vx": -5, "AIM $hero 30 / SET r $vx": -30, "SINK / SET r $grounded": 0,
		"WARP 80 22 / SET r $y": 20, "WARP -50 20 / SET r $x": 1,
		"COUNT r bell": 2, "SPAWN bell / COUNT r bell": 3, "NAMED n far / DESTROY n / DESTROY n / COUNT r bell": 1,
		"NAMED r nobody": 0, "NAMED n far / DESTROY n / NAMED r far": 0,
		"NEAREST n bell / PEEK r n pitch": 7, "NEAREST r bell 9": 0, "NEAREST n bell 10 / PEEK r n size": 8, "NEAREST r it": 0,
		"NAMED n far / PEEK r n pitch": 30, "NAMED n far / POKE n size 4 / PEEK r n size": 4, "PEEK r 0 pitch": 0, "PEEK r -1 pitch": 0,
		"SPAWN bell 0 0 5 / PEEK r $new pitch": 5, "SPAWN bell 0 0 5 / PEEK r $new size": 8, "SPAWN bell 0 0 1 2 3 / PEEK r $new size": 2,
		"SHAPE r 0 20": 1, "SHAPE r 50 19": 3, "SHAPE r 0 -5": 0, "SHAPE r -1 0": 1, "TILE 3 3 1 1 fence / SHAPE r 3 3": 4,
	} {
		s, it := perform(t, action)
		equal(t, action, s.varOf(it, "r"), want)
	}
}

func TestSignals(t *testing.T) {
	for action, want := range map[string][3]int{
		"NAMED n far / SEND n ring": {1, 30}, "NAMED n far / SEND n other": {}, "SEND 0 ring": {},
		"SHOUT ring": {2, 37}, "SHOUT ring 19": {1, 7}, "SHOUT ring 20": {2, 37},
		"NAMED n far / SEND n ring / DESTROY n": {}, "SPAWN bell / SEND $new ring": {1, 7},
	} {
		s, _ := perform(t, action)
		equal(t, action, s.counts(), want)
	}
}

func TestSpawnIsForwardsAndDestroyedIDsStayDead(t *testing.T) {
	s, it := perform(t, "TURN / SPAWN bell 4 -3 / DESTROY")
	born := s.all("bell")[2]
	equal(t, "position", born.Pos, at(46, 17))
	equal(t, "facing", born.Facing, -1)
	equal(t, "the spawner's ID", it.ID(), 0)
	id := born.ID()
	s.Destroy(born)
	s.hold(1)
	first, second := s.Spawn("bell", at(5, 5)), s.Spawn("bell", at(5, 5))
	equal(t, "its slot is used again", first == born || second == born, true)
	equal(t, "the old ID", s.Actor(id), nil)
}

func TestChangingTiles(t *testing.T) {
	s, _ := perform(t, "TILE 46 18 2 1 oneway ice / BLOCK solid / TILE 60 10 -5 5 solid / TILE 190 0 9999 1 solid")
	equal(t, "tiles", s.tiles(grid.Area(45, 17, 7, 3)), "       \n -- ## \n    ## ")
	equal(t, "the last column", s.tiles(grid.Area(198, 0, 2, 2)), "##\n  ")
	equal(t, "the game's own tiles", startGame(t, s.Pack()).tiles(grid.Area(46, 18, 1, 1)), " ")

	s, _ = perform(t, "TILE 5 19 10 1 solid")
	equal(t, "a hero that was buried", s.Hero().Pos, at(10, 19))
}

func TestAmbientEases(t *testing.T) {
	s, _ := perform(t, "AMBIENT 0xf0fa00")
	s.hold(9)
	equal(t, "after ten ticks", s.Ambient(), grid.Hex(0xf5faf5))
	s.hold(300)
	equal(t, "at last", s.Ambient(), grid.Hex(0xf0fa00))
}

func TestCues(t *testing.T) {
	for action, want := range map[string]sim.Cue{
		`NOTE "note.hi"`: {Kind: sim.Note, Name: "note.hi"}, `FINISH "end"`: {Kind: sim.Finish, Name: "end"},
		"MENU bag": {Kind: sim.OpenMenu, Name: "bag"}, "TALK chat": {Kind: sim.Talk, Name: "chat"},
		"SHAKE 12": {Kind: sim.Shake, Ticks: 12}, "CHECKPOINT": {Kind: sim.Saved},
	} {
		s, _ := perform(t, action)
		if len(s.cues) != 1 || s.cues[0] != want {
			t.Errorf("%s cues %+v, want %+v", action, s.cues, want)
		}
	}
}

func TestInstructionsThatMoveTheHero(t *testing.T) {
	for action, want := range map[string]grid.Vec{
		"GOTO room yard": at(80, 20), "CHECKPOINT / RESPAWN": at(50, 20), "CHECKPOINT / DESTROY $hero": at(50, 20),
		"GOTO room yard / RESPAWN": at(10, 20), "RESPAWN / GOTO room yard": at(10, 20),
	} {
		s, _ := perform(t, action)
		s.arrive()
		equal(t, action, s.Hero().Pos, want)
	}
}

func TestBlinkCountsDown(t *testing.T) {
	s, it := perform(t, "SET $blink 17")
	var film strings.Builder
	for range 20 {
		s.hold(1)
		film.WriteString(map[bool]string{true: "-", false: "o"}[s.Figure(it).Blink])
	}
	equal(t, "glyphs on and off", film.String(), "----oooo----oooooooo")
}
