package cli

import (
	"errors"
	"os"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/cli/commandline"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/spf13/cobra"
)

const editArtHelp = "Edit a .sprite, .txt, .ans, .diz, .nfo, .bin, .xb, .xp or .dur file in the sprite editor; " +
	"a .sprite that does not exist is new.\nA .song or .effects file opens in the tracker.\n"

func (app App) newEditCommand() *cobra.Command {
	f := playFlags{gameFlags: gameFlags{app: app}}
	command := &cobra.Command{
		Use:   "edit [FILE|PACK]",
		Short: "Edit a sprite or other art, a song or effects, or the levels of a pack",
		Long: editArtHelp + "A pack, or one of its .level files, opens in the level editor. " +
			"With no argument that is the built-in game,\nwhose edits go to your mod.",
		Args: cobra.MaximumNArgs(1),
		RunE: f.edit,
	}
	f.registerLook(command)
	f.registerTerminal(command)
	command.Flags().StringVar(&f.level, "level", "", "open this `level` of the pack")
	if app.isGoGame() {
		wordEditForGo(command)
	}
	return command
}

func (f *playFlags) edit(cmd *cobra.Command, args []string) (err error) {
	release := f.findHome()
	defer func() { err = errors.Join(err, release()) }()
	chosen := f.app.findPack(args...)

	// The settings and the flags can be weighed only once the pack's languages are known.
	var shown halfcell.Options
	chooseLook := func(offered *i18n.Catalog) (*i18n.Catalog, error) {
		f.useSettings(offered)
		catalog, err := offered.Choose(f.lang, os.Getenv)
		if err != nil {
			return nil, commandline.Usage(err)
		}
		shown, err = f.terminal(cmd)
		shown.Catalog = catalog
		return catalog, err
	}
	options := editor.Options{Extensions: f.app.Extensions, Home: string(f.home)}
	*hatch.OfEditor(&options) = hatch.Editing{
		Pack:     chosen.builtin.Files,
		Manifest: f.app.standInManifest(),
		Mods:     f.mods,
		Level:    f.level,
		Language: chooseLook,
		Warn:     func(problem error) { warn(cmd, problem) },
	}
	e, err := editor.Open(chosen.path, options)
	if err != nil {
		return err
	}
	defer e.Close() // in case show fails before it gets to that
	return f.show(cmd, e, shown, e.Close)
}
