// Package compiled holds a pack as the simulation reads it: behaviours, levels, rules and talks,
// with every name that they use replaced by an index or a pointer.
//
// Package compile fills in these values. Once it has returned nothing may change them, because
// any number of worlds share one Pack, each on a goroutine of its own. A part that has been put off is
// made once, by whichever asks first, and is the same for all.
package compiled

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// Pack is a whole compiled pack.
type Pack struct {
	Rules      Rules
	Kinds      NamedList[*Kind]
	LevelTable NamedList[*Level] // perhaps without their scenery; see Level
	Talks      NamedList[*Talk]
	Symbols    NamedList[struct{}] // the names of groups, signals, places and the like
	Names      map[int64]string    // by NameValue: those of the pack's things, and all that scripts write
	Sounds     []string            // the names of the sounds, and last the name of silence

	Sprites  map[string]Sprite        // by name, in lower case
	Emitting map[*sprites.Sprite]bool // the sprites that have emitters, or have parts that do

	Hero       int        // the index in Kinds of the behaviour that the player controls
	FirstLevel int        // the index in LevelTable of the level where a game begins
	MaxView    grid.Point // the largest view that the pack allows, in cells
	// TickBudget is the instructions that all the scripts of one tick may run, or 0 for any number.
	// Only a mod on a server has one.
	TickBudget int

	Findings Findings
}

// Findings is what compiling found out for the checker. The simulation does not read it.
type Findings struct {
	TextKeys []syntax.Name
	RowKeys  [][]syntax.Name // for each table, the key that names each of its rows
	Programs []syntax.Name
	Warnings []error
}

// Symbol is the index of a name in Pack.Symbols. Symbol 0 is "".
type Symbol int32

// Level returns the level with an index in LevelTable, with its scenery. If that has been put off, the
// first call reads it.
func (p *Pack) Level(index int) *Level {
	l := p.LevelTable.Items[index]
	if l.Complete != nil {
		return l.Complete()
	}
	return l
}

// Swap returns the palette swap with the given name, or nil.
func (p *Pack) Swap(name string) sprites.Swap {
	i, ok := p.Rules.Swaps.Find(name)
	if !ok {
		return nil
	}
	return p.Rules.Swaps.Items[i]
}

// Levels returns the names of the levels, sorted.
func (p *Pack) Levels() []string { return slices.Clone(p.LevelTable.Names) }

// Start returns the name of the first level.
func (p *Pack) Start() string { return p.LevelTable.Names[p.FirstLevel] }

// Bindings returns the standard actions and the pack's own, with their keys.
func (p *Pack) Bindings() input.Bindings { return slices.Clone(p.Rules.Bindings) }

// Counters returns the names of the counters, in the order of their declaration.
func (p *Pack) Counters() []string { return slices.Clone(p.Rules.Counters.Names) }

// TextKeys returns every catalogue key that the pack's files name, with its place.
func (p *Pack) TextKeys() []syntax.Name { return slices.Clone(p.Findings.TextKeys) }

// Programs returns every program that the levels' consoles name, with its place.
func (p *Pack) Programs() []syntax.Name { return slices.Clone(p.Findings.Programs) }

// Warnings returns what looks like a mistake but does not stop the pack from being played.
func (p *Pack) Warnings() []error { return slices.Clone(p.Findings.Warnings) }
