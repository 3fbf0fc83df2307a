package audio

import (
	"github.com/halfcell/halfcell/internal/audio/modplay"
	"github.com/halfcell/halfcell/internal/format/song"
)

// source is one playing of a sound. None of its methods allocates.
type source interface {
	// Fill writes the next samples of each side. The two are of one length, of at most blockSize.
	Fill(left, right []float64)
	// Ended reports whether the sound has reached its end, though it may still be dying away.
	Ended() bool
	// Done reports whether nothing more will be heard.
	Done() bool
}

func newSource(sound *song.Sound, loops bool) source {
	media := song.MediaOf(sound)
	switch {
	case media != nil && media.Recording != nil:
		return newSampler(media.Recording)
	case media != nil && media.Module != nil:
		return modplay.New(media.Module, Rate, loops)
	}
	return newSequencer(song.ScoreOf(sound), loops)
}
