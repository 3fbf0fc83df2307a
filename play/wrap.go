package play

import (
	"io/fs"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/internal/guest/kit"
)

// Wrap is New for a game that is written in Go. It takes the same files and newGame as
// launch.MainGame, and has the same shell, without the command line and the editors. newGame is
// called in a tick, once the game is to start.
func Wrap(files fs.FS, newGame func(*halfcell.Host, *assets.Assets) (halfcell.Game, error), o Options) (*Game, error) {
	loaded, err := kit.Load(files)
	if err != nil {
		return nil, err
	}
	wrapped := Pack{loaded: loaded, newGame: &newGame}
	return wrapped.NewGame(o)
}
