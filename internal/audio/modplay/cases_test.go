package modplay

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/internal/format/module"
	"github.com/halfcell/halfcell/internal/testkit/soundtest"
)

// piece is a small module that shows one thing.
type piece struct {
	name string
	soundtest.Module
}

func rows(name string, patterns ...string) piece {
	return piece{name, soundtest.Module{Patterns: patterns, Instruments: instruments()}}
}

// instruments returns those of every piece.
func instruments() []soundtest.Instrument {
	tone := func(change func(*soundtest.Instrument, *soundtest.Sample)) soundtest.Instrument {
		instrument := soundtest.Tone()
		change(&instrument, &instrument.Samples[0])
		return instrument
	}
	type (
		instrument = soundtest.Instrument
		sample     = soundtest.Sample
		envelope   = soundtest.Envelope
	)
	fading := soundtest.Sine(2048, 16)
	for i := range fading {
		fading[i] = int16(int(fading[i]) * (2300 - i) / 2300)
	}
	shaped := []int{0, 8, 4, 64, 9, 30, 14, 50, 24, 10}
	byNumber := []soundtest.Instrument{
		1: soundtest.Tone(),
		2: {Samples: []sample{{Values: fading, Volume: 64}}},
		3: tone(func(_ *instrument, s *sample) { s.Finetune, s.Volume, s.Pan = 48, 30, -70 }),
		4: tone(func(_ *instrument, s *sample) { s.Values, s.Finetune, s.Volume = soundtest.Sine(64, 8), -96, 60 }),
		5: {Samples: []sample{{Values: fading, LoopStart: 1024, LoopLength: 768, Volume: 64}}},

		// These need an XM.
		6: tone(func(in *instrument, _ *sample) {
			in.Volume, in.Fadeout = envelope{Points: shaped, Sustain: []int{2}}, 900
		}),
		7: tone(func(in *instrument, _ *sample) {
			in.Volume, in.Fadeout = envelope{Points: shaped, Loop: []int{1, 3}}, 500
		}),
		8: tone(func(in *instrument, _ *sample) {
			in.Volume = envelope{Points: shaped, Sustain: []int{3}, Loop: []int{1, 3}}
		}),
		9:  tone(func(in *instrument, s *sample) { in.Pan, s.Pan = envelope{Points: shaped, Loop: []int{0, 4}}, 30 }),
		10: tone(func(in *instrument, _ *sample) { in.Vibrato = [4]int{0, 0, 15, 20} }),
		11: tone(func(in *instrument, _ *sample) { in.Vibrato = [4]int{1, 12, 15, 20} }),
		12: tone(func(in *instrument, _ *sample) { in.Vibrato = [4]int{2, 0, 15, 20} }),
		13: tone(func(in *instrument, _ *sample) { in.Vibrato = [4]int{3, 0, 15, 20} }),
		14: {Samples: []sample{{Values: fading, LoopStart: 516, LoopLength: 1024, ToAndFro: true, Deep: true, Volume: 64}}},
		15: tone(func(in *instrument, s *sample) {
			second := *s
			second.Transpose, second.Volume, second.Deep = -7, 20, true
			in.Samples, in.SecondFrom = append(in.Samples, second), "C-5"
		}),
		16: tone(func(_ *instrument, s *sample) { s.Right = s.Values }),

		17: {Samples: []sample{{Values: fading, LoopLength: 512, Volume: 64}}},
	}
	return byNumber[1:]
}

// sharedPieces can be written in both formats.
var sharedPieces = []piece{
	rows("notes", "C-3 i1, F#3, C-4, E-4, A#4, D-5, B-5, C-4 i3, G-5, C-3 i4, A-4, C-4 i2,,,, C-5 i5,,,"),
	rows("channels", "C-4 i1, C00|C-4 i1, |C00|C-4 i1, ||C00|C-4 i1,"),
	rows("a note or an instrument alone", "C-4 i1 C10, E-4, i1, C08, i3,, G-4, i4, C-4"),
	rows("0xy arpeggio", "C-4 i1 047, 037, 0C0,, E-4 i3 05C, 047 | F05, 047 | F04, 047"),
	rows("1xx slide up", "C-4 i1 104, 100, 110,, A-5 108, 108,"),
	rows("2xx slide down", "C-4 i1 204, 200, 210,, D-3 210, 210,"),
	rows("3xx slide to note", "C-4 i1, G-4 308, 300, 300, 300, C-4 i1 320, 300, E-4 302,, 300, C-5, 300"),
	rows("4xy vibrato", "C-4 i1 448, 400, 480, 40F,, 400, E-4 400, G-4 i1 400, 400"),
	rows("5xy slide to note, fading", "C-4 i1, C-5 304, 502, 500, 530, G-4 504,"),
	rows("6xy vibrato, fading", "C-4 i1 468, 602, 600, 630,"),
	rows("7xy tremolo", "C-4 i1 C20, 744, 700, 780, 707, C20, E-4 i1 743, 700"),
	rows("8xx pan", "C-4 i1 800, 840, 880, 8C0, 8FF, E-4, G-4 i1"),
	rows("8xx pan, from 0 to 80", "C-4 i1 800, 820, 840, 880"),
	rows("8xx as a demo's marks", "C-4 i1 801, 802, E81"),
	rows("a loop at the start", "C-5 i17,,,,"),
	{"a loop at the start, with a restart", soundtest.Module{
		Patterns: []string{"C-5 i17,,", ","}, Restart: 1, Instruments: instruments(),
	}},
	rows("9xx offset", "C-4 i2 904,, C-4 i2 900, C-4 i2 902, C-4 i2, C-4 i5 905,,"),
	rows("Axy volume slide", "C-4 i1 A02, A00, A30, A0F, A40, A21, AF0"),
	rows("Bxx jump", "C-4 i1, B02, D-4", "E-4 i1,, B03,", "G-4 i1, B01,", "C-5 i1,"),
	rows("Cxx volume", "C-4 i1 C40, C20, C01, C00, C7F"),
	rows("Dxx break", "C-4 i1, D02, D-4", "E-4, F-4, G-4, B03 | D11,", "C-3,", "C-3,,,,,,,,,,, C-5, D-5"),
	rows("E1x E2x fine slides", "C-4 i1 E14, E1F, E10, E28, E20, E2F"),
	rows("E3x glissando", "C-4 i1 E31, C-5 303, 300, 300, E30, 300"),
	rows("E4x vibrato's wave", "C-4 i1 E41, 458, 400, 400, E42, 400, 400, E44, C-4 i1 400, C-4 i1 400"),
	rows("E5x finetune", "C-4 i1 E50, C-4 E53, C-4 E58, C-4 E5F, C-4 i1"),
	rows("E6x pattern loop", "C-4 i1, D-4 E60, E-4, F-4 E62, G-4, A-4 | E60, B-4 | E61, C-5"),
	rows("E7x tremolo's wave", "C-4 i1 C20, E72, 754, 700, 700, E74, C-4 700, C-4 700"),
	rows("E8x pan", "C-4 i1 E80, E84, E88, E8C, E8F"),
	rows("E9x retrigger", "C-5 i2 E93, E92,, C-5 i2 E94, E90,"),
	rows("EAx EBx fine volume", "C-4 i1 EB8, EB0, EBF, EA4, EA0, EAF"),
	rows("ECx cut", "C-4 i1 EC3, C-4 i1 EC0, C-4 i1 EC7, EC1, C20"),
	rows("EDx delay", "C-4 i1, E-4 i3 ED3, G-4 i1 ED0, C-5 ED5, C-4 i2, ED2,"),
	rows("EEx row delay", "C-4 i2 EE2, C-4 i1 A01 | EE1, 102 | EE1, EB4 | EE2, D-4"),
	rows("Fxx speed and tempo", "C-4 i1 F03, D-4, E-4 F50, F-4 F08, G-4 F96, A-4 F01, B-4, C-5 F06, D-5"),
}

var xmPieces = []piece{
	rows("the whole keyboard", "C-2 i1, C-3 i15, B-4 i15, C-5 i15, C-6 i15, B-6 i1, C-4 i16, C-4 i40, C-4 i1"),
	rows("a loop to and fro", "C-6 i14,,,,,,,"),
	rows("key off", "C-4 i1, off, C20, C-4 i6,, off,, i6,, off i6,"),
	rows("an envelope with a sustain", "C-4 i6,,, off,,,,,,, C-4 i6, E-4, G-4 i6 310,,"),
	rows("an envelope with a loop", "C-4 i7,,,,, off,,,,, C-4 i8,,,,, off,,,"),
	rows("an envelope of pan", "C-4 i9,,,,,, 820,,,"),
	rows("an instrument's vibrato", "C-4 i10,,, C-4 i11,,,, C-4 i12,,, C-4 i13,,"),
	rows("9xx past the end", "C-4 i1, C-4 i2 920, C-4 i1, C-4 i5 907,"),
	rows("Gxx Hxy global volume", "C-4 i1 G20, G40, H04, H00, H20, G50"),
	rows("Kxx release", "C-4 i1 K03, C-4 i6,, K02,, C-4 i1, K00,"),
	rows("Lxx envelope's place", "C-4 i6 L03, L00, L10,, C-4 i7 L0A,"),
	rows("Pxy pan slide", "C-4 i1 P08, P00, PF0, P00, P00, P04"),
	rows("Rxy retrigger, fading", "C-5 i2 R33, R00, R02, RB0, C-5 i2 R74, C-5 i2 v30 RE3, R63, RF2"),
	rows("a retrigger after a slide", "C-4 i1 R83, 108, R83, 208, E93"),
	rows("Txy tremor", "C-4 i1 T21, T00, T00, T13, T00,, C-4 i1 T11"),
	rows("X1x X2x finest slides", "C-4 i1 X1F, X10, X10, X28, X20, X2F"),
	rows("the column's volumes", "C-4 i1 v30, v50, v62, v73, v88, v94, v10, v40 A01, C-4 i1 v20 ED2"),
	rows("the column's vibrato", "C-4 i1 vA6, vB8, vB0, vBF, C-4 i1"),
	rows("the column's pans", "C-4 i1 vC2, vCF, vD8, vDF, vE4, vC8"),
	rows("the column's slide to note", "C-4 i1, C-5 vF1, vF0, 300, C-4 vF2, vF0"),
}

// variant is a kind of file that a piece is written as.
type variant struct {
	name     string
	format   module.Format
	channels int
	isAmiga  bool
}

var variants = []variant{
	{name: "mod", format: module.MOD},
	{name: "mod8", format: module.MOD, channels: 8},
	{name: "xm", format: module.XM},
	{name: "xm-amiga", format: module.XM, isAmiga: true},
}

func (v variant) pieces() []piece {
	if v.format == module.MOD {
		return sharedPieces
	}
	return slices.Concat(sharedPieces, xmPieces)
}

func (v variant) write(p piece) []byte {
	p.Channels, p.AmigaSlides = cmp.Or(p.Channels, v.channels), v.isAmiga
	if v.format == module.MOD {
		return p.MOD()
	}
	return p.XM()
}
