package index_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/halfcell/halfcell/internal/author/trial"
	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
)

// This file holds the index against the compiler, on the built-in games.

var everyName = flag.Bool("every-name", false, "try every name of the built-in games, and not a sample")

// game is a built-in game, with its tests and their replays among its files.
type game struct {
	*index.Index
	dir     string
	files   pack.Files
	retyper *strings.Replacer // changes what its replays type
}

func openGame(name string) game {
	g := game{dir: filepath.Join("..", "..", "..", "content", name), retyper: strings.NewReplacer()}
	g.files = testkit.Must(pack.Open(g.dir))
	for _, file := range testkit.Must(trial.Find(os.DirFS(g.dir), g.dir)) {
		g.files[file.Inside] = pack.File{Path: file.Path, Data: file.Data}
	}
	g.Index = index.New(g.files, sim.Extensions{})
	for _, key := range g.Replays() {
		path := filepath.Join(g.dir, key)
		g.files[key] = pack.File{Path: path, Data: testkit.Must(os.ReadFile(path))}
	}
	g.Index = g.Update(g.files)
	return g
}

func eachGame(t *testing.T, test func(*testing.T, game)) {
	for _, name := range []string{"nightshift", "wick"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, openGame(name))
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

// split parts a pack's files from its tests.
func split(files pack.Files) (played pack.Files, tests []trial.File) {
	played, all := pack.Files{}, fstest.MapFS{}
	for key, file := range files {
		all[key] = &fstest.MapFile{Data: file.Data}
		if pack.KeyOf(key) != "" {
			played[key] = file
		} else if scenario.IsTest(key) {
			tests = append(tests, trial.File{Path: file.Path, Data: file.Data, Inside: key, Pack: all})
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
				if hasWords && !isArt && !strings.HasSuffix(key, ".toml") && !strings.HasSuffix(key, ".replay") {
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
		played, _ := split(g.files)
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

// BenchmarkAKeyPress is the work of colouring Night Shift's largest level after a change to it.
func BenchmarkAKeyPress(b *testing.B) {
	const key = "levels/farm.level"
	g := openGame("nightshift")
	file := g.files[key]
	file.Data = append(slices.Clip(file.Data), '#')
	for b.Loop() {
		changed := g.With(key, file)
		for _, w := range changed.Words(file.Path) {
			changed.Meanings(w)
		}
	}
}
