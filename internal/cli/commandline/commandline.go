// Package commandline runs a tree of commands and turns its error into an exit code, in the same way for games
// and for servers.
package commandline

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Exit codes.
const (
	ExitFailure = 1 // bad content, or a run that failed
	ExitUsage   = 2
)

// usageError is a fault in the command line itself.
type usageError struct{ error }

// Usage marks an error as a fault in the command line, for a command that finds one itself.
func Usage(err error) error { return usageError{err} }

// Execute carries out a command line, less the program's name, and returns the command that it named.
// It prints no error.
func Execute(ctx context.Context, root *cobra.Command, args []string, out, errs io.Writer) (*cobra.Command, error) {
	root.SetArgs(args)
	root.SetOut(out)
	root.SetErr(errs)
	root.SilenceErrors = true
	root.SilenceUsage = true
	started := false // until a command starts, every error is about the command line
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	command, err := root.ExecuteContextC(ctx)
	if err != nil && !started {
		return command, Usage(err)
	}
	return command, err
}

// Fail prints the message for a command's error, and returns the exit code.
func Fail(command *cobra.Command, err error, message string) int {
	stderr := command.ErrOrStderr()
	fmt.Fprintln(stderr, syntax.Printable(message))
	_, isUsage := errors.AsType[usageError](err)
	if !isUsage {
		return ExitFailure
	}
	fmt.Fprintf(stderr, "Usage: %s\n", command.UseLine())
	fmt.Fprintf(stderr, "Run \"%s --help\" for more.\n", command.CommandPath())
	return ExitUsage
}
