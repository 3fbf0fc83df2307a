package compile

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Focus is a pack that has been compiled but for one level, so that each new version of that level
// can be checked without compiling the rest again.
type Focus struct {
	rest      *compiler
	index     int                    // of the level, in LevelTable
	others    levelTally             // of the other levels
	libraries map[string]*libraryUse // as they stand when the level's turn comes
	effect    effect                 // that the level was taken to have on the rest

	linked     *compiler // has linked the last version of the level, or is nil
	linkedData []byte    // as much of that version as could be read
}

// effect is all that the linking of other files depends on in a level.
type effect struct {
	places    []string // what is wrong with each place that they look for in it, or ""
	oddNames  []string // its part of namesInParentheses
	libraries []string // the paths of those that have been compiled whole once it is linked
}

func (e effect) equals(other effect) bool {
	return slices.Equal(e.places, other.places) && slices.Equal(e.oddNames, other.oddNames) &&
		slices.Equal(e.libraries, other.libraries)
}

// NewFocus returns the Focus on one of the levels of some parts. It is nil if no part of that level can
// be read, or if the pack is refused before its levels are linked.
func NewFocus(parts Parts, name string) *Focus {
	source, readable := new(salvage).readLevel(parts.Levels[name])
	if source == nil {
		return nil
	}
	parts.Levels = maps.Clone(parts.Levels)
	parts.Levels[name] = readable // its problems are not those of the rest
	rest, err := begin(parts)
	if err != nil {
		return nil
	}
	rest.namesInParentheses() // now, and not in every fork

	f := &Focus{rest: rest}
	f.index, _ = rest.LevelTable.Find(name)
	var linked *compiler
	for i, l := range rest.LevelTable.Items {
		switch {
		case i == f.index:
			f.libraries = rest.libraries
			linked = rest.fork()
			f.link(linked, source)
			rest.libraries = cloneLibraries(linked.libraries)
		case l.Source != nil:
			_ = f.others.add(l.Source) // begin has checked the limits
			rest.linkLevel(l)
		}
	}
	f.effect = f.effectIn(linked)
	return f
}

// Compile finds the problems that the function Compile would with a new version of the level, at the
// same path, though in another order.
// The pack is good only for its names and Findings. It is nil if the change bears on the linking of
// other files, or on the limits of the whole pack, and then the whole must be compiled.
func (f *Focus) Compile(file File) (*compiled.Pack, error) {
	kept := f.rest.salvage.clone()
	source, err := level.Parse(file.Path, file.Data)
	if err != nil {
		file = kept.leaveOut(level.Table, file, err)
	}
	// While a line is half typed it is left out, and what remains is the same from key to key.
	if f.linked == nil || !bytes.Equal(file.Data, f.linkedData) {
		if source == nil {
			source, _ = level.Parse(file.Path, file.Data)
		}
		f.linked, f.linkedData = f.linkAlone(source), file.Data
	}
	if f.linked == nil {
		return nil, nil
	}
	c := f.linked.fork()
	c.salvage = kept
	return c.finish()
}

// linkAlone returns a fork that has linked a version of the level, or nil if that bears on the rest.
func (f *Focus) linkAlone(source *level.Level) *compiler {
	total := f.others
	if source == nil || total.add(source) != nil {
		return nil
	}
	c := f.rest.fork()
	f.link(c, source)
	if !f.effectIn(c).equals(f.effect) {
		return nil
	}
	return c
}

// link gives a fork of the rest a version of the level.
func (f *Focus) link(c *compiler, source *level.Level) {
	l := &compiled.Level{Name: c.LevelTable.Names[f.index], Source: source}
	c.LevelTable.Items[f.index] = l
	c.libraries = cloneLibraries(f.libraries)
	c.linkLevel(l)
}

// effectIn returns the effect of the version of the level that a fork has linked.
func (f *Focus) effectIn(c *compiler) effect {
	var e effect
	l := c.LevelTable.Items[f.index]
	for _, place := range f.rest.placesSought[f.rest.LevelTable.Items[f.index]] {
		problem := ""
		err := c.checkPlace(l, place)
		if err != nil {
			problem = err.Error()
		}
		e.places = append(e.places, problem)
	}
	for _, actor := range l.Source.Actors {
		if strings.HasPrefix(actor.Name.Text, "(") {
			e.oddNames = append(e.oddNames, actor.Name.Text)
		}
	}
	for _, path := range syntax.Names(c.libraries) {
		if c.libraries[path].isChecked {
			e.libraries = append(e.libraries, path)
		}
	}
	return e
}

func cloneLibraries(libraries map[string]*libraryUse) map[string]*libraryUse {
	clone := map[string]*libraryUse{}
	for path, use := range libraries {
		clone[path] = new(*use)
	}
	return clone
}

func (s *salvage) clone() salvage {
	return salvage{problems: slices.Clip(s.problems), words: maps.Clone(s.words)}
}

// fork returns a compiler that can link a level and finish, and leave c's findings as they are. The two
// share the Vars of their kinds, to which finishing adds only what findVar would find anyway.
func (c *compiler) fork() *compiler {
	forked := *c
	forked.Pack = new(*c.Pack)
	forked.LevelTable = c.LevelTable.Clone()
	forked.Symbols = c.Symbols.Clone()
	forked.Names = maps.Clone(c.Names)
	forked.Findings.TextKeys = slices.Clip(c.Findings.TextKeys)
	forked.Findings.Programs = slices.Clip(c.Findings.Programs)
	forked.Findings.Warnings = slices.Clone(c.Findings.Warnings)

	forked.compileSource = nil // its operands are c's
	forked.writtenNames = slices.Clip(c.writtenNames)
	forked.suspicions.vars = slices.Clip(c.suspicions.vars)
	forked.placesSought = map[*compiled.Level][]syntax.Name{}
	forked.known.places = syntax.Dictionaries[*compiled.Level]{}
	forked.errs = slices.Clone(c.errs)
	forked.salvage = c.salvage.clone()
	return &forked
}
