package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/gif"
	"image/png"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/soaktest"
)

// This file has the soak's ways to each screen of each game, and back.

// route is a way to a screen from another, which may need several tries.
type route struct {
	from string
	try  func()
}

// addGoal has each round go to a screen, or to "level NAME".
func (s *soak) addGoal(screen, from string, try func()) {
	s.goals = append(s.goals, screen)
	s.routes[screen] = route{from, try}
}

func (s *soak) planShell() {
	s.addGoal("paused menu", inGame, s.press(soaktest.Esc))
	s.addGoal("help", inGame, s.press(soaktest.F1))
	s.addGoal("title", "paused menu", s.choose("menu.title"))
	s.addGoal("settings menu", "title", s.choose("menu.settings"))
	s.addGoal("keys menu", "paused menu", s.choose("keys.title"))
	s.addGoal("sound menu", "paused menu", s.choose("sound.title"))
	s.addGoal("tracker", "paused menu", s.choose("editor.tracker.title"))
	s.addGoal("picker", inGame, s.press(soaktest.F2))
	s.addGoal("sprite editor", "picker", s.press(soaktest.Enter, soaktest.Enter, soaktest.Esc))
	s.addGoal("sprite editor: tracing", "sprite editor", s.openPicture('9'))
	s.planStencils("sprite editor")
}

func (s *soak) planStencils(editor string) {
	s.addGoal(editor+": picture", editor, s.openPicture('8'))
	s.addGoal(editor+": lettering", editor, s.press(soaktest.Alt('7')))
}

func (s *soak) planPack() {
	s.planShell()
	s.addGoal("inspector", inGame, s.press(soaktest.F3))
	s.addGoal("debugger", "inspector", s.press("7"))
	s.addGoal("level editor", inGame, s.press(soaktest.F4))
	s.addGoal("trial", "level editor", s.press(soaktest.F4))
	pack := s.game.Pack()
	s.levels = slices.DeleteFunc(pack.Compiled.Levels(), func(name string) bool { return name == pack.TitleLevel })
	for _, name := range s.levels {
		s.addGoal("level "+name, inGame, func() { s.travel(name) })
	}
}

func (s *soak) planNightShift() {
	s.planPack()
	s.planStencils("level editor")
	talkers := map[string]bool{}
	for key, file := range s.game.Pack().Files {
		name, isActor := strings.CutSuffix(path.Base(key), ".actor")
		talkers[name] = talkers[name] || isActor && bytes.Contains(file.Data, []byte("TALK"))
	}
	isTalker := func(a level.Actor) bool { return talkers[a.Kind.Text] }
	startsTalk := func(z level.Zone) bool { return strings.Contains(fmt.Sprint(z.Action), "TALK") }
	isConsole := func(z level.Zone) bool { return z.Kind == level.Console }
	s.addGoal("talk", inGame, func() { s.visit(startsTalk, isTalker) })
	s.addGoal("console", inGame, func() { s.visit(isConsole, func(level.Actor) bool { return false }) })
	s.addGoal("console debugger", "console", s.press(soaktest.F3, soaktest.Enter, soaktest.Down+soaktest.Enter))
}

func (s *soak) planWick() {
	s.planPack()
	actions := player.ActionNames(s.game.Pack())
	s.addGoal("pack menu", inGame, func() {
		name := soaktest.Pick(s.random, "bag", "craft", "throw", "history")
		s.actSoon(input.Action(slices.Index(actions, name)))
	})
}

func (s *soak) planGoGame() {
	s.planShell()
	s.goals = append(s.goals, inGame)
	s.addGoal("logview", inGame, s.press(soaktest.F3))
}

// press returns a try that sends one of some keys.
func (s *soak) press(keys ...string) func() {
	return func() { s.send(soaktest.Pick(s.random, keys...)) }
}

// choose returns a try that goes down a menu to the row with a catalogue key, and chooses that.
func (s *soak) choose(key string) func() {
	return func() {
		label := s.game.Catalog().Text(key)
		if strings.Contains(s.scene.UI.String(), "> "+label) {
			s.send(soaktest.Enter)
		} else {
			s.send(soaktest.Down)
		}
	}
}

// openPicture returns a try that opens the list of files by a key with Alt, and takes a picture from it at once.
func (s *soak) openPicture(key rune) func() {
	return s.press(soaktest.Alt(key)+"still.png"+soaktest.Enter, soaktest.Alt(key)+"moving.gif"+soaktest.Enter)
}

// writeSoakPictures writes the pictures of openPicture in the working folder.
func writeSoakPictures(t *testing.T) {
	var moving gif.GIF
	for shift := range 4 {
		frame := image.NewPaletted(image.Rect(0, 0, 96, 64), palette.WebSafe)
		for y := range 64 {
			for x := range 96 {
				frame.Set(x, y, color.RGBA{uint8(x * 8), uint8((x + y + 8*shift) / 24 * 128), uint8(y * 4), 255})
			}
		}
		moving.Image, moving.Delay = append(moving.Image, frame), append(moving.Delay, 10)
	}
	var stillFile, movingFile bytes.Buffer
	testkit.Check(t, png.Encode(&stillFile, moving.Image[0]))
	testkit.Check(t, gif.EncodeAll(&movingFile, &moving))
	testkit.Check(t, os.WriteFile("still.png", stillFile.Bytes(), 0o644))
	testkit.Check(t, os.WriteFile("moving.gif", movingFile.Bytes(), 0o644))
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
	delete(save, "exact")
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
		s.travel(soaktest.Pick(s.random, s.levels...))
		return
	}
	w.Hero().Pos = soaktest.Pick(s.random, stops...)
	s.actSoon(input.Use)
}

// waysOut returns keys that lead from a screen back to the game, sooner or later.
func waysOut(screen string) []string {
	const esc, enter, up, down, quit = soaktest.Esc, soaktest.Enter, soaktest.Up, soaktest.Down, soaktest.CtrlQ
	editor, _, _ := strings.Cut(screen, ":")
	switch editor {
	case "title", "ending":
		return []string{esc, enter, down + enter}
	case "talk":
		return []string{enter, down + enter, up + enter, down + down + enter}
	case "debugger", "console debugger":
		return []string{esc, "q", "q"}
	case "inspector":
		return []string{esc, soaktest.F3, soaktest.F3}
	case "trial":
		return []string{esc, soaktest.F3, soaktest.F4, soaktest.F4, quit + enter}
	case "sprite editor", "level editor", "tracker":
		return []string{esc, quit + enter, quit + down + enter}
	}
	return []string{esc, esc, esc, enter}
}
