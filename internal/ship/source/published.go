package source

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// This file gets a version that Go has downloaded, from a proxy or a repository, or can download.

func (c clues) publishedTree(ctx context.Context) (Tree, error) {
	cache, err := goCommand(ctx, "env", "GOMODCACHE").Output()
	cached := filepath.Join(strings.TrimSpace(string(cache)), Module+"@"+c.version)
	if err == nil && c.sum != "" && isEngine(cached) {
		return Tree{Dir: cached, Version: c.version, Sum: c.sum}, nil
	}
	if c.builtIn != "" && isEngine(c.builtIn) { // the cache of another user, or of other settings
		return Tree{Dir: c.builtIn}, nil
	}
	tree, err := c.download(ctx)
	if err == nil {
		return tree, nil
	}
	clone, isFound := c.findClone(ctx)
	if !isFound {
		return Tree{}, c.notFound(err)
	}
	clone.Warning = fmt.Sprintf("%s could not be downloaded, and %s may be another version", c.version, clone.Dir)
	return clone, nil
}

func (c clues) download(ctx context.Context) (Tree, error) {
	command := goCommand(ctx, "mod", "download", "-json", Module+"@"+c.version)
	if c.sum != "" {
		// The public database of sums does not know the module. The program's own sum stands in for it.
		command.Env = append(command.Env, "GONOSUMDB="+Module)
	}
	var complaint strings.Builder
	command.Stderr = &complaint
	output, runErr := command.Output()
	var got struct{ Dir, Sum, Error string }
	err := cmp.Or(runErr, json.Unmarshal(output, &got))
	if err != nil {
		return Tree{}, errors.New(cmp.Or(got.Error, strings.TrimSpace(complaint.String()), err.Error()))
	}
	if c.sum != "" && got.Sum != c.sum {
		return Tree{}, fmt.Errorf("its checksum is %s, but this program was built from %s", got.Sum, c.sum)
	}
	return Tree{Dir: got.Dir, Version: c.version, Sum: got.Sum}, nil
}

// goCommand returns a go command that is outside any module or workspace, and so changes none.
func goCommand(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = os.TempDir() // Go ignores a go.mod here
	command.Env = append(os.Environ(), "GOWORK=off")
	return command
}
