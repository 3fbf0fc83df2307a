package audio

import (
	"math"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/wav"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/soundtest"
)

func recording(rate int, channels ...[]int16) *song.Sound {
	return testkit.Must(song.ParseMedia("a.wav", soundtest.WAV(rate, channels...)))
}

func moduleOf(pattern string) *song.Sound {
	written := soundtest.Module{Patterns: []string{pattern}, Instruments: []soundtest.Instrument{soundtest.Tone()}}
	return testkit.Must(song.ParseMedia("a.xm", written.XM()))
}

// toneHertz is the C-4 of soundtest.Tone in an XM.
const toneHertz = 8363.0 / 16

func TestARecordingAtTheMixersRateComesOutAsItWentIn(t *testing.T) {
	left, right := soundtest.Sine(1000, 31), soundtest.Sine(1000, 7)
	again := testkit.Must(wav.Parse("b.wav", WAV(Render(recording(Rate, left, right)))))
	if again.Rate != Rate || !slices.Equal(again.Left, left) || !slices.Equal(again.Right, right) {
		t.Error("it has changed")
	}
}

func TestARecordingOfAnotherRateIsConverted(t *testing.T) {
	const mostError = 0x4000 / 1000 // 60 dB under the sine
	for _, rate := range []int{8000, 11025, 22050, 32000, 48000, 96000, 192000} {
		hertz := float64(min(rate, Rate)) / 4.1
		got := rendered(recording(rate, soundtest.Sine(rate/5, float64(rate)/hertz)))
		near(t, "the length", float64(len(got)), Rate/5, 3)
		want := soundtest.Sine(len(got), Rate/hertz)
		for i := 100; i < len(got)-100; i++ {
			if math.Abs(float64(got[i]-want[i])) > mostError {
				t.Fatalf("from %d a second, sample %d is %d, want %d", rate, i, got[i], want[i])
			}
		}
	}
	tooHigh := make([]Frame, Rate/5)
	m := NewMixer()
	m.Play(recording(96000, soundtest.Sine(96000, 96000.0/35000)), 1)
	m.Read(tooHigh)
	near(t, "what is left of 35 kHz", peak(Mono(tooHigh)[100:]), 0, mostError)
}

func TestAModuleIsMusicThatCarriesOnAndLoops(t *testing.T) {
	const pattern = "C-4 i1,, C-5,,,,,"
	m := NewMixer()
	m.SetMusic(moduleOf(pattern))
	near(t, "the first note", frequency(listen(m, 0.24)), toneHertz, 0.5)
	m.SetMusic(moduleOf(pattern)) // as after a reload
	near(t, "the second note", frequency(listen(m, 0.72)), 2*toneHertz, 0.5)
	near(t, "the first again", frequency(listen(m, 0.24)[quietStart:]), toneHertz, 0.5)
	m.SetMusic(moduleOf("C-3 i1,"))
	listen(m, 1)
	near(t, "another module", strength(listen(m, 0.2), 2*toneHertz), 0, 20)
}

// quietStart is more samples than two notes of a module overlap by.
const quietStart = 100

func TestAModuleThatIsPlayedOnceDucksTheMusicAndEnds(t *testing.T) {
	m := NewMixer()
	m.SetMusic(tune(t, "triangle", "A2*64"))
	full := strength(listen(m, 0.5), a2)
	m.Play(moduleOf("C-4 i1,,,,"), 1)
	samples := listen(m, 1.8)
	near(t, "the music under it", strength(between(samples, 0.2, 0.6), a2)/full, ducked, 0.01)
	near(t, "the music after it", strength(between(samples, 1.3, 1.8), a2)/full, 1, 0.01)
	near(t, "the sounds that are left", float64(len(m.sounds)), 0, 0)
}

func TestReadAllocatesNothing(t *testing.T) {
	m := NewMixer()
	m.SetMusic(moduleOf("C-4 i1 448, E-4 E93, off"))
	m.Play(tune(t, "pulse", "A2*64"), 1)
	m.PlayPanned(recording(8000, soundtest.Sine(8000, 9)), 1, 0.5)
	frames := make([]Frame, Rate/2)
	near(t, "the allocations", testing.AllocsPerRun(3, func() { m.Read(frames) }), 0, 0)
}

func BenchmarkASecondOfARecordingAt48kHz(b *testing.B) {
	sound := recording(48000, soundtest.Sine(48000, 9), soundtest.Sine(48000, 7))
	m, frames := NewMixer(), make([]Frame, Rate)
	for b.Loop() {
		m.Play(sound, 1)
		m.Read(frames)
	}
}
