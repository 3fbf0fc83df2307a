package console

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

const (
	// dataFolder holds a folder for each program, with the files that it saves.
	dataFolder = "data"
	// maxKept is how many files KEEP holds. It writes any others at once.
	maxKept = 4
	// maxDrafts is how many files KEEP holds for an editor while the disk takes none.
	maxDrafts = 64
)

var errLongSource = fmt.Errorf("the source is larger than the limit of %d MiB", duhasm.MaxSource>>20)

// ownFolder returns the folder on the disk for the running program's files.
func (s *Session) ownFolder() string { return path.Join(dataFolder, s.running().name) }

// locate returns the path on the disk of a file that the running program names.
func (s *Session) locate(name string) (string, error) {
	switch {
	case !isFileName(name):
		return "", badFileName(name)
	case !isSource(name):
		return path.Join(s.ownFolder(), name), nil
	case !isSystem(s.running().name):
		return "", fmt.Errorf("%s is a source, which only system programs can read and write", syntax.Quote(name))
	}
	return name, nil
}

// fileError words the absence of a file for the player, and leaves any other error as it is.
func fileError(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("no file %s on the disk", syntax.Quote(name))
	}
	return err
}

// files is FILES a.
func (s *Session) files(call *duhasm.Call) error {
	call.Charge(writeCost)
	s.flush()
	names, err := s.config.Disk.list(s.ownFolder())
	if err != nil {
		s.notify(err.Error())
	}
	slices.Sort(names)
	return setLines(call, names)
}

// read is READ a name. If it fails, a is empty.
func (s *Session) read(call *duhasm.Call) error {
	call.Charge(readCost)
	name := call.Text(1)
	err := call.SetArray(0, nil)
	if err != nil {
		return err
	}
	file, err := s.locate(name)
	if err != nil {
		return err
	}
	if isSource(name) {
		return s.readSource(call, name)
	}
	if values, ok := s.kept[file]; ok {
		return call.SetArray(0, values)
	}
	data, err := s.config.Disk.read(file)
	s.noteSeen(file, data)
	if err != nil {
		return fileError(name, err)
	}
	call.Charge(len(data))
	values, err := decodeNumbers(data)
	if err != nil {
		return fmt.Errorf("the file %s is damaged: %w", syntax.Quote(name), err)
	}
	return call.SetArray(0, values)
}

// readSource is READ for a program's text, which may come from the pack as well as the disk.
func (s *Session) readSource(call *duhasm.Call, name string) error {
	found, err := s.library.read(name)
	s.noteSeen(name, found.text)
	if err != nil {
		return err
	}
	if len(found.text) > duhasm.MaxSource {
		return errLongSource
	}
	return call.SetText(0, syntax.Decode(found.text))
}

// write is WRITE name a.
func (s *Session) write(call *duhasm.Call) error {
	call.Charge(writeCost + len(call.Array(1)))
	file, err := s.locate(call.Text(0))
	if err != nil {
		return err
	}
	if !isSource(file) {
		err = s.reserve(call, file, call.Array(1))
		if err != nil {
			return err
		}
		delete(s.kept, file)
		return s.save(file, encodeNumbers(call.Array(1)))
	}
	text := call.Text(1)
	if len(text) > duhasm.MaxSource {
		return errLongSource
	}
	return s.save(file, []byte(text))
}

// keep is KEEP name a.
func (s *Session) keep(call *duhasm.Call) error {
	file, err := s.locate(call.Text(0))
	if err != nil {
		return err
	}
	_, isHeld := s.kept[file]
	hasRoom := isHeld || len(s.kept) < maxKept
	if isSource(file) || !hasRoom {
		err = s.write(call)
		// A draft that the disk refuses is held after all, since it is the player's own typing.
		holdAnyway := err != nil && isDraft(file) && len(s.kept) < maxDrafts
		if !holdAnyway {
			return err
		}
	}
	err = s.reserve(call, file, call.Array(1))
	if err != nil {
		return err
	}
	call.Charge(len(call.Array(1)))
	s.kept[file] = append(s.kept[file][:0], call.Array(1)...)
	return nil
}

// erase is ERASE name.
func (s *Session) erase(call *duhasm.Call) error {
	call.Charge(writeCost)
	name := call.Text(0)
	file, err := s.locate(name)
	if err != nil {
		return err
	}
	err = s.keepOthersWork(file, nil)
	if err != nil {
		return err
	}
	_, wasHeld := s.kept[file]
	delete(s.kept, file)
	delete(s.running().fileSizes, file)
	if isSource(name) {
		err = s.config.Disk.eraseWithBackup(file)
	} else {
		err = s.config.Disk.erase(file)
	}
	if wasHeld && errors.Is(err, fs.ErrNotExist) { // it had not reached the disk yet
		return nil
	}
	return fileError(name, err)
}
