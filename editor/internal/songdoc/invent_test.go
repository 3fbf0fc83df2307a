package songdoc

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/internal/audio"
)

// crossings returns how many times a second some samples rise through zero.
func crossings(samples []int16) float64 {
	var rises []int
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			rises = append(rises, i)
		}
	}
	if len(rises) < 2 {
		return 0
	}
	return float64(len(rises)-1) * audio.Rate / float64(rises[len(rises)-1]-rises[0])
}

func level(samples []int16) float64 {
	sum := 0.0
	for _, sample := range samples {
		sum += float64(sample) * float64(sample)
	}
	return math.Sqrt(sum/float64(len(samples))) / math.MaxInt16
}

func TestEachRecipeSoundsAsItShould(t *testing.T) {
	// The least and the most of the length in seconds, and of the pitch near the end over that at the start.
	wants := map[string]struct{ shortest, longest, leastRise, mostRise float64 }{
		"jump":  {0.1, 0.3, 1.2, 4},
		"coin":  {0.15, 0.45, 1.15, 2.2},
		"blast": {0.4, 1.3, 0, 0.9},
		"shot":  {0.08, 0.3, 0, 0.7},
		"hurt":  {0.14, 0.35, 0, 0.8},
		"power": {0.35, 0.85, 1.8, 4.4},
		"blip":  {0.03, 0.11, 0.7, 1.4},
		"thud":  {0.05, 0.17, 0, 1},
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, recipe := range Recipes() {
		want, different := wants[recipe.Name], map[string]bool{}
		const count = 20
		for range count {
			d := open(t, "a.effects", string(Blank("a.effects")))
			err := d.AddEffect(recipe.Name, recipe.Invent(random))
			if err != nil {
				t.Fatal(err)
			}
			different[d.text] = true
			_ = d.SetLayers(0, d.Layers(0)[:1]) // a second layer would blur the pitch
			samples := audio.Mono(audio.Render(d.Effect(0)))
			seconds := float64(len(samples)) / audio.Rate
			start, end := samples[:max(len(samples)/7, 1200)], samples[len(samples)*6/10:len(samples)*9/10]
			rise := crossings(end) / crossings(start)
			isAudible := level(start) > 0.04 && level(start) < 0.4
			if seconds < want.shortest || seconds > want.longest || rise < want.leastRise || rise > want.mostRise || !isAudible {
				t.Errorf("%.2f s long, at a level of %.2f, and rises %.2f times: %s", seconds, level(start), rise, d.text)
			}
		}
		if len(different) < count-1 {
			t.Errorf("only %d of %d %ss differ", len(different), count, recipe.Name)
		}
	}
}
