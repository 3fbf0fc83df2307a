package cli

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/ship/cargo"
	"github.com/halfcell/halfcell/internal/ship/runtimes"
	"github.com/spf13/cobra"
)

// This file writes an executable, and makes a game of it when it runs.

func (f *exportFlags) writeProgram(
	cmd *cobra.Command, game exported, runtime runtimes.Runtime, target runtimes.Target,
) error {
	carried := cargo.Cargo{Pack: game.zip, Licences: runtime.Licences, NoEditors: f.noEditors}
	program, err := cargo.Attach(runtime.Program, carried)
	if err != nil {
		return err
	}
	err = writeFile(f.output, program)
	if err != nil {
		return err
	}
	warn(cmd, makeExecutable(f.output)) // some file systems have no permissions
	if target.OS == "windows" && !hasExt(f.output, ".exe") {
		say(cmd.ErrOrStderr(), "Windows will run it only once its name ends in .exe.")
	}
	return f.report(cmd, "an executable for "+target.String())
}

// makeExecutable lets whoever may read a file run it.
func makeExecutable(name string) error {
	const readBits, readToRun = 0o444, 2 // the second is a shift
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	return os.Chmod(name, info.Mode()|info.Mode()&readBits>>readToRun)
}

// withCargo returns the app that the running program has become, if export has written it.
func (app App) withCargo() (App, error) {
	carried, err := cargo.Own()
	if carried == nil {
		return app, err
	}
	app.Shipped, app.isExported = true, true
	app.NoEditors = carried.NoEditors
	app.licences = carried.Licences
	if len(carried.Pack) == 0 {
		return app, nil
	}
	files, err := zip.NewReader(bytes.NewReader(carried.Pack), int64(len(carried.Pack)))
	app.Name = strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	app.Games = []Game{{Files: files}}
	return app, err
}

func (app App) newLicencesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "licences",
		Short: "Print the licences of the engine, and of the libraries and fonts in it",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := cmd.OutOrStdout().Write(app.licences)
			return err
		},
	}
}
