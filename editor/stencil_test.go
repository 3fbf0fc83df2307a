package editor

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

// boxImage is 16 columns by 4 rows, and transparent but for a red box whose left edge is at a pixel.
func boxImage(left int) *image.Paletted {
	img := image.NewPaletted(image.Rect(0, 0, 128, 64), color.Palette{color.Transparent, color.RGBA{255, 0, 0, 255}})
	draw.Draw(img, image.Rect(left, 8, left+48, 56), image.NewUniform(img.Palette[1]), image.Point{}, draw.Src)
	return img
}

// withPictures saves box.png, move.gif and cut.png in the working folder.
func withPictures(s *session) *session {
	var still, film bytes.Buffer
	s.check(png.Encode(&still, boxImage(4)))
	s.check(gif.EncodeAll(&film, &gif.GIF{
		Image:    []*image.Paletted{boxImage(4), boxImage(68)},
		Delay:    []int{20, 20},
		Disposal: []byte{gif.DisposalBackground, gif.DisposalBackground},
	}))
	write(s.t, "box.png", still.String())
	write(s.t, "cut.png", still.String()[:50])
	write(s.t, "move.gif", film.String())
	return s
}

func TestAPictureIsPreviewedAndBecomesASpriteBesideIt(t *testing.T) {
	s := withPictures(newSession(t, nil)).edit("box.png").shows("72x18")
	s.write("999").shows("Width is a number from 1 to 320").keys("Enter").shows("Width is a number")
	s.keys("Backspace*3").write("16").shows("16x4").shows("|;;;;;|")
	s.keys("Tab Right").shows("|     |").keys("Enter Ctrl+S")
	if !strings.Contains(s.file("box.sprite"), "size 16x4") {
		t.Errorf("box.sprite is\n%s", s.file("box.sprite"))
	}
}

func TestAGIFPlaysInThePreviewAndIsAddedInOneStep(t *testing.T) {
	s := withPictures(openBat(t)).keys("F9 8").choose("move").write("16")
	seen := map[grid.Point]bool{}
	for range 4 {
		seen[s.find("-----")] = true
		s.check(s.Hold(7))
	}
	if len(seen) != 2 {
		t.Errorf("the box was at %v", seen)
	}
	s.keys("Enter Ctrl+S")
	_, added, _ := strings.Cut(s.file("pack/sprites/bat.sprite"), "anim move")
	if strings.Count(added, "frame 200ms") != 2 {
		t.Errorf("the new animation is\n%s", added)
	}
	s.keys("Ctrl+Z Ctrl+S").holds("pack/sprites/bat.sprite", batSprite)
}

func TestAPictureIsPastedIntoALevelInThePensInk(t *testing.T) {
	s := withPictures(openCave(t)).keys("F9 8").choose("cut").shows("cut.png: the file is cut short")
	s.keys("F9 8").choose("box").write("16").lacks("Use as").keys("Tab*3 Right Enter Enter")
	side := s.bench().Sheet().At(s.bench().Cursor.At().Add(grid.Pt(0, 1)))
	if side.Glyph != '|' || side.FG != s.bench().Pen.FG {
		t.Errorf("the side of the box is %v:\n%s", side, s.Screen())
	}
	s.keys("Ctrl+T F9 8").lacks("box.png")
}

func TestLetteringFollowsTheKeysInBothEditors(t *testing.T) {
	for _, open := range []func(*testing.T) *session{openBat, openCave} {
		s := open(t).keys("F9 7 Enter").shows("Text needs a value")
		s.write("hЖ").shows("| |___| |").shows("This font lacks: Ж")
		s.keys("Tab Right").shows("|---|").keys("Enter Enter")
		bar := s.bench().Sheet().At(s.bench().Cursor.At().Add(grid.Pt(1, 1)))
		if bar.Glyph != '-' || bar.FG != s.bench().Pen.FG {
			t.Errorf("the bar of the H is %v:\n%s", bar, s.Screen())
		}
		s.keys("F9 7").shows("wire").shows("|---|").keys("Esc Ctrl+Z")
		if s.bench().File.Dirty() {
			t.Error("one undo did not take the lettering away")
		}
	}
}

func TestLetteringTakesTheUsersOwnFonts(t *testing.T) {
	s := openBat(t)
	write(t, "bad.flf", "flf2a$ 2 2 9 0 0\n@\n")
	write(t, "fonts/own.flf", "flf2a$ 1 1 9 -1 0\n"+strings.Repeat("<own>@\n", 95))
	s.keys("F9 7").write("ab").keys("Tab Left").shows("bad.flf:2: the file is cut short")
	s.keys("Ctrl+O").choose("fonts").choose("own").shows("<own><own>")
}

func TestAPictureLiesUnderTheCanvasAndIsNoPartOfIt(t *testing.T) {
	s := withPictures(newSession(t, nil))
	write(t, "a.sprite", "halfcell sprite 1\nsize 16x4\n"+strings.Repeat("frame\n"+strings.Repeat("|  x             |\n", 4), 2))
	isRed := func(x, y int) bool {
		at := s.cell(x, y)
		red, _, blue := s.Screen().At(at.X, at.Y).BG.RGB()
		return red > 2*blue
	}
	s.edit("a.sprite").keys("F9 9").choose("box").keys("Ctrl+O").choose("move").keys("Enter")
	if !isRed(2, 1) || !isRed(3, 1) || isRed(11, 1) || s.bench().File.Dirty() {
		t.Errorf("the first frame does not lie on the box, or has changed:\n%s", s.Screen())
	}
	s.keys("PgDn")
	if isRed(3, 1) || !isRed(11, 1) {
		t.Error("the second frame does not lie on the picture's second")
	}
	s.keys("F9 F9 9 Tab").write("-8").keys("Enter")
	if !isRed(3, 1) || isRed(11, 1) {
		t.Error("the picture has not moved")
	}
	s.keys("F9 9")
	if isRed(3, 1) {
		t.Error("the picture is not hidden")
	}
}
