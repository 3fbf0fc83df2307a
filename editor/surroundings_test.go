package editor

import (
	"testing"

	"github.com/halfcell/halfcell/editor/internal/desk"
)

func TestNoticesLeaveWhatTheEditorSaysInSight(t *testing.T) {
	s := openBat(t).write("x")
	s.check(s.editor.Close())
	s.play()
	s.Host().Notify(desk.RecoveryNotice(s.work, s.game.Catalog()))
	s.Host().Notify("A word from the engine.")
	s.shows("F2 brings it back").keys("F2 Enter").lacks("F2 brings it back")
	if s.find("A word from").Y >= s.find("^T fly").Y-1 {
		t.Errorf("the notice covers the editor's bars:\n%s", s.Screen())
	}
	s.keys("Ctrl+S F2")
	if s.find("A word from").Y != s.Screen().Size().Y-2 {
		t.Errorf("the notice has not gone back down:\n%s", s.Screen())
	}
}

func TestTheTopFolderOffersNoWayUp(t *testing.T) {
	s := openBat(t).keys("F9 8").shows("../").lacks("picture: .")
	s.choose("type a path").write("/\n").shows("Type a path").lacks("../")
}
