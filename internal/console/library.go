package console

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// A program's name is its path under a pack's programs folder, or its name on the disk.
const (
	programsFolder = "programs"
	systemFolder   = "system"
	extension      = ".duhasm"
	bootProgram    = systemFolder + "/boot" + extension
)

//go:embed system/*.duhasm
var defaultSystem embed.FS

func isSource(name string) bool { return strings.HasSuffix(name, extension) }
func isSystem(name string) bool { return strings.HasPrefix(name, systemFolder+"/") }

// withExtension lets USE and RUN leave out ".duhasm".
func withExtension(name string) string { return strings.TrimSuffix(name, extension) + extension }

// library finds sources: on the disk, then in the pack, then among the default system programs.
// Names on the disk have no folder, so nothing there can stand in for a system program.
type library struct {
	disk     *Disk
	programs fs.FS  // nil without a pack
	prefix   string // goes before a name in programs, to make the path that errors give
}

func packLibrary(pack fs.FS, disk *Disk) library {
	l := library{disk: disk, prefix: programsFolder + "/"}
	if pack != nil {
		l.programs, _ = fs.Sub(pack, programsFolder) // it fails only for an invalid path
	}
	return l
}

// read returns a source, and the path by which errors name it.
func (l library) read(name string) (file string, text []byte, err error) {
	for part := range strings.SplitSeq(name, "/") {
		if checkName(part) != nil {
			return "", nil, checkName(name)
		}
	}
	err = fs.ErrNotExist
	if !strings.Contains(name, "/") {
		file = name
		text, err = l.disk.read(name)
	}
	if errors.Is(err, fs.ErrNotExist) && l.programs != nil {
		file = l.prefix + name
		text, err = readFile(l.programs, name, duhasm.MaxSource)
	}
	if errors.Is(err, fs.ErrNotExist) {
		file = l.prefix + name
		text, err = defaultSystem.ReadFile(name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		names, _ := l.names() // only for a hint
		err = fmt.Errorf("no file %s%s", syntax.Quote(name), syntax.Hint(name, names))
	}
	return file, text, err
}

// names lists the programs on the disk and at the top of the pack's folder.
func (l library) names() ([]string, error) {
	names, err := l.disk.list(".")
	if l.programs != nil {
		entries, _ := fs.ReadDir(l.programs, ".") // a pack need not have the folder
		for _, entry := range entries {
			if !entry.IsDir() && checkName(entry.Name()) == nil {
				names = append(names, entry.Name())
			}
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return !isSource(name) }), err
}

// compile compiles text as the named program, and returns the bytes of source that it read.
func (l library) compile(name, file string, text []byte) (program *duhasm.Program[*Session], size int, err error) {
	host := newHost()
	read := map[string][]byte{file: text}
	size = len(text)
	paths := map[string]string{name: file}
	host.Library = func(library, _ string) (string, []byte, error) {
		library = withExtension(library)
		if isSystem(name) && !isSystem(library) {
			return "", nil, fmt.Errorf("a system program can use only files in %s/", systemFolder)
		}
		if _, known := paths[library]; !known {
			file, text, err := l.read(library)
			if err != nil {
				return "", nil, err
			}
			if size += len(text); size > DiskSize {
				return "", nil, fmt.Errorf("the libraries are larger than the limit of %d MiB in all", DiskSize>>20)
			}
			paths[library], read[file] = file, text
		}
		return paths[library], read[paths[library]], nil
	}
	program, err = host.Compile(file, text)
	return program, size, err
}

func (l library) load(name string) (*duhasm.Program[*Session], int, error) {
	file, text, err := l.read(name)
	if err != nil {
		return nil, 0, err
	}
	return l.compile(name, file, text)
}

// readFile reads a file, but no more than one byte past limit.
func readFile(fsys fs.FS, name string, limit int64) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}

// Find returns an error unless a pack, or the engine, has the program that a console names.
func Find(pack fs.FS, program string) error {
	_, _, err := packLibrary(pack, MemoryDisk()).read(withExtension(program))
	return err
}

// Check compiles every source under a pack's programs folder, and returns the errors and warnings.
func Check(pack fs.FS) (errs, warnings []error) {
	l, seen := packLibrary(pack, MemoryDisk()), map[string]bool{}
	note := func(list *[]error, problem error) { // a library's fault turns up in each of its users
		if !seen[problem.Error()] {
			seen[problem.Error()], *list = true, append(*list, problem)
		}
	}
	_ = fs.WalkDir(l.programs, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !isSource(name) || strings.HasPrefix(path.Base(name), ".") {
			return nil // a pack need not have the folder
		}
		program, _, err := l.load(name)
		if err != nil {
			for _, fault := range syntax.Flatten(err) {
				note(&errs, fault)
			}
			return nil
		}
		for _, warning := range program.Warnings() {
			note(&warnings, &warning)
		}
		return nil
	})
	return errs, warnings
}
