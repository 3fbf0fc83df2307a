package halfcell

import (
	"context"

	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/guest/hatch"
)

// Sound is a song or an effect, from [ParseSounds] or package assets. docs/sound.md has the formats.
type Sound = song.Sound

// ParseSounds reads a .song, .effects, .wav, .xm or .mod file, as its extension says, and returns its sounds
// by their names in lower case. Each kind but .effects has one sound, which takes the name of the file.
func ParseSounds(file string, data []byte) (map[string]*Sound, error) {
	sounds := song.Bank{}
	err := sounds.Add(file, data)
	if err != nil {
		return nil, err
	}
	return sounds, nil
}

// Play plays an effect, or a song once while the music is turned down, at a volume from 0 to 1. Nil
// plays nothing.
func (h *Host) Play(sound *Sound, volume float64) { h.mixer.Play(sound, volume) }

// SetMusic cross-fades to a song, or with nil to silence. The song that is playing carries on,
// so it can be called on every tick.
func (h *Host) SetMusic(music *Sound) {
	h.mixer.SetMusic(music)
	hatch.OfHost(h).Music = music
}

// SetVolume sets the volumes of songs and of effects, from 0 to 1. Both start at 1.
func (h *Host) SetVolume(music, effects float64) { h.mixer.SetVolume(music, effects) }

// Listen returns the next n samples of the game's sound, in mono at 44,100 a second.
// Sound moves on only here, and not with the ticks.
func (h *Headless) Listen(n int) []int16 {
	frames := make([]audio.Frame, n)
	h.host.mixer.Read(frames)
	return audio.Mono(frames)
}

// startSound plays the mix in the background until ctx ends, unless the game is muted. Nothing
// waits for the device, and if it fails only the log is told.
func (h *Host) startSound(ctx context.Context, platform backend.Platform) {
	log, mixer := h.options.Log, h.mixer
	if h.options.Mute {
		log.Info("no sound", "cause", "muted")
		return
	}
	if platform.PlaySound == nil {
		log.Info("no sound", "cause", "the platform has none")
		return
	}
	go func() {
		err := platform.PlaySound(ctx, mixer, log)
		if err != nil {
			log.Info("no sound", "cause", err)
		}
	}()
}
