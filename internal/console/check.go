package console

import (
	"io/fs"
	"path"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Finder returns a function that gives an error unless a pack, or the engine, has the program that
// a console names. The error has no place in a file, which is for the caller to give.
func Finder(pack fs.FS) func(program string) error {
	l := checkedLibrary(pack)
	return func(program string) error {
		_, err := l.read(withExtension(program))
		return err
	}
}

// checkedLibrary returns the library of a pack alone, which may be asked for many missing names.
func checkedLibrary(pack fs.FS) library {
	l := packLibrary(pack, nil)
	l.known = l.dictionary()
	return l
}

// Check compiles every source under a pack's programs folder, and returns the errors and warnings.
func Check(pack fs.FS) (errs, warnings []error) {
	l := checkedLibrary(pack)
	for _, name := range sourcesIn(l.programs) {
		main, err := l.read(name)
		if err != nil {
			errs = append(errs, syntax.DiagnosticOf(err).At(syntax.Span{File: l.prefix + name}))
			continue
		}
		built, err := l.compile(name, main)
		if err != nil {
			errs = append(errs, syntax.Flatten(err)...)
			continue
		}
		for _, warning := range built.program.Warnings() {
			warnings = append(warnings, &warning)
		}
	}
	return syntax.WithoutRepeats(errs), syntax.WithoutRepeats(warnings)
}

// sourcesIn returns the path of every source in a folder and beneath it, but for hidden files.
func sourcesIn(folder fs.FS) []string {
	var names []string
	// A pack need not have the folder, so what cannot be listed is passed over.
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && isSource(name) && !strings.HasPrefix(path.Base(name), ".") {
			names = append(names, name)
		}
		return nil
	})
	return names
}
