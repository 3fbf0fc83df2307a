package console

import (
	"io"
	"path/filepath"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/store"
)

// File is a compiled program from outside any pack. Its folder stands in for a pack's
// programs, so USE and RUN reach the files there and no others.
type File struct {
	*duhasm.Program[*Session]
	built   build
	library library
}

// CompileFile compiles the source at path in a store.
func CompileFile(files store.Store, path string) (*File, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, duhasm.MaxSource+1)) // the compiler refuses more than MaxSource
	if err != nil {
		return nil, err
	}
	dir, name := filepath.Split(path)
	neighbours := library{programs: files.Confine(filepath.Dir(path)), prefix: dir}
	built, err := neighbours.compile(name, source{path: path, text: text})
	if err != nil {
		return nil, err
	}
	return &File{Program: built.program, built: built, library: neighbours}, nil
}

// Bundle returns the program's text with its libraries below it, as one file that needs no other.
func (f *File) Bundle() []byte { return f.built.bundle() }

// Start returns a console that runs f and nothing after it. Config's Pack and Program are ignored.
func (f *File) Start(config Config) *Session {
	s := newSession(config)
	s.standalone = true
	s.library = f.library
	s.library.disk = s.config.Disk
	s.push(f.built, "")
	return s
}

// RunHeadless runs until the program ends or the ticks have passed, typing one key a tick.
func (s *Session) RunHeadless(ticks int, keys []rune) {
	for tick := 0; tick < ticks && len(s.processes) > 0; tick++ {
		s.held = nil
		if tick < len(keys) {
			s.typeKey(input.Key(keys[tick]))
		}
		s.step(0)
	}
}

// typeKey presses a key and holds it for a tick. The control character of Ctrl+C breaks the program.
func (s *Session) typeKey(key input.Key) {
	base := input.Press(key, 0).Base
	s.held = []input.Key{base}
	if key == controlCode('c') {
		s.interrupt()
		return
	}
	s.addKey(queuedKey{code: key, base: base})
}

// Err returns the run-time error that ended the program, if one did.
func (s *Session) Err() error {
	if isBreak(s.lastErr) {
		return nil
	}
	return s.lastErr
}
