package launch

import (
	"context"
	"io"
	"io/fs"
	"os"
	"runtime"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/internal/pack"
)

// MainGame plays a game that is written in Go, and exits. docs/go-shell.md describes all that it adds.
//
// The files are the game's assets, such as an embed.FS of their folder, or nil if it has none.
// Under "go run" that folder is used in their place, so that its files reload as they are saved.
//
// newGame is called each time that the player starts or continues a game. It finds what there is
// to continue in Host.Saved, and may refuse that by returning an error. When the game's Tick
// returns halfcell.Quit, the title screen comes back.
func MainGame(files fs.FS, newGame func(*halfcell.Host, *assets.Assets) (halfcell.Game, error), options Options) {
	game := goGame(files, newGame, os.Args)
	_, caller, _, _ := runtime.Caller(1)
	if isUnderGoRun() {
		game.source = findSource(files, caller)
	}
	os.Exit(run(context.Background(), game, options, os.Args, os.Stdout, os.Stderr))
}

// RunGame is MainGame for a command line of the caller's own, which starts with the program's name.
// It returns the exit code. Even under "go run", it does not look for the assets' folder.
func RunGame(
	ctx context.Context, files fs.FS, newGame func(*halfcell.Host, *assets.Assets) (halfcell.Game, error),
	options Options, args []string, stdout, stderr io.Writer,
) int {
	return run(ctx, goGame(files, newGame, args), options, args, stdout, stderr)
}

func goGame(files fs.FS, newGame func(*halfcell.Host, *assets.Assets) (halfcell.Game, error), args []string) game {
	return game{files: pack.WithManifest(files, pack.GoManifest(programName(args))), newGame: newGame}
}
