package console

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/home"
)

// This file sees that what the player has typed outlives a disk that fails, and a second
// console or copy of the game that edits the same file.

const (
	// draftSuffix follows a source's name in that of the file where an editor keeps its unsaved text.
	draftSuffix = ".draft"
	// mostDrafts is how many files KEEP holds for an editor while the disk takes none.
	mostDrafts = 64
)

func isDraft(file string) bool {
	return isSystem(strings.TrimPrefix(file, "data/")) && strings.HasSuffix(file, draftSuffix)
}

// noteSeen records what a source or a draft held when this console last read or wrote it.
func (s *Session) noteSeen(file string, data []byte) {
	if isSource(file) || isDraft(file) {
		s.seen[file] = sha256.Sum256(data)
	}
}

// store is Disk.save, which first keeps what another has written there.
func (s *Session) store(file string, data []byte, backup bool) error {
	err := s.keepOthersWork(file, data)
	if err == nil {
		err = s.config.Disk.save(file, data, backup)
	}
	if err == nil {
		s.noteSeen(file, data)
	}
	return err
}

// keepOthersWork copies a file that is about to hold data, if it has changed since this console
// saw it, to NAME-other1.duhasm or the like, where the editor lists it.
func (s *Session) keepOthersWork(file string, data []byte) error {
	seen, known := s.seen[file]
	if !known {
		return nil
	}
	found, err := s.config.Disk.read(file)
	if err != nil || sha256.Sum256(found) == seen || slices.Equal(found, data) {
		return nil // a disk that cannot be read fails the write too
	}
	const longestStem = 64 // bytes
	stem, ext, _ := strings.Cut(path.Base(file), ".")
	stem = strings.ToValidUTF8(stem[:min(len(stem), longestStem)], "")
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s-other%d.%s", stem, n, ext)
		if _, err := s.config.Disk.read(path.Join(path.Dir(file), name)); err == nil {
			continue
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := s.config.Disk.save(path.Join(path.Dir(file), name), found, false); err != nil {
			return err
		}
		s.noteSeen(file, found)
		s.other = s.catalog().Format("console.other", "file", strings.TrimSuffix(name, draftSuffix))
		s.notify(s.other)
		return nil
	}
}

// Close saves what the running programs have asked to KEEP, such as the editor's unsaved text.
// If the disk fails, the error says where that is. Call it when the game quits, or drops the console.
func (s *Session) Close() error {
	s.other = ""
	s.settle()
	var errs []error
	problem := s.flush()
	for _, file := range slices.Sorted(maps.Keys(s.kept)) {
		if isDraft(file) {
			var text strings.Builder
			for _, r := range s.kept[file] {
				text.WriteRune(rune(r))
			}
			problem = home.Rescue(problem, strings.TrimSuffix(path.Base(file), draftSuffix), []byte(text.String()))
		} else if !isSystem(strings.TrimPrefix(file, "data/")) {
			problem = home.Rescue(problem, path.Base(file), encodeNumbers(s.kept[file]))
		}
	}
	if s.other != "" {
		errs = append(errs, home.Note(s.other))
	}
	return errors.Join(append(errs, problem)...)
}
