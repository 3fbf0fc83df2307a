// Package command is the command line of halfcell-server, and of every server that is built with package serve.
package command

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/halfcell/halfcell/internal/cli/commandline"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
)

// databaseVariable stands in for --database, which every user of the machine could read in its list of processes.
const databaseVariable = "HALFCELL_DATABASE"

// Program is a server's executable.
type Program struct {
	Name       string
	Games      []Builtin // served if the command line names no pack
	Extensions sim.Extensions
	NoEditors  bool
}

// Builtin is a game that is built into a Program.
type Builtin struct {
	Files fs.FS
	New   player.NewGame // nil unless the game is written in Go
	Name  string         // "" is the id of its pack
}

// Run carries out a command line, less the program's name, and returns the exit code.
func (p Program) Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	command, err := commandline.Execute(ctx, p.newRoot(), args, stdout, stderr)
	if err != nil {
		return commandline.Fail(command, err, err.Error())
	}
	return 0
}

func (p Program) newRoot() *cobra.Command {
	where := &storage{}
	root := p.newServeCommand(where)
	flags := root.PersistentFlags()
	flags.StringVar(&where.dir, "data", "",
		"the `folder` of the database (default \"server\" in Halfcell's own folder)")
	flags.StringVar(&where.url, "database", "",
		"the `URL` of a PostgreSQL database to use in place of that; or set "+databaseVariable)
	root.AddCommand(where.operatorCommands()...)
	return root
}

// storage is the flags that say where the database is, which every command has.
type storage struct{ dir, url string }

// source returns the database that the flags mean.
func (s *storage) source() (database.Source, error) {
	source := database.Source{Dir: s.dir, URL: s.url}
	if source == (database.Source{}) {
		source.URL = os.Getenv(databaseVariable)
	}
	if source != (database.Source{}) {
		return source, nil
	}
	home, err := store.FindHome()
	if err != nil {
		return source, errors.New("this user has no home folder, so name a folder with --data")
	}
	source.Dir = filepath.Join(home.Dir, "server")
	return source, nil
}
