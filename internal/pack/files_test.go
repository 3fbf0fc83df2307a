package pack_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

type texts = map[string]string

// everyFormat is a pack with a file of each kind, all of which show or sound in its first second.
func everyFormat() texts {
	files := packtest.Hall()
	maps.Copy(files, texts{
		"game.rules": "halfcell rules 1\ncounter gems 2 \nhud 0 0 text gems\n",
		"levels/hall.level": packtest.HallLevel + "music air\nlayer back\nstamp café 20 15\nstamp sign 30 15\nmesh wedge 40 2 12 ffffff\n" +
			"art 2 2 4x1\n|a   |\nactor bell 14 20\nconsole desk 60 16 4x4 program hello\n",
		"sprites/old town/café.sprite": "halfcell sprite 1\nsize 4x2\nink a ff8000\nframe\n|c[] | |aaaa|\n|    |\n",
		"sprites/sign.txt":             "SIGN\n |  \n",
		"actors/bell.actor":            "halfcell actor 1\nUSE \"ring\"\nafter 2t:\n  CALL ring\n  TALK hello\n",
		"actors/ring.duhasm":           "FUNC ring  \n  SOUND ding\n  INC $gems\nEND\n",
		"dialogue/hello.talk":          "halfcell talk 1\ntalk hello\n  say hello\n",
		"meshes/wedge.obj":             "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
		"sound/air.song":               "halfcell song 1\ntempo 120\nvoice a triangle\npattern p\na C4 E4 G4 C5 G4 E4 C4 G3 C4 E4 G4 C5 G4 E4 C4 G3\nplay p\n",
		"sound/all.effects":            "halfcell effects 1\neffect ding 100ms B5 triangle\n",
		"text/en.toml":                 "format = 1\ngems = \"{gems} gems\"\nhello = \"\"\"\nHello,\nthere\"\"\"\n",
		"programs/hello.duhasm":        "PRINT \"hi\"\n",
	})
	return files
}

// played returns the bytes that the game's first second sends to a terminal, and its sound.
func played(t *testing.T, files pack.Files, err error) string {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	problems := pack.Check(files, sim.Extensions{})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	pack, _ := pack.Load(files, sim.Extensions{})
	start := func() *player.Player {
		game, err := player.New(pack, player.Options{SkipTitle: true})
		if err != nil {
			t.Fatal(err)
		}
		return game
	}
	var out bytes.Buffer
	run := halfcell.NewHeadless(start(), pack.MaxView, halfcell.Options{})
	err = run.Hold(60)
	if err != nil {
		t.Fatal(err)
	}
	fmt.Fprintln(&out, run.Screen(), run.Listen(500))
	err = halfcell.Render(&out, start(), halfcell.RenderOptions{Format: ".ans", From: 1, To: 20})
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// zipped writes a zip whose entries build adds, and returns its path.
func zipped(t *testing.T, files texts, build func(*zip.Writer)) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		entry, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		io.WriteString(entry, text)
	}
	if build != nil {
		build(archive)
	}
	err := archive.Close()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(packtest.Save(t, t.TempDir(), texts{"my gâme.ZIP": data.String()}), "my gâme.ZIP")
}

func same(s string) string { return s }

func TestFilesAsPeopleSaveThemGiveTheSameGame(t *testing.T) {
	want := played(t, packtest.Files(everyFormat()), nil)
	for _, shown := range []string{"3 gems", "c[]", "SIGN", "Hello,", "there"} {
		if !strings.Contains(want, shown) {
			t.Fatalf("the clean pack does not show %q:\n%.3000s", shown, want)
		}
	}
	clutter := texts{".DS_Store": "\x00", "__MACOSX/game/sprites/._sign.txt": "\x00\x05", "game/sprites/._sign.txt": "\x00\x05", "game/levels/hall.level~": "x", "Thumbs.db": "x"}
	for name, c := range map[string]struct {
		path, text func(string) string
		extra      texts
		zipOnly    bool
	}{
		"clean":           {path: same, text: same},
		"CRLF":            {path: same, text: strings.NewReplacer("\n", "\r\n").Replace},
		"byte-order mark": {path: same, text: func(s string) string { return "\ufeff" + s }},
		"trimmed": {path: same, text: func(s string) string {
			return strings.TrimRight(strings.NewReplacer("  \n", "\n", " \n", "\n").Replace(s), "\n")
		}},
		"upper-case extensions": {text: same, path: func(p string) string {
			return strings.TrimSuffix(p, path.Ext(p)) + strings.ToUpper(path.Ext(p))
		}},
		"capital folders":       {text: same, path: func(p string) string { return strings.ToUpper(p[:1]) + p[1:] }},
		"decomposed paths":      {text: same, path: func(p string) string { return norm.NFD.String("mon jeu préféré/" + p) }},
		"decomposed everything": {text: norm.NFD.String, path: norm.NFD.String},
		"in two folders":        {text: same, path: func(p string) string { return "assets/game/" + p }},
		"with clutter":          {text: same, path: func(p string) string { return "game/" + p }, extra: clutter},
		"backslashes":           {text: same, path: strings.NewReplacer("/", `\`).Replace, zipOnly: true},
		"names from Windows": {text: same, zipOnly: true, path: func(p string) string {
			p, _ = charmap.CodePage437.NewEncoder().String(p)
			return p
		}},
	} {
		t.Run(name, func(t *testing.T) {
			files, embedded := texts{}, fstest.MapFS{}
			for p, text := range everyFormat() {
				files[c.path(p)] = c.text(text)
			}
			maps.Copy(files, c.extra)
			expect := func(form string, files pack.Files, err error) {
				if played(t, files, err) != want {
					t.Errorf("the %s gives another game", form)
				}
			}
			read, err := pack.Open(zipped(t, files, nil))
			expect("zip", read, err)
			if c.zipOnly {
				return
			}
			read, err = pack.Open(packtest.Save(t, filepath.Join(t.TempDir(), "à moi"), files))
			expect("folder", read, err)
			for p, text := range files {
				embedded[p] = &fstest.MapFile{Data: []byte(text)}
			}
			read, err = pack.Read(embedded, "")
			expect("embedded pack", read, err)
		})
	}
}

func refused(t *testing.T, path, want string) {
	t.Helper()
	files, err := pack.Open(path)
	if err == nil {
		_, err = pack.Load(files, sim.Extensions{})
	}
	if !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %.300v, want %q", err, want)
	}
}

func TestWhatIsNoPackIsRefused(t *testing.T) {
	whole, _ := os.ReadFile(zipped(t, packtest.Hall(), nil))
	dir := packtest.Save(t, t.TempDir(), texts{"cut.zip": string(whole[:len(whole)/2])})
	refused(t, filepath.Join(dir, "cut.zip"), "cut.zip: this is neither a folder nor a whole zip")
	refused(t, dir, "it has no pack.toml")
	refused(t, zipped(t, texts{"sprites/a.txt": "a", "Sprites/a.TXT": "b"}, nil), "on a system that ignores case")
}

func TestEscapeSequencesStayText(t *testing.T) {
	const attack, inTOML = "\x1b]0;owned\a\u009b31m", `\u001b]0;owned\u0007\u009b31m`
	files := everyFormat()
	files["pack.toml"] = "format = 1\nid = \"hall\"\nstart = \"hall\"\nname = \"" + inTOML + "\"\n"
	files["text/en.toml"] = "format = 1\ngems = \"" + inTOML + "\"\nhello = \"" + inTOML + "\"\n"
	out := played(t, packtest.Files(files), nil) + packtest.Load(t, files).Name
	if !strings.Contains(out, "?]0;owned") {
		t.Error("the text does not show")
	}
	for key, text := range everyFormat() { // and in every error, from a file's text or its name
		bad := everyFormat()
		bad[key], bad[strings.Replace(key, "/", "/"+attack, 1)] = text+attack+"\n", attack
		problems := pack.Check(packtest.Files(bad), sim.Extensions{})
		out += fmt.Sprint(problems)
		if len(problems) == 0 {
			t.Errorf("%s takes control characters", key)
		}
	}
	if strings.Contains(out, "\x1b]") || strings.ContainsAny(out, "\a\u009b") {
		t.Error("an escape sequence got through")
	}
}

func TestPathsNeverLeaveThePack(t *testing.T) {
	outside := packtest.Save(t, t.TempDir(), texts{"secret.txt": "secret", "secret.duhasm": "CONST secret 1\n", "art/a.txt": "secret"})
	inside := func(changes texts) string {
		dir, _ := os.MkdirTemp(outside, "pack")
		return packtest.Save(t, packtest.Save(t, dir, packtest.Hall()), changes)
	}
	refused(t, inside(texts{"actors/a.actor": "halfcell actor 1\nUSE \"../../secret\"\n"}), "no library")
	refused(t, inside(texts{"pack.toml": "format = 1\nid = \"../up\"\nstart = \"hall\"\n"}), "the pack needs an id")

	climbing := packtest.Hall()
	climbing["sprites/../../../up.txt"], climbing["/sprites/root.txt"] = "u", "r"
	files, err := pack.Open(zipped(t, climbing, nil))
	for key := range files {
		if !filepath.IsLocal(key) {
			t.Errorf("the zip gave the path %s", key)
		}
	}
	if err != nil || len(files) < len(packtest.Hall()) {
		t.Errorf("%d files, and %v", len(files), err)
	}
	refused(t, zipped(t, packtest.Hall(), func(w *zip.Writer) {
		header := &zip.FileHeader{Name: "sprites/link.txt"}
		header.SetMode(os.ModeSymlink | 0o777)
		entry, _ := w.CreateHeader(header)
		io.WriteString(entry, filepath.Join(outside, "secret.txt"))
	}), "link.txt: a link must lead to a file inside the pack")

	for link, target := range map[string]string{
		"sprites/a.txt": "../../secret.txt", "sprites/b.txt": filepath.Join(outside, "secret.txt"),
		"sprites/more": "../../art", "sprites/loop": ".", "meshes": "../art", "sprites/own.txt": "hero.txt",
	} {
		dir := inside(nil)
		err := os.Symlink(target, filepath.Join(dir, link))
		if err != nil {
			t.Skip("no links here:", err)
		}
		if link != "sprites/own.txt" {
			refused(t, dir, path.Base(link)+": a link must lead to a file inside the pack")
		} else if files, err := pack.Open(dir); string(files[link].Data) != "@" {
			t.Errorf("a link inside the pack was not followed: %v", err)
		}
	}
}

func TestZipsThatExpandWithoutEndAreRefused(t *testing.T) {
	var spaces bytes.Buffer // a mebibyte of them
	deflate, _ := flate.NewWriter(&spaces, flate.BestSpeed)
	deflate.Write(bytes.Repeat([]byte(" "), 1<<20))
	deflate.Close()
	claiming := func(count int, size uint64) string {
		return zipped(t, packtest.Hall(), func(w *zip.Writer) {
			for i := range count {
				entry, _ := w.CreateRaw(&zip.FileHeader{Name: fmt.Sprintf("sprites/%d.txt", i), Method: zip.Deflate, UncompressedSize64: size, CompressedSize64: uint64(spaces.Len())})
				entry.Write(spaces.Bytes())
			}
		})
	}
	refused(t, claiming(1, syntax.MaxFileSize+1), "limit of 64 MiB")
	refused(t, claiming(1, 1<<63), "limit of 64 MiB")
	refused(t, claiming(9, syntax.MaxFileSize), "512 MiB in a pack")
	refused(t, claiming(1, 10), "0.txt: zip: not a valid zip file") // it holds more than it claims
	refused(t, zipped(t, texts{strings.Repeat("a/", 30_000) + "pack.toml": ""}, nil), "limit of 1024 bytes")
	refused(t, zipped(t, nil, func(w *zip.Writer) {
		for i := range pack.MaxFiles + 1 {
			w.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i)})
		}
	}), "limit of 20000 files")
}

func TestLevelsPastTheLimitsAreRefused(t *testing.T) {
	levels := texts{}
	for i := range 8 {
		levels[fmt.Sprintf("levels/%d.level", i)] = "halfcell level 1\nsize 8192x1024\nstart 1 1\n"
	}
	refused(t, zipped(t, packtest.Hall(), func(w *zip.Writer) {
		for name, text := range levels {
			entry, _ := w.Create(name)
			io.WriteString(entry, text)
		}
	}), "limit of 64 million tiles")
	stamped := packtest.Files(texts{
		"sprites/slab.txt":  strings.Repeat(strings.Repeat("#", 100)+"\n", 100),
		"levels/hall.level": packtest.HallLevel + "layer a\nstamp slab 0 0 times 60x60\n",
	})
	_, err := pack.Load(stamped, sim.Extensions{})
	if !strings.Contains(fmt.Sprint(err), "32 million") {
		t.Errorf("36 million stamped cells gave %v", err)
	}
}
