package sim_test

import (
	"runtime"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// house is two levels. Use goes from either to the other, without a step being taken.
var house = files{
	"room.level":   room + "door out 8 16 4x4 to cellar at back use\n",
	"cellar.level": "size 60x25\nambient 102030\ngravity 2\nfill 0 20 60x5 solid\ndoor back 28 16 4x4 to room at out use\n",
}

// withLines returns house with lines added to its first level.
func withLines(lines string) files {
	return house.with(files{"room.level": house["room.level"] + lines})
}

func (s *trial) goThrough() {
	s.Helper()
	s.hold(1, input.Use)
	s.arrive()
}

func (s *trial) leaveAndReturn() {
	s.Helper()
	s.goThrough()
	s.goThrough()
}

func TestDoorFadesToAnotherLevel(t *testing.T) {
	s := start(t, withLines("actor it 50 20 name it").with(files{"it.actor": "move walk", "hero.actor": "VAR n\nwhen 1: INC n\n" + runner}))
	s.hold(5)
	s.hold(1, input.Use)
	still := s.Named("it").Pos
	s.hold(14)
	if s.LevelName() != "room" || s.Fade() != grid.One*14/15 || s.Named("it").Pos != still {
		t.Errorf("on the last tick of the fade the level is %s, the dark %v, and the walker at %v", s.LevelName(), s.Fade(), s.Named("it").Pos)
	}
	s.hold(1)
	equal(t, "level", s.LevelName(), "cellar")
	equal(t, "position", s.Hero().Pos, at(30, 20))
	equal(t, "ambient", s.Ambient(), grid.Hex(0x102030))
	equal(t, "the hero's VAR", s.varOf(s.Hero(), "n"), 6)
	equal(t, "ticks to fade in", s.until(func() bool { return s.Fade() == 0 }), 15)

	s.Destroy(s.Hero())
	s.arrive()
	equal(t, "level after respawning", s.LevelName(), "cellar")
	equal(t, "the VAR after respawning", s.varOf(s.Hero(), "n"), 0)
}

func TestDoorDoesNotActOnArrival(t *testing.T) {
	s := start(t, files{
		"room.level":   room + "door out 20 16 4x4 to cellar at back",
		"cellar.level": "size 60x25\nfill 0 20 60x5 solid\ndoor back 28 16 4x4 to room",
	})
	s.arrive(input.Right)
	s.hold(60, input.Right)
	equal(t, "level", s.LevelName(), "cellar")
	s.arrive(input.Left)
	equal(t, "back at the start", s.Hero().Pos, at(10, 20))
}

func TestCheckpoint(t *testing.T) {
	s := start(t, files{"room.level": room + "checkpoint lamp 20 16 4x4: INC $a\nfill 40 20 10x5 empty"})
	s.arrive(input.Right)
	equal(t, "position", s.Hero().Pos, at(22, 20))
	s.hold(10)
	equal(t, "saves", len(s.cued(sim.Saved)), 1)
	equal(t, "actions", s.count("a"), 1)
}

func TestTriggers(t *testing.T) {
	s := start(t, files{"room.level": room + "trigger each 20 0 1x25: INC $a\ntrigger first 20 0 1x25 once: INC $b\ntrigger gated 0 0 99x25 if $a == 2: INC $c"})
	s.hold(50, input.Right)
	equal(t, "one crossing", s.counts(), [3]int{1, 1, 0})
	s.hold(60, input.Left)
	equal(t, "and back", s.counts(), [3]int{2, 1, 1})
	s.Destroy(s.Hero())
	s.arrive()
	s.hold(50, input.Right)
	equal(t, "after respawning inside the last", s.counts(), [3]int{3, 1, 2})

	s = start(t, files{"hero.actor": "move fly speed 600", "room.level": room + "trigger thin 44 0 1x25: INC $a"})
	s.hold(10)
	equal(t, "at top speed", s.count("a"), 1)
}

func TestConsoleOpensOnUse(t *testing.T) {
	s := start(t, files{"room.level": room + "console desk 8 16 4x4 sense a signal b if $c"})
	s.hold(1, input.Use)
	s.SetCounter("c", 1)
	s.hold(5)
	equal(t, "cues before a press that its guard allows", len(s.cues), 0)
	s.hold(5, input.Use)
	if len(s.cues) != 1 || s.cues[0].Kind != sim.OpenConsole || s.cues[0].Zone.Signals[0].Text != "b" {
		t.Errorf("the cues are %+v", s.cues)
	}
}

const chest = "VAR coins 1\nstate shut\n on press fire -> open: SET coins 0\nstate open\n enter: INC $a"

func TestNamedActorsAreRememberedAndOthersStartAfresh(t *testing.T) {
	s := start(t, withLines("actor chest 30 20 name kept\nactor chest 40 20\nactor coin 50 20\nactor moth 60 20").with(files{
		"chest.actor": chest, "coin.actor": "keep\non press fire: DESTROY", "moth.actor": "on press fire: DESTROY",
	}))
	s.hold(1, input.Fire)
	s.leaveAndReturn()
	s.hold(5)
	chests := s.all("chest")
	equal(t, "states", [2]string{s.StateName(chests[0]), s.StateName(chests[1])}, [2]string{"open", "shut"})
	equal(t, "the named chest's VAR", s.varOf(chests[0], "coins"), 0)
	equal(t, "entry actions", s.count("a"), 2)
	equal(t, "coins and moths", [2]int{len(s.all("coin")), len(s.all("moth"))}, [2]int{0, 1})
}

func TestRememberedActorGoesOnAsItWas(t *testing.T) {
	pack := withLines("actor it 90 10 name it").with(files{
		"it.sprite": fencer,
		"it.actor": `state wait
  after 2t -> go:
    TURN
    SWAP red
state go
  anim cut
  move fly speed 15
  on end: INC $a
  after 10t: INC $b
  after 30t: INC $c`,
	})
	for name, comeBack := range map[string]func(s *trial){
		"door": (*trial).leaveAndReturn,
		"save": func(s *trial) { s.hold(1); s.resume(s.Pack()) },
	} {
		stayed, s := start(t, pack), start(t, pack)
		s.hold(19)
		comeBack(s)
		stayed.hold(20)
		for range 20 {
			s.hold(1)
			stayed.hold(1)
			equal(t, name+": counters", s.counts(), stayed.counts())
		}
		equal(t, name+": each action once", s.counts(), [3]int{1, 1, 1})
		equal(t, name+": position", s.Named("it").Pos, stayed.Named("it").Pos)
		equal(t, name+": swap", len(s.Figure(s.Named("it")).Look.Swap), 1)
	}
}

func TestWhatIsCarriedStaysBehind(t *testing.T) {
	s := start(t, withLines("actor crate 13 20 name crate").with(files{"crate.actor": crate, "hero.actor": "body 2x2\nhits grab 0 -2 5x2\non hit grab if $fire: GRAB $other"}))
	s.hold(10, input.Fire)
	equal(t, "before", s.StateName(s.Named("crate")), "carried")
	s.leaveAndReturn()
	s.hold(30)
	equal(t, "after", s.StateName(s.Named("crate")), "resting")
	equal(t, "where it fell", s.Named("crate").Pos, at(10, 20))
}

func TestChangesToALevelLast(t *testing.T) {
	s := start(t, withLines("trigger t 0 0 20x20 once:\n TILE 30 19 3 1 solid\n TILE 31 19 1 1 ladder\n AMBIENT 0x404040"))
	s.hold(1)
	s.goThrough()
	equal(t, "the other level's tiles", s.tiles(grid.Area(30, 19, 3, 1)), "   ")
	s.goThrough()
	equal(t, "tiles", s.tiles(grid.Area(30, 19, 3, 1)), "#H#")
	equal(t, "ambient", s.Ambient(), grid.Hex(0x404040))
}

func TestLeavingALevel200TimesDoesNotGrowTheHeap(t *testing.T) {
	s := start(t, busy().with(files{
		"room.level":   busy()["room.level"] + "door out 0 0 200x30 to cellar at back use\ntrigger dig 0 0 200x25: TILE 150 3 2 2 solid",
		"cellar.level": house["cellar.level"],
	}))
	heapAfter := func(trips int) int64 {
		for range trips {
			s.hold(10)
			s.leaveAndReturn()
			s.cues = s.cues[:0]
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // pools are emptied by the second
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	// The allowance is less than one leaked actor for each trip.
	before, after := heapAfter(20), heapAfter(200)
	if after-before > 32<<10 {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}
	runtime.KeepAlive(s)
}
