package cli

import (
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/pack"
)

// chooseTests returns the arguments that name the pack to test. Where args name a file or a folder of its tests,
// it also returns the path of that inside the pack. With no arguments, a pack in the current folder comes before
// the built-in game, whose tests would pass whatever the author had broken.
func chooseTests(args []string) (packArgs []string, part string) {
	if len(args) == 0 && hasManifest(".") {
		return []string{"."}, ""
	}
	if len(args) == 0 || hasManifest(args[0]) {
		return args, ""
	}
	_, statErr := os.Stat(args[0])
	whole, err := filepath.Abs(args[0])
	if statErr != nil || err != nil {
		return args, ""
	}
	if !isFolder(whole) && !strings.EqualFold(filepath.Ext(whole), scenario.Extension) {
		return args, ""
	}
	above := args[0]
	for ; whole != filepath.Dir(whole); whole = filepath.Dir(whole) {
		name := filepath.Base(whole)
		part = path.Join(name, part)
		above = filepath.Join(above, "..")
		if strings.EqualFold(name, scenario.Folder) && hasManifest(above) {
			return []string{above}, part
		}
	}
	return args, ""
}

func hasManifest(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, pack.ManifestFile))
	return err == nil
}

// isWithin reports whether a path with slashes is another, or is under it, in any case. All are within "".
func isWithin(inside, part string) bool {
	return part == "" || strings.HasPrefix(strings.ToLower(inside)+"/", strings.ToLower(part)+"/")
}
