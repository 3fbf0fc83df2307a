package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/belongings"
	"github.com/spf13/cobra"
)

// modFlags are the flags of the mod command and of those under it.
type modFlags struct {
	app          App
	pack, output string
	all          bool
}

func (app App) newModCommand() *cobra.Command {
	f := &modFlags{app: app}
	list := &cobra.Command{Use: "list", Short: "List the files of the mod", Args: cobra.NoArgs, RunE: f.list}

	revert := &cobra.Command{
		Use:   "revert NAME... | --all",
		Short: "Take files out of the mod, and keep a copy of each",
		RunE:  f.revert,
	}
	revert.Flags().BoolVar(&f.all, "all", false, "revert every file")

	export := &cobra.Command{
		Use:   "export -o FILE.zip",
		Short: "Write the mod and your console programs as a zip, for another player's --mod",
		Args:  cobra.MaximumNArgs(1),
		RunE:  f.export,
	}
	export.Flags().StringVarP(&f.output, "output", "o", "", "the zip `file` to write")

	command := &cobra.Command{
		Use:   "mod",
		Short: "List, revert or export your changes to a game",
		Args:  cobra.NoArgs,
		RunE:  f.list,
	}
	flags := command.PersistentFlags()
	flags.StringVar(&f.pack, "pack", "", "the `pack` that the mod is of (default: the built-in game)")
	if app.isGoGame() {
		flags.Lookup("pack").Usage = "the `folder` or zip of assets that the mod is of (default: the game's own)"
	}
	command.AddCommand(list, revert, export)
	return command
}

// ownMod is the player's own changes to a pack.
type ownMod struct {
	work     *workspace.Workspace
	dir      string
	files    pack.Files
	programs pack.Files // on the console disk, under the keys that a mod gives them
}

func (f *modFlags) open() (*ownMod, error) {
	home, err := store.FindHome()
	if err != nil {
		return nil, fmt.Errorf("there is no folder for mods: %w; set HALFCELL_HOME", err)
	}
	work, err := workspace.Open(f.app.workspaceConfig(f.app.findPack(f.pack), home.Dir))
	if err != nil {
		return nil, err
	}
	id := work.Pack().ID
	m := &ownMod{work: work, dir: home.ModDir(id)}
	m.files, err = pack.OpenIn(home.Store, m.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	m.programs, err = belongings.Programs(home, id)
	return m, err
}

func (f *modFlags) list(cmd *cobra.Command, _ []string) error {
	m, err := f.open()
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	if len(m.files)+len(m.programs) == 0 {
		advice := "Press F2 in the game to redraw a sprite."
		if m.work.IsFolder() {
			advice = "A folder is edited in place, and needs no mod."
		}
		fmt.Fprintf(out, "Nothing is changed in %s. %s\n", m.work.Pack().Name, advice)
		return nil
	}
	fmt.Fprintf(out, "The mod of %s is in %s\n", m.work.Pack().Name, m.dir)
	for _, key := range syntax.Names(m.files) {
		say(out, "  %s", key)
	}
	for _, key := range syntax.Names(m.programs) {
		say(out, "  %s (on the console disk)", key)
	}
	warn(cmd, m.work.Skipped())
	return nil
}

// revert moves the named files, or all of them, to the folder of reverted ones.
func (f *modFlags) revert(cmd *cobra.Command, names []string) error {
	m, err := f.open()
	if err != nil {
		return err
	}
	hasNames := len(names) > 0
	if hasNames == f.all {
		return usageErrorf("name the files to revert, or give --all")
	}
	keys := syntax.Names(m.files)
	if hasNames {
		keys, err = m.findAll(names)
		if err != nil {
			return err
		}
	}
	if len(keys) == 0 {
		fmt.Fprintln(cmd.OutOrStdout(), "There is nothing to revert.")
	}
	for _, key := range keys {
		kept, err := m.takeOut(key)
		if err != nil {
			return err
		}
		say(cmd.OutOrStdout(), "Reverted %s; your version is kept as %s", key, kept)
	}
	return nil
}

// findAll returns the keys that some names mean, each once.
func (m *ownMod) findAll(names []string) ([]string, error) {
	var keys []string
	for _, name := range names {
		key, err := m.find(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

// find returns the key that a name means: the key itself, or its end, with or without the extension.
func (m *ownMod) find(name string) (string, error) {
	var found, known []string
	for _, key := range syntax.Names(m.files) {
		if key == filepath.ToSlash(name) || m.files[key].Path == name {
			return key, nil
		}
		stem := strings.TrimSuffix(path.Base(key), path.Ext(key))
		known = append(known, key, stem)
		if strings.EqualFold(name, stem) || strings.EqualFold(name, path.Base(key)) {
			found = append(found, key)
		}
	}
	switch len(found) {
	case 0:
		unknown := syntax.Name{Text: name}.Unknown("file", known)
		return "", errors.New("the mod has " + unknown.Message())
	case 1:
		return found[0], nil
	}
	return "", fmt.Errorf("%s could be %s; give the whole name", syntax.Quote(name), strings.Join(found, " or "))
}

// takeOut removes a file from the mod, and returns the name of the copy that it has kept.
func (m *ownMod) takeOut(key string) (kept string, err error) {
	home := m.work.PlayerHome()
	name := filepath.Join(home.RevertedDir(m.work.Pack().ID), filepath.FromSlash(key))
	kept, err = store.FreeName(home.Store, name, "copy")
	if err != nil {
		return "", err
	}
	err = store.WriteFile(home.Store, kept, m.files[key].Data)
	if err != nil {
		return "", err
	}
	return kept, home.Store.Remove(m.files[key].Path)
}

// export writes the zip that either -o or the one argument names.
func (f *modFlags) export(cmd *cobra.Command, args []string) error {
	m, err := f.open()
	if err != nil {
		return err
	}
	output := f.output
	if len(args) > 0 && output != "" {
		return usageErrorf("name one zip to write")
	}
	if len(args) > 0 {
		output = args[0]
	}
	err = checkZipName(output)
	if err != nil {
		return err
	}
	files, err := belongings.Mod(m.work.PlayerHome(), m.work.Pack().ID)
	if err != nil {
		return err
	}
	if len(files) == 0 {
		return errors.New("there is nothing to export: no file of " + m.work.Pack().Name + " is changed")
	}
	warn(cmd, errors.Join(m.files.EncodingProblems()...))
	warn(cmd, errors.Join(m.programs.EncodingProblems()...))
	err = writeZip(output, files)
	if err != nil {
		return err
	}
	warn(cmd, m.work.Skipped())
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s with %s. Another player loads it with --mod %s\n",
		output, countOf(len(files), "file"), filepath.Base(output))
	return nil
}
