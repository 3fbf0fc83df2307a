package runtimes

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/halfcell/halfcell/internal/ship/source"
	"github.com/halfcell/halfcell/internal/store"
)

// cache is the folder that keeps the runtimes of one executable. It is named by that file's hash,
// so it is found again with neither Go nor the source. The cache "" keeps nothing.
type cache string

// keptCaches is how many executables' runtimes are kept. Those that were used longest ago go first.
const keptCaches = 3

var cacheName = regexp.MustCompile(`^[0-9a-f]{24}$`)

// CacheVariable is the environment variable that moves Halfcell's cache.
const CacheVariable = "HALFCELL_CACHE"

// cacheDir returns the folder of Halfcell's cache, or "" if the user has none.
func cacheDir() string {
	named := os.Getenv(CacheVariable)
	users, err := os.UserCacheDir()
	if named != "" || err != nil {
		return named
	}
	return filepath.Join(users, "halfcell")
}

func openCache(dir, program string) (cache, error) {
	if dir == "" {
		return "", nil
	}
	data, err := os.ReadFile(program)
	if err != nil {
		return "", err
	}
	name := fmt.Sprintf("%.12x", sha256.Sum256(data))
	return cache(filepath.Join(dir, "runtimes", name)), nil
}

// get returns a runtime if the cache has the whole of it.
func (c cache) get(target Target) (Runtime, bool) {
	if c == "" {
		return Runtime{}, false
	}
	_ = os.Chtimes(string(c), time.Time{}, time.Now()) // at worst it is pruned too soon
	found, err := read(filepath.Join(string(c), target.FileName()))
	return found, err == nil
}

func (c cache) put(target Target, built Runtime) error {
	if c == "" {
		return errors.New("there is no folder for it; set " + CacheVariable)
	}
	err := store.Disk{}.MakeDir(string(c))
	if err != nil {
		return err
	}
	c.pruneOthers()
	return store.Disk{}.Replace(filepath.Join(string(c), target.FileName()), built.Write)
}

// pruneOthers removes old executables' caches, as far as it can.
func (c cache) pruneOthers() {
	parent, own := filepath.Split(string(c))
	entries, _ := os.ReadDir(parent)
	var others []fs.FileInfo
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && entry.Name() != own && cacheName.MatchString(entry.Name()) {
			others = append(others, info)
		}
	}
	slices.SortFunc(others, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range others[min(keptCaches-1, len(others)):] {
		_ = os.RemoveAll(filepath.Join(parent, old.Name()))
	}
}

// stampOf returns a text that changes whenever the code of a tree does. The executable's hash is
// not enough, since the code that is only for other targets leaves no trace in it.
func stampOf(tree source.Tree) (string, error) {
	if tree.Version != "" {
		return tree.Version, nil
	}
	files := os.DirFS(tree.Dir)
	hash := sha256.New()
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, listErr error) error {
		if name != "." && entry.IsDir() && (listErr != nil || strings.HasPrefix(entry.Name(), ".")) {
			return fs.SkipDir
		}
		isCode := name == "go.sum" || path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go")
		if listErr != nil || !isCode || !entry.Type().IsRegular() {
			return listErr
		}
		data, err := fs.ReadFile(files, name)
		fmt.Fprintf(hash, "%q %x\n", name, sha256.Sum256(data))
		return err
	})
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}
