package console

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"path"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/console/shelf"
)

// This file keeps another player's program apart from all that belongs to the player who runs it.

const (
	// sharedFolder starts the name of every shared program, so that none has the name of a system program.
	sharedFolder = "shared"
	// maxSharedFiles is how many bytes of the disk one shared program's files can take.
	maxSharedFiles = 256 << 10
)

var errSharedFilesFull = fmt.Errorf("a shared program's files are limited to %d KiB", maxSharedFiles>>10)

// compileShared compiles a program that can USE only what it carries, and the engine's own libraries.
func compileShared(program shelf.Program) (build, error) {
	alone := library{}
	built, err := alone.compile(sharedName(program.Address), source{path: program.String(), text: program.Source})
	built.shared = program.Address
	return built, err
}

// CheckShared compiles a program as every player's console would, and returns its title.
func CheckShared(program shelf.Program) (title string, err error) {
	built, err := compileShared(program)
	if err != nil {
		return "", err
	}
	return built.program.Title(), nil
}

// sharedName returns the name of a shared program on a console, which is also that of the folder of its
// files. An author's name need not be a file name, so a hash stands for it. Unlike any other program's
// name, this one does not end in ".duhasm".
func sharedName(address shelf.Address) string {
	author := sha256.Sum256([]byte(address.Author))
	return fmt.Sprintf("%s/%s-%x", sharedFolder, address.Name, author[:12])
}

func (p *process) isShared() bool { return p.shared != shelf.Address{} }

// private returns an action that fails in a shared program.
func private(run action) action {
	return func(s *Session, call *duhasm.Call) error {
		if s.running().isShared() {
			return errors.New("a shared program cannot reach the level, or other programs")
		}
		return run(s, call)
	}
}

// reserve counts a file that the running program is about to save, if that is a shared one. It fails if the
// program's files would take too much of the disk.
func (s *Session) reserve(call *duhasm.Call, file string, values []int64) error {
	p := s.running()
	if !p.isShared() {
		return nil
	}
	call.Charge(lookupCost + len(values)*sourceByteCost)
	if p.fileSizes == nil {
		call.Charge(writeCost)
		sizes, err := s.sizesIn(s.ownFolder())
		if err != nil {
			return err
		}
		p.fileSizes = sizes
	}
	sizes := maps.Clone(p.fileSizes)
	sizes[file] = int64(len(encodeNumbers(values)))
	if usage(sizes) > maxSharedFiles {
		return errSharedFilesFull
	}
	p.fileSizes = sizes
	return nil
}

// sizesIn returns the size in bytes of each file in a folder of the disk, by its path.
func (s *Session) sizesIn(folder string) (map[string]int64, error) {
	sizes, err := s.config.Disk.sizes()
	maps.DeleteFunc(sizes, func(file string, _ int64) bool { return path.Dir(file) != folder })
	return sizes, err
}

// tableOf returns the score table on the server that a program keeps. It is zero if the program keeps
// its table on the disk, as all do but shared ones and those of the game that the player has not changed.
func (s *Session) tableOf(built build) shelf.Table {
	switch {
	case s.config.Shelf == nil || isSystem(built.name):
		return shelf.Table{}
	case built.shared != shelf.Address{}:
		return shelf.Table{Shared: built.shared}
	}
	originals := packLibrary(s.config.Shelf.Originals(), nil)
	for name, used := range built.sources {
		original, err := originals.read(name)
		if err != nil || !bytes.Equal(original.text, used.text) {
			return shelf.Table{}
		}
	}
	return shelf.Table{Original: built.name}
}
