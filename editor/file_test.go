package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/desk"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/internal/store"
)

// eachKind runs a test on a sprite and on a level. Typing "XY" changes either.
func eachKind(t *testing.T, test func(s *session, name, text string)) {
	for name, text := range map[string]string{"pack/sprites/bat.sprite": batSprite, "pack/levels/cave.level": caveLevel} {
		t.Run(filepath.Base(name), func(t *testing.T) { test(newSession(t, nil).edit(name), name, text) })
	}
}

func (s *session) copiesKept(want int) *session {
	s.t.Helper()
	if entries, _ := os.ReadDir("home/recovery"); len(entries) != want {
		s.t.Fatalf("the recovery copies are %v; want %d", entries, want)
	}
	return s
}

func (s *session) hasEnded() *session {
	s.t.Helper()
	if !s.ended {
		s.t.Fatalf("the editor is still open:\n%s", s.Screen())
	}
	return s
}

func TestUntouchedFilesChangeNoByte(t *testing.T) {
	odd := func(text string) string {
		return "\ufeff" + strings.TrimSuffix(strings.ReplaceAll(text, "\n", "\r\n"), "\r\n")
	}
	for key, text := range map[string]string{"sprites/bat.sprite": odd(batSprite), "levels/cave.level": odd(caveLevel), "sprites/hero.txt": odd("@  \n")} {
		name := "pack/" + key
		newSession(t, map[string]string{key: text}).edit(name).write("x").keys("Ctrl+Z Ctrl+S").holds(name, text).keys("Ctrl+Q").hasEnded()
	}
}

func TestLeavingAsks(t *testing.T) {
	eachKind(t, func(s *session, name, text string) {
		s.write("XY").keys("Ctrl+Q").write("se ").shows("have not been saved").keys("Esc").says("XY").check(s.Hold(files.BackupDelay))
		s.copiesKept(1).keys("Ctrl+Q").click("Throw").hasEnded().holds(name, text).copiesKept(0)
		if s.edit(name).write("XY").keys("Ctrl+Q Enter").hasEnded().copiesKept(0); !strings.Contains(s.file(name), "XY") {
			s.t.Error("the work was not saved")
		}
	})
}

func TestRecovery(t *testing.T) {
	eachKind(t, func(s *session, name, text string) {
		s.write("XY").check(s.Hold(files.BackupDelay)) // and then it crashes
		s.edit(name).shows("not saved last time").keys("Enter").says("XY").keys("Home").write("Z").check(s.editor.Close())
		s.edit(name).keys("Esc").says("Z", "Y").holds(name, text).keys("Ctrl+Q").click("Throw").copiesKept(0)
		s.edit(name).lacks("last time").write("XY").check(s.editor.Close())
		s.edit(name).keys("Enter Ctrl+S").copiesKept(0)
	})
}

func TestWorkOnOtherFilesIsOffered(t *testing.T) {
	s := openCave(t).keys("Ctrl+O").choose("new level").write("attic\n").keys("Up").write("rafters").keys("F2").choose("new sprite").write("moth\n}o{")
	s.check(s.editor.Close())
	s.load()
	if notice := desk.RecoveryNotice(s.work, s.work.Pack().Catalog); !strings.Contains(notice, "not saved last time") {
		t.Errorf("the game would start with the notice %q", notice)
	}
	for range 2 {
		s.play().keys("F2").shows("not saved last time").keys("Enter Ctrl+S").shows("Saved")
	}
	if s.copiesKept(0); !strings.Contains(s.file("pack/levels/attic.level"), "rafters") || !strings.Contains(s.file("pack/sprites/moth.sprite"), "}o{") {
		t.Error("the new files were not recovered")
	}
}

func TestDamagedRecoveryCopyIsSetAside(t *testing.T) {
	s := openBat(t)
	write(t, files.NewShelf(store.DiskHome("home")).PathFor("pack/sprites/bat.sprite", "a"), "halfcell sprite 1\nsize 9")
	s.edit("pack/sprites/bat.sprite").keys("Enter").shows(".damaged-1").says(batSprite).copiesKept(1)
}

func TestFailedSaveKeepsTheFileAndTheWork(t *testing.T) {
	eachKind(t, func(s *session, name, text string) {
		s.check(os.Chmod(name, 0o444))
		s.write("XY").keys("Ctrl+Q Enter").shows("Not saved").shows("read-only").keys("Enter").says("XY").holds(name, text)
		s.check(os.Chmod(name, 0o666))
		s.keys("Ctrl+S").shows("Saved")
	})
	s := openCave(t).write("XY")
	s.check(os.Chmod("pack/levels/cave.level", 0o444))
	s.keys("Ctrl+S").click("Save a copy").keys("Enter").holds("cave-copy.level", string(s.bench().File.Source()))

	s = newSession(t, nil).edit("folder/a.sprite").write("XY")
	write(t, "folder", "a file, where the folder should be")
	s.keys("Ctrl+S").shows("Not saved").click("Save as").write("b\n").shows("Saved b.sprite")
}

func TestSaveThatWouldBreakThePackIsRefused(t *testing.T) {
	s := newSession(t, map[string]string{"actors/bat.actor": "halfcell actor 1\nstate hang\n  anim fly\n"}).edit("pack/sprites/bat.sprite")
	s.keys("Ctrl+T").choose("rename").write("flap\n").keys("Ctrl+S").shows("bat.actor:3").holds("pack/sprites/bat.sprite", batSprite)
}

func TestFileChangedOutside(t *testing.T) {
	eachKind(t, func(s *session, name, text string) {
		theirs := text + "# theirs\n"
		write(s.t, name, theirs)
		s.write("XY").keys("Ctrl+S").shows("something else").keys("Enter").holds(name, theirs)
		s.keys("Ctrl+S").click("Load that").says(theirs).lacks(filepath.Base(name) + "*").keys("Ctrl+Z").says("XY")
		write(s.t, name, theirs+"# again\n")
		s.keys("Ctrl+S").click("Replace it, and").holds(name+".old-1", theirs+"# again\n").holds(name, string(s.bench().File.Source())).says("XY")
	})
}

func TestUntouchedFileFollowsTheDisk(t *testing.T) {
	eachKind(t, func(s *session, name, text string) {
		saveOutside := func(text string) {
			write(s.t, name, text)
			s.work.Refresh()
			s.check(s.Hold(1))
		}
		theirs := strings.Replace(text, "ink ", "ink z 123456\nink ", 1)
		saveOutside(theirs)
		s.shows("changed outside").says(theirs).lacks(filepath.Base(name) + "*")
		saveOutside("broken")
		s.says(theirs).write("XY")
		saveOutside(text)
		s.says("XY")
	})
}

func TestPlainTextStaysPlainWhileItCan(t *testing.T) {
	s := newSession(t, nil).edit("pack/sprites/hero.txt").write("&").keys("Ctrl+S").holds("pack/sprites/hero.txt", "&\n")
	s.keys("Ctrl+N Ctrl+S").shows("cannot hold: other frames").keys("Enter").holds("pack/sprites/hero.txt.old-1", "&\n")
	if s.load(); len(s.work.Pack().Compiled.Sprite("hero").Anims[0].Frames) != 2 {
		t.Error("the pack does not have the new frame")
	}
}

func TestExportAndOpen(t *testing.T) {
	s := openBat(t).keys("PgDn Ctrl+E").write("down.txt\n").shows("cannot hold").holds("down.txt", " _o_\n/ \" \\\n")
	s.keys("PgDn Ctrl+E").write("down.txt\n").shows("exists already").keys("Enter").holds("down.txt", " _o_\n/ \" \\\n")
	s.keys("Ctrl+E").write("up.xp\n").keys("Ctrl+E Enter").shows("Wrote bat.xp")
	before := s.file("up.xp")
	s.keys("Ctrl+O").choose("a file").choose("up.xp").shows("Imported").write("X").keys("Ctrl+S").holds("up.xp", before)
	if !strings.Contains(s.file("up.sprite"), "|X_o_/|") {
		t.Errorf("the import was saved as\n%s", s.file("up.sprite"))
	}
	write(t, "cut.xp", before[:len(before)/2])
	s.keys("Ctrl+O").choose("a file").choose("cut").shows("cut.xp: ").says("X_o_/")
	s.keys("Esc").choose("add a file").choose("down").says("anim down")
	s.keys("Esc").choose("new sprite").write("down.sprite\n").keys("Enter").shows("down.sprite").holds("up.xp", before)
}

func TestSaveAsLeavesOtherFilesAlone(t *testing.T) {
	s := openBat(t).write("X")
	write(t, "taken.sprite", "someone's")
	s.keys("Esc").choose("save as").write("taken\n").shows("something else").keys("Enter").holds("taken.sprite", "someone's")
	s.keys("Ctrl+S").shows("Saved pack")
	s.write("Y").keys("Esc").choose("save as").write("copy\n").shows("Saved copy.sprite")
	if text := s.file("pack/sprites/bat.sprite"); !strings.Contains(text, "|X_") {
		t.Errorf("the first file holds\n%s", text)
	}
}

func TestWideArtIsUntouchedByAnExportOrANewFile(t *testing.T) {
	s, art := newSession(t, nil), strings.Repeat("0123456789", 12)+"\n"
	write(t, "wide.txt", art)
	s.edit("wide.txt").keys("Ctrl+E").write("wide.ans\n").shows("Wrote wide.ans").holds("wide.txt", art)
	s.keys("Esc").choose("new sprite").write("fresh\n").keys("Enter").write("new").keys("Ctrl+S").shows("Saved").holds("wide.txt", art)
	s.edit("wide.ans").says("size 120x1")
}

func TestANewSpriteIsSavedAtTheSizeOfItsArt(t *testing.T) {
	s := newSession(t, nil).edit("new.sprite").keys("Down Right").write("<o>").keys("Ctrl+S")
	if text := s.file("new.sprite"); !strings.Contains(text, "size 3x1\n") {
		t.Errorf("it is saved as:\n%s", text)
	}
	if text := s.keys("Right").write("=").keys("Home Delete Ctrl+S").file("new.sprite"); !strings.Contains(text, "size 5x1\n") {
		t.Errorf("the second save gives:\n%s", text)
	}
	if text := s.keys("Esc").choose("trim").keys("Ctrl+S").file("new.sprite"); !strings.Contains(text, "size 4x1\n") {
		t.Errorf("trimmed, it is saved as:\n%s", text)
	}
}
