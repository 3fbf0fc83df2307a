package pack

import (
	"bytes"
	"path"
	"sync"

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

// putsOff reports whether a file is a sprite that need not be read until something names it. One that
// may have parts or emitters cannot wait, since the compiler links those.
func (l *loader) putsOff(key string) bool {
	if !l.isOnDemand || !isIn("sprites", key) {
		return false
	}
	data := l.Files[key].Data
	mayLink := bytes.Contains(data, []byte("part")) || bytes.Contains(data, []byte("emit"))
	return !mayLink && !syntax.IsUTF16(data)
}

// lateTally goes on counting against a pack's limits as the sprites that were put off are read.
type lateTally struct {
	mutex sync.Mutex
	tally tally
}

func (t *lateTally) add(key string, file File) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.tally.addFile(path.Ext(key), file)
}

// lateSprite returns a sprite that is read when it is first asked for.
func (l *loader) lateSprite(key string, size *lateTally) compiled.Sprite {
	file, allowsUnicode := l.Files[key], l.Unicode
	read := func() (*sprites.Sprite, error) {
		err := size.add(key, file)
		if err != nil {
			return nil, err
		}
		return readSprite(key, file, allowsUnicode)
	}
	return compiled.LateSprite(read)
}
