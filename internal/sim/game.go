// Package sim simulates a game that is made of pack files: tiles, actors and their
// behaviours, counters, doors and emitters. It does no I/O and draws nothing.
//
// A Game is the compiled pack, and never changes. A World is one play of it. The simulation
// uses fixed point and a seeded generator, so the same game, seed and input give the same
// state on every machine, and that state can be cloned and hashed.
// docs/actors.md describes behaviours, and docs/rules.md the rules file.
package sim

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/render/mesh"
	"github.com/halfcell/halfcell/sprites"
)

// File is one of a pack's files. Path is what errors call it.
type File struct {
	Path string
	Data []byte
}

// Parts is what a game is compiled from. The keys of its maps are in lower case, and files
// refer to them in any case.
type Parts struct {
	Rules      File                       // may be empty
	Sprites    map[string]*sprites.Sprite // nil for one that could not be read
	Behaviours map[string]File
	Levels     map[string]File
	Talks      map[string]File
	Meshes     map[string]File
	Sounds     audio.Bank
	Hero       syntax.Name // the behaviour that the player controls
	Start      syntax.Name // the first level; without one, the parts are only checked
	MaxView    grid.Point  // actors stay awake as far from the hero as a view this large can see
	Unicode    bool        // art may use characters outside ASCII

	// SpritePath returns the file that a sprite came from, for errors.
	SpritePath func(name string) string
	// Library finds the file that a behaviour's USE line names, as in duhasm.Host.
	Library func(name, from string) (path string, text []byte, err error)

	Extensions
}

// Extensions is what a Go program adds to the language of behaviours.
type Extensions struct {
	// Controllers holds a constructor for each name that "move" can take.
	Controllers map[string]func() Controller
	// Instructions can be used in every action. World.Self is the actor that runs one.
	Instructions []duhasm.Instruction[*World]
}

// Game is a compiled pack. Any number of worlds can share one.
type Game struct {
	rules
	sprites map[string]*sprites.Sprite
	kinds   table[*kind]
	stages  table[*stage]
	talks   table[*talk]
	meshes  table[*mesh.Mesh]
	sounds  []string        // the names of the sounds, and last that of silence
	symbols table[struct{}] // the names of groups, signals, places and the like
	hero    int
	start   int
	wake    grid.Point // how far from the hero actors stay awake

	emitting map[*sprites.Sprite]bool // the sprites that have emitters, or parts that do

	textKeys []syntax.Name
	programs []syntax.Name
	warnings []error
}

// table is a list of named things, which the state refers to by index.
type table[T any] struct {
	items []T
	names []string
	index map[string]int
}

func (t *table[T]) add(name string, item T) int {
	if t.index == nil {
		t.index = map[string]int{}
	}
	name = strings.ToLower(name)
	t.index[name] = len(t.items)
	t.items, t.names = append(t.items, item), append(t.names, name)
	return len(t.items) - 1
}

func (t *table[T]) find(name string) (int, bool) {
	i, ok := t.index[strings.ToLower(name)]
	return i, ok
}

// lookup is find with an error that calls the thing what, and suggests the nearest name.
func (t *table[T]) lookup(what, name string) (int, error) {
	i, ok := t.find(name)
	if !ok {
		return 0, unknown(what, name, t.names)
	}
	return i, nil
}

// declare adds an item under the name just read from st, unless that name is taken.
func (t *table[T]) declare(st *syntax.OldStatement, what, name string, item T) {
	if _, taken := t.find(name); taken {
		st.Fail("%s %s is declared twice", what, syntax.Quote(name))
		return
	}
	t.add(name, item)
}

func unknown(what, name string, known []string) error {
	return errors.New("no " + what + " " + syntax.Quote(name) + syntax.Hint(name, known))
}

// symbol is the index of a name in Game.symbols. Symbol 0 is "".
type symbol int32

func (g *Game) symbol(name string) symbol {
	i, ok := g.symbols.find(name)
	if !ok {
		i = g.symbols.add(name, struct{}{})
	}
	return symbol(i)
}

// compiler links a game's files to each other, and collects every problem on the way.
type compiler struct {
	*Game
	parts  *Parts
	errs   []error
	groups groupUses // by the boxes of all behaviours
	salvage
}

// maxTiles bounds the sum of the levels' areas, since a short file can ask for a large one.
const maxTiles = 64_000_000

// Compile checks and links the parts of a game. The error lists every problem that it can
// find, a line each, as "file:line:col: problem". With an error the game cannot be played,
// and is good only for its Warnings, TextKeys and Programs.
func Compile(parts Parts) (*Game, error) {
	c := &compiler{Game: &Game{sprites: parts.Sprites, wake: parts.MaxView.Add(wakeMargin)}, parts: &parts}
	c.symbol("")
	c.sounds = append(syntax.Names(parts.Sounds), audio.Silence)
	// Every name is known before any file that may use it is read.
	for _, name := range syntax.Names(parts.Behaviours) {
		c.kinds.add(name, &kind{name: name})
	}
	tiles := 0
	for _, name := range syntax.Names(parts.Levels) {
		l, err := level.Parse(parts.Levels[name].Path, parts.Levels[name].Data)
		if err != nil {
			l, _ = level.Parse(parts.Levels[name].Path, c.leaveOut(parts.Levels[name].Data, err))
		}
		if l != nil {
			tiles += l.Size.X * l.Size.Y
		}
		if tiles > maxTiles {
			return nil, syntax.Span{File: l.File}.OldErrorf("the pack's levels together are past the limit of %d million tiles", maxTiles/1_000_000)
		}
		c.stages.add(name, &stage{name: name, Level: l})
	}
	c.findEmitters()
	c.readMeshes()
	linkTalks := c.readTalks()
	c.readRules(parts.Rules)
	linkTalks()
	for _, k := range c.kinds.items {
		c.readBehaviour(k, parts.Behaviours[k.name])
	}
	if len(c.unread) == 0 {
		c.warnOfUnmetGroups()
	}
	for _, name := range syntax.Names(parts.Sprites) {
		c.checkSprite(name)
	}
	for _, s := range c.stages.items {
		if s.Level != nil {
			c.linkStage(s)
		}
	}
	if parts.Start.Text != "" {
		c.linkStart()
	}
	return c.Game, errors.Join(append(c.unread, slices.DeleteFunc(c.errs, c.follows)...)...)
}

// linkStart finds the hero, and where it begins.
func (c *compiler) linkStart() {
	hero, start := c.parts.Hero, c.parts.Start
	var found bool
	if c.hero, found = c.kinds.find(hero.Text); !found {
		advice := cmp.Or(syntax.Hint(hero.Text, c.kinds.names), "; add it to the actors folder, or name another with hero = \"NAME\"")
		c.note(hero.At.OldErrorf("no actor %s for the player to control%s", syntax.Quote(hero.Text), advice))
	}
	var err error
	if c.start, err = c.stages.lookup("level", start.Text); err != nil {
		c.noteAt(start.At, err)
	} else {
		c.checkPlace(c.start, syntax.Name{Text: level.Start, At: start.At})
	}
}

func (c *compiler) note(err error) {
	c.errs = append(c.errs, syntax.Flatten(err)...)
}

func (c *compiler) noteAt(at syntax.Span, err error) {
	if err != nil {
		c.note(at.OldErrorf("%v", err))
	}
}

// resolve returns the index that a name refers to. If there is none it notes that and returns 0.
func resolve[T any](c *compiler, t *table[T], what string, name syntax.Name) int {
	i, err := t.lookup(what, name.Text)
	c.noteAt(name.At, err)
	return i
}

// textKey notes that the game shows the catalogue's string for a key, and returns the key.
func (c *compiler) textKey(key syntax.Name) string {
	if key.Text != "" {
		c.textKeys = append(c.textKeys, key)
	}
	return key.Text
}

// Sprite returns the sprite with the given name, or nil.
func (g *Game) Sprite(name string) *sprites.Sprite { return g.sprites[strings.ToLower(name)] }

// Swap returns the palette swap with the given name, or nil.
func (g *Game) Swap(name string) sprites.Swap {
	if i, ok := g.swaps.find(name); ok {
		return g.swaps.items[i]
	}
	return nil
}

// Levels returns the names of the levels, sorted.
func (g *Game) Levels() []string { return slices.Clone(g.stages.names) }

// Start returns the name of the first level.
func (g *Game) Start() string { return g.stages.names[g.start] }

// TextKeys returns every catalogue key that the game's files name, with its place.
func (g *Game) TextKeys() []syntax.Name { return slices.Clone(g.textKeys) }

// Programs returns every program that the levels' consoles name, with its place.
func (g *Game) Programs() []syntax.Name { return slices.Clone(g.programs) }

// Warnings returns what looks like a mistake but does not stop the game from running.
func (g *Game) Warnings() []error { return slices.Clone(g.warnings) }
