// Package launch makes one executable of a pack, or of a game that is written in Go. It starts
// straight into the game, and has the halfcell command's flags, menus, settings, saves and mods.
// docs/go-shell.md and docs/go-packs.md describe it.
package launch

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/world"
)

// Options says what a program adds to its pack. The zero value adds nothing.
type Options struct {
	// Extensions are the program's own controllers and DUHASM instructions.
	Extensions world.Extensions
	// NoEditors keeps the editors and the inspector from the player.
	NoEditors bool
}

// Main plays a pack, such as an embed.FS of its folder, and exits.
func Main(pack fs.FS, options Options) {
	os.Exit(Run(context.Background(), pack, options, os.Args, os.Stdout, os.Stderr))
}

// Run is Main for a command line of the caller's own, which starts with the program's name.
// It returns the exit code.
func Run(ctx context.Context, pack fs.FS, options Options, args []string, stdout, stderr io.Writer) int {
	return run(ctx, game{files: pack}, options, args, stdout, stderr)
}

// game is what a program plays.
type game struct {
	files   fs.FS
	newGame player.NewGame // nil for a pack
	source  string         // the folder that the files were embedded from, if it is to be used in their place
}

func programName(args []string) string { return strings.TrimSuffix(filepath.Base(args[0]), ".exe") }
