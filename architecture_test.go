package halfcell_test

import (
	"go/ast"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
)

// importOrder ranks every package of the module. A package may import only those before it.
// docs/architecture.md says what each is for.
var importOrder = slices.Concat(
	// Plain values, and the formats that they are written in.
	[]string{"grid", "internal/gridkit"},
	[]string{"internal/ui/linebreak", "internal/render/lag", "layers", "lighting", "random"},
	under("internal/format", ".", "wording", "syntax", "dialect"),
	[]string{"internal/angles", "internal/controls/keycaps", "input", "i18n"},
	under("internal/controls", "binding", "mouse"),
	under("internal/debug", "probe", "debugger"),
	[]string{"palettes", "styles", "duhasm", "duhasm/internal/loopgen"},
	under("internal/logs", "scriptlog", "logbook"),
	under("internal/format", "art", "credits", "mosaic", "obj", "swatches", "wav", "module", "song", "actor", "rules", "talk"),
	[]string{"internal/format/scenario", "sprites"},
	under("internal/format", "level", "convert"),
	under("internal/format", "images", "figlet"),
	under("internal/format", "symmetry", "tiled/tmx", "tiled"),
	under("internal/tiles", "tileset", "carve"),

	// Where files are kept, and the computer whose programs a pack carries.
	under("internal/store", "memfs", ".", "webstore"),
	under("internal/console", "shelf", "."),

	// The pack, and the simulation that runs it.
	under("internal/pack", "spatial", "compiled", "compile", ".", "archive", "starter"),
	under("internal/sim", "motion", "vision", "ways"),
	[]string{"internal/figure", "internal/sim"},
	[]string{"world", "internal/sim/extend", "internal/pack/workspace", "internal/store/belongings"},

	// The picture and the sound. The checker is here because it asks what the font has.
	under("internal/render", "picture", "stylist", "compositor", "lightmap", "mesh"),
	under("internal/render", "raster", "ansi", "export", "spriteexport"),
	[]string{"internal/render/lineart"},
	under("internal/audio", "modplay", ".", "device"),
	[]string{"internal/pack/check"},

	// The back ends and the loop.
	[]string{"internal/backend", "internal/capture", "internal/guest/hatch"},
	under("internal/term", "keys", "kitty/deflate", "kitty", "sixel", ".", "doctor"),
	[]string{"."},

	// The games that come with the engine: the player and the editors.
	[]string{"internal/ui/uikit", "ui", "internal/ui/popup"},
	[]string{"internal/debug/debugview"},
	[]string{"particles", "internal/tiles/terrain", "tilemap"},
	under("internal/player", "phrase", "ghosts", "paint", "boards", "boardview"),
	[]string{"internal/guest/kit", "assets"},
	under("internal/player", ".", "inspector"),
	[]string{"play"},
	under("editor/internal", "canvas", "echo", "draft", "spritedoc", "leveldoc", "songdoc"),
	under("editor/internal", "onscreen", "lookup", "studio", "status", "chrome", "cursor", "dialog", "command"),
	under("editor/internal", "tools", "files", "workbench", "stencil"),
	under("editor/internal", "spriteview", "levelview", "songview", "picker", "desk"),
	[]string{"editor"},

	// The tools for an author's own text editor.
	under("internal/author", "index", "tidy", "trial", "lsp", "command"),

	// The server, and what its command line shares with a game's.
	[]string{"internal/cli/commandline"},
	under("internal/server", "crowd", "capacity", "database"),
	under("internal/server", "homes", "metrics", "columns", "scores"),
	under("internal/server", "allowance", "sharing", "remote"),
	under("internal/server", "channel", "names", "warden", "lobby", ".", "command"),

	// Programs, and what only tests import.
	under("internal/web", ".", "page", "keeper", "app", "runtime"),
	under("internal/ship", "source", "licences", "lzma", "cargo", "runtimes"),
	[]string{"internal/cli", "launch", "content/nightshift", "content/wick", "cmd/halfcell", "scripts/sheet"},
	[]string{"internal/pack/starter/kinds/go"},
	[]string{"scripts/release", "serve", "cmd/halfcell-server"},
	under("examples", "hello", "parallax", "topdown", "embedded", "dungeon"),
	under("internal/testkit", ".", "backendtest", "consoletest", "packtest", "picturetest", "playtest"),
	under("internal/testkit", "ptytest", "spritetest", "soundtest", "footage", "storagetest", "browsertest"),
	under("internal/testkit", "linktest"),
	under("internal/testkit", "databasetest", "sshtest", "boardtest", "lsptest", "soaktest"),
)

func under(folder string, names ...string) []string {
	for i, name := range names {
		names[i] = path.Join(folder, name)
	}
	return names
}

// isBeneath reports whether a package is one of the given ones, or is beneath one.
func isBeneath(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

// productImports returns what each package imports outside its tests, for every system. The
// module's own packages are named by their folder.
func productImports(t *testing.T) (own, foreign map[string][]string) {
	own, foreign = map[string][]string{}, map[string][]string{}
	for dir, files := range sources(t) {
		if strings.HasSuffix(dir, " test") {
			continue
		}
		own[dir] = nil
		for _, target := range importsOf(files) {
			inside, isOwn := strings.CutPrefix(target, "github.com/halfcell/halfcell")
			if isOwn {
				own[dir] = append(own[dir], path.Join(".", inside))
			} else {
				foreign[dir] = append(foreign[dir], target)
			}
		}
	}
	return own, foreign
}

func importsOf(files []*ast.File) []string {
	targets := map[string]bool{}
	for _, file := range files {
		for _, spec := range file.Imports {
			targets[strings.Trim(spec.Path.Value, `"`)] = true
		}
	}
	return slices.Sorted(maps.Keys(targets))
}

func TestImportsPointOneWay(t *testing.T) {
	own, _ := productImports(t)
	for pkg, targets := range own {
		rank := slices.Index(importOrder, pkg)
		if rank < 0 {
			t.Errorf("%s has no place in importOrder", pkg)
			continue
		}
		for _, target := range targets {
			if !slices.Contains(importOrder[:rank], target) {
				t.Errorf("%s imports %s, which does not come before it", pkg, target)
			}
		}
	}
	for _, pkg := range importOrder {
		if _, exists := own[pkg]; !exists {
			t.Errorf("importOrder has %s, which is no package", pkg)
		}
	}
}

// The order alone would allow these, and each would undo a seam.
func TestEachPartKnowsOnlyItsOwnRoom(t *testing.T) {
	mustNotImport := map[string][]string{
		"internal/sim":    {"internal/store", "internal/console", "internal/pack/compile"},
		"internal/figure": {"internal/pack", "internal/sim"},
		"internal/render": {"internal/store", "internal/pack", "internal/sim", "world"},
		"internal/audio":  {"internal/store", "internal/pack", "internal/sim", "world"},
		"internal/term":   {"internal/pack", "internal/sim", "world"},
		"internal/player": {"internal/term", "internal/audio/device"},
		"editor":          {"internal/term", "internal/audio/device"},
	}
	own, _ := productImports(t)
	for pkg, targets := range own {
		for room, barred := range mustNotImport {
			for _, target := range targets {
				if isBeneath(pkg, room) && isBeneath(target, barred...) {
					t.Errorf("%s imports %s", pkg, target)
				}
			}
		}
		knowsBuiltinGame := slices.ContainsFunc(targets, func(target string) bool { return isBeneath(target, "content") })
		if knowsBuiltinGame && !isBeneath(pkg, "cmd", "internal/testkit") {
			t.Errorf("%s imports a built-in game", pkg)
		}
		isServer := func(target string) bool { return isBeneath(target, "internal/author/lsp", "internal/author/command") }
		if slices.ContainsFunc(targets, isServer) && !isBeneath(pkg, "cmd/halfcell", "internal/author", "internal/testkit") {
			t.Errorf("%s links the language server", pkg)
		}
	}
}

func TestOnlyTheEdgesTouchTheSystem(t *testing.T) {
	programs := []string{
		"internal/ship", "internal/cli", "internal/author/command", "internal/server", "launch", "serve", "cmd", "scripts",
		"duhasm/internal/loopgen",
	}
	onlyIn := map[string][]string{
		"os":                           append(programs, ".", "internal/store", "internal/term", "internal/audio/device"),
		"testing":                      nil,
		"github.com/gdamore/tcell":     {"internal/term"},
		"github.com/fsnotify/fsnotify": {"internal/store"},
		"github.com/ebitengine/oto":    {"internal/audio/device"},
		"github.com/jfreymuth/pulse":   {"internal/audio/device"},
	}
	_, foreign := productImports(t)
	for pkg, targets := range foreign {
		for library, allowed := range onlyIn {
			for _, target := range targets {
				if isBeneath(target, library) && !isBeneath(pkg, allowed...) && !isBeneath(pkg, "internal/testkit") {
					t.Errorf("%s imports %s", pkg, target)
				}
			}
		}
	}
}

func TestEachPackageSaysWhatItIsFor(t *testing.T) {
	hasComment := func(file *ast.File) bool { return file.Doc != nil }
	for dir, files := range sources(t) {
		if !strings.HasSuffix(dir, " test") && !slices.ContainsFunc(files, hasComment) {
			t.Errorf("%s has no package comment", dir)
		}
	}
}

func TestTheArchitecturePageNamesEachArea(t *testing.T) {
	page := string(testkit.Must(os.ReadFile("docs/architecture.md")))
	for _, pkg := range importOrder {
		within := strings.TrimPrefix(strings.TrimPrefix(pkg, "editor/"), "internal/")
		area, _, _ := strings.Cut(within, "/")
		if pkg != "." && !strings.Contains(page, "`"+area+"`") && !strings.Contains(page, "`"+within+"`") {
			t.Errorf("docs/architecture.md does not say what belongs in %s, where %s is", area, pkg)
		}
	}
}
