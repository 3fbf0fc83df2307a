package module_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/module"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/soundtest"
)

func tune(patterns ...string) soundtest.Module {
	return soundtest.Module{Patterns: patterns, Instruments: []soundtest.Instrument{soundtest.Tone()}}
}

// patched returns a file with other bytes at an offset.
func patched(file []byte, offset int, bytes string) []byte {
	file = slices.Clone(file)
	copy(file[offset:], bytes)
	return file
}

func TestBothFormatsGiveTheSameMusic(t *testing.T) {
	written := tune("C-4 i1 A0F | F#5 E93,", ", | | B-3 i17")
	written.Order, written.Restart = []int{1, 0, 1}, 2
	for format, file := range map[module.Format][]byte{module.MOD: written.MOD(), module.XM: written.XM()} {
		m := testkit.Must(module.Parse(format, "a", file))
		s := m.Instruments[0].Samples[0]
		got := fmt.Sprint(m.Channels, m.Order, m.Restart, m.Cell(0, 0, 0), m.Cell(0, 0, 1), m.Cell(1, 1, 2),
			s.Values[:5], len(s.Values), s.LoopLength, s.Volume)
		const want = "4 [1 0 1] 2 {49 1 0 Axx 15} {67 0 0 E9x 3} {48 17 0 0xx 0} [0 6144 11520 15104 16384] 64 32 48"
		if got != want {
			t.Errorf("format %d gives\n%s, want\n%s", format, got, want)
		}
	}
}

func TestSamplesOfAnXM(t *testing.T) {
	values := []int16{100, -200, 32000, -32000, 500}
	for want, sample := range map[string]soundtest.Sample{
		"[100 -200 32000 -32000 500] 0":               {},
		"[100 -200 32000] 2":                          {LoopStart: 1, LoopLength: 2},
		"[100 -200 32000 -32000 500] 2":               {LoopStart: 3, LoopLength: 90},
		"[100 -200 32000 -32000 -32000 32000 -200] 6": {LoopStart: 1, LoopLength: 3, ToAndFro: true},
		"[100 0 32000 -16000 250] 0":                  {Right: []int16{100, 200, 32000, 0, 0}},
	} {
		sample.Values, sample.Deep = values, true
		written := tune("")
		written.Instruments[0].Samples[0] = sample
		s := testkit.Must(module.Parse(module.XM, "a", written.XM())).Instruments[0].Samples[0]
		got := fmt.Sprint(s.Values, s.LoopLength)
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	mod, xm := tune("C-4 i1").MOD(), tune("C-4 i1").XM()
	const patternAt = 336
	instrumentAt := len(xm) - 64 - 40 - 263
	for _, c := range []struct {
		format module.Format
		file   []byte
		want   string
	}{
		{module.MOD, xm, "this is an XM module, not a MOD; end its name in .xm"},
		{module.XM, mod, "this is a MOD module, not an XM"},
		{module.XM, []byte("IMPM and so on"), "an IT module"},
		{module.MOD, soundtest.WAV(8000, []int16{1}), "a WAV file"},
		{module.XM, []byte("module example.com/game"), "not an XM module"},
		{module.MOD, patched(mod, 1080, "????"), "no mark such as M.K."},
		{module.MOD, patched(mod, 1080, "65CH"), "65 channels, and the limit is from 1 to 64"},
		{module.MOD, patched(mod, 950, "\x00"), "0 patterns in its order"},
		{module.MOD, slices.Concat(mod, make([]byte, 32<<20)), "limit of 32 MiB"},
		{module.XM, patched(xm, 58, "\x02"), "version 1.02"},
		{module.XM, patched(xm, 60, "\xff\xff\xff\xff"), "cut short in its header"},
		{module.XM, patched(xm, 64, "\x01\x01"), "257 patterns in its order"},
		{module.XM, patched(xm, 68, "\x00"), "0 channels"},
		{module.XM, patched(xm, 70, "\x01\x01"), "257 patterns, and"},
		{module.XM, patched(xm, 72, "\x81"), "129 instruments"},
		{module.XM, patched(xm, patternAt+5, "\x01\x01"), "257 rows in pattern 0"},
		{module.XM, patched(xm, instrumentAt+27, "\x11"), "17 samples in instrument 1"},
		{module.XM, patched(xm, instrumentAt+263, "\xff\xff\xff\xff"), "cut short in instrument 1"},
		{module.XM, patched(xm, instrumentAt+263+17, "\xad"), "instrument 1 is compressed as ADPCM"},
	} {
		_, err := module.Parse(c.format, "tune", c.file)
		if err == nil || !strings.HasPrefix(err.Error(), "tune: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestEveryShortFileIsCutShort(t *testing.T) {
	written := tune("C-4 i1, D-4", "E-4")
	for format, whole := range map[module.Format][]byte{module.MOD: written.MOD(), module.XM: written.XM()} {
		for size := range whole {
			_, err := module.Parse(format, "a", whole[:size])
			if err == nil || syntax.DiagnosticOf(err).Code != syntax.Unreadable {
				t.Fatalf("%d bytes of format %d give %v", size, format, err)
			}
		}
	}
}

func TestEachUnplayedCommandIsNamedOnce(t *testing.T) {
	written := tune("Z01", "C-4 i1 A01, | E01 | X91, E00 | Y11 | X11 | W01")
	written.Order = []int{1, 1}
	got := errors.Join(testkit.Must(module.Parse(module.XM, "a.xm", written.XM())).Unplayed("a.xm")...).Error()
	const want = `a.xm: the effect command E0x (the Amiga's filter) is not played; it is first in pattern 1, row 1, channel 2
a.xm: the effect command X9x (surround, reverb or reverse) is not played; it is first in pattern 1, row 1, channel 3
a.xm: the effect command Yxx (panbrello) is not played; it is first in pattern 1, row 2, channel 2
a.xm: the effect command Wxx is not played; it is first in pattern 1, row 2, channel 4`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}
