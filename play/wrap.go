package play

import (
	"io/fs"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/internal/guest/kit"
)

// LoadGame is Load for a game that is written in Go. The files and newGame are those that
// launch.MainGame takes. Games that run at once call newGame at once.
func LoadGame(files fs.FS, newGame func(*halfcell.Host, *assets.Assets) (halfcell.Game, error)) (*Pack, error) {
	loaded, err := kit.Load(files)
	if err != nil {
		return nil, err
	}
	return &Pack{loaded: loaded, newGame: &newGame}, nil
}

// Wrap is New for a game that is written in Go. It gives the game all that launch.MainGame does but
// the command line and the editors. newGame is called in a tick, once the game is to start.
func Wrap(files fs.FS, newGame func(*halfcell.Host, *assets.Assets) (halfcell.Game, error), o Options) (*Game, error) {
	loaded, err := LoadGame(files, newGame)
	if err != nil {
		return nil, err
	}
	return loaded.NewGame(o)
}
