package console

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

const (
	// flushTicks is how often what KEEP holds is written.
	flushTicks = 2 * grid.TickRate
	// mostKept is how many files KEEP holds before it writes them at once.
	mostKept = 4
)

func (s *Session) dataFolder() string { return path.Join("data", s.running().name) }

// locate returns the path on the disk of a file that the running program names.
func (s *Session) locate(name string) (string, error) {
	if err := checkName(name); err != nil {
		return "", err
	}
	if !isSource(name) {
		return path.Join(s.dataFolder(), name), nil
	}
	if !isSystem(s.running().name) {
		return "", fmt.Errorf("%s is a source, which only system programs can read and write", syntax.Quote(name))
	}
	return name, nil
}

func (s *Session) files(call *duhasm.Call) error {
	call.Charge(writeCost)
	s.flush()
	names, err := s.config.Disk.list(s.dataFolder())
	if err != nil {
		s.notify(err.Error())
	}
	slices.Sort(names)
	return setLines(call, names)
}

func (s *Session) read(call *duhasm.Call) error {
	call.Charge(readCost)
	name := call.Text(1)
	if err := call.SetArray(0, nil); err != nil {
		return err
	}
	file, err := s.locate(name)
	if err != nil {
		return err
	}
	if isSource(name) {
		_, text, err := s.library.read(name)
		if s.noteSeen(file, text); err != nil {
			return err
		}
		if len(text) > duhasm.MaxSource {
			return errLongSource
		}
		return call.SetText(0, syntax.Decode(text))
	}
	if values, ok := s.kept[file]; ok {
		return call.SetArray(0, values)
	}
	data, err := s.config.Disk.read(file)
	if s.noteSeen(file, data); err != nil {
		return fileError(name, err)
	}
	call.Charge(len(data))
	values, err := decodeNumbers(data)
	if err != nil {
		return fmt.Errorf("the file %s is damaged: %w", syntax.Quote(name), err)
	}
	return call.SetArray(0, values)
}

var errLongSource = fmt.Errorf("the source is larger than the limit of %d MiB", duhasm.MaxSource>>20)

func (s *Session) write(call *duhasm.Call) error {
	call.Charge(writeCost + len(call.Array(1)))
	file, err := s.locate(call.Text(0))
	if err != nil {
		return err
	}
	if !isSource(file) {
		delete(s.kept, file)
		return s.store(file, encodeNumbers(call.Array(1)), false)
	}
	text := call.Text(1)
	if len(text) > duhasm.MaxSource {
		return errLongSource
	}
	return s.store(file, []byte(text), true)
}

func (s *Session) keep(call *duhasm.Call) error {
	file, err := s.locate(call.Text(0))
	if err != nil {
		return err
	}
	if _, held := s.kept[file]; isSource(file) || !held && len(s.kept) >= mostKept {
		if err := s.write(call); err == nil || !isDraft(file) || len(s.kept) >= mostDrafts {
			return err
		}
	}
	call.Charge(len(call.Array(1)))
	s.kept[file] = append(s.kept[file][:0], call.Array(1)...)
	return nil
}

// flush writes what KEEP holds. What cannot be written is reported on the frame, and is
// tried again later.
func (s *Session) flush() error {
	var errs []error
	for _, file := range slices.Sorted(maps.Keys(s.kept)) {
		if err := s.store(file, encodeNumbers(s.kept[file]), false); err != nil {
			errs = append(errs, fmt.Errorf("a console could not save its work: %w", err))
			s.notify(s.catalog().Format("console.unkept", "cause", err.Error()))
			continue
		}
		delete(s.kept, file)
	}
	return errors.Join(errs...)
}

func (s *Session) erase(call *duhasm.Call) error {
	call.Charge(writeCost)
	name := call.Text(0)
	file, err := s.locate(name)
	if err != nil {
		return err
	}
	if err := s.keepOthersWork(file, nil); err != nil {
		return err
	}
	_, held := s.kept[file]
	delete(s.kept, file)
	if err = s.config.Disk.erase(file, isSource(name)); held && errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return fileError(name, err)
}

func fileError(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("no file %s on the disk", syntax.Quote(name))
	}
	return err
}

// encodeNumbers writes a data file: decimal numbers, so that any array comes back as it was.
func encodeNumbers(values []int64) []byte {
	const perLine = 16
	var data []byte
	for line := range slices.Chunk(values, perLine) {
		for _, v := range line {
			data = append(strconv.AppendInt(data, v, 10), ' ')
		}
		if data[len(data)-1] = '\n'; len(data) > DiskSize {
			break // no disk will take it
		}
	}
	return data
}

func decodeNumbers(data []byte) ([]int64, error) {
	if len(data) > DiskSize {
		return nil, errors.New("it is larger than the disk")
	}
	var values []int64
	for field := range strings.FieldsSeq(syntax.Decode(data)) {
		v, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("%s is not a number", syntax.Quote(field))
		}
		values = append(values, v)
	}
	return values, nil
}
