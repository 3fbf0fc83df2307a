package audio

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/song"
)

// FuzzParse checks that whatever is read, even with errors, can be played.
func FuzzParse(f *testing.F) {
	for _, name := range []string{"good.song", "good.effects"} {
		text, err := os.ReadFile("../format/song/testdata/" + name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, file := range []string{"a.song", "a.effects"} {
			bank := song.Bank{}
			err := bank.Add(file, []byte(text))
			if err != nil && (!strings.HasPrefix(err.Error(), file+":") || strings.Contains(err.Error(), "\x1b")) {
				t.Errorf("a bad error: %q", err)
			}
			for name, s := range bank {
				fast := *song.ScoreOf(s)
				fast.StepLength = min(fast.StepLength, 8) // so that all of a short song is reached
				var block [blockSize]float64
				for p := newSequencer(&fast, true); p.samples < 8*blockSize; {
					p.render(block[:])
					i := slices.IndexFunc(block[:], func(x float64) bool { return !(x > -100 && x < 100) })
					if i >= 0 {
						t.Fatalf("%s has the sample %v", name, block[i])
					}
				}
			}
		}
	})
}
