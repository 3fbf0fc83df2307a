package sim_test

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
)

func TestTheSkyEasesOverTheTicksThatAreGiven(t *testing.T) {
	for action, want := range map[string][3]uint32{ // at once, after 10 ticks and after 100
		"on enter: BACKDROP 0x006400":     {0x640000, 0x5a0a00, 0x006400},
		"on enter: BACKDROP 0x006400 20":  {0x640000, 0x323200, 0x006400},
		"every 1t: BACKDROP 0x006400 20":  {0x640000, 0x323200, 0x006400},
		"on enter: BACKDROP 0x006400 500": {0x640000, 0x620200, 0x501400},
		"on enter: BACKDROP 0 0":          {0, 0, 0},
		"on enter: BACKDROP 0 -5":         {0, 0, 0},
	} {
		s := start(t, files{"room.level": room + "backdrop 640000\n" + action})
		for i, ticks := range []int{0, 10, 90} {
			s.hold(ticks)
			equal(t, action, s.Backdrop(), grid.Hex(want[i]))
		}
	}
	s := start(t, files{"room.level": room + "ambient 000000\non enter: AMBIENT 0x804020 4"})
	s.hold(2)
	equal(t, "ambient", s.Ambient(), grid.Hex(0x402010))
}

func TestTheBackdropIsRememberedSavedAndHashed(t *testing.T) {
	pack := func(colour string) files {
		return files{
			"room.level": room + "on start: BACKDROP " + colour + " 600\nevery 1s: GOTO cave start",
			"cave.level": room + "backdrop 111111\nevery 1s: GOTO room start",
		}
	}
	s := start(t, pack("0x203040"))
	if s.Hash() == start(t, pack("0x203041")).Hash() {
		t.Error("the hash leaves out the backdrop")
	}
	s.arrive()
	equal(t, "another level's", s.Backdrop(), grid.Hex(0x111111))
	s.World = s.Clone()
	s.arrive()
	equal(t, "on coming back", s.Backdrop(), grid.Hex(0x203040))
	resumed, err := sim.Resume(s.Pack(), s.Save(), 1)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "from a save", resumed.Backdrop(), grid.Hex(0x203040))
}
