package console

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/store"
)

// This file sees that what the player has typed outlives a disk that fails, and a second
// console or copy of the game that edits the same file.

const (
	// flushTicks is how often what KEEP holds is written.
	flushTicks = 2 * grid.TickRate
	// draftSuffix follows a source's name in that of the file where an editor keeps its unsaved text.
	draftSuffix = ".draft"
)

// isSystemData reports whether a path on the disk is that of a system program's data file.
func isSystemData(file string) bool { return isSystem(strings.TrimPrefix(file, dataFolder+"/")) }

func isDraft(file string) bool { return isSystemData(file) && strings.HasSuffix(file, draftSuffix) }

// noteSeen records what a source or a draft held when this console last read or wrote it.
func (s *Session) noteSeen(file string, data []byte) {
	if isSource(file) || isDraft(file) {
		s.seen[file] = sha256.Sum256(data)
	}
}

// save writes a file to the disk, with a backup if it is a source. It first keeps whatever
// someone else has written there.
func (s *Session) save(file string, data []byte) error {
	err := s.keepOthersWork(file, data)
	if err != nil {
		return err
	}
	if isSource(file) {
		err = s.config.Disk.saveWithBackup(file, data)
	} else {
		err = s.config.Disk.save(file, data)
	}
	if err != nil {
		return err
	}
	s.noteSeen(file, data)
	return nil
}

// keepOthersWork copies a file that is about to hold data, if it has changed since this console
// saw it, to NAME-other1.duhasm or the like, where the editor lists it.
func (s *Session) keepOthersWork(file string, data []byte) error {
	seen, known := s.seen[file]
	if !known {
		return nil
	}
	found, err := s.config.Disk.read(file)
	if err != nil {
		return nil // there is nothing to keep, or else the write will fail too
	}
	if sha256.Sum256(found) == seen || bytes.Equal(found, data) {
		return nil
	}
	aside, err := s.freeOtherPath(file)
	if err != nil {
		return err
	}
	err = s.config.Disk.save(aside, found)
	if err != nil {
		return err
	}
	s.noteSeen(file, found)
	shownName := strings.TrimSuffix(path.Base(aside), draftSuffix)
	s.conflictNotice = s.catalog().Format("console.other", "file", shownName)
	s.notify(s.conflictNotice)
	return nil
}

// freeOtherPath returns the first of NAME-other1.EXT, NAME-other2.EXT and so on that is free beside a file.
func (s *Session) freeOtherPath(file string) (string, error) {
	const maxStemLength = 64 // in bytes
	stem, extensions, _ := strings.Cut(path.Base(file), ".")
	stem = strings.ToValidUTF8(stem[:min(len(stem), maxStemLength)], "")
	for n := 1; ; n++ {
		candidate := path.Join(path.Dir(file), fmt.Sprintf("%s-other%d.%s", stem, n, extensions))
		_, err := s.config.Disk.read(candidate)
		if errors.Is(err, fs.ErrNotExist) {
			return candidate, nil
		}
		if err != nil {
			return "", err
		}
	}
}

// flush writes what KEEP and SCORE hold. What cannot be written is reported on the frame, and is
// tried again later.
func (s *Session) flush() error {
	s.enterScores()
	var errs []error
	for _, file := range slices.Sorted(maps.Keys(s.kept)) {
		err := s.save(file, encodeNumbers(s.kept[file]))
		if err != nil {
			errs = append(errs, fmt.Errorf("a console could not save its work: %w", err))
			s.notify(s.catalog().Format("console.unkept", "cause", err.Error()))
			continue
		}
		delete(s.kept, file)
	}
	return errors.Join(errs...)
}

// Keep writes what KEEP holds now, and not at the next of its times. A failure shows on the frame.
func (s *Session) Keep() { _ = s.flush() }

// Close saves what the running programs have asked to KEEP, such as the editor's unsaved text.
// If the disk fails, the error says where that is. Call it when the game quits, or drops the console.
func (s *Session) Close() error {
	s.conflictNotice = ""
	s.drainKeys()
	problem := s.flush()
	for _, file := range slices.Sorted(maps.Keys(s.kept)) {
		problem = s.rescue(problem, file)
	}
	var note error
	if s.conflictNotice != "" {
		note = store.Note(s.conflictNotice)
	}
	return errors.Join(note, problem, s.lostScores())
}

// rescue keeps a file that problem has stopped KEEP from writing, and adds to problem where it is.
// A draft is kept as text. A system program's other files are not the player's work, and are dropped.
func (s *Session) rescue(problem error, file string) error {
	files := s.config.Disk.rescue
	name := path.Base(file)
	switch {
	case isDraft(file):
		var text bytes.Buffer
		for _, r := range s.kept[file] {
			text.WriteRune(rune(r))
		}
		return store.Rescue(files, problem, strings.TrimSuffix(name, draftSuffix), text.Bytes())
	case isSystemData(file):
		return problem
	}
	return store.Rescue(files, problem, name, encodeNumbers(s.kept[file]))
}
