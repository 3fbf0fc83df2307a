package console

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/input"
)

// File is a compiled program from outside any pack. Its folder stands in for a pack's
// programs, so USE and RUN reach the files there and no others.
type File struct {
	*duhasm.Program[*Session]
	name    string
	library library
}

// LoadFile compiles the source at path.
func LoadFile(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, duhasm.MaxSource+1))
	if err != nil {
		return nil, err
	}
	dir, name := filepath.Split(path)
	f := &File{name: name, library: library{disk: MemoryDisk(), programs: folder(filepath.Dir(path)), prefix: dir}}
	if f.Program, _, err = f.library.compile(name, path, text); err != nil {
		return nil, err
	}
	return f, nil
}

// Open makes a folder an fs.FS that no path or link leads out of.
func (f folder) Open(name string) (file fs.File, err error) {
	err = f.inside(func(root *os.Root) error {
		file, err = root.FS().Open(name)
		return err
	})
	return file, err
}

// Start returns a console that runs f and nothing after it. Config's Pack and Program are ignored.
func (f *File) Start(config Config) *Session {
	s := newSession(config)
	s.library, s.lone = f.library, true
	s.library.disk = s.config.Disk
	s.push(f.name, f.Program, "")
	return s
}

// RunHeadless runs until the program ends or the ticks have passed, typing one key a tick.
func (s *Session) RunHeadless(ticks int, keys []rune) {
	const ctrlC = 3
	for tick := 0; tick < ticks && len(s.processes) > 0; tick++ {
		s.held = nil
		if tick < len(keys) {
			key := input.Press(input.Key(keys[tick]), 0)
			if s.held = []input.Key{key.Base}; key.Key == ctrlC {
				s.interrupt()
			} else {
				s.addKey(queuedKey{code: key.Key, base: key.Base})
			}
		}
		s.step()
	}
}

// Err returns the run-time error that ended the program, if one did.
func (s *Session) Err() error {
	if _, broken := errors.AsType[breakError](s.err); broken {
		return nil
	}
	return s.err
}
