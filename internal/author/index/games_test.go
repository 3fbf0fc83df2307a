package index_test

import (
	"errors"
	"flag"
	"fmt"
	"hash/fnv"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/halfcell/halfcell/internal/author/trial"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
)

// This file holds the index against the compiler and the simulation, on the built-in games.

var everyName = flag.Bool("every-name", false, "try every name of the built-in games, and not a sample")

// game is a built-in game, with its tests among its files.
type game struct {
	*index.Index
	dir   string
	files pack.Files
}

func eachGame(t *testing.T, test func(*testing.T, game)) {
	for _, name := range []string{"nightshift", "wick"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := game{dir: filepath.Join("..", "..", "..", "content", name)}
			g.files = testkit.Must(pack.Open(g.dir))
			for _, file := range testkit.Must(trial.Find(os.DirFS(g.dir), g.dir)) {
				g.files[file.Inside] = pack.File{Path: file.Path, Data: file.Data}
			}
			g.Index = index.New(g.files, sim.Extensions{})
			test(t, g)
		})
	}
}

// sample returns a few of some things, always the same ones, or all of them with -every-name.
func sample[T any](all []T, count int) []T {
	if *everyName {
		return all
	}
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:min(count, len(all))]
}

// split parts a pack's files from its tests, whose replays are in a folder.
func split(files pack.Files, dir fs.FS) (played pack.Files, tests []trial.File) {
	played = pack.Files{}
	for key, file := range files {
		if pack.KeyOf(key) != "" {
			played[key] = file
		} else {
			tests = append(tests, trial.File{Path: file.Path, Data: file.Data, Inside: key, Pack: dir})
		}
	}
	return played, tests
}

func TestEveryWordOfTheGamesIsFoundWhereItIs(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		for key, file := range g.files {
			left := blankOut(t, string(file.Data), g.Words(file.Path))
			for i, line := range left {
				isArt := strings.HasPrefix(strings.TrimSpace(line), "|") || strings.HasSuffix(key, ".txt")
				hasWords := strings.ContainsFunc(line, func(c rune) bool { return !unicode.IsSpace(c) && c != '.' && c != ',' })
				if hasWords && !isArt && !strings.HasSuffix(key, ".toml") {
					t.Errorf("%s:%d: no word has %q", key, i+1, line)
				}
			}
		}
	})
}

// blankOut returns the lines of a text with spaces in place of some words. Each must be where it says it is.
func blankOut(t *testing.T, text string, words []*index.Word) []string {
	t.Helper()
	lines := strings.Split(text, "\n")
	for _, w := range words {
		line := []rune(lines[w.At.Line-1])
		if string(line[w.At.Col-1:w.At.EndCol-1]) != w.Text || w.Class == index.UnreadClass {
			t.Fatalf("%v: the word %q, of class %d, is not in %q", w.At, w.Text, w.Class, string(line))
		}
		for col := w.Whole().Col; col < w.Whole().EndCol; col++ {
			line[col-1] = ' '
		}
		lines[w.At.Line-1] = string(line)
	}
	return lines
}

// TestTheCompilerMissesWhatTheIndexSaysIsMeant misspells words that the index takes for references.
func TestTheCompilerMissesWhatTheIndexSaysIsMeant(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		played, _ := split(g.files, nil)
		for _, w := range sample(checkedReferences(g, played), 6) {
			edit := index.Edit{Text: "qqqq"}
			edit.From, edit.To = index.Position{Line: w.At.Line, Col: w.At.Col}, index.Position{Line: w.At.Line, Col: w.At.EndCol}
			misspelt := index.Change{Edits: map[string][]index.Edit{w.At.File: {edit}}}
			problems := pack.Check(misspelt.Apply(played), sim.Extensions{})
			if !strings.Contains(strings.ToLower(fmt.Sprint(problems)), "qqqq") {
				t.Errorf("%v: %q is taken for %v, but with another word the problems are %v", w.At, w.Text, g.Meanings(w), problems)
			}
		}
	})
}

// checkedReferences returns, for each kind of thing in each file, a word that must name one that exists.
func checkedReferences(g game, played pack.Files) []*index.Word {
	var words []*index.Word
	for _, key := range syntax.Names(played) {
		seen := []index.Kind{index.Signal, index.ActorName, index.Local} // any name will do for these
		for _, w := range g.Words(played[key].Path) {
			meanings := g.Meanings(w)
			isFoundInPlay := strings.HasPrefix(key, "text/") || strings.HasPrefix(key, "programs/") && w.Sign != ""
			if len(meanings) > 0 && !w.Defines && !isFoundInPlay && !slices.Contains(seen, meanings[0].Kind) {
				seen = append(seen, meanings[0].Kind)
				words = append(words, w)
			}
		}
	}
	return words
}

// renamed gives a thing a name that sorts elsewhere. It returns nil if the thing must keep its name.
func (g game) renamed(t *testing.T, s index.Symbol) (*pack.Pack, *index.Change) {
	t.Helper()
	if g.CanRename(s) != nil {
		return nil, nil
	}
	change, err := g.Rename(s, "zz_"+s.Name)
	if err != nil {
		t.Errorf("%v in %q: %v", s, s.Scope, err)
		return nil, nil
	}
	played, tests := split(change.Apply(g.files), os.DirFS(g.dir))
	loaded, err := pack.Load(played, sim.Extensions{})
	testkit.Check(t, err)
	problems := pack.Check(played, sim.Extensions{})
	if s.Kind != index.Action && s.Kind != index.Level { // a test's replay has these by name, and is not among the files
		problems = append(problems, trial.Check(tests, loaded)...)
	}
	if len(problems) > 0 {
		t.Errorf("after renaming %v: %v", s, errors.Join(problems...))
	}
	return loaded, change
}

func (g game) symbols(isWanted func(index.Symbol) bool) []index.Symbol {
	return slices.DeleteFunc(g.Symbols(), func(s index.Symbol) bool { return !isWanted(s) })
}

var playedKinds = []index.Kind{index.Sprite, index.State, index.Counter}

func TestRenamingAnythingLeavesTheGamesWithNoProblem(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		others := g.symbols(func(s index.Symbol) bool { return !slices.Contains(playedKinds, s.Kind) })
		for _, s := range sample(others, 3) {
			g.renamed(t, s)
		}
	})
}

func TestRenamingSpritesStatesAndCountersLeavesTheGamesPlayingAsBefore(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		played, _ := split(g.files, nil)
		before := g.play(t, testkit.Must(pack.Load(played, sim.Extensions{})))
		for _, kind := range playedKinds {
			for _, s := range sample(g.symbols(func(s index.Symbol) bool { return s.Kind == kind }), 1) {
				loaded, change := g.renamed(t, s)
				if loaded == nil {
					t.Fatalf("%v cannot be renamed: %v", s, g.CanRename(s))
				}
				t.Log(change.Renamed)
				after := g.play(t, loaded)
				if after.course != before.course {
					t.Errorf("with %v renamed, the game plays otherwise", change.Renamed)
				}
				// A world's hash has the names of remembered states, and the values of @names.
				isInHash := func(s index.Symbol) bool { return s.Kind != index.Counter }
				if after.hashes != before.hashes && !slices.ContainsFunc(change.Stored, isInHash) {
					t.Errorf("with %v renamed, the hashes differ and there is no warning", change.Renamed)
				}
			}
		}
	})
}

// outcome is digests of some plays.
type outcome struct {
	course uint64 // of where every actor is on every tick, and of the screen twice a second
	hashes uint64 // of the world's own hash, as often
}

// play plays the game's replays: to their ends with -every-name, and otherwise for a few seconds.
func (g game) play(t *testing.T, loaded *pack.Pack) outcome {
	t.Helper()
	course, hashes := fnv.New64a(), fnv.New64a()
	names := testkit.Must(filepath.Glob(filepath.Join(g.dir, "test*", "*.replay")))
	if len(names) == 0 {
		t.Fatal("the game has no replays")
	}
	for _, name := range sample(names, 1) {
		replay := testkit.Must(input.ParseReplay(name, testkit.Must(os.ReadFile(name)), loaded.Compiled.Bindings().Names()))
		game := testkit.Must(player.New(loaded, player.Options{Replay: replay}))
		run := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
		ticks := replay.Ticks()
		if !*everyName {
			ticks = 10 * grid.TickRate
		}
		for tick := range ticks {
			testkit.Check(t, run.Step(input.State{}))
			for actor := range game.World().Actors() {
				course.Write([]byte{byte(actor.Pos.X), byte(actor.Pos.X >> 16), byte(actor.Pos.Y), byte(actor.Pos.Y >> 16)})
			}
			if tick%(grid.TickRate/2) == 0 {
				fmt.Fprint(course, run.Screen())
				fmt.Fprint(hashes, game.World().Hash())
			}
		}
	}
	return outcome{course.Sum64(), hashes.Sum64()}
}
