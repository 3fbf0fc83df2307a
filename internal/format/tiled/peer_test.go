package tiled

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/testkit"
)

// These tests hold the converter to Tiled's own programs.

func runPeer(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	_, err := exec.LookPath(program)
	if err != nil && os.Getenv("HALFCELL_NEED_TILED") == "" {
		t.Skipf("%s is not installed", program)
	}
	command := exec.Command(program, args...)
	command.Dir = dir
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+dir, "XDG_DATA_HOME="+dir)
	said, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, said)
	}
}

func savePNG(t *testing.T, path string, picture image.Image) {
	t.Helper()
	var file bytes.Buffer
	testkit.Check(t, png.Encode(&file, picture))
	testkit.Check(t, os.WriteFile(path, file.Bytes(), 0o666))
}

func TestWhatTiledSavesGivesTheSameLevel(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	testkit.Check(t, os.CopyFS(dir, os.DirFS("testdata")))
	savePNG(t, filepath.Join(dir, "parts", "pc.png"), image.NewGray(image.Rect(0, 0, 128, 256)))
	savePNG(t, filepath.Join(dir, "a.png"), image.NewGray(image.Rect(0, 0, 8, 16)))
	cave := string(testkit.Must(os.ReadFile("testdata/cave.tmx")))
	save := func(name, text string) { testkit.Check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666)) }
	save("infinite.tmx", strings.Replace(cave, `infinite="0"`, `infinite="1"`, 1))
	save("tsj.tmx", strings.Replace(cave, "pc.tsx", "pc.tsj", 1))

	// Tiled saves every layer in the encoding of the last that it read.
	before, after, _ := strings.Cut(cave, `<data encoding="base64">`)
	_, after, _ = strings.Cut(after, "</data>")
	vines := make([]uint32, 48)
	vines[12], vines[13] = 141, 1<<31+141
	save("zlib.tmx", before+`<data encoding="base64" compression="zlib">`+pack("zlib", vines)+"</data>"+after)

	runPeer(t, dir, "tiled", "--export-tileset", "json", "parts/pc.tsx", "parts/pc.tsj")
	levelOf := func(name string) string {
		return strings.Replace(string(convertFile(t, filepath.Join(dir, name)).Level), name, "", 1)
	}
	want := levelOf("cave.tmx")
	for _, args := range []string{
		"--export-map json cave.tmx plain.tmj",
		"--export-map json tsj.tmx tsj.tmj",
		"--export-map tmx zlib.tmx packed.tmx",
		"--embed-tilesets --detach-templates --minimize --export-map json zlib.tmx whole.tmj",
	} {
		words := strings.Fields(args)
		runPeer(t, dir, "tiled", words...)
		got := levelOf(words[len(words)-1])
		if got != want {
			t.Errorf("tiled %s gives\n%s", args, got)
		}
	}
	runPeer(t, dir, "tiled", "--export-map", "tmx", "infinite.tmx", "chunks.tmx")
	runPeer(t, dir, "tiled", "--export-map", "json", "infinite.tmx", "chunks.tmj")
	got := levelOf("chunks.tmj")
	if got != levelOf("chunks.tmx") || !strings.Contains(got, "|############|") {
		t.Errorf("an infinite map in JSON gives\n%s", got)
	}
}

// arms has the ways that each glyph's lines go from its middle: up, right, down and left, with 2 for a double one.
var arms = map[rune]string{
	'╒': "0210", '╕': "0012", '╘': "1200", '╛': "1002", '╓': "0120", '╖': "0021", '╙': "2100", '╜': "2001",
}

// armPixels is where each arm is in a tile of 3x3.
var armPixels = []image.Point{{1, 0}, {2, 1}, {1, 2}, {0, 1}}

func TestFlipsTurnAGlyphAsTiledTurnsItsPicture(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	tile := image.NewGray(image.Rect(0, 0, 3, 3))
	for i, at := range armPixels {
		tile.SetGray(at.X, at.Y, color.Gray{Y: arms['╒'][i]})
	}
	savePNG(t, filepath.Join(dir, "tile.png"), tile)
	var gids []string
	for flips := range uint32(8) {
		gids = append(gids, fmt.Sprint(flips<<29+1))
	}
	text := `<map orientation="orthogonal" width="8" height="1" tilewidth="3" tileheight="3">
		<tileset firstgid="1" name="t" tilewidth="3" tileheight="3"><image source="tile.png" width="3" height="3"/>
		<tile id="0">` + props("glyph=╒") + `</tile></tileset>
		<layer width="8" height="1"><data encoding="csv">` + strings.Join(gids, ",") + `</data></layer></map>`
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "m.tmx"), []byte(text), 0o666))
	runPeer(t, dir, "tmxrasterizer", "--no-smoothing", "m.tmx", "m.png")

	drawn := testkit.Must(png.Decode(bytes.NewReader(testkit.Must(os.ReadFile(filepath.Join(dir, "m.png"))))))
	parsed := testkit.Must(level.Parse("", testkit.Must(convertText(text, nil)).Level))
	for x := range gids {
		var seen []byte
		for _, at := range armPixels {
			seen = append(seen, color.GrayModel.Convert(drawn.At(3*x+at.X, at.Y)).(color.Gray).Y)
		}
		glyph := parsed.Layers[0].Pieces[0].Art.At(x, 0).Glyph
		if arms[glyph] != string(seen) {
			t.Errorf("the flips %03b give %c, and Tiled draws the arms %s", x, glyph, seen)
		}
	}
}
