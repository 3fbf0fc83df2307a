package source

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
)

// clues is what the program and its surroundings say of its source. Any of them may be "".
type clues struct {
	named    string // by Variable
	builtIn  string // the folder that the engine was compiled in; -trimpath leaves it out
	version  string
	sum      string // as in go.sum; only a version that Go has downloaded has one
	revision string // the commit, if it was built in a clone

	programDir  string
	workingDir  string
	previousDir string // where the user's shell was last
	homeDir     string
}

func gatherClues() clues {
	c := clues{named: os.Getenv(Variable), previousDir: os.Getenv("OLDPWD")}
	c.workingDir, _ = os.Getwd() // a clue that is missing is only not followed
	c.homeDir, _ = os.UserHomeDir()
	program, err := os.Executable()
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if err == nil {
		c.programDir = filepath.Dir(program)
	}
	_, thisFile, _, _ := runtime.Caller(0)
	if filepath.IsAbs(thisFile) {
		c.builtIn = filepath.Join(filepath.Dir(thisFile), "..", "..", "..")
	}
	info, ok := debug.ReadBuildInfo()
	if ok {
		c.readBuild(info)
	}
	return c
}

// readBuild takes the clues of a program that is the engine's own, or that depends on the engine.
func (c *clues) readBuild(info *debug.BuildInfo) {
	for _, module := range append([]*debug.Module{&info.Main}, info.Deps...) {
		switch {
		case module.Path != Module:
		case module.Replace == nil:
			c.version, c.sum = module.Version, module.Sum
		case filepath.IsAbs(module.Replace.Path):
			c.builtIn = filepath.Clean(module.Replace.Path)
		}
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" && info.Main.Path == Module {
			c.revision = setting.Value
		}
	}
}

// hasPublicVersion reports whether the version is one that a proxy or a repository could have.
func (c clues) hasPublicVersion() bool {
	return strings.HasPrefix(c.version, "v") && !strings.HasSuffix(c.version, "+dirty")
}

// likelyFolders yields where a clone may be, the likeliest first. Whatever is found will be compiled
// and run, so these are only folders that the user is in or has been in, and the user's own.
func (c clues) likelyFolders() iter.Seq[string] {
	return func(yield func(string) bool) {
		folders := withParents(c.programDir, c.workingDir, c.previousDir)
		if c.builtIn != "" {
			folders = append([]string{c.builtIn}, folders...)
		}
		if c.workingDir != "" {
			folders = append(folders, filepath.Join(c.workingDir, cloneName))
		}
		for _, dir := range folders {
			if !yield(dir) {
				return
			}
		}
		for _, dir := range clonesUnder(c.homeDir) {
			if !yield(dir) {
				return
			}
		}
	}
}

// withParents returns each absolute folder, followed by all that it is in.
func withParents(folders ...string) []string {
	var all []string
	for _, dir := range folders {
		for ; filepath.IsAbs(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			all = append(all, dir)
		}
	}
	return all
}

// cloneName is what git calls the folder of a clone.
const cloneName = "halfcell"

// clonesUnder returns the folders with a clone's name in the usual places of a home folder.
func clonesUnder(home string) []string {
	if home == "" {
		return nil
	}
	var found []string
	for _, pattern := range []string{cloneName, "*/" + cloneName, "*/" + Module, "*/src/" + Module} {
		matches, _ := fs.Glob(os.DirFS(home), pattern) // the patterns are valid
		for _, match := range matches {
			found = append(found, filepath.Join(home, match))
		}
	}
	return found
}
