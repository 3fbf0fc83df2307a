// Package compile reads a pack's behaviours, rules and talks, links them to its levels, sprites
// and sounds, and makes a compiled.Pack of them all. It does no I/O.
//
// It knows nothing of a running world: the controllers, instructions and $variables that the
// files name come from a compiled.Vocabulary.
package compile

import (
	"errors"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// File is one of a pack's files. Path is what errors call it.
type File struct {
	Path string
	Data []byte
}

// Parts is what a pack is compiled from. The keys of its maps are in lower case, and files
// refer to them in any case.
type Parts struct {
	Rules      File // may be empty
	Sprites    map[string]compiled.Sprite
	Behaviours map[string]File
	Levels     map[string]File
	Talks      map[string]File
	Meshes     map[string]File
	Sounds     song.Bank
	Hero       syntax.Name // the behaviour that the player controls
	Start      syntax.Name // the first level; without one, the parts are only checked
	MaxView    grid.Point  // actors stay awake as far from the hero as a view this large can see
	Unicode    bool        // art may use characters outside ASCII
	IsForGo    bool        // the parts are the assets of a game written in Go
	FreshSeed  bool        // each new game has a seed of its own, which its saves keep

	// PutsOffScenery leaves that of each level but the first for compiled.Pack.Level. The Findings then lack
	// the warnings about it.
	PutsOffScenery bool

	// SpriteFile returns the file that a sprite came from, for errors.
	SpriteFile func(name string) File
	// Library finds the file that a USE line names, as in duhasm.Host.
	Library func(name, from string) (path string, text []byte, err error)

	Vocabulary compiled.Vocabulary
}

// compiler links a pack's files to each other, and collects every problem on the way.
// A field that linking a level changes must be copied in fork.
type compiler struct {
	*compiled.Pack
	parts      *Parts
	actorTable *syntax.Table // with the vocabulary's controllers
	meshes     compiled.NamedList[*obj.Mesh]
	outlines   map[*compiled.Level]*level.Outline // of the levels whose scenery is put off
	groups     groupUses                          // of the boxes of all behaviours
	nestings   map[nesting]bool                   // the answers of hasPartsAtDepth

	compileSource compiled.ScriptCompiler // nil until the first script is compiled
	inScript      scriptContext

	allAnims     []string               // the answer of animNames
	libraries    map[string]*libraryUse // by path
	writtenNames []syntax.Name          // the name values that authors have written
	oddNames     map[string]bool        // the answer of namesInParentheses
	suspicions   suspicions
	isFinished   bool // the pack is whole, and must not change

	placesSought map[*compiled.Level][]syntax.Name // all that checkPlace has looked for

	known   dictionaries
	errs    []error
	salvage salvage
}

// Compile checks and links the parts of a pack. The error joins a diagnostic for every problem
// that it can find. With an error the pack cannot be played: it is nil, or good only for its Findings.
func Compile(parts Parts) (*compiled.Pack, error) {
	c, err := begin(parts)
	if err != nil {
		return nil, err
	}
	for _, l := range c.LevelTable.Items {
		if l.Source != nil {
			c.linkLevel(l)
		}
	}
	return c.finish()
}

// begin does all that comes before the levels are linked. Its error is one that ends the work.
func begin(parts Parts) (*compiler, error) {
	c := &compiler{
		Pack:       &compiled.Pack{Sprites: parts.Sprites, MaxView: parts.MaxView, Names: map[int64]string{}},
		parts:      &parts,
		libraries:  map[string]*libraryUse{},
		nestings:   map[nesting]bool{},
		actorTable: ActorTable(parts.Vocabulary),

		outlines:     map[*compiled.Level]*level.Outline{},
		placesSought: map[*compiled.Level][]syntax.Name{},
	}
	// First every name is declared, so that files can refer to each other in any order.
	c.symbol("")
	c.Sounds = append(syntax.Names(parts.Sounds), song.Silence)
	for i, name := range syntax.Names(parts.Behaviours) {
		c.Kinds.Add(name, &compiled.Kind{Index: int32(i), Name: name})
	}
	err := c.readLevels()
	if err != nil {
		return nil, err
	}
	c.findEmitters()
	c.readMeshes()
	talks := c.readTalks()

	err = c.compileRules(parts.Rules)
	if err != nil {
		return nil, err
	}
	for _, file := range talks {
		file.link()
	}
	for _, kind := range c.Kinds.Items {
		c.compileBehaviour(kind, parts.Behaviours[kind.Name])
	}
	for _, name := range syntax.Names(parts.Sprites) {
		c.checkSprite(name)
	}
	return c, nil
}

// finish does all that comes after the levels are linked, and returns what Compile does.
func (c *compiler) finish() (*compiled.Pack, error) {
	if len(c.salvage.problems) == 0 { // or a box that was left out would be missed
		c.warnOfUnmetGroups()
	}
	if c.parts.Start.Text != "" {
		c.linkStart()
	}
	c.linkLibraryVars()
	c.checkNameValues()
	if len(c.errs) == 0 && len(c.salvage.problems) == 0 { // or a script that was left out would be missed
		c.warnOfUnknownVars()
		c.warnIfTimeStandsStill()
	}
	c.isFinished = true
	c.Findings.Warnings = syntax.WithoutRepeats(c.Findings.Warnings)
	errs := syntax.WithoutRepeats(slices.DeleteFunc(c.errs, c.salvage.explains))
	return c.Pack, errors.Join(slices.Concat(c.salvage.problems, errs)...)
}

// maxTiles bounds the sum of the levels' areas, since a short file can ask for a large one.
const maxTiles = 64_000_000

// maxKeyedActors bounds the actors that keys place in all the levels, since each takes a byte to write.
const maxKeyedActors = 200_000

// readLevels declares every level. One that cannot be read even in part has no Source.
func (c *compiler) readLevels() error {
	var total levelTally
	for _, name := range syntax.Names(c.parts.Levels) {
		l := c.readLevel(name)
		err := total.add(l.Source)
		if err != nil {
			return err
		}
		c.LevelTable.Add(name, l)
	}
	return nil
}

func (c *compiler) readLevel(name string) *compiled.Level {
	l := &compiled.Level{Name: name}
	outline := c.outlineOf(name)
	if outline != nil {
		l.Source = outline.Level
		c.outlines[l] = outline
		return l
	}
	l.Source, _ = c.salvage.readLevel(c.parts.Levels[name])
	return l
}

// levelTally counts what levels declare, against the limits on all of them together.
type levelTally struct{ tiles, keyed int }

// add counts a level, which may be nil.
func (t *levelTally) add(source *level.Level) error {
	if source != nil {
		t.tiles += source.Size.X * source.Size.Y
		t.keyed += source.KeyedActors
	}
	if t.keyed > maxKeyedActors {
		const problem = "the keys of the pack's levels together are past the limit of %d actors"
		return source.SizeAt.Errorf(syntax.OverLimit, problem, maxKeyedActors)
	}
	if t.tiles > maxTiles {
		const problem = "the pack's levels together are past the limit of %d million tiles"
		return source.SizeAt.Errorf(syntax.OverLimit, problem, maxTiles/1_000_000)
	}
	return nil
}

func (c *compiler) readMeshes() {
	for _, name := range syntax.Names(c.parts.Meshes) {
		file := c.parts.Meshes[name]
		mesh, err := obj.Parse(file.Path, file.Data)
		c.note(err)
		c.meshes.Add(name, mesh)
	}
}

// linkStart finds the hero, and where it begins.
func (c *compiler) linkStart() {
	hero, start := c.parts.Hero, c.parts.Start
	var found bool
	c.Hero, found = c.Kinds.Find(hero.Text)
	if !found {
		problem := hero.At.Errorf(syntax.UnknownName, "no actor %s for the player to control", syntax.Quote(hero.Text))
		problem.Suggest(hero.Text, c.Kinds.Names)
		c.note(problem.Advise(`add it to the actors folder, or name another with hero = "NAME"`))
	}
	c.FirstLevel, found = find(c, &c.LevelTable, "level", start)
	if found {
		c.note(c.checkPlace(c.LevelTable.Items[c.FirstLevel], syntax.Name{Text: level.Start, At: start.At}))
	}
}

// note keeps each problem in err, which may be nil.
func (c *compiler) note(err error) {
	c.errs = append(c.errs, syntax.Flatten(err)...)
}
