package cli

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/archive"
	"github.com/halfcell/halfcell/internal/store"
)

// The files that a command line names are those of the machine that it runs on.

func readFile(name string) ([]byte, error) { return store.ReadFile(store.Disk{}, name) }

func writeFile(name string, data []byte) error { return store.WriteFile(store.Disk{}, name, data) }

// replaceFile gives a file what write produces, or else leaves it as it was.
func replaceFile(name string, write func(io.Writer) error) error {
	return store.Disk{}.Replace(name, write)
}

// isTaken reports whether a file, a folder or a link is known to have a name.
func isTaken(name string) bool {
	taken, _ := store.Disk{}.Exists(name) // a name that cannot be looked at cannot be written either
	return taken
}

// hasExt reports whether a name ends in an extension such as ".zip", in any case.
func hasExt(name, ext string) bool { return strings.EqualFold(filepath.Ext(name), ext) }

// checkZipName refuses a value of -o that is not the name of a zip.
func checkZipName(name string) error {
	if !hasExt(name, ".zip") {
		return usageErrorf("-o needs a file that ends in .zip")
	}
	return nil
}

func writeZip(name string, files pack.Files) error {
	return replaceFile(name, func(w io.Writer) error { return archive.Write(w, files) })
}
