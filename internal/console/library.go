package console

import (
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/console/shelf"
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

// System returns the engine's own programs, under "system". A pack's of the same name come first.
func System() fs.FS { return defaultSystem }

func isSource(name string) bool { return strings.HasSuffix(name, extension) }
func isSystem(name string) bool { return strings.HasPrefix(name, systemFolder+"/") }

// withExtension lets USE and RUN leave out ".duhasm".
func withExtension(name string) string { return strings.TrimSuffix(name, extension) + extension }

// library finds sources: on the disk, then in the pack, then among the default system programs.
// Names on the disk have no folder, so nothing there can stand in for a system program.
type library struct {
	disk     *Disk  // nil away from a console
	programs fs.FS  // nil without a pack
	prefix   string // goes before a name in programs, to make the path that errors give

	known *syntax.Dictionary // of its names, if those cannot change; otherwise nil
}

// source is the text of a program.
type source struct {
	path string // by which errors name it
	text []byte
}

func packLibrary(pack fs.FS, disk *Disk) library {
	l := library{disk: disk, prefix: programsFolder + "/"}
	if pack != nil {
		l.programs, _ = fs.Sub(pack, programsFolder) // it fails only for an invalid path
	}
	return l
}

// read finds the source of the program with a name.
func (l library) read(name string) (source, error) {
	for part := range strings.SplitSeq(name, "/") {
		if !isFileName(part) {
			return source{}, badFileName(name)
		}
	}
	if l.disk != nil && !strings.Contains(name, "/") {
		text, err := l.disk.read(name)
		if !errors.Is(err, fs.ErrNotExist) {
			return source{path: name, text: text}, err
		}
	}
	if l.programs != nil {
		text, err := readAtMost(l.programs, name, duhasm.MaxSource)
		if !errors.Is(err, fs.ErrNotExist) {
			return source{path: l.prefix + name, text: text}, err
		}
	}
	text, err := defaultSystem.ReadFile(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return source{path: l.prefix + name, text: text}, err
	}
	problem := syntax.Span{}.Errorf(syntax.MissingFile, "no file %s", syntax.Quote(name))
	return source{}, problem.SuggestFrom(name, cmp.Or(l.known, l.dictionary()))
}

// dictionary returns the names that are suggested for one that is missing.
func (l library) dictionary() *syntax.Dictionary {
	return syntax.NewDictionary(func() []string {
		names, _ := l.names() // a failure only makes the suggestion poorer
		return names
	})
}

// names lists the programs on the disk and at the top of the pack's folder. If the disk cannot
// be listed, it returns the pack's along with the error.
func (l library) names() (names []string, err error) {
	if l.disk != nil {
		names, err = l.disk.list(".")
	}
	if l.programs != nil {
		entries, _ := fs.ReadDir(l.programs, ".") // a pack need not have the folder
		for _, entry := range entries {
			if !entry.IsDir() && isFileName(entry.Name()) {
				names = append(names, entry.Name())
			}
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !isSource(name) })
	slices.Sort(names)
	return slices.Compact(names), err
}

// build is a program that has been compiled.
type build struct {
	name    string
	program *duhasm.Program[*Session]
	sources map[string]source // the files that were read for it, its own too, by their names
	size    int               // the bytes in those, which is set even if it does not compile
	shared  shelf.Address     // zero unless it has come from the shelf
}

// load reads and compiles the program with a name.
func (l library) load(name string) (build, error) {
	main, err := l.read(name)
	if err != nil {
		return build{}, err
	}
	return l.compile(name, main)
}

// compile compiles a source as the program with a name.
func (l library) compile(name string, whole source) (build, error) {
	built := build{name: name, sources: map[string]source{name: whole}, size: len(whole.text)}
	main, carried, err := unbundle(whole)
	if err != nil {
		return built, err
	}
	for _, library := range carried {
		built.size += len(library.text)
	}
	host := newHost()
	host.Library = func(wanted, _ string) (string, []byte, error) {
		wanted = withExtension(wanted)
		if isSystem(name) && !isSystem(wanted) {
			const problem = "a system program can use only files in %s/"
			return "", nil, syntax.Span{}.Errorf(syntax.WrongKind, problem, systemFolder).About(wanted)
		}
		if used, ok := carried[wanted]; ok {
			return used.path, used.text, nil
		}
		used, err := l.readFor(&built, wanted)
		return used.path, used.text, err
	}
	built.program, err = host.Compile(main.path, main.text)
	return built, err
}

// readFor reads a library for a program that is being compiled, unless that has read it already.
func (l library) readFor(built *build, name string) (source, error) {
	if used, ok := built.sources[name]; ok {
		return used, nil
	}
	used, err := l.read(name)
	if err != nil {
		return source{}, err
	}
	built.size += len(used.text)
	if built.size > DiskSize {
		const problem = "the libraries are larger than the limit of %d MiB in all"
		return source{}, syntax.Span{}.Errorf(syntax.OverLimit, problem, DiskSize>>20)
	}
	built.sources[name] = used
	return used, nil
}
