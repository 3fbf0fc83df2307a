package compile

import (
	"errors"
	"strings"
	"sync"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file puts off a level's scenery until the level is entered. The rest of the level is linked at once,
// the scenery's guards included, since scripts give symbols their numbers and those are in a world's hash.

// outlineOf returns the outline of a level whose scenery is to be put off, or else nil.
func (c *compiler) outlineOf(name string) *level.Outline {
	if !c.parts.PutsOffScenery || strings.EqualFold(name, c.parts.Start.Text) {
		return nil
	}
	file := c.parts.Levels[name]
	return level.ParseOutline(file.Path, file.Data)
}

// putOffScenery stands in for linkPicture in a level of which only the outline has been read.
func (c *compiler) putOffScenery(l *compiled.Level, outline *level.Outline, code *script) {
	for _, guard := range outline.Guards {
		code.add(asGuard, guard)
	}
	l.Complete = sync.OnceValue(func() *compiled.Level { return c.withScenery(l) })
}

// withScenery returns a copy of a level that has its scenery. It runs once the pack is finished, perhaps
// on several goroutines for several levels, so it changes nothing that c has.
func (c *compiler) withScenery(outlined *compiled.Level) *compiled.Level {
	whole, err := c.linkWholeFile(outlined)
	if err == nil {
		return whole
	}
	bare := copyOf(outlined)
	bare.Source.Tiles = level.NewTiles(bare.Source.Size)
	bare.EmitterIndex.Reset(bare.Source.Size, staticBucket)
	bare.LightIndex.Reset(bare.Source.Size, staticBucket)
	bare.Problem = err
	return bare
}

func (c *compiler) linkWholeFile(outlined *compiled.Level) (*compiled.Level, error) {
	file := c.parts.Levels[outlined.Name]
	parsed, err := level.Parse(file.Path, file.Data)
	if err != nil {
		return nil, err
	}
	whole := copyOf(outlined)
	source := whole.Source
	source.Layers, source.Lights = parsed.Layers, parsed.Lights
	source.Tiles, source.Materials = parsed.Tiles, parsed.Materials
	source.NonASCII = parsed.NonASCII

	alone := &compiler{Pack: c.Pack, parts: c.parts, meshes: c.meshes}
	// The guards come first in the level's script, so in a new one they get the entries that they have there.
	alone.linkPicture(whole, new(script))
	return whole, errors.Join(syntax.WithoutRepeats(alone.errs)...)
}

// copyOf returns a copy of a level, with a Source of its own, that has nothing left to complete.
func copyOf(outlined *compiled.Level) *compiled.Level {
	l := *outlined
	l.Source = new(*outlined.Source)
	l.Complete = nil
	return &l
}
