//go:build !unix && !windows

package device

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
)

// output fails at once, which leaves the game silent.
func output(context.Context, *stream, *slog.Logger) error {
	return errors.New("there is no sound driver for " + runtime.GOOS)
}
