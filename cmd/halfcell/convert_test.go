package main

import (
	"os"
	"strings"
	"testing"
)

func TestConvert(t *testing.T) {
	t.Chdir(t.TempDir())
	const bat = "halfcell sprite 1\n# A bat.\ncredit me\nsize 3x1\nanim fly\nframe\n|\\o/|\nframe\n|/o\\|\nanim ../Fly once\nframe\n|─o─|\n"
	for name, text := range map[string]string{"bat.sprite": bat, "dot.txt": ".\n", "long.nfo": strings.Repeat("a\n", 1100) + "b\n", "cut.xp": "\x1f\x8b\x08"} {
		err := os.WriteFile(name, []byte(text), 0o666)
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range []struct {
		args       string
		code       int
		says       string
		file, text string // afterwards
	}{
		{"--list bat.sprite", 0, "bat.sprite: 3x1, 3 frames, 1 layer, 1 colour, 9 glyphs, 2 outside ASCII\n  credit me\n  anim fly: 2 frames, 200ms\n", "", ""},
		{"bat.sprite copy.SPRITE", 0, "has 2 glyphs outside ASCII; give --ascii", "copy.SPRITE", bat},
		{"bat.sprite plain.sprite --ascii", 0, "replaced 2 glyphs", "plain.sprite", strings.ReplaceAll(bat, "─", "-")},
		{"bat.sprite a.txt", 0, "a.txt: cannot hold frames after the first", "a.txt", "\\o/\n"},
		{"bat.sprite a.txt --anim fly --frame 2", 0, "cannot hold the credits", "a.txt", "/o\\\n"},
		{"cut.xp a.txt", 1, "cut.xp: the file is cut short", "a.txt", "/o\\\n"},
		{"bat.sprite a.txt --split", 0, "a-fly.txt\n", "a-___Fly.txt", "─o─\n"},
		{"bat.sprite a.txt --split --ascii", 1, "a-fly.txt is there already", "a-___Fly.txt", "─o─\n"},
		{"a.txt a-fly.txt dot.txt", 1, "dot.txt is there already", "dot.txt", ".\n"},
		{"bat.sprite dot.txt bat.sprite", 0, "", "bat.sprite", bat + "\nanim dot\nframe 100ms\n| . |\n"},
		{"dot.txt a.png --scale 2", 0, "which become black; see --transparent", "", ""},
		{"dot.txt a.png --scale 0", 2, "--scale must be from 1 to 16", "", ""},
		{"dot.txt a.ans --transparent", 2, "for writing .png and .gif", "", ""},
		{"dot.txt a.xp --dos", 2, "--dos is for writing .ans", "", ""},
		{"dot.txt a.ans --dos", 0, "a.ans: cannot hold the colours", "", ""},
		{"bat.sprite a.gif --anim fyl", 1, `did you mean "fly"`, "", ""},
		{"bat.sprite a.gif --frame 3", 1, "has only 2 frames", "", ""},
		{"missing.ans a.gif", 1, "missing.ans", "", ""},
		{"bat.sprite nowhere/a.gif", 1, "cannot write nowhere/a.gif", "", ""},
		{"long.nfo end.txt", 1, "it has 1101 rows; take a part of it, with halfcell convert --rows 1..1024", "end.txt", ""},
		{"long.nfo end.txt --rows 1100..", 0, "", "end.txt", "a\nb\n"},
		{"long.nfo --list --rows ..7", 0, "long.nfo: 1x7", "", ""},
		{"long.nfo end.txt --rows 9..3", 2, "--rows takes A..B", "", ""},
		{"long.nfo end.txt --rows 0..3", 2, "--rows takes A..B", "", ""},
		{"bat.sprite end.txt --rows 1..1", 1, "only from ANSI and text", "", ""},
		{"bat.sprite", 2, "name a file to write", "", ""},
		{"bat.sprite a.xb", 2, "must end in one of", "", ""},
		{"bat.sprite a.txt --width 0", 2, "--width", "", ""},
		{"bat.sprite --list --split", 2, "--list", "", ""},
	} {
		var out strings.Builder
		code := run(t.Context(), strings.Fields("convert "+step.args), &out, &out)
		if code != step.code || !strings.Contains(out.String(), step.says) {
			t.Errorf("convert %s exited with %d and said %q; want %d and %q", step.args, code, &out, step.code, step.says)
		}
		text, _ := os.ReadFile(step.file)
		if string(text) != step.text {
			t.Errorf("after convert %s, %s holds %q, not %q", step.args, step.file, text, step.text)
		}
	}
}
