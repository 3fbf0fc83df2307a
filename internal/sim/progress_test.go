package sim_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
)

// resume saves the world, and goes on from that save in a game.
func (s *trial) resume(game *compiled.Pack) {
	s.Helper()
	w, err := sim.Resume(game, s.Save(), 1)
	if err != nil {
		s.Fatal(err)
	}
	s.World = w
}

const vault = room + "actor chest 30 20 name box\ncheckpoint lamp 20 16 4x4:\n SET $b 7\n TILE 5 20 1 1 solid belt\n AMBIENT 0x404040\n"

// progressed returns a world in which the chest is open and the checkpoint has been passed.
func progressed(t testing.TB) *trial {
	s := start(t, files{"room.level": vault, "chest.actor": chest})
	s.hold(60, input.Fire, input.Right)
	return s
}

func TestResume(t *testing.T) {
	s := progressed(t)
	hash, save := s.Hash(), string(s.Save())
	equal(t, "the hash after saving", s.Hash(), hash)
	s.resume(s.Pack())
	equal(t, "a save of the resumed game", string(s.Save()), save)
	equal(t, "position", s.Hero().Pos, at(22, 20))
	equal(t, "ambient", s.Ambient(), grid.Hex(0x404040))
	s.hold(5)
	equal(t, "counters", s.counts(), [3]int{1, 7})
	equal(t, "chest", s.StateName(s.Named("box")), "open")
}

// edited is the pack of progressed, with everything that has an index moved to another.
var edited = files{
	"game.rules":  "counter fresh 4\ncounter c\ncounter b max 5\ncounter a\nmaterial belt push 6\nmaterial mud friction 5",
	"chest.actor": "VAR lock 3\nVAR coins 1\nstate new\n after 1h -> open\nstate open", "ant.actor": "", "attic.level": room,
	"room.level": room + "actor ant 3 20\nactor chest 35 20 name box\ncheckpoint lamp 60 16 4x4",
}

func TestProgressSurvivesAnEdit(t *testing.T) {
	for name, c := range map[string]struct {
		carryOver func(s *trial, game *compiled.Pack)
		column    float64
	}{
		"resume": {(*trial).resume, 62},
		"reload": {func(s *trial, game *compiled.Pack) { s.Reload(game, false) }, 33},
	} {
		s := progressed(t)
		c.carryOver(s, build(t, edited))
		box := s.Named("box")
		near(t, name+": the hero's column", s.Hero().Pos.X, c.column, 0.01)
		equal(t, name+": counters", [3]int{s.count("a"), s.count("b"), s.count("fresh")}, [3]int{1, 5, 4})
		equal(t, name+": chest", s.StateName(box), "open")
		equal(t, name+": its place", box.Pos, at(35, 20))
		equal(t, name+": its VARs", [2]int64{s.varOf(box, "coins"), s.varOf(box, "lock")}, [2]int64{0, 3})
		equal(t, name+": the belt's new number", s.Tiles().At(5, 20).Material, 1)
	}
}

func TestResumeWhereTheCheckpointHasGone(t *testing.T) {
	for lines, want := range map[string]grid.Vec{"": at(22, 20), "fill 15 20 15x5 empty": at(10, 20), "fill 15 10 15x10 solid": at(10, 20)} {
		s := progressed(t)
		s.resume(build(t, files{"room.level": room + lines}))
		equal(t, "with "+lines, s.Hero().Pos, want)
	}

	s := start(t, house)
	s.goThrough()
	s.resume(build(t, nil))
	equal(t, "without its level", s.LevelName(), "room")

	s, _ = startWith(t, "enter: CHECKPOINT", "")
	s.hold(1)
	s.resume(build(t, files{"it.actor": "", "room.level": room + "actor it 120 20\nactor it 57 20"}))
	equal(t, "at an actor that has moved", s.Hero().Pos, at(57, 20))
}

func TestResumeRefusesWhatIsNotASave(t *testing.T) {
	s := progressed(t)
	save := string(s.Save())
	for _, bad := range []string{"", "{}", "null", "[]", save[:len(save)/2], strings.Replace(save, `"ticks":`, `"ticks":-`, 1)} {
		_, err := sim.Resume(s.Pack(), []byte(bad), 1)
		contains(t, err, "save")
	}
	_, err := sim.Resume(s.Pack(), []byte(`{"format":2,"checkpoint":7}`), 1)
	equal(t, "a newer format", errors.Is(err, sim.ErrNewerSave), true)
	_, err = sim.Resume(s.Pack(), []byte("\ufeff"+save+"\r\n"), 1)
	equal(t, "a byte-order mark and CRLF", err, nil)
}

func TestReloadOfSpritesCarriesOn(t *testing.T) {
	pack := files{"it.actor": "move walk", "it.txt": "i", "rock.txt": " ", "room.level": room + "actor it 50 20 name it\nstamp rock 8 19 solid"}
	s := start(t, pack)
	s.hold(30)
	walker := s.Named("it").Pos
	s.Reload(build(t, pack.with(files{"it.txt": "I", "rock.txt": "####"})), true)
	equal(t, "the walker", s.Named("it").Pos, walker)
	equal(t, "the hero, where the rock has grown", s.Hero().Pos, at(10, 19))
}
