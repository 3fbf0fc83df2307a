// Package cli is the command line of halfcell, and of every game that is built with package launch.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/internal/cli/commandline"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/sim/extend"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/world"
	"github.com/spf13/cobra"
)

// App is a program that has the command line.
type App struct {
	Name       string
	Games      []Game // at least one; the first is meant when no pack is named
	Extensions world.Extensions
	Shipped    bool // it is a game, and not the engine with its tools for other games
	NoEditors  bool
	Commands   []*cobra.Command // more of them, which only this program links

	runGame func(context.Context, halfcell.Game, halfcell.Options) error // nil is halfcell.Run

	isExported bool   // export has written it, so it is in a player's hands
	licences   []byte // that export has put in it
}

// simExtensions returns the Extensions in the form that a pack is loaded with.
func (app App) simExtensions() sim.Extensions { return extend.Sim(app.Extensions) }

// Run carries out a command line and returns the exit code.
func (app App) Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	tuneCollector()
	app, err := app.withCargo()
	if err != nil {
		say(stderr, "%v", err)
		return commandline.ExitFailure
	}
	command, err := commandline.Execute(ctx, app.newRootCommand(), args, stdout, stderr)
	if err == nil {
		return 0
	}
	code := commandline.Fail(command, err, translate(command, err.Error()))
	if !slices.ContainsFunc(syntax.Flatten(err), isFailure) {
		return 0
	}
	return code
}

func (app App) newRootCommand() *cobra.Command {
	root := app.newPlayCommand()
	root.Use = app.Name + " [PACK]"
	root.Short = "An ASCII game engine for the terminal. With no command, it plays."
	root.Args = app.packOrCommand
	defer offerLanguage(root) // once it has all its commands
	root.AddCommand(app.newPlayCommand(), app.newRenderCommand(), app.newCheckCommand(), app.newModCommand())
	root.AddCommand(app.newDataCommand(), newDoctorCommand())
	if !app.NoEditors {
		root.AddCommand(app.newEditCommand())
	}
	if !app.isExported {
		root.AddCommand(app.newExportCommand(), app.newTestCommand())
	}
	if len(app.licences) > 0 {
		root.AddCommand(app.newLicencesCommand())
	}
	if app.Shipped {
		showHelp := root.HelpFunc()
		root.SetHelpFunc(func(command *cobra.Command, args []string) { // only the help waits for the title to load
			root.Short = app.title() + ", a game for the terminal. With no command, it plays."
			showHelp(command, args)
		})
		return root
	}
	root.AddCommand(app.newGamesCommand())
	root.AddCommand(app.Commands...)
	root.AddCommand(newNewCommand(), app.newPackCommand(), newConvertCommand(), newDuhasmCommand(), newVersionCommand())
	return root
}

// isFailure reports whether an error is more than a note to the user.
func isFailure(err error) bool {
	_, isNote := err.(store.Note)
	return !isNote
}

// usageErrorf is a fault in the command line that a command finds for itself.
func usageErrorf(format string, args ...any) error {
	return commandline.Usage(fmt.Errorf(format, args...))
}

// packOrCommand checks the arguments of the root command. It tells a misspelt command from a
// pack that does not exist.
func (app App) packOrCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, command := range root.Commands() {
		names = append(names, command.Name())
	}
	for _, game := range app.Games {
		names = append(names, game.Name)
	}
	_, isGame := app.game(args[0])
	unknown := syntax.Name{Text: args[0]}.Unknown("command or pack", names)
	_, err := os.Stat(args[0])
	if err != nil && !isGame && unknown.Suggestion != "" {
		return errors.New(unknown.Message())
	}
	return cobra.MaximumNArgs(1)(root, args)
}
