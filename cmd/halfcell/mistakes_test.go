//go:build unix

package main

import (
	"strings"
	"syscall"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

// These tests put an author's mistakes in the way of a game that has been saved.

const vaultRules = `halfcell rules 1
counter gems
counter laps
counter depth 1
table prize  gems  odds
  small      1     9
  large      7     1
tile wall solid glyph "#"
tile floor empty glyph "."
hud 0 0 text gems
`

// In the vault x takes gems and saves, Space starts an endless loop, and e leads to a floor that is all wall.
const vaultHero = `halfcell actor 1
on tap fire:
  ADD $gems $prize.gems[$prize.large]
  CHECKPOINT
on tap jump:
  INC $laps
  IF 1
  LOOP
on tap use:
  INC $depth
  GOTO hall start
`

const vaultLevel = `halfcell level 1
size 9x3
fill 0 0 9x3 wall
generate by depth: TILE 1 1 ((2 - $depth) * 7) 1 floor
`

// vault is a small game of which there is a save with seven gems.
type vault struct {
	*testing.T
	dir, home, rules, saved string
}

// eachVault runs a test with ordinary saves, and with exact ones.
func eachVault(t *testing.T, test func(vault)) {
	t.Parallel()
	for name, rules := range map[string]string{"ordinary": vaultRules, "exact": vaultRules + "saves exact\n"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := writeHall(t, map[string]string{
				"game.rules":        rules,
				"actors/hero.actor": vaultHero,
				"levels/hall.level": vaultLevel,
				"text/en.toml":      "format = 1\ngems = \"gems {gems}\"\n",
			})
			v := vault{T: t, dir: dir, home: t.TempDir(), rules: rules}
			game := v.run()
			follow(game, steps{{"", "> Play"}, {ptytest.Enter, "gems 0"}, {"x", "gems 7"}})
			v.quit(game)
			v.saved = v.save()
			test(v)
		})
	}
}

func (v vault) run() *ptytest.Terminal {
	return ptytest.Start(v, ptytest.Config{Dir: v.dir, Home: v.home}, ptytest.Halfcell(v), "play", ".", "--mute")
}

func (v vault) resume() *ptytest.Terminal {
	game := v.run()
	follow(game, steps{{"", "> Continue"}, {ptytest.Enter, "gems 7"}})
	return game
}

func (v vault) quit(game *ptytest.Terminal) {
	game.Signal(syscall.SIGTERM)
	game.Wait()
}

func (v vault) save() string { return textOf(v.T, v.home, "saves", "hall.json") }

// checkSave checks that the save is as it was, and that the game goes on from it.
func (v vault) checkSave() {
	v.Helper()
	if v.save() != v.saved {
		v.Errorf("the save was\n%s\nand is now\n%s", v.saved, v.save())
	}
	v.resume()
}

func TestAScriptPastItsBudgetIsShownAndLosesNoSave(t *testing.T) {
	eachVault(t, func(v vault) {
		game := v.resume()
		follow(game, steps{{" ", "actors/hero.actor:7:"}, {"", "instructions"}})
		v.quit(game)
		v.checkSave()
	})
}

func TestALevelThatGeneratesNoFloorIsShownAndLosesNoSave(t *testing.T) {
	eachVault(t, func(v vault) {
		game := v.resume()
		follow(game, steps{{"e", "levels/hall.level:4:1: the generator has left no open place"}})
		v.quit(game)
		v.checkSave()
	})
}

func TestAShortRowIsRefusedAndLosesNoSave(t *testing.T) {
	eachVault(t, func(v vault) {
		packtest.Save(v.T, v.dir, map[string]string{"game.rules": strings.Replace(v.rules, "7     1", "7", 1)})
		game := v.run()
		code := game.Wait()
		if code != 1 || !strings.Contains(game.Output(), "game.rules:7:") {
			v.Errorf("play exits with %d, and says %q", code, game.Output())
		}
		packtest.Save(v.T, v.dir, map[string]string{"game.rules": v.rules})
		v.checkSave()
	})
}
