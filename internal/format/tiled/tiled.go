// Package tiled makes a level of a map from the Tiled editor, and names what a level cannot hold.
// docs/tiled.md says how each part of a map is carried over.
//
// Objects and properties are matched to the level's own table of statements, so a new statement
// or option can be set in Tiled with no change here.
package tiled

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/tiled/tmx"
)

// The limits on a conversion, besides those of a level and of package tmx.
const (
	MaxSquare = 16      // the cells that a tile takes, each way
	MaxLooks  = 100_000 // different tiles, where each layer and each way of turning one counts apart
	MaxThings = 100_000 // objects, and tiles that stand for one
	MaxNotes  = 100
)

// IsMap reports whether a file's name is that of a map.
func IsMap(name string) bool {
	return slices.Contains([]string{".tmx", ".tmj", ".json"}, strings.ToLower(filepath.Ext(name)))
}

// Options says how to convert a map.
type Options struct {
	Open  tmx.Opener
	ASCII bool // glyphs outside ASCII become look-alikes
}

// Result is a converted map.
type Result struct {
	Level    []byte               // the text of a .level file, which parses
	Notes    []*syntax.Diagnostic // a warning for each thing that was left out or changed
	NonASCII int                  // the glyphs of the level that are outside ASCII
}

// converter holds a level while it is made. It keeps its first error, and its steps then do little.
type converter struct {
	source  *tmx.Map
	options Options
	frame   frame
	notes   *notes
	err     error

	backdrop grid.Color
	settings []statement
	scenery  []*sceneryLayer
	ground   *ground
	things   []statement
	extras   []statement // those of the map's property "statements"

	objects map[int]*tmx.Object // by their IDs
	shifts  map[*tmx.Object]tmx.Pair
	paths   map[*tmx.Object]bool // the objects that others follow
	names   map[string]bool      // that things have taken, in lower case

	// The counts so far, against their limits.
	looks, placed, bytes int
	cells                int // of art, and of the ground that objects make
	covered              int // the cells under the tiles of every layer
}

// Convert returns the level for the map in a file. The error joins diagnostics, whose places are
// in the map or in a file that it names.
func Convert(file string, data []byte, options Options) (*Result, error) {
	source, err := tmx.Read(file, data, options.Open)
	if err != nil {
		return nil, err
	}
	c := &converter{source: source, options: options, notes: newNotes(), names: map[string]bool{}}
	c.notes.expect(source.Properties, ofMaps)
	for _, step := range []func(){c.findObjects, c.measure, c.readSettings, c.readLayers, c.supplyStart} {
		step()
		if c.err != nil {
			return nil, c.err
		}
	}
	for _, unknown := range source.Unknown {
		c.notes.add(unknown.At.Warnf(syntax.Unused, "the unknown element %s is left out", syntax.Quote(unknown.Text)))
	}
	text, err := c.write(filepath.Base(file))
	if err != nil {
		return nil, err
	}
	return &Result{Level: text, Notes: c.notes.finish(file), NonASCII: c.countNonASCII()}, nil
}

func (c *converter) fail(problem *syntax.Diagnostic) {
	if c.err == nil {
		c.err = problem
	}
}
