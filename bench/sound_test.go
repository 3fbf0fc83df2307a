package bench

import (
	"testing"

	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/footage"
)

// BenchmarkMusic mixes a second of each of the built-in game's songs.
func BenchmarkMusic(b *testing.B) {
	builtin, err := footage.BuiltinPack()
	testkit.Check(b, err)
	for _, name := range builtin.Sounds.Names(song.Music) {
		b.Run(name, func(b *testing.B) {
			mixer, second := audio.NewMixer(), make([]audio.Frame, audio.Rate)
			mixer.SetMusic(builtin.Sounds[name])
			for b.Loop() {
				mixer.Read(second)
			}
		})
	}
}
