package sim

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Sound is asked for here and played elsewhere. Nothing in this file touches the hashed state.

// An effect is at full volume this near to the hero, and silent this far, in columns.
const nearSound, farSound = 30 * grid.One, 70 * grid.One

func soundInstructions(scope compiled.Scope) []instruction {
	return []instruction{
		does("SOUND", "Play an effect, which is quieter the further this actor is from the hero.", func(w *World, a *Actor, call *duhasm.Call) {
			away := min(max(distance(a.Pos.Sub(w.Hero().Pos)), nearSound), farSound)
			w.cueSound(w.pack.Sounds[call.Num(0)], (farSound-away).Float()/(farSound-nearSound).Float())
		}, scope.Effect),
		does("JINGLE", "Play a jingle over the ducked music.", func(w *World, _ *Actor, call *duhasm.Call) {
			w.cueSound(w.pack.Sounds[call.Num(0)], 1)
		}, scope.Jingle),
		does("MUSIC", "Change the music, until a level is next entered: to a song, to none, or back to the level's own.", func(w *World, _ *Actor, call *duhasm.Call) {
			if w.music = ""; call.Len() > 0 {
				w.music = w.pack.Sounds[call.Num(0)]
			}
		}, scope.Song.Optional()),
	}
}

// Music returns the name of the song that should be playing, in lower case. For silence it is
// one that no song has.
func (w *World) Music() string { return cmp.Or(w.music, w.stage().Music) }

// cueSound asks for each sound once a tick, at the loudest that it was made.
func (w *World) cueSound(name string, volume float64) {
	const most = 16 // a tick
	if i := slices.IndexFunc(w.cues, func(c Cue) bool { return c.Kind == Sound && c.Name == name }); i >= 0 {
		w.cues[i].Volume = max(w.cues[i].Volume, volume)
	} else if volume > 0 && w.soundsCued() < most {
		w.cues = append(w.cues, Cue{Kind: Sound, Name: name, Volume: volume})
	}
}

// soundsCued counts the cues that are sounds. They have a limit of their own, so that they
// never crowd out a talk or a checkpoint.
func (w *World) soundsCued() (n int) {
	for i := range w.cues {
		if w.cues[i].Kind == Sound {
			n++
		}
	}
	return n
}
