package bench

import (
	"testing"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
)

// BenchmarkMusic mixes a second of each of the built-in game's songs.
func BenchmarkMusic(b *testing.B) {
	files, err := pack.Read(nightshift.FS(), "")
	if err != nil {
		b.Fatal(err)
	}
	pack, err := pack.Load(files, sim.Extensions{})
	if err != nil {
		b.Fatal(err)
	}
	for _, name := range pack.Sounds.Names(audio.Music) {
		b.Run(name, func(b *testing.B) {
			mixer, second := audio.NewMixer(), make([]int16, audio.Rate)
			mixer.SetMusic(pack.Sounds[name])
			for b.Loop() {
				mixer.Read(second)
			}
		})
	}
}
