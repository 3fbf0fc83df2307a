package spriteexport_test

import (
	"fmt"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/render/spriteexport"
	"github.com/halfcell/halfcell/internal/testkit/spritetest"
	"github.com/halfcell/halfcell/sprites"
)

func parse(t *testing.T, text string) *sprites.Sprite {
	t.Helper()
	s, err := sprites.Parse("a.sprite", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func write(t *testing.T, name string, s *sprites.Sprite) string {
	t.Helper()
	var out strings.Builder
	err := spriteexport.Write(&out, name, s)
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestLosses(t *testing.T) {
	s := parse(t, spritetest.Lamp)
	for name, want := range map[string]string{
		"a.sprite": "",
		"a.bin":    "",
		"a.dur":    "animations timing layers colours opaque_spaces glow variants rig anchor",
		"a.txt":    "animations frames layers colours opaque_spaces glow variants rig anchor credits",
		"a.ans":    "animations frames layers opaque_spaces glow variants rig anchor credits",
		"a.XP":     "animations frames layer_names glyphs magenta transparency glow variants rig anchor credits",
		"a.png":    "animations frames layers transparency glow variants rig anchor credits",
		"a.gif":    "animations timing layers transparency glow variants rig anchor credits",
		"a.jsonl":  "animations timing layers glow variants rig anchor credits",
	} {
		var keys []string
		for _, loss := range spriteexport.Losses(name, s) {
			keys = append(keys, string(loss))
		}
		got := strings.Join(keys, " ")
		if got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestJSONL(t *testing.T) {
	s := parse(t, "halfcell sprite 1\nsize 4x1\nink r ff0000\nink b 000000 on 0000ff\nframe 1t\n|夜< | |  b |\nanim b\nframe\n")
	const want = `{"width":4,"height":1,"ms":16.667,"cells":[["夜","ff0000",null],["","ff0000",null],["<","000000","0000ff"],null]}
{"width":4,"height":1,"ms":100,"cells":[null,null,null,null]}
`
	got := write(t, "a.jsonl", s)
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestImages(t *testing.T) {
	s := parse(t, "halfcell sprite 1\nsize 2x1\nink r ff0000\nframe 250ms\n|🮂 |\nframe 1s\n| █|\n")
	still, err := png.Decode(strings.NewReader(write(t, "a.png", s)))
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(still.Bounds().Max, still.At(0, 3), still.At(0, 4), still.At(8, 0))
	if got != "(16,16) {255 0 0 255} {0 0 0 255} {0 0 0 255}" {
		t.Errorf("the PNG has %s", got)
	}
	film, err := gif.DecodeAll(strings.NewReader(write(t, "a.gif", s)))
	if err != nil {
		t.Fatal(err)
	}
	got = fmt.Sprint(film.Delay, film.Image[1].At(8, 0))
	if got != "[25 100] {255 0 0 255}" {
		t.Errorf("the GIF has %s", got)
	}
}
