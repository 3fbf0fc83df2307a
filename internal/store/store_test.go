package store_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/webstore"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
	"github.com/halfcell/halfcell/internal/testkit/storagetest"
)

// subject is a store under test, and an empty folder in it.
type subject struct {
	*testing.T
	files store.Store
	dir   string
}

// forEachStore holds every implementation to one test.
func forEachStore(t *testing.T, test func(s subject)) {
	t.Run("disk", func(t *testing.T) { test(subject{T: t, files: store.Disk{}, dir: t.TempDir()}) })
	t.Run("memory", func(t *testing.T) {
		s := subject{T: t, files: new(store.Memory), dir: "player"}
		s.must(s.files.MakeDir(s.dir))
		test(s)
	})
	t.Run("page", func(t *testing.T) {
		files, err := webstore.Open(webstore.Config{Storage: &storagetest.Storage{}, Download: func(string, []byte) {}})
		s := subject{T: t, files: files, dir: files.Home().Dir}
		s.must(errors.Join(err, s.files.MakeDir(s.dir)))
		test(s)
	})
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		db := databasetest.Open(t, source)
		keeper := homes.NewKeeper(db, homes.Config{})
		defer keeper.Close(t.Context())
		files, err := keeper.Open(t.Context(), databasetest.Player(t, db, "Ada"), homes.Visit{})
		s := subject{T: t, files: files, dir: homes.Dir}
		s.must(err)
		s.must(s.files.MakeDir(s.dir))
		test(s)
	})
}

func (s subject) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

func (s subject) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s subject) write(name, text string) {
	s.Helper()
	s.must(store.WriteFile(s.files, s.path(name), []byte(text)))
}

func (s subject) holds(name, want string) {
	s.Helper()
	got, err := store.ReadFile(s.files, s.path(name))
	if err != nil || string(got) != want {
		s.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

// lists checks the names in a folder, of which those of folders end in a slash.
func (s subject) lists(dir, want string) {
	s.Helper()
	entries, err := s.files.ReadDir(s.path(dir))
	s.must(err)
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() {
			name += "/"
		}
		names = append(names, name)
	}
	if strings.Join(names, " ") != want {
		s.Errorf("%s lists %q, want %q", dir, names, want)
	}
}

func TestWhatIsWrittenCanBeReadListedAndDescribed(t *testing.T) {
	forEachStore(t, func(s subject) {
		s.write("b.txt", "old and long")
		s.write("b.txt", "new")
		s.write("a/deep/c.txt", "")
		s.holds("b.txt", "new")
		s.holds("a/deep/../deep/c.txt", "")
		s.lists(".", "a/ b.txt")
		info, err := s.files.Stat(s.path("b.txt"))
		s.must(err)
		if info.Name() != "b.txt" || info.Size() != 3 || !info.Mode().IsRegular() || info.Mode()&0o200 == 0 {
			s.Errorf("b.txt is %s", fs.FormatFileInfo(info))
		}
		if !store.IsDir(s.files, s.path("a")) || store.IsDir(s.files, s.path("b.txt")) || store.IsDir(s.files, "") {
			s.Error("IsDir is wrong about a folder, a file or no name")
		}
		file, err := s.files.Open(s.path("b.txt"))
		s.must(err)
		defer file.Close()
		end := make([]byte, 2)
		_, err = file.(io.ReaderAt).ReadAt(end, 1)
		if err != nil || string(end) != "ew" {
			s.Errorf("ReadAt gives %q (%v)", end, err)
		}
	})
}

func TestAFileKeepsNoneOfItsCallersMemory(t *testing.T) {
	forEachStore(t, func(s subject) {
		given := []byte("kept")
		s.must(store.WriteFile(s.files, s.path("f"), given))
		given[0] = 'X'
		read, err := store.ReadFile(s.files, s.path("f"))
		s.must(err)
		read[1] = 'X'
		s.holds("f", "kept")
	})
}

func TestWhatIsAbsentSaysSoByName(t *testing.T) {
	forEachStore(t, func(s subject) {
		name := s.path("absent")
		_, readErr := store.ReadFile(s.files, name)
		_, statErr := s.files.Stat(name)
		_, listErr := s.files.ReadDir(name)
		writeErr := s.files.Replace(filepath.Join(name, "f"), func(io.Writer) error { return nil })
		removeErr := s.files.Remove(name)
		renameErr := s.files.Rename(name, s.path("other"))
		for i, err := range []error{readErr, statErr, listErr, writeErr, removeErr, renameErr} {
			if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), name) {
				s.Errorf("call %d gives %v", i, err)
			}
		}
		taken, err := s.files.Exists(name)
		if taken || err != nil {
			s.Errorf("Exists gives %v, %v", taken, err)
		}
	})
}

func TestAFileAndAFolderDoNotStandInForEachOther(t *testing.T) {
	forEachStore(t, func(s subject) {
		s.write("dir/f", "inner")
		for _, name := range []string{"dir", "dir/f/under"} {
			err := store.WriteFile(s.files, s.path(name), nil)
			if err == nil || !strings.HasPrefix(err.Error(), "cannot write "+s.path(name)+": ") {
				s.Errorf("writing %s gives %v", name, err)
			}
		}
		_, readErr := store.ReadFile(s.files, s.path("dir"))
		_, listErr := s.files.ReadDir(s.path("dir/f"))
		removeErr := s.files.Remove(s.path("dir"))
		if readErr == nil || listErr == nil || removeErr == nil {
			s.Errorf("reading a folder, listing a file and removing a full folder give %v, %v, %v", readErr, listErr, removeErr)
		}
		s.lists(".", "dir/")
		s.holds("dir/f", "inner")
	})
}

func TestAFailedWriteLeavesTheOldFileAndNoDraft(t *testing.T) {
	forEachStore(t, func(s subject) {
		s.write("f", "old")
		failure := errors.New("the encoder gave up")
		err := s.files.Replace(s.path("f"), func(w io.Writer) error {
			_, err := w.Write(make([]byte, 100_000))
			s.must(err)
			s.holds("f", "old")
			return failure
		})
		if err != failure {
			s.Errorf("Replace gives %v", err)
		}
		s.holds("f", "old")
		s.lists(".", "f")
	})
}

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	forEachStore(t, func(s subject) {
		err := store.WriteFile(s.files, s.path("huge"), make([]byte, syntax.MaxFileSize+1))
		if errors.As(err, new(homes.FullError)) {
			s.lists(".", "") // a server refuses it sooner
			return
		}
		s.must(err)
		_, err = store.ReadFile(s.files, s.path("huge"))
		if !errors.Is(err, syntax.ErrTooLarge) || !strings.HasPrefix(err.Error(), s.path("huge")) {
			s.Errorf("reading it gives %v", err)
		}
	})
}

func TestRenameSetAsideAndRemove(t *testing.T) {
	forEachStore(t, func(s subject) {
		for _, text := range []string{"first", "second"} {
			s.write("d/save", text)
			_, err := store.SetAside(s.files, s.path("d/save"), "old")
			s.must(err)
		}
		s.lists("d", "save.old-1 save.old-2")
		s.holds("d/save.old-1", "first")
		s.must(s.files.Rename(s.path("d/save.old-2"), s.path("d/save.old-1")))
		s.holds("d/save.old-1", "second")
		s.must(s.files.Rename(s.path("d"), s.path("e")))
		if s.files.Rename(s.path("e"), s.path("e/inside")) == nil {
			s.Error("a folder was moved into itself")
		}
		s.must(s.files.Remove(s.path("e/save.old-1")))
		s.must(s.files.Remove(s.path("e")))
		s.lists(".", "")
	})
}

func TestTwoNamesOfOneFile(t *testing.T) {
	forEachStore(t, func(s subject) {
		s.write("a", "same")
		s.write("b", "same")
		absolute, err := s.files.Abs(s.path("a"))
		s.must(err)
		if !s.files.SameFile(absolute, s.dir+"/./a") {
			s.Errorf("%s is not the file that it was made from", absolute)
		}
		if s.files.SameFile(absolute, s.path("b")) || s.files.SameFile(s.path("none"), s.path("none")) {
			s.Error("another file, or none, counts as the same")
		}
	})
}

func TestAConfinedFolderReachesNothingOutside(t *testing.T) {
	forEachStore(t, func(s subject) {
		s.write("private", "mine")
		folder := s.files.Confine(s.path("disk"))
		_, err := folder.Stat(".")
		if !errors.Is(err, fs.ErrNotExist) {
			s.Errorf("before the first write the folder gives %v", err)
		}
		s.must(folder.WriteFile("data/score", []byte("9")))
		s.must(folder.WriteFile("top", []byte("t")))
		s.must(fstest.TestFS(folder, "data/score", "top"))
		s.holds("disk/data/score", "9")

		for _, name := range []string{"../private", "data/../../private"} {
			_, openErr := folder.Open(name)
			_, statErr := folder.Stat(name)
			removeErr := folder.Remove(name)
			if openErr == nil || statErr == nil || removeErr == nil {
				s.Errorf("%s gives %v, %v, %v", name, openErr, statErr, removeErr)
			}
			err := folder.WriteFile(name, nil)
			if err == nil || !strings.HasPrefix(err.Error(), "cannot write private: ") {
				s.Errorf("writing %s gives %v", name, err)
			}
		}
		s.holds("private", "mine")
		s.must(folder.Remove("top"))
		s.lists("disk", "data/")
	})
}

func TestChangesToTheSettingsAtOnceAreAllKept(t *testing.T) {
	forEachStore(t, func(s subject) {
		const copies = 8
		home := store.Home{Store: s.files, Dir: s.path("home")}
		var group sync.WaitGroup
		for i := range copies {
			group.Go(func() {
				err := home.ChangeSettings(func(settings *store.Settings) {
					runtime.Gosched() // so that the others would read the same settings, but for the lock
					if settings.Keys == nil {
						settings.Keys = map[string][]string{}
					}
					settings.Keys[fmt.Sprint("action", i)] = []string{"x"}
				})
				if err != nil {
					s.Error(err)
				}
			})
		}
		group.Wait()
		settings, err := home.Settings()
		if err != nil || len(settings.Keys) != copies {
			s.Errorf("the keys are %v (%v)", settings.Keys, err)
		}
	})
}

func TestAWatcherNoticesAllButHiddenFiles(t *testing.T) {
	forEachStore(t, func(s subject) {
		s.write("pack/sprites/hero", "@")
		s.write("pack/.git/index", "")
		watcher, err := s.files.Watch()
		s.must(err)
		defer watcher.Close()
		s.must(watcher.Add(s.path("pack")))
		changesWithin := func(wait time.Duration) bool {
			for end := time.Now().Add(wait); time.Now().Before(end); time.Sleep(time.Millisecond) {
				if watcher.Changed() {
					return true
				}
			}
			return false
		}
		s.write("elsewhere", "")
		s.write("pack/.git/index", "changed")
		s.write("pack/sprites/.swap", "")
		if changesWithin(100 * time.Millisecond) {
			s.Error("it noticed a file that is hidden, or outside")
		}
		s.write("pack/sprites/hero", "&")
		if !changesWithin(10 * time.Second) {
			s.Error("it missed a save")
		}
	})
}

func TestRescuedWorkIsInAFileOrInTheError(t *testing.T) {
	spares := t.TempDir()
	t.Setenv("TMPDIR", spares)
	t.Setenv("TMP", spares)
	forEachStore(t, func(s subject) {
		problem := errors.New("the disk is full")
		err := store.Rescue(s.files, problem, "hero.sprite", []byte("an hour's work"))
		if !errors.Is(err, problem) || store.Headline(errors.Join(err, io.EOF)) != problem {
			s.Errorf("the problem is lost in %q", err)
		}
		_, spare, isInFile := strings.Cut(err.Error(), "\nThe work that was not saved is in ")
		work := err.Error()
		if isInFile {
			data, err := store.ReadFile(s.files, spare)
			s.must(err)
			work = string(data)
		}
		_, isMemory := s.files.(*store.Memory)
		if isInFile == isMemory || !strings.HasSuffix(work, "an hour's work") {
			s.Errorf("the work is lost in %q", err)
		}
	})
}
