package editor

import (
	"cmp"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/desk"
	"github.com/halfcell/halfcell/editor/internal/levelview"
	"github.com/halfcell/halfcell/editor/internal/spriteview"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

const batSprite = `halfcell sprite 1
# A bat, which flaps.
size 5x2
ink g 80c080
ink e ff4040 glow # its eye

anim fly
frame 200ms
|\_o_/| |ggegg|
|  "  |
# Wings down.
frame 6t
| _o_ | |ggegg|
|/ " \|
`

const caveLevel = `halfcell level 1
# A cave with a bat in it.
size 100x25
ambient 8090b0 # dusk
ink s c0c8d8
start 10.5 20

layer sky depth -3 parallax 0.5 light 0 repeat 40 0
art 4 2 9x2
|.     *  |
|   .    .|

layer rock
# The ledge.
art 30 14 10x2
|__________|
|\/\/\/\/\/| # its teeth
stamp bat 20 12

fill 0 20 100x5 solid
tile = solid ice
tiles 30 15 10x1
|---====---|
light 34 12 ffb060 20
actor bat 40.5 10
trigger alarm 60 0 1x25 once:
  SHAKE 20
  # and again
  SHAKE 10
door way 90 16 4x4 to hall
`

// caveFiles is laid over packtest's hall.
func caveFiles() map[string]string {
	return map[string]string{
		"sprites/bat.sprite": batSprite,
		"actors/bat.actor":   "halfcell actor 1\nstate hang\n",
		"levels/cave.level":  caveLevel,
		"game.rules":         "halfcell rules 1\nmaterial ice friction 0.1\nswap red 80c080 ff0000\n",
	}
}

// session is an editor on a screen of 80x24, in a working folder of its own.
type session struct {
	*halfcell.Headless
	t      *testing.T
	editor *desk.Editor
	game   *player.Player // if the editor is opened from one
	work   *workspace.Workspace
	lang   string
	ended  bool
}

// newSession saves the cave, with any changes, as the folder "pack".
func newSession(t *testing.T, changes map[string]string) *session {
	t.Chdir(t.TempDir())
	for _, files := range []map[string]string{packtest.Hall(), caveFiles(), changes} {
		packtest.Save(t, "pack", files)
	}
	return &session{t: t, lang: "en"}
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := store.WriteFile(store.Disk{}, name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func (s *session) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *session) load() {
	s.t.Helper()
	var err error
	s.work, err = workspace.Open(workspace.Config{Path: "pack", Home: "home"})
	s.check(err)
}

func (s *session) start(game halfcell.Game) *session {
	s.Headless, s.ended = halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{}), false
	s.check(s.Hold(2))
	return s
}

// edit starts as "halfcell edit" does. A name outside "pack/" is in no pack.
func (s *session) edit(name string) *session {
	s.t.Helper()
	s.load()
	work := s.work
	if !strings.HasPrefix(name, "pack/") {
		work = nil
	}
	s.editor = desk.New(work, store.DiskHome("home"), s.work.Pack().Catalog.In(s.lang))
	s.check(s.editor.OpenFile(name))
	return s.start(s.editor)
}

// play starts the game in the cave.
func (s *session) play() *session {
	s.t.Helper()
	s.load()
	tools := desk.Tools(s.work)
	for i, tool := range tools {
		tools[i].Open = func(g *player.Player) halfcell.Game {
			opened := tool.Open(g)
			s.editor, _ = opened.(*desk.Editor)
			return opened
		}
	}
	var err error
	s.game, err = player.New(s.work.Pack(), player.Options{Level: "cave", Language: s.lang, Workspace: s.work, Tools: tools})
	s.check(err)
	return s.start(s.game)
}

func (s *session) bench() *workbench.Bench {
	switch top := s.editor.Top().(type) {
	case *spriteview.SpriteEditor:
		return top.Bench
	case *levelview.LevelEditor:
		return top.Bench
	}
	s.t.Fatalf("no editor is open:\n%s", s.Screen())
	return nil
}

func (s *session) send(events ...input.Event) *session {
	s.t.Helper()
	for _, e := range events {
		if s.ended {
			s.t.Fatalf("the editor has ended before %+v", e)
		}
		if err := s.Send(e); err == halfcell.Quit {
			s.ended = true
		} else {
			s.check(err)
		}
		if s.game != nil && e.Is(input.KeyF2, 0) {
			s.check(s.Hold(1)) // the picker looks at the screen in its first tick
		}
	}
	return s
}

// keys presses keys that are named as the menus name them, each perhaps with a count: "Ctrl+S Down*3".
func (s *session) keys(names string) *session {
	s.t.Helper()
	for name := range strings.FieldsSeq(names) {
		name, times, _ := strings.Cut(name, "*")
		count, _ := strconv.Atoi(cmp.Or(times, "1"))
		var mod input.Mod
		for _, m := range []input.Mod{input.Ctrl, input.Alt, input.Shift} {
			if rest, ok := strings.CutPrefix(name, m.String()); ok {
				name, mod = rest, mod|m
			}
		}
		key, err := input.ParseKey(strings.ToLower(name))
		s.check(err)
		for range count {
			s.send(input.Press(key, mod))
		}
	}
	return s
}

func (s *session) write(text string) *session {
	s.t.Helper()
	for _, glyph := range text {
		s.send(input.Press(input.Key(glyph), 0))
	}
	return s
}

// choose finds an item in the list that is open, and chooses it.
func (s *session) choose(words string) *session { s.t.Helper(); return s.write(words + "\n") }

func (s *session) paste(text string) *session {
	return s.send(input.Event{Kind: input.Paste, Text: text})
}

// drag presses the left button at the first of the screen's cells, and lets go at the last.
func (s *session) drag(cells ...grid.Point) *session {
	s.send(input.Event{Kind: input.MouseDown, Button: input.LeftButton, At: cells[0]})
	for _, at := range cells[1:] {
		s.send(input.Event{Kind: input.MouseMove, Button: input.LeftButton, At: at})
	}
	if s.ended {
		return s
	}
	return s.send(input.Event{Kind: input.MouseUp, Button: input.LeftButton, At: cells[len(cells)-1]})
}

// find returns where the screen first shows text.
func (s *session) find(text string) grid.Point {
	s.t.Helper()
	for y, line := range strings.Split(s.Screen().String(), "\n") {
		if before, _, ok := strings.Cut(line, text); ok {
			return grid.Pt(grid.TextWidth(before), y)
		}
	}
	s.t.Fatalf("the screen does not show %q:\n%s", text, s.Screen())
	return grid.Point{}
}

func (s *session) shows(text string) *session { s.t.Helper(); s.find(text); return s }
func (s *session) click(text string) *session { s.t.Helper(); return s.drag(s.find(text)) }

func (s *session) lacks(text string) *session {
	s.t.Helper()
	if strings.Contains(s.Screen().String(), text) {
		s.t.Fatalf("the screen shows %q:\n%s", text, s.Screen())
	}
	return s
}

// cell returns where a cell of the sheet is on the screen.
func (s *session) cell(x, y int) grid.Point { return s.bench().Work.Camera.Origin().Add(grid.Pt(x, y)) }

func trimmed(picture string) string {
	lines := strings.Split(picture, "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

// drawn checks the sheet's glyphs.
func (s *session) drawn(want string) *session {
	s.t.Helper()
	sheet := s.bench().Sheet()
	if got := trimmed(canvas.Copy(sheet, sheet.Bounds()).String()); got != trimmed(want) {
		s.t.Fatalf("the sheet is\n%s\nand not\n%s\nThe screen:\n%s", got, trimmed(want), s.Screen())
	}
	return s
}

// says checks that the text that would be saved has each of the parts.
func (s *session) says(parts ...string) *session {
	s.t.Helper()
	for _, part := range parts {
		if text := string(s.bench().File.Source()); !strings.Contains(text, part) {
			s.t.Fatalf("no %q in\n%s\nThe screen:\n%s", part, text, s.Screen())
		}
	}
	return s
}

func (s *session) file(name string) string {
	s.t.Helper()
	data, err := os.ReadFile(name)
	s.check(err)
	return string(data)
}

func (s *session) holds(name, want string) *session {
	s.t.Helper()
	if got := s.file(name); got != want {
		s.t.Fatalf("%s holds\n%s\nand not\n%s", name, got, want)
	}
	return s
}
