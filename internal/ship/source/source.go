// Package source finds the engine's source, in the version that the running program was built from.
// The module is on no public proxy, so whatever builds against it has to be told where it is.
package source

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	// Module is the engine's module path.
	Module = "github.com/halfcell/halfcell"
	// Variable is the environment variable that names the source's folder, in place of any search.
	Variable = "HALFCELL_SOURCE"
	// ReleaseFolder is the folder beside the executable in which a release archive has the source.
	ReleaseFolder = "source"
)

// Tree is a copy of the engine's module.
type Tree struct {
	Dir string // absolute; it has go.mod and go.sum, and may be read-only

	// Version and Sum are set if Dir is in Go's module cache, where a go.mod can ask for it by them.
	// Otherwise Dir is a clone or a release's folder, whose files can change.
	Version, Sum string

	// Warning is for the user if Dir is known to be of another version than the program, or is "".
	Warning string
}

// ErrNotFound is what Find returns, wrapped in advice, if the source is nowhere to be seen.
var ErrNotFound = errors.New("cannot find the source of this version of Halfcell")

// Find returns the source of the running program's engine. It needs Go only if that has to be
// downloaded, which it leaves to the go command and the user's settings for it.
func Find(ctx context.Context) (Tree, error) { return gatherClues().find(ctx) }

func (c clues) find(ctx context.Context) (Tree, error) {
	if c.named != "" {
		return c.namedTree(ctx)
	}
	shipped := filepath.Join(c.programDir, ReleaseFolder)
	if c.programDir != "" && isEngine(shipped) {
		return Tree{Dir: shipped}, nil
	}
	if c.sum != "" {
		return c.publishedTree(ctx)
	}
	tree, isFound := c.findClone(ctx)
	if isFound {
		return tree, nil
	}
	if !c.hasPublicVersion() {
		return Tree{}, c.notFound(nil)
	}
	return c.publishedTree(ctx)
}

func (c clues) namedTree(ctx context.Context) (Tree, error) {
	dir, err := filepath.Abs(c.named)
	if err != nil {
		return Tree{}, err
	}
	if !isEngine(dir) {
		return Tree{}, fmt.Errorf("%s is %s, which has no go.mod of the module %s", Variable, c.named, Module)
	}
	return c.cloneAt(ctx, dir), nil
}

// findClone returns the first folder that has the source, or a later one if only that is of this version.
func (c clues) findClone(ctx context.Context) (tree Tree, isFound bool) {
	for dir := range c.likelyFolders() {
		if !isEngine(dir) {
			continue
		}
		found := c.cloneAt(ctx, dir)
		if found.Warning == "" || dir == c.builtIn {
			return found, true
		}
		if !isFound {
			tree, isFound = found, true
		}
	}
	return tree, isFound
}

// cloneAt returns a folder as a Tree, with a warning if git says that it is at another commit.
func (c clues) cloneAt(ctx context.Context, dir string) Tree {
	tree := Tree{Dir: dir}
	if c.revision == "" {
		return tree
	}
	head, err := exec.CommandContext(ctx, "git", "--git-dir", filepath.Join(dir, ".git"), "rev-parse", "HEAD").Output()
	if err == nil && strings.TrimSpace(string(head)) != c.revision {
		tree.Warning = fmt.Sprintf("%s is at commit %.7s, but this program was built from %.7s", dir, head, c.revision)
	}
	return tree
}

var engineLine = regexp.MustCompile(`(?m)^module ` + regexp.QuoteMeta(Module) + `\s*$`)

// isEngine reports whether a folder is the top of the engine's module.
func isEngine(dir string) bool {
	text, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	return err == nil && engineLine.Match(text)
}

// notFound returns ErrNotFound with its cause and remedy. downloading is why Go could not get it, or nil.
func (c clues) notFound(downloading error) error {
	cause := "it was built with -trimpath, which leaves out where"
	switch {
	case c.builtIn != "":
		cause = "it is no longer in " + c.builtIn
	case c.sum != "":
		cause = "it is no longer in Go's module cache"
	}
	if downloading != nil {
		cause += fmt.Sprintf(",\nand downloading %s failed: %v", c.version, downloading)
	}
	const remedy = "Set " + Variable + " to the folder of a clone, or run this command in one"
	return fmt.Errorf("%w: %s\n%s", ErrNotFound, cause, remedy)
}
