package source

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	goLine      = regexp.MustCompile(`(?m)^go \S+`)
	requirement = regexp.MustCompile(`(?m)^(?:\t|require )(\S+ v\S+)`)
)

// unversioned is what a go.mod asks for when a replace directive says where the module is.
const unversioned = "v0.0.0"

// ModuleFiles returns the go.mod and go.sum of a new module that uses the tree. The module builds
// as it is, without "go mod tidy", since it lists all that the engine needs.
func (t Tree) ModuleFiles(path string) (goMod, goSum []byte, err error) {
	engineMod, err := os.ReadFile(filepath.Join(t.Dir, "go.mod"))
	if err != nil {
		return nil, nil, err
	}
	goSum, err = os.ReadFile(filepath.Join(t.Dir, "go.sum"))
	if err != nil {
		return nil, nil, err
	}
	goMod = fmt.Appendf(nil, "module %s\n\n%s\n\n", path, goLine.Find(engineMod))
	if t.Version == "" {
		goMod = fmt.Appendf(goMod, "require %s %s\n\n", Module, unversioned)
		goMod = append(goMod, "// Where the engine's source is. \"go mod vendor\" copies it into this folder.\n"...)
		goMod = fmt.Appendf(goMod, "replace %s => %q\n\n", Module, filepath.ToSlash(t.Dir))
	} else {
		goMod = fmt.Appendf(goMod, "require %s %s\n\n", Module, t.Version)
		goSum = t.withOwnSums(goSum, engineMod)
	}
	goMod = append(goMod, "require (\n"...)
	for _, match := range requirement.FindAllSubmatch(engineMod, -1) {
		goMod = fmt.Appendf(goMod, "\t%s // indirect\n", match[1])
	}
	return append(goMod, ")\n"...), goSum, nil
}

// withOwnSums adds the engine's own two lines to its go.sum. With them Go asks no database of sums.
func (t Tree) withOwnSums(goSum, goMod []byte) []byte {
	// This is the "h1" hash of golang.org/x/mod/sumdb/dirhash, for a list of one file.
	listing := sha256.Sum256(fmt.Appendf(nil, "%x  go.mod\n", sha256.Sum256(goMod)))
	lines := slices.Collect(strings.Lines(string(goSum)))
	lines = append(lines,
		fmt.Sprintf("%s %s %s\n", Module, t.Version, t.Sum),
		fmt.Sprintf("%s %s/go.mod h1:%s\n", Module, t.Version, base64.StdEncoding.EncodeToString(listing[:])))
	slices.Sort(lines)
	return []byte(strings.Join(lines, ""))
}
