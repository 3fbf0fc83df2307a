package main

import (
	"io"
	"os"
	"strings"
	"testing"
)

func TestConvertSong(t *testing.T) {
	t.Chdir(t.TempDir())
	const second = "halfcell song 1\nvoice v pulse\npattern p\nv A4*4 .*4\nplay p\n"
	for name, text := range map[string]string{"good.song": second, "bad.song": strings.Replace(second, "A4", "H4", 1)} {
		err := os.WriteFile(name, []byte(text), 0o666)
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args, says string
		code       int
	}{
		{"good.song out.WAV", "", 0},
		{"bad.song out.WAV", `bad.song:4:3: "H4*4" is not a note`, exitFailure},
		{"good.song out.png", "IN.song OUT.wav", exitUsage},
		{"good.song bad.song out.WAV", "IN.song OUT.wav", exitUsage},
		{"good.song out.WAV --ascii", "no flags", exitUsage},
	} {
		var stderr strings.Builder
		code := run(t.Context(), strings.Fields("convert "+c.args), io.Discard, &stderr)
		if code != c.code || !strings.Contains(stderr.String(), c.says) {
			t.Errorf("%s: exit code %d: %s", c.args, code, &stderr)
		}
		wav, err := os.ReadFile("out.WAV")
		if len(wav) != 44+2*44100 {
			t.Errorf("%s: the file has %d bytes (%v)", c.args, len(wav), err)
		}
	}
}
