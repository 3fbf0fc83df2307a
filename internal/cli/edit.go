package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/spf13/cobra"
)

func (app App) newEditCommand() *cobra.Command {
	f := playFlags{gameFlags: gameFlags{app: app}}
	command := &cobra.Command{
		Use:   "edit [FILE|PACK]",
		Short: "Edit a sprite or other art, or the levels of a pack",
		Long: "Edit a .sprite, .txt, .ans, .xp or .dur file in the sprite editor; a .sprite that does not exist is new.\n" +
			"A pack, or one of its .level files, opens in the level editor. With no argument that is the built-in game,\nwhose edits go to your mod.",
		Args: cobra.MaximumNArgs(1),
		RunE: f.edit,
	}
	f.registerLook(command)
	f.registerTerminal(command)
	command.Flags().StringVar(&f.level, "level", "", "open this `level` of the pack")
	return command
}

// enclosingPack returns the folder of the pack that a file is in, or "".
func enclosingPack(file string) string {
	for dir := filepath.Dir(file); ; dir = filepath.Join(dir, "..") {
		if _, err := os.Stat(filepath.Join(dir, "pack.toml")); err == nil {
			return dir
		}
		if absolute, err := filepath.Abs(dir); err != nil || absolute == filepath.Dir(absolute) {
			return ""
		}
	}
}

func (f *playFlags) edit(cmd *cobra.Command, args []string) (err error) {
	release := f.findHome()
	defer func() { err = errors.Join(err, release()) }()
	var file string
	if len(args) > 0 {
		if info, err := os.Stat(args[0]); (err != nil || !info.IsDir()) && !strings.EqualFold(filepath.Ext(args[0]), ".zip") {
			file, args = args[0], []string{enclosingPack(args[0])}
		}
	}
	var work *workspace.Workspace
	catalog, isLevel := i18n.Engine(), strings.EqualFold(filepath.Ext(file), ".level")
	if file == "" || args[0] != "" {
		// Art can be edited on its own while the pack round it is broken.
		if work, err = f.open(args, f.home); err == nil {
			defer work.Close()
			catalog = work.Pack().Catalog
			warn(cmd, errors.Join(work.Skipped(), work.Watch()))
		} else if file == "" || isLevel {
			return err
		}
	} else if isLevel {
		return errors.New(file + ": a level is edited in its pack, and no folder above this one has a pack.toml")
	}
	f.useSettings(catalog)
	if catalog, err = catalog.Choose(f.lang, os.Getenv); err != nil {
		return usageError{err}
	}
	shown, err := f.terminal(cmd)
	if err != nil {
		return err
	}
	e := editor.New(work, f.home, catalog)
	if file != "" {
		err = e.OpenFile(file)
	} else {
		err = e.OpenLevel(f.level)
	}
	if err != nil {
		return err
	}
	shown.Catalog = catalog
	return f.show(cmd, e, shown, e.Close)
}
