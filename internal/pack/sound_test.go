package pack_test

import (
	"math"
	"testing"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
)

// loudness returns the power of samples, in decibels under full scale.
func loudness(samples []int16) float64 {
	power := 0.0
	for _, x := range samples {
		power += float64(x) * float64(x)
	}
	return 10 * math.Log10(power/float64(len(samples))/math.MaxInt16/math.MaxInt16)
}

func TestTheBuiltInSoundsAreAlikeInLoudnessAndLeaveHeadroom(t *testing.T) {
	files, err := pack.Read(nightshift.FS(), "")
	if err != nil {
		t.Fatal(err)
	}
	pack, err := pack.Load(files, sim.Extensions{})
	if err != nil || len(pack.Sounds) == 0 {
		t.Fatal("no sounds: ", err)
	}
	for name, sound := range pack.Sounds {
		samples, peak := audio.Mono(audio.Render(sound)), 0.0
		for _, x := range samples {
			peak = max(peak, math.Abs(float64(x))/math.MaxInt16)
		}
		quietest := -27.0
		if song.Loops(sound) {
			quietest = -22
		}
		level := loudness(samples)
		if peak > 0.75 || level < quietest || level > -18 {
			t.Errorf("%s peaks at %.2f, and its loudness is %.1f dB", name, peak, level)
		}
	}
}
