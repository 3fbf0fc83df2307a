package audio

import (
	"bytes"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/internal/format/song"
)

// parsed reads a song whose steps last a quarter of a second.
func parsed(t *testing.T, text string) *song.Sound {
	t.Helper()
	s, err := song.Parse("a.song", []byte("halfcell song 1\ntempo 60\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// tune is a song of one voice and one pattern.
func tune(t *testing.T, voice, notes string) *song.Sound {
	t.Helper()
	return parsed(t, "voice v "+voice+"\npattern p\nv "+notes+"\nplay p")
}

func effect(t *testing.T, text string) *song.Sound {
	t.Helper()
	bank := song.Bank{}
	err := bank.Add("a.effects", []byte("halfcell effects 1\neffect e "+text))
	if err != nil {
		t.Fatal(err)
	}
	return bank["e"]
}

func rendered(sound *song.Sound) []int16 { return Mono(Render(sound)) }

func between(samples []int16, from, to float64) []int16 { return samples[int(from*Rate):int(to*Rate)] }

// frequency measures a plain note by the times at which it rises through zero.
func frequency(samples []int16) float64 {
	var times []float64
	for i := 1; i < len(samples); i++ {
		a, b := float64(samples[i-1]), float64(samples[i])
		if a < 0 && b >= 0 {
			times = append(times, float64(i)+b/(a-b))
		}
	}
	if len(times) < 2 {
		return 0
	}
	return Rate * float64(len(times)-1) / (times[len(times)-1] - times[0])
}

// strength returns the amplitude of one frequency.
func strength(samples []int16, hertz float64) float64 {
	var sum complex128
	for i, x := range samples {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(samples)))
		sum += cmplx.Rect(window*float64(x), 2*math.Pi*hertz*float64(i)/Rate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func peak(samples []int16) float64 {
	return max(float64(slices.Max(samples)), -float64(slices.Min(samples)))
}

// steepest returns the largest step from one sample to the next, which a click would be.
func steepest(samples []int16) (step float64) {
	for i := 1; i < len(samples); i++ {
		step = max(step, math.Abs(float64(samples[i])-float64(samples[i-1])))
	}
	return step
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.3f, want %.3f within %.3f", what, got, want, tolerance)
	}
}

// cent is a hundredth of a semitone, as a share of a frequency.
const cent = 0.000578

func TestPitch(t *testing.T) {
	for _, voice := range []string{"pulse", "pulse duty 12", "triangle"} {
		for note, hertz := range map[string]float64{"A4": 440, "C4": 261.626, "F#2": 92.499, "Bb5": 932.328, "Cb4": 246.942, "E7": 2637.02, "E1": 41.203} {
			near(t, voice+" "+note, frequency(between(rendered(tune(t, voice, note+"*4")), 0.1, 0.9)), hertz, hertz*cent)
		}
	}
}

func TestPitchMoves(t *testing.T) {
	for _, c := range []struct {
		what            string
		sound           *song.Sound
		from, to, hertz float64
	}{
		{"half way through a slide", tune(t, "triangle glide 1s", "A4*4 ~A5*8"), 1.49, 1.51, 440 * math.Sqrt2},
		{"after a slide", tune(t, "triangle glide 1s", "A4*4 ~A5*8"), 2.1, 2.9, 880},
		{"a slide from silence", tune(t, "triangle glide 1s", "A4 . ~A5*2"), 0.55, 0.6, 880},
		{"an arpeggio's third note", tune(t, "triangle arpeggio 100ms", "A4+4+7*4"), 0.21, 0.29, 659.255},
		{"an arpeggio's second round", tune(t, "triangle arpeggio 100ms", "A4+4+7*4"), 0.31, 0.39, 440},
		{"after a sweep", tune(t, "triangle sweep -12 100ms", "A4*4"), 0.2, 0.9, 220},
		{"before a vibrato", tune(t, "triangle vibrato 2 1 1s", "A4*8"), 0.2, 0.3, 440},
		{"a vibrato's top", tune(t, "triangle vibrato 2 1 1s", "A4*8"), 1.24, 1.26, 493.883},
		{"a transposed note", parsed(t, "voice v triangle\npattern p\nv A4\nplay p p +3"), 0.3, 0.5, 523.251},
		{"a transposed hit", parsed(t, "voice v triangle note A3\npattern p\nv x\nplay p +3"), 0.05, 0.2, 220},
		{"a note held into a pattern", parsed(t, "voice v triangle\npattern p\nv A4\npattern q\nv -\nplay p q"), 0.3, 0.5, 440},
		{"a short track's repeat", parsed(t, "voice v triangle\nvoice w pulse\npattern p\nv A4 A5\nw .*4\nplay p"), 0.8, 1, 880},
		{"an effect's longer note", effect(t, "400ms A4 A5*3 triangle"), 0.11, 0.39, 880},
		{"an effect's second layer", effect(t, "100ms A4 triangle\nand 400ms . A3 triangle"), 0.21, 0.39, 220},
	} {
		near(t, c.what, frequency(between(rendered(c.sound), c.from, c.to)), c.hertz, 5*c.hertz*cent)
	}
}

func TestLength(t *testing.T) {
	sounds := func(x int16) bool { return x != 0 }
	// At this tempo a step is no whole number of samples, and a thousand would show any drift.
	samples := rendered(parsed(t, "tempo 137\nvoice v pulse release 1ms\npattern p\nv .*1000 A4 - - .*5\nplay p"))
	const step = 60.0 / 137 / 4 * Rate
	near(t, "the song's length", float64(len(samples)), 1008*step, 1)
	near(t, "the note's start", float64(slices.IndexFunc(samples, sounds)), 1000*step, 1)
	slices.Reverse(samples)
	near(t, "the note's end", float64(len(samples)-slices.IndexFunc(samples, sounds)), 1003*step+song.Millisecond, 2)
	near(t, "an effect's length", float64(len(rendered(effect(t, "250ms C4 E4 G4 pulse release 50ms")))), 0.3*Rate, 3)
}

func TestEnvelope(t *testing.T) {
	samples := rendered(tune(t, "triangle volume 100 attack 200ms decay 200ms 50 release 400ms", "A6*4 .*4 A6@50*4"))
	for at, level := range map[float64]float64{0.1: 0.5, 0.2: 1, 0.7: 0.5, 1.2: 0.25, 1.5: 0, 2.2: 0.5} {
		near(t, "the level", peak(between(samples, at-0.002, at+0.002))/fullScale/math.MaxInt16, level, 0.03)
	}
}

func TestEcho(t *testing.T) {
	samples := rendered(parsed(t, "echo 2 50\nvoice v triangle echo 40\npattern p\nv A4\nplay p"))
	dry := peak(between(samples, 0, 0.25))
	near(t, "the first echo", peak(between(samples, 0.5, 0.75))/dry, 0.4, 0.01)
	near(t, "the second", peak(between(samples, 1, 1.25))/dry, 0.2, 0.01)
	near(t, "the last that is kept", peak(samples[len(samples)-Rate/4:]), 0, 2)
}

func TestHighPulsesHardlyAlias(t *testing.T) {
	// The 13th harmonic of A7 would fold back to 1,660 Hz, at a 13th of the note's strength.
	samples := rendered(tune(t, "pulse", "A7*4"))
	near(t, "the alias", strength(samples, 13*3520-Rate)/strength(samples, 3520), 0, 0.002)
}

func TestNoiseHasNoPitchOrOffset(t *testing.T) {
	samples := rendered(tune(t, "noise", "A4*4"))
	loudest := peak(samples)
	if loudest < 5000 || strength(samples, 440) > loudest/20 || strength(samples, 0) > loudest/20 {
		t.Errorf("peak %v, 440 Hz %v, offset %v", loudest, strength(samples, 440), strength(samples, 0)/2)
	}
}

func TestLoopIsTheSongWrittenOutAndDoesNotClick(t *testing.T) {
	const parts = "tempo 137\necho 3 30\nvoice v triangle echo 30 release 80ms\npattern start\nv C2\npattern p\nv D2 E2 . G2*2\n"
	looping, written := NewMixer(), NewMixer()
	looping.SetMusic(parsed(t, parts+"play start\nloop\nplay p"))
	written.SetMusic(parsed(t, parts+"once\nplay start p p p p p p p p"))
	samples := listen(looping, 4)
	if !slices.Equal(samples, listen(written, 4)) {
		t.Error("the loop differs from the pattern played again")
	}
	// A note that was cut off would step by up to its whole amplitude.
	near(t, "the steepest step over the peak", steepest(samples)/peak(samples), 0, 0.03)
}

func TestWAV(t *testing.T) {
	want := "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xac\x00\x00\x88\x58\x01\x00\x02\x00\x10\x00data\x04\x00\x00\x00\x02\x01\xfe\xff"
	got := WAV([]Frame{{258, 258}, {-2, -2}})
	if !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q", got)
	}
}
