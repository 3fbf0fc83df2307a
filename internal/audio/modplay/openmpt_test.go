package modplay

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/module"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/soundtest"
)

const rate = 44100

// stereo is the samples of the left and of the right.
type stereo [2][]float64

// playTicks plays a module once, and also returns the frame at which each tick ends.
func playTicks(m *module.Module) (sound stereo, ends []int) {
	p := New(m, rate, false)
	for p.takeTick(); !p.Ended(); p.takeTick() {
		left, right := make([]float64, p.framesLeft), make([]float64, p.framesLeft)
		p.Fill(left, right)
		sound = stereo{append(sound[0], left...), append(sound[1], right...)}
		ends = append(ends, len(sound[0]))
	}
	return sound, ends
}

// renderWithOpenMPT has openmpt123 render files, in one run. It interpolates by cubics, as a voice does.
func renderWithOpenMPT(t *testing.T, format module.Format, files [][]byte) []stereo {
	extension := [...]string{module.MOD: ".mod", module.XM: ".xm"}[format]
	args := strings.Fields("--render --quiet --output-type raw --samplerate 44100 --float --filter 4 --subsong 0")
	dir := t.TempDir()
	pathOf := func(i int) string { return filepath.Join(dir, fmt.Sprint(i, extension)) }
	for i, data := range files {
		testkit.Check(t, os.WriteFile(pathOf(i), data, 0o666))
		args = append(args, pathOf(i))
	}
	output, err := exec.Command("openmpt123", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	sounds := make([]stereo, len(files))
	for i := range files {
		raw := testkit.Must(os.ReadFile(pathOf(i) + ".raw"))
		for at := 0; at < len(raw); at += 4 {
			side := &sounds[i][at/4%2]
			*side = append(*side, float64(math.Float32frombits(binary.NativeEndian.Uint32(raw[at:]))))
		}
	}
	return sounds
}

// measure returns the amplitude of a sine on each side, and its frequency in hertz. It goes by the whole
// cycles between the first and the last rise through zero, so the phase does not matter.
func measure(sound stereo, from, to int) (levels [2]float64, hertz float64) {
	var rises []float64
	for i := from + 1; i < to; i++ {
		a, b := sound[0][i-1]+sound[1][i-1], sound[0][i]+sound[1][i]
		if a < 0 && b >= 0 {
			rises = append(rises, float64(i)-b/(b-a))
		}
	}
	if len(rises) > 1 {
		first, last := rises[0], rises[len(rises)-1]
		hertz = rate * float64(len(rises)-1) / (last - first)
		from, to = int(first), int(last)
	}
	for side, samples := range sound {
		for _, x := range samples[from:to] {
			levels[side] += x * x
		}
		levels[side] = math.Sqrt(2 * levels[side] / float64(to-from))
	}
	return levels, hertz
}

// difference is the most by which two playings differ in any tick.
type difference struct {
	cents   float64
	percent float64 // of the loudest level in the piece
	log     string  // each tick of both
}

func compare(ours, theirs stereo, ends []int) (d difference) {
	const faint = 0.002
	const settling = rate / 190 // OpenMPT takes 5 ms over each change of level in an XM
	loudest, start := 0.0, 0
	for tick, end := range ends {
		a, ourHertz := measure(ours, start+settling, end)
		b, theirHertz := measure(theirs, start+settling, end)
		start = end
		loudest = max(loudest, b[0], b[1])
		d.percent = max(d.percent, math.Abs(a[0]-b[0]), math.Abs(a[1]-b[1]))
		cents := 0.0
		if a[0]+a[1] > faint && b[0]+b[1] > faint && ourHertz != theirHertz {
			cents = math.Abs(1200 * math.Log2(ourHertz/theirHertz))
		}
		d.cents = max(d.cents, cents)
		const line = "\ntick %3d: %7.2f Hz %.4f %.4f, and OpenMPT %7.2f Hz %.4f %.4f"
		d.log += fmt.Sprintf(line, tick, ourHertz, a[0], a[1], theirHertz, b[0], b[1])
	}
	d.percent *= 100 / loudest
	return d
}

// What counts as the same. One step of a high note's period is several cents, and OpenMPT rounds some otherwise.
const mostCents, mostPercent = 10, 4

// With -v this prints the figures that docs/sound-files.md sums up.
func TestEachTickIsAsOpenMPTPlaysIt(t *testing.T) {
	const tail = rate / 10 // which openmpt123 adds to a piece, to fade it out
	soundtest.Need(t, "openmpt123")
	for _, v := range variants {
		var files [][]byte
		for _, p := range v.pieces() {
			files = append(files, v.write(p))
		}
		rendered := renderWithOpenMPT(t, v.format, files)
		for i, p := range v.pieces() {
			t.Run(v.name+"/"+p.name, func(t *testing.T) {
				ours, ends := playTicks(testkit.Must(module.Parse(v.format, "a", files[i])))
				if len(ours[0]) != len(rendered[i][0])-tail {
					t.Fatalf("it lasts %d frames, and in OpenMPT %d", len(ours[0]), len(rendered[i][0])-tail)
				}
				d := compare(ours, rendered[i], ends)
				t.Logf("%d ticks, within %.1f cents and %.1f%%", len(ends), d.cents, d.percent)
				if !(d.cents <= mostCents && d.percent <= mostPercent) {
					t.Error(d.log)
				}
			})
		}
	}
}

// The ticks of a lone sine say nothing of how channels add up, or of samples with many harmonics.
func TestAWholeMixIsAsOpenMPTPlaysIt(t *testing.T) {
	soundtest.Need(t, "openmpt123")
	random := rand.New(rand.NewPCG(3, 4))
	saw, drum := make([]int16, 64), make([]int16, 3000)
	for i := range saw {
		saw[i] = int16(i%32*1000 - 15500)
	}
	for i := range drum {
		drum[i] = int16((random.IntN(16) - 8) * (len(drum) - i))
	}
	band := rows("",
		"C-3 i18 A01 | C-5 i18 047 | C-4 i19, | 047, G-3 i18 | E-5 i18 | | G-4 i5 446, 308 | A02 | G-4 i19 E93 | 400,",
		"F-3 i18 | A-4 i18 102 | C-4 i19 904 | C-5 i2, C20 | C-5 310 | C-5 i19 ED3, | 602 | | F-4 i2 EC4, A04 | A04,")
	band.Order = []int{0, 1, 0, 1}
	band.Instruments = append(band.Instruments,
		soundtest.Instrument{Samples: []soundtest.Sample{{Values: saw, LoopStart: 32, LoopLength: 32, Volume: 40}}},
		soundtest.Instrument{Samples: []soundtest.Sample{{Values: drum, Volume: 64, Pan: 60}}})
	for _, v := range variants {
		file := v.write(band)
		theirs := renderWithOpenMPT(t, v.format, [][]byte{file})[0]
		ours, _ := playTicks(testkit.Must(module.Parse(v.format, "a", file)))
		likeness, decibels := compareSpectra(ours, theirs)
		t.Logf("%s: the spectra correlate by %.4f, and the level is %+.2f dB", v.name, likeness, decibels)
		if !(likeness > 0.99 && math.Abs(decibels) < 0.2) {
			t.Errorf("%s sounds otherwise", v.name)
		}
	}
}

// compareSpectra measures each side of two sounds at 100 frequencies up to 5 kHz, 50 times a second.
func compareSpectra(ours, theirs stereo) (correlation, decibels float64) {
	const window = rate / 50
	var product, ourPower, theirPower float64
	for side := range ours {
		for at := 0; at+window <= len(ours[side]); at += window {
			for cycles := 1; cycles <= 100; cycles++ {
				a, b := strength(ours[side][at:][:window], cycles), strength(theirs[side][at:][:window], cycles)
				product, ourPower, theirPower = product+a*b, ourPower+a*a, theirPower+b*b
			}
		}
	}
	return product / math.Sqrt(ourPower*theirPower), 10 * math.Log10(ourPower/theirPower)
}

// strength returns how much the samples have of the frequency that fits them a number of times.
func strength(samples []float64, cycles int) float64 {
	turn := cmplx.Rect(1, 2*math.Pi*float64(cycles)/float64(len(samples)))
	var sum complex128
	for _, x := range samples {
		sum = sum*turn + complex(x, 0)
	}
	return cmplx.Abs(sum)
}
