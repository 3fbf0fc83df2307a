package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/levelview"
	"github.com/halfcell/halfcell/editor/internal/spriteview"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/testkit/spritetest"
	"github.com/halfcell/halfcell/sprites"
)

// meddle does something at random, as a user might, to an editor that has no commands for files.
func (s *session) meddle(r *rand.Rand) {
	b := s.bench()
	pick := func(words string) string { all := strings.Fields(words); return all[r.IntN(len(all))] }
	near := func() grid.Point { return b.Cursor.OnScreen().Add(grid.Pt(r.IntN(13)-6, r.IntN(7)-3)) }
	if b.Dialogs.IsOpen() {
		switch r.IntN(8) {
		case 0:
			s.write(pick("a 3 7x3 0.5 bat red ff8040 -1 run 40x22 夜 #x 2ms ,"))
		case 1:
			s.drag(grid.Pt(r.IntN(80), r.IntN(24)))
		case 2, 3, 4:
			s.keys(pick("Down Down*3 Down*7 Up Left Right Tab Space"))
		default:
			s.keys(pick("Enter Enter Enter Enter Esc"))
		}
		return
	}
	switch r.IntN(24) {
	case 0, 1, 2, 3:
		s.write(pick(`/\ #### -H- _.o| '"' 夜 é█ ^!`))
	case 4, 5, 6:
		s.keys(pick("Left Right Up Down Right*3 Down*2 Ctrl+Right Ctrl+Up Home Shift+Right*3 Shift+Down Shift+Left Shift+Up*2"))
	case 7, 8, 9:
		s.keys(pick("Enter Enter Space Backspace Tab Delete"))
	case 10, 11, 12:
		s.drag(near(), near(), near())
	case 13:
		s.send(input.Event{Kind: input.Kind(int(input.MouseDown) + r.IntN(4)), Button: input.Button(r.IntN(4)), At: grid.Pt(r.IntN(90)-5, r.IntN(30)-3), Scroll: 1})
	case 14:
		s.paste(pick("a\\b|c 夜x\x1b[31m ##--##") + "\n\t(o o)\n")
	case 15:
		s.Resize(grid.Pt(80+r.IntN(2)*37, 24+r.IntN(2)*11))
	default:
		if c := b.Commands.All[r.IntN(len(b.Commands.All))]; c.Key.Key != 0 {
			s.send(input.Press(c.Key.Key, c.Key.Mod))
		} else {
			s.keys("Esc")
			if b.Dialogs.IsOpen() {
				s.choose(b.Studio.Text("do." + c.Name))
			}
		}
	}
}

// meddleAndUndo makes a random run of edits, checks each state, and then that undoing goes
// back through the same texts and redoing comes forward through them.
func (s *session) meddleAndUndo(r *rand.Rand, steps int, check func(text string)) {
	b := s.bench()
	b.Commands.All = slices.DeleteFunc(b.Commands.All, func(c command.Command) bool { return c.Group == command.File || c.Name == "trial" || c.Name == "mode" })
	h := b.Work.History
	texts := map[int]string{0: string(b.File.Source())}
	for step := range steps {
		if s.meddle(r); step%8 == 0 {
			s.Screen()
		}
		text := string(b.File.Source())
		if earlier, seen := texts[h.Version()]; !seen {
			texts[h.Version()] = text
			check(text)
		} else if text != earlier {
			s.t.Fatalf("step %d changed the text with no step to undo, from\n%s\nto\n%s", step, earlier, text)
		}
	}
	if len(texts) < steps/40 {
		s.t.Errorf("only %d of %d steps made an edit", len(texts), steps)
	}
	for h.Redo() {
	}
	end := h.Version()
	for _, move := range []func() bool{h.Undo, h.Redo} {
		for move() {
			if want, seen := texts[h.Version()]; seen && string(b.File.Source()) != want {
				s.t.Fatalf("version %d has come back as\n%s\nand not\n%s", h.Version(), b.File.Source(), want)
			}
		}
		if h.Version() != 0 && h.Version() != end {
			s.t.Fatalf("the history stops at version %d", h.Version())
		}
	}
}

const seeds = 6

func TestRandomEditsOfASpriteUndoAndSurviveSaving(t *testing.T) {
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r, s := rand.New(rand.NewPCG(seed, 1)), newSession(t, nil)
			start := batSprite
			if seed%2 == 1 {
				start = string(sprites.Format(spritetest.Sprite(r), nil))
			}
			write(t, "a.sprite", start)
			ed := s.edit("a.sprite").says(start).editor.Top().(*spriteview.SpriteEditor)
			s.meddleAndUndo(r, 400, func(text string) {
				if read, err := sprites.Parse("a.sprite", []byte(text)); err != nil || !spritetest.Equal(read, ed.Doc().Sprite) {
					t.Fatalf("the sprite does not read back (%v) from\n%s", err, text)
				}
				if start == batSprite {
					s.says("# A bat, which flaps.", "# its eye", "# Wings down.")
				}
			})
		})
	}
}

func TestRandomEditsOfALevelUndoAndSurviveSaving(t *testing.T) {
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			start := caveLevel
			if seed%3 == 2 {
				start = strings.ReplaceAll(start, "\n", "\r\n")
			}
			s := newSession(t, map[string]string{"levels/cave.level": start})
			ed := s.edit("pack/levels/cave.level").says(start).editor.Top().(*levelview.LevelEditor)
			s.keys("Ctrl+Right*2 Ctrl+Up")
			s.meddleAndUndo(rand.New(rand.NewPCG(seed, 2)), 300, func(text string) {
				// Cutting out the last place is the one way to a level that cannot be saved.
				for _, problem := range syntax.Diagnostics(ed.Problem()) {
					if hasNoWayIn := problem.Code == syntax.Missing && problem.Line == 0; !hasNoWayIn {
						t.Fatalf("%v\n%s", problem, text)
					}
				}
				read := leveldoc.New([]byte(text))
				for sheet := leveldoc.Ground; sheet < read.LayerCount(); sheet++ {
					if area := grid.Area(0, 0, 100, 25); canvas.Copy(read.Sheet(sheet), area).String() != canvas.Copy(ed.Doc().Sheet(sheet), area).String() {
						t.Fatalf("sheet %d does not read back from\n%s", sheet, text)
					}
				}
				s.says("# A cave with a bat in it.", "# The ledge.")
				if start != caveLevel && strings.Count(text, "\n") != strings.Count(text, "\r\n") {
					t.Fatalf("the line ends have changed in %q", text)
				}
			})
		})
	}
}
