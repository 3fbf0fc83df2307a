package modplay

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/module"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/soundtest"
)

// rowFrames is the length of a row at the usual speed and tempo.
const rowFrames = 6 * 882

func parsed(p piece) *module.Module { return testkit.Must(module.Parse(module.XM, "a.xm", p.XM())) }

func listen(p *Player, frames int) stereo {
	sound := stereo{make([]float64, frames), make([]float64, frames)}
	p.Fill(sound[0], sound[1])
	return sound
}

// notesOf names the note that instrument 1 plays in each of the next rows, or gives a dot for silence.
func notesOf(p *Player, count int) string {
	var names []string
	for range count {
		_, hertz := measure(listen(p, rowFrames), quickRamp, rowFrames)
		name := "."
		if hertz > 0 {
			semitones := int(math.Round(12 * math.Log2(hertz/(xmMiddleRate/16.0))))
			name = string("C?D?EF?G?A?B"[semitones])
		}
		names = append(names, name)
	}
	return strings.Join(names, "")
}

func TestLooping(t *testing.T) {
	withRestart := rows("", "C-4 i1", "D-4, E-4")
	withRestart.Restart = 1
	for _, c := range []struct {
		piece
		once, looped string
	}{
		{rows("", "C-4 i1, D-4", "E-4"), "CDE....", "CDECDEC"},
		{withRestart, "CDE....", "CDEDEDE"},
		{rows("", "C-4 i1", "D-4", "E-4 B01, F-4"), "CDE....", "CDEDEDE"},
		{rows("", "C-4 i1, D-4 E61, E-4"), "CDCDE..", "CDCDECD"},
		{rows("", "C-4 i1, G00"), "C......", "C.C.C.C"},
		{rows("", "C-4 i1, D-4 BFF"), "CD.....", "CDCDCDC"},
		{rows("", "C-4 i1 D99", "D-4, E-4"), "CDE....", "CDECDEC"},
	} {
		once, looping := New(parsed(c.piece), rate, false), New(parsed(c.piece), rate, true)
		gotOnce, gotLooped := notesOf(once, 7), notesOf(looping, 7)
		if gotOnce != c.once || gotLooped != c.looped || !once.Done() || looping.Ended() {
			t.Errorf("%q plays %s once, and %s in a loop", c.Patterns, gotOnce, gotLooped)
		}
	}
}

func TestAModuleThatNeverEndsIsCutOff(t *testing.T) {
	const slowRate = 1000
	p := New(parsed(rows("", "E61, E61")), slowRate, false) // the two loops share a count
	listen(p, MaxMinutes*60*slowRate)
	wasPlaying := !p.Ended()
	listen(p, slowRate)
	if !wasPlaying || !p.Done() {
		t.Errorf("at the limit it is playing: %v; a second later it is done: %v", wasPlaying, p.Done())
	}
}

func TestAVolumeEndsATremor(t *testing.T) {
	got := notesOf(New(parsed(rows("", "C-4 i1 T0F,, C30")), rate, false), 3)
	if got != "C.C" {
		t.Errorf("got %s", got)
	}
}

// A silent voice skips ahead, and one far from its sample's ends reads without looking for them.
func TestAVoiceIsTheSameFrameByFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		values := soundtest.Sine(1+random.IntN(40), 7)
		sample := &module.Sample{Values: values, LoopLength: random.IntN(len(values) + 1)}
		fast := voice{sample: sample, step: random.Int64N(5 << fractionBits)}
		slow := fast
		silence := random.IntN(30)
		fast.add(make([]float64, silence), make([]float64, silence))
		for i := 0; i < silence && slow.sample != nil; i++ {
			slow.move(slow.step)
		}
		fast.left = gain{1, 1}
		got := make([]float64, 50)
		fast.add(got, make([]float64, len(got)))
		for i, x := range got {
			want := 0.0
			if slow.sample != nil {
				want = splineAt(&slow)
				slow.move(slow.step)
			}
			if math.Abs(x-want) > 1e-9 {
				t.Fatalf("frame %d of %+v is %v, want %v", i, *sample, x, want)
			}
		}
	}
}

// splineAt is a cubic in Hermite's form, whose slope at each value is that between its neighbours.
func splineAt(v *voice) float64 {
	i, t := int(v.place>>fractionBits), float64(uint32(v.place))/(1<<fractionBits)
	before, from, to, after := v.valueAt(max(i-1, 0)), v.valueAt(i), v.valueAt(i+1), v.valueAt(i+2)
	level := from*(1+2*t)*(1-t)*(1-t) + to*t*t*(3-2*t)
	return (level + (to-before)/2*t*(1-t)*(1-t) + (after-from)/2*t*t*(t-1)) / (1 << 15)
}

func TestEachPlayedCommandIsInAPiece(t *testing.T) {
	var isTried [module.CommandCount]bool
	for _, p := range slices.Concat(sharedPieces, xmPieces) {
		for _, pattern := range parsed(p).Patterns {
			for _, cell := range pattern.Cells {
				isTried[cell.Command] = true
			}
		}
	}
	for command := range module.Command(module.CommandCount) {
		if isTried[command] != command.IsPlayed() {
			t.Errorf("%v is played: %v, and in a piece: %v", command, command.IsPlayed(), isTried[command])
		}
	}
}

// FuzzPlay checks that whatever is read can be played.
func FuzzPlay(f *testing.F) {
	for _, p := range slices.Concat(sharedPieces, xmPieces) {
		p.Instruments = slices.Concat(p.Instruments[:1], p.Instruments[5:7])
		f.Add(p.XM(), true)
	}
	f.Add(soundtest.Module{Patterns: sharedPieces[2].Patterns, Instruments: instruments()[2:4]}.MOD(), false)
	f.Fuzz(func(t *testing.T, data []byte, isXM bool) {
		format := module.MOD
		if isXM {
			format = module.XM
		}
		m, err := module.Parse(format, "a", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a: ") {
				t.Errorf("a bad error: %q", err)
			}
			return
		}
		m.Unplayed("a")
		const slowRate = 400 // so that many ticks are reached
		sound := listen(New(m, slowRate, true), 4*slowRate)
		for _, x := range slices.Concat(sound[0], sound[1]) {
			if !(math.Abs(x) <= module.MaxChannels) {
				t.Fatalf("it has the sample %v", x)
			}
		}
	})
}

func BenchmarkASecondOf32Channels(b *testing.B) {
	p := rows("", strings.Repeat("C-4 i10 |", 31)+"C-4 i10,,,")
	p.Channels = 32
	player, sound := New(parsed(p), rate, true), stereo{make([]float64, rate), make([]float64, rate)}
	for b.Loop() {
		player.Fill(sound[0], sound[1])
	}
}
