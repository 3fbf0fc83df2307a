package sim

import (
	"cmp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/audio"
)

// Sound is asked for here and played elsewhere. Nothing in this file touches the hashed state.

// An effect is at full volume this near to the hero, and silent this far, in columns.
const nearSound, farSound = 30 * grid.One, 70 * grid.One

func (c *compiler) soundInstructions() []instruction {
	named := func(label string, kinds ...audio.Kind) duhasm.Operand {
		return duhasm.Name(label, func(name string) (int64, error) {
			if name == audio.Silence && kinds[0] == audio.Music {
				return int64(len(c.sounds) - 1), nil
			}
			_, err := c.parts.Sounds.Find(name, kinds...)
			return int64(slices.Index(c.sounds, strings.ToLower(name))), err
		})
	}
	return []instruction{
		does("SOUND", "Play an effect, which is quieter the further this actor is from the hero.", func(w *World, a *Actor, call *duhasm.Call) {
			away := min(max(distance(a.Pos.Sub(w.Hero().Pos)), nearSound), farSound)
			w.cueSound(w.game.sounds[call.Num(0)], (farSound-away).Float()/(farSound-nearSound).Float())
		}, named("effect", audio.Effect)),
		does("JINGLE", "Play a jingle over the ducked music.", func(w *World, _ *Actor, call *duhasm.Call) {
			w.cueSound(w.game.sounds[call.Num(0)], 1)
		}, named("jingle", audio.Jingle)),
		does("MUSIC", "Change the music, until a level is next entered: to a song, to none, or back to the level's own.", func(w *World, _ *Actor, call *duhasm.Call) {
			if w.music = ""; call.Len() > 0 {
				w.music = w.game.sounds[call.Num(0)]
			}
		}, named("song", audio.Music, audio.Jingle).Optional()),
	}
}

func (c *compiler) linkMusic(s *stage) {
	if s.music = strings.ToLower(s.Music.Text); s.music != "" && s.music != audio.Silence {
		_, err := c.parts.Sounds.Find(s.Music.Text, audio.Music, audio.Jingle)
		c.noteAt(s.Music.At, err)
	}
}

// Music returns the name of the song that should be playing, in lower case. For silence it is
// one that no song has.
func (w *World) Music() string { return cmp.Or(w.music, w.stage().music) }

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
