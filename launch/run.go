//go:build !js

package launch

import (
	"context"
	"io"

	"github.com/halfcell/halfcell/internal/cli"
)

// run follows a command line, and returns the exit code.
func run(ctx context.Context, played game, options Options, args []string, stdout, stderr io.Writer) int {
	app := cli.App{
		Name:       programName(args),
		Games:      []cli.Game{{Files: played.files, New: played.newGame, Source: played.source}},
		Extensions: options.Extensions,
		Shipped:    true,
		NoEditors:  options.NoEditors,
	}
	return app.Run(ctx, args[1:], stdout, stderr)
}
