// Halfcell plays, renders, edits and checks ASCII games. Run "halfcell help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/halfcell/halfcell/internal/source"
	"github.com/spf13/cobra"
)

// Exit codes.
const (
	exitFailure = 1 // bad content, or a run that failed
	exitUsage   = 2
)

func main() { os.Exit(run(context.Background(), os.Args[1:], os.Stdout, os.Stderr)) }

func newRootCommand() *cobra.Command {
	root := newPlayCommand()
	root.Use, root.Short = "halfcell [PACK]", "An ASCII game engine for the terminal. With no command, it plays."
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Args = packOrCommand
	root.AddCommand(
		newPlayCommand(),
		newRenderCommand(),
		newConvertCommand(),
		newDuhasmCommand(),
		newDoctorCommand(),
		newVersionCommand(),
	)
	return root
}

// run carries out a command line and returns the exit code.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	parsed := false // until a command starts, every error is about the command line
	root.PersistentPreRun = func(*cobra.Command, []string) { parsed = true }
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(stderr, source.Printable(err.Error()))
	if _, usage := errors.AsType[usageError](err); usage || !parsed {
		fmt.Fprintf(stderr, "Run \"%s --help\" for usage.\n", command.CommandPath())
		return exitUsage
	}
	return exitFailure
}

// usageError is a fault in the command line that a command finds for itself.
type usageError struct{ error }

func usageErrorf(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// packOrCommand tells a misspelt command from a pack that does not exist.
func packOrCommand(root *cobra.Command, args []string) error {
	if len(args) > 0 {
		var names []string
		for _, command := range root.Commands() {
			names = append(names, command.Name())
		}
		if _, err := os.Stat(args[0]); err != nil && source.Hint(args[0], names) != "" {
			return fmt.Errorf("no command or pack %s%s", source.Quote(args[0]), source.Hint(args[0], names))
		}
	}
	return cobra.MaximumNArgs(1)(root, args)
}
