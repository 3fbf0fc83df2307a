package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
)

// change adds, replaces or removes one file of a pack.
type change struct {
	key  string
	file sim.File
	gone bool
}

// modChanges returns the files of mod number n. Its catalogues get keys that sort after the
// pack's own, so that they override those string by string.
func modChanges(files pack.Files, n int) []change {
	var changes []change
	for _, key := range syntax.Names(files) {
		c := change{key: key, file: files[key]}
		if name, ok := strings.CutPrefix(key, "text/"); ok {
			c.key = fmt.Sprintf("text/~%04d/%s", n, name)
		}
		changes = append(changes, c)
	}
	return changes
}

// identity is the same for two keys that define the same thing, whatever their subfolders:
// sprites/hero.txt and sprites/cast/Hero.sprite. Programs and catalogues go by their paths.
func identity(key string) string {
	folder, _, _ := strings.Cut(key, "/")
	ext := path.Ext(key)
	if folder == "text" || ext == ".duhasm" {
		return key
	}
	name := folder + "/" + strings.ToLower(strings.TrimSuffix(path.Base(key), ext))
	if folder == "sprites" {
		return name
	}
	return name + ext
}

// apply returns files with the changes made in order.
func apply(files pack.Files, changes []change) pack.Files {
	files = maps.Clone(files)
	keys := map[string]string{}
	for key := range files {
		keys[identity(key)] = key
	}
	for _, c := range changes {
		if c.gone {
			delete(files, c.key)
			continue
		}
		delete(files, keys[identity(c.key)])
		files[c.key], keys[identity(c.key)] = c.file, c.key
	}
	return files
}

// difference returns the changes that turn one set of files into another.
func difference(from, to pack.Files) []change {
	var changes []change
	for _, key := range syntax.Names(from) {
		if _, ok := to[key]; !ok {
			changes = append(changes, change{key: key, file: from[key], gone: true})
		}
	}
	for _, key := range syntax.Names(to) {
		if old, ok := from[key]; !ok || old.Path != to[key].Path || !bytes.Equal(old.Data, to[key].Data) {
			changes = append(changes, change{key: key, file: to[key]})
		}
	}
	return changes
}

// overlay returns the pack with as many of the changes as leave it whole. The error says why
// each of the others was left out.
func overlay(base *pack.Pack, changes []change) (*pack.Pack, error) {
	try := func(changes []change) (*pack.Pack, error) {
		changed, err := base.With(apply(base.Files, changes))
		if err == nil && changed.ID != base.ID {
			return nil, syntax.Span{File: changed.Files["pack.toml"].Path}.OldErrorf("the id must stay %q, which keys the saves", base.ID)
		}
		return changed, err
	}
	var problems []error
	for len(changes) > 0 {
		changed, err := try(changes)
		if err == nil {
			return changed, errors.Join(problems...)
		}
		kept := slices.DeleteFunc(slices.Clone(changes), func(c change) bool {
			return !c.gone && strings.Contains("\n"+err.Error(), "\n"+syntax.Printable(c.file.Path)+":")
		})
		if len(kept) == len(changes) {
			kept, err = dropCulprit(changes, err, try)
		}
		changes, problems = kept, append(problems, err)
	}
	return base, errors.Join(problems...)
}

// mostSuspects bounds the builds that dropCulprit tries.
const mostSuspects = 100

// dropCulprit finds the change that breaks some other file, as a sprite does that lacks an
// animation, and returns the rest. If no one change is to blame, it returns none.
func dropCulprit(changes []change, err error, try func([]change) (*pack.Pack, error)) ([]change, error) {
	first, _, _ := strings.Cut(err.Error(), "\n")
	for i := len(changes) - 1; i >= max(len(changes)-mostSuspects, 0); i-- {
		rest := slices.Delete(slices.Clone(changes), i, i+1)
		if _, left := try(rest); left == nil || !strings.Contains(left.Error(), first) && lineCount(left) < lineCount(err) {
			return rest, syntax.Span{File: changes[i].file.Path}.OldErrorf("this change breaks the pack: %s", first)
		}
	}
	return nil, err
}

func lineCount(err error) int { return 1 + strings.Count(err.Error(), "\n") }
