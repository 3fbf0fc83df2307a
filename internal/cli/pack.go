package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/spf13/cobra"
)

func (app App) newPackCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use:   "pack DIR -o FILE.zip",
		Short: "Write a pack as a zip that is the same on every run",
		Args:  cobra.ExactArgs(1),
		RunE:  func(cmd *cobra.Command, args []string) error { return app.writePack(cmd, args, output) },
	}
	command.Flags().StringVarP(&output, "output", "o", "", "the zip `file` to write")
	return command
}

// writePack writes the pack that args names as a zip.
func (app App) writePack(cmd *cobra.Command, args []string, output string) error {
	err := checkZipName(output)
	if err != nil {
		return err
	}
	_, files, err := app.filesToShip(cmd, args)
	if err != nil {
		return err
	}
	err = writeZip(output, files)
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s with %s.\n", output, countOf(len(files), "file"))
	return nil
}

// filesToShip returns the pack that args names, and its files with its notices. A problem is an
// error only if the pack would not load, or would show spoilt text.
func (app App) filesToShip(cmd *cobra.Command, args []string) (*pack.Pack, pack.Files, error) {
	report := app.check(args)
	loaded, files, problems := report.Loaded, report.Files, report.Problems
	if loaded == nil || slices.ContainsFunc(problems, spoilsText) {
		return nil, nil, errors.Join(problems...)
	}
	warn(cmd, errors.Join(problems...))
	path := app.findPack(args...).path
	if path == "" {
		return loaded, files, nil
	}
	notices, err := pack.OpenNotices(store.Disk{}, path)
	files = maps.Clone(files) // the loaded pack has the first
	maps.Copy(files, notices)
	return loaded, files, err
}
