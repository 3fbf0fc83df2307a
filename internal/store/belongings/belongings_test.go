package belongings_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/belongings"
	"github.com/halfcell/halfcell/internal/testkit"
)

type texts = map[string]string

const label = "format = 1\ngame = \"hall\"\n"

func homeWith(t *testing.T, files texts) store.Home {
	home := store.NewHome(&store.Memory{}, "home")
	for name, text := range files {
		testkit.Check(t, home.Store.Confine(home.Dir).WriteFile(name, []byte(text)))
	}
	return home
}

func textsOf(home store.Home) texts {
	all := texts{}
	for _, name := range testkit.Must(store.FilesIn(home.Store, home.Dir)) {
		all[name] = string(testkit.Must(fs.ReadFile(home.Store.Confine(home.Dir), name)))
	}
	return all
}

// read reads a zip of some files, which is made without the package's help.
func read(files texts) (belongings.Data, error) {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	for name, text := range files {
		testkit.Must(testkit.Must(w.Create(name)).Write([]byte(text)))
	}
	_ = w.Close()
	return belongings.Read("data.zip", bytes.NewReader(zipped.Bytes()), int64(zipped.Len()))
}

func TestTheDataFileCarriesOneGameWhole(t *testing.T) {
	own := texts{
		"saves/hall.json": "save", "saves/hall.json.previous": "before", "disks/hall/data/a.duhasm/n": "\x00\xff",
		"mods/hall/sprites/héros.txt": "@", "reverted/hall/x.copy-1": "", "received/hall/001-a.zip": "PK",
		"disks/hall/A": "upper", "disks/hall/a": "lower",
	}
	all := texts{"saves/hall2.json": "", "mods/hall2/pack.toml": "", "mods/hall/.git/HEAD": "", "recovery/a": ""}
	maps.Copy(all, own)
	var zipped bytes.Buffer
	testkit.Check(t, testkit.Must(belongings.Gather(homeWith(t, all), "hall")).Write(&zipped))
	data := testkit.Must(belongings.Read("data.zip", bytes.NewReader(zipped.Bytes()), int64(zipped.Len())))
	other := homeWith(t, nil)
	testkit.Must(data.MergeInto(other))
	if !maps.Equal(textsOf(other), own) {
		t.Errorf("the other folder has %q, want %q", textsOf(other), own)
	}
}

func TestLoadingLosesNothingThatIsThereAndCanBeRepeated(t *testing.T) {
	home := homeWith(t, texts{
		"saves/hall.json": "mine", "disks/hall/same": "same", "disks/hall/only": "only",
		"settings.toml": "format = 1\nmode = \"amber\"\nmusic_volume = 0\n[keys]\njump = [\"z\"]\n",
		"lessons.toml":  "format = 1\nlearnt = [\"a\"]\n",
	})
	data := testkit.Must(read(texts{
		"halfcell-data.toml": label, "saves/hall.json": "theirs", "disks/hall/same": "same", ".DS_Store": "",
		"settings.toml": "format = 1\nmode = \"green\"\nlanguage = \"fr\"\ndisplay = \"kitty\"\nmusic_volume = 50\n" +
			"[keys]\njump = [\"x\"]\nuse = [\"u\"]\n",
		"lessons.toml": "format = 1\nlearnt = [\"b\"]\n",
	}))
	first := testkit.Must(data.MergeInto(home))
	after := textsOf(home)
	if first.Written != 1 || after["saves/hall.json"] != "theirs" || after["saves/hall.json.old-1"] != "mine" ||
		after["disks/hall/only"] != "only" || len(after) != 6 {
		t.Errorf("%+v left %q", first, after)
	}
	s := testkit.Must(home.Settings())
	got := []string{s.Mode, s.Language, s.Display, s.Keys["jump"][0], s.Keys["use"][0]}
	got = append(got, testkit.Must(home.Lessons())...)
	if !slices.Equal(got, []string{"amber", "fr", "", "z", "u", "a", "b"}) || *s.MusicVolume != 0 {
		t.Errorf("the settings and lessons are %q, with the volume %d", got, *s.MusicVolume)
	}
	second := testkit.Must(data.MergeInto(home))
	if second.Written != 0 || !maps.Equal(textsOf(home), after) {
		t.Errorf("loading it again left %q", textsOf(home))
	}
}

func TestBadDataFilesAreRefused(t *testing.T) {
	for want, files := range map[string]texts{
		"no halfcell-data.toml":     {"saves/hall.json": ""},
		"newer":                     {"halfcell-data.toml": "format = 2\n"},
		"not the id of a game":      {"halfcell-data.toml": "format = 1\ngame = \"../x\"\n"},
		`"saves/other.json" is not`: {"halfcell-data.toml": label, "saves/other.json": ""},
		`"mods/hall/../../../x" is`: {"halfcell-data.toml": label, "mods/hall/../../../x": ""},
		`"disks/hall/../b/x" is`:    {"halfcell-data.toml": label, `disks\hall\..\b\x`: ""},
		"64 MiB":                    {"halfcell-data.toml": label, "disks/hall/x": strings.Repeat(" ", syntax.MaxFileSize+1)},
	} {
		_, err := read(files)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}
