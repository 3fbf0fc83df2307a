package main

import (
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/wav"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/soundtest"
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
		written, err := os.ReadFile("out.WAV")
		if len(written) != 44+2*44100 {
			t.Errorf("%s: the file has %d bytes (%v)", c.args, len(written), err)
		}
	}
}

func TestConvertModule(t *testing.T) {
	t.Chdir(t.TempDir())
	tune := soundtest.Module{Patterns: []string{"C-4 i1 EF1,"}, Instruments: []soundtest.Instrument{soundtest.Tone()}}
	testkit.Check(t, os.WriteFile("tune.MOD", tune.MOD(), 0o666))
	var stderr strings.Builder
	code := run(t.Context(), strings.Fields("convert tune.MOD out.wav"), io.Discard, &stderr)
	if code != 0 || !strings.Contains(stderr.String(), "tune.MOD: the effect command EFx") {
		t.Fatalf("exit code %d: %s", code, &stderr)
	}
	got := testkit.Must(wav.Parse("out.wav", testkit.Must(os.ReadFile("out.wav"))))
	if len(got.Left)*100/got.Rate != 24 || slices.Max(got.Left) < 2*slices.Max(got.Right) {
		t.Errorf("it has %d frames, and peaks at %d and %d", len(got.Left), slices.Max(got.Left), slices.Max(got.Right))
	}
}
