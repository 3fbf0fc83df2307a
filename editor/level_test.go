package editor

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/levelview"
	"github.com/halfcell/halfcell/grid"
)

// openCave opens the cave with the cursor at the start, (10, 19), on the layer "rock".
func openCave(t *testing.T) *session {
	return newSession(t, nil).edit("pack/levels/cave.level").shows("^L rock").shows(" 10,19")
}

func (s *session) saysNo(part string) *session {
	s.t.Helper()
	if text := string(s.bench().File.Source()); strings.Contains(text, part) {
		s.t.Fatalf("%q is in\n%s", part, text)
	}
	return s
}

func TestPaintingChangesOnlyItsOwnLines(t *testing.T) {
	s := openCave(t)
	s.drag(s.cell(31, 15)).write("()").shows(`\()/\/`).keys("Ctrl+S")
	s.holds("pack/levels/cave.level", strings.Replace(caveLevel, `|\/\/\`, `|\()/\`, 1))
}

func TestParallaxLayer(t *testing.T) {
	s := openCave(t).keys("PgDn").shows("^L sky").write("moon")
	before := s.find("moon")
	s.keys("Ctrl+T Ctrl+Right*6")
	camera := -s.cell(0, 0).X
	if moved := before.X - s.find("moon").X; camera < 10 || (camera/2-moved+1)%40 > 2 {
		t.Errorf("the camera has moved %d columns, and the sky %d", camera, moved)
	}
}

func TestTiles(t *testing.T) {
	s := openCave(t).keys("Ctrl+T Right*2").shows("# solid").write("H/x").click("ice").write("##").says("tiles 12 19 4x1\n|H/==|")
	s.keys("Alt+K - Up*9 Enter Right*9 Enter").says("fill 16 10 10x1 oneway ice")
	s.keys("Alt+E Down*10 Space Ctrl+S")
	tiles := s.editor.Top().(*levelview.LevelEditor).World().Tiles()
	if s.shows("Saved"); tiles.Solid(25, 20) || !tiles.Solid(24, 20) || !tiles.Solid(15, 19) {
		t.Errorf("the tiles are wrong in\n%s", s.bench().File.Source())
	}
}

func TestBadSlopeIsShownAndNotSaved(t *testing.T) {
	s := openCave(t).keys("Ctrl+T Right*2").write("///").shows("The slope at 12,19 is 3 long")
	s.keys("Ctrl+T Up*3").write("still live").shows("still live").keys("Ctrl+S").shows("Not saved").holds("pack/levels/cave.level", caveLevel)
	s.keys("Enter Right*3").write("/").lacks("The slope").keys("Ctrl+S").shows("Saved")
}

func TestThings(t *testing.T) {
	s := openCave(t).keys("Right*10 Ctrl+N").choose("bat actor").says("actor bat 20.5 20\n")
	s.keys("Ctrl+F Ctrl+W Up*2 Enter").says("actor bat 20.5 18 left\n")
	s.keys("Ctrl+C Ctrl+V Right*6 Enter").says("actor bat 20.5 18 left\n", "actor bat 26.5 18 left\n")
	s.keys("Alt+H Delete").saysNo("26.5")
	s.drag(s.cell(22, 12), s.cell(12, 9)).says("stamp bat 10 9\n")
	s.drag(s.cell(12, 9)).keys("Down*3").shows("Recolours it").write("blue\n").shows(`"blue"`).keys("Right*2 Enter").says("stamp bat 10 9 swap red\n")
	if c := s.bench().Work.Easel.Sample(); c.Glyph != 'o' {
		t.Errorf("the eyedropper finds %+v in a stamp", c)
	}
	s.keys("Alt+E Space").shows("That is a thing")
	for _, kind := range []string{"light", "emit", "door", "checkpoint", "console", "trigger", "water", "place", "start"} {
		before := strings.Count(string(s.bench().File.Source()), "\n"+kind+" ")
		s.keys("Right*3 Ctrl+N").choose(kind).keys("Enter").shows("Added")
		if after := strings.Count(string(s.bench().File.Source()), "\n"+kind+" "); after != before+1 && kind != "start" {
			t.Errorf("no %s was added to\n%s", kind, s.bench().File.Source())
		}
	}
	s.saysNo("start 10.5").keys("Ctrl+D").choose("alarm").keys("Ctrl+R").write("siren\n").says("trigger siren 60 0 1x25 once:\n  SHAKE 20\n  # and again\n")
	s.keys("Ctrl+S").shows("Saved")
}

func TestThingsOnOtherLayersAreReached(t *testing.T) {
	s := newSession(t, map[string]string{"levels/cave.level": caveLevel + "layer far depth -5 parallax 0.5\nstamp hero 5 12\n"}).edit("pack/levels/cave.level")
	at := s.keys("Alt+H").find("@")
	s.drag(at, at.Add(grid.Pt(2, 1))).shows("^L far").says("stamp hero 7 13")
	s.keys("Alt+T").click(`\/\/\/`).keys("Alt+J").shows("on the layer rock")
}

func TestCopyTakesArtTilesAndThings(t *testing.T) {
	s := openCave(t).keys("Up*3 Ctrl+X").shows("Select something first")
	s.drag(s.cell(30, 11), s.cell(39, 15)).keys("Ctrl+C Esc Ctrl+V").drag(s.cell(2, 5))
	s.says("art 2 8 10x2\n|__________|", "tiles 2 9 10x1\n|---====---|", "light 6 6 ", "light 34 12 ")
	s.keys("Ctrl+Z").says(caveLevel)
}

func TestHiddenAndLockedLayers(t *testing.T) {
	s := openCave(t).shows(`\/\/\/`).keys("Ctrl+L").choose("hide").shows("rock: hidden").lacks(`\/\/\/`).write("x").shows("is hidden")
	s.drag(s.find(">rock").Add(grid.Pt(17, 0))).shows(`\/\/\/`).drag(s.find(">rock").Add(grid.Pt(20, 0))).shows("rock: locked")
	s.write("x").shows("is locked").keys("Ctrl+N").choose("bat stamp").shows("rock: locked").says(caveLevel)
	s.keys("PgDn Alt+A").lacks(`\/\/\/`)
}

func TestNewLayersAndSize(t *testing.T) {
	s := openCave(t).keys("Ctrl+L").choose("new layer").write("far\nhills").says("layer far depth -2 parallax 0.5\n", "|hills|")
	s.keys("F7 Down*2").write("9\n").shows("layer: ").keys("Ctrl+U").write("0.2\n").says("parallax 0.2\n")
	s.keys("Ctrl+L").choose("delete").saysNo("hills").keys("Ctrl+U").write("300x40\n").says("size 300x40\n")
}

func TestGrowingUpwardsMovesEverything(t *testing.T) {
	s := openCave(t).keys("Ctrl+U").write("100x35").keys("Down*2 Left Enter").shows(" 10,29")
	s.says("start 10.5 30", "art 4 7 9x2", "art 30 24 10x2", "stamp bat 20 22", "fill 0 30 100x5 solid", "tiles 30 25", "trigger alarm 60 10 1x25 once:\n  SHAKE", "4x4 to hall")
	s.keys("Ctrl+Z").says(caveLevel)
}

func TestOverview(t *testing.T) {
	openCave(t).keys("Ctrl+E").shows("cave 100x25").click("D   ").lacks("cave 100x25").shows(" 91,").shows("[D")
}

func TestPlayFromTheCursorAndComeBack(t *testing.T) {
	s := openCave(t).keys("Ctrl+Right*2 Right*2 Up*7").write("new").keys("F4").lacks("cave.level")
	s.check(s.Hold(60))
	if feet := s.editor.Top().(*levelview.Trial).World().Hero().Pos; feet != (grid.Vec{X: grid.Int(71) / 2, Y: grid.Int(15)}) {
		t.Errorf("the hero has come down at %v, and not on the ledge", feet)
	}
	s.shows("new").shows("F4 goes back").keys("F4").lacks("F4 goes back").shows("cave.level*").shows(" 35,12").says("start 10.5 20").holds("pack/levels/cave.level", caveLevel)
}

func TestLevelEditorInTheGame(t *testing.T) {
	s := newSession(t, nil).play().keys("F4").shows(" 10,19").keys("Up*2").write("hello").keys("F2").choose("bat").write("X").keys("F2 Enter")
	s.shows("cave.level*").shows("X_o_/").keys("Ctrl+Q Enter").check(s.Hold(1))
	s.lacks("cave.level").shows("hello")
}
