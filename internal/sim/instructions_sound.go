package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// soundInstructions returns the instructions that ask for sound. It is played elsewhere, and none
// of them touches the hashed state.
func soundInstructions(scope compiled.Scope) []instruction {
	return []instruction{
		does("SOUND", "Play an effect, which is quieter the further this actor is from the hero.",
			runSound, scope.Effect),
		does("JINGLE", "Play a jingle over the ducked music.",
			runJingle, scope.Jingle),
		does("MUSIC", "Change the music, until a level is next entered: "+
			"to a song, to none, or back to the level's own.",
			runMusic, scope.Song.Optional()),
	}
}

// The distances from the hero, in columns, over which an effect fades.
const (
	fullVolumeDistance = 30 * grid.One
	silentDistance     = 70 * grid.One
)

// An effect moves towards one speaker until it is widestDistance columns to that side of the hero, which is
// the edge of the least view. It never leaves the other speaker, since that is unpleasant in headphones.
const (
	widestDistance = 40 * grid.One
	widestPan      = 0.9
)

func runSound(w *World, self *Actor, call *duhasm.Call) {
	distance := min(max(w.Hero().distanceTo(self), fullVolumeDistance), silentDistance)
	volume := (silentDistance - distance).Float() / (silentDistance - fullVolumeDistance).Float()
	across := min(max(self.Pos.X-w.Hero().Pos.X, -widestDistance), widestDistance)
	pan := widestPan * across.Float() / widestDistance.Float()
	w.cues.addSound(w.pack.Sounds[call.Num(0)], volume, pan)
}

func runJingle(w *World, _ *Actor, call *duhasm.Call) {
	w.cues.addSound(w.pack.Sounds[call.Num(0)], 1, 0)
}

func runMusic(w *World, _ *Actor, call *duhasm.Call) {
	w.surroundings.music = ""
	if call.Len() > 0 {
		w.surroundings.music = w.pack.Sounds[call.Num(0)]
	}
}
