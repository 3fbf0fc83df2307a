package webstore_test

import (
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/webstore"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/storagetest"
)

// tab is a store, and what it has told its page.
type tab struct {
	*webstore.Store
	t         *testing.T
	openErr   error
	unkept    []error
	downloads map[string]string
}

func open(t *testing.T, storage *storagetest.Storage, scope string) *tab {
	opened := &tab{t: t, downloads: map[string]string{}}
	opened.Store, opened.openErr = webstore.Open(webstore.Config{
		Storage:  storage,
		Scope:    scope,
		Download: func(name string, data []byte) { opened.downloads[name] = string(data) },
		Unkept:   func(_ string, why error) { opened.unkept = append(opened.unkept, why) },
	})
	return opened
}

func (b *tab) write(file, text string) {
	b.t.Helper()
	testkit.Check(b.t, b.Confine("browser").WriteFile(file, []byte(text)))
}

func contents(files store.Store) map[string]string {
	all := map[string]string{}
	for _, file := range testkit.Must(store.FilesIn(files, "browser")) {
		all[file] = string(testkit.Must(fs.ReadFile(files.Confine("browser"), file)))
	}
	return all
}

// holds checks all the files of the player's folder, which are given as a path and a text in turn.
func (b *tab) holds(pairs ...string) {
	b.t.Helper()
	want := map[string]string{}
	for pair := range slices.Chunk(pairs, 2) {
		want[pair[0]] = pair[1]
	}
	got := contents(b)
	if !maps.Equal(got, want) {
		b.t.Errorf("the folder has %.40q, want %.40q", got, want)
	}
}

// noise returns bytes that do not compress.
func noise(size int) string {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return string(data)
}

// This item is in the first stored form. It is never to be made again.
func TestFormat1Opens(t *testing.T) {
	storage := &storagetest.Storage{Values: map[string]string{
		"halfcell:hall:saves/hall.json": "1:H4sIAAAAAAAAA6tWSssvyk0sUbIyrOUCAFiQfW0NAAAA",
	}}
	open(t, storage, "hall").holds("saves/hall.json", "{\"format\":1}\n")
}

func TestAfterAnyChangesAReloadFindsWhatMemoryWouldHave(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	names := []string{"a", "a.old", "b", "b/c", "b/d/é:1", "e/f", "e"}
	storage, twin := &storagetest.Storage{}, &store.Memory{}
	playing, watching := open(t, storage, "hall"), open(t, storage, "hall")
	for step := range 400 {
		from, to := "browser/"+names[random.IntN(len(names))], "browser/"+names[random.IntN(len(names))]
		data := []byte(noise(random.IntN(3) * step))
		change := []func(store.Store) error{
			func(s store.Store) error { return store.WriteFile(s, to, data) },
			func(s store.Store) error { return s.Remove(from) },
			func(s store.Store) error { return s.Rename(from, to) },
		}[random.IntN(3)]
		if (change(playing) == nil) != (change(twin) == nil) {
			t.Fatalf("step %d: only one of the stores failed", step)
		}
		testkit.Must(watching.CatchUp())
		for _, other := range []*tab{open(t, storage, "hall"), watching} {
			if !maps.Equal(contents(other), contents(twin)) {
				t.Fatalf("step %d: found %.9q, want %.9q", step, contents(other), contents(twin))
			}
		}
	}
}

func TestGamesOnOneOriginDoNotMix(t *testing.T) {
	storage := &storagetest.Storage{Values: map[string]string{"another program's": "item"}}
	open(t, storage, "hall").write("settings.toml", "one")
	open(t, storage, "hall2").write("settings.toml", "two")
	open(t, storage, "hall").holds("settings.toml", "one")
	open(t, storage, "hal").holds()
}

func TestTabsKeepEachOthersSettings(t *testing.T) {
	storage := &storagetest.Storage{}
	first, second := open(t, storage, "hall"), open(t, storage, "hall")
	testkit.Check(t, first.Home().ChangeSettings(func(s *store.Settings) { s.Calm = true }))
	testkit.Check(t, second.Home().ChangeSettings(func(s *store.Settings) { s.Language = "fr" }))
	settings := testkit.Must(open(t, storage, "hall").Home().Settings())
	if !settings.Calm || settings.Language != "fr" {
		t.Errorf("the settings are %+v", settings)
	}
}

func TestWithNoStorageFilesLastAsLongAsThePage(t *testing.T) {
	b := open(t, &storagetest.Storage{IsRefused: true}, "hall")
	b.write("save", "1")
	b.write("save", "2")
	b.holds("save", "2")
	if !errors.Is(b.openErr, webstore.ErrRefused) || !slices.Equal(b.unkept, []error{webstore.ErrRefused}) {
		t.Errorf("Open said %v, and the page was told %v", b.openErr, b.unkept)
	}
}

func TestAFileWaitsUntilThereIsRoom(t *testing.T) {
	storage := &storagetest.Storage{Quota: 2000}
	b := open(t, storage, "hall")
	b.write("large", noise(1000))
	b.write("a-save", "old")
	b.write("a-save", noise(900))
	b.write("small", "fits")
	open(t, storage, "hall").holds("large", noise(1000), "a-save", "old", "small", "fits")
	if !slices.Equal(b.unkept, []error{webstore.ErrFull}) || !slices.Equal(b.Waiting(), []string{"a-save"}) {
		t.Errorf("%v wait, and the page was told %v", b.Waiting(), b.unkept)
	}
	testkit.Check(t, b.Remove("browser/large"))
	open(t, storage, "hall").holds("a-save", noise(900), "small", "fits")
}

func TestAFileIsNotReplacedWhileItsCopyWaits(t *testing.T) {
	storage := &storagetest.Storage{Quota: 2000}
	b := open(t, storage, "hall")
	b.write("save", noise(1000))
	testkit.Must(store.SetAside(b, "browser/save", "old"))
	b.write("save", "new")
	open(t, storage, "hall").holds("save", noise(1000))
	storage.Quota = 0
	testkit.Must(b.CatchUp())
	open(t, storage, "hall").holds("save", "new", "save.old-1", noise(1000))
}

func TestAWriteThatHasWaitedKeepsWhatAnotherTabWroteMeanwhile(t *testing.T) {
	storage := &storagetest.Storage{Quota: 500}
	first, second := open(t, storage, "hall"), open(t, storage, "hall")
	first.write("save", noise(1000))
	second.write("save", "theirs")
	storage.Quota = 0
	first.write("another", "file")
	open(t, storage, "hall").holds("save", noise(1000), "save.other-1", "theirs", "another", "file")
}

func TestItemsThatCannotBeReadAreNotLost(t *testing.T) {
	items := map[string]string{"halfcell:hall:new": "2:later", "halfcell:hall:bad": "1:H4sI", "halfcell:hall:../x": "1:"}
	storage := &storagetest.Storage{Values: maps.Clone(items)}
	b := open(t, storage, "hall")
	b.holds("bad", "1:H4sI")
	b.write("new", "mine")
	if !maps.Equal(storage.Values, items) || !slices.Equal(b.unkept, []error{webstore.ErrNewer}) {
		t.Errorf("the items are %q, and the page was told %v", storage.Values, b.unkept)
	}
}

func TestWhatIsWrittenOutsideThePlayersFolderIsDownloaded(t *testing.T) {
	storage := &storagetest.Storage{}
	b := open(t, storage, "hall")
	testkit.Check(t, b.Receive("given.txt", []byte("in")))
	testkit.Check(t, store.WriteFile(b, "art/hero.png", []byte("out")))
	rescued := store.Rescue(b, errors.New("no room"), "work.txt", []byte("kept"))
	spare := rescued.Error()[strings.LastIndex(rescued.Error(), " ")+1:]
	if !maps.Equal(b.downloads, map[string]string{"hero.png": "out", spare: "kept"}) || len(storage.Values) > 0 {
		t.Errorf("the downloads are %q and the items %q; the rescue says %q", b.downloads, storage.Values, rescued)
	}
}
