//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

const checkout = "../.."

var (
	fencedText   = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")
	codeInALine  = regexp.MustCompile("`[^`\n]*`")
	markdownLink = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor  = regexp.MustCompile(`[^a-z0-9 _-]`)
)

func textOf(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// block is fenced text in a page. The words after its language say what a reader does with it:
// "new FILE", "add FILE" or "under FILE LINE". The Go guide also has "change FILE" and "from FILE".
type block struct {
	language string
	action   string // "new", "add" or "under"; empty if the text is not meant for a file
	file     string
	under    string // the line of the file below which the text goes
	text     string
}

func blocksOf(t *testing.T, page string) []block { return blocksIn(textOf(t, checkout, "docs", page)) }

func blocksIn(text string) []block {
	var blocks []block
	for _, match := range fencedText.FindAllStringSubmatch(text, -1) {
		var words [4]string
		copy(words[:], strings.Fields(match[1]))
		blocks = append(blocks, block{
			language: words[0], action: words[1], file: words[2], under: words[3], text: match[2],
		})
	}
	return blocks
}

func (b block) save(t *testing.T, dir string) {
	t.Helper()
	text := b.text
	switch b.action {
	case "new":
	case "add":
		text = textOf(t, dir, b.file) + b.text
	case "under":
		text = strings.Replace(textOf(t, dir, b.file), b.under+"\n", b.under+"\n"+b.text, 1)
	default:
		t.Fatalf("the page does not say where this goes:\n%s", b.text)
	}
	packtest.Save(t, dir, map[string]string{b.file: text})
}

// saveFilesOf saves every block of a page that is meant for a file.
func saveFilesOf(t *testing.T, page, dir string) {
	t.Helper()
	saved := 0
	for _, b := range blocksOf(t, page) {
		if b.action != "" {
			b.save(t, dir)
			saved++
		}
	}
	if saved == 0 {
		t.Fatalf("%s gives no files", page)
	}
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
	top := t.TempDir()
	program := ptytest.Halfcell(t)
	dir := top
	printed := ""
	var game *ptytest.Terminal // it runs while the files are saved
	for _, b := range blocksOf(t, "tutorial.md") {
		switch b.language {
		case "output":
			if printed != b.text {
				t.Errorf("the commands print\n%sand the tutorial says\n%s", printed, b.text)
			}
		case "sh":
			printed = ""
			for line := range strings.Lines(b.text) {
				args := strings.Fields(line)
				switch {
				case args[0] == "cd":
					dir = filepath.Join(dir, args[1])
				case args[1] == "export": // TestExportedPages does the same, and builds the runtime only once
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
			b.save(t, dir)
			if b.file == "actors/frog.actor" {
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

func TestTheExamplesOfTheFormatsFitTheStarterGame(t *testing.T) {
	t.Parallel()
	for _, page := range []string{"actors.md", "levels.md", "sprites.md", "rules.md", "dialogue.md", "input.md", "meshes.md", "tiles.md", "boards.md"} {
		t.Run(page, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "game")
			outcome(t, 0, "new", dir)
			saveFilesOf(t, page, dir)
			outcome(t, 0, "check", dir)
		})
	}
}

// goTool runs the go command in a module, with no network.
func goTool(t *testing.T, dir string, args ...string) {
	t.Helper()
	tool := exec.Command("go", args...)
	tool.Dir = dir
	tool.Env = append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=-mod=readonly")
	out, err := tool.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}

func TestASeparateModuleBuildsWhatTheManualGives(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	outcome(t, 0, "new", filepath.Join(dir, "game"))
	makeModule(t, dir)
	saveFilesOf(t, "go-packs.md", dir)
	saveFilesOf(t, "go-reference.md", dir)
	saveFilesOf(t, "ui.md", dir)
	saveFilesOf(t, "go-shell.md", dir)
	packtest.Save(t, dir, map[string]string{
		"main.go": strings.Replace(textOf(t, dir, "main.go"), "Options{}", "Options{Extensions: extensions}", 1),
	})
	bin := t.TempDir()
	goTool(t, dir, "build", "-buildvcs=false", "-o", bin, "./...")
	goTool(t, dir, "test", "-vet=off", ".", "./moth")

	hop := ptytest.Start(t, ptytest.Config{}, filepath.Join(bin, "hop"), "--mute")
	hop.WaitFor("> Play")
	hop.Send(ptytest.Enter)
	hop.WaitFor(`",`)                                                       // the turf
	startGame(t, bin, filepath.Join(bin, "mygame")).WaitFor("fireflies 19") // the balloon stops on row 6
}

// proseOf returns a page without its fenced text, in which nothing is a link or a heading.
func proseOf(t *testing.T, page string) string {
	t.Helper()
	return fencedText.ReplaceAllString(textOf(t, page), "")
}

// anchorsOf returns the names by which links reach a page's headings.
func anchorsOf(t *testing.T, page string) []string {
	t.Helper()
	var anchors []string
	for _, match := range heading.FindAllStringSubmatch(proseOf(t, page), -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(match[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func manualPages(t *testing.T) []string {
	t.Helper()
	pages, err := filepath.Glob(filepath.Join(checkout, "docs", "*.md"))
	if err != nil || len(pages) == 0 {
		t.Fatalf("the manual has no pages: %v", err)
	}
	return pages
}

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	pages := append(manualPages(t), filepath.Join(checkout, "README.md"))
	for _, page := range pages {
		prose := codeInALine.ReplaceAllString(proseOf(t, page), "")
		for _, match := range markdownLink.FindAllStringSubmatch(prose, -1) {
			link := match[1]
			if strings.Contains(link, "://") {
				continue
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			_, err := os.Stat(target)
			if err != nil || anchor != "" && !slices.Contains(anchorsOf(t, target), anchor) {
				t.Errorf("%s: nothing is at %s", filepath.Base(page), link)
			}
		}
	}
}

func TestTheContentsListEveryPage(t *testing.T) {
	const contentsPage = "README.md"
	contents := textOf(t, checkout, "docs/"+contentsPage)
	for _, page := range manualPages(t) {
		name := filepath.Base(page)
		if name != contentsPage && !strings.Contains(contents, "("+name+")") {
			t.Errorf("the contents lack %s", name)
		}
	}
}
