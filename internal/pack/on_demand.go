package pack

import (
	"bytes"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// LoadOnDemand is Load for a quick start. The scenery of each level but the first, plain sprites and songs
// are read when they are first needed, and the pack plays exactly as one from Load does.
//
// A problem in such a part shows only then: the world reports it as a fault, and a song is silent. So this
// is for a pack that has been checked, or that is run once and not edited. If it finds any problem at
// once, the error is that of Load.
func LoadOnDemand(files Files, vocabulary compiled.Vocabulary) (*Pack, error) {
	l := newLoader(files, &Pack{vocabulary: vocabulary})
	l.isOnDemand = true
	loaded, errs := l.load()
	if len(errs) > 0 {
		return Load(files, vocabulary)
	}
	return loaded, nil
}

// putsOff reports whether the sprite with a key need not be read until something names it. One
// that may have parts or emitters cannot wait, since the compiler links those.
func (l *loader) putsOff(key string) bool {
	if !l.isOnDemand {
		return false
	}
	data := l.Files[key].Data
	mayLink := bytes.Contains(data, []byte("part")) || bytes.Contains(data, []byte("emit"))
	return !mayLink && !syntax.IsUTF16(data)
}

// lateSprite is readSprite for when the sprite is first asked for.
func lateSprite(key string, file File, allowsUnicode bool) compiled.Sprite {
	return compiled.LateSprite(func() (*sprites.Sprite, error) { return readSprite(key, file, allowsUnicode) })
}
