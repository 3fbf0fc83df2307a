//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

const checkout = "../.."

func textOf(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// block is fenced text in a page. The words after its language say what a reader does with it:
// "new FILE", "add FILE" or "under FILE LINE".
type block struct {
	words []string
	text  string
}

func blocksOf(t *testing.T, page string) (blocks []block) {
	for _, match := range regexp.MustCompile("(?ms)^```([^\n]+)\n(.*?)^```$").FindAllStringSubmatch(textOf(t, checkout, "docs", page), -1) {
		blocks = append(blocks, block{strings.Fields(match[1]), match[2]})
	}
	return blocks
}

func (b block) save(t *testing.T, dir string) {
	t.Helper()
	name, text := b.words[2], b.text
	switch b.words[1] {
	case "add":
		text = textOf(t, dir, name) + text
	case "under":
		text = strings.Replace(textOf(t, dir, name), b.words[3]+"\n", b.words[3]+"\n"+text, 1)
	}
	packtest.Save(t, dir, map[string]string{name: text})
}

// startGame runs a program in a folder, and starts a game from its title screen.
func startGame(t *testing.T, dir, program string, args ...string) *ptytest.Terminal {
	t.Helper()
	p := ptytest.Start(t, ptytest.Config{Dir: dir}, program, append(args, "--mute")...)
	p.WaitFor("game -") // its name, in the menu's frame
	p.WaitFor("> Play")
	p.Send(ptytest.Enter)
	p.WaitFor("fireflies 0")
	return p
}

func TestTheTutorialMakesAGameThatCanBeWon(t *testing.T) {
	t.Parallel()
	top, program := t.TempDir(), ptytest.Halfcell(t)
	dir, printed := top, ""
	var game *ptytest.Terminal // it runs while the files are saved
	for _, b := range blocksOf(t, "tutorial.md") {
		switch b.words[0] {
		case "output":
			if printed != b.text {
				t.Errorf("the commands print\n%sand the tutorial says\n%s", printed, b.text)
			}
		case "sh":
			printed = ""
			for line := range strings.Lines(b.text) {
				switch args := strings.Fields(line); {
				case args[0] == "cd":
					dir = filepath.Join(dir, args[1])
				case args[1] == "play":
					game = startGame(t, dir, program, args[1:]...)
				case strings.HasSuffix(args[1], ".zip"):
					startGame(t, dir, program, args[1:]...).WaitFor("/______\\")
				default:
					command := exec.Command(program, args[1:]...)
					command.Dir = dir
					out, _ := command.CombinedOutput() // one is meant to fail
					printed += string(out)
				}
			}
		default:
			if b.save(t, dir); b.words[2] == "actors/frog.actor" {
				game.WaitFor("/______\\")
				game.WaitFor(`"frogs"`)
			}
		}
	}
	game.WaitForNo(`"frogs"`)
	if !strings.HasPrefix(textOf(t, top, "pond.png"), "\x89PNG") {
		t.Error("the picture is no PNG")
	}

	p := playtest.Start(t, playtest.Load(t, os.DirFS(dir), sim.Extensions{}))
	p.Walk(44)
	p.Tap(input.Use)
	p.Until(p.Sees("Down the Well"))
	for _, x := range []int{30, 48, 70, 50, 34, 20, 32, 48} {
		if p.Sees("sing you home")() {
			return
		}
		for ticks := 0; ticks < 200 && p.X() != x; ticks++ {
			keys := []input.Action{input.Left}
			if p.X() < x {
				keys[0] = input.Right
			}
			if x == 34 && ticks < 25 {
				keys = append(keys, input.Jump)
			}
			p.Hold(1, keys...)
		}
	}
	t.Errorf("the frogs are still loose:\n%s", p.Engine.Screen())
}

func TestASeparateModuleBuildsWhatTheManualGives(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, b := range blocksOf(t, "go.md") {
		b.save(t, dir)
	}
	if !strings.HasSuffix(textOf(t, checkout, "examples/hello/main.go"), textOf(t, dir, "hello/main.go")) {
		t.Error("the manual's hello world is not the example's")
	}
	// "go mod tidy" would need the network, for other systems' packages. It adds these requirements and sums.
	clone, _ := filepath.Abs(checkout)
	_, requirements, _ := strings.Cut(textOf(t, checkout, "go.mod"), "\nrequire")
	outcome(t, 0, "new", filepath.Join(dir, "game"))
	packtest.Save(t, dir, map[string]string{
		"go.mod":  strings.Replace(textOf(t, dir, "go.mod"), "../halfcell", `"`+clone+`"`, 1) + "require" + requirements,
		"go.sum":  textOf(t, checkout, "go.sum"),
		"main.go": strings.Replace(textOf(t, dir, "main.go"), "Options{}", "Options{Extensions: extensions}", 1),

		"game/actors/balloon.actor": "halfcell actor 1\nmove rise speed 30\non ceiling: HEIGHT $fireflies 100\n",
		"game/levels/garden.level":  textOf(t, dir, "game/levels/garden.level") + "actor balloon 20 24\nfill 15 4 10x1 solid\n",
	})
	bin := t.TempDir()
	for _, args := range [][]string{{"build", "-buildvcs=false", "-o", bin, "./..."}, {"test", "-vet=off", "."}} {
		tool := exec.Command("go", args...)
		tool.Dir, tool.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=-mod=readonly")
		if out, err := tool.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	ptytest.Start(t, ptytest.Config{}, filepath.Join(bin, "hello")).WaitFor("Hello!")
	startGame(t, bin, filepath.Join(bin, "mygame")).WaitFor("fireflies 94") // the balloon stops on row 6
}

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob(filepath.Join(checkout, "docs", "*.md"))
	notInAnchor := regexp.MustCompile(`[^a-z0-9 #\n-]`)
	for _, page := range pages {
		for _, link := range regexp.MustCompile(`\]\(([\w-]+\.md)?(#[\w-]+)?\)`).FindAllStringSubmatch(textOf(t, page), -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			text, err := os.ReadFile(target)
			anchors := strings.NewReplacer("# ", "#", " ", "-").Replace(notInAnchor.ReplaceAllString(strings.ToLower(string(text)), ""))
			if err != nil || !strings.Contains(anchors, link[2]+"\n") {
				t.Errorf("%s: nothing is at %s%s", filepath.Base(page), link[1], link[2])
			}
		}
	}
}
