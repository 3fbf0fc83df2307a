// Package compile reads a pack's behaviours, rules and talks, links them to its levels, sprites
// and sounds, and makes a compiled.Pack of them all. It does no I/O.
//
// It knows nothing of a running world: the controllers, instructions and $variables that the
// files name come from a compiled.Vocabulary.
package compile

import (
	"cmp"
	"errors"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// File is one of a pack's files. Path is what errors call it.
type File struct {
	Path string
	Data []byte
}

// Parts is what a pack is compiled from. The keys of its maps are in lower case, and files
// refer to them in any case.
type Parts struct {
	Rules      File                       // may be empty
	Sprites    map[string]*sprites.Sprite // nil for one that could not be read
	Behaviours map[string]File
	Levels     map[string]File
	Talks      map[string]File
	Meshes     map[string]File
	Sounds     song.Bank
	Hero       syntax.Name // the behaviour that the player controls
	Start      syntax.Name // the first level; without one, the parts are only checked
	MaxView    grid.Point  // actors stay awake as far from the hero as a view this large can see
	Unicode    bool        // art may use characters outside ASCII

	// SpritePath returns the file that a sprite came from, for errors.
	SpritePath func(name string) string
	// Library finds the file that a behaviour's USE line names, as in duhasm.Host.
	Library func(name, from string) (path string, text []byte, err error)

	Vocabulary compiled.Vocabulary
}

// declare adds an item under the name just read from st, unless that name is taken.
func declare[T any](t *compiled.Table[T], st *syntax.OldStatement, what, name string, item T) {
	if _, taken := t.Find(name); taken {
		st.Fail("%s %s is declared twice", what, syntax.Quote(name))
		return
	}
	t.Add(name, item)
}

// symbol returns the number of a name, and gives it one if it has none.
func (c *compiler) symbol(name string) compiled.Symbol {
	i, ok := c.Symbols.Find(name)
	if !ok {
		i = c.Symbols.Add(name, struct{}{})
	}
	return compiled.Symbol(i)
}

// compiler links a pack's files to each other, and collects every problem on the way.
type compiler struct {
	*compiled.Pack
	parts  *Parts
	errs   []error
	meshes compiled.Table[*obj.Mesh]
	groups groupUses // by the boxes of all behaviours
	salvage
}

// maxTiles bounds the sum of the levels' areas, since a short file can ask for a large one.
const maxTiles = 64_000_000

// Compile checks and links the parts of a pack. The error lists every problem that it can
// find, a line each, as "file:line:col: problem". With an error the pack cannot be played,
// and is good only for its Warnings, TextKeys and Programs.
func Compile(parts Parts) (*compiled.Pack, error) {
	c := &compiler{Pack: &compiled.Pack{Sprites: parts.Sprites, MaxView: parts.MaxView}, parts: &parts}
	c.symbol("")
	c.Sounds = append(syntax.Names(parts.Sounds), song.Silence)
	// Every name is known before any file that may use it is read.
	for _, name := range syntax.Names(parts.Behaviours) {
		c.Kinds.Add(name, &compiled.Kind{Index: int32(len(c.Kinds.Items)), Name: name})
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
		c.LevelTable.Add(name, &compiled.Level{Name: name, Source: l})
	}
	c.findEmitters()
	c.readMeshes()
	linkTalks := c.readTalks()
	c.readRules(parts.Rules)
	linkTalks()
	for _, k := range c.Kinds.Items {
		c.readBehaviour(k, parts.Behaviours[k.Name])
	}
	if len(c.unread) == 0 {
		c.warnOfUnmetGroups()
	}
	for _, name := range syntax.Names(parts.Sprites) {
		c.checkSprite(name)
	}
	for _, s := range c.LevelTable.Items {
		if s.Source != nil {
			c.linkStage(s)
		}
	}
	if parts.Start.Text != "" {
		c.linkStart()
	}
	return c.Pack, errors.Join(append(c.unread, slices.DeleteFunc(c.errs, c.follows)...)...)
}

// linkStart finds the hero, and where it begins.
func (c *compiler) linkStart() {
	hero, start := c.parts.Hero, c.parts.Start
	var found bool
	if c.Hero, found = c.Kinds.Find(hero.Text); !found {
		advice := cmp.Or(syntax.Hint(hero.Text, c.Kinds.Names), "; add it to the actors folder, or name another with hero = \"NAME\"")
		c.note(hero.At.OldErrorf("no actor %s for the player to control%s", syntax.Quote(hero.Text), advice))
	}
	var err error
	if c.FirstLevel, err = c.LevelTable.Lookup("level", start.Text); err != nil {
		c.noteAt(start.At, err)
	} else {
		c.checkPlace(c.FirstLevel, syntax.Name{Text: level.Start, At: start.At})
	}
}

func (c *compiler) note(err error) {
	c.errs = append(c.errs, syntax.Flatten(err)...)
}

func (c *compiler) noteAt(at syntax.Span, err error) {
	if err == nil {
		return
	}
	problem := *syntax.DiagnosticOf(err)
	problem.Span = at
	c.note(&problem)
}

// resolve returns the index that a name refers to. If there is none it notes that and returns 0.
func resolve[T any](c *compiler, t *compiled.Table[T], what string, name syntax.Name) int {
	i, err := t.Lookup(what, name.Text)
	c.noteAt(name.At, err)
	return i
}

// textKey notes that the pack shows the catalogue's string for a key, and returns the key.
func (c *compiler) textKey(key syntax.Name) string {
	if key.Text != "" {
		c.Findings.TextKeys = append(c.Findings.TextKeys, key)
	}
	return key.Text
}
