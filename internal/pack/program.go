package pack

import (
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compile"
)

// A pack with no first level still has a world, which holds a program's counters or shows behind a
// title. These are the name, and the files, of that world's level and hero.
const (
	standIn      = "(program)"
	standInLevel = "halfcell level 1\nsize 1x1\nstart 0.5 1\n"
	standInHero  = "halfcell actor 1\nbody 1x1\n"
)

// IsOnlyAProgram reports whether the pack starts in a console, and has no first level to go on to.
func (m *Manifest) IsOnlyAProgram() bool { return m.Program != "" && m.start.Text == "" }

// HasFirstLevel reports whether the pack is a game of levels, and neither only a program nor written in Go.
func (m *Manifest) HasFirstLevel() bool { return !m.IsOnlyAProgram() && !m.Go }

// addStandIns gives the parts of a pack a first level and a hero.
func addStandIns(parts *compile.Parts) {
	parts.Levels[standIn] = File{Path: ManifestFile, Data: []byte(standInLevel)}
	parts.Behaviours[standIn] = File{Path: ManifestFile, Data: []byte(standInHero)}
	parts.Start = syntax.Name{Text: standIn}
	parts.Hero = syntax.Name{Text: standIn}
}

// checkProgram checks that the program which the pack starts in exists.
func (p *Pack) checkProgram() error {
	if p.Program == "" {
		return nil
	}
	err := console.Finder(p.Files.Programs())(p.Program)
	if err == nil {
		return nil
	}
	problem := syntax.DiagnosticOf(err).At(p.program.At)
	problem.Problem = "in the programs folder: " + problem.Problem
	return problem
}
