// Package serve makes an SSH server of a pack, or of a game that is written in Go. It is the twin of
// package launch, and has the flags and commands of halfcell-server. docs/server.md describes them.
//
// Every player's game runs in the one process, each on a goroutine of its own. So a game must keep its
// state in its own values and not in package variables, and must not use the process's files.
package serve

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/server/command"
	"github.com/halfcell/halfcell/internal/sim/extend"
	"github.com/halfcell/halfcell/world"
)

// Options says what a program adds to its pack. The zero value adds nothing.
type Options struct {
	// Extensions are the program's own controllers and DUHASM instructions. Games call them concurrently.
	Extensions world.Extensions
	// NoEditors keeps the editors and the inspector from the players.
	NoEditors bool
}

// Main serves a pack, such as an embed.FS of its folder, until the process is told to end. It then exits.
func Main(pack fs.FS, options Options) { exit(program(os.Args[0], pack, nil, options)) }

// MainGame is Main for a game that is written in Go. The files and newGame are those that
// launch.MainGame takes. A panic in the game's Tick or Draw ends only that player's session.
func MainGame(files fs.FS, newGame func(*halfcell.Host, *assets.Assets) (halfcell.Game, error), options Options) {
	exit(program(os.Args[0], files, newGame, options))
}

func program(path string, files fs.FS, newGame player.NewGame, options Options) command.Program {
	name := strings.TrimSuffix(filepath.Base(path), ".exe")
	if newGame != nil {
		files = pack.WithManifest(files, pack.GoManifest(name))
	}
	return command.Program{
		Name:       name,
		Games:      []command.Builtin{{Files: files, New: newGame}},
		Extensions: extend.Sim(options.Extensions),
		NoEditors:  options.NoEditors,
	}
}

func exit(p command.Program) { os.Exit(p.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr)) }
