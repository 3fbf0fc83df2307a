package homes_test

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

// The tests of package store hold a Home to the contract of every store.

func TestTheDatabaseHasEachChangeWhenItReturns(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		s := start(t, source, homes.Config{})
		home, twin := s.open(), new(store.Memory)
		random := rand.New(rand.NewPCG(1, 2))
		names := []string{"a", "b", "d", "d/a", "d/ü'%", "/d/../dd/a", "e"}
		sizes := []int{0, 1, 100, 150_000} // two of the largest do not fit in memory
		for step := range 80 {
			name, other := names[random.IntN(len(names))], names[random.IntN(len(names))]
			data := []byte(strings.Repeat(string([]byte{byte(step * 7)}), sizes[random.IntN(len(sizes))]))
			write := func(files store.Store) error { return store.WriteFile(files, name, data) }
			rename := func(files store.Store) error { return files.Rename(name, other) }
			remove := func(files store.Store) error { return files.Remove(name) }
			change := []func(store.Store) error{write, write, rename, remove}[random.IntN(4)]
			got, want := change(home), change(twin)
			if fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("step %d gives %v, want %v", step, got, want)
			}
			s.holds(home, contents(twin))
			s.holds(s.stored(), contents(twin))
		}
		testkit.Check(t, home.Close())
		s.holds(s.open(), contents(twin))
	})
}

func TestOnlyTheSmallestFilesAreInMemory(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		s := start(t, source, homes.Config{})
		home := s.open()
		s.write(home, "small", "s")
		s.write(home, "large", strings.Repeat("l", 300_000))
		check := func() {
			t.Helper()
			databasetest.Exec(t, source, `ALTER TABLE files RENAME TO hidden`)
			_, smallErr := store.ReadFile(home, "small")
			_, largeErr := store.ReadFile(home, "large")
			size := testkit.Must(home.Stat("large")).Size()
			if smallErr != nil || !errors.Is(largeErr, homes.ErrUnavailable) || size != 300_000 {
				t.Errorf("without the database reading gives %v and %v, and the size is %d", smallErr, largeErr, size)
			}
			databasetest.Exec(t, source, `ALTER TABLE hidden RENAME TO files`)
		}
		check()
		testkit.Check(t, home.Close())
		home = s.open()
		check()
	})
}

func TestPlayersHaveTheirOwnFiles(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		ada := start(t, source, homes.Config{})
		bob := ada
		bob.ada = databasetest.Player(t, ada.db, "Bob")
		adas, bobs := ada.open(), bob.open()
		ada.write(adas, "save", "Ada's")
		bob.write(bobs, "save", "Bob's")
		bob.write(bobs, "../../more", "")
		testkit.Check(t, bobs.Remove("save"))
		ada.holds(ada.stored(), map[string]string{"save": "Ada's"})
		bob.holds(bob.stored(), map[string]string{"more": ""})
	})
}

func TestTheQuotaLeavesRoomForProgress(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		s := start(t, source, homes.Config{Quota: 16 << 10})
		home := s.open()
		expect := s.listen(home)
		disk := home.Confine(home.Home().DiskDir("game"))
		testkit.Check(t, disk.WriteFile("big", make([]byte, 14<<10)))
		testkit.Check(t, errors.Join(disk.WriteFile("empty1", nil), disk.WriteFile("empty2", nil)))
		for _, size := range []int{0, 1 << 20} {
			err := disk.WriteFile("more", make([]byte, size))
			if fmt.Sprint(err) != "cannot write more: your 16 KiB on this server are full" {
				t.Errorf("%d bytes more give %v", size, err)
			}
			expect(homes.Full)
		}
		save := home.Home().SaveFile("game")
		testkit.Check(t, store.WriteFile(home, save, make([]byte, 4<<10)))
		testkit.Check(t, home.Close())

		home = s.open()
		err := store.WriteFile(home, save, make([]byte, 4<<10+1))
		if !errors.As(err, new(homes.FullError)) {
			t.Errorf("passing the reserve, in the next session, gives %v", err)
		}
		disk = home.Confine(home.Home().DiskDir("game"))
		testkit.Check(t, disk.WriteFile("big", make([]byte, 13<<10))) // though that is still too much
		testkit.Check(t, disk.Remove("big"))
		testkit.Check(t, disk.WriteFile("more", make([]byte, 10<<10)))
	})
}

func TestBadNamesNeverReachTheDatabase(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		s := start(t, source, homes.Config{})
		home := s.open()
		s.write(home, "d/good", "")
		for _, name := range []string{"nul\x00", "\xff", "\x1b[2J", "\u009b/a", strings.Repeat("long/", 100)} {
			if store.WriteFile(home, name, nil) == nil || home.Rename("d/good", name) == nil {
				t.Errorf("%q is taken", name)
			}
		}
		if home.Rename("d", strings.Repeat("d", 399)) == nil {
			t.Error("renaming a folder has made a name too long")
		}
		var err error
		for i := 0; i <= 1000 && err == nil; i++ {
			err = home.MakeDir(fmt.Sprint("folder", i))
		}
		if err == nil {
			t.Error("there is no end to empty folders")
		}
		testkit.Check(t, home.Close())
		err = store.WriteFile(home, "after", nil)
		if !errors.Is(err, fs.ErrClosed) {
			t.Errorf("a write after Close gives %v", err)
		}
		s.holds(s.stored(), map[string]string{"d/good": ""})
	})
}
