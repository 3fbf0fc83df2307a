package play_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

const (
	crowdSize = 100
	// mostBytesPerGame bounds the live heap of a game and its runner, beyond the pack that all share.
	mostBytesPerGame = 2_000_000
	ticksPerFrame    = 20
)

// visitor is a game of the crowd.
type visitor struct {
	game  *play.Game
	run   *halfcell.Headless
	ticks int
	err   error
}

// hold runs ticks with some actions held, and draws every so often.
func (v *visitor) hold(ticks int, actions ...input.Action) {
	for range ticks {
		v.err = errors.Join(v.err, v.run.Hold(1, actions...))
		v.ticks++
		if v.ticks%ticksPerFrame == 0 {
			v.run.Screen()
		}
	}
}

func (v *visitor) press(keys ...input.Key) {
	for _, key := range keys {
		v.err = errors.Join(v.err, v.run.Send(input.Press(key, 0)))
		v.run.Screen()
	}
}

func (v *visitor) expect(text string) {
	screen := v.run.Screen().String()
	if !strings.Contains(screen, text) {
		v.err = errors.Join(v.err, fmt.Errorf("no %q on the screen:\n%s", text, screen))
	}
}

// outcome sums up the state of the game and its picture.
func (v *visitor) outcome() string {
	screen := v.run.Screen()
	colors := crc32.NewIEEE()
	for y := range screen.Size().Y {
		for x := range screen.Size().X {
			cell := screen.At(x, y)
			colors.Write(binary.BigEndian.AppendUint64(nil, uint64(cell.FG)<<32|uint64(cell.BG)))
		}
	}
	return fmt.Sprintf("%+v, colours %x\n%s", v.game.Status(), colors.Sum32(), screen)
}

// script is one way to spend some time in Night Shift.
type script struct {
	name    string
	options play.Options
	play    func(v *visitor)
}

func roam(v *visitor) {
	for range 6 {
		v.hold(40, input.Right)
		v.hold(25, input.Right, input.Jump)
		v.hold(5, input.Fire)
	}
	v.hold(30, input.Left)
}

func useMenus(v *visitor) {
	v.hold(30)
	v.press(input.KeyF1, input.KeyEsc, input.KeyEnter, 'm', input.KeyEsc)
	v.press(input.KeyDown, input.KeyDown, input.KeyDown, input.KeyDown, input.KeyRight, input.KeyRight)
	v.press(input.KeyEsc)
	roam(v)
}

func useConsole(v *visitor) {
	for v.game.Status().Hero.X < grid.Int(35) && v.ticks < 10*grid.TickRate {
		v.hold(1, input.Right)
	}
	v.hold(10)
	v.hold(1, input.Use)
	v.hold(60)
	v.expect("Programs found")
	v.press('e')
	v.hold(60)
	v.press('z', 'q', 'z')
	v.hold(20)
	v.expect("zqz")
}

func scripts(t *testing.T) []script {
	replay, err := os.ReadFile("../content/nightshift/testdata/everything.replay")
	if err != nil {
		t.Fatal(err)
	}
	all := []script{
		{"menus", play.Options{}, useMenus},
		{"console", play.Options{SkipTitle: true}, useConsole},
		{"replay", play.Options{Replay: replay, Language: "zh"}, func(v *visitor) { v.hold(2000) }},
	}
	for seed, level := range []string{"docks", "farm", "turbines", "reactor", "core", "dawn"} {
		all = append(all, script{level, play.Options{Level: level, Seed: uint64(seed), Language: "ru"}, roam})
	}
	return all
}

func (s script) visit(pack *play.Pack) *visitor {
	game, err := pack.NewGame(s.options)
	if err != nil {
		return &visitor{err: err}
	}
	options := halfcell.Options{MaxView: game.MaxView()}
	v := &visitor{game: game, run: halfcell.NewHeadless(game, grid.Pt(80, 25), options)}
	s.play(v)
	return v
}

func loadNightShift(t *testing.T) *play.Pack {
	pack, err := play.Load(nightshift.FS(), world.Extensions{})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func liveHeap() int {
	runtime.GC()
	runtime.GC() // the first only moves what pools hold aside
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// TestACrowdSharesOnePack plays many games at once. Each must end just as it does alone, on a
// pack of its own. Under the race detector it also shows that no game writes to what they share.
func TestACrowdSharesOnePack(t *testing.T) {
	scripts := scripts(t)
	pack := loadNightShift(t)
	before := liveHeap()

	crowd := make([]*visitor, crowdSize)
	var group sync.WaitGroup
	for i := range crowd {
		group.Go(func() { crowd[i] = scripts[i%len(scripts)].visit(pack) })
	}
	group.Wait()
	withRunner := (liveHeap() - before) / crowdSize

	for first, script := range scripts {
		ownPack := loadNightShift(t)
		without := liveHeap()
		alone := script.visit(ownPack)
		bytes := liveHeap() - without
		t.Logf("%s takes %d kB with its runner", script.name, bytes/1000)
		if bytes > mostBytesPerGame {
			t.Errorf("%s takes %d bytes, past the limit of %d", script.name, bytes, mostBytesPerGame)
		}
		for i := first; i < crowdSize; i += len(scripts) {
			if crowd[i].err != nil {
				t.Fatalf("%s: %v", script.name, crowd[i].err)
			}
			if crowd[i].outcome() != alone.outcome() {
				t.Fatalf("%s ends in the crowd as\n%s\nand alone as\n%s", script.name, crowd[i].outcome(), alone.outcome())
			}
		}
	}

	for _, v := range crowd {
		v.run = nil
	}
	withoutRunner := (liveHeap() - before) / crowdSize
	t.Logf("a game takes %d kB, and %d kB with its runner at 80x25", withoutRunner/1000, withRunner/1000)
	if withRunner > mostBytesPerGame {
		t.Errorf("a game and its runner take %d bytes, past the limit of %d", withRunner, mostBytesPerGame)
	}
	for _, v := range crowd {
		err := v.game.Close()
		if err != nil {
			t.Error(err)
		}
	}
}
