package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/ship/runtimes"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/spf13/cobra"
)

// This file works out what export is asked for, and refuses it before any time is spent.

func (f *exportFlags) isPage() bool {
	return f.web || hasExt(f.output, ".html") || hasExt(f.output, ".htm")
}

// target returns where the game is to run.
func (f *exportFlags) target() (runtimes.Target, error) {
	var none runtimes.Target
	isZip := hasExt(f.output, ".zip")
	switch {
	case f.output == "":
		return none, usageErrorf("-o needs the file to write, such as game.html for a page, or game for an executable")
	case f.isPage() && f.system != "":
		return none, usageErrorf("--for is for an executable; a page plays on every system")
	case isZip && !f.web:
		return none, usageErrorf("add --web for a zip with a page in it; the command pack zips the pack alone")
	case f.web && !isZip && !hasExt(f.output, ".html") && !hasExt(f.output, ".htm"):
		return none, usageErrorf("with --web, -o needs a file that ends in .zip or .html")
	case f.isPage():
		return runtimes.Web(f.noEditors), nil
	case promisesOtherFile(f.output):
		const problem = "export writes no %s file; name a page (game.html), a zip of one (game.zip --web) " +
			"or an executable (game)"
		return none, usageErrorf(problem, filepath.Ext(f.output))
	case f.system != "":
		return findSystem(f.system)
	case hasExt(f.output, ".exe") && runtimes.Here().OS != "windows":
		return none, usageErrorf("for an executable that runs on Windows, add --for windows/amd64")
	}
	return runtimes.Here(), nil
}

// otherEndings are those of files that an author may hope for, and that an executable must not pass for.
var otherEndings = strings.Fields(".7z .apk .app .appimage .deb .dmg .gif .gz .js .msi .png .rar .tar .tgz .wasm .xz")

var slipsForHTML = strings.Fields(".hml .hmtl .htl .htlm .htmll .thml .web .xhtml")

// promisesOtherFile reports whether a name is that of another kind of file, or has a slip for ".html".
// An executable may have any other ending, as in game-1.2 or game.x86_64.
func promisesOtherFile(name string) bool {
	ending := strings.ToLower(filepath.Ext(name))
	return slices.Contains(otherEndings, ending) || slices.Contains(slipsForHTML, ending)
}

// checkExportArgs refuses the two slips that would leave an author puzzled: the output given without -o,
// and no PACK in a pack's own folder, which would ship a built-in game under the author's name.
func checkExportArgs(_ *cobra.Command, args []string) error {
	switch {
	case len(args) > 1:
		return usageErrorf("export takes one pack; put -o before the file to write")
	case len(args) == 0 && isTaken(pack.ManifestFile):
		return usageErrorf(`name the game to export; the one in this folder is ".", as in: export . -o ../game.html`)
	}
	return nil
}

func systemNames() []string {
	var names []string
	for _, system := range runtimes.Systems() {
		names = append(names, system.String())
	}
	return names
}

// findSystem returns the system that a value of --for names.
func findSystem(name string) (runtimes.Target, error) {
	wanted := strings.Replace(strings.ToLower(name), "macos/", "darwin/", 1)
	for _, system := range append(runtimes.Systems(), runtimes.Here()) {
		if system.String() == wanted {
			return system, nil
		}
	}
	const problem = "--for cannot be %s; it is one of %s"
	return runtimes.Target{}, usageErrorf(problem, syntax.Quote(name), strings.Join(systemNames(), ", "))
}

// refuseGoFolder tells the author of a game in Go how that is exported. Its folder has no pack of its own.
func refuseGoFolder(args []string) error {
	if len(args) == 0 {
		return nil
	}
	entries, _ := os.ReadDir(args[0]) // what is not a folder is not a Go game's
	isGo := func(entry fs.DirEntry) bool { return entry.Name() == "main.go" }
	if !slices.ContainsFunc(entries, isGo) || isTaken(filepath.Join(args[0], pack.ManifestFile)) {
		return nil
	}
	const problem = "%s is a program in Go, which exports itself. In that folder, run: go run . export -o game.html"
	return fmt.Errorf(problem, args[0])
}

// checkExportPlace refuses an output that cannot be written, or that would destroy what it is made from.
func checkExportPlace(output, packPath string, files pack.Files) error {
	disk := store.Disk{}
	folder := filepath.Dir(output)
	if !store.IsDir(disk, folder) {
		return fmt.Errorf("cannot write %s: there is no folder %s", output, folder)
	}
	info, err := os.Lstat(output)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.IsDir():
		return fmt.Errorf("cannot write %s: it is a folder; give -o another name", output)
	case !info.Mode().IsRegular():
		return fmt.Errorf("cannot write %s: it is a link or a device; give -o the name of a plain file", output)
	}
	program, _ := os.Executable() // if it is not known, it is the same as no file
	madeFrom := []string{program, packPath}
	for _, file := range files {
		if packPath != "" { // a built-in game's paths are not on the disk
			madeFrom = append(madeFrom, file.Path)
		}
	}
	if slices.ContainsFunc(madeFrom, func(name string) bool { return disk.SameFile(name, output) }) {
		return fmt.Errorf("cannot write %s: the export is made from it; give -o another name", output)
	}
	return nil
}
