package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
)

var (
	soakTime = flag.Duration("soak", 0, "the game time that TestSoak plays for, in place of one short round")
	soakSeed = flag.Uint64("seed", 1, "of TestSoak's user; with an odd one the terminal reports key releases")
)

// TestSoak plays the built-in game through the command, the key decoder, the loop and the
// displays, on a clock that does not wait. docs/testing.md describes it.
func TestSoak(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("HALFCELL_HOME", filepath.Join(dir, "home"))
	_, stop := signal.NotifyContext(t.Context(), os.Interrupt) // starts a goroutine that never ends
	stop()
	goroutines := runtime.NumGoroutine()

	s := runSoak(t, *soakSeed, *soakTime)
	for _, name := range syntax.Names(s.seen) {
		t.Logf("%-24s %v", name, time.Duration(s.seen[name])*time.Second/grid.TickRate)
	}
	for _, goal := range s.goals {
		if s.seen[goal.screen] == 0 {
			t.Errorf("it never reached %s", goal.screen)
		}
	}
	t.Logf("%d inputs, %d resizes; after each round, heap in kB %v and goroutines %v", s.inputs, s.resizes, s.heap, s.goroutines)
	if slices.Max(s.goroutines) > s.goroutines[0]+2 { // a frame may be on its way, or a picture
		t.Errorf("goroutines grew: %v", s.goroutines)
	}
	// Buffers reach their full size in the warm-up and the first rounds. After that, the least of each third must hold steady.
	third := len(s.heap) / 3
	if third > 1 && slices.Min(s.heap[2*third:]) > slices.Min(s.heap[third:2*third])*11/10 {
		t.Errorf("memory grew: %v kB", s.heap)
	}
	for deadline := time.Now().Add(time.Minute); runtime.NumGoroutine() > goroutines; runtime.Gosched() {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines are left", runtime.NumGoroutine()-goroutines)
		}
	}

	// What was stored must open again.
	var out strings.Builder
	app := App{Games: []Game{{Files: nightshift.FS()}}, runGame: func(_ context.Context, game halfcell.Game, o halfcell.Options) error {
		return halfcell.NewHeadless(game, grid.Pt(80, 25), o).Hold(10)
	}}
	damaged := func() []string { found, _ := filepath.Glob("home/*/*.damaged-*"); return found }
	_, err := s.home.Settings()
	if app.Run(t.Context(), []string{}, &out, &out) != 0 || out.Len() > 0 || err != nil || damaged() != nil {
		t.Errorf("starting again: %s %v %v", &out, err, damaged())
	}
}

func runSoak(t *testing.T, seed uint64, length time.Duration) *soak {
	s := &soak{t: t, random: rand.New(rand.NewPCG(seed, 0)), releases: seed%2 == 1, home: store.DiskHome(os.Getenv("HALFCELL_HOME")), seen: map[string]int{}}
	s.stay = 8 * grid.TickRate
	if length == 0 {
		s.stay = grid.TickRate
	}
	app := App{Games: []Game{{Files: nightshift.FS()}}, runGame: func(_ context.Context, game halfcell.Game, o halfcell.Options) (err error) {
		synctest.Test(t, func(t *testing.T) {
			s.game, s.terminal, s.end = game.(*player.Player), newSoakTerminal(s.releases), time.Now().Add(length)
			defer close(s.terminal.input)
			s.plan()
			o.Terminal, o.PictureDir = s.terminal, "pictures"
			err = halfcell.Run(t.Context(), s, o)
		})
		return err
	}}
	var out strings.Builder
	if app.Run(t.Context(), []string{"--display", "text", "--fps", "20", "--lang", "en"}, &out, &out) != 0 || out.Len() > 0 || !s.done {
		t.Fatalf("it ended in %s, on tick %d: %s", s.screen(), s.ticks, &out)
	}
	return s
}

// soak stands between the loop and the game. In each round it leads the game to every goal in
// turn, and leaves the user to do anything there for a while.
type soak struct {
	t        *testing.T
	game     *player.Player
	terminal *soakTerminal
	home     store.Home
	random   *rand.Rand
	releases bool
	stay     int // ticks at each goal
	end      time.Time
	levels   []string
	original string // the hash of the pack without a mod

	goals   []goal
	left    []goal // of this round
	ticks   int
	began   int      // the tick on which left[0] became the goal
	arrived int      // and on which it was reached, or 0
	acted   int      // the tick of the last input
	useAt   int      // the tick on which the hero uses what it has been put at
	script  []string // the keys to press next, one after another
	done    bool

	seen             map[string]int // ticks on each screen
	inputs, resizes  int
	heap, goroutines []int
}

// goal is a screen, and a way to get there from a level that may need several tries.
type goal struct {
	screen string
	try    func()
}

// patience is the ticks after which a goal is given up, as when an edit has removed it.
const patience = 120 * grid.TickRate

func (s *soak) plan() {
	press := func(keys ...string) func() { return func() { s.script = keys } }
	pack := s.game.Pack()
	talkers := map[string]bool{}
	for key, file := range pack.Files {
		name, isActor := strings.CutSuffix(path.Base(key), ".actor")
		if isActor {
			talkers[name] = bytes.Contains(file.Data, []byte("TALK"))
		}
	}
	s.original, s.levels = pack.Hash(), slices.DeleteFunc(pack.Compiled.Levels(), func(name string) bool { return name == pack.TitleLevel })
	s.goals = []goal{
		{"menu", press(keyEsc)}, {"help", press(keyF1)}, {"title", press(keyEsc, keyUp+keyUp+keyEnter)},
		{"inspector", press(keyF3)}, {"sprite editor", press(keyF2, keyEnter)}, {"level editor", press(keyF4)}, {"trial", press(keyF4, keyF4)},
		{"console", func() {
			s.visit(func(z level.Zone) bool { return z.Kind == level.Console }, func(level.Actor) bool { return false })
		}},
		{"talk", func() {
			s.visit(func(z level.Zone) bool { return strings.Contains(fmt.Sprint(z.Action), "TALK") }, func(a level.Actor) bool { return talkers[a.Kind.Text] })
		}},
	}
	for _, name := range s.levels {
		s.goals = append(s.goals, goal{"level " + name, func() { s.travel(name) }})
	}
	s.left = slices.Clone(s.goals)
}

// screen names what has the keys. Neither package exports that, so it reads their fields.
func (s *soak) screen() string {
	top := func(owner reflect.Value) (screen reflect.Value, kind string) {
		screens := owner.Elem().FieldByName("screens")
		if screens.Len() > 0 {
			screen = screens.Index(screens.Len() - 1).Elem()
			kind = reflect.Indirect(screen).Type().Name()
		}
		return screen, strings.ToLower(kind)
	}
	game := reflect.ValueOf(s.game)
	screen, kind := top(game)
	if kind == "editor" {
		_, kind = top(screen)
	}
	switch {
	case kind == "menuscreen" && s.game.World() == nil:
		return "title"
	case kind != "":
		return strings.NewReplacer("editor", " editor", "screen", "").Replace(kind)
	}
	for _, field := range [][2]string{{"console", "console"}, {"menu", "pack menu"}, {"talk", "talk"}} {
		if !game.Elem().FieldByName("run").Elem().FieldByName(field[0]).IsNil() {
			return field[1]
		}
	}
	return "level " + s.game.World().LevelName()
}

func (s *soak) inLevel() bool {
	return s.game.World() != nil && s.screen() == "level "+s.game.World().LevelName()
}

// travel takes the game in progress to the start of a level.
func (s *soak) travel(name string) {
	var save map[string]json.RawMessage
	w := s.game.World()
	err := json.Unmarshal(w.Save(), &save)
	if err != nil {
		s.t.Error(err)
	}
	save["checkpoint"] = fmt.Appendf(nil, `{"level": %q, "place": %q}`, name, level.Start)
	data, _ := json.Marshal(save)
	there, err := sim.Resume(w.Pack(), data, s.random.Uint64())
	if err != nil {
		s.t.Errorf("a save does not open: %v", err)
		return
	}
	w.CopyFrom(there)
}

// visit puts the hero at one of the wanted zones or actors and presses use, or tries another level.
func (s *soak) visit(zone func(level.Zone) bool, actor func(level.Actor) bool) {
	w := s.game.World()
	var stops []grid.Vec
	for _, z := range w.Level().Zones {
		if zone(z) {
			stops = append(stops, z.Feet())
		}
	}
	for _, a := range w.Level().Actors {
		if actor(a) {
			stops = append(stops, a.At)
		}
	}
	if len(stops) == 0 || s.random.IntN(8) == 0 {
		s.travel(pick(s.random, s.levels...))
		return
	}
	w.Hero().Pos, s.useAt = pick(s.random, stops...), s.ticks+10
}

func (s *soak) Tick(h *halfcell.Host, in input.State) error {
	s.ticks++
	if s.ticks == s.useAt {
		in.Held |= input.SetOf(input.Use)
	}
	if s.arrived > 0 && s.random.IntN(300) == 0 {
		in.Events = append(in.Events, input.Press('c', input.Ctrl)) // from the terminal it might end the run
	}
	// The menu's Quit is passed over too: a leak shows only in one long run.
	err := s.game.Tick(h, in)
	if err != nil && err != halfcell.Quit {
		return err
	}
	if s.warmUp(h) {
		return nil
	}
	screen := s.screen()
	s.seen[screen]++
	switch {
	case len(s.left) == 0:
		return s.endRound(h)
	case s.arrived == 0 && screen == s.left[0].screen:
		s.arrived = s.ticks
		if s.random.IntN(20) == 0 {
			h.SetDisplay(pick(s.random, halfcell.KittyDisplay, halfcell.SixelDisplay))
		}
	case s.arrived > 0 && s.ticks > s.arrived+s.stay, s.ticks > s.began+patience:
		s.left, s.began, s.arrived = s.left[1:], s.ticks, 0
		s.terminal.resize(grid.Pt(80, 25))
		s.terminal.send("\x1b[O\x1b[I") // lets go of every key
		h.SetDisplay(halfcell.TextDisplay)
		if s.random.IntN(40) == 0 {
			pick(s.random, h.SaveScreenshot, h.SaveScreenshot, h.SaveGIF)()
		}
	}
	return nil
}

// warmUp shows the largest window on each display, and reports whether it is still doing so. A
// display keeps its buffers, and their growing in a late round would look like a leak.
func (s *soak) warmUp(h *halfcell.Host) bool {
	const ticksEach = 15
	displays := [...]halfcell.Display{halfcell.KittyDisplay, halfcell.SixelDisplay, halfcell.TextDisplay}
	if s.ticks == len(displays)*ticksEach {
		s.terminal.resize(grid.Pt(80, 25))
	}
	if s.ticks >= len(displays)*ticksEach {
		return false
	}
	s.terminal.resize(largestSize)
	h.SetDisplay(displays[s.ticks/ticksEach])
	return true
}

// endRound takes the edits back, and measures once the game is in a level of the original pack.
func (s *soak) endRound(h *halfcell.Host) error {
	if s.ticks > s.began+patience {
		return fmt.Errorf("there is no way back to the game from %s:\n%s", s.screen(), halfcell.NewHeadless(s.game, h.Size(), halfcell.Options{}).Screen())
	}
	if !s.inLevel() {
		return nil
	}
	s.done = time.Now().After(s.end)
	if !s.done {
		for _, dir := range []string{s.home.ModDir(s.game.Pack().ID), s.home.RecoveryDir()} {
			err := os.RemoveAll(dir)
			if err != nil {
				return err
			}
		}
		if s.game.Pack().Hash() != s.original {
			return nil
		}
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	s.heap, s.goroutines = append(s.heap, int(memory.HeapAlloc>>10)), append(s.goroutines, runtime.NumGoroutine())
	if s.done {
		return halfcell.Quit
	}
	s.left, s.began = slices.Clone(s.goals), s.ticks
	s.random.Shuffle(len(s.left), reflect.Swapper(s.left))
	return nil
}

// Draw is where the user acts, having seen what the last input did.
func (s *soak) Draw(scene *halfcell.Scene) {
	s.game.Draw(scene)
	if s.ticks < s.acted+3 || s.ticks <= s.useAt+4 {
		return
	}
	s.acted = s.ticks + pick(s.random, 0, 0, 0, 0, 3, 3, 15) // at a steady pace a key counts as held
	r := s.random
	switch {
	case strings.Contains(scene.UI.String(), "../"): // the list of files, which could lead out of the scratch folder
		s.terminal.send(keyEsc)
	case len(s.script) > 0:
		s.terminal.send(s.script[0])
		s.script = s.script[1:]
	case s.arrived == 0 && !s.inLevel():
		s.terminal.send(pick(r, waysOut(s.screen())...))
	case s.arrived == 0 && len(s.left) > 0:
		s.left[0].try()
	case s.arrived == 0:
	case r.IntN(60) == 0:
		s.resizes++
		s.terminal.resize(randomSize(r))
	case s.inLevel() && r.IntN(30) == 0:
		s.game.World().SetCounter(pick(r, s.game.World().Pack().Counters()...), pick[int64](r, 0, 1, 1, 3, 50))
		s.visit(func(level.Zone) bool { return true }, func(level.Actor) bool { return true })
	case s.screen() != s.left[0].screen && !s.inLevel() && r.IntN(10) == 0:
		s.terminal.send(keyEsc) // it has strayed
	case s.screen() != s.left[0].screen && s.inLevel():
		s.left[0].try()
	default:
		s.inputs++
		s.terminal.send(randomInput(r, scene.Size(), s.releases))
	}
}

// waysOut returns keys that lead from a screen back to the level, sooner or later.
func waysOut(screen string) []string {
	switch screen {
	case "title":
		return []string{keyEsc, keyEnter, keyDown + keyEnter}
	case "talk":
		return []string{keyEnter, keyDown + keyEnter, keyUp + keyEnter, keyDown + keyDown + keyEnter}
	case "inspector":
		return []string{keyEsc, keyF3, keyF3}
	case "trial":
		return []string{keyEsc, keyF3, keyF4, keyF4, keyCtrlQ + keyEnter}
	case "sprite editor", "level editor":
		return []string{keyEsc, keyCtrlQ + keyEnter, keyCtrlQ + keyDown + keyEnter}
	}
	return []string{keyEsc, keyEsc, keyEsc, keyEnter}
}
