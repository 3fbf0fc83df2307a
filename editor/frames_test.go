package editor

import (
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/spriteview"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/sprites"
)

// openRows opens a sprite of one row. Its frames are given with a bar between, and its animations with two.
func openRows(t *testing.T, anims string) *session {
	text := ""
	for i, anim := range strings.Split(anims, "||") {
		text += "anim " + string(rune('a'+i)) + "\n"
		for row := range strings.SplitSeq(anim, "|") {
			text += "frame\n|" + row + "|\n"
		}
	}
	return openText(t, "size "+gridkit.FormatSize(grid.Pt(strings.Index(anims, "|"), 1))+"\n"+text)
}

func openText(t *testing.T, body string) *session {
	s := newSession(t, nil)
	write(t, "a.sprite", "halfcell sprite 1\n"+body)
	return s.edit("a.sprite")
}

func (s *session) doc() *spritedoc.Doc { return s.editor.Top().(*spriteview.SpriteEditor).Doc() }

// rows checks every frame, in the spelling of openRows. A variant follows its frame after a comma.
func (s *session) rows(want string) *session {
	s.t.Helper()
	var anims []string
	row := func(g grid.Grid) string { return (g.String() + strings.Repeat(" ", 99))[:g.Size().X] }
	for _, anim := range s.doc().Sprite.Anims {
		var frames []string
		for _, frame := range anim.Frames {
			text := row(frame.Art)
			for _, v := range frame.Variants {
				text += "," + row(v.Art)
			}
			frames = append(frames, text)
		}
		anims = append(anims, strings.Join(frames, "|"))
	}
	if got := strings.Join(anims, "||"); got != want {
		s.t.Fatalf("the frames are %q, not %q. The screen:\n%s", got, want, s.Screen())
	}
	return s
}

func TestTheHeroGetsANewFaceInUnderTenKeys(t *testing.T) {
	text, err := os.ReadFile("../content/nightshift/sprites/cast/hero.sprite")
	if err != nil {
		t.Fatal(err)
	}
	s := newSession(t, nil)
	write(t, "hero.sprite", string(text))
	old := s.edit("hero.sprite").doc().Sprite.Clone()
	const face, keys = "(**)", "F9 Y Tab Enter Ctrl+S" // nine keys, with saving
	s.write(face).shows("repeat in more frames").keys(keys)

	saved, err := sprites.Parse("hero.sprite", []byte(s.file("hero.sprite")))
	s.check(err)
	for a, anim := range old.Anims {
		for f, frame := range anim.Frames {
			want := strings.Split(frame.Art.String(), "\n")
			head := 0
			for strings.TrimSpace(want[head]) == "" {
				head++
			}
			want[head] = face
			if got := saved.Anims[a].Frames[f].Art.String(); got != strings.Join(want, "\n") {
				t.Errorf("frame %d of %s is\n%s", f+1, anim.Name, got)
			}
		}
	}
	s.keys("Ctrl+Z*5 Ctrl+S").holds("hero.sprite", string(text))
}

func TestEditsGoToTheChosenFrames(t *testing.T) {
	const start = "ab |cd |ef ||gh "
	s := openRows(t, start).shows("F9 X this frame")
	s.keys("F9 X").shows("this animation (3)").write("x").rows("xb |xd |xf ||gh ")
	s.keys("F9 X").shows("the whole sprite (4)").write("y").rows("xy |xy |xy ||gy ").keys("Ctrl+Z*2").rows(start)
	s.keys("F9 F9 R").write("2\n").shows("frames 2-3").write("z").rows("ab |zd |zf ||gh ")
	s.keys("PgUp").shows("this frame").write("w").rows("aw |zd |zf ||gh ")
	s.send(input.Event{Kind: input.MouseDown, Button: input.RightButton, At: s.find("2 3")}).shows("frames 1-2")
	s.write("12").rows("aw12|zd12|zf  ||gh  ").keys("F9 F9 R").write("9\n").shows("from 1 to 3")
}

func TestEachFrameKeepsItsOwnArtUnderAWideEdit(t *testing.T) {
	for keys, want := range map[string]string{
		"Ctrl+F":                                   "  c(| z-<",
		"Shift+Right Ctrl+W Right Enter":           " )c | >- ",
		"Shift+Right*2 Delete":                     "    |    ",
		"Shift+Right Ctrl+C End Left Ctrl+V Enter": ")c)c|>-)c",
		"Alt+B o Enter Right Enter":                "oo  |ooz ",
		"End Alt+F . Enter":                        ")c..|>-z.",
		"Alt+F . Enter":                            ".c  |>-z ", // the other frame has another cell there
	} {
		openRows(t, ")c  |>-z ").keys("F9 X " + keys).rows(want).keys("Ctrl+Z").rows(")c  |>-z ")
	}
	for _, recolour := range []string{"Ctrl+A Alt+P", "Alt+1 Alt+K Enter End Enter", "F9 F9 C Enter"} {
		s := openRows(t, "ab| d||ef").keys("F9 X Ctrl+K").write("123456\n").keys(recolour).rows("ab| d||ef")
		anims := s.doc().Sprite.Anims
		if anims[0].Frames[1].Art.At(1, 0).FG != grid.Hex(0x123456) || anims[1].Frames[0].Art.At(1, 0).FG == grid.Hex(0x123456) {
			t.Errorf("%s did not recolour just the animation:\n%s", recolour, s.bench().File.Source())
		}
	}
}

func TestVariantsGoAlong(t *testing.T) {
	const drop = "size 3x1\nframe\n|o-o|\nsub y 1/3\n|o'o|\nframe\n|o=o|\nsub x 1/2\n|o.o|\nsub y 1/3\n|o`o|\n"
	openText(t, drop).keys("F9 X").write("x").rows("x-o,x'o|x=o,x.o,x`o")
	openText(t, drop).keys("F9 X F9 A").write("x").rows("o-o,x'o|o=o,o.o,x`o").keys("PgDn").shows("^L sub y 1/3")
	openText(t, drop).keys("F9 F9 L Enter F9 X").write("xy").rows("xyo,x'o|xyo,x.o,x`o")
	openText(t, drop).write("x").keys("F9 Y").shows("2 y 1/3").keys("Enter").rows("x-o,x'o|x=o,x.o,x`o")
}

func TestRepeatingAChange(t *testing.T) {
	const start = "(oo>  |  (oo>|<oo)  |(--> x|######"
	s := openRows(t, start).lacks("repeat").keys("F9 Y").shows("Nothing to repeat")
	s.write("[**").shows("repeat in more frames (3)")
	const drawn = "[**>  |  (oo>|<oo)  |(--> x|######"
	for keys, want := range map[string]string{
		"Enter":             "[**>  |  [**>|<**]  |[--> x|######",
		"Tab Enter":         "[**>  |  [**>|<**]  |[**> x|######",
		"Tab Tab Enter":     "[**>  |  [**>|<**]  |(--> x|######",
		"Right Space Enter": "[**>  |  [**>|<oo)  |[--> x|######",
	} {
		s.keys("F9 Y").shows("<oo)   > <**]").keys(keys).rows(want).lacks("repeat in").keys("Ctrl+Z").rows(drawn)
	}
	s.keys("F9 Y").click("[x] a 2").shows("Frames: 2").click("[ OK ]").rows("[**>  |  (oo>|<**]  |[--> x|######")
	s.keys("Ctrl+Z F9 Y Esc").rows(drawn).keys("Ctrl+Z*3").rows(start).lacks("repeat")
}

func TestRepeatingPointsOutAPartWithTheSameCells(t *testing.T) {
	s := newSession(t, map[string]string{
		"sprites/twin.sprite": "halfcell sprite 1\nsize 4x1\nframe\n|[oo]|\n",
		"sprites/pair.sprite": "halfcell sprite 1\nsize 4x1\npart twin 0 1\nframe\n|[oo]|\nframe\n|[oo]|\n",
	})
	s.edit("pack/sprites/pair.sprite").write("(").keys("F9 Y").shows("The part twin has these cells too")
}

func TestLayersBelongToTheSprite(t *testing.T) {
	s := openRows(t, "ab  |  ab||ab  ").keys("F9 F9 L").write("hat\n^").keys("PgDn").shows("^L hat")
	s.keys("Ctrl+T Down Enter").shows("^L hat").keys("F9 Y Enter").rows("^b  |  ^b||^b  ")
	s.keys("F9 F9 K F9 F9 E").write("base\n").shows("is taken").write("cap\nx").shows("is locked").says("layer cap")
	for _, keys := range []string{"F9 F9 X", "F9 F9 M", "F9 X F9 X Ctrl+F"} {
		s.keys(keys).shows("is locked").rows("^b  |  ^b||^b  ")
	}
	s.keys("F9 A F9 F9 G").write("^").keys("Down").write("v").keys("Down Space Enter").rows("^b  |  ^b||^b  ")
	s.keys("F9 F9 U").rows("ab  |  ab||ab  ").keys("F9 A F9 F9 K F9 F9 X")
	if text := string(s.bench().File.Source()); strings.Contains(text, "layer") {
		t.Errorf("a layer is left in\n%s", text)
	}
}

func TestFramesWhoseLayersDifferOpenWholeAndStayAsTheyAre(t *testing.T) {
	const first = "frame\nlayer back\n|ab|\nlayer front\n|c |\n"
	const rest = "frame\nlayer front\n|de|\nlayer back\n|f |\nlayer back\n| g|\nframe\n|hi|\n"
	s := openText(t, "size 2x1\n"+first+rest).keys("F9 A PgDn Right").shows("fg|").keys("PgDn").shows("hi|").keys("PgDn")
	s.says(first + rest).write("x").rows("cx|fg|hi").says(rest)
	s.keys("PgUp Home").write("y").rows("cx|fg|yi").keys("Ctrl+Z*2").says(first + rest)
}

func TestCredits(t *testing.T) {
	s := openText(t, "size 1x1\ncredit Ann\ncredit thanks, Bo\nframe\n|a|\n").keys("F9 F9 W").shows("Ann").keys("Enter")
	if s.bench().File.Dirty() {
		t.Error("looking at the credits changed them")
	}
	s.keys("F9 F9 W Down").write("Owls").keys("Down").write("Moth").keys("Down").write("CC0-1.0\n")
	s.says("credit Ann / Owls\ncredit Title: Moth\ncredit Licence: CC0-1.0\ncredit thanks, Bo\n")
}

func TestALayersLockAndHidingAreSaved(t *testing.T) {
	const name = "pack/sprites/bat.sprite"
	s := openBat(t).keys("F9 F9 K").says("layer base locked").keys("F9 F9 K Ctrl+S").says("# Wings down.")
	if strings.Contains(s.file(name), "layer") {
		t.Errorf("unlocking left\n%s", s.file(name))
	}
	s.keys("F9 F9 K F9 F9 L").write("hat\n^").keys("F9 F9 H Ctrl+N Ctrl+S").says("layer base locked", "layer hat hidden")

	s.edit(name).keys("Ctrl+L").choose("hat").write("x").shows("is hidden").shows(`>\_o_/|`)
	if got := s.work.Pack().Compiled.Sprite("bat").Anims[0].Frames[0].Art.At(0, 0).Glyph; got != '^' {
		t.Errorf("the game has %q where the hidden hat is", got)
	}
	s.keys("F9 F9 H").shows(">^_o_/|").keys("Ctrl+Z").write("x").shows("is hidden")
	s.keys("F9 A").write("x").shows("is locked")
}
