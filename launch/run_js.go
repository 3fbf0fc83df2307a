package launch

import (
	"context"
	"fmt"
	"io"

	"github.com/halfcell/halfcell/internal/web/app"
)

// run plays in the page that has loaded the program, where there is no command line. It returns the exit code.
func run(ctx context.Context, played game, options Options, _ []string, _, stderr io.Writer) int {
	err := app.Play(ctx, app.Game{
		Files:      played.files,
		New:        played.newGame,
		Extensions: options.Extensions,
		NoEditors:  options.NoEditors,
	})
	if err != nil {
		fmt.Fprintln(stderr, err)
		return 1
	}
	return 0
}
