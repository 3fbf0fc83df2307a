package pack

import (
	"bytes"
	"maps"
	"path"
	"slices"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compile"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Checker is Check for one version of a pack after another, as when an author types. It finds the same
// problems, though perhaps in another order, and does again only the work that a change bears on.
// The problems that it returns are shared between calls, and must not be changed.
type Checker struct {
	files    Files // as they were last checked
	reusable *Pack // the parts of the last build that had no problem
	focus    *focus
	loaded   *Pack

	ofFiles     ProblemsByKey // those that each file has by itself
	media       []error
	programs    []error
	findProgram func(program string) error

	catalog      *i18n.Catalog // nil if English cannot be read
	translations []error
	soundKeys    map[string]bool // for checkStrings
}

// focus is a pack that is loaded but for the level that the author is working on.
type focus struct {
	*compile.Focus
	key    string
	loader *loader
	others tally // of the other files
}

// NewChecker returns a Checker that has seen no files.
func NewChecker(vocabulary compiled.Vocabulary) *Checker {
	return &Checker{files: Files{}, reusable: &Pack{vocabulary: vocabulary}, ofFiles: ProblemsByKey{}}
}

// Check returns the problems of the files. It keeps their data, which must not change, but not the map.
func (c *Checker) Check(files Files) []error {
	changed := c.files.Follow(files)
	for _, key := range changed {
		alone := Files{}
		if file, exists := files[key]; exists {
			alone[key] = file
		}
		c.ofFiles.Set(key, slices.Concat(alone.EncodingProblems(), alone.LongPaths()))
		if isIn("programs", key) {
			c.findProgram = nil
		}
		if isIn("text", key) {
			c.catalog = nil
		}
	}
	p, errs := c.loadLevelAlone(changed)
	if p == nil {
		p, errs = c.loadAll(changed)
	}
	c.loaded = p
	if len(errs) > 0 {
		c.loaded = nil
	}
	errs = slices.Concat(errs, c.ofFiles.All(), c.media)
	if p.Compiled == nil {
		return syntax.Flatten(errs...)
	}
	if c.findProgram == nil {
		faults, warnings := files.checkPrograms()
		c.programs = slices.Concat(faults, warnings)
		c.findProgram = remembering(console.Finder(files.Programs()))
	}
	errs = slices.Concat(errs, c.programs, p.Compiled.Warnings(), p.checkConsoles(c.findProgram), c.checkText(p))
	return syntax.Flatten(errs...)
}

// Loaded returns the pack of the files that were last checked, or nil if Load would refuse them. That of the
// first Check can be played. A later one is only for looking up names until the next.
func (c *Checker) Loaded() *Pack { return c.loaded }

// checkText returns the problems of a pack's strings.
func (c *Checker) checkText(p *Pack) []error {
	if c.catalog == nil {
		c.catalog = p.Catalog
		if c.catalog == nil {
			c.catalog = readableCatalog(c.files)
		}
		if c.catalog == nil {
			return nil
		}
		c.translations = c.catalog.Check()
	}
	withText := *p
	withText.Catalog = c.catalog
	return slices.Concat(c.translations, withText.checkStrings(c.soundKeys), withText.checkRowStrings())
}

// loadLevelAlone is load for a change to nothing but the level in focus. It returns nil if it cannot be that.
func (c *Checker) loadLevelAlone(changed []string) (*Pack, []error) {
	f := c.focus
	isOther := func(key string) bool { return key != f.key }
	if f == nil || slices.ContainsFunc(changed, isOther) {
		return nil, nil
	}
	file := c.files[f.key]
	size := f.others
	if file.Path != f.loader.Files[f.key].Path || size.addFile(".level", file) != nil {
		return nil, nil
	}
	f.loader.Files[f.key] = file
	game, err := f.Compile(file)
	if game == nil {
		return nil, nil
	}
	return f.loader.complete(game, err)
}

// loadAll is load. If one level is all that has changed, it puts that in focus.
func (c *Checker) loadAll(changed []string) (*Pack, []error) {
	l := newLoader(maps.Clone(c.files), c.reusable)
	parts := l.prepare()
	c.focus = nil
	c.soundKeys = map[string]bool{}
	c.media = l.checkMedia()
	if parts == nil {
		return l.Pack, l.errs
	}
	c.reusable = l.faultless(parts)
	if len(changed) == 1 {
		c.focus = newFocus(l, parts, changed[0])
	}
	p, errs := c.loadLevelAlone(changed)
	if p != nil {
		return p, errs
	}
	return l.complete(compile.Compile(*parts))
}

// newFocus returns the focus on the file with a key, or nil if that is not one of the levels of the parts.
func newFocus(l *loader, parts *compile.Parts, key string) *focus {
	file, exists := l.Files[key]
	name := nameOf(key)
	if !exists || path.Ext(key) != ".level" || parts.Levels[name].Path != file.Path {
		return nil
	}
	rest := compile.NewFocus(*parts, name)
	if rest == nil {
		return nil
	}
	var own tally
	_ = own.addFile(".level", file) // the whole pack is within the limits
	others := tally{
		statements: l.size.statements - own.statements,
		art:        l.size.art - own.art,
		cells:      l.size.cells - own.cells,
	}
	return &focus{Focus: rest, key: key, loader: l, others: others}
}

// faultless returns a pack that has only those of the loader's sprites, sounds and strings which were read
// without a problem, for the next loader to use again.
func (l *loader) faultless(parts *compile.Parts) *Pack {
	isFaulty := map[string]bool{} // by path
	for _, err := range syntax.Flatten(l.errs...) {
		isFaulty[syntax.DiagnosticOf(err).File] = true
	}
	hasFault := func(key string) bool { return isFaulty[l.Files[key].Path] }

	kept := *l.Pack
	kept.Compiled = &compiled.Pack{Sprites: parts.Sprites}
	kept.spriteKeys = maps.Clone(l.spriteKeys)
	maps.DeleteFunc(kept.spriteKeys, func(_, key string) bool { return hasFault(key) })
	if slices.ContainsFunc(l.Files.keysIn("sound"), hasFault) {
		kept.Sounds = nil
	}
	return &kept
}

// remembering returns a function that asks find about each name only once.
func remembering(find func(name string) error) func(name string) error {
	answers := map[string]error{}
	return func(name string) error {
		_, isKnown := answers[name]
		if !isKnown {
			answers[name] = find(name)
		}
		return answers[name]
	}
}

// Follow makes files the same as newer, and returns the keys of those that it has added, changed or removed.
func (files Files) Follow(newer Files) (changed []string) {
	for key, file := range newer {
		old, existed := files[key]
		if !existed || old.Path != file.Path || !bytes.Equal(old.Data, file.Data) {
			changed = append(changed, key)
		}
		files[key] = file // even if equal, since the very same bytes are quick to compare next time
	}
	if len(files) == len(newer) {
		return changed
	}
	for key := range files {
		_, exists := newer[key]
		if !exists {
			changed = append(changed, key)
			delete(files, key)
		}
	}
	return changed
}

// ProblemsByKey holds the problems of those files that have any.
type ProblemsByKey map[string][]error

// Set replaces the problems of a file.
func (p ProblemsByKey) Set(key string, problems []error) {
	p[key] = problems
	if len(problems) == 0 {
		delete(p, key)
	}
}

// All returns the problems, in the order of their keys.
func (p ProblemsByKey) All() []error {
	var all []error
	for _, key := range syntax.Names(p) {
		all = append(all, p[key]...)
	}
	return all
}
