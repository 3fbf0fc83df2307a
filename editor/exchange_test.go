package editor

import (
	"image/png"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/levelview"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
)

// system returns what the editor has asked of the system's clipboard.
func (s *session) system() *hatch.Host { return hatch.OfHost(s.editor.Studio().Display.Host()) }

// mark selects an area of the sheet, and leaves the cursor at its corner.
func (s *session) mark(x, y, width, height int) *session {
	s.goTo(x, y).bench().Selection.Set(grid.Area(x, y, width, height))
	return s
}

func (s *session) goTo(x, y int) *session {
	s.bench().Cursor.Place(grid.Pt(x, y))
	return s
}

func (s *session) colourAt(x, y int) string { return s.at(x, y).FG.String() }

func TestCopyingFillsTheSystemsClipboard(t *testing.T) {
	s := openBat(t).keys("Ctrl+V")
	if !s.system().WantsPaste {
		t.Error("with nothing copied, the system was not asked")
	}
	s.keys("Ctrl+C")
	plain := s.system().Copied
	if plain != "\\_o_/\n  \"" {
		t.Errorf("the system has %q", plain)
	}
	s.goTo(0, 2).paste(plain + "\n").keys("Enter")
	eye := s.at(2, 2)
	if eye.Glyph != 'o' || !eye.Glow {
		t.Errorf("the editor's own copy came back as %+v", eye)
	}

	s.mark(0, 0, 5, 1).keys("F9 F9 Y")
	coloured := s.system().Copied
	other := newSession(t, nil).edit("new.sprite").paste(coloured).drawn(`\_o_/`)
	if other.colourAt(0, 0) != "80c080" || other.colourAt(2, 0) != "ff4040" {
		t.Errorf("%q lost its colours in another editor", coloured)
	}
}

func TestPastedANSIIsOneStepAndStaysData(t *testing.T) {
	s := openBat(t).goTo(1, 0).paste("\x1b]0;title\a\x1b[31m█\x1b[4m \x1b[32mx\x1b[0m\x13\x11")
	s.shows("Warnings").shows("ESC]0;title").shows("ESC[4m").keys("Esc")
	s.drawn("\\#ox!<\n  \"")
	if s.colourAt(1, 0) != "aa0000" || s.colourAt(3, 0) != "00aa00" {
		t.Errorf("the colours are %s and %s", s.colourAt(1, 0), s.colourAt(3, 0))
	}
	s.keys("Ctrl+Z")
	if s.bench().File.Dirty() {
		t.Error("one undo did not take the paste back")
	}
}

// yardLevel has one layer of the same name as the cave's.
const yardLevel = "halfcell level 1\nsize 60x25\nstart 5.5 20\nlayer rock\nlayer front\n" +
	"fill 0 20 60x5 solid\n"

func TestAPieceOfALevelPastesIntoAnother(t *testing.T) {
	s := newSession(t, map[string]string{
		"levels/yard.level": yardLevel + "fill 0 19 4x1 solid mud\n",
		"game.rules":        "halfcell rules 1\nmaterial ice friction 0.1\nmaterial mud friction 2\n",
	}).edit("pack/levels/cave.level")
	s.mark(18, 6, 30, 10).keys("Ctrl+C")
	if !strings.Contains(s.system().Copied, `  \_o_/`) {
		t.Errorf("the system's text lacks the stamp:\n%s", s.system().Copied)
	}
	s.keys("Ctrl+O").choose("yard").goTo(8, 5).keys("Ctrl+V").shows(`\/\/\/`).keys("Enter")
	s.says("solid ice", "stamp bat 10 11", "light 24 11 ffb060 20", "actor bat 30.5 9", "art 20 13 10x2", "c0c8d8")
	s.says("|---....---|")
	s.keys("Ctrl+Z")
	if s.bench().File.Dirty() {
		t.Errorf("one undo left\n%s", s.bench().File.Source())
	}
}

func TestAPasteDoesNotShowAStampThatItLeavesBehind(t *testing.T) {
	s := newSession(t, map[string]string{"levels/yard.level": yardLevel}).edit("pack/levels/cave.level")
	s.mark(21, 12, 15, 3).keys("Ctrl+C Ctrl+O").choose("yard").goTo(8, 5).keys("Ctrl+V").shows("______").lacks("_o_/")
}

func TestLayersOfAPasteKeepTheirNamesAndLocks(t *testing.T) {
	const source = "halfcell level 1\nsize 60x25\nstart 5.5 20\nlayer rock\nart 0 0 1x1\n|r|\n" +
		"layer moss\nart 1 0 1x1\n|m|\nlayer top\nart 2 0 1x1\n|t|\nfill 0 0 1x1 solid\n"
	s := newSession(t, map[string]string{"levels/yard.level": yardLevel, "levels/a.level": source}).edit("pack/levels/a.level")
	s.mark(0, 0, 3, 1).keys("Ctrl+C Ctrl+O").choose("yard")
	s.keys("Ctrl+T F9 F9 K Ctrl+T").goTo(4, 4).keys("Ctrl+V Enter")
	s.says("layer rock\nart 4 4 1x1\n|r|\nlayer front\nart 5 4 2x1\n|mt|\n")
	if strings.Contains(string(s.bench().File.Source()), "tiles") {
		t.Error("the locked tiles were changed")
	}
}

func TestWhatIsCopiedOutlastsTheVisitAndGoesFromALevelToASprite(t *testing.T) {
	s := newSession(t, nil).play().keys("F4").goTo(22, 12).keys("Ctrl+C")
	if s.system().Copied != "stamp bat 20 12" {
		t.Errorf("the system has %q", s.system().Copied)
	}
	s.keys("Ctrl+Q F2").choose("bat").goTo(2, 2).keys("Ctrl+V Enter")
	s.drawn("\\_o_/\n  \"\n\\_o_/\n  \"")
}

// worldView shows a world from its top-left corner.
type worldView struct{ world *sim.World }

func (worldView) Tick(*halfcell.Host, input.State) error { return nil }

func (v worldView) Draw(s *halfcell.Scene) {
	var painter paint.Painter
	painter.World(s, v.world, layers.Camera{})
}

func (s *session) world() *sim.World {
	level := s.editor.Top().(*levelview.LevelEditor)
	s.check(level.Problem())
	return level.World()
}

func TestABrokenStampLooksAndStandsAsItDid(t *testing.T) {
	const lamp = "halfcell sprite 1\nsize 3x2\nink g 80c080\nbox oneway 0 0 2x1\nlight 0.5 0.5 ff8000 9\n" +
		"emit 0 0 bat every 9s speed 1 0\npart bat 3 0\nframe\n|<==|\n| # |\n"
	const level = "halfcell level 1\nsize 80x24\nambient 404040\nstart 5.5 20\nstamp bat 29 5\n" +
		"stamp lamp 30 5 mirror swap red times 2x1 solid # the pair\nart 31 5 1x1\n|!|\nstamp bat 50 5 if 1 == 1\n"
	s := newSession(t, map[string]string{"sprites/lamp.sprite": lamp, "levels/a.level": level}).edit("pack/levels/a.level")
	look := func() grid.Grid {
		shown := halfcell.NewHeadless(worldView{s.world()}, grid.Pt(80, 24), halfcell.Options{})
		s.check(shown.Hold(1))
		return shown.Screen().Clone()
	}
	before, ground := look(), s.world().Tiles()
	s.goTo(2, 2).keys("F9 F9 B").shows("Put the cursor on a stamp")
	s.goTo(35, 5).keys("F9 F9 B").shows("cells: 1").says("stamp bat 29 5\nart 25 5 11x2 # the pair\n", "emit 33 5 bat every 9s speed -1 0")
	s.mark(20, 0, 50, 10).keys("F9 F9 B").shows("cells: 2").says("art 50 5 5x2 if 1 == 1")
	after := look()
	if !strings.Contains(before.String(), "o!/==>") || strings.Contains(string(s.bench().File.Source()), "stamp") {
		t.Fatalf("it showed\n%s\nand is now\n%s", before, s.bench().File.Source())
	}
	for y := range 24 {
		for x := range 80 {
			if after.At(x, y) != before.At(x, y) || s.world().Tiles().At(x, y) != ground.At(x, y) {
				t.Fatalf("%d,%d has changed from %+v to %+v:\n%s", x, y, before.At(x, y), after.At(x, y), s.bench().File.Source())
			}
		}
	}
	s.keys("Ctrl+Z Ctrl+Z")
	if s.bench().File.Dirty() {
		t.Error("each break was not one step")
	}
}

func TestExportHasSettingsAndRemembersThem(t *testing.T) {
	s := openBat(t).keys("Ctrl+E Down*2").write("99\n").shows("from 1 to 16")
	s.write("3").keys("Down Space Down Space Enter")
	img, err := png.Decode(strings.NewReader(s.file("bat.png")))
	s.check(err)
	_, _, _, alpha := img.At(0, 95).RGBA()
	if img.Bounds().Dx() != 120 || alpha != 0 {
		t.Errorf("the image is %v, and its corner has the alpha %d", img.Bounds(), alpha)
	}
	write(t, "out/keep", "")
	s.keys("Ctrl+E").write("out/a.ans\n").keys("Ctrl+E").shows("out/bat").keys("Esc")

	s.lang = "fr"
	s.edit("pack/sprites/bat.sprite").keys("Ctrl+E Enter")
	if !strings.Contains(s.file("bat.ans"), "IBM VGA") {
		t.Error("the next run did not write ANSI for DOS")
	}
}

func TestImportShowsEveryWarningAndRemembersItsFile(t *testing.T) {
	s := openBat(t)
	write(t, "art/a.ans", "a")
	write(t, "art/b.ans", "\x1b[4mb\x1b[3mc\x1b[9md")
	s.keys("F9 F9 I").choose("art/").choose("b.ans").shows("ESC[4m").shows("ESC[3m").shows("ESC[9m").keys("Enter")
	s.drawn("bcd").keys("Ctrl+Z F9 F9 I Enter Enter").drawn("bcd")
}
