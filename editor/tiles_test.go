package editor

import (
	"strings"
	"testing"
)

const (
	kindRules = `halfcell rules 1
tile brick solid glyph "B"
tile moss empty glyph "m"
`
	puzzleLevel = `halfcell level 1
size 40x25
fill 0 20 40x5 brick
tile m moss
tile @ moss start
tile b moss actor bat left # it flies
tiles 10 19 12x1
|@mmmmmmmmmbm|
`
)

func openWithKinds(t *testing.T, levelText string) *session {
	files := map[string]string{"levels/cave.level": levelText, "game.rules": kindRules + "swap red c0c0c0 ff0000\n"}
	return newSession(t, files).edit("pack/levels/cave.level")
}

func TestKindsOfTileShowAndCanBePainted(t *testing.T) {
	s := openWithKinds(t, puzzleLevel).shows("BBBBBB").shows("mmmm").keys("Ctrl+T").shows("BBBBBB").shows("mmmm")
	s.keys("Right*2 Ctrl+K").choose("brick").write("#H").shows("mBBm").says("tile . brick\n", "|@m..mmmmmmbm|")
	s.keys("Ctrl+K").choose("moss actor").write("#").says("|@m..bmmmmmbm|")
	s.keys("Alt+K Up*9 Enter Right*9 Enter").says("|bbbbbbbbbb|").keys("Ctrl+Z")
	s.keys("Ctrl+K").choose("brick").keys("Enter Left*9 Enter").says("fill 15 10 10x1 brick\n")
	s.keys("Ctrl+S").shows("Saved").says("tile b moss actor bat left # it flies\n", "tile @ moss start\n")
}

func TestAGeneratedLevelShowsAndKeepsItsGenerator(t *testing.T) {
	const generator = "generate:\n  TILE 0 14 40 2 brick ; a floor\n  TILE 0 13 40 1 moss\n"
	s := openWithKinds(t, "halfcell level 1\nsize 40x25\n"+generator).shows("BBBBBB").shows("mmmm")
	s.keys("Ctrl+T").shows("BBBBBB").write("##").keys("Ctrl+S").shows("Saved")
	saved := s.file("pack/levels/cave.level")
	if !strings.Contains(saved, generator) || !strings.Contains(saved, "|##|") {
		t.Errorf("the file is now\n%s", saved)
	}
}
