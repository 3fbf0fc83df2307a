package check

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

var editSeeds = flag.Int("edit-seeds", 4, "how many runs of random edits a Checker is compared on")

// tangled is a pack whose files depend on its levels in every way that they can.
var tangled = texts{
	"game.rules": "halfcell rules 1\ncounter coins 0\non start: GOTO hall attic\n",
	hall: level + `title hall.title
USE "tools"
layer a
stamp hero 1 1 solid
place attic 30 20
door out 1 18 2x2 to yard at gate
actor bat 5 5 name (odd)
actor gem 7 7 name bell
console desk 3 18 2x2 program greet
trigger pit 9 18 2x2: SHOUT alarm
on enter: PASS
every 1s: PEEK n $self wings
`,
	"levels/cellar.level": level + "trigger up 1 18 2x2: GOTO hall start\n",
	"levels/yard.level":   level + "USE \"tools\"\nplace gate 5 20\ndoor in 1 18 2x2 to hall at out\non enter: SET unread 1\n",
	"actors/bat.actor": actor + `body 1x1
hits bite
VAR wings 2
on act: SET wings @alarm
on land: SHOUT (odd)
on wall: SET wings @bell
`,
	"scripts/tools.duhasm":  "FUNC twice n\n  SET spare 1\n  SHOUT twice\n  RET n\nEND\n",
	"scripts/broken.duhasm": "FUNC wrong\n  JUMPP\nEND\n",
	"programs/greet.duhasm": "PRINT \"hello\"\n",
	"sprites/gem.sprite":    "halfcell sprite 1\nsize 1x1\nframe\n|*|\n",
	"sound/all.effects":     "halfcell effects 1\n",
	"text/en.toml":          "format = 1\n[hall]\ntitle = \"{coins} in the hall\"\n",
	"text/fr.toml":          "format = 1\n[hall]\ntitle = \"{coins} dans le hall\"\n",
}

// spareLines are typed into any file.
var spareLines = []string{
	`USE "broken"`, `USE "tools"`, "place attik 3 20", "place cave 900 3", "actor gem 1 1 name (other)",
	"on enter: SET n @nowhere", "on enter: GOTO hall cave", "every 1s: POKE $self wing 1", "generate: HALT", "music none",
	"takes bite", "# \xff", "|\U0001F9EA|", "title no.such", "counter gems 0", "console pc 1 1 2x2 program absent",
}

// mutated returns a text with one line deleted, added, cut short, or short of a character.
func mutated(random *rand.Rand, text string) string {
	lines := strings.Split(text, "\n")
	i := random.IntN(len(lines))
	cut := random.IntN(len(lines[i]) + 1)
	switch random.IntN(5) {
	case 0:
		lines = slices.Delete(lines, i, i+1)
	case 1:
		lines[i] = lines[i][:cut]
	case 2:
		lines[i] = lines[i][:cut] + lines[i][min(cut+1, len(lines[i])):]
	default:
		lines = slices.Insert(lines, i+1, spareLines[random.IntN(len(spareLines))])
	}
	return strings.Join(lines, "\n")
}

func sorted(problems []error) []string {
	var lines []string
	for _, problem := range InOrder(problems) {
		lines = append(lines, problem.Error())
	}
	slices.Sort(lines)
	return lines
}

func TestACheckerFindsWhatAFreshOneDoes(t *testing.T) {
	original := packtest.Files(tangled)
	keys := syntax.Names(original)
	for seed := range uint64(*editSeeds) {
		random := rand.New(rand.NewPCG(seed, 1))
		files, key := maps.Clone(original), hall
		checker := NewChecker(sim.Extensions{})
		for step := range 60 {
			switch random.IntN(20) {
			case 0:
				key = keys[random.IntN(len(keys))]
			case 1:
				key = []string{hall, "levels/yard.level"}[random.IntN(2)]
			case 2:
				files = maps.Clone(original)
			}
			switch random.IntN(20) {
			case 0:
				delete(files, key)
			case 1, 2, 3:
				files[key] = pack.File{Path: key, Data: []byte(mutated(random, string(files[key].Data)))}
			default:
				files[key] = pack.File{Path: key, Data: []byte(mutated(random, string(original[key].Data)))}
			}
			fresh := NewChecker(sim.Extensions{})
			got, want := sorted(checker.Check(files)), sorted(fresh.Check(files))
			if !slices.Equal(got, want) || checker.HasGenerator() != fresh.HasGenerator() {
				t.Fatalf("seed %d, step %d, %s:\n%s\ngot  %q\nwant %q", seed, step, key, files[key].Data, got, want)
			}
		}
	}
}

func TestTheTangledPackStartsWithNoError(t *testing.T) {
	_, err := pack.Load(packtest.Files(tangled), sim.Extensions{})
	if err != nil {
		t.Error(err)
	}
}

// counting is a vocabulary that counts the scripts that it compiles.
type counting struct {
	sim.Extensions
	scripts *int
}

func (c counting) ScriptCompiler(scope compiled.Scope) compiled.ScriptCompiler {
	compile := c.Extensions.ScriptCompiler(scope)
	return func(source *duhasm.Source, noVars bool) (compiled.Script, error) {
		*c.scripts++
		return compile(source, noVars)
	}
}

func TestTypingInALevelCompilesOnlyThatLevel(t *testing.T) {
	scripts := 0
	checker := NewChecker(counting{scripts: &scripts})
	files := packtest.Files(tangled)
	checker.Check(files)
	const line = "door back 4 18 2x2 to yard at gate if $coins > 1: SHOUT alarm"
	for length := range len(line) + 1 {
		files[hall] = pack.File{Path: hall, Data: []byte(tangled[hall] + line[:length] + "\n")}
		scripts = 0
		checker.Check(files)
		if length > 0 && scripts > 1 {
			t.Errorf("%d scripts were compiled after %q", scripts, line[:length])
		}
	}
}
