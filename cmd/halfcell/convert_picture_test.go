package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"strings"
	"testing"
)

func TestConvertAPicture(t *testing.T) {
	t.Chdir(t.TempDir())
	box := image.NewGray(image.Rect(0, 0, 128, 64))
	draw.Draw(box, image.Rect(36, 8, 92, 56), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, box)
	for name, text := range map[string]string{"box.PNG": file.String(), "box.jpg": file.String(), "two.hex": "000000\n00ff80\n"} {
		err := os.WriteFile(name, []byte(text), 0o666)
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range []struct {
		args        string
		code        int
		says, holds string
	}{
		{"box.PNG a.txt --width 16 --style lines", 0, "", "    |      |"},
		{"box.PNG a.sprite", 0, "", "size 80x20"},
		{"box.PNG a.sprite --height 4 --ink ffb000", 0, "", "ffb000"},
		{"box.PNG a.sprite --width 16 --palette two.hex", 0, "", "00ff80"},
		{"box.PNG a.sprite --width 16 --palette dos16 --style blocks", 0, "outside ASCII", "ffffff"},
		{"box.PNG a.sprite --width 16 --palette 2 --paper light --opaque --detail 9", 0, "", "size 16x4"},
		{"box.jpg a.sprite", 1, "box.jpg: this is a PNG file", "size 16x4"},
		{"box.PNG a.sprite --width 500", 1, "past the limit of 320x200", ""},
		{"box.PNG a.sprite --style fine", 2, "--style takes one of", ""},
		{"box.PNG a.sprite --palette 0", 2, "from 1 to 256", ""},
		{"box.PNG a.sprite --palette truecolor", 2, "no fixed colours", ""},
		{"box.PNG a.sprite --ink red", 2, "--ink", ""},
		{"box.PNG a.sprite --rows 1..2", 2, "is a picture", ""},
		{"a.sprite a.png --detail 3", 2, "--detail is for pictures", ""},
	} {
		var out strings.Builder
		words := strings.Fields("convert " + step.args)
		code := run(t.Context(), words, &out, &out)
		written, _ := os.ReadFile(words[2])
		isSaid := strings.Contains(out.String(), step.says) && (step.says != "" || out.Len() == 0)
		if code != step.code || !isSaid || !strings.Contains(string(written), step.holds) {
			t.Errorf("%s: code %d, said %q, and wrote\n%s", step.args, code, out.String(), written)
		}
	}
}
