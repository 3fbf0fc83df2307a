package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/archive"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/spf13/cobra"
)

// ownMod is the player's own changes to a pack.
type ownMod struct {
	work     *workspace.Workspace
	dir      string
	files    pack.Files
	programs pack.Files // on the console disk, under the keys that a mod gives them
}

func (app App) newModCommand() *cobra.Command {
	var pack, output string
	var all bool
	run := func(do func(*ownMod, *cobra.Command, []string) error) func(*cobra.Command, []string) error {
		return func(cmd *cobra.Command, args []string) error {
			m, err := app.openMod(pack)
			if err != nil {
				return err
			}
			return do(m, cmd, args)
		}
	}
	list := run(func(m *ownMod, cmd *cobra.Command, _ []string) error { return m.list(cmd) })
	command := &cobra.Command{Use: "mod", Short: "List, revert or export your changes to a game", Args: cobra.NoArgs, RunE: list}
	command.PersistentFlags().StringVar(&pack, "pack", "", "the `pack` that the mod is of (default: the built-in game)")

	revert := &cobra.Command{
		Use: "revert NAME... | --all", Short: "Take files out of the mod, and keep a copy of each",
		RunE: run(func(m *ownMod, cmd *cobra.Command, names []string) error {
			if all == (len(names) > 0) {
				return usageErrorf("name the files to revert, or give --all")
			}
			return m.revert(cmd.OutOrStdout(), names)
		}),
	}
	revert.Flags().BoolVar(&all, "all", false, "revert every file")
	export := &cobra.Command{
		Use: "export -o FILE.zip", Short: "Write the mod and your console programs as a zip, for another player's --mod", Args: cobra.MaximumNArgs(1),
		RunE: run(func(m *ownMod, cmd *cobra.Command, args []string) error {
			if len(args) > 0 && output != "" {
				return usageErrorf("name one zip to write")
			}
			return m.export(cmd, cmp.Or(append(args, output)...))
		}),
	}
	export.Flags().StringVarP(&output, "output", "o", "", "the zip `file` to write")
	command.AddCommand(&cobra.Command{Use: "list", Short: "List the files of the mod", Args: cobra.NoArgs, RunE: list}, revert, export)
	return command
}

func (app App) openMod(packPath string) (*ownMod, error) {
	dir, err := home.Find()
	if err != nil {
		return nil, fmt.Errorf("there is no folder for mods: %w; set HALFCELL_HOME", err)
	}
	work, err := workspace.Open(workspace.Config{Path: packPath, Builtin: app.Builtin, Extensions: app.Extensions, Home: string(dir)})
	if err != nil {
		return nil, err
	}
	m := &ownMod{work: work, dir: dir.Mod(work.Pack().ID), programs: pack.Files{}}
	if m.files, err = pack.Open(m.dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	entries, _ := os.ReadDir(dir.Disk(work.Pack().ID)) // there is no disk until a console writes
	for _, entry := range entries {
		if name := filepath.Join(dir.Disk(work.Pack().ID), entry.Name()); entry.Type().IsRegular() && path.Ext(entry.Name()) == ".duhasm" {
			data, err := syntax.ReadFile(name)
			if err != nil {
				return nil, err
			}
			m.programs["programs/"+entry.Name()] = sim.File{Path: name, Data: data}
		}
	}
	return m, nil
}

func (m *ownMod) list(cmd *cobra.Command) error {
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
		fmt.Fprintln(out, " ", syntax.Printable(key))
	}
	for _, key := range syntax.Names(m.programs) {
		fmt.Fprintln(out, " ", syntax.Printable(key), "(on the console disk)")
	}
	warn(cmd, m.work.Skipped())
	return nil
}

// find returns the key that a name means: the key itself, or its end, with or without the extension.
func (m *ownMod) find(name string) (string, error) {
	var found, known []string
	for _, key := range syntax.Names(m.files) {
		stem := strings.TrimSuffix(path.Base(key), path.Ext(key))
		if known = append(known, key, stem); key == filepath.ToSlash(name) || m.files[key].Path == name {
			return key, nil
		} else if strings.EqualFold(name, stem) || strings.EqualFold(name, path.Base(key)) {
			found = append(found, key)
		}
	}
	switch len(found) {
	case 0:
		return "", fmt.Errorf("the mod has no file %s%s", syntax.Quote(name), syntax.Hint(name, known))
	case 1:
		return found[0], nil
	}
	return "", fmt.Errorf("%s could be %s; give the whole name", syntax.Quote(name), strings.Join(found, " or "))
}

// revert moves the named files, or all if there are no names, to the folder of reverted ones.
func (m *ownMod) revert(out io.Writer, names []string) error {
	keys := syntax.Names(m.files)
	if len(names) > 0 {
		keys = nil
	}
	for _, name := range names {
		key, err := m.find(name)
		if err != nil {
			return err
		} else if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		kept, err := home.FreeName(filepath.Join(m.work.Home().Reverted(m.work.Pack().ID), filepath.FromSlash(key)), "copy")
		if err == nil {
			err = home.WriteFile(kept, m.files[key].Data)
		}
		if err == nil {
			err = os.Remove(m.files[key].Path)
		}
		if err != nil {
			return err
		}
		fmt.Fprintln(out, syntax.Printable("Reverted "+key+"; your version is kept as "+kept))
	}
	if len(keys) == 0 {
		fmt.Fprintln(out, "There is nothing to revert.")
	}
	return nil
}

func (m *ownMod) export(cmd *cobra.Command, output string) error {
	if !strings.EqualFold(filepath.Ext(output), ".zip") {
		return usageErrorf("-o needs a file that ends in .zip")
	}
	files := pack.Files{}
	for _, from := range []pack.Files{m.files, m.programs} {
		for key, file := range from {
			files[key] = file
		}
	}
	if len(files) == 0 {
		return errors.New("there is nothing to export: no file of " + m.work.Pack().Name + " is changed")
	}
	if err := home.Stream(output, func(w io.Writer) error { return archive.Write(w, files) }); err != nil {
		return err
	}
	warn(cmd, m.work.Skipped())
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s with %s. Another player loads it with --mod %s\n", output, countOf(len(files), "file"), filepath.Base(output))
	return nil
}
