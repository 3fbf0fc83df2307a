package keeper_test

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/archive"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/storagetest"
	"github.com/halfcell/halfcell/internal/web/keeper"
)

type texts = map[string]string

// page is the Hall's page, with all that its keeper has done to it.
type page struct {
	*keeper.Keeper
	t         *testing.T
	playing   *pack.Pack
	toasts    string
	downloads map[string][]byte
	restarts  bool
}

func open(t *testing.T, storage *storagetest.Storage) *page {
	p := &page{t: t, downloads: map[string][]byte{}}
	p.Keeper = keeper.New(keeper.Config{
		Own:      packtest.Load(t, nil),
		Art:      []string{".ans"},
		Storage:  storage,
		Toast:    func(text string) { p.toasts += text + "\n" },
		Download: func(name string, data []byte) { p.downloads[name] = data },
		Restart:  func() { p.restarts = true },
	})
	p.playing = p.Open().Pack()
	p.Speak(i18n.Engine)
	return p
}

func (p *page) restartIfAsked() {
	if p.restarts {
		p.restarts = false
		p.playing = p.Open().Pack()
	}
}

func (p *page) drop(name string, contents []byte, says string) {
	p.t.Helper()
	p.Drop(name, contents)
	p.restartIfAsked()
	p.hasSaid(says)
}

func (p *page) hasSaid(words string) {
	p.t.Helper()
	if !strings.Contains(p.toasts, words) {
		p.t.Errorf("the page said %q, want %q", p.toasts, words)
	}
	p.toasts = ""
}

func (p *page) folder() store.Folder { return p.Home().Store.Confine(p.Home().Dir) }

func (p *page) write(file, text string) { testkit.Check(p.t, p.folder().WriteFile(file, []byte(text))) }

// holds checks a file of the player's folder. One that does not exist counts as empty.
func (p *page) holds(file, want string) {
	p.t.Helper()
	got, _ := fs.ReadFile(p.folder(), file)
	if string(got) != want {
		p.t.Errorf("%s holds %q, want %q", file, got, want)
	}
}

func (p *page) heroIs(want string) {
	p.t.Helper()
	got := string(p.playing.Files["sprites/hero.txt"].Data)
	if got != want {
		p.t.Errorf("the hero is %q, want %q", got, want)
	}
}

func zipOf(parts ...texts) []byte {
	files := pack.Files{}
	for _, part := range parts {
		for name, text := range part {
			files[name] = pack.File{Data: []byte(text)}
		}
	}
	var zipped bytes.Buffer
	_ = archive.Write(&zipped, files) // a zip that is not whole fails the test that drops it
	return zipped.Bytes()
}

func hero(glyph string) texts { return texts{"sprites/hero.txt": glyph} }

func TestDroppedModsStackUnderThePlayersOwnAndLastUntilRemoved(t *testing.T) {
	storage := &storagetest.Storage{}
	p := open(t, storage)
	p.drop("z.zip", zipOf(hero("Z")), "the mod z.zip")
	p.drop("a?.zip", zipOf(hero("A"), texts{"pack.toml": packtest.Hall()["pack.toml"]}), "the mod a?.zip")
	p.drop("z.zip", zipOf(hero("Y")), "the mod z.zip")
	p = open(t, storage)
	p.heroIs("A")
	p.Remove("received/hall/002-a-.zip")
	p.restartIfAsked()
	p.heroIs("Y")
	p.write("mods/hall/sprites/hero.txt", "M")
	open(t, storage).heroIs("M")
}

func TestADroppedPackSeesOnlyItsOwnDataWhateverItsID(t *testing.T) {
	storage := &storagetest.Storage{}
	p := open(t, storage)
	p.write("saves/hall.json", "the page's")
	before := maps.Clone(storage.Values)
	first, second := zipOf(packtest.Hall(), hero("1")), zipOf(packtest.Hall(), hero("2"))
	p.drop("hall.zip", first, "Quit it to go back")
	p.heroIs("1")
	p.holds("saves/hall.json", "")
	p.write("saves/hall.json", "the first's")
	p.drop("hall.zip", second, "Playing The Hall")
	p.holds("saves/hall.json", "")

	p = open(t, storage)
	p.heroIs("@")
	p.drop("renamed.zip", first, "Playing The Hall")
	p.holds("saves/hall.json", "the first's")
	if !p.FallBack(nil) || p.FallBack(nil) {
		t.Error("quitting must lead back to the page's own game, and no further")
	}
	p.holds("saves/hall.json", "the page's")
	files := p.Files()
	p.Remove(files[len(files)-1].Path)
	if !maps.Equal(storage.Values, before) {
		t.Errorf("after removing the dropped packs' data the items are %q", storage.Values)
	}
}

func TestWhatIsRefusedChangesNothing(t *testing.T) {
	storage := &storagetest.Storage{}
	p := open(t, storage)
	other := texts{"pack.toml": "format = 1\nid = \"other\"\nstart = \"hall\"\n", "levels/hall.level": "nonsense"}
	for says, contents := range map[string][]byte{
		"whole zip":                zipOf(hero("A"))[:40],
		"holds no mod, pack":       zipOf(texts{"holiday.jpg": ""}),
		"open index.html":          zipOf(texts{"index.html": "<!doctype html>"}),
		"levels/hall.level:1":      zipOf(packtest.Hall(), other),
		"actors/hero.actor:1":      zipOf(texts{"actors/hero.actor": "nonsense"}),
		"actors/gem.actor:1":       zipOf(packtest.Hall(), texts{"actors/gem.actor": "nonsense"}),
		"needs its own program":    zipOf(texts{"pack.toml": string(pack.GoManifest("rogue"))}),
		"another game, rogue":      zipOf(texts{"halfcell-data.toml": "format = 1\ngame = \"rogue\"\n"}),
		"not a file that a player": zipOf(texts{"halfcell-data.toml": "format = 1\ngame = \"hall\"\n", "x": ""}),
	} {
		p.Drop("file.zip", contents)
		p.hasSaid(says)
	}
	p.Drop("holiday.jpg", []byte("JFIF"))
	p.hasSaid("holiday.jpg is not a mod")
	p.Drop("game.html", []byte("<!doctype html>"))
	p.hasSaid("game.html is a web page")
	if p.restarts || len(storage.Values) > 0 {
		t.Errorf("the game restarts (%t), or there are items: %q", p.restarts, storage.Values)
	}
}

func TestArtIsPutWhereTheEditorsLook(t *testing.T) {
	p := open(t, &storagetest.Storage{})
	p.drop("Cat.ANS", []byte("=^.^="), "sprite editor")
	got := testkit.Must(store.ReadFile(p.Home().Store, "Cat.ANS"))
	if string(got) != "=^.^=" || len(p.downloads) > 0 {
		t.Errorf("the file holds %q, and the downloads are %q", got, p.downloads)
	}
}

func TestWithNoStorageTheDataCanBeCarriedToAnotherBrowser(t *testing.T) {
	p := open(t, &storagetest.Storage{IsRefused: true})
	p.hasSaid("store nothing")
	p.DownloadData()
	p.hasSaid("nothing to download")
	p.write("saves/hall.json", "far")
	p.write("recovery/work", "unsaved")
	if !p.WouldLose() || !p.Files()[0].IsUnkept {
		t.Errorf("nothing warns of the loss of %+v", p.Files())
	}
	p.DownloadData()
	if p.WouldLose() {
		t.Error("what has been downloaded counts as lost")
	}

	other := open(t, &storagetest.Storage{})
	other.Drop("hall-data.zip", p.downloads["hall-data.zip"])
	other.write("saves/hall.json", "near") // as the game does when it closes
	other.restartIfAsked()
	other.hasSaid("What it replaced")
	other.holds("saves/hall.json", "far")
	other.holds("recovery/work", "unsaved")
	other.Resume("saves/hall.json.old-1")
	other.restartIfAsked()
	other.holds("saves/hall.json", "near")
	other.holds("saves/hall.json.old-2", "far")
}

func TestTheDownloadedModPlaysInAnotherPage(t *testing.T) {
	p := open(t, &storagetest.Storage{})
	p.DownloadMod()
	p.hasSaid("no mod yet")
	p.write("mods/hall/sprites/hero.txt", "M")
	p.write("disks/hall/mine.duhasm", "PRINT 1\n")
	p.DownloadMod()
	other := open(t, &storagetest.Storage{})
	other.drop("hall-mod.zip", p.downloads["hall-mod.zip"], "the mod hall-mod.zip")
	other.heroIs("M")
	if other.playing.Files["programs/mine.duhasm"].Data == nil {
		t.Error("the mod lacks the player's program")
	}
}

func TestAGameThatFailsIsTriedOnceWithoutItsMods(t *testing.T) {
	failure := errors.New("no way in")
	p := open(t, &storagetest.Storage{})
	if p.FallBack(failure) {
		t.Error("a game with no mods is tried again")
	}
	p.drop("bad.zip", zipOf(hero("B")), "the mod")
	if !p.FallBack(failure) || p.FallBack(failure) {
		t.Error("the game must be tried again once")
	}
	p.playing = p.Open().Pack()
	p.heroIs("@")
	p.hasSaid("without its mods: no way in")
}
