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
)

// change adds, replaces or removes one file of a pack.
type change struct {
	key  string
	file pack.File
	gone bool
}

// modChanges returns the files of the mod with a number. Its catalogues get keys that sort
// after the pack's own and those of earlier mods, so that they override those string by string.
func modChanges(files pack.Files, number int) []change {
	var changes []change
	for _, key := range syntax.Names(files) {
		c := change{key: key, file: files[key]}
		name, isCatalogue := strings.CutPrefix(key, "text/")
		if isCatalogue {
			c.key = fmt.Sprintf("text/~%04d/%s", number, name)
		}
		changes = append(changes, c)
	}
	return changes
}

// Lay returns the files of a pack with those of a mod over them.
func Lay(base, mod pack.Files) pack.Files { return apply(base, modChanges(mod, 0)) }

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

// apply returns a copy of files with the changes made in order.
func apply(files pack.Files, changes []change) pack.Files {
	files = maps.Clone(files)
	keys := map[string]string{} // by identity
	for key := range files {
		keys[identity(key)] = key
	}
	for _, c := range changes {
		if c.gone {
			delete(files, c.key)
			continue
		}
		delete(files, keys[identity(c.key)])
		files[c.key] = c.file
		keys[identity(c.key)] = c.key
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
		old, existed := from[key]
		if !existed || old.Path != to[key].Path || !bytes.Equal(old.Data, to[key].Data) {
			changes = append(changes, change{key: key, file: to[key]})
		}
	}
	return changes
}

// overlay returns the pack with as many of the changes as leave it whole. The error says why
// each of the others was left out.
func overlay(base *pack.Pack, changes []change) (*pack.Pack, error) {
	var problems []error
	for len(changes) > 0 {
		if base.IsShared() && len(problems) == sharedRounds {
			break
		}
		changed, err := build(base, changes)
		if err == nil {
			return changed, errors.Join(problems...)
		}
		kept := dropFaulty(changes, err)
		if len(kept) == len(changes) {
			kept, err = dropCulprit(base, changes, err)
		}
		changes = kept
		problems = append(problems, err)
	}
	return base, errors.Join(problems...)
}

// build returns the pack with all of the changes, or says what is wrong with it.
func build(base *pack.Pack, changes []change) (*pack.Pack, error) {
	changed, err := base.With(apply(base.Files, changes))
	if err != nil {
		return nil, err
	}
	if changed.ID != base.ID {
		manifest := syntax.Span{File: changed.Files[pack.ManifestFile].Path}
		return nil, manifest.Errorf(syntax.BadValue, "the id must stay %q, which keys the saves", base.ID)
	}
	return changed, nil
}

// dropFaulty returns the changes whose own files have none of the problems in err.
func dropFaulty(changes []change, err error) []change {
	faulty := map[string]bool{}
	for _, problem := range syntax.Diagnostics(err) {
		faulty[problem.File] = true
	}
	return slices.DeleteFunc(slices.Clone(changes), func(c change) bool { return !c.gone && faulty[c.file.Path] })
}

// mostSuspects bounds the builds that dropCulprit tries.
const mostSuspects = 100

// For a pack that is shared, whose builds take the time of other players, there are fewer of those, and
// only so many rounds of leaving files out. A mod that is still broken then is left out whole.
const sharedSuspects, sharedRounds = 8, 3

// dropCulprit finds the change that breaks some other file, as a sprite does that lacks an
// animation. It returns the rest of the changes, and an error that blames that one. If no one
// change is to blame, it returns no changes and err.
func dropCulprit(base *pack.Pack, changes []change, err error) ([]change, error) {
	lastSuspect := max(len(changes)-mostSuspects, 0)
	if base.IsShared() {
		lastSuspect = max(len(changes)-sharedSuspects, 0)
	}
	for i := len(changes) - 1; i >= lastSuspect; i-- {
		rest := slices.Delete(slices.Clone(changes), i, i+1)
		_, left := build(base, rest)
		if isImprovement(err, left) {
			culprit := syntax.Span{File: changes[i].file.Path}
			first := syntax.Flatten(err)[0]
			return rest, culprit.Errorf(syntax.BreaksPack, "this change breaks the pack: %v", first)
		}
	}
	return nil, err
}

// isImprovement reports whether after has fewer problems than before, and lacks the first of them.
func isImprovement(before, after error) bool {
	old := syntax.Diagnostics(before)
	left := syntax.Diagnostics(after)
	isFirst := func(problem *syntax.Diagnostic) bool { return problem.Key() == old[0].Key() }
	return len(left) < len(old) && !slices.ContainsFunc(left, isFirst)
}
