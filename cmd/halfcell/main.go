// Halfcell plays, renders, edits and checks ASCII games. Run "halfcell help" for its commands.
package main

import (
	"context"
	"io"
	"os"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/internal/author/command"
	"github.com/halfcell/halfcell/internal/cli"
)

func main() {
	code := run(context.Background(), os.Args[1:], os.Stdout, os.Stderr)
	os.Exit(code)
}

// run carries out a command line and returns the exit code.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	games := []cli.Game{
		{Name: "nightshift", Files: nightshift.FS()},
		{Name: "wick", Files: wick.FS()},
	}
	app := cli.App{Name: "halfcell", Games: games}
	app.Commands = command.All(cli.Version(), nightshift.FS(), wick.FS())
	return app.Run(ctx, args, stdout, stderr)
}
