package compile

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// soundOperand returns an operand that gives the index in Pack.Sounds of a sound of the given kinds.
func (c *compiler) soundOperand(label string, kinds ...song.Kind) duhasm.Operand {
	return duhasm.Name(label, func(name string) (int64, error) {
		if name == song.Silence && kinds[0] == song.Music {
			return int64(len(c.Sounds) - 1), nil
		}
		index := slices.Index(c.Sounds, strings.ToLower(name))
		_, err := c.parts.Sounds.Find(name, kinds...)
		return int64(index), err
	})
}

func (c *compiler) linkMusic(s *compiled.Level) {
	name := s.Source.Music
	s.Music = strings.ToLower(name.Text)
	if s.Music != "" && s.Music != song.Silence {
		_, problem := song.Resolve(c.parts.Sounds, name, song.Music, song.Jingle)
		if problem != nil {
			c.note(problem)
		}
	}
}
