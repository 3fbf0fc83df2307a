package editor

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/palettes"
)

// newArt opens a new sprite of 20x8.
func newArt(t *testing.T) *session { return newSession(t, nil).edit("a.sprite") }

func openBat(t *testing.T) *session { return newSession(t, nil).edit("pack/sprites/bat.sprite") }

func TestTyping(t *testing.T) {
	s := newArt(t).keys("Right*2").write("/\\_/\\\n(o.o)x").keys("Backspace Up Left*4").write(" ").drawn(`
  / _/\
  (o.o)`)
	s.keys("Ctrl+Z").write("^").drawn(`
  /^_/\
  (o.o)`) // undoing has brought the cursor back
	s.keys("Down Home").write("@").keys("Home Backspace").drawn(`
  /^_/\
@ (o.o)`)
}

func TestTypingGrowsTheSprite(t *testing.T) {
	openBat(t).keys("End").write("/   z\n\n\nzz").says("size 9x4", "# Wings down.").drawn(`
\_o_/   z
  "

    zz`)
}

func TestToolsByKeysAndByMouse(t *testing.T) {
	for _, c := range []struct{ name, setup, want string }{
		{"Line", "", `
\__
   \__
      \__`},
		{"Line", "Alt+D", `
'-.
   '-.
      '-.`},
		{"Box", "", `
 _______
|       |
|_______|`},
		{"Box", "Alt+D*2", `
+-------+
|       |
+-------+`},
		{"Box", "Alt+D*3", `
┌───────┐
│       │
└───────┘`},
		{"Box", "Alt+D*5 %", `
%%%%%%%%%
%       %
%%%%%%%%%`},
		{"Ellipse", "", `
 _______
/       \
\_______/`},
		{"Block", "Alt+M :", `
:::::::::  :::::::::
:::::::::  :::::::::
:::::::::  :::::::::`},
	} {
		t.Run(c.name+c.setup, func(t *testing.T) {
			s := newArt(t).click(c.name).keys(c.setup)
			s.keys("Enter Right*8 Down*2").shows("9x3").drawn("").keys("Enter").drawn(c.want).keys("Ctrl+Z").drawn("")
			s.drag(s.cell(8, 2), s.cell(12, 6), s.cell(0, 0)).drawn(c.want)
		})
	}
}

func TestBrushEraserAndFill(t *testing.T) {
	s := newArt(t).keys("Alt+R Enter Right*6 Down*3 Enter Alt+F . Left Up Enter")
	s.keys("Alt+B o").drag(s.cell(8, 0), s.cell(11, 3), s.cell(13, 3)).keys("Up Space Alt+E").drag(s.cell(2, 1), s.cell(3, 1)).drawn(`
 _____  o
|.  ..|  o
|.....|   o  o
|_____|    ooo`)
	s.keys("Alt+O Space").shows("|. ·..|")
	s.keys("Alt+L Enter Down Esc Enter Right Ctrl+Z").shows("|. ·..|") // a gesture can be dropped
}

func TestSelection(t *testing.T) {
	s := newArt(t).paste("o->\n(/.\n").keys("Ctrl+F").drawn(`
<-o
.\)`)
	s.keys("Alt+V Ctrl+W Right Down").shows("['/)]").keys("Enter").drawn(`
 '/)
 <-o`)
	s.keys("Ctrl+C Ctrl+V Right*5 Enter Ctrl+V Right*5").write("!").drawn(`
 '/)  '/)  !/)
 <-o  <-o  <-o`)
	s.drag(s.cell(6, 1), s.cell(8, 2)).drag(s.cell(7, 1), s.cell(7, 2)).drawn(`
 '/)       !/)
 <-o  '/)  <-o
      <-o`)
	s.keys("Ctrl+X Home Up Shift+Right*3 Shift+Down Delete").drawn(`
           !/)
           <-o`)
}

func TestPasteIsLiteralAndOneStep(t *testing.T) {
	newArt(t).paste("a[1m\x13夜\n\tb\n").drawn("a[1m?夜\n        b").keys("Ctrl+Z").drawn("")
	openBat(t).paste("┌─┐").shows("look-alikes: 3").drawn("+-+_/\n  \"").write("é").shows("ASCII only")
}

func TestRowsColumnsAndSize(t *testing.T) {
	s := openBat(t).keys("Right*2 Alt+. Down Alt+' Home Alt+,").drawn("_ o_/\n\n  \"")
	s.keys("Up Alt+; PgDn").drawn("\n  \" \\").keys("Ctrl+Z*4 Ctrl+U").write("7x3").keys("Down Right Down Left Enter").says("size 7x3", "|       |\n| \\_o_/ |")
}

func TestInks(t *testing.T) {
	s := openBat(t).shows("80c080") // the most used
	s.keys("Ctrl+K").write("123456").keys("Tab").write("000080").keys("Enter Alt+G").write("a b").says("123456 on 000080 glow")
	at := func(x int) grid.Cell { return s.bench().Sheet().At(grid.Pt(x, 0)) }
	if at(1).Glyph != ' ' {
		t.Errorf("a space in a pen with a background is %+v", at(1))
	}
	s.send(input.Event{Kind: input.MouseDown, Button: input.RightButton, At: s.cell(4, 0)}).shows("[/] 80c080/none -")
	s.click("Gly").click("Bg").keys("Home").write("x")
	if want := (grid.Cell{Glyph: 'a', FG: grid.Hex(0x80c080), BG: grid.Hex(0x80)}); at(0) != want {
		t.Errorf("painting the colour alone gave %+v", at(0))
	}
	s.keys("Alt+1 Alt+3 F6 Ctrl+A Alt+P")
	if want := (grid.Cell{Glyph: 'b', FG: grid.Hex(0xff4040), Glow: true}); at(2) != want {
		t.Errorf("recolouring gave %+v", at(2))
	}
	s.keys("Ctrl+K Down Right*16 Down*2 Left*47 Enter").shows("000000/none")
}

func TestReplace(t *testing.T) {
	s := openBat(t).keys("Right Esc").choose("replace a glyph").keys("Down").write("~\n").says(`|\~o~/|`, "| ~o~ |")
	s.keys("Esc").choose("replace a colour").keys("Down").write("teal\n").shows("such as ffc850").keys("Ctrl+U").write("008080\n").says("008080")
}

func TestGlyphPicker(t *testing.T) {
	newArt(t).keys("Ctrl+G").click("░").keys("Alt+Z Ctrl+G Right Enter").drawn("░░▒")
	openBat(t).keys("Ctrl+G").lacks("░")
}

func TestFramesAndAnimations(t *testing.T) {
	s := openBat(t).keys("Ctrl+N").write("3").keys("Alt+PgDn F7").write("50\n").keys("Alt+N").write("4").keys("PgDn Ctrl+D")
	s.says("frame 6t\n| _o_ |", "frame 50ms\n|3_o_/|", "frame 50ms\n| 4   |").shows("[1] 2 3")
	s.keys("Ctrl+T").choose("new anim").write("fly\n").shows("is taken").write("flyer\n").shows("^T flyer").says("anim flyer\n")
	s.keys("Ctrl+D").shows("The last one").keys("Ctrl+T").choose("rename").keys("Down Space Enter").says("anim flyer once")
	s.keys("Ctrl+T").choose("fly").click(" 3  ").lacks("3 4o_/").keys("F3").shows("34o_/") // the onion skin
}

func TestLayers(t *testing.T) {
	s := openBat(t).keys("Ctrl+L").choose("new layer").write("hat\n^").says("layer base", "layer hat\n|^    |").shows("^_o_/")
	s.keys("Ctrl+L").choose("hide").write("x").shows("is hidden").keys("Alt+A Esc").choose("merge the").says("frame 200ms\n|^_o_/|")
}

func TestRig(t *testing.T) {
	s := openBat(t).keys("Shift+Right*2 Shift+Down Ctrl+R").choose("box this frame").keys("Enter").says("box hit 0 0 3x2")
	s.drag(s.cell(1, 0), s.cell(2, -1)).says("box hit 1 -1 3x2")
	s.keys("Right*5 Enter").choose("part whole").write("hero\n").says("part hero 7 -1")
	s.keys("Ctrl+R").choose("light whole").keys("Down*2").write("far\n").shows(`"far"`).keys("Esc Delete")
	s.drag(s.cell(2, 2), s.cell(0, 2)).says("anchor 0.5 2")
	if text := string(s.bench().File.Source()); strings.Contains(text, "part") {
		t.Errorf("the part is still in\n%s", text)
	}
}

func TestPreviewPlaysAndThenRests(t *testing.T) {
	s := openBat(t).lacks(`/ " \`)
	s.check(s.Hold(12))
	s.shows(`/ " \`).check(s.Hold(workbench.RestTicks))
	for range 30 {
		s.lacks(`/ " \`).check(s.Hold(1))
	}
	s.keys("F4").shows("Any other key").check(s.Hold(18*40 + 13))
	s.shows(`/ " \`).keys("x").shows("Type to draw").says(batSprite)
}

func TestLargeCanvasScrolls(t *testing.T) {
	s := newArt(t).keys("Ctrl+U").write("200x100\nnear").keys("Ctrl+Down*19 Ctrl+Right*18").write("far").keys("Alt+W").shows("far").lacks("near")
	for range 60 {
		s.send(input.Event{Kind: input.Wheel, Scroll: -1}, input.Event{Kind: input.Wheel, Mod: input.Ctrl, Scroll: -1})
	}
	s.shows("|near")
}

func TestMenuBar(t *testing.T) {
	s := openBat(t).click("File").shows("Save as").keys("Right").lacks("Save as").click("View").click("Onion skin [ ]").shows("Onion skin [x]")
	s.click("Edit").click("Insert a row").says("size 5x3")
}

func TestLightPaper(t *testing.T) {
	s := openBat(t).keys("Esc").choose("paper")
	at := s.cell(1, 0)
	if r, _, _ := s.Screen().At(at.X, at.Y).BG.RGB(); r < 180 {
		t.Errorf("the paper's red is %d", r)
	}
}

func TestCursorAndSelectionShowInEveryMode(t *testing.T) {
	for _, name := range []string{"pack/sprites/bat.sprite", "pack/levels/cave.level"} {
		s := newSession(t, nil).edit(name)
		for _, mode := range palettes.Builtin() {
			s.Host().SetMode(mode)
			at := s.keys("Left*3").bench().Cursor.At()
			back := func(dx int) grid.Color { p := s.cell(at.X+dx, at.Y); return s.Screen().At(p.X, p.Y).BG }
			if back(0) == back(1) {
				t.Errorf("%s in %s: the cursor does not show", name, mode.Name())
			}
			if s.keys("Shift+Right*2"); back(1) == back(2) || back(1) == back(3) {
				t.Errorf("%s in %s: the selection, or the cursor in it, does not show", name, mode.Name())
			}
		}
	}
}

func TestPickingTheHUD(t *testing.T) {
	s := newSession(t, map[string]string{"sprites/heart.txt": "<3", "game.rules": caveFiles()["game.rules"] + "hud -2 0 sprite heart\n"})
	s.play().keys("F2").click("<3").shows("heart.txt")
}

func TestPicking(t *testing.T) {
	s := newSession(t, nil).play().keys("F2").shows("Redraw what?").shows("[@]")
	s.keys("Right").shows(`[\_o_/]`).keys("Enter").shows("bat.sprite").shows("In the level").write("X").keys("Ctrl+S F2").lacks("bat.sprite")
	if s.check(s.Hold(1)); strings.Count(s.Screen().String(), "X_o_/") != 2 {
		t.Errorf("the stamp and the actor have not both changed:\n%s", s.Screen())
	}
	s.keys("F2").click("X_o_/").shows("bat.sprite").keys("Ctrl+Q F2").write("her").shows("1x1").keys("Enter").shows("hero.txt")
}
