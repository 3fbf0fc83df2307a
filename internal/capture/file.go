package capture

import (
	"crypto/rand"
	"fmt"
	"io"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/halfcell/halfcell/internal/store"
)

// stemLayout makes the stem of a file's name from the time.
const stemLayout = "halfcell-20060102-150405"

// newFile is a file that is to be made.
type newFile struct {
	files                store.Store
	dir, stem, extension string
}

// save writes a clip to the file, and returns its path. The file appears whole or not at all, and
// has a number after its stem if the plain name is taken.
func (f newFile) save(clip *export.Clip, options export.Options) (string, error) {
	err := f.files.MakeDir(f.dir)
	if err != nil {
		return "", err
	}
	// Encoding can take seconds, which is too long to hold the lock, so it goes to a hidden draft.
	draft := filepath.Join(f.dir, "."+f.stem+"-"+rand.Text()[:8]+f.extension)
	defer f.files.Remove(draft)
	err = f.files.Replace(draft, func(out io.Writer) error {
		writer, err := export.New(f.extension, out, options)
		if err != nil {
			return err
		}
		return clip.Play(writer)
	})
	if err != nil {
		return "", err
	}

	unlock := f.files.Lock(f.dir)
	defer unlock()
	path, err := f.freePath()
	if err != nil {
		return "", err
	}
	return path, f.files.Rename(draft, path)
}

// freePath returns the first of STEM, STEM-2, STEM-3 and so on that is not taken.
func (f newFile) freePath() (string, error) {
	name := f.stem
	for number := 2; ; number++ {
		path := filepath.Join(f.dir, name+f.extension)
		taken, err := f.files.Exists(path)
		if err != nil {
			return "", err
		}
		if !taken {
			return path, nil
		}
		name = fmt.Sprintf("%s-%d", f.stem, number)
	}
}
