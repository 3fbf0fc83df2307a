package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/klauspost/compress/zstd"
)

// sheet is a CP437 tile set, in which the GID of an ASCII glyph is its code plus one.
const sheet = `<tileset firstgid="1" name="pc" tilewidth="8" tileheight="16" tilecount="256" columns="16">
<image source="pc.png" width="128" height="256"/><tile id="35" type="solid"/><tile id="47" class="rise"/></tileset>`

// mapOf returns a map of 4x2 tiles. It has the sheet, and then the body from line 3 on.
func mapOf(attributes, body string) string {
	return `<map ` + attributes + ` orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="16">` +
		sheet + "\n" + body + `</map>`
}

func layerOf(attributes, csv string) string {
	return `<layer name="a" ` + attributes + ` width="4" height="2"><data encoding="csv">` + csv + `</data></layer>`
}

func objectsOf(objects string) string { return `<objectgroup name="o">` + objects + `</objectgroup>` }

// props returns properties from "name=value" and "name:type=value".
func props(pairs ...string) string {
	text := "<properties>"
	for _, pair := range pairs {
		key, value, _ := strings.Cut(pair, "=")
		name, kind, _ := strings.Cut(key, ":")
		text += fmt.Sprintf(`<property name=%q type=%q value="%s"/>`, name, kind, value)
	}
	return text + "</properties>"
}

func convertText(text string, files map[string]string) (*Result, error) {
	open := func(path string) ([]byte, error) {
		text, isThere := files[filepath.ToSlash(path)]
		if !isThere {
			return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
		}
		return []byte(text), nil
	}
	return Convert("m.tmx", []byte(text), Options{Open: open})
}

func convertFile(t *testing.T, path string) *Result {
	t.Helper()
	result, err := Convert(path, testkit.Must(os.ReadFile(path)), Options{Open: os.ReadFile})
	testkit.Check(t, err)
	return result
}

// report returns the level, and then its notes.
func (r *Result) report() string {
	text := string(r.Level)
	for _, note := range r.Notes {
		text += "# " + filepath.ToSlash(note.Error()) + "\n"
	}
	return text
}

func TestAMapWithOneOfEverything(t *testing.T) {
	got := convertFile(t, "testdata/cave.tmx").report()
	if got != syntax.Decode(testkit.Must(os.ReadFile("testdata/cave.txt"))) {
		t.Errorf("it differs from cave.txt:\n%s", got)
	}
}

func pack(compression string, gids []uint32) string {
	var packed bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w = gzip.NewWriter(&packed)
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "zstd":
		w = testkit.Must(zstd.NewWriter(&packed))
	default:
		return base64.StdEncoding.EncodeToString(testkit.Must(binary.Append(nil, binary.LittleEndian, gids)))
	}
	_ = binary.Write(w, binary.LittleEndian, gids)
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func packedLayer(compression, text string) string {
	const form = `<layer name="a" width="4" height="2"><data encoding="base64" compression=%q>%s</data></layer>`
	return fmt.Sprintf(form, compression, "\n  "+text+"\n ")
}

// everyEncoding returns one map in each of the ways that it can be written.
func everyEncoding(gids []uint32) []string {
	csv := strings.Trim(strings.ReplaceAll(fmt.Sprint(gids), " ", ","), "[]")
	elements := ""
	for _, gid := range gids {
		elements += strings.Replace(fmt.Sprintf(`<tile gid="%d"/>`, gid), ` gid="0"`, "", 1)
	}
	const json = `{"width":4,"height":2,"tilewidth":8,"tileheight":16,"tilesets":[{"firstgid":1,"tilecount":256,
		"image":"pc.png","tiles":[{"id":35,"type":"solid"},{"id":47,"class":"rise"}]}],
		"layers":[{"name":"a","width":4,"height":2,%s,"type":"tilelayer"}]}`
	maps := []string{
		mapOf("", layerOf("", csv)),
		mapOf("", `<layer name="a" width="4" height="2"><data>`+elements+`</data></layer>`),
		syntax.ByteOrderMark + strings.ReplaceAll(mapOf("", layerOf("", "\n"+csv+"\n")), "\n", "\r\n"),
		fmt.Sprintf(json, `"data":[`+csv+`]`),
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		packed := pack(compression, gids)
		escaped := strings.ReplaceAll(packed, "/", `\/`)
		maps = append(maps, mapOf("", packedLayer(compression, packed)),
			fmt.Sprintf(json, `"data":"`+escaped+`","encoding":"base64","compression":"`+compression+`"`))
	}
	return maps
}

func TestEveryEncodingGivesTheSameLevel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		gids := make([]uint32, 8)
		for i := range 7 {
			gids[i] = random.Uint32N(257) | random.Uint32N(16)<<28
		}
		maps := everyEncoding(gids)
		want := testkit.Must(convertText(maps[0], nil))
		for _, text := range maps[1:] {
			got, err := convertText(text, nil)
			if err != nil || !bytes.Equal(got.Level, want.Level) {
				t.Fatalf("%s\ndoes not give\n%s(%v)", text, want.Level, err)
			}
		}
	}
}

func TestEachPartIsCarriedOverOrNamed(t *testing.T) {
	const start = `<object type="start" x="4" y="16"/>`
	const h, v, d = 1 << 31, 1 << 30, 1 << 29
	wall := layerOf("", "36,0,0,0,0,0,0,0")
	chunk := func(x, y int, csv string) string {
		return fmt.Sprintf(`<chunk x="%d" y="%d" width="2" height="1">%s</chunk>`, x, y, csv)
	}
	withProps := func(layer string, pairs ...string) string {
		return strings.Replace(layer, "<data", props(pairs...)+"<data", 1)
	}
	own := func(tile string) string {
		return `<tileset firstgid="300" name="own" tilewidth="8" tileheight="16"><tile id="0">` + tile + `</tile></tileset>`
	}
	for _, c := range []struct{ attributes, body, has, lacks string }{
		{"", layerOf("", fmt.Sprint(48, 48+h, 48+d+h, 48+v, 0, 0, 0, 0)), "tiles 0 0 4x1\n|/\\\\#|", ""},
		{"", layerOf("", fmt.Sprint(48+v, 0, 0, 0, 0, 0, 0, 0)), "a ceiling cannot slope", ""},
		{"", layerOf("", fmt.Sprint(83+h, 66+h, 0, 0, 0, 0, 0, 0)), `the glyph "R" has no twin`, `glyph "A"`},
		{"", props("square=4x2") + layerOf("", fmt.Sprint(48, 48+h, 0, 0, 0, 0, 0, 0)), "|  //\\\\  |\n|//####\\\\|", ""},
		{"", props("square=3x1") + layerOf("", "48,0,0,0,0,0,0,0"), "a slope of 3x1 cells is made solid", ""},
		{"", props("square=2x2") + own(props("glyph=(o&#10;/")) + layerOf("", fmt.Sprint(300, 300+h, 0, 0, 0, 0, 0, 0)),
			"|(oo)|\n|/  \\|", ""},
		{"", props("square=2x1") + own(props("glyph=星")) + layerOf("", "300,0,0,0,0,0,0,0"), "|星|", ""},
		{"", own(props("glyph=ab")) + layerOf("", "300,0,0,0,0,0,0,0"), `"ab" are cut down`, ""},
		{"", own("") + layerOf("", "300,0,0,0,0,0,0,0"), `some tiles of "own" have no glyph`, ""},
		{"", own(`<objectgroup><object width="3" height="3"/></objectgroup>`) + layerOf("", "300,0,0,0,0,0,0,0"),
			"is solid all over", ""},
		{"", withProps(layerOf(`visible="0"`, "66,0,0,0,0,0,0,0"), "solid:bool=true"), "tiles 0 0 1x1\n|#|", "art 0"},
		{"", withProps(wall, "solid:bool=false"), "art 0 0 1x1", "tiles 0"},
		{"", withProps(layerOf("", "66,0,0,0,0,0,0,0"), "shape=wall"), "tile a wall\n", ""},
		{"", layerOf(`offsetx="8"`, "36,0,0,0,0,0,0,0"), "tiles 1 0 1x1", "fraction"},
		{"", layerOf(`offsetx="-8"`, "36,0,0,0,0,0,0,0"), "off the map", ""},
		{"", layerOf(`parallaxx="0.5"`, "36,0,0,0,0,0,0,0"), "parallax 0.5 1 offset 20 0", "tiles 0"},
		{"", layerOf(`parallaxy="-1" mode="multiply"`, "66,0,0,0,0,0,0,0"), "held between 0 and 3", ""},
		{"", layerOf(`mode="multiply"`, "66,0,0,0,0,0,0,0"), `the blend mode "multiply"`, ""},
		{"", wall + wall + objectsOf(start) + wall, "layer a depth -2 role ground\n", "no start"},
		{"", strings.Repeat(wall, 20), "is joined to the one behind it", ""},
		{`infinite="1"`, `<layer><data encoding="csv">` + chunk(-16, -16, "0,36") + chunk(-14, -15, "66,0") +
			`</data></layer>` + objectsOf(`<object type="start" x="-116" y="-256"/>`), "start 0.5 0\n", "size 32"},
		{"", objectsOf(`<object id="1" type="bat" name="b"/><object id="2" type="bat" name="B"/>`),
			"actor bat 0 0 name b\nactor bat 0 0 name B2\n", ""},
		{"", objectsOf(`<object type="actor" name="bat"/>`), "actor bat 0 0\n", ""},
		{"", objectsOf(`<object id="3" type="console">` + props("sense=a&#10;b") + `</object>`),
			"console console3 0 0 1x1 sense a sense b\n", ""},
		{"", objectsOf(`<object id="1" type="place" name="p"/><object id="2" type="door">` +
			props("to=m", "at:object=1") + `</object>`), "to m at p\n", ""},
		{"", objectsOf(`<object gid="66" x="8" y="32"/>`), "art 1 1 1x1\n|A|", ""},
		{"", objectsOf(`<object id="4" type="bat" visible="0"/>`), "object 4 is hidden", "actor bat"},
		{"", objectsOf(`<object id="4" type="Trigger"/>`), `object 4 is a trigger with no property "action"`, "trigger4"},
		{"", objectsOf(start + start), "a level has one start", ""},
		{"", objectsOf(`<object id="4" type="water" width="16" height="16"><ellipse/></object>`), "the rectangle around", ""},
		{"", props("room:bool=true") + "<future/>", `the unknown element "future"`, "start"},
		{"", objectsOf(testkit.Numbered(200, `<object id="%d"/>`)), "only 100 things are named", ""},
	} {
		result, err := convertText(mapOf(c.attributes, c.body), nil)
		if err != nil {
			t.Errorf("%s: %v", c.body, err)
			continue
		}
		got := result.report()
		if !strings.Contains(got, c.has) || c.lacks != "" && strings.Contains(got, c.lacks) {
			t.Errorf("%.300s\nshould have %q and lack %q:\n%s", c.body, c.has, c.lacks, got)
		}
	}
}

// Tiled draws a layer shifted by (1 - parallax) times the way from the parallax origin to the middle of the view.
func TestParallaxPutsALayerWhereTiledShowsIt(t *testing.T) {
	body := `<layer parallaxx="0.25" parallaxy="2" offsetx="12"><data encoding="csv">` +
		`<chunk x="-10" y="6" width="1" height="1">66</chunk></data></layer>`
	result := testkit.Must(convertText(mapOf(`infinite="1" parallaxoriginx="80" parallaxoriginy="-32"`, body), nil))
	plane := testkit.Must(level.Parse("", result.Level)).Layers[0].Layer
	for _, camera := range []tmx.Pair{{}, {X: 32, Y: 7}} { // in the level, whose corner is the tile -10, 6
		corner := camera.Add(tmx.Pair{X: -10, Y: 6})
		fromOrigin := corner.Add(tmx.Pair{X: 40, Y: 12.5}).Sub(tmx.Pair{X: 10, Y: -2})
		want := tmx.Pair{X: -10 + 1.5, Y: 6}.Add(fromOrigin.Mul(tmx.Pair{X: 0.75, Y: -1})).Sub(corner)
		inPairs := func(v grid.Vec) tmx.Pair { return tmx.Pair{X: v.X.Float(), Y: v.Y.Float()} }
		got := inPairs(plane.Offset).Sub(camera.Mul(inPairs(plane.Parallax)))
		if got != want {
			t.Errorf("with the camera at %v the tile shows at %v, and in Tiled at %v", camera, got, want)
		}
	}
}
