package editor

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/desk"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/palettes"
)

func (s *session) at(x, y int) grid.Cell { return s.bench().Sheet().At(grid.Pt(x, y)) }

func TestShade(t *testing.T) {
	s := newArt(t).write("/").keys("Home F9 5 Enter Right*3 Left Enter Space").drawn("/░▒░")
	s.keys("F9 D Enter Right Enter").drawn("/░░").keys("F9 D Space Space").drawn("/░░:")
	before := s.at(3, 0).FG
	s.keys("F9 D F9 1 Space").drawn("/░░:")
	if s.at(3, 0).FG >= before {
		t.Errorf("%v was darkened to %v", before, s.at(3, 0).FG)
	}
	openBat(t).keys("Down F9 5 Space F9 D F9 D Space").drawn("\\_o_/\n: \"")
	openCave(t).keys("Ctrl+T F9 5 Space").shows("Tiles are")
}

func TestGradient(t *testing.T) {
	s := newArt(t).keys("F9 R Enter Right*11 Down*2 Enter Up Left*10 F9 6 F9 D F9 D Enter Right*9 Enter").drawn(`
 __________
|@%#*+=-:. |
|__________|`)
	s.keys("Ctrl+Z Ctrl+K").write("ff0000").keys("Tab").write("0000ff\n").keys("F9 1 Home Enter Right*11 Enter")
	if s.at(0, 1).FG != grid.Hex(0xff0000) || s.at(11, 1).FG != grid.Hex(0xff) || s.at(5, 1).Glyph != 0 {
		t.Errorf("recolouring gave %+v, %+v and %+v", s.at(0, 1), s.at(5, 1), s.at(11, 1))
	}
	s.keys("F9 2 Enter Home Enter")
	if s.at(0, 1).BG != grid.Hex(0xff) || s.at(0, 1).FG != grid.Hex(0xff0000) || s.at(15, 5).BG != grid.Hex(0xff0000) {
		t.Errorf("painting backgrounds gave %+v and %+v", s.at(0, 1), s.at(15, 5))
	}
}

func TestQuarterTurns(t *testing.T) {
	s := newArt(t).paste("o-->\n┌/").keys("F9 /").drawn("┐o\n\\|\n |\n v")
	s.keys("F9 F9 /").drawn("o-->\n┌/").keys("Esc").paste("夜").keys("F9 /").shows("wide character")
	openBat(t).keys("F9 /").says("size 5x5").keys("Ctrl+Z").says(batSprite)
	s = openCave(t).keys("F9 /").shows("Select something").keys("Ctrl+T Up*3").write("#-").keys("Left Shift+Left F9 /")
	if corner := s.bench().Selection.Rect().Min; s.at(corner.X, corner.Y+1).Glyph != '-' {
		t.Errorf("a one-way tile has not stayed one:\n%s", s.Screen())
	}
	s.keys("Ctrl+A F9 /").shows("would not fit")
}

func TestHalfBlocks(t *testing.T) {
	s := newArt(t).keys("F9 4 F9 C Enter Right*5 Down*5").shows("6x6").keys("Enter").drawn(`
▄▀▀▀▀▄
█    █
▀▄▄▄▄▀`)
	ring := s.bench().Pen.FG
	s.keys("Ctrl+K").write("ff0000\n").keys("Left*2 Up*2 F9 F Enter")
	if want := (grid.Cell{Glyph: '▀', FG: ring, BG: grid.Hex(0xff0000)}); s.at(2, 0) != want || s.at(0, 0).BG != grid.None {
		t.Errorf("the fill gave %+v inside, and %+v at the corner", s.at(2, 0), s.at(0, 0))
	}
	s.keys("F9 E Up*3 Space").drawn("▄▀▀▄▀▄\n██████\n▀▀▀▀▀▀").keys("Left Ctrl+P")
	if s.bench().Pen.FG != ring || s.keys("Down Ctrl+P").bench().Pen.FG != grid.Hex(0xff0000) {
		t.Error("the dropper does not tell the halves apart")
	}
	openBat(t).keys("F9 4").shows("ASCII only").keys("F9 B Space").drawn("#_o_/\n  \"")
}

func TestZoom(t *testing.T) {
	s := newArt(t).write("ab").keys("F9 =").shows("a b").keys("F9 4")
	corner := s.find("a b")
	s.drag(corner.Add(grid.Pt(7, 3)), corner.Add(grid.Pt(8, 3))).drawn("ab\n   ▄▄").shows("████")
	s.keys("F9 T Home Up F9 =").lacks("a b").shows("⡇").keys("F9 = F9 =").shows("ab")

	s = openCave(t).keys("Up*3").write("xyz").keys("F9 =").shows("x y z")
	at := s.bench().Cursor.At()
	s.drag(s.find("x y z").Add(grid.Pt(1, 1)))
	if got := s.bench().Cursor.At(); got != at.Sub(grid.Pt(3, 0)) {
		t.Errorf("a click on the x went to %v, and the z ends at %v", got, at)
	}
}

func TestPalettesLoadSaveAndFit(t *testing.T) {
	s := openBat(t).keys("F9 F9 8").shows("Choose a palette first").keys("F9 F9 7").write("own.hex\n")
	s.holds("own.hex", "80c080\nff4040\n")
	write(t, "bad.gpl", "GIMP Palette\n1 2\n")
	write(t, "dusk.hex", "\ufeff000000\r\n00ff00\r\nff0000\r\n")
	s.keys("F9 F9 6").choose("bad").shows("bad.gpl:2").keys("F9 F9 6").choose("dusk").shows("Colours: 3")
	s.keys("F6 F6").shows("00ff00/none").keys("F9 Q Right Space").shows("00ff00/ff0000").keys("F9 F9 8").says("ff0000 glow")
	for _, name := range []string{"copy.gpl", "copy.pal", "copy.hex"} {
		s.keys("F9 F9 7").write(name + "\n")
		mode, err := palettes.Parse(name, []byte(s.file(name)))
		if err != nil || len(mode.Entries()) != 3 || mode.Entries()[1] != grid.Hex(0xff00) {
			t.Errorf("%s has %v (%v)", name, mode.Entries(), err)
		}
	}
	s.keys("F9 F9 7").write("own.hex\n").shows("exists already").keys("Enter").holds("own.hex", "80c080\nff4040\n")
	s.keys("F9 F9 7").write("own.png\n").shows("must end in").keys("Esc F9 F9 5").choose("gameboy").shows("Colours: 4")
	s.keys("F9 F9 5").choose("own inks").keys("F6").shows("/none")
}

func TestAModeFileOffersItsColours(t *testing.T) {
	var text strings.Builder
	for i := range 1000 {
		text.WriteString(grid.Hex(uint32(0x100000+0x101*i)).String() + "\n")
	}
	mode, err := palettes.Parse("many.hex", []byte(text.String()))
	s := newSession(t, nil)
	s.check(err)
	s.load()
	s.editor = desk.New(nil, store.DiskHome("home"), s.work.Pack().Catalog.In("en"))
	s.check(s.editor.OpenFile("a.sprite"))
	s.Headless = halfcell.NewHeadless(s.editor, grid.Pt(80, 24), halfcell.Options{Mode: mode})
	s.keys("F9 Q").shows("many").send(input.Event{Kind: input.Wheel, Scroll: 40}).shows("1000/1000").keys("Enter")
	if s.bench().Pen.FG != mode.Entries()[999] {
		t.Errorf("the pen has %v", s.bench().Pen.FG)
	}
	s.keys("F8*9").shows("mode: many")
}
