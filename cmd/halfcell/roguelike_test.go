//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

// writeBarrow writes the roguelike starter, and returns its folder.
func writeBarrow(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "barrow")
	outcome(t, 0, "new", dir, "--kind", "roguelike")
	return dir
}

func loadBarrow(t *testing.T, dir string) *pack.Pack {
	t.Helper()
	return playtest.Load(t, os.DirFS(dir), sim.Extensions{})
}

func TestTheRoguelikeStarterPlaysToItsEndings(t *testing.T) {
	t.Parallel()
	barrow := loadBarrow(t, writeBarrow(t))
	wins := 0
	for seed := range uint64(4) {
		d := newDelver(t, barrow, seed)
		d.playToTheEnd()
		t.Logf("seed %d: won %v after %d turns", seed, d.hasWon(), d.Turn())
		if d.hasWon() {
			wins++
		}
	}
	if wins == 0 {
		t.Error("no game was won")
	}

	// Whoever walks up to the monsters and never strikes back is slain.
	d := newDelver(t, barrow, 0)
	for turns := 0; turns < 500 && !d.isOver(); turns++ {
		_, isFound := d.nearest(monsterGlyphs)
		if isFound {
			d.press('.')
		} else {
			d.press('x')
		}
	}
	d.mustSee("You fell on floor 1")
}

func TestTheRoguelikeStarterStepsByEveryKey(t *testing.T) {
	t.Parallel()
	d := newDelver(t, loadBarrow(t, writeBarrow(t)), 0)
	// This walk is a closed loop in the camp.
	walk := []grid.Point{{X: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {Y: 1}, {X: 1, Y: 1}, {Y: -1}, {X: 1}}
	for _, keys := range [][]input.Key{
		[]input.Key("hbyujnkl"),
		[]input.Key("41792386"),
		{
			input.KeyLeft, input.KeyEnd, input.KeyHome, input.KeyPageUp,
			input.KeyDown, input.KeyPageDown, input.KeyUp, input.KeyRight,
		},
	} {
		for i, key := range keys {
			want := d.Hero().Cell().Add(walk[i])
			d.press(key)
			if d.Hero().Cell() != want {
				t.Fatalf("%v leads to %v, and not to %v", key, d.Hero().Cell(), want)
			}
		}
	}
}

func TestTheRoguelikeStartersPeopleTradeAndPay(t *testing.T) {
	t.Parallel()
	d := newDelver(t, loadBarrow(t, writeBarrow(t)), 0)
	pedlar, _ := d.nearest("P")
	err := d.Engine.Send(input.Event{Kind: input.MouseMove, At: pedlar})
	if err != nil {
		t.Fatal(err)
	}
	d.mustSee("the pedlar, who")
	d.visit("P")
	if d.choose("tonic") || !d.choose("glowcap") || !d.choose("glowcap") {
		t.Fatalf("ten gold should buy two glowcaps, and no tonic:\n%s", d.screen())
	}
	d.mustSee("You have 0 gold")
	d.closeMenu()
	if !d.pick('c', "tonic") || d.pick('c', "tonic") {
		t.Error("two glowcaps should make one tonic")
	}

	d.visit("H")
	if !d.choose("Slay three rats") || d.choose("Slay three rats") {
		t.Fatalf("a quest should be taken once, and not be paid at once:\n%s", d.screen())
	}
	d.closeMenu()
	d.clearFloor(d.Sees("Hunt: rat 3/3"))
	d.mustSee("The hermit has a reward")
	d.clearFloor(d.isOver)
	d.visit("H")
	d.choose("Slay three rats")
	d.closeMenu()
	d.pick('i', "lantern")
	d.mustSee("lantern (20)")
}

func TestTheRoguelikeStarterContinuesOnTheSameTurn(t *testing.T) {
	t.Parallel()
	config := ptytest.Config{Dir: writeBarrow(t), Home: t.TempDir()}
	start := func(choice string) *ptytest.Terminal {
		game := ptytest.Start(t, config, ptytest.Halfcell(t), "play", ".", "--mute")
		follow(game, steps{{"", "> " + choice}, {ptytest.Enter, "Floor 1"}})
		return game
	}
	game := start("Play")
	follow(game, steps{{"", "You come to a camp"}, {"yyh", "The pedlar"}, {"c", "You have 5 gold"}})
	game.Signal(syscall.SIGTERM)
	game.Wait()
	game = start("Continue")
	follow(game, steps{{"", "You have 5 gold"}, {ptytest.Esc, "#..P@"}, {"", "You get the glowcap"}})
}

// saveRows does as a block "row FILE TABLE" says: each line takes the place of the table's row of
// that name, or else goes at the table's end.
func (b block) saveRows(t *testing.T, dir string) {
	t.Helper()
	lines := slices.Collect(strings.Lines(textOf(t, dir, b.file)))
	head := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "table "+b.under+" ") })
	if head < 0 {
		t.Fatalf("%s has no table %s", b.file, b.under)
	}
	for row := range strings.Lines(b.text) {
		at := head + 1
		for lines[at] != "\n" && strings.Fields(lines[at])[0] != strings.Fields(row)[0] {
			at++
		}
		if lines[at] == "\n" {
			lines = slices.Insert(lines, at, row)
		} else {
			lines[at] = row
		}
	}
	packtest.Save(t, dir, map[string]string{b.file: strings.Join(lines, "")})
}

// followRoguelikeTutorial does what the page says, with the game running, and returns the game's folder.
func followRoguelikeTutorial(t *testing.T) string {
	dir := t.TempDir()
	program := ptytest.Halfcell(t)
	printed := ""
	var game *ptytest.Terminal
	for _, b := range blocksOf(t, "roguelike.md") {
		switch {
		case b.language == "output":
			if printed != b.text {
				t.Errorf("the commands print\n%sand the tutorial says\n%s", printed, b.text)
			}
			if strings.Contains(b.text, "1 problem") {
				game.WaitFor("game.rules:")
			}
		case b.language == "sh":
			printed = ""
			for line := range strings.Lines(b.text) {
				args := strings.Fields(line)
				switch {
				case args[0] == "cd":
					dir = filepath.Join(dir, args[1])
				case args[1] == "play":
					game = ptytest.Start(t, ptytest.Config{Dir: dir}, program, append(args[1:], "--mute")...)
					follow(game, steps{{"", "> Play"}, {ptytest.Enter, "Floor 1"}})
				default:
					command := exec.Command(program, args[1:]...)
					command.Dir = dir
					out, _ := command.CombinedOutput() // one is meant to fail
					printed += string(out)
				}
			}
		case b.action == "row":
			b.saveRows(t, dir)
		default:
			b.save(t, dir)
		}
	}
	game.WaitForNo("game.rules:")
	awaitReloads(t, game, dir) // since one that came later would close the menu
	follow(game, steps{{"c", "toad skin + rat hide"}})
	return dir
}

// awaitReloads returns once the running starter has taken every file that has been saved. It saves
// one more, which rewords the side bar, and waits for that to show and to go again.
func awaitReloads(t *testing.T, game *ptytest.Terminal, dir string) {
	t.Helper()
	marker := filepath.Join(dir, "text", "marker.en.toml")
	testkit.Check(t, os.WriteFile(marker, []byte("format = 1\n[panel]\ngold = \"Reloaded\"\n"), 0o644))
	game.WaitFor("Reloaded")
	testkit.Check(t, os.Remove(marker))
	game.WaitFor("Gold 10")
}

func TestTheRoguelikeTutorialAddsAMonsterAnItemAndARecipe(t *testing.T) {
	t.Parallel()
	barrow := loadBarrow(t, followRoguelikeTutorial(t))
	d := newDelver(t, barrow, 2)
	var wasLashed, hasSkin, hasHide bool
	d.clearFloor(func() bool {
		wasLashed = wasLashed || d.sees("The toad reels you in")
		hasSkin = hasSkin || d.sees("You get the toad skin")
		hasHide = hasHide || d.sees("You get the rat hide")
		return d.isOver() || wasLashed && hasSkin && hasHide
	})
	if !wasLashed || !d.pick('c', "toad cloak") || !d.pick('i', "toad cloak") {
		t.Fatalf("lashed: %v; has a skin: %v; has a hide: %v\n%s", wasLashed, hasSkin, hasHide, d.screen())
	}
	d.mustSee("toad cloak (2)")
}
