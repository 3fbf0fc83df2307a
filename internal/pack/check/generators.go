package check

import (
	"fmt"
	"path"

	levelformat "github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
)

// This file tries a pack's generators, whose faults show only when they run.

const (
	triedSeeds  = 3
	triedLevels = 8 // since each try may take seconds
)

// TryGenerators starts new games in the generated levels, and returns the first failure in each.
// That of the first level is an error. Any other is a warning, since the level may need counters
// that the game would have set by then.
func TryGenerators(files pack.Files, vocabulary compiled.Vocabulary) []error {
	loaded, err := pack.Load(files, vocabulary)
	if err != nil {
		return nil // pack.Check has reported it
	}
	return tryGeneratorsOf(loaded.Compiled)
}

func tryGeneratorsOf(game *compiled.Pack) []error {
	problems := []error{tryLevel(game, game.LevelTable.Items[game.FirstLevel], syntax.Error)}
	for i, l := range game.LevelTable.Items {
		if i != game.FirstLevel && l.Generator.Action != 0 && len(problems) < triedLevels {
			problems = append(problems, tryLevel(game, l, syntax.Warning))
		}
	}
	return syntax.Flatten(problems...)
}

func hasGenerator(key string, file pack.File) bool {
	if path.Ext(key) != ".level" {
		return false
	}
	for _, rule := range levelformat.Table.Skim(key, syntax.Decode(file.Data)) {
		if rule != nil && rule.Word == "generate" {
			return true
		}
	}
	return false
}

// tryLevel returns the first failure of a level's generator, or nil.
func tryLevel(game *compiled.Pack, l *compiled.Level, severity syntax.Severity) error {
	for seed := range uint64(triedSeeds) {
		w, err := sim.New(game, l.Name, seed)
		if err != nil {
			return err
		}
		if w.IsUnmade() {
			problem := syntax.DiagnosticOf(w.WhyUnmade())
			problem.Problem = fmt.Sprintf("in a new game with the seed %d: %s", seed, problem.Problem)
			problem.Severity = severity
			return problem
		}
	}
	return nil
}
