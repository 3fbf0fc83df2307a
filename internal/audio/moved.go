package audio

import "github.com/halfcell/halfcell/internal/format/song"

// Bank is song.Bank.
//
//go:fix inline
type Bank = song.Bank

// Sound is song.Sound.
//
//go:fix inline
type Sound = song.Sound

// Kind is song.Kind.
//
//go:fix inline
type Kind = song.Kind

// These are those of package song.
//
//go:fix inline
const (
	Effect  = song.Effect
	Jingle  = song.Jingle
	Music   = song.Music
	Silence = song.Silence
)

// Loops is song.Loops.
//
//go:fix inline
func Loops(s *song.Sound) bool { return song.Loops(s) }

// ParseSong is song.Parse.
//
//go:fix inline
func ParseSong(file string, data []byte) (*song.Sound, error) { return song.Parse(file, data) }
