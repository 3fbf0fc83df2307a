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
	sorted := c.Sounds[:len(c.Sounds)-1] // without silence
	written := duhasm.Name(label, func(name string) (int64, error) {
		if name == song.Silence && kinds[0] == song.Music {
			return int64(len(c.Sounds) - 1), nil
		}
		index, _ := slices.BinarySearch(sorted, strings.ToLower(name))
		return int64(index), c.checkSound(syntax.Name{Text: name}, label, kinds...)
	})
	bank := c.parts.Sounds
	return c.orNameValue(written, label, func(name string) (int, bool) {
		index, _ := slices.BinarySearch(sorted, name)
		_, err := bank.Find(name, kinds...)
		return index, err == nil
	})
}

// checkSound returns an error unless a name is that of a sound of the given kinds, which what
// stands for.
func (c *compiler) checkSound(name syntax.Name, what string, kinds ...song.Kind) error {
	known := c.known.ofPack.Of(what, func() []string { return c.parts.Sounds.Names(kinds...) })
	_, problem := song.Resolve(c.parts.Sounds, name, known, kinds...)
	if problem != nil {
		return problem
	}
	return nil
}

func (c *compiler) linkMusic(l *compiled.Level) {
	name := l.Source.Music
	l.Music = strings.ToLower(name.Text)
	if l.Music == "" || l.Music == song.Silence {
		return
	}
	c.note(c.checkSound(name, "song", song.Music, song.Jingle))
}
