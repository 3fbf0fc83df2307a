package wick_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
)

// wickWith returns the game with one file replaced.
func wickWith(t *testing.T, path, text string) *pack.Pack {
	t.Helper()
	files := maps.Clone(wickPack(t).Files)
	files[path] = pack.File{Path: path, Data: []byte(text)}
	changed, err := wickPack(t).With(files)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

// arena starts a game in a bare hall, with the hero at 10 5, once a script has set the scene.
func arena(t *testing.T, script ...string) *sitting {
	t.Helper()
	t.Parallel()
	text := `halfcell level 1
size 41x11
ambient 0c0c16
sight 70 dark 26
fill 0 0 41x11 brick
fill 1 1 39x9 flags
start 10.5 6
USE "combat"
generate:
`
	for _, line := range script {
		text += "  " + line + "\n"
	}
	s := sitAt(t, wickWith(t, "levels/well.level", text), player.Options{SkipTitle: true})
	s.settle()
	s.Holds(1) // for the hero to look round
	return s
}

// hunter is a line for arena, which sets a beast on the hero from a cell such as "12 5".
func hunter(kind, cell string) string {
	return "CALL summon $beast." + kind + " " + cell + " $mood.hunting\n  CALL alert $new"
}

func sleeper(kind, cell string) string {
	return "CALL summon $beast." + kind + " " + cell + " $mood.asleep"
}

// wearing is a line for arena, which gives the hero an item for the counter "weapon", "armour" or "lens".
func wearing(counter, item string) string {
	return "SET $item.have[$item." + item + "] 1\n  SET $" + counter + " $item." + item
}

const (
	hardy = "SET $hp_most 500\n  SET $hp 500"
	shut  = "SET $open 0"
)

func (s *sitting) presses(times int, action string) {
	s.Helper()
	for range times {
		s.press(action)
	}
}

// waitFor passes turns until the log says something.
func (s *sitting) waitFor(key string) {
	s.Helper()
	for range 60 {
		s.press("wait")
		if slices.Contains(s.look().news, key) {
			return
		}
	}
	s.Fatalf("the log has not said %s:\n%s", key, s.Screen())
}

// hears ends the test unless the last key or click made the log say something.
func (s *sitting) hears(key string) {
	s.Helper()
	if !slices.Contains(s.look().news, key) {
		s.Fatalf("the log does not say %s:\n%s", key, s.Screen())
	}
}

func (s *sitting) wants(isSo bool, what string) {
	s.Helper()
	if !isSo {
		s.Fatalf("want %s:\n%s", what, s.Screen())
	}
}

func (s *sitting) isUnhurt() bool { return s.counter("hp") == s.counter("hp_most") }

// onlyFoe returns the one beast that is in sight.
func (s *sitting) onlyFoe() foe {
	s.Helper()
	foes := s.look().foes
	s.wants(len(foes) == 1, "one beast in sight")
	return foes[0]
}

// harmOfABlow strikes to the right, and returns what the one beast in sight lost by it.
func (s *sitting) harmOfABlow() int {
	s.Helper()
	before := s.onlyFoe().hp
	s.press("right")
	return before - s.onlyFoe().hp
}

// throwAt throws an item at the nearest beast, by the keys.
func (s *sitting) throwAt(item string) {
	s.Helper()
	s.press("throw")
	s.choose("", item)
	s.press("use")
}
