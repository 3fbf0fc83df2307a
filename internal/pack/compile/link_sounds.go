package compile

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// soundOperand returns an operand that gives the index in Pack.Sounds of a sound of the given kinds.
func (c *compiler) soundOperand(label string, kinds ...song.Kind) duhasm.Operand {
	return duhasm.Name(label, func(name string) (int64, error) {
		if name == song.Silence && kinds[0] == song.Music {
			return int64(len(c.Sounds) - 1), nil
		}
		index := slices.Index(c.Sounds, strings.ToLower(name))
		_, problem := song.Resolve(c.parts.Sounds, syntax.Name{Text: name}, kinds...)
		if problem != nil {
			return 0, problem
		}
		return int64(index), nil
	})
}

func (c *compiler) linkMusic(l *compiled.Level) {
	name := l.Source.Music
	l.Music = strings.ToLower(name.Text)
	if l.Music == "" || l.Music == song.Silence {
		return
	}
	_, problem := song.Resolve(c.parts.Sounds, name, song.Music, song.Jingle)
	if problem != nil {
		c.note(problem)
	}
}
