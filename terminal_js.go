package halfcell

import (
	"context"
	"errors"
)

var errNoTerminal = errors.New("not running in a terminal")

// runInTerminal fails, since a browser has no terminal and the terminal back end is not linked.
func runInTerminal(context.Context, Game, Options) error { return ErrNoTerminal }
