package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/belongings"
	"github.com/spf13/cobra"
)

// dataFlags are the flags of the commands under "data".
type dataFlags struct {
	app          App
	pack, output string
}

func (app App) newDataCommand() *cobra.Command {
	f := &dataFlags{app: app}
	export := &cobra.Command{
		Use:   "export -o FILE.zip",
		Short: "Write your saves, settings, console disk and mod of a game as one file",
		Args:  cobra.NoArgs,
		RunE:  f.export,
	}
	export.Flags().StringVarP(&f.output, "output", "o", "", "the zip `file` to write")
	export.Flags().StringVar(&f.pack, "pack", "", "the `pack` that the data is of (default: the built-in game)")

	load := &cobra.Command{
		Use:   "import FILE.zip",
		Short: "Load such a file, from a page or another machine, and keep a copy of whatever it replaces",
		Args:  cobra.ExactArgs(1),
		RunE:  importData,
	}
	command := &cobra.Command{
		Use:   "data",
		Short: "Move your things between a page, this machine and another",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return usageErrorf("say export or import") },
	}
	command.AddCommand(export, load)
	return command
}

func findDataHome() (store.Home, error) {
	home, err := store.FindHome()
	if err != nil {
		return home, fmt.Errorf("there is no folder for a player's things: %w; set HALFCELL_HOME", err)
	}
	return home, nil
}

func (f *dataFlags) export(cmd *cobra.Command, _ []string) error {
	err := checkZipName(f.output)
	if err != nil {
		return err
	}
	home, err := findDataHome()
	if err != nil {
		return err
	}
	work, err := workspace.Open(f.app.workspaceConfig(f.app.findPack(f.pack), ""))
	if err != nil {
		return err
	}
	data, err := belongings.Gather(home, work.Pack().ID)
	if err != nil {
		return err
	}
	if len(data.Files) == 0 {
		return errors.New("there is nothing to export: " + home.Dir + " has nothing of " + work.Pack().Name)
	}
	err = replaceFile(f.output, data.Write)
	if err != nil {
		return err
	}
	say(cmd.OutOrStdout(), "Wrote %s with %s. Drop it on the page of %s, or load it with: %s data import %s",
		f.output, countOf(len(data.Files), "file"), work.Pack().Name, f.app.Name, filepath.Base(f.output))
	return nil
}

func importData(cmd *cobra.Command, args []string) error {
	home, err := findDataHome()
	if err != nil {
		return err
	}
	data, err := readData(args[0])
	if err != nil {
		return err
	}
	merged, err := data.MergeInto(home)
	out := cmd.OutOrStdout()
	for _, aside := range merged.SetAside {
		say(out, "The version that was here is kept as %s", aside)
	}
	if err != nil {
		return err
	}
	say(out, "Loaded the data of %s into %s: %s changed", data.Game, home.Dir, countOf(merged.Written, "file"))
	received, _ := filepath.Glob(filepath.Join(home.ReceivedDir(data.Game), "*.zip")) // they are only a hint
	for _, mod := range received {
		say(out, "To play with a mod that the page had, add: --mod %s", mod)
	}
	return nil
}

func readData(name string) (belongings.Data, error) {
	file, err := os.Open(name)
	if err != nil {
		return belongings.Data{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return belongings.Data{}, err
	}
	return belongings.Read(name, file, info.Size())
}
